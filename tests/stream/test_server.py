"""The stream protocol, from a client's side."""

import base64
import http.client
import io
import json
import runpy
import socket
import time
import tracemalloc
from contextlib import closing, suppress

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus

import cdp_repl
from cdp_repl import commands
from cdp_repl.stream import web
from tests.support.stream import BLUE, FORM, GREEN, NOISE, RED, Watcher, colour_of, coloured
from tests.support.waiting import until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def paint(page, colour):
    page.eval(f"document.body.replaceChildren(); document.body.style.background = 'rgb{colour}'")


def test_each_new_client_gets_the_state_and_the_picture_of_a_still_page(show, watch):
    page = show(coloured(RED))
    width, height = page.eval("[innerWidth, innerHeight]")
    for client in (watch(), watch()):
        frame = client.frame_of(RED)
        status = [each for each in client.seen if each["type"] == "status"][-1]
        assert client.seen[0]["type"] == "status"
        assert status["connected"] and status["screencasting"]
        assert (status["viewportWidth"], status["viewportHeight"]) == (width, height)
        assert {"type": "url", "url": page.url} in client.seen
        assert abs(frame["metadata"].pop("timestamp") / 1000 - time.time()) < 60
        assert frame["metadata"] == {
            "deviceWidth": width,
            "deviceHeight": height,
            "pageScaleFactor": 1,
            "offsetTop": 0,
            "scrollOffsetX": 0,
            "scrollOffsetY": 0,
        }


def test_the_screencast_runs_only_while_someone_watches(session, show, watch):
    frames = []
    session._browser.listen("Page.screencastFrame", lambda *_: frames.append(1))
    page = show(coloured(RED))
    assert commands.run(session, "stream status").data == {
        "enabled": False,
        "port": None,
        "connected": True,
        "screencasting": False,
    }
    assert not commands.run(session, "stream enable").data["screencasting"]
    client = watch()
    client.frame_of(RED)
    assert session.stream.status().screencasting
    client.close()
    until(lambda: not session.stream.status().screencasting)
    page.screenshot()  # by now any frame that was on its way has come
    frames.clear()
    paint(page, BLUE)
    page.screenshot()
    assert not frames


def test_input_keeps_its_order_and_keys_need_no_text(session, show, watch):
    page, client = show(FORM), watch()
    before = session._browser.last_activity
    client.click(150, 120)
    for key in "abcX":
        client.press(key)
    client.press("Backspace", "Backspace")
    client.press("", "Digit1", modifiers=8)
    client.press("ж", "Semicolon")
    client.send("input_keyboard", eventType="keyDown", key="z", code="KeyZ")
    client.send("input_keyboard", eventType="char", text="z")
    client.send("input_keyboard", eventType="char", text="茶")
    client.press("Enter", "Enter")
    assert until(lambda: page.eval("submitted")) == "abc!жz茶"
    assert session._browser.last_activity > before


def test_wheel_and_touch_reach_the_page(show, watch):
    page, client = show(FORM), watch()
    client.next("frame")
    client.send("input_touch", eventType="touchStart", touchPoints=[{"x": 930, "y": 515}])
    client.send("input_touch", eventType="touchEnd", touchPoints=[])
    until(lambda: page.eval("clicks") == 1)
    client.send("input_mouse", eventType="mouseWheel", x=600, y=300, deltaY=240)
    client.next("frame", lambda frame: frame["metadata"]["scrollOffsetY"] == 240)


def test_a_client_that_leaves_in_a_drag_lets_go(show, watch):
    page, client = show("<script>var ups = 0; onmouseup = () => ups++</script>"), watch()
    client.send("input_mouse", eventType="mousePressed", x=5, y=5)
    client.close()
    until(lambda: page.eval("ups") == 1)


def test_console_errors_and_commands_are_told(show, watch):
    page, client = show(FORM), watch()
    client.next("frame")
    page.eval("console.warn('<b>low</b>'); setTimeout(() => { throw new Error('boom') })")
    assert client.next("page_error")["line"] == 1 and "boom" in client.seen[-1]["text"]
    with pytest.raises(cdp_repl.Error):
        page.eval("nothing")
    client.next("result", lambda result: not result["success"])
    said = {each["type"]: each for each in client.seen}
    assert (said["console"]["level"], said["console"]["text"]) == ("warning", "<b>low</b>")
    assert (said["command"]["action"], said["command"]["id"]) == ("eval", said["result"]["id"])
    assert said["result"]["duration_ms"] > 0


