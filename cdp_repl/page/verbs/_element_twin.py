# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The awaitable twins, which `aio` gives."""

from cdp_repl.commands.aio import Forwarded, Twin, awaitable, chained
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.lazy_locator import LazyLocator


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
    get_by_alt_text = chained(Element.get_by_alt_text)
    get_by_label = chained(Element.get_by_label)
    get_by_placeholder = chained(Element.get_by_placeholder)
    get_by_role = chained(Element.get_by_role)
    get_by_test_id = chained(Element.get_by_test_id)
    get_by_text = chained(Element.get_by_text)
    get_by_title = chained(Element.get_by_title)
    highlight = awaitable(Element.highlight)
    hover = awaitable(Element.hover)
    html = awaitable(Element.html)
    is_checked = awaitable(Element.is_checked)
    is_enabled = awaitable(Element.is_enabled)
    is_visible = awaitable(Element.is_visible)
    locator = awaitable(Element.locator)
    name = Forwarded(Element, lambda it: it.name)
    press = awaitable(Element.press)
    query = awaitable(Element.query)
    query_all = awaitable(Element.query_all)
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


class AsyncLazyLocator(Twin[LazyLocator]):
    """LazyLocator, awaitable."""

    @property
    def content_frame(self) -> "AsyncLazyLocator":
        return self._face.content_frame.aio

    @property
    def first(self) -> "AsyncLazyLocator":
        return self._face.first.aio

    @property
    def last(self) -> "AsyncLazyLocator":
        return self._face.last.aio

    all = awaitable(LazyLocator.all)
    all_inner_texts = awaitable(LazyLocator.all_inner_texts)
    attr = awaitable(LazyLocator.attr)
    box = awaitable(LazyLocator.box)
    check = awaitable(LazyLocator.check)
    click = awaitable(LazyLocator.click)
    count = awaitable(LazyLocator.count)
    dblclick = awaitable(LazyLocator.dblclick)
    download = awaitable(LazyLocator.download)
    drag = awaitable(LazyLocator.drag)
    element = awaitable(LazyLocator.element)
    eval = awaitable(LazyLocator.eval)
    fill = awaitable(LazyLocator.fill)
    filter = chained(LazyLocator.filter)
    focus = awaitable(LazyLocator.focus)
    get_attribute = awaitable(LazyLocator.get_attribute)
    get_by_alt_text = chained(LazyLocator.get_by_alt_text)
    get_by_label = chained(LazyLocator.get_by_label)
    get_by_placeholder = chained(LazyLocator.get_by_placeholder)
    get_by_role = chained(LazyLocator.get_by_role)
    get_by_test_id = chained(LazyLocator.get_by_test_id)
    get_by_text = chained(LazyLocator.get_by_text)
    get_by_title = chained(LazyLocator.get_by_title)
    highlight = awaitable(LazyLocator.highlight)
    hover = awaitable(LazyLocator.hover)
    html = awaitable(LazyLocator.html)
    inner_text = awaitable(LazyLocator.inner_text)
    input_value = awaitable(LazyLocator.input_value)
    is_checked = awaitable(LazyLocator.is_checked)
    is_enabled = awaitable(LazyLocator.is_enabled)
    is_visible = awaitable(LazyLocator.is_visible)
    locator = chained(LazyLocator.locator)
    matches = awaitable(LazyLocator.matches)
    nth = chained(LazyLocator.nth)
    press = awaitable(LazyLocator.press)
    screenshot = awaitable(LazyLocator.screenshot)
    scroll_into_view = awaitable(LazyLocator.scroll_into_view)
    select = awaitable(LazyLocator.select)
    select_option = awaitable(LazyLocator.select_option)
    styles = awaitable(LazyLocator.styles)
    tap = awaitable(LazyLocator.tap)
    text = awaitable(LazyLocator.text)
    type = awaitable(LazyLocator.type)
    uncheck = awaitable(LazyLocator.uncheck)
    upload = awaitable(LazyLocator.upload)
    value = awaitable(LazyLocator.value)
    wait = awaitable(LazyLocator.wait)
    wait_for = awaitable(LazyLocator.wait_for)
