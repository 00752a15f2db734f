import math
import threading
from datetime import UTC, datetime

import pytest

import cdp_repl
from cdp_repl.wire.deadline import cancellable

MOMENT = datetime(2020, 1, 2, 3, 4, 5, 6000, tzinfo=UTC)


def test_javascript_values_become_useful_python_ones(page):
    expected = {
        "new Date('2020-01-02T03:04:05.006Z')": MOMENT,
        "new Map([[1, new Set(['a'])]])": {1: {"a"}},
        "new Map([[{a: 1}, 2]])": [[{"a": 1}, 2]],
        "10n ** 30n": 10**30,
        "[10n ** 30n, -Infinity, undefined]": [10**30, -math.inf, None],
        "new Uint8Array([1, 2])": [1, 2],
        "{$: ['date', 0]}": {"$": ["date", 0]},
        "const loop = {}; loop.self = loop; loop": {"self": "[Circular]"},
        "new DOMRect(1, 2, 3, 4).toJSON().bottom": 6,
        "[new Error('x'), /a/g]": ["Error: x", "/a/g"],
    }
    assert {js: page.eval(js) for js in expected} == expected
    assert math.isnan(page.eval("NaN"))
    assert math.isnan(page.eval("({n: NaN})")["n"])


def test_it_runs_as_the_console_does(page):
    assert [page.eval(f"const x = {n}; x") for n in (1, 2)] == [1, 2]
    assert page.eval("await Promise.resolve(3)") == page.eval("Promise.resolve(3)") == 3
    assert page.eval("if (x) return await 4; return 5") == 4
    assert page.eval("{ let block = 6; block }") == 6


def test_a_function_literal_is_called_but_one_that_is_only_a_value_is_not(page):
    assert page.eval("async () => 1") == page.eval("function () { return 1 }") == 1
    page.eval("window.later = () => { window.ran = true }")
    assert page.eval("window.ran") is None


def test_arguments_stay_data(page):
    sent = ["');alert(1)//\u2028", {"__proto__": 1}, MOMENT, 2**70, {1}, None]
    assert page.eval("(...all) => all", *sent) == sent
    with pytest.raises(cdp_repl.UsageError, match="not a function"):
        page.eval("1", 2)


def test_an_exception_comes_with_its_javascript_stack(show):
    page = show("<script>function explode() { throw new RangeError('boom') }</script>")
    for js in ("explode()", "Promise.resolve().then(explode)", "async () => explode()"):
        with pytest.raises(cdp_repl.JavaScriptError, match="RangeError: boom") as raised:
            page.eval(js)
        assert f"at explode ({page.url}:1:" in raised.value.stack


@pytest.mark.parametrize("js", ["while (true) {}", "() => { for (;;); }", "await 0; for (;;);"])
def test_an_endless_loop_is_stopped_at_the_deadline(session, js):
    with pytest.raises(cdp_repl.Timeout, match="it was stopped"), session.deadline(1):
        session.page.eval(js)
    assert session.page.eval("1") == 1


BUSY = """<script>work = () => {
    console.log("busy");
    for (const end = Date.now() + 3000; Date.now() < end; );
    window.done = true;
}</script>"""


@pytest.mark.parametrize(
    ("js", "fate"), [("window.ran = true", "it has not started"), ("() => 1", "it was not run")]
)
def test_an_eval_that_is_queued_behind_the_pages_script_spares_it(show, session, js, fate):
    page, busy = show(BUSY), threading.Event()
    page.on("Runtime.consoleAPICalled", lambda _: busy.set())
    page.Runtime.enable()
    page.eval("void setTimeout(work, 200)")
    assert busy.wait(20)
    with pytest.raises(cdp_repl.Timeout, match=fate), session.deadline(0.2):
        page.eval(js)
    assert page.eval("[window.done, !!window.ran]") == [True, "ran" in js]


def test_an_eval_that_awaits_a_promise_spares_the_pages_script(show, session):
    page = show(BUSY)
    with pytest.raises(cdp_repl.Timeout, match="may still finish"), session.deadline(1.5):
        page.eval("setTimeout(work, 500); await (window.held = new Promise(() => {}))")
    assert page.eval("window.done") is True


@pytest.mark.parametrize(("js", "done"), [("work()", None), ("setTimeout(work, 500)", True)])
def test_a_cancelled_eval_stops_only_its_own_script(show, js, done):
    page, busy = show(BUSY), threading.Event()
    page.on("Runtime.consoleAPICalled", lambda _: busy.set())
    page.Runtime.enable()
    with pytest.raises(cdp_repl.Cancelled), cancellable(busy):
        page.eval(f"{js}; await (window.held = new Promise(() => {{}}))")
    assert page.eval("window.done") is done


def test_a_navigation_under_way_is_named(show):
    with pytest.raises(cdp_repl.JavaScriptError, match="navigated"):
        show("<p>hi").eval("location.reload(); window.held = new Promise(() => {})")


def test_it_works_under_a_strict_policy_and_old_libraries(show):
    page = show(
        "<script nonce=a>Array.prototype.toJSON = () => 'wrong'</script>",
        headers={"Content-Security-Policy": "default-src 'none'; script-src 'nonce-a'"},
    )
    assert page.eval("(n) => ({list: [n]})", 1) == {"list": [1]}
