"""The element that users hold.

It lives beside the verbs because they return it and its methods call them. Those that only
repeat a verb are generated.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from cdp_repl.files import StrPath
from cdp_repl.page.dom.chain import Chain, Text
from cdp_repl.page.dom.generate import chain_for
from cdp_repl.page.dom.handle import ElementHandle, handle_of, role_and_name
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.objects.evaluate import evaluate
from cdp_repl.page.verbs._element_methods import ElementMethods
from cdp_repl.page.verbs.locating import Locating
from cdp_repl.page.verbs.screenshot import Screenshot
from cdp_repl.page.verbs.wait import State
from cdp_repl.redaction import CONTENT
from cdp_repl.render import Done
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Duration, checked_seconds, optional_deadline

if TYPE_CHECKING:
    from cdp_repl.page.verbs._element_twin import AsyncElement, AsyncLocator
    from cdp_repl.page.verbs.combined import PageVerbs
    from cdp_repl.page.verbs.locator import Locator


class Element(ElementMethods, Locating):
    """An element, as its ref names it. Any verb takes one in place of a SEL.

    Attributes:
        role: Its role when it was found.
        name: Its accessible name then or, if it had none, the start of its text.
    """

    role: str
    name: str

    def __init__(self, handle: ElementHandle) -> None:
        super().__init__(handle)
        self.role = handle.role
        self.name = handle.name

    @property
    def ref(self) -> str:
        """Such as "e3"."""
        return self._handle.ref

    @property
    def frame_id(self) -> str:
        """The CDP `frameId` of the frame that it is in."""
        return self._handle.frame.id

    @property
    def target_id(self) -> str:
        """The CDP `targetId` that knows it: its tab's, or its cross-site frame's."""
        return self._handle.world.channel.target_id

    @cached_property
    def aio(self) -> "AsyncElement":
        """The same methods, awaitable."""
        from cdp_repl.page.verbs._element_twin import AsyncElement

        return AsyncElement(self, self._handle.tab.browser)

    def backend_node_id(self) -> int:
        """Its CDP `backendNodeId`, for commands such as `DOM.describeNode`."""
        return self._handle.backend_node_id()

    def locator(
        self,
        selector: "str | Locator | AsyncLocator | None" = None,
        *,
        has_text: Text | None = None,
        has_not_text: Text | None = None,
        has: "Locator | AsyncLocator | None" = None,
        has_not: "Locator | AsyncLocator | None" = None,
    ) -> "Locator":
        """With a selector, a locator for what it matches inside this element.

        With none, a locator that finds this element alone, also after the page is loaded again.
        It uses the role and name where it can, with the context that sets look-alikes apart.
        """
        if selector is None:
            return self._locator_for(chain_for(self._handle))
        return self._by_selector(selector, has_text, has_not_text, has, has_not)

    def query(self, selector: str) -> "Element":
        """Wait for the one element inside it that a selector matches."""
        return self.locator(selector).element()

    def query_all(self, selector: str, *, timeout: Duration | None = None) -> "list[Element]":
        """The elements inside it that a selector matches right now."""
        with optional_deadline(checked_seconds(timeout)):
            self._handle.call("identify")  # a stale one must not pass for an empty one
            return self._page.query_all(self.locator(selector))

    def eval(self, js: str, *args: object, timeout: Duration | None = None) -> Any:
        """Call a JavaScript function in its frame, with this element as the first argument."""
        frame = self._handle.frame
        if frame is frame.tab.scope:  # as a verb, it is logged and so can be exported
            return self._page.eval(js, self, *args, timeout=checked_seconds(timeout))
        frame.tab.check_usable()
        with optional_deadline(checked_seconds(timeout)):
            return evaluate(frame, js, (self, *args))

    def press(self, key: str, *, timeout: Duration | None = None) -> ActionResult:
        """Focus it, and press a key or a chord."""
        with optional_deadline(checked_seconds(timeout)):
            self.focus()
            return self._page.press(key)

    def scroll(
        self,
        direction: Literal["up", "down", "left", "right"] = "down",
        pixels: float = 300,
        *,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Scroll it, or the pane that it is in."""
        return self._page.scroll(direction, pixels, selector=self, timeout=timeout)

    def wait(self, state: State = "visible", *, timeout: Duration | None = None) -> Done:
        """Wait until it is visible, hidden, attached or detached."""
        return self._page.wait(self, state=state, timeout=checked_seconds(timeout))

    def screenshot(
        self, path: StrPath | None = None, *, timeout: Duration | None = None
    ) -> Screenshot:
        """Save a picture of it."""
        return self._page.screenshot(self, path, timeout=checked_seconds(timeout))

    @property
    def _page(self) -> "PageVerbs":
        from cdp_repl.page.verbs.combined import PageVerbs  # some of its verbs return elements

        tab = self._handle.tab
        return PageVerbs(tab.browser, tab)

    def _narrowed(self, source: str, *steps: Json) -> "Locator":
        return self._locator_for(Chain(self._handle).then(source, *steps))

    def _locator_for(self, chain: Chain) -> "Locator":
        from cdp_repl.page.verbs.locator import new_locator  # which gives elements

        return new_locator(self._handle.tab.browser, self._handle.tab, chain)

    def _as_data(self) -> dict[str, object]:
        return {"ref": self.ref, "role": self.role, "name": self.name}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Element):
            return NotImplemented
        return self._handle == handle_of(other)

    def __hash__(self) -> int:
        return hash(self._handle)

    def __str__(self) -> str:
        return str(self._handle)

    def __repr__(self) -> str:
        return CONTENT.text(f"<Element @{self.ref} {role_and_name(self.role, self.name)}>")
