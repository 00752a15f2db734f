"""What today's surface breaks of a recorded one. Each function yields one line for each break."""

from inspect import Parameter, signature

from tests.release.python_api import MODULES

POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def parameters_in(text):
    return list(signature(eval(f"lambda {text[1:-1]}: None")).parameters.values())


def signature_breaks(old_text, new_text):
    if old_text == new_text:
        return
    old, new = parameters_in(old_text), parameters_in(new_text)
    by_name = {each.name: each for each in new if each.kind not in _VARIADIC}
    in_order = [each for each in new if each.kind in POSITIONAL]
    kept = set()
    for place, was in enumerate(old):
        if was.kind in _VARIADIC:
            moved = was.kind is was.VAR_POSITIONAL and len(in_order) != place
            if moved or all(each.kind is not was.kind for each in new):
                yield f"{was} is gone or has moved"
            continue
        at_place = in_order[place] if place < len(in_order) else None
        now = at_place if was.kind is was.POSITIONAL_ONLY else by_name.get(was.name)
        if now is None or (now.kind is now.POSITIONAL_ONLY and was.kind is not now.kind):
            yield f"{was.name} is gone"
            continue
        kept.add(now.name)
        if was.kind in POSITIONAL and now is not at_place:
            yield f"{was.name} has moved"
        if was.default is not was.empty and now.default is now.empty:
            yield f"{was.name} is now required"
    for name, each in by_name.items():
        if name not in kept and each.default is each.empty:
            yield f"{name} is new and required"


def missing(where, old, new):
    return (f"{where}: {each} is gone" for each in old if each not in new)


def python_breaks(old_types, new_types):
    known = {}

    def of_type(old_label, new_label):
        if (pair := (old_label, new_label)) not in known:
            known[pair] = []  # a type may lead back to itself
            old, new = old_types[old_label], new_types[new_label]
            found = list(missing(old_label, old, new))
            for name in (name for name in old if name in new):
                found += of_member(f"{old_label}.{name}", old[name], new[name])
            known[pair] = list(dict.fromkeys(found))
        return known[pair]

    def of_member(where, old, new):
        yield from missing(where, old.get("names", ()), new.get("names", ()))
        if "call" in old and "call" in new:
            yield from (f"{where}: {each}" for each in signature_breaks(old["call"], new["call"]))
        elif "call" in old or ("call" in new and where.rpartition(".")[0] not in MODULES):
            yield f"{where}: a method became an attribute, or the reverse"
        if old.get("async") != new.get("async"):
            yield f"{where}: whether it is awaited has changed"
        if old.get("settable") and not new.get("settable"):
            yield f"{where}: it cannot be set"
        if "value" in old and old["value"] != new.get("value"):
            yield f"{where}: it is no longer {old['value']!r}"
        for label in old.get("gives", ()):
            candidates = [of_type(label, each) for each in new.get("gives", ())]
            yield from min(candidates, key=len, default=[f"{where}: it gives no {label}"])

    modules = [name for name in MODULES if name in old_types]
    return list(dict.fromkeys(each for name in modules for each in of_type(name, name)))


def _takes(old, new):
    """Whether a value spelled `new` in help, such as "N" or "a|b", takes all that `old` did."""
    if old.islower() and new.islower():
        return set(old.split("|")) <= set(new.split("|"))
    return bool(old) == bool(new) and (old == "MS") == (new == "MS") and not new.islower()


def flag_breaks(where, old, new):
    yield from missing(where, old, new)
    for flag, value in old.items():
        if flag in new and not _takes(value, new[flag]):
            yield f"{where}: {flag} took {value or 'no value'}, and takes {new[flag] or 'none'}"


def _word_breaks(path, old, new):
    for place, was in enumerate(old):
        now = new[place] if place < len(new) else ""
        name, new_name = was.strip("[]."), now.strip("[].")
        same = _takes(name, new_name) if name.islower() else name == new_name
        if not same or any(mark in was and mark not in now for mark in ("[", "...")):
            yield f"{path}: {was} is now {now or 'gone'}"
    yield from (f"{path}: {each} is new and required" for each in new[len(old) :] if each[0] != "[")


def verb_breaks(old_verbs, new_verbs):
    by_name = {alias: each for each in new_verbs.values() for alias in each["aliases"]} | new_verbs
    for path, old in old_verbs.items():
        if not (new := by_name.get(path)):
            yield f"{path} is gone"
            continue
        yield from missing(path, old["aliases"], [name for name in by_name if by_name[name] is new])
        yield from _word_breaks(path, old["words"], new["words"])
        yield from flag_breaks(path, old["flags"], new["flags"])
        yield from _newly_required(path, old, new)


def _newly_required(where, old, new):
    return (f"{where}: {it} is now required" for it in new["required"] if it not in old["required"])


def _accepts(old, new):
    """Whether a JSON schema takes all that the old one did."""
    return (
        new.get("type") in (None, old.get("type"))
        and ("enum" not in new or ("enum" in old and set(old["enum"]) <= set(new["enum"])))
        and ("items" not in new or _accepts(old.get("items", {}), new["items"]))
    )


def tool_breaks(old_tools, new_tools):
    yield from missing("tools", old_tools, new_tools)
    for name, old in old_tools.items():
        if new := new_tools.get(name):
            yield from missing(f"{name}'s profiles", old["profiles"], new["profiles"])
            yield from missing(name, old["properties"], new["properties"])
            yield from _newly_required(name, old, new)
            for key, was in old["properties"].items():
                if not _accepts(was, now := new["properties"].get(key, was)):
                    yield f"{name}: {key} was {was}, and is {now}"
