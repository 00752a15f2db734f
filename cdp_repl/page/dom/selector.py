"""Compiling a selector, or the arguments of `find`, to a chain. The page parses CSS and XPath."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.page.dom.chain import FILTERS, FRAME, Chain, call_source, text_test
from cdp_repl.page.dom.refs import as_ref
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json

By = Literal["role", "text", "label", "placeholder", "alt", "title", "testid", "css", "xpath"]

SELECTOR_HINT = "A selector is CSS, text=..., role=... or xpath=..., or several joined by >>."
_AS_TEXT = 'To find it as text, put it in quotes: text="...".'
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_TOKEN = re.compile(rf"\\.|{_STRING}|>>+|.", re.DOTALL)
_ENGINE = re.compile(r"(\*?[\w:-]+)\s*=(.*)", re.DOTALL)
_UNQUOTED_TEXT = re.compile(r"""\s*text\s*=\s*[^"'\s]""")
_XPATH = re.compile(r"\(*//|\.\.")
_QUOTED = re.compile(r"""(["'])(.*)\1""", re.DOTALL)
_PATTERN = re.compile(r"/(.+)/([^/]*)", re.DOTALL)
_ROLE_OPTION = re.compile(
    rf"""\[\s*(?P<key>[\w-]+)\s*(?:(?P<operator>[*^$]?)=\s*
    (?:(?P<string>{_STRING})\s*(?P<case>[iIsS]?)
      |(?P<pattern>/(?:[^/\\[]|\\.|\[(?:[^\]\\]|\\.)*\])+/[a-z]*)
      |(?P<word>[\w.+-]+)))?\s*\]\s*""",
    re.DOTALL | re.VERBOSE,
)
_STATES = {
    **dict.fromkeys(("checked", "pressed"), "true|false|mixed"),
    **dict.fromkeys(("disabled", "expanded", "selected", "include-hidden"), "true|false"),
    "level": "[1-9][0-9]*",
}
_ID_ATTRIBUTES = ("id", "data-testid", "data-test-id", "data-test")


def parse_selector(selector: str) -> Chain:
    """The chain for a selector. Raises UsageError unless every part of it is understood."""
    selector = selector.strip()
    steps = selector_steps(selector)
    label = f"`{shortened(selector, 200)}`"
    if len(steps) == 1 and steps[0]["kind"] == "text" and "text" in steps[0]["test"]:
        label = f"text {quoted(shortened(steps[0]['test']['text'], 200))}"
    return Chain(None, steps, f".{call_source('locator', selector)}", label, strict=False)


def selector_steps(selector: str) -> tuple[Json, ...]:
    first, *rest = _parts(selector)
    steps = tuple(_step(part, is_alone=not rest) for part in (first, *rest))
    if steps[0]["kind"] in FILTERS:
        raise _bad(f"`{first}` narrows what comes before it.", f"As in: button >> {first}")
    return steps


def _bad(message: str, hint: str = SELECTOR_HINT) -> UsageError:
    return UsageError(message, hint, code="bad_selector")


def _parts(selector: str) -> Iterator[str]:
    """What `>>` joins. In unquoted text, a quote is only a character."""
    start = at = 0
    is_text = bool(_UNQUOTED_TEXT.match(selector))
    while token := _TOKEN.match(selector, at):
        at = token.end()
        if is_text and token[0][0] in "\"'":
            at = token.start() + 1
        # With nothing after it, it is part of the text, as on a pager's "Next >>".
        elif token[0].startswith(">>") and not (is_text and not selector[at:].strip()):
            if token[0] != ">>":
                raise _bad(
                    f"`{token[0]}` cannot join selectors.",
                    "A plain CSS selector already matches inside shadow roots.",
                )
            yield selector[start : token.start()].strip()
            start, is_text = at, bool(_UNQUOTED_TEXT.match(selector, at))
    yield selector[start:].strip()


def _step(part: str, *, is_alone: bool) -> Json:
    if as_ref(part):
        hint = 'A ref names one element already: use it alone, or `page.query("@e3")`.'
        raise _bad(f"The ref {part} cannot be part of a selector or a locator.", hint)
    if part.startswith("@"):
        message = f"{quoted(shortened(part, 60))} is not a ref."
        raise _bad(message, "A ref looks like @e3; `snapshot -i` lists them.")
    if named := _ENGINE.fullmatch(part):
        engine, body = named[1], named[2].strip()
    else:
        engine = "text" if _QUOTED.fullmatch(part) else "xpath" if _XPATH.match(part) else "css"
        body = part
    if not body:
        raise _empty("selector" if engine == "css" else f"value of {engine}=")
    if engine in ("css", "xpath"):
        return {"kind": engine, "value": body}
    if engine == "text":
        return _text_step(body, is_alone=is_alone)
    if engine == "role":
        return _role_step(body)
    if engine in _ID_ATTRIBUTES:
        return {"kind": "attribute", "value": engine, "test": text_test(_bare(body), exact=True)}
    if engine == "nth" and re.fullmatch("-?[0-9]{1,9}", body):
        return {"kind": "nth", "index": int(body)}
    if engine == "visible" and body in ("true", "false"):
        return {"kind": "visible", "wanted": body == "true"}
    message = f"`{shortened(part, 200)}` is not a selector."
    if engine in ("nth", "visible"):
        raise _bad(message, "As in: nth=0, nth=-1 or visible=true.")
    if engine in get_args(By):
        raise _bad(message, f'Use `find {engine} VALUE`, or page.find("{engine}", value).')
    raise _bad(message)


