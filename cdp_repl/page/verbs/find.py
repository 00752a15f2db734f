"""Finding elements by what people see of them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Literal, get_args

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle, Typed, verb
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.page.dom.chain import Chain
from cdp_repl.page.dom.geometry import element_at
from cdp_repl.page.dom.locate import Target, locate, matches
from cdp_repl.page.dom.selector import By, find_chain
from cdp_repl.page.verbs.element import Element
from cdp_repl.wire.deadline import deadline

Way = Literal["role", "text", "label", "placeholder", "alt", "title", "testid", "first", "last"]
Action = Literal[
    "click",
    "dblclick",
    "hover",
    "focus",
    "check",
    "uncheck",
    "fill",
    "type",
    "select",
    "text",
    "ref",
]
_TAKE_TEXT = ("fill", "type", "select")


def _printed(result: object) -> str:
    return f"@{result.ref}" if isinstance(result, Element) else str(result)


def _verb_of_action(arguments: Mapping[str, Any]) -> str:
    action: str = arguments.get("action", "click")
    return "get text" if action in ("text", "ref") else action


class FindVerbs(PageHandle):
    def find(
        self,
        by: By,
        value: str,
        *,
        name: str | None = None,
        exact: bool = False,
        within: str | None = None,
        nth: int | None = None,
        frames: Sequence[str] = (),
    ) -> Element:
        """Wait for the one element with a role, text, label, placeholder, alt, title or test id.

        As in `page.find("role", "button", name="Save").click()`. Several matches are an error.

        Args:
            name: With a role, the accessible name.
            exact: Match texts whole and in case. Otherwise a part will do if none matches whole.
            within: The context that a snapshot shows for it, such as the text of its row.
            nth: Which of several matches, from 0; -1 is the last.
            frames: Selectors of the frames that it is in, from the top of the page down.
        """
        return self.query(find_chain(by, value, name, exact, within, nth, frames))

    def query(self, target: Target, *, timeout: float | None = None) -> Element:
        """Wait for the one element that a selector or a ref names."""
        with self._usable_tab(timeout) as tab:
            return Element(locate(tab, target))

    def query_all(self, target: Target, *, timeout: float | None = None) -> list[Element]:
        """The elements that a selector matches right now."""
        with self._usable_tab(timeout) as tab:
            return [Element(each) for each in matches(tab, target, None, with_roles=True).elements]

    def element_at(self, x: float, y: float) -> Element | None:
        """The control at a point of the viewport or, with none there, the innermost element."""
        with self._usable_tab() as tab:
            found = element_at(tab, x, y)
            return Element(found) if found else None

    @contextmanager
    def _usable_tab(self, timeout: float | None = None) -> Iterator[Tab]:
        tab = self._tab
        with deadline(timeout, self._browser.settings.timeout):
            tab.check_usable()
            tab.ready()
            yield tab

    @verb(
        "find",
        group="Find",
        does="read",
        acts_as=_verb_of_action,
        text=_printed,
        brief="Find an element by what people see, and act on it. name: with a role. within: "
        "its row's text. text: what to fill in. For first and last, value is a "
        "selector.",
    )
    def find_and(
        self,
        by: Way,
        value: str,
        action: Action = "click",
        text: Annotated[str | None, Typed] = None,
        *,
        name: str | None = None,
        exact: bool = False,
        within: str | None = None,
    ) -> Any:
        """Find an element by what people see of it, and act on it.

        Args:
            by: What VALUE is. For `first` and `last` it is a selector.
            action: A click by default. `text` gives the element's text, and `ref` its ref.
            text: What to fill in, type or select.
            name: With a role, the accessible name.
            exact: Match texts whole and in case. Otherwise a part will do if none matches whole.
            within: The context that a snapshot shows for it, such as the text of its row.
        """
        if by == "first" or by == "last":
            nth = 0 if by == "first" else -1
            chain = find_chain("css", value, name, exact, within, nth)
        else:
            chain = find_chain(by, value, name, exact, within)
        return self._act(chain, action, text)

    @verb(
        "find nth",
        group="Find",
        does="read",
        acts_as=_verb_of_action,
        text=_printed,
        brief="Act on one match of a selector, from 0.",
    )
    def find_nth_and(
        self,
        index: int,
        selector: str,
        action: Action = "click",
        text: Annotated[str | None, Typed] = None,
    ) -> Any:
        """Act on one of the elements that a selector matches.

        Args:
            index: Which one, from 0; -1 is the last.
            action: A click by default. `text` gives the element's text, and `ref` its ref.
            text: What to fill in, type or select.
        """
        return self._act(find_chain("css", selector, nth=index), action, text)

    def _act(self, chain: Chain, action: Action, text: str | None) -> Any:
        if action not in get_args(Action):
            raise UsageError(
                f"There is no action {action!r}.", did_you_mean(action, get_args(Action))
            )
        if (text is None) == (action in _TAKE_TEXT):
            problem = "needs a TEXT" if text is None else "takes no TEXT"
            raise UsageError(f"The action `{action}` {problem}.", "Quote a value that has spaces.")
        if action == "ref":
            element = locate(self._tab, chain)
            element.mark_shown()
            return Element(element)
        method = getattr(self, "get_text" if action == "text" else action)
        return method(chain) if text is None else method(chain, text)
