"""Descriptions of elements that outlive a page: what a SEL or a `find` asks for."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from cdp_repl.errors import UsageError
from cdp_repl.text import quoted, shortened

By = Literal["role", "text", "label", "placeholder", "alt", "title", "testid", "css", "xpath"]

_ENGINE = re.compile(r"(text|xpath|css)=(.*)", re.DOTALL)
_XPATH = re.compile(r"\(*//")
_QUOTED = re.compile(r"""(["'])(.*)\1""", re.DOTALL)


@dataclass(frozen=True)
class Locator:
    """How to find an element. Any verb takes one in place of a SEL.

    Attributes:
        by: What `value` is.
        name: With a role, the accessible name.
        exact: Texts must match whole and in case.
        within: The context that a snapshot shows for it, such as the text of its row.
        nth: Which of several matches, from 0; -1 is the last.
        frames: Selectors of the frames that it is in, from the top of the page down.
    """

    by: By
    value: str
    name: str | None = None
    exact: bool = False
    within: str | None = None
    nth: int | None = None
    frames: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.by not in get_args(By):
            message = f"Elements cannot be found by {self.by!r}."
            raise UsageError(message, f"Choose from: {', '.join(get_args(By))}.")
        if not self.value.strip():
            what = "selector" if self.by == "css" else self.by
            raise UsageError(f"The {what} is empty.", "`snapshot -i` lists what there is.")
        if self.name is not None and self.by != "role":
            raise UsageError(f"A name goes with a role, not with a {self.by}.")

    def to_python(self, page: str = "page") -> str:
        """An expression that finds the element, such as `page.find("role", "button", ...)`."""
        if self == Locator("css", self.value):
            return f"{page}.query({quoted(self.value)})"
        arguments = [quoted(self.by), quoted(self.value)]
        texts = {"name": self.name, "within": self.within}
        arguments += [f"{key}={quoted(text)}" for key, text in texts.items() if text is not None]
        arguments += ["exact=True"] * self.exact
        arguments += [f"nth={self.nth}"] * (self.nth is not None)
        arguments += [f"frames=[{', '.join(map(quoted, self.frames))}]"] * bool(self.frames)
        return f"{page}.find({', '.join(arguments)})"

    def __str__(self) -> str:
        value = shortened(self.value, 200)
        words = [f"`{value}`" if self.by in ("css", "xpath") else f"{self.by} {quoted(value)}"]
        texts = {"named": self.name, "within": self.within}
        words += [f"{key} {quoted(text)}" for key, text in texts.items() if text is not None]
        return " ".join(words + [f"in frame `{frame}`" for frame in reversed(self.frames)])


def parse_selector(selector: str) -> Locator:
    """The locator for a SEL that is not a ref."""
    selector = selector.strip()
    if selector.startswith("@"):
        message = f"{quoted(shortened(selector, 60))} is not a ref."
        raise UsageError(message, "A ref looks like @e3; `snapshot -i` lists them.")
    engine = _ENGINE.fullmatch(selector)
    if not engine:
        return Locator("xpath" if _XPATH.match(selector) else "css", selector)
    if engine[1] != "text":
        return Locator("xpath" if engine[1] == "xpath" else "css", engine[2])
    whole = _QUOTED.fullmatch(engine[2])
    return Locator("text", whole[2] if whole else engine[2], exact=bool(whole))
