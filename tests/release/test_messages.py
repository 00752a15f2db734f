"""The `--json` keys, and the messages of the bridge and the stream, that a manual has shown.

Each is written out as a client of the release would have it, and none comes from the package.
"""

import json
import socket

import pytest

from tests.support.stream import FORM, Watcher

PAGE = """<title>Shop</title><button id=b>Buy</button><input id=i type=checkbox value=v>
<script>console.log('hi'); localStorage.k = 'v'; document.cookie = 'a=1'; null.x</script>"""
# A dot leads into an object, and a star into every item of a list or an object.
JSON_KEYS = {
    "snapshot -i": "origin title snapshot refs.*.role refs.*.name",
    "screenshot a.png": "path",
    "get text #b": "text",
    "get html #b": "html",
    "get value #i": "value",
    "get attr #b id": "value",
    "get title": "title",
    "get url": "url",
    "get count button": "count",
    "get cdp-url": "cdpUrl",
    "is visible #b": "visible",
    "is enabled #b": "enabled",
    "is checked #i": "checked",
    "eval 1+1": "result",
    "tab": "tabs",
    "cookies": "cookies.*.name cookies.*.value",
    "console": "messages",
    "errors": "errors",
    "click #b": "message ref",
    "read": "text url source",
    "storage local": "items.*.key items.*.value",
    "network requests": "requests.*.request_id requests.*.type requests.*.mime_type",
    "diff snapshot -i": "added removed",
    "session list": "sessions.*.session",
    "stream status": "enabled port connected screencasting",
}


def has_key(value, path):
    if not path:
        return True
    if path[0] != "*":
        return path[0] in value and has_key(value[path[0]], path[1:])
    items = value.values() if isinstance(value, dict) else value
    return bool(items) and all(has_key(each, path[1:]) for each in items)


def test_json_keys(daemon, site):
    def data_of(*words):
        reply = json.loads(daemon("--json", *words).stdout)
        assert {"success", "data", "error"} <= reply.keys() and reply["error"] is None, reply
        return reply["data"]

    daemon.ok("close")
    assert data_of("launch")["wsUrl"].startswith("ws://127.0.0.1:")
    assert {"url", "title"} <= data_of("open", site.page(PAGE)).keys()
    for command, keys in JSON_KEYS.items():
        data = data_of(*command.split())
        assert [key for key in keys.split() if not has_key(data, key.split("."))] == [], command
    failure = json.loads(daemon("--json", "opne").stdout)
    assert (failure["success"], failure["data"]) == (False, None)
    assert all(failure[key] for key in ("error", "code", "hint"))


def test_the_keys_of_status_and_watch(daemon, site):
    keys = {"ok", "kind", "pid", "version", "socket", "uptime", "connected", "sessionId"}
    assert keys <= daemon.status().keys()
    daemon.ok("open", site.page("<script>setInterval(() => console.log(1), 20)</script>"))
    event = json.loads(daemon.ok("watch", "Runtime.consoleAPICalled", "--count", "1"))
    assert {"method", "params", "sessionId", "tab", "time"} <= event.keys()


def frame(kind, payload=b""):
    return kind + len(payload).to_bytes(4, "big") + payload


def exchange(daemon, request, answers=()):
    """The reply's frames, as (kind, payload). Each `I` gets the next of `answers`."""
    frames, answers = [], iter(answers)
    with socket.socket(socket.AF_UNIX) as bridge:
        bridge.settimeout(60)
        bridge.connect(daemon.status()["socket"])
        bridge.sendall(b"\0cdp1" + request)
        with bridge.makefile("rb") as reply:
            while head := reply.read(5):
                frames.append((head[:1], reply.read(int.from_bytes(head[1:], "big"))))
                if head[:1] == b"I":
                    bridge.sendall(frame(b"i", next(answers, b"")))
    return frames


def words(*line):
    return b"".join(frame(b"w", each.encode()) for each in line)


def test_the_bridges_frames(daemon, tmp_path):
    run = frame(b"r")
    daemon.ok("open", "about:blank")
    optional = frame(b"e", b"NO_COLOR=1") + frame(b"c", b"0") + frame(b"k") + frame(b"z", b"new")
    assert exchange(daemon, optional + words("eval", "1+1") + run) == [(b"O", b"2\n"), (b"X", b"0")]
    *complaint, end = exchange(daemon, words("eval", "null.x") + run)
    assert ({kind for kind, _ in complaint}, end) == ({b"E"}, (b"X", b"1"))
    assert exchange(daemon, words("eval", "--stdin") + run, [b"2+3"])[-2] == (b"O", b"5\n")
    assert exchange(daemon, words("help") + run) == [(b"L", b"")]
    exchange(daemon, frame(b"d", bytes(tmp_path)) + words("screenshot", "a.png") + run)
    assert (tmp_path / "a.png").exists()
    assert json.loads(exchange(daemon, frame(b"s"))[0][1])["ok"] is True
    assert exchange(daemon, frame(b"u"))[-1] == (b"X", b"0")


def test_the_bridges_plain_protocol(daemon):
    with socket.socket(socket.AF_UNIX) as bridge:
        bridge.settimeout(60)
        bridge.connect(daemon.status()["socket"])
        bridge.sendall(b"6 * 7")
        bridge.shutdown(socket.SHUT_WR)
        with bridge.makefile("rb") as reply:
            assert reply.read() == b"42\n"


STREAM_FIELDS = {
    "status": "connected screencasting viewportWidth viewportHeight zoom recording picking "
    "crashed loading lost dialog paused",
    "frame": "seq data metadata.deviceWidth metadata.deviceHeight metadata.pageScaleFactor "
    "metadata.offsetTop metadata.scrollOffsetX metadata.scrollOffsetY metadata.timestamp",
    "tabs": "tabs.*.tabId tabs.*.targetId tabs.*.label tabs.*.title tabs.*.url tabs.*.active",
    "url": "url",
    "console": "level text",
    "page_error": "text line column",
    "command": "id action params",
    "result": "id success duration_ms",
    "alert": "message",
    "download": "id name state",
    "error": "code message hint",
}


@pytest.fixture
def watcher(session):
    client = Watcher(session.stream.enable().port)
    yield client
    client.close()


def test_the_streams_messages_to_a_client(watcher, show, site):
    file = site.page("x", headers={"Content-Disposition": "attachment; filename=a.txt"})
    watcher.next("status")
    page = show(f"{PAGE}<a href={file}>Get</a>")
    page.eval("alert('Hello')")
    page.click("a")
    watcher.send("input_mouse", eventType="noSuchEvent")
    for kind, fields in STREAM_FIELDS.items():
        earlier = [each for each in watcher.seen if each["type"] == kind]
        message = earlier[-1] if earlier else watcher.next(kind)
        assert [it for it in fields.split() if not has_key(message, it.split("."))] == [], kind


def test_the_streams_messages_from_a_client(watcher, show):
    page = show(FORM + "<script>addEventListener('touchstart', () => touched = true)</script>")
    watcher.send("config", maxFps=30, pacing="ack")
    watcher.send("ack", seq=watcher.next("frame")["seq"])
    watcher.click(120, 120)
    watcher.press("a", "KeyA", text="a", modifiers=0)
    watcher.send("input_text", text="bc")
    watcher.press("Enter")
    watcher.send("input_touch", eventType="touchStart", touchPoints=[{"x": 9, "y": 9, "id": 0}])
    watcher.send("input_touch", eventType="touchEnd", touchPoints=[])
    page.wait(fn="window.touched")
    assert page.eval("submitted") == "abc"
