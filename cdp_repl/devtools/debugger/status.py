"""Where each breakpoint is in force, or why it is not."""

from cdp_repl.devtools.debugger.breakpoints import Breakpoint
from cdp_repl.devtools.debugger.controller import TabDebugger
from cdp_repl.devtools.debugger.scripts import has_ending, position_of
from cdp_repl.devtools.sources.place import file_name, is_built_in
from cdp_repl.devtools.sources.versions import file_key
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json


def known_files(debugger: TabDebugger) -> dict[str, bool]:
    """The path of each original file and served script, and whether it is a library's."""
    scripts = [each for target in debugger.targets for each in target.scripts.copy().values()]
    served = (each.url for each in scripts if each.url and not each.is_ours)
    files = {file_name(url): "/node_modules/" in url for url in served if not is_built_in(url)}
    for script in scripts:
        files |= {file_name(file): ignored for file, ignored in script.files.items()}
    return files


def unique_ending(debugger: TabDebugger, ending: str) -> str:
    """`ending`, made longer if a library has a file that ends the same. It must be unique."""
    found = {path: lib for path, lib in known_files(debugger).items() if has_ending(path, ending)}
    own = [path for path, lib in found.items() if not lib] or list(found)
    # A development server may name a script after its original, in another folder.
    scripts = (each for target in debugger.targets for each in target.scripts.copy().values())
    originals = {file_name(file) for script in scripts for file in script.files}
    own = [path for path in own if path in originals] or own
    # A development server gives a file the address that its map calls it by.
    own = [path for path in own if not any(o != path and has_ending(o, path) for o in own)]
    if len(own) > 1:
        listed = "".join(f"\n  {path}" for path in sorted(own)[:20])
        message = f"{len(own)} files end with {quoted(ending)}."
        raise UsageError(message, f"Give more of the path:{listed}")
    return own[0] if own and any(found.values()) and len(found) > 1 else ending


def status(debugger: TabDebugger, each: Breakpoint) -> Json:
    """A row of `debug breakpoints`."""
    places, problem = _places(debugger, each) if each.kind == "line" else ([], "")
    if each.kind == "dom" and not (each.element and each.element.world.alive):
        problem = each.problem or "its element's page has been left"
    return {
        "id": each.id,
        "breakpoint": each.label,
        "if": each.condition,
        "log": each.log,
        "hits": None if each.log else each.hits,
        "bound": bool(places) or not problem,
        "places": places,
        "problem": problem or None,
    }


def _places(debugger: TabDebugger, each: Breakpoint) -> tuple[list[str], str]:
    places, problems = [], []
    for target in debugger.targets:
        newest = {file_key(x.url): x for x in target.scripts.copy().values()}
        for binding in target.bindings.copy():
            if binding.breakpoint is each and not binding.is_entry:
                problems.append(binding.problem)
                for at in binding.locations:
                    script = target.script(at["scriptId"])
                    # A binding by URL is in each version. Inline scripts share their page's URL.
                    if binding.script or newest.get(file_key(script.url), script).url == script.url:
                        places.append(str(script.place(position_of(at))))
    if places:
        return list(dict.fromkeys(places)), ""
    if problem := next(filter(None, problems), ""):
        return [], problem
    files = known_files(debugger)
    if any(has_ending(path, each.target) for path in files):
        return [], "the script has no code at that line or after it"
    own = {path.rpartition("/")[2] for path, is_library in files.items() if not is_library}
    near = did_you_mean(each.target.rpartition("/")[2], own)
    return [], " ".join(filter(None, ["no script that has loaded has this file.", near])).rstrip(
        "."
    )
