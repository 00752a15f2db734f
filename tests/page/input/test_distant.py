"""With a browser that is far away, commands go ahead of answers, and every check still holds."""

from urllib.parse import urlsplit

import pytest

import cdp_repl
from tests.support.slow_link import SlowLink
from tests.support.waiting import until

HANGS = """<script>
onmessage = () => { for (const end = Date.now() + 8000; Date.now() < end; ); }</script>"""


@pytest.fixture
def page(session):
    """The test's tab, over a slow link. `session.page` is the same tab from near by."""
    url = urlsplit(session.ws_url)
    with (
        SlowLink(url.port, 0.05) as link,
        cdp_repl.connect(url._replace(netloc=f"127.0.0.1:{link.port}").geturl()) as far,
    ):
        far.use(session.page.target_id)
        assert far._browser.live.connection.is_distant
        yield far.page


def test_a_snapshot_of_many_frames_is_the_same_as_from_near_by(show, site, session):
    leaf = """<div id=a>Listens</div><p id=b></p><script>a.addEventListener('click', () => {});
        b.attachShadow({mode: 'closed'}).innerHTML = '<button>Closed</button>'</script>"""
    nested = f"<h1>Nested</h1><iframe src={site.page(leaf)}></iframe>"
    urls = [site.page(html, cross=cross) for html in (leaf, nested) for cross in (False, True)]
    frames = "".join(f"<iframe src={url}></iframe>" for url in urls)
    page = show(f"<main>{frames}</main><iframe hidden src={site.page('<h1>Hidden</h1>')}></iframe>")
    for options in ({}, {"selector": "main"}):
        far = str(page.snapshot(**options))
        assert far == str(session.page.snapshot(**options))
        assert (far.count('button "Closed"'), far.count("Hidden")) == (4, 0)


def test_a_frame_that_hangs_holds_up_no_other(show, site):
    stuck, fine = site.page(HANGS, cross=True), site.page("<button>Fine</button>")
    page = show(f"<iframe src={stuck}></iframe><iframe src={fine}></iframe>")
    page.eval("frames[0].postMessage('hang', '*')")
    shown = str(page.snapshot())
    assert "not responding" in shown
    assert 'button "Fine"' in shown


def test_a_click_reports_what_it_caused(show, site):
    page = show(
        f"""<form><input required><button id=send>Send</button></form>
        <p style="height: 3000px"></p><a href={site.page("<title>Next</title>")}>On</a>"""
    )
    assert "is blocked by" in str(page.click("#send"))
    assert page.click("a").navigation.title == "Next"


def test_a_press_that_something_comes_in_front_of_is_kept_from_it(show):
    page = show(
        """<button id=go onclick="log.push('go')">Go</button>
        <div id=cover hidden onclick="log.push('cover')" style="position: fixed; inset: 0"></div>
        <script>addEventListener('pointerdown', () => {
          cover.hidden = false; setTimeout(() => cover.hidden = true, 300);
        }, {capture: true, once: true})</script>"""
    )
    page.click("#go")
    assert page.eval("log") == ["go"]


def test_a_button_that_the_press_disables_is_no_success(show):
    page = show("<button onmousedown='this.disabled = true'>Go</button>")
    with pytest.raises(cdp_repl.ElementError, match="became disabled"):
        page.click("button")


def test_a_page_that_hides_the_input_from_us_is_still_clicked_once(show):
    page = show(
        """<button onclick="log.push('go')">Go</button><script>
        for (const type of ['pointerdown', 'pointerup'])
          addEventListener(type, (event) => event.stopImmediatePropagation(), true)</script>"""
    )
    page.click("button")
    assert page.eval("log") == ["go"]


def test_keys_arrive_in_order_and_are_read_back(show):
    page = show(
        """<textarea onkeydown="log.push(event.key)" onkeyup="log.push('up')"></textarea>
        <input oninput="this.value = this.value.slice(0, 2)">"""
    )
    page.type("textarea", "aB😀\nc")
    assert page.get_value("textarea") == "aB😀\nc"
    assert page.eval("log") == ["a", "up", "B", "up", "Enter", "up", "c", "up"]
    with pytest.raises(cdp_repl.ElementError, match="did not take the text"):
        page.type("input", "abcdef")


def test_a_dialog_stops_the_typing(show, session):
    page = show("<input onkeydown=\"log.push(event.key); event.key == 'b' && confirm()\">")
    with pytest.raises(cdp_repl.Error, match="Typing stopped before the end") as raised:
        page.type("input", "abcdefghijklmnopqrstuvwxyz")
    page.dialog_dismiss()
    until(lambda: "b" in page.get_value("input"))
    late = len(page.eval("log")) - 2
    assert late < 24
    assert not late or "may still reach the page" in str(raised.value)
