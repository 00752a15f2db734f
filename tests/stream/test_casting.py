import io
import threading

import pytest
from PIL import Image

import cdp_repl
from cdp_repl.stream.screencast import Screencast
from tests.support.stream import BLUE, FORM, GREEN, NOISE, RED, colour_of, coloured
from tests.support.waiting import until


def test_a_callback_gets_frames_in_its_own_format_beside_the_stream(show, watch):
    page, client, frames = show(coloured(RED)), watch(), []
    client.frame_of(RED)
    page.start_screencast(frames.append, format="png", max_width=200)
    assert page.is_screencasting()
    with pytest.raises(cdp_repl.UsageError, match="has a screencast"):
        page.start_screencast(print)
    image = Image.open(io.BytesIO(until(lambda: frames)[0].data))
    assert (image.format, image.width, colour_of(image)) == ("PNG", 200, RED)
    page.stop_screencast()
    assert not page.is_screencasting()
    page.eval("document.body.style.background = 'blue'")
    client.frame_of(BLUE)
    assert colour_of(frames[-1].data) == RED


def test_a_slow_callback_skips_to_the_newest_frame(show, watch):
    page, client, colours, gate = show(coloured(RED)), watch(), [], threading.Event()
    client.frame_of(RED)
    page.start_screencast(lambda frame: (colours.append(colour_of(frame.data)), gate.wait(20)))
    until(lambda: colours)
    for colour in (GREEN, BLUE):
        page.eval(f"document.body.style.background = 'rgb{colour}'")
        client.frame_of(colour)
    gate.set()
    until(lambda: BLUE in colours)
    assert GREEN not in colours


def test_a_frame_that_was_overtaken_does_not_cover_the_newer_one(session, show, watch):
    page, client = show(coloured(RED)), watch()
    red = client.frame_of(RED)
    page.eval("document.body.style.background = 'blue'")
    client.frame_of(BLUE)
    screencast = session._browser.state(Screencast)
    capture = screencast.watchers[0].capture
    drawn = (capture.latest.metadata["timestamp"] - 50) / 1000
    late = {"sessionId": 0, "data": red["data"], "metadata": red["metadata"] | {"timestamp": drawn}}
    screencast._on_frame(capture.channel, late)  # Chrome does this only under load
    assert colour_of(watch().next("frame")) == BLUE


def test_the_picture_is_fetched_anew_when_an_animation_ends(show, watch):
    page, client = show(NOISE), watch()
    for _ in range(10):
        client.next("frame")
    ended = page.eval("document.body.innerHTML = ''; document.bgColor = 'blue'; Date.now()")
    at_rest = client.next("frame", lambda frame: frame["metadata"]["timestamp"] > ended + 250)
    assert colour_of(at_rest) == BLUE


def test_injected_events_reach_the_page(show):
    page = show(FORM)
    for kind in ("mousePressed", "mouseReleased"):
        page.inject_mouse_event(kind, 150, 120)
    page.inject_keyboard_event("keyDown", "é")
    page.inject_keyboard_event("keyDown", code="Enter")
    assert page.eval("submitted") == "é"
    page.inject_touch_event("touchStart", [{"x": 930, "y": 515}])
    page.inject_touch_event("touchEnd")
    until(lambda: page.eval("clicks") == 1)
    with pytest.raises(cdp_repl.UsageError, match="must be one of mousePressed"):
        page.inject_mouse_event("click", 1, 1)
