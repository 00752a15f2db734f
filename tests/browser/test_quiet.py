"""A page is quiet when no request is in flight and no socket frame waits for an answer."""

import threading
from contextlib import contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from cdp_repl import Timeout
from cdp_repl.browser.sockets import SocketFrames

ROWS = "row " * 100


@contextmanager
def socket_server(answer):
    def handler(socket):
        with suppress(ConnectionClosed):
            for frame in socket:
                answer(socket, frame)

    with serve(handler, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}/"


def opened(show, url):
    page = show(f"<script>ws = new WebSocket('{url}'); ws.onmessage = e => got = e.data</script>")
    page.wait(fn="ws.readyState == 1")
    return page


def test_networkidle_waits_for_the_answer_to_a_frame(show):
    may_answer = threading.Event()
    with socket_server(lambda socket, _: may_answer.wait(20) and socket.send(ROWS)) as url:
        page = opened(show, url)
        page.eval("ws.send('more')")
        with pytest.raises(Timeout, match=f"no answer yet on the WebSocket {url}"):
            page.wait(load="networkidle", timeout=0.8)
        may_answer.set()
        page.wait(load="networkidle")
        assert page.eval("got") == ROWS
        page.eval("ws.close()")


@pytest.mark.parametrize("is_answered", [True, False])
def test_frames_on_a_timer_do_not_keep_a_page_busy(show, is_answered):
    with socket_server(lambda socket, frame: is_answered and socket.send(f"ok {frame}")) as url:
        page = opened(show, url)
        page.eval("setInterval(() => ws.send(`t${Date.now()}`), 100)")
        assert "networkidle" in str(page.wait(load="networkidle", timeout=4.5))
        page.eval("ws.close()")


@pytest.mark.parametrize(
    ("frames", "waits"),
    [
        ([">1", f"<{ROWS}", ">2", f"<{ROWS}", ">3"], True),
        ([">more", f"<{ROWS}"], False),
        (['>{"type":"ping"}'], False),
        ([">shipping"], True),
        ([">more", ">ping", "<pong"], True),
        ([">t1", "<ok1", ">more", ">t2", "<ok2"], True),
        (["<clock 1", ">more", "<clock 2"], True),
        ([">save", "<ok", ">delete", "<ok"], False),
        ([">save", "<ok", ">save"], True),
        ([">x1", ">x2", ">x3", ">x4", f"<{ROWS}", ">x5"], False),
        ([">x1", ">x2", ">x3", ">x4", ">more"], True),
    ],
)
def test_which_frames_wait_for_an_answer(frames, waits):
    socket = SocketFrames("ws://app/", "frame", 0)
    socket.connecting_since = None
    for second, frame in enumerate(frames, 1):
        (socket.sent if frame[0] == ">" else socket.received)(frame[1:], second)
    assert bool(socket.waiting_since) == waits


def test_a_question_that_follows_its_last_answer_at_once_is_awaited():
    socket = SocketFrames("ws://feed", "frame", 0)
    for page in (1, 2):
        socket.sent(str(page), page)
        socket.received(f"[{page}0, {page}1]", page + 0.5)
    socket.sent("3", 2.51)
    assert socket.waiting_since == 2.51
