"""Errors that lead from Playwright's spelling to ours, so that nothing needs a second name.

tests/testing/test_playwright_names.py checks the tables against Playwright's classes and ours.
"""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeVar

from cdp_repl.errors import KeywordError, UsageError

Class = TypeVar("Class", bound=type)

# By class and by Playwright's name, what to write here; None for what has no counterpart.
NAMES: dict[str, dict[str, str | None]] = {
    "Page": {
        "add_script_tag": "page.eval(code)",
        "add_style_tag": "page.eval(code), to add a <style>",
        "aria_snapshot": "page.snapshot()",
        "aria_snapshot_json": "page.snapshot().to_json()",
        "bring_to_front": "page.Page.bringToFront()",
        "cancel_pick_locator": None,
        "clear_console_messages": "page.console(clear=True)",
        "clear_page_errors": "page.errors(clear=True)",
        "close": "session.close_tab(page)",
        "console_messages": "page.console()",
        "content": 'page.get_html("html"), which is what is inside <html>',
        "context": "session.context(name), or the fixture cdp_context",
        "dispatch_event": "locator.eval(code), to call dispatchEvent",
        "drag_and_drop": "page.drag(source, target)",
        "emulate_media": "page.emulate.media(...)",
        "eval_on_selector": "page.locator(selector).eval(code, arg)",
        "eval_on_selector_all": "page.eval(code, page.query_all(selector))",
        "evaluate": "page.eval(code, arg)",
        "evaluate_handle": "page.eval_handle(code)",
        "expect_console_message": 'page.expect("Runtime.consoleAPICalled"), or page.console()',
        "expect_event": 'page.expect("Domain.event"), with an event of the protocol',
        "expect_file_chooser": "page.upload(button, path), which clicks and answers the chooser",
        "expect_navigation": "the action alone, which waits for it, or page.wait(url=pattern)",
        "expect_request_finished": "page.expect_response(pattern), and then its body()",
        "expect_websocket": "page.expect_request(pattern), and then its messages",
        "expect_worker": None,
        "expose_binding": "page.expose_function(name, function), which gets no source",
        "frames": "page.frame_locator(selector), or page.frame(selector)",
        "get_attribute": "page.get_attr(selector, name)",
        "get_by_ref": 'page.query("@e3")',
        "go_back": "page.back()",
        "go_forward": "page.forward()",
        "goto": "page.open(url)",
        "hide_highlight": None,
        "inner_html": "page.get_html(selector)",
        "inner_text": "page.get_text(selector)",
        "input_value": "page.get_value(selector)",
        "is_closed": "session.tabs(), which lists those that are open",
        "is_disabled": "page.locator(selector).is_disabled()",
        "is_editable": "page.locator(selector).is_editable()",
        "is_hidden": "page.locator(selector).is_hidden()",
        "keyboard": "page.press(key), page.keyboard_type(text), page.keydown(key) and the like",
        "main_frame": 'page.frame_locator("main")',
        "mouse": "page.mouse_move(x, y), page.mouse_down(), page.mouse_up(), page.mouse_wheel(dy)",
        "once": 'page.wait_for("Domain.event"), with an event of the protocol',
        "opener": None,
        "page_errors": "page.errors()",
        "pause": "breakpoint(), and session.view() to see the page",
        "pick_locator": "session.pick()",
        "query_selector": "page.query(selector), which waits and raises if there is no match",
        "query_selector_all": "page.query_all(selector)",
        "remove_listener": "stop = page.on(event, function), and later stop()",
        "request": "page.fetch(url)",
        "request_gc": "page.HeapProfiler.collectGarbage()",
        "requests": "page.network.requests()",
        "route": "page.network.route(pattern, function)",
        "route_from_har": "page.network.route(har=path)",
        "route_web_socket": "page.network.route_web_socket(pattern, function)",
        "screencast": "session.record.start(path), or page.start_screencast(function)",
        "select_option": "page.select(selector, value)",
        "set_checked": "page.locator(selector).set_checked(checked)",
        "set_content": "page.network.route(url, body=html), and then page.open(url)",
        "set_default_navigation_timeout": "session.timeout = seconds",
        "set_default_timeout": "session.timeout = seconds",
        "set_extra_http_headers": "page.emulate.headers(headers)",
        "set_input_files": "page.upload(selector, path)",
        "set_viewport_size": "page.emulate.viewport(width, height)",
        "text_content": "page.locator(selector).text_content()",
        "title": "page.get_title()",
        "touchscreen": "page.tap(selector), or page.swipe(direction)",
        "unroute": "page.network.unroute(pattern)",
        "unroute_all": "page.network.unroute()",
        "video": "session.record.start(path)",
        "viewport_size": "page.emulate.show()",
        "wait_for_event": 'page.wait_for("Domain.event"), with an event of the protocol',
        "wait_for_function": "page.wait(fn=code)",
        "wait_for_load_state": 'page.wait(load="load")',
        "wait_for_selector": 'page.wait(selector, state="visible")',
        "wait_for_timeout": "page.wait(seconds)",
        "wait_for_url": "page.wait(url=pattern)",
        "webmcp": "page.WebMCP, the protocol's domain",
        "workers": None,
    },
    "Locator": {
        "aria_snapshot": "page.snapshot(selector=locator)",
        "aria_snapshot_json": "page.snapshot(selector=locator).to_json()",
        "bounding_box": "locator.box()",
        "describe": None,
        "description": None,
        "dispatch_event": "locator.eval(code), to call dispatchEvent",
        "drag_to": "locator.drag(target)",
        "drop": None,
        "element_handle": "locator.element()",
        "element_handles": "page.query_all(locator)",
        "evaluate": "locator.eval(code, arg)",
        "evaluate_all": "page.eval(code, page.query_all(locator))",
        "evaluate_handle": "page.eval_handle(code, locator.element())",
        "hide_highlight": None,
        "inner_html": "locator.html()",
        "normalize": "locator.element().locator()",
        "page": None,
        "press_sequentially": "locator.type(text)",
        "scroll_into_view_if_needed": "locator.scroll_into_view()",
        "set_input_files": "locator.upload(path)",
        "visible": "locator.filter(visible=True)",
        "wait_for_function": "page.wait(fn=code)",
        "within": "the outer locator first, as in page.locator(outer).locator(inner)",
    },
    "Route": {
        "request": "route.url, route.method, route.headers, route.type or route.post_data",
    },
    "LocatorAssertions": {
        "to_have_accessible_description": None,
        "to_have_accessible_error_message": None,
        "to_have_js_property": 'assert locator.eval("(e) => e.name") == value, which does not wait',
        "to_have_screenshot": "expect(locator).to_match_screenshot(path)",
        "to_match_aria_snapshot": "expect(locator).to_match_snapshot(text)",
    },
    "PageAssertions": {
        "to_have_screenshot": "expect(page).to_match_screenshot(path)",
        "to_match_aria_snapshot": "expect(page).to_match_snapshot(text)",
    },
    "Expect": {"set_options": "session.timeout = seconds"},
}

