from datetime import UTC, datetime, timedelta

import pytest

from cdp_repl import JavaScriptError, UsageError
from cdp_repl.commands import run

START = datetime(2031, 7, 19, 8, tzinfo=UTC)
TIMERS = """log = []; setInterval(() => log.push("tick"), 60_000);
  setTimeout(() => Promise.resolve().then(() => setTimeout(() => log.push("late"), 1000)), 90_000);
  clearTimeout(setTimeout(() => log.push("never"), 10))"""
ASK = "new Promise(got => { worker.onmessage = e => got(e.data); worker.postMessage(0) })"


def paused(page):
    page.clock.install(time=START - timedelta(hours=1))
    page.clock.pause_at(START)


def test_run_for_fires_every_timer_and_fast_forward_each_once(page, show):
    paused(page)
    show(f"<script>{TIMERS}</script><button onclick='log.push(Date.now())'>Go</button>")
    page.clock.run_for("02:00")
    assert page.eval("log.splice(0)") == ["tick", "late", "tick"]
    page.clock.fast_forward(timedelta(hours=1))
    page.click("button")
    assert page.eval("log") == ["tick", (START.timestamp() + 3720) * 1000]
    page.reload()
    assert page.eval("new Date().toISOString()") == "2031-07-19T09:02:00.000Z"
    page.eval("void setTimeout(() => window.woke = true, 5)")
    page.clock.resume()
    page.wait(fn="window.woke")


def test_frames_and_workers_have_the_same_clock(page, show, site):
    script = "n = 0; began = Date.now(); setInterval(() => n++, 1000)"
    script += "; onmessage = () => postMessage([began, n])"
    worker = site.page(script, headers={"Content-Type": "text/javascript"})
    paused(page)
    far = site.page("<script>setTimeout(() => document.title = 'due', 3000)</script>", cross=True)
    show(f"<iframe src={far}></iframe><script>worker = new Worker('{worker}')</script>")
    assert page.eval(ASK) == [START.timestamp() * 1000, 0]
    page.clock.run_for(3000)
    assert page.eval(ASK)[1] == 3
    page.frame("iframe")
    assert page.get_title() == "due"


def test_a_fixed_time_leaves_timers_running_until_a_reset(session, show):
    page = show("")
    page.clock.set_fixed_time("2031-07-19")
    later = "new Promise(got => setTimeout(() => got(new Date().toISOString()), 5))"
    assert page.eval(later) == "2031-07-19T00:00:00.000Z"
    assert page.eval("new Intl.DateTimeFormat('en', {year: 'numeric'}).format()") == "2031"
    assert page.eval("[new Date() instanceof Date, +new Date(5)]") == [True, 5]
    run(session, "set clock 2040-06-01T12:00")
    assert "2040-06-01" in run(session, "set").text and page.eval(later).startswith("2040")
    run(session, "set reset")
    assert abs(page.eval("Date.now()") / 1000 - datetime.now().timestamp()) < 60


def test_mistakes_and_a_timers_error_are_raised(page, show):
    paused(page)
    show("<script>setTimeout(() => null.x, 5); setTimeout(() => ran = true, 9)</script>")
    with pytest.raises(JavaScriptError, match="TypeError"):
        page.clock.run_for(10)
    assert page.eval("ran")
    with pytest.raises(UsageError, match="cannot go back"):
        page.clock.pause_at(START - timedelta(days=1))
    with pytest.raises(UsageError, match="not a length"):
        page.clock.run_for("soon")
