import gc
import threading
import weakref

import pytest

import cdp_repl
from tests.support.waiting import until


def test_the_page_calls_a_function_that_it_was_given(page):
    def double(box):
        assert "pump" not in threading.current_thread().name
        return {"twice": box.n * 2, "same": box}

    js = """async (f) => {
        const box = {n: 4}, got = await f(box, "unused");
        return [got.twice, got.same === box];
    }"""
    assert page.eval(js, double) == [8, True]
    assert page.js.Promise.new(lambda resolve: resolve(3)) == 3


def test_its_exception_rejects_the_promise(page):
    caught = page.eval("(f) => f().catch((e) => [e instanceof Error, `${e}`])", lambda: 1 / 0)
    assert caught == [True, "ZeroDivisionError: division by zero"]
    with pytest.raises(cdp_repl.JavaScriptError, match="cannot be sent"):
        page.eval("(f) => f()", object)


def test_a_listener_is_called_in_order_and_can_be_removed(page):
    heard, js = [], page.js
    js.addEventListener("ping", heard.append)
    page.eval("for (const detail of [1, 2, 3]) dispatchEvent(new CustomEvent('ping', {detail}))")
    js.removeEventListener("ping", heard.append)
    page.eval("(f) => { dispatchEvent(new Event('ping')); return f() }", lambda: None)
    assert [event.detail for event in heard] == [1, 2, 3]


def test_a_function_may_wait_for_the_page_to_call_python_again(page):
    def factorial(n):
        return n * page.js.again(n - 1) if n else 1

    page.js.again = factorial
    assert page.js.again(4) == 24


def test_a_method_that_cannot_wait_for_python_is_refused(page):
    with pytest.raises(cdp_repl.UsageError, match="at once"):
        page.eval_handle("[1, 2]").filter(lambda n: n > 1)


def test_a_function_is_let_go_once_the_page_has_dropped_it(page):
    def function():
        return 1

    weak = weakref.ref(function)
    page.js.kept = function
    del function
    assert page.js.kept() == 1
    del page.js.kept

    def is_collected():
        gc.collect()
        page.call("HeapProfiler.collectGarbage")
        return weak() is None

    until(is_collected)


def test_an_exposed_function_is_in_every_document_until_it_is_removed(show, site):
    page = show("<p>First")
    remove = page.expose_function("total", lambda order: sum(order["prices"]))
    assert page.eval("total({prices: [1, 2]})") == 3
    with pytest.raises(cdp_repl.UsageError, match="already exposed"):
        page.expose_function("total", print)
    early = site.page("<script>window.sum = total({prices: [5]})</script>")
    other_site = early.replace("127.0.0.1", "localhost")
    page.open(site.page(f"<script>kept = total</script><iframe src='{other_site}'></iframe>"))
    page.frame("iframe")
    assert page.eval("sum") == 5
    page.frame("main")
    remove()
    assert page.eval("typeof total") == "undefined"
    with pytest.raises(cdp_repl.JavaScriptError, match="no longer exposed"):
        page.eval("kept()")
    page.reload()
    assert page.eval("typeof total") == "undefined"


def test_a_contexts_scripts_and_functions_reach_its_new_tabs(session, site):
    url = site.page("<script>window.seen = [window.first, window.second]</script>")
    with session.new_context() as context:
        context.expose_function("answer", lambda: 42)
        with context.add_init_script("window.first = 1"):
            page = context.new_tab()
            page.add_init_script("window.second = (window.first ?? 0) + 1")
            page.open(url)
            assert page.eval("[seen, await answer()]") == [[1, 2], 42]
        page.reload()
        assert page.eval("seen") == [None, 1]
