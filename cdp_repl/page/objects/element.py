"""A live object that is a DOM element, and so also takes the verbs."""

from functools import cached_property
from typing import Any

from cdp_repl.errors import ElementError, StaleRef
from cdp_repl.page.dom.handle import ElementBase, ElementHandle, handle_of
from cdp_repl.page.objects.jsobject import JSFunction, JSObject, is_probe, property_of
from cdp_repl.page.objects.realm import RemoteObject
from cdp_repl.page.verbs.element import Element

# Data in JavaScript, and a method or an attribute of an Element.
_SHARED_NAMES = ("name", "role", "text", "type", "value", "download")


def live(held: RemoteObject, receiver: RemoteObject | None) -> JSObject:
    remote = held.remote
    if remote["type"] == "function":
        return JSFunction(held, receiver)
    is_element = (
        remote.get("subtype") == "node"
        and not held.description.startswith(("#", "<"))  # as #text and <!DOCTYPE html>
        and remote["className"] not in ("Attr", "ProcessingInstruction")
    )
    return JSElement(held) if is_element else JSObject(held)


class JSElement(JSObject, Element):  # type: ignore[misc]
    """A JSObject that is also an Element.

    Where both have a name, data is JavaScript's and a method is the verb: `.value` is a field's
    text, and `.click()` is a checked click. `["click"]()` is JavaScript's own.
    """

    @cached_property
    def _handle(self) -> ElementHandle:  # type: ignore[override]
        if self._held.realm.debugger:
            message = "Verbs cannot act on an element while the page is paused."
            raise ElementError(
                message, "Its JavaScript properties can still be read. `debug resume` continues."
            )
        if not isinstance(element := self.to_py(), ElementBase):
            raise StaleRef(f"{self!r} is not in the page.", "Add it to the document first.")
        return handle_of(element)

    def __getattribute__(self, name: str) -> Any:
        if name not in _SHARED_NAMES:
            return super().__getattribute__(name)
        if is_probe():
            raise AttributeError(name)
        if (value := property_of(self, name)) is not None:
            return value
        return getattr(self._handle if name in ("name", "role") else super(), name)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, JSObject):
            return super().__eq__(other)
        return Element.__eq__(self, other)

    __hash__ = Element.__hash__  # type: ignore[assignment]

    def __str__(self) -> str:
        return repr(self)
