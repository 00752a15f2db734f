"""Text of which the page draws only a part."""

from typing import Any

from cdp_repl.redaction import DATA
from cdp_repl.render import Result

CANVAS_NOTE = "A canvas has no text to read. `network search TEXT` finds the data that it draws."


def undrawn_note(share: float, what: str) -> str:
    return (
        f"Incomplete: about {min(max(share, 0.01), 0.99):.0%} of {what} is not drawn until it is "
        "scrolled to. `get value` reads a whole editor, and `extract --all` a whole list."
    )


class PartialText(Result, str):
    """A `str` of the text that is drawn, which prints with its `.note` first."""

    _redactor = DATA
    note: str

    def to_text(self) -> str:
        return f"{self.note}\n{self}"

    def to_json(self) -> dict[str, Any]:
        return {"complete": False, "note": self.note, "text": f"{self}"}

    def __format__(self, spec: str) -> str:
        return format(self[:], spec)


def drawn_text(text: str, undrawn_share: float) -> str:
    if not undrawn_share:
        return text
    partial = PartialText(text)
    partial.note = undrawn_note(undrawn_share, "it")
    return partial
