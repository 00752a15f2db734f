"""The debugger on scripts without a map, and beside other debuggers."""

import time

import pytest

import cdp_repl
from cdp_repl import commands
from cdp_repl.devtools.debugger.controller import TabDebugger
from tests.support.waiting import until

JS = {"Content-Type": "text/javascript"}
SHOP = """function total(items) {
  let sum = 0;
  for (const item of items) {
    sum += item;
  }
  return sum;
}
async function buy() {
  const paid = total([1, 2, 3]);
  await new Promise((done) => setTimeout(done, 20));
  out.textContent = paid;
}
function fail() {
  try { JSON.parse("{") } catch {}
  null.price;
}
function ask() {
  fetch("/other");
  fetch("/api/cart");
}
window.loaded = true;
"""
BUTTONS = "".join(f"<button id={f}_ onclick={f}()>{f}</button>" for f in ("buy", "fail", "ask"))


@pytest.fixture
def shop(show, site):
    site.page(SHOP, "/js/shop.js", headers=JS)
    return show(f"{BUTTONS}<p id=out></p><script src=/js/shop.js></script>")


def test_stepping_and_evaluating(session, shop):
    debugger = shop.debugger
    assert commands.run(session, "debug break shop.js:4 --if 'item > 1'").text.endswith("shop.js:4")
    result = shop.click("#buy_")
    assert result.paused == "js/shop.js:4 in total()"
    assert "> 4 |     sum += item;" in str(result)
    assert "sum = 1" in str(result)
    with pytest.raises(cdp_repl.PagePaused, match="debug resume"):
        shop.snapshot()
    assert shop.eval("({items, sum})") == {"items": [1, 2, 3], "sum": 1}
    assert shop.eval("n => sum + n", 2) == 3
    shop.eval("sum = 10")
    with pytest.raises(cdp_repl.Timeout, match="stopped"), shop.deadline(1):
        shop.eval("for (;;);")
    assert [row["function"] for row in debugger.stack()] == ["total", "buy", "onclick"]
    assert debugger.frame(1).line == 9
    assert debugger.resume().locals["item"] == "3"
    debugger.clear()
    assert debugger.out().paused == "js/shop.js:10 in buy()"
    assert debugger.next().line == 11
    assert "onclick" in [row["function"] for row in debugger.stack() if row["async"]]
    assert not debugger.resume().paused
    assert shop.get_text("#out") == "15"
    assert not shop._tab.responsiveness.is_debugged
    assert shop.eval("debugger; 1") == 1


def test_logpoints_and_conditions_that_throw(shop):
    shop.debugger.break_at("shop.js:4", log="item * 2")
    assert not shop.click("#buy_").paused
    assert [each.text for each in shop.console()] == [f"[shop.js:4] {n}" for n in (2, 4, 6)]
    shop.debugger.break_at("shop.js:4", condition="typo")
    assert "typo is not defined" in shop.click("#buy_").stop.reason
    with pytest.raises(cdp_repl.UsageError, match="not a JavaScript expression"):
        shop.debugger.break_at("shop.js:2", condition="a +")


def test_a_breakpoint_that_cannot_bind_says_so(shop):
    assert "Did you mean shop.js" in str(shop.debugger.break_at("shops.js:4"))
    assert "no code" in str(shop.debugger.break_at("shop.js:400"))
    assert [row["bound"] for row in shop.debugger.breakpoints()] == [False, False]
    with pytest.raises(cdp_repl.UsageError, match="FILE:LINE"):
        shop.debugger.break_at("shop.js")
    with pytest.raises(cdp_repl.UsageError, match="not paused"):
        shop.debugger.next()


def test_a_breakpoint_outlasts_a_reload_from_a_pause(shop):
    shop.debugger.break_at("shop.js:21")
    for _ in range(2):
        assert shop.reload().paused == "js/shop.js:21"
        assert shop.eval("window.loaded") is None
    shop.debugger.resume()
    assert shop.eval("window.loaded") is True