def _empty(what: str) -> UsageError:
    return _bad(f"The {what} is empty.", "`snapshot -i` lists what there is.")


def _bare(text: str) -> str:
    """Without its quotes, if it has any. In them, a backslash escapes a quote or a backslash."""
    found = _QUOTED.fullmatch(text)
    return re.sub(r"""\\(["'\\])""", r"\1", found[2]) if found else text


def _text_step(body: str, *, is_alone: bool) -> Json:
    if pattern := _pattern_test(body):
        return {"kind": "text", "test": pattern}
    text, exact = _bare(body), bool(_QUOTED.fullmatch(body))
    if not text.strip():
        raise _empty("text")
    step: Json = {"kind": "text", "test": text_test(text, exact=exact)}
    # Joined to others it means what Playwright means, so that `nth=` counts the same elements.
    return step | {"closest": is_alone, "own": exact}


def _pattern_test(body: str) -> Json | None:
    if not (found := _PATTERN.fullmatch(body)):
        return None
    if not re.fullmatch("[dgimsuv]*", found[2]):
        raise _bad(f"`{shortened(body, 200)}` is a /pattern/ with unknown flags.", _AS_TEXT)
    return {"pattern": found[1], "flags": found[2].replace("g", "")}  # `g` would keep a position


def _role_step(body: str) -> Json:
    role = body.partition("[")[0]
    step: Json = {"kind": "role", "value": role.strip()}
    at, states = len(role), {}
    example = 'As in: role=checkbox[name="Gift"][checked].'
    while option := _ROLE_OPTION.match(body, at):
        key, value = option["key"], option["string"] or option["pattern"] or option["word"]
        if key == "name" and value:
            step["name"] = _name_test(option)
        elif key not in _STATES:
            known = ["name", *_STATES]
            hint = did_you_mean(key, known) if key != "name" else ""
            raise _bad(f"A role cannot be narrowed by `{option[0].strip()}`.", hint or example)
        elif option["operator"] or not re.fullmatch(_STATES[key], value or "true"):
            raise _bad(f"`{option[0].strip()}` is not a state.", example)
        else:
            states[key] = value or "true"
        at = option.end()
    if at < len(body) or not re.fullmatch(r"[\w-]+", step["value"]):
        raise _bad(f"`role={shortened(body, 200)}` is not a role with options.", example)
    step["hidden"] = states.pop("include-hidden", "") == "true"
    return step | {"states": states or None}


def _name_test(option: re.Match[str]) -> Json:
    operator, ignores_case = option["operator"], option["case"] in ("i", "I")
    if pattern := _pattern_test(option["pattern"] or ""):
        if operator:
            raise _bad(f"`{operator}=` takes a string, and not a /pattern/.", "Use = with it.")
        return pattern
    name = " ".join(_bare(option["string"] or option["word"]).split())
    if not operator and not ignores_case:
        return text_test(name, exact=True)
    start, end = {"": "^$", "*": ("", ""), "^": ("^", ""), "$": ("", "$")}[operator]
    return {"pattern": f"{start}{re.escape(name)}{end}", "flags": "i" if ignores_case else ""}


def find_chain(
    by: By,
    value: str,
    name: str | None = None,
    exact: bool = False,
    within: str | None = None,
    nth: int | None = None,
    frames: Sequence[str] = (),
) -> Chain:
    """The chain for the arguments of `find`. With "css", the value may be any selector."""
    if by not in get_args(By):
        message = f"Elements cannot be found by {by!r}."
        raise UsageError(message, f"Choose from: {', '.join(get_args(By))}.")
    if not isinstance(value, str) or not value.strip():
        raise _empty("selector" if by == "css" else by)
    if name is not None and by != "role":
        raise UsageError(f"A name can be given only with a role, not with a {by}.")
    steps = [step for frame in frames for step in (*selector_steps(frame), FRAME)]
    steps += selector_steps(value) if by == "css" else [_find_step(by, value, name, exact)]
    if within:
        steps[-1] = steps[-1] | {"within": text_test(within, exact=exact)}
    if nth is not None:
        steps.append({"kind": "nth", "index": nth})

    brief = shortened(value, 200)
    words = [f"`{brief}`" if by in ("css", "xpath") else f"{by} {quoted(brief)}"]
    texts = {"named": name, "within": within}
    words += [f"{key} {quoted(text)}" for key, text in texts.items() if text is not None]
    words += [] if nth in (None, 0, -1) else [f"at index {nth}"]
    words += [f"in frame `{frame}`" for frame in reversed(frames)]
    options = {"exact": exact or None, "within": within, "nth": nth, "frames": [*frames] or None}
    source = f".locator({call_source('Locator', by, value, name=name, **options)})"
    return Chain(None, tuple(steps), source, " ".join(words), bool(frames), strict=False)


def _find_step(by: By, value: str, name: str | None, exact: bool) -> Json:
    if by == "xpath":
        return {"kind": by, "value": value}
    if by == "testid":
        return {"kind": "attribute", "value": "data-testid", "test": text_test(value, exact=True)}
    if by == "role":
        test = None if name is None else text_test(name, exact=exact or not name)
        return {"kind": by, "value": value, "name": test, "closest": True}
    kind = by if by in ("text", "label") else "attribute"
    return {"kind": kind, "value": by, "test": text_test(value, exact=exact), "closest": True}
