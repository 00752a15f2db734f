import gc
import sys
import threading

import psutil
import pytest

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import ActionLog
from cdp_repl.testing.export.notes import Recording
from tests.support.waiting import until

PAGE = """<link rel=icon href=data:,><main></main><script>
clicks = -1;
(draw = () => {
  console.log('x'.repeat(4000), { clicks: ++clicks });
  document.querySelector('main').innerHTML = `<button onclick=draw()>Go</button><a href=#>Up</a>`;
})()</script>"""


def snapshot_and_click(page):
    ref = next(node.ref for node in page.snapshot(interactive=True) if node.name == "Go")
    page.query(ref).click()


def one_round(session, lasting, url):
    page = session.new_tab(url)
    page.on("Page.loadEventFired", lambda _, held=bytes(10_000): None)
    page.network.route("**/nothing", abort=True)
    snapshot_and_click(page)
    assert page.eval("clicks") == 1
    session.close_tab(page)
    snapshot_and_click(lasting)


def live_tabs(session):
    gc.collect()
    return sum(
        isinstance(each, Tab) and each.browser is session._browser for each in gc.get_objects()
    )


def in_use(session, lasting):
    """All but the histories, which have bounds of their own."""
    tabs = live_tabs(session)  # the histories must hold none
    session.events.clear()
    session.network.requests(all_tabs=True, clear=True)
    lasting.console(clear=True)
    session._browser.state(ActionLog).history.clear()
    session._browser.state(Recording).tabs.clear()
    gc.collect()
    lasting.Runtime.discardConsoleEntries()  # V8 itself keeps the last 1,000
    lasting.HeapProfiler.collectGarbage()
    return {
        "tabs": tabs,
        "python blocks": sys.getallocatedblocks(),
        "threads": threading.active_count(),
        "descriptors": psutil.Process().num_fds(),
        "commands in flight": len(session._browser.live.connection.pending),
        "page heap": lasting.Runtime.getHeapUsage()["usedSize"],
        "page nodes": lasting.Memory.getDOMCounters()["nodes"],
    }


@pytest.mark.timeout(2400)
@pytest.mark.parametrize(
    ("warm_up", "rounds"), [(10, 40), pytest.param(50, 2000, marks=pytest.mark.wide)]
)
def test_closed_tabs_leave_nothing_behind(own_session, site, warm_up, rounds):
    session, url = own_session, site.page(PAGE)
    lasting = session.new_tab(site.page(PAGE, cross=True))
    for _ in range(warm_up):
        one_round(session, lasting, url)
    before = in_use(session, lasting)
    for _ in range(rounds - warm_up):
        one_round(session, lasting, url)
        site.requests.clear()
    after = in_use(session, lasting)
    assert lasting.eval("clicks") == rounds
    # Refs of removed elements are swept in batches, so their number rises and falls.
    allowed = {"tabs": 1, "python blocks": 15_000, "page heap": 2**20, "page nodes": 300}
    grown = {name: after[name] - before[name] for name in before}
    assert {name: by for name, by in grown.items() if by > allowed.get(name, 3)} == {}, grown
    assert after["tabs"] <= 4
    until(lambda: len(session.SystemInfo.getProcessInfo()["processInfo"]) < 15)
