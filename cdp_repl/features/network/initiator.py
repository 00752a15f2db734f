"""What made a request."""

from cdp_repl.wire.connection import Json

_MAX_FRAMES = 16
_MAX_URL = 2000


def initiator_of(initiator: Json) -> str:
    """A script's stack, or the place in a document or a style sheet, in V8's words."""
    frames = initiator.get("stack", {}).get("callFrames", ())[:_MAX_FRAMES]
    if lines := [f"at {_frame(each)}" for each in frames if each["url"]]:
        return "\n".join(lines)
    return f"at {_place(initiator)}" if initiator.get("url") else ""


def _frame(frame: Json) -> str:
    return f"{frame['functionName']} ({_place(frame)})" if frame["functionName"] else _place(frame)


def _place(at: Json) -> str:
    numbers = (f":{at[key] + 1}" for key in ("lineNumber", "columnNumber") if key in at)
    return f"{at['url'][:_MAX_URL]}{''.join(numbers)}"
