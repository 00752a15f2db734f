import threading

import pytest

import cdp_repl
from tests.support.waiting import until

STOPS = """<title>stops</title><button onclick="go()">Go</button><input onkeydown="go()">
<script>function go() {
  debugger;
  window.done = true }</script>"""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("cdp_repl.browser.responsiveness.HANG_TIMEOUT", 1)


def hang(page, site, repeat="setTimeout"):
    """Returns once the loop is about to begin."""
    begun = threading.Event()
    url = site.route("/begun", lambda request: (begun.set(), request.reply()))
    page.eval(f"void {repeat}(() => {{ navigator.sendBeacon('{url}'); for (;;); }}, 100)")
    assert begun.wait(20)


@pytest.mark.parametrize(
    "act", [lambda page: page.click("button"), lambda page: page.query("input").press("a")]
)
def test_an_action_that_runs_into_a_pause_says_where(show, act):
    page = show(STOPS)
    page.Debugger.enable()
    result = act(page)
    assert result.paused == f"{page.url}:3 in go()"
    assert "Debugger.resume" in str(result)
    for verb in (page.snapshot, page.get_title, lambda: page.eval("1"), lambda: page.press("a")):
        with pytest.raises(cdp_repl.PagePaused, match=r":3 in go\(\)"):
            verb()
    page.Debugger.resume()
    page.wait(fn="window.done")


@pytest.mark.parametrize(
    "way_out",
    [
        lambda page: page.Debugger.disable(),
        lambda page: page.reload(),
        lambda page: page.open(page.url + "?again"),
    ],
)
def test_a_pause_that_ends_without_an_event_is_forgotten(show, way_out):
    page = show(STOPS)
    page.Debugger.enable()
    assert page.click("button").paused
    way_out(page)
    assert page.get_title() == "stops"


def test_open_returns_at_a_pause_in_the_new_page(page, site):
    page.Debugger.enable()
    url = site.page("<script>debugger</script>")
    assert page.open(url).paused == f"{url}:1"


def test_a_pause_that_a_callback_ends_interrupts_nothing(show, monkeypatch):
    monkeypatch.setattr("cdp_repl.browser.blocker.PAUSE_GRACE", 10)
    page = show(STOPS)
    page.Debugger.enable()
    page.on("Debugger.paused", lambda _: page.Debugger.resume())
    assert not page.type("input", "abc").paused
    assert page.get_value("input") == "abc"


def test_a_pause_by_another_debugger_is_found_and_left_to_it(host, show):
    page = show(STOPS)
    devtools = host.tab(page.target_id)
    devtools.Debugger.enable()
    result = page.click("button")
    assert result.paused == f"{page.url}:3 in go()" and "DevTools" in str(result)
    devtools.Debugger.resume()
    assert page.eval("done") is True


def test_a_hung_page_says_so_and_then_at_once(show, site, impatient):
    page = show("<input>")
    hang(page, site)
    for verb in (page.snapshot, lambda: page.eval("1"), lambda: page.press("a")):
        with pytest.raises(cdp_repl.PageHung, match="reload"):
            verb()
    assert "Stopped a script" in str(page.reload())
    assert page.get_value("input") == ""


@pytest.mark.parametrize("repeat", ["setTimeout", "setInterval"])
def test_open_leaves_a_hung_page_for_its_own_site(show, site, impatient, repeat):
    page = show("stuck")
    hang(page, site, repeat)
    assert page.open(site.page("<script>document.title = 'ran'</script>")).title == "ran"


def test_a_verbs_own_long_work_and_a_longer_deadline_are_waited_out(show, impatient):
    work = "for (const end = Date.now() + 1600; Date.now() < end; ); window.n = (window.n ?? 0) + 1"
    page = show(f"<button onclick='{work}'>Go</button>")
    page.click("button")
    assert page.eval(work) == 2
    page.submit("Runtime.evaluate", {"expression": work})
    with page.deadline(40):
        until(lambda: page.eval("n") == 3)


@pytest.mark.parametrize("door", ["route", "raw"])
def test_a_handler_that_the_page_waits_for_may_use_it(page, site, door):
    seen = []
    if door == "route":
        page.network.route("**/picture", lambda _: seen.append(str(page.snapshot())))
    else:
        page.Fetch.enable(patterns=[{"urlPattern": "*/picture"}])

        def paused(event):
            seen.append(str(page.snapshot()))
            page.Fetch.continueRequest(requestId=event["requestId"])

        page.on("Fetch.requestPaused", paused)
    page.open(site.page("<h1>Hi</h1><img src=/picture>"))
    assert 'heading "Hi"' in seen[0]


def test_the_handler_of_the_document_itself_is_told_that_there_is_no_page_yet(page, site):
    seen = []

    def handler(route):
        with pytest.raises(cdp_repl.Error, match="answer the request first") as refusal:
            page.snapshot()
        seen.append(refusal)

    page.network.route("**/next", handler)
    assert page.open(site.page("<title>next</title>", "/next")).title == "next"
    assert seen
