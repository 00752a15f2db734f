"""A link that has gone silent is told from a slow page and from a busy browser."""

import selectors
import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import pytest

import cdp_repl
from cdp_repl.wire import connection
from tests.support.peer import fake_browser

NEVER = {"expression": "new Promise(done => window.go = done)", "awaitPromise": True}


@contextmanager
def through_link(url):
    """A URL for the same browser, and an event without which no byte moves."""
    flowing, port = threading.Event(), urlsplit(url).port
    flowing.set()

    def carry():
        far = socket.create_connection(("127.0.0.1", port))
        with far, listener.accept()[0] as near, selectors.DefaultSelector() as selector:
            selector.register(near, selectors.EVENT_READ, far)
            selector.register(far, selectors.EVENT_READ, near)
            with suppress(OSError):
                while True:
                    for key, _ in selector.select():
                        flowing.wait()
                        if not (data := key.fileobj.recv(2**16)):
                            return
                        key.data.sendall(data)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=carry, daemon=True).start()
        try:
            yield url.replace(f":{port}/", f":{listener.getsockname()[1]}/"), flowing
        finally:
            flowing.set()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "PROBE_AFTER", 1)
    monkeypatch.setattr(connection, "LOST_AFTER", 3)


def test_an_overdue_command_blames_a_silent_link_and_the_session_outlasts_it(
    page, session, site, monkeypatch
):
    monkeypatch.setattr(connection, "PROBE_TIMEOUT", 0.3)
    with through_link(session.ws_url) as (url, flowing), cdp_repl.connect(url) as far:
        far.use(page.target_id)
        far.page.eval("1")
        flowing.clear()
        for command in (
            lambda: far.page.open(site.page("<p>fine")),
            lambda: far.Runtime.evaluate(expression="1"),
            lambda: far.wait_for("Page.loadEventFired"),
        ):
            silent = pytest.raises(cdp_repl.NotConnected, match="browser itself does not answer")
            with silent as raised, far.deadline(0.3):
                command()
            assert raised.value.code == "connection_lost"
        flowing.set()
        assert far.Browser.getVersion()["product"]


def test_a_link_that_stays_silent_is_given_up_before_the_deadline(session, impatient):
    with through_link(session.ws_url) as (url, flowing), cdp_repl.connect(url) as far:
        flowing.clear()
        with pytest.raises(cdp_repl.NotConnected, match="nothing has come") as raised:
            far.Browser.getVersion()
        assert raised.value.code == "connection_lost"
        assert "open" not in raised.value.hint
        assert not far.connected


def test_a_slow_page_is_no_silent_link(session_on_port, impatient):
    with cdp_repl.connect(session_on_port.ws_url) as far:
        waiting = far.submit("Runtime.evaluate", NEVER)
        with pytest.raises(cdp_repl.Timeout), far.deadline(4.5):
            far.call("Runtime.evaluate", {**NEVER, "expression": "new Promise(() => {})"})
        far.page.eval("go(7)")
        assert waiting.result()["result"]["value"] == 7


def test_a_browser_too_busy_for_any_command_is_kept_while_it_answers_pings(impatient):
    def stall(_, command):
        if command["method"] == "Test.stall":
            time.sleep(4.5)

    with fake_browser(stall) as url, cdp_repl.connect(url) as far:
        assert far.call("Test.stall") == {}
