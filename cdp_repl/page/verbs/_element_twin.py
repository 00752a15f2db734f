# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The awaitable twins, which `aio` gives."""

from cdp_repl.page.verbs.element import Element
from cdp_repl.verbs.aio import Forwarded, Twin, awaitable


class AsyncElement(Twin[Element]):
    """Element, awaitable."""

    attr = awaitable(Element.attr)
    backend_node_id = awaitable(Element.backend_node_id)
    box = awaitable(Element.box)
    check = awaitable(Element.check)
    click = awaitable(Element.click)
    dblclick = awaitable(Element.dblclick)
    download = awaitable(Element.download)
    drag = awaitable(Element.drag)
    eval = awaitable(Element.eval)
    fill = awaitable(Element.fill)
    focus = awaitable(Element.focus)
    frame_id = Forwarded(Element, lambda it: it.frame_id)
    highlight = awaitable(Element.highlight)
    hover = awaitable(Element.hover)
    html = awaitable(Element.html)
    is_checked = awaitable(Element.is_checked)
    is_enabled = awaitable(Element.is_enabled)
    is_visible = awaitable(Element.is_visible)
    locator = awaitable(Element.locator)
    name = Forwarded(Element, lambda it: it.name)
    press = awaitable(Element.press)
    ref = Forwarded(Element, lambda it: it.ref)
    role = Forwarded(Element, lambda it: it.role)
    screenshot = awaitable(Element.screenshot)
    scroll = awaitable(Element.scroll)
    scroll_into_view = awaitable(Element.scroll_into_view)
    select = awaitable(Element.select)
    styles = awaitable(Element.styles)
    tap = awaitable(Element.tap)
    target_id = Forwarded(Element, lambda it: it.target_id)
    text = awaitable(Element.text)
    type = awaitable(Element.type)
    uncheck = awaitable(Element.uncheck)
    upload = awaitable(Element.upload)
    value = awaitable(Element.value)
    wait = awaitable(Element.wait)