EVENTS = {
    "close": 'session.on("Target.targetDestroyed", function)',
    "console": 'page.console(), or page.on("Runtime.consoleAPICalled", function)',
    "crash": 'page.on("Inspector.targetCrashed", function)',
    "dialog": "the action, and then page.dialog_accept() or page.dialog_dismiss()",
    "domcontentloaded": 'page.on("Page.domContentEventFired", function)',
    "download": "with page.expect_download() as got:",
    "filechooser": "page.upload(button, path)",
    "frameattached": 'page.on("Page.frameAttached", function)',
    "framedetached": 'page.on("Page.frameDetached", function)',
    "framenavigated": 'page.on("Page.frameNavigated", function)',
    "load": 'page.on("Page.loadEventFired", function)',
    "pageerror": 'page.errors(), or page.on("Runtime.exceptionThrown", function)',
    "popup": "with page.expect_popup() as got:",
    "request": 'page.network.requests(), or page.on("Network.requestWillBeSent", function)',
    "requestfailed": 'page.network.requests(status="failed")',
    "requestfinished": 'page.on("Network.loadingFinished", function)',
    "response": 'page.network.requests(), or page.on("Network.responseReceived", function)',
    "websocket": 'page.network.requests(type="websocket")',
}

_KEYWORDS = {
    "click_count": "Write count=.",
    "full_page": "Write full=True.",
    "no_wait_after": "Leave it out: an action waits for the navigation that it starts.",
    "strict": "Leave it out: several matches are always an error for an action.",
    "trial": "To wait without acting, use expect(locator).to_be_enabled().",
    "wait_until": 'Use page.wait(load="networkidle") afterwards.',
}
# Verbs with a name of Playwright's that take other arguments.
_CALLS = {
    "frame": "To search in a frame, use page.frame_locator(selector).",
    "press": "For a key in an element, use page.locator(selector).press(key).",
}


def redirects(kind: Class) -> Class:
    """Make a class explain the names of Playwright's that it lacks."""
    names = NAMES[kind.__name__]

    def missing(self: object, name: str) -> object:
        __tracebackhide__ = True
        if (key := name.removeprefix("not_")) not in names:
            return object.__getattribute__(self, name)  # to raise Python's own error
        ours = names[key]
        if ours and key != name:
            ours = ours.replace(").to_", ").not_to_")
        advice = f"Here, write: {ours}" if ours else "cdp_repl has no equivalent."
        # With an `obj`, Python would add a guess of its own.
        raise AttributeError(f"`{name}` is Playwright's name. {advice}", name=name, obj=None)

    kind.__getattr__ = missing  # type: ignore[attr-defined]
    return kind


def checks_keywords(kind: Class) -> Class:
    """Make the public methods of a class say what they take, for a keyword that they lack."""
    for name, method in inspect.getmembers_static(kind, inspect.isfunction):
        # A verb does this itself.
        if not name.startswith("_") and not vars(method).keys() & {"checks_keywords", "verb"}:
            setattr(kind, name, _checking(method))
    return kind


def _checking(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def checked(*args: Any, **keywords: Any) -> Any:
        __tracebackhide__ = True
        try:
            return method(*args, **keywords)
        except TypeError:
            signature = inspect.signature(method)
            if keywords.keys() <= signature.parameters.keys():
                raise
            raise call_error(method.__name__, signature, keywords) from None

    vars(checked)["checks_keywords"] = True
    return checked


def call_error(
    name: str, signature: inspect.Signature, keywords: Mapping[str, object], problem: str = ""
) -> KeywordError:
    """The error for a call that does not fit a method's signature."""
    unknown = next((each for each in keywords if each not in signature.parameters), None)
    message = f"`{name}` has no keyword `{unknown}`." if unknown else f"`{name}`: {problem}."
    takes = ", ".join(list(signature.parameters)[1:]) or "no arguments"
    advice = _KEYWORDS.get(unknown or "") or _CALLS.get(name)
    return KeywordError(message, " ".join(filter(None, [advice, f"It takes {takes}."])))


def refuse_event(name: str) -> None:
    if ours := EVENTS.get(name):
        raise UsageError(
            f"`{name}` is Playwright's event, and never fires.", f"Here, write: {ours}"
        )
