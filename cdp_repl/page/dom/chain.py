"""How to find elements: a chain of steps. Selectors, `find` and locators all compile to one."""

import re
from dataclasses import dataclass

from cdp_repl.errors import UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json

Text = str | re.Pattern[str]

FRAME = {"kind": "frame"}
FILTERS = ("nth", "visible", "has", "hasText", "and", "or")
"""The kinds of step that narrow or add to the last step's elements, and do not search in them."""
_JS_FLAGS = {re.IGNORECASE: "i", re.MULTILINE: "m", re.DOTALL: "s"}


@dataclass(frozen=True, eq=False)
class Chain:
    """Steps that are resolved each time that the chain is used.

    Attributes:
        root: The element at which it starts. With none, it starts at the chosen frame's document.
        steps: As `Step` in `page/js/types.d.ts`, with FRAME where they enter a frame.
        source: The Python that makes it from a page or the root, as `.get_by_role("row").first`.
        label: What messages call it, if that is not its source.
        from_main_frame: It starts at the top of the page, even while a frame is chosen.
        strict: Several matches are an error for a question too, and not only for an action.
    """

    root: ElementHandle | None = None
    steps: tuple[Json, ...] = ()
    source: str = ""
    label: str = ""
    from_main_frame: bool = False
    strict: bool = True

    def then(self, source: str, *steps: Json) -> "Chain":
        """The chain of a locator with one more call."""
        steps, source = (*self.steps, *steps), f"{self.source}.{source}"
        return Chain(self.root, steps, source, from_main_frame=self.from_main_frame)

    @property
    def by_frame(self) -> list[list[Json]]:
        """The steps for each document on the way."""
        parts: list[list[Json]] = [[]]
        for step in self.steps:
            if step is FRAME:
                parts.append([])
            else:
                parts[-1].append(step)
        return parts

    @property
    def last_query(self) -> Json:
        """What `matchesOf` in the page takes, in the document that the chain ends in."""
        *outer, steps = self.by_frame
        return {"root": self.root.id if self.root and not outer else None, "steps": steps}

    @property
    def words(self) -> Json | None:
        """The text that its last search looks for, if it looks for one."""
        searches = [step for step in self.steps if step["kind"] not in FILTERS]
        return searches[-1]["test"] if searches and searches[-1]["kind"] == "text" else None

    @property
    def leaves_frame(self) -> bool:
        """Its elements may be in another frame than the chosen one."""
        return bool(self.root) or self.from_main_frame or FRAME in self.steps

    @property
    def code(self) -> str:
        """Its source, after any `@ref` that it starts at."""
        return f"@{self.root.ref}{self.source}" if self.root else self.source.removeprefix(".")

    def __str__(self) -> str:
        return self.label or self.code


MAIN_FRAME = Chain(source='.frame_locator("main")', from_main_frame=True)


class LocatorBase:
    """The base of `Locator`, by which this layer recognises one among a verb's arguments."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain


def chain_of(locator: LocatorBase) -> Chain:
    return locator._chain  # noqa: SLF001


def text_test(text: Text, *, exact: bool = False) -> Json:
    if isinstance(text, str):
        return {"text": text, "exact": exact}
    if not isinstance(text, re.Pattern) or not isinstance(text.pattern, str):
        raise UsageError(f"A text is a string or a compiled pattern, not a {type(text).__name__}.")
    if text.flags & re.VERBOSE or re.search(r"(?<!\\)(\\\\)*\\[AZ]", text.pattern):
        hint = "Use ^ and $ in place of \\A and \\Z, and leave out re.VERBOSE."
        raise UsageError(f"JavaScript would misread the pattern {quoted(text.pattern)}.", hint)
    flags = "".join(letter for flag, letter in _JS_FLAGS.items() if text.flags & flag)
    return {"pattern": text.pattern.replace("(?P<", "(?<"), "flags": flags}


def call_source(method: str, *args: object, **options: object) -> str:
    """A call as it would be typed, without the options that are None."""
    named = (f"{name}={_source(value)}" for name, value in options.items() if value is not None)
    return f"{method}({', '.join([*map(_source, args), *named])})"


def _source(value: object) -> str:
    if isinstance(value, re.Pattern):
        flags = " | ".join(f"re.{flag.name}" for flag in re.RegexFlag(value.flags & ~re.UNICODE))
        return f"re.compile({quoted(value.pattern)}{f', {flags}' if flags else ''})"
    if isinstance(value, Chain):
        return f"page{value.source}"
    if isinstance(value, list):
        return f"[{', '.join(map(_source, value))}]"
    return quoted(value) if isinstance(value, str) else str(value)
