"""docs/verbs.md, from the verb table."""

from codegen import Files

_NOTICE = "<!-- Generated from the verbs' declarations by `python -m codegen`. Do not edit. -->\n"


def generate() -> Files:
    from cdp_repl import Session
    from cdp_repl.commands.reference import reference

    return {"docs/verbs.md": _NOTICE + reference(Session())}
