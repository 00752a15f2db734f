"""Reading the whole text of an editor, which may draw only the lines in view."""

from cdp_repl.errors import ElementError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.devices import Keyboard
from cdp_repl.page.input.keys import parse_chord

SELECT_ALL = parse_chord("ControlOrMeta+a")


def value_of(element: ElementHandle) -> str | list[str] | None:
    """That of a field, or of the editor that an element is or frames; None if it has none."""
    value: str | list[str] | None = element.call("getValue")
    return _editor_value(element) if value is None else value


def _editor_value(element: ElementHandle) -> str | None:
    if not (editor := element.call("describeEditor")):
        return None
    field = ElementHandle(element.document, *editor["field"])
    if editor["virtual"]:
        return virtual_text(field)
    if not editor["proxy"]:
        return str(field.call("getValue"))
    try:
        if not field.call("enterProxy"):
            raise _unreadable(field)
        return proxied_text(field, Keyboard(field.tab, field.frame.channel))
    finally:
        field.world.call("leaveProxy")


def proxied_text(proxy: ElementHandle, keyboard: Keyboard) -> str:
    """Of an editor whose hidden field has the focus. It leaves the caret at the end."""
    keyboard.press(SELECT_ALL)
    text: str = proxy.call("selectedInEditor")
    keyboard.press(parse_chord("ArrowRight"))
    return text.replace("\r\n", "\n")


def virtual_text(field: ElementHandle) -> str:
    if (text := field.call("virtualEditorText")) is None:
        raise _unreadable(field)
    return str(text).replace("\r\n", "\n")


def _unreadable(field: ElementHandle) -> ElementError:
    message = (
        f"{field} draws only a part of its text, and does not give the rest when it is copied."
    )
    hint = "`get text` gives the drawn part. Ask the editor's own API for all of it, with `eval`."
    return ElementError(message, hint, code="partly_drawn")
