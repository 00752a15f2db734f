# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The awaitable twins, which `aio` gives."""

from cdp_repl.commands.aio import Forwarded, Twin, awaitable, chained
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.locator import Locator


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
    frame_locator = chained(Element.frame_locator)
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
    replace = awaitable(Element.replace)
    role = Forwarded(Element, lambda it: it.role)
    screenshot = awaitable(Element.screenshot)
    scroll = awaitable(Element.scroll)
    scroll_into_view = awaitable(Element.scroll_into_view)
    select = awaitable(Element.select)
    select_text = awaitable(Element.select_text)
    styles = awaitable(Element.styles)
    tap = awaitable(Element.tap)
    target_id = Forwarded(Element, lambda it: it.target_id)
    text = awaitable(Element.text)
    type = awaitable(Element.type)
    uncheck = awaitable(Element.uncheck)
    upload = awaitable(Element.upload)
    value = awaitable(Element.value)
    wait = awaitable(Element.wait)


class AsyncLocator(Twin[Locator]):
    """Locator, awaitable."""

    @property
    def content_frame(self) -> "AsyncLocator":
        return self._face.content_frame.aio

    @property
    def first(self) -> "AsyncLocator":
        return self._face.first.aio

    @property
    def last(self) -> "AsyncLocator":
        return self._face.last.aio

    all = awaitable(Locator.all)
    all_inner_texts = awaitable(Locator.all_inner_texts)
    all_text_contents = awaitable(Locator.all_text_contents)
    and_ = chained(Locator.and_)
    attr = awaitable(Locator.attr)
    blur = awaitable(Locator.blur)
    box = awaitable(Locator.box)
    check = awaitable(Locator.check)
    clear = awaitable(Locator.clear)
    click = awaitable(Locator.click)
    count = awaitable(Locator.count)
    dblclick = awaitable(Locator.dblclick)
    download = awaitable(Locator.download)
    drag = awaitable(Locator.drag)
    element = awaitable(Locator.element)
    eval = awaitable(Locator.eval)
    fill = awaitable(Locator.fill)
    filter = chained(Locator.filter)
    focus = awaitable(Locator.focus)
    frame_locator = chained(Locator.frame_locator)
    get_attribute = awaitable(Locator.get_attribute)
    get_by_alt_text = chained(Locator.get_by_alt_text)
    get_by_label = chained(Locator.get_by_label)
    get_by_placeholder = chained(Locator.get_by_placeholder)
    get_by_role = chained(Locator.get_by_role)
    get_by_test_id = chained(Locator.get_by_test_id)
    get_by_text = chained(Locator.get_by_text)
    get_by_title = chained(Locator.get_by_title)
    highlight = awaitable(Locator.highlight)
    hover = awaitable(Locator.hover)
    html = awaitable(Locator.html)
    inner_text = awaitable(Locator.inner_text)
    input_value = awaitable(Locator.input_value)
    is_checked = awaitable(Locator.is_checked)
    is_disabled = awaitable(Locator.is_disabled)
    is_editable = awaitable(Locator.is_editable)
    is_enabled = awaitable(Locator.is_enabled)
    is_hidden = awaitable(Locator.is_hidden)
    is_visible = awaitable(Locator.is_visible)
    locator = chained(Locator.locator)
    matches = awaitable(Locator.matches)
    nth = chained(Locator.nth)
    or_ = chained(Locator.or_)
    press = awaitable(Locator.press)
    replace = awaitable(Locator.replace)
    screenshot = awaitable(Locator.screenshot)
    scroll_into_view = awaitable(Locator.scroll_into_view)
    select = awaitable(Locator.select)
    select_option = awaitable(Locator.select_option)
    select_text = awaitable(Locator.select_text)
    set_checked = awaitable(Locator.set_checked)
    styles = awaitable(Locator.styles)
    tap = awaitable(Locator.tap)
    text = awaitable(Locator.text)
    text_content = awaitable(Locator.text_content)
    to_python = awaitable(Locator.to_python)
    type = awaitable(Locator.type)
    uncheck = awaitable(Locator.uncheck)
    upload = awaitable(Locator.upload)
    value = awaitable(Locator.value)
    wait = awaitable(Locator.wait)
    wait_for = awaitable(Locator.wait_for)