def test_exceptions_requests_events_and_dom_changes(shop):
    debugger = shop.debugger
    debugger.break_at(exceptions="uncaught")
    with pytest.raises(cdp_repl.JavaScriptError):
        shop.eval("typo")
    shop.Debugger.enable()
    shop.Debugger.setPauseOnExceptions(state="none")
    shop.Debugger.disable()
    stop = shop.click("#fail_").stop
    assert stop.line == 15 and stop.reason.startswith("Uncaught TypeError")
    debugger.resume()
    debugger.break_at(exceptions="all")
    assert shop.click("#fail_").stop.line == 14
    debugger.clear()
    debugger.resume()
    debugger.break_at(request="**/api/*")
    assert shop.click("#ask_").stop.line == 19
    debugger.resume()
    number = debugger.break_at(event="click").data["id"]
    assert shop.click("#buy_").stop.function == "onclick"
    debugger.clear(number)
    debugger.resume()
    debugger.break_at(dom="#out")
    shop.reload()
    until(lambda: debugger.breakpoints()[-1]["bound"])
    shop.click("#buy_")
    assert debugger.wait().line == 11
    debugger.clear()
    debugger.resume()
    shop.eval("out.textContent = 'free'")


def test_pause_waits_for_the_pages_own_script(shop):
    assert not shop.debugger.pause().paused
    shop.snapshot()
    assert shop.click("#buy_").stop.function == "onclick"
    assert shop.debugger.step().function == "buy"
    shop.debugger.resume()
    shop.debugger.pause()
    assert "is cancelled" in str(shop.debugger.resume())
    assert not shop.click("#buy_").paused


def test_pause_finds_an_endless_loop(show, site):
    spin = "function spin() {\n  navigator.sendBeacon('/begun');\n  for (let n = 0; ; ) n++;\n}"
    site.page(spin, "/spin.js", headers=JS)
    page = show("<script src=/spin.js></script>")
    page.debugger.break_at(exceptions="uncaught")
    page.eval("void setTimeout(spin, 100)")
    until(lambda: any(each.path == "/begun" for each in site.requests))
    page.debugger.pause()
    assert page.debugger.wait().paused == "spin.js:3 in spin()"
    assert "Ended the script" in str(page.reload())


@pytest.mark.parametrize("kind", ["frame", "worker"])
def test_breakpoints_hold_in_frames_and_workers_from_their_first_line(page, site, kind):
    site.page("const answer = 42;\nfetch('/done');", "/inner.js", headers=JS)
    inner = site.page("<script src=/inner.js></script>", cross=True)
    html = {"frame": f"<iframe src={inner}>", "worker": "<script>new Worker('/inner.js')</script>"}
    page.debugger.break_at("inner.js:1")
    page.open(site.page(html[kind]))
    assert page.debugger.wait().message == f"Paused at inner.js:1 · Breakpoint 1 · in a {kind}"
    page.debugger.next()
    assert page.eval("answer") == 42
    page.debugger.resume()
    until(lambda: any(each.path == "/done" for each in site.requests))


def test_a_users_own_debugger_commands_leave_ours_alone(shop):
    shop.debugger.break_at("shop.js:6")
    shop.Debugger.enable()
    shop.Debugger.setSkipAllPauses(skip=True)
    assert shop.click("#buy_").paused
    shop.Debugger.disable()
    assert shop.eval("sum") == 6
    shop.debugger.resume()


def test_it_takes_over_a_pause_of_a_raw_session(shop):
    shop.Debugger.enable()
    shop.Debugger.setBreakpointByUrl(urlRegex="shop.js", lineNumber=5)
    assert shop.click("#buy_").paused
    assert shop.debugger.frame().locals["sum"] == "6"
    shop.debugger.resume()
    shop.wait(text="6")


def test_events_that_overtake_the_enabling_thread_are_not_lost(shop, monkeypatch):
    attach = TabDebugger._attach

    def attach_late(debugger, channel):
        time.sleep(0.3)  # as a busy machine may hold the thread
        attach(debugger, channel)

    monkeypatch.setattr(TabDebugger, "_attach", attach_late)
    test_it_takes_over_a_pause_of_a_raw_session(shop)


def test_leaving_the_session_lets_the_page_go_on(host, session, shop):
    target = shop.target_id
    shop.debugger.break_at("shop.js:4")
    assert shop.click("#buy_").paused
    session.disconnect()
    host.tab(target).wait(fn="out.textContent == 6")
