import json
import threading
import tracemalloc

import pytest

import cdp_repl
from cdp_repl.wire.deadline import Signal
from cdp_repl.wire.events import MAX_EVENT_BYTES, MAX_EVENTS, EventHub
from tests.support.waiting import until


def emit(session, count):
    session.Runtime.enable()
    session.Runtime.addBinding(name="emit")
    session.Runtime.evaluate(expression=f"for (let n = 0; n < {count}; n++) emit(`${{n}}`)")


def test_a_subscriber_gets_100_000_events_in_order(session):
    got = []
    session.on("Runtime.bindingCalled", lambda params: got.append(int(params["payload"])))
    with session.deadline(120):
        emit(session, 100_000)
    until(lambda: len(got) >= 100_000, 120)
    assert got == list(range(100_000))
    assert len(session.events) == MAX_EVENTS
    assert session.events.dropped >= 90_000


@pytest.mark.wide
def test_the_history_stays_under_its_bound_at_a_million_events():
    hub = EventHub(Signal())
    for _ in range(950_000):
        hub.publish("Test.small", b"{}", None, None)
    tracemalloc.start()
    try:
        for number in range(50_000):  # enough to replace all that went before, many times
            message = json.dumps({"params": {"text": "x" * (number % 9000)}}).encode()
            hub.publish("Test.large", message, None, None)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < MAX_EVENT_BYTES
    assert hub.history.dropped + len(hub.history) == 1_000_000


def test_a_raising_callback_is_reported_and_stops_nothing(session, capsys):
    got = []
    session.on("Runtime.bindingCalled", lambda params: 1 / 0)
    session.on("Runtime.bindingCalled", got.append)
    emit(session, 10)
    until(lambda: len(got) == 10)
    assert capsys.readouterr().err.count("ZeroDivisionError") == 3


def test_a_blocking_callback_stalls_no_reply_and_no_wait(session):
    entered, release = threading.Event(), threading.Event()
    session.on("Runtime.bindingCalled", lambda _: (entered.set(), release.wait(60)))
    emit(session, 2)
    assert entered.wait(20)
    try:
        assert session.wait_for("Runtime.bindingCalled")["payload"] == "0"
        assert session.page.eval("1 + 1") == 2
    finally:
        release.set()


def test_a_callback_may_call_cdp_and_can_unsubscribe(session):
    got = []
    off = session.on("Runtime.bindingCalled", lambda _: got.append(session.page.eval("6 * 7")))
    emit(session, 1)
    until(lambda: got)
    off()
    every = []
    session.on_event(lambda method, params, session_id: every.append((method, session_id)))
    emit(session, 1)
    until(lambda: ("Runtime.bindingCalled", session.session_id) in every)
    assert got == [42]


def test_navigate_then_wait_has_no_race_and_returns_an_event_once(session, site):
    session.Page.navigate(url=site.page("<p>hi"))
    until(lambda: session.events.filter("Page.loadEventFired"))
    assert "timestamp" in session.wait_for("Page.loadEventFired", timeout=0.1)
    with pytest.raises(cdp_repl.Timeout, match=r"No Page\.loadEventFired event"):
        session.wait_for("Page.loadEventFired", timeout=0.1)


def test_a_wait_ignores_what_came_before_the_last_command(session, site):
    session.page.open(site.page("<p>hi"))
    until(lambda: session.events.filter("Page.loadEventFired"))
    session.Runtime.evaluate(expression="1")
    with pytest.raises(cdp_repl.Timeout):
        session.wait_for("Page.loadEventFired", timeout=0.1)


def test_expect_listens_before_its_block_acts(session, site):
    url = site.page("<p>hi")
    with session.expect("Network.responseReceived", lambda p: p["type"] == "Document") as response:
        session.page.open(url)
        session.page.eval("1")
    assert response.value["response"]["url"] == url


def test_a_pages_subscription_and_history_are_its_own(session, site):
    first, second = session.tab("t2"), session.new_tab()
    got = []
    first.on("Page.frameNavigated", lambda params: got.append(params["frame"]["url"]))
    second.open(site.page("second"))
    url = first.open(site.page("first")).url
    assert until(lambda: got) == [url]
    assert {event.tab for event in first.events} == {"t2"}


def test_a_wait_ends_when_its_tab_closes(session):
    session.submit("Page.close")
    with pytest.raises(cdp_repl.TabGone):
        session.wait_for("Page.loadEventFired")


def test_a_mistyped_event_is_refused_but_an_unknown_one_may_be_newer(session):
    with pytest.raises(cdp_repl.UsageError, match=r"Page\.loadEventFired"):
        session.on("Page.loadEventFire", print)
    assert session.on("Page.teleported", print).pattern == "Page.teleported"


def test_the_users_disable_does_not_blind_our_helpers(session, site):
    session.Network.disable()
    session.Page.disable()
    assert session.page.open(site.page("gone", status=410)).status == 410