def test_a_typed_password_is_in_no_message(session, show, watch):
    page, client = show("<input type=password autofocus>"), watch()
    client.next("frame")
    page.fill("input", "hunter2")
    page.type("input", "hunter2")
    commands.run(session, ["batch", "keyboard type hunter2", "find first input type hunter2"])
    session.Input.insertText(text="hunter2")
    client.send("input_text", text="hunter2")
    until(lambda: page.eval("document.querySelector('input').value.length") == 42)
    page.get_title()
    for each in (client, watch("history=1")):
        each.next("result", lambda result: result["action"] == "get title")
        words = [message for message in each.seen if message["type"] != "frame"]
        assert "Input.insertText" in json.dumps(words) and "hunter2" not in json.dumps(words)


def test_what_a_viewer_did_is_exported_with_its_text_as_a_secret(
    session, site, show, watch, tmp_path, monkeypatch
):
    page, client = show(FORM.replace("submitted = ", "location = '/sent?' + ")), watch()
    page.eval("void (oninput = () => console.log(field.value.length))")
    client.click(150, 120)
    for key in "hunter2":
        client.press(key)
    # A verb between two keys would make two secrets of them.
    client.next("console", lambda message: message["text"] == "7")
    page.inject_keyboard_event("keyDown", "Enter")
    page.wait(url="**/sent*")
    export = session.export(tmp_path / "flow.py")
    assert "hunter2" not in export.code
    monkeypatch.setenv(*export.secrets, "other")
    runpy.run_path(str(export.path), run_name="__main__")
    assert "/sent?other" in [request.path for request in site.requests]


def test_a_client_that_stops_reading_slows_nobody_and_grows_nothing(show, watch):
    page = show(NOISE)
    stalled, paced, lively = watch(max_queue=1), watch("pacing=ack"), watch()
    in_flight = paced.next("frame")
    tracemalloc.start()
    try:
        start, read, gaps = time.monotonic(), 0, [0.0]
        while (before := time.monotonic()) - start < 10:
            read += len(lively.next("frame")["data"])
            gaps.append(time.monotonic() - before)
            lively.seen.clear()
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert max(gaps) < 5
    assert held < 20 * read / len(gaps) + 2**20 and len(gaps) > 25

    paint(page, GREEN)
    newest = lively.frame_of(GREEN)
    paced.send("ack", seq=in_flight["seq"])
    resumed = paced.next("frame")
    assert colour_of(resumed) == GREEN and resumed["seq"] >= newest["seq"]
    stalled.frame_of(GREEN)
    numbers = [each["seq"] for each in stalled.seen if each["type"] == "frame"]
    assert numbers == sorted(set(numbers))


def test_each_of_fifty_clients_gets_frames_and_the_last_one(show, watch):
    page = show(coloured(RED))
    clients = [watch() for _ in range(50)]
    for colour in (BLUE, GREEN):
        page.eval(f"document.body.style.background = 'rgb{colour}'")
        for client in clients:
            client.frame_of(colour)


def test_max_fps_caps_the_rate_and_the_last_frame_still_comes(show, watch):
    page, client = show(NOISE), watch()
    client.send("config", maxFps=2)
    client.send("nonsense")
    client.next("error")
    start = time.monotonic()
    for _ in range(4):
        client.next("frame")
    assert time.monotonic() - start > 0.9
    paint(page, BLUE)
    client.frame_of(BLUE)


