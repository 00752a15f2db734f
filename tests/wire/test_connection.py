import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import cdp_repl
from tests.support.peer import fake_browser
from tests.support.waiting import until

NEVER = {"expression": "window.held = new Promise(() => {})", "awaitPromise": True}


def value(session, expression):
    return session.Runtime.evaluate(expression=expression)["result"]["value"]


def test_a_50_mb_reply_and_a_large_command_arrive_whole(session):
    assert value(session, "'x'.repeat(50e6)") == "x" * 50_000_000
    assert value(session, f"'{'y' * 5_000_000}'.length") == 5_000_000


def test_lone_surrogates_cross_both_ways_and_can_be_printed(session):
    assert value(session, r"'a\ud800b'") == "a\ud800b"
    assert session.page.eval("(text) => text.charCodeAt(0)", "\udfff") == 0xDFFF
    with pytest.raises(cdp_repl.JavaScriptError) as raised:
        session.page.eval(r"throw new Error('\ud800')")
    assert rb"\ud800" in str(raised.value).encode()


def test_eight_threads_each_get_their_own_answers(session):
    def ask(thread):
        return [value(session, f"{thread} * 1000 + {n}") for n in range(100)]

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(ask, range(8)))
    assert answers == [[thread * 1000 + n for n in range(100)] for thread in range(8)]


def test_submitted_commands_are_in_flight_together(session):
    waiting = session.submit(
        "Runtime.evaluate", {"expression": "new Promise(r => window.go = r)", "awaitPromise": True}
    )
    session.submit("Runtime.evaluate", {"expression": "go(7)"})
    assert waiting.result()["result"]["value"] == 7


def test_a_deadline_ends_a_call_and_names_it(session):
    with (
        pytest.raises(cdp_repl.Timeout, match=r"Runtime\.evaluate in 0\.2 s"),
        session.deadline(0.2),
    ):
        session.call("Runtime.evaluate", NEVER)
    assert value(session, "1") == 1


def test_ctrl_c_in_a_call_leaves_the_session_usable(session):
    session.on("Runtime.consoleAPICalled", lambda _: os.kill(os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        session.call(
            "Runtime.evaluate", NEVER | {"expression": "console.log(1);" + NEVER["expression"]}
        )
    assert value(session, "2") == 2
    assert not session._browser.live.connection.pending


def test_a_protocol_error_keeps_its_code_and_data(session):
    with pytest.raises(cdp_repl.CDPError) as raised:
        session.call("Page.navigate", {"url": 5})
    assert raised.value.code == -32602
    assert "url" in raised.value.data
    assert "doc Page.navigate" in raised.value.hint


def test_parameters_that_are_not_json_are_refused_before_sending(session):
    with pytest.raises(cdp_repl.UsageError, match="not JSON"):
        session.call("Page.navigate", {"url": object()})


@pytest.mark.parametrize(
    ("method", "code"), [("Page.crash", "tab_crashed"), ("Page.close", "tab_closed")]
)
def test_pending_calls_fail_with_the_cause_when_a_tab_goes(session, site, method, code):
    session.page.open(site.page("<p>alone in its process"))
    pending = session.submit("Runtime.evaluate", NEVER)
    session.submit(method)
    with pytest.raises(cdp_repl.TabGone) as raised:
        pending.result(20)
    assert raised.value.code == code
    with pytest.raises(cdp_repl.TabGone):
        session.page.eval("1")
    session.page.open(site.page("<title>back</title>"))
    assert session.page.eval("document.title") == "back"


def test_a_killed_browser_fails_pending_calls_and_a_new_one_can_follow(own_session):
    processes = own_session.call("SystemInfo.getProcessInfo")["processInfo"]
    pending = own_session.submit("Runtime.evaluate", NEVER)
    os.kill(next(each["id"] for each in processes if each["type"] == "browser"), signal.SIGKILL)
    with pytest.raises(cdp_repl.NotConnected, match="lost"):
        pending.result(1)
    assert not own_session.connected
    own_session.launch()
    assert value(own_session, "3") == 3


def test_an_unreadable_message_fails_calls_instead_of_hanging_them():
    def garble(socket, command):
        if command["method"] == "Test.garble":
            socket.send("not JSON")

    with fake_browser(garble) as url, cdp_repl.connect(url) as session:  # noqa: SIM117
        with pytest.raises(cdp_repl.NotConnected, match="cannot be read"):
            session.call("Test.garble")


def test_closing_leaves_no_thread(host):
    url, before = host.ws_url, set(threading.enumerate())
    with cdp_repl.connect(url) as session:
        called = threading.Event()
        session.submit("Browser.getVersion").add_done_callback(lambda _: called.set())
        assert called.wait(20)
    left = set(threading.enumerate()) - before
    assert {thread.name for thread in left} <= {"cdp-repl relay client"}  # which is the host's
    until(lambda: set(threading.enumerate()) <= before)
