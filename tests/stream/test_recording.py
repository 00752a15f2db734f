import io
import time

import av
import pytest
from PIL import Image

import cdp_repl
from cdp_repl import commands
from tests.support.stream import BLUE, GREEN, RED, colour_of, coloured
from tests.support.waiting import until


@pytest.mark.parametrize("name", ["take one.webm", "new/é.mp4"])
def test_a_video_plays_at_real_speed_across_still_periods(session, show, watch, tmp_path, name):
    show(coloured(RED))
    client = watch()
    client.frame_of(RED)
    asked = time.monotonic()
    commands.run(session, ["record", "start", str(tmp_path / name)])
    started = time.monotonic()
    time.sleep(1)
    changing = time.monotonic()
    session.new_tab().eval("document.documentElement.style.background = 'blue'")
    client.frame_of(BLUE)
    changed = time.monotonic()
    time.sleep(0.7)
    stopping = time.monotonic()
    video = session.record.stop()
    stopped = time.monotonic()

    with av.open(str(tmp_path / name)) as file:
        shown = [(frame.time, colour_of(frame.to_image())) for frame in file.decode(video=0)]
        seconds = file.duration / av.time_base
    assert stopping - started - 0.1 < seconds < stopped - asked + 0.1
    assert video.seconds == pytest.approx(seconds, abs=0.1)
    assert (shown[0], shown[-1][1]) == ((0, RED), BLUE)
    turned = next(moment for moment, colour in shown if colour == BLUE)
    assert changing - started - 0.1 < turned < changed - asked + 0.7
    assert [each.name for each in video.path.parent.iterdir()] == [video.path.name]


def test_a_video_ends_on_the_page_that_was_opened_last(session, site, show, tmp_path):
    page = show(coloured(RED))
    for colour, cross in [(BLUE, True), (RED, False), (BLUE, False)]:
        session.record.start(tmp_path / "a.webm")
        page.open(site.page(coloured(colour), cross=cross))
        assert not session.record.stop().note
        with av.open(str(tmp_path / "a.webm")) as file:
            assert colour_of([*file.decode(video=0)][-1].to_image()) == colour


@pytest.mark.parametrize("leave", ["tab", "tab close"])
def test_a_video_has_the_last_action_before_its_tab_is_left(session, site, show, tmp_path, leave):
    other = session.page.id
    show(coloured(GREEN))
    session.new_tab(site.page(coloured(RED)))
    session.record.start(tmp_path / "a.webm")
    session.page.eval("document.body.style.background = 'blue'")
    commands.run(session, f"tab {other}" if leave == "tab" else leave)
    session.use(other)
    session.record.stop()
    with av.open(str(tmp_path / "a.webm")) as file:
        shown = [(frame.time, colour_of(frame.to_image())) for frame in file.decode(video=0)]
    blue = [moment for moment, colour in shown if colour == BLUE]
    assert blue and shown[-1][1] == GREEN
    assert shown[-1][0] - blue[0] > 0.15  # long enough to be seen


def test_a_recording_says_when_it_had_no_picture(session, site, show, refused_starts, tmp_path):
    page = show(coloured(RED))
    session.record.start(tmp_path / "a.webm")
    with refused_starts():
        page.open(site.page(coloured(BLUE), cross=True))
        time.sleep(3.2)  # the gap itself
    assert "The browser gave no picture from" in session.record.stop().note


def test_a_recording_shares_the_screencast_and_is_saved_when_the_browser_goes(
    session, show, watch, tmp_path
):
    show(coloured(RED))
    watch().frame_of(RED)
    sources = set()
    session._browser.listen("Page.screencastFrame", lambda channel, _: sources.add(channel))
    session.record.start(tmp_path / "a.webm")
    session.page.eval("document.body.style.background = 'blue'")
    watch().frame_of(BLUE)
    assert len(until(lambda: sources)) == 1
    session.close()
    with av.open(str(tmp_path / "a.webm")) as file:
        assert colour_of([*file.decode(video=0)][-1].to_image()) == BLUE
    assert session.record.stop().path == tmp_path / "a.webm"


def test_mistakes_are_refused_at_the_start(session, tmp_path):
    (tmp_path / "folder.mp4").mkdir()
    for name, cause in {"a.gif": "Use the extension", "folder.mp4": "it is a folder"}.items():
        with pytest.raises(cdp_repl.Error, match=cause):
            session.record.start(tmp_path / name)
    with pytest.raises(cdp_repl.UsageError, match="Nothing is being recorded"):
        session.record.stop()
    assert not session.stream.status().screencasting
    session.record.start(tmp_path / "a.mp4")
    with pytest.raises(cdp_repl.UsageError, match="Already recording"):
        session.record.start(tmp_path / "b.mp4")


def test_a_page_too_wide_for_the_codec_is_not_blamed_on_the_path(session, show, tmp_path):
    page, widths = show(coloured(RED)), []
    session.emulate.viewport(16384, 40)  # VP8 ends at 16383
    page.start_screencast(lambda frame: widths.append(Image.open(io.BytesIO(frame.data)).width))
    until(lambda: 16384 in widths)
    session.record.start(tmp_path / "videos/a.webm")
    with pytest.raises(cdp_repl.Error, match=r"(?s)Cannot encode .*smaller viewport"):
        session.record.stop()
    assert list((tmp_path / "videos").iterdir()) == []


def test_a_recording_has_no_file_that_a_kill_could_leave(session, show, tmp_path):
    show("<h1>Hello</h1>")
    (file := tmp_path / "a.webm").touch(0o600)
    session.record.start(file)
    assert list(tmp_path.iterdir()) == [file]
    session.record.stop()
    assert list(tmp_path.iterdir()) == [file]
    assert (file.stat().st_size > 0, file.stat().st_mode & 0o777) == (True, 0o600)


def test_a_recording_that_cannot_take_its_name_is_kept_under_another(session, show, tmp_path):
    show("<h1>Hello</h1>")
    session.record.start(tmp_path / "a.webm")
    (tmp_path / "a.webm").mkdir()
    with pytest.raises(cdp_repl.Error, match=r"(?s)Cannot write.*is in .*a\.partial\.webm"):
        session.record.stop()
    with av.open(tmp_path / "a.partial.webm") as video:
        assert list(video.decode())