def test_the_stream_outlives_tab_switches_tab_close_and_a_relaunch(own_session, site, watch):
    session = own_session
    session.page.open(site.page(coloured(RED)))
    client = watch(of=session)
    client.frame_of(RED)
    second = session.new_tab(site.page(coloured(GREEN)), label="green")
    client.frame_of(GREEN)
    tabs = [each for each in client.seen if each["type"] == "tabs"][-1]["tabs"]
    assert [(tab["label"], tab["active"]) for tab in tabs] == [(None, False), ("green", True)]
    session.use("t1")  # which stays in the background
    client.frame_of(RED)
    paint(session.page, BLUE)
    client.frame_of(BLUE)
    session.close_tab()
    client.frame_of(GREEN)
    assert session.page.id == second.id
    session.close()
    client.next("status", lambda status: not status["connected"])
    client.send("control", action="open", value=site.page(coloured(RED)))
    client.frame_of(RED)
    numbers = [each["seq"] for each in client.seen if each["type"] == "frame"]
    assert numbers == sorted(set(numbers))


def test_bad_messages_get_an_error_and_end_nothing(show, watch):
    page, client = show(FORM), watch()
    mouse = '{"type": "input_mouse", "eventType": "mousePressed", "y": 1, "x": %s}'
    for message, cause in {
        "{": "not JSON",
        b"\xff\xfe\x00": "not JSON",
        "[" * 100_000: "not JSON",
        "[]": "JSON object",
        '{"type": "eval"}': "`type` must be one of",
        '{"type": []}': "must be a string",
        mouse % "NaN": "`x` must be a number",
        mouse % '"1"': "`x` must be a number",
        mouse % "null": "`x` is missing",
        '{"type": "input_keyboard", "eventType": "keyDown"}': "needs `key`",
        '{"type": "input_touch", "eventType": "touchStart", "touchPoints": [1]}': "a list",
        '{"type": "config", "maxFps": -1}': "maxFps",
        '{"type": "control", "action": "eval", "value": "1"}': "`action` must be one of",
        '{"type": "control", "action": "open", "value": "./notes.txt"}': "only http and https",
        " " * (web.MAX_MESSAGE + 1): "may have",
    }.items():
        client.socket.send(message)
        assert cause in client.next("error")["message"]
    flooding = watch()
    with pytest.raises(ConnectionClosed):
        flooding.socket.send(" " * (web.MAX_READ + 1))
        flooding.next("error")
    client.click(930, 515)
    until(lambda: page.eval("clicks") == 1)


def test_foreign_origins_and_hosts_are_refused(session, watch):
    for origin in (
        "https://example.test",
        "http://localhost.example.test",
        "null",
        "http://localhost:8888",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            watch(origin=origin)
    port = session.stream.status().port
    watch(origin=f"http://127.0.0.1:{port}").next("status")
    for host, status in {"example.test": 403, f"localhost:{port}": 200}.items():
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
            connection.request("GET", "/", headers={"Host": host})
            assert connection.getresponse().status == status


def test_settings_choose_the_port_the_token_and_the_picture(host, monkeypatch):
    port = free_port()
    monkeypatch.setenv("AGENT_BROWSER_STREAM_PORT", str(port))
    monkeypatch.setenv("AGENT_BROWSER_STREAM_MAX_WIDTH", "100")
    monkeypatch.setenv("CDP_REPL_STREAM_MAX_WIDTH", "320")
    monkeypatch.setenv("CDP_REPL_STREAM_TOKEN", "sésame")
    with cdp_repl.connect(host.ws_url) as session:
        for query in ("", "token=other"):
            with pytest.raises(InvalidStatus, match="403"):
                Watcher(port, query)
        with closing(Watcher(port, "token=s%C3%A9same")) as client:
            picture = base64.b64decode(client.next("frame")["data"])
            assert Image.open(io.BytesIO(picture)).width == 320
            assert not session.stream.disable().enabled
            with suppress(ConnectionClosed):
                client.next("never")
        assert not session.stream.status().enabled
        assert session.stream.enable().port == port
    socket.create_server(("127.0.0.1", port)).close()  # the session gave it up


def test_a_frame_is_not_held_back_until_the_last_is_acknowledged():
    with web.listen(0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_port_in_use_and_a_bad_setting_are_clear_errors(session, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(cdp_repl.Error, match=f"Port {port} is in use"):
            session.stream.enable(port=port)
    monkeypatch.setenv("CDP_REPL_STREAM_QUALITY", "high")
    with pytest.raises(cdp_repl.UsageError, match="CDP_REPL_STREAM_QUALITY must be"):
        session.stream.enable()
    assert not session.stream.status().enabled
