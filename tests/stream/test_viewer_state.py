"""What the viewer page says of its session, its dialogs, its tabs and its downloads."""

import json
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import cdp_repl
from tests.support.stream import BLUE, FORM, GREEN, RED, coloured
from tests.support.waiting import until

ASKS = """<button id=ask onclick="answer = prompt('Name?', 'tea')">Ask</button>
<button id=sure onclick="answer = confirm('Sure?')">Sure</button>
<button id=say onclick="alert('Saved <b>')">Say</button>"""


@pytest.mark.wide
def test_a_suspended_session_and_a_killed_browser_are_not_called_live(cli, site, person):
    cli.ok("open", site.page(coloured(GREEN)))
    person.page.open(json.loads(cli.ok("view", "--json"))["data"]["url"])
    person.finds_state("live")
    daemon = cli.status()["pid"]
    os.kill(daemon, signal.SIGSTOP)
    try:
        person.reads(".cdp-notice", "not answering")
        person.click(".cdp-address")
        assert not person.ask(".cdp-address", "it.matches(':focus')")
    finally:
        os.kill(daemon, signal.SIGCONT)
    person.finds_state("live")

    children = psutil.Process(daemon).children(recursive=True)
    next(each for each in children if "chrom" in each.name()).kill()
    person.reads(".cdp-notice", "The browser was lost")
    person.click(".cdp-address")
    person.page.Input.insertText(text=site.page(coloured(RED)))
    person.press("Enter")
    person.sees(RED)
    cli.ok("open", elsewhere := site.page(coloured(BLUE)))
    person.reads(".cdp-address", elsewhere)
    cli.ok("close")
    person.reads(".cdp-notice", "No browser")


def test_a_pick_ends_with_its_page(session, site, view, person):
    page = view(FORM)
    person.click(".cdp-pick")
    person.click(person.spot_of(page, "#save"))
    person.reads(".cdp-picked", "Save")
    page.open(elsewhere := site.page(FORM))
    person.reads(".cdp-address", elsewhere)
    assert person.ask(".cdp-picked", "it.hidden")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(session.pick)
        person.reads(".cdp-footer", "Click an element")
        person.press("Escape")
        with pytest.raises(cdp_repl.Cancelled, match="cancelled in the view"):
            waiting.result()
    person.click(".cdp-pick")
    person.press("Escape")
    assert person.ask(".cdp-pick", "it.ariaPressed") == "false"


def test_dialogs_take_the_focus_and_keys_and_keep_what_is_typed(session, view, person):
    other = session.new_tab()
    session.new_tab()
    page = view(ASKS)

    def answer(button, *keys):
        page.eval("answer = 'none yet'")
        person.click(person.spot_of(page, button))
        person.is_in(".cdp-notice input" if button == "#ask" else ".cdp-notice .cdp-primary")
        for key in keys:
            key() if callable(key) else person.press(key)
        person.is_in(".cdp-keys")
        return page.eval("answer")

    def retitle():
        other.eval("document.title = 'Renamed'")
        person.reads(".cdp-tabs", "Renamed")

    assert answer("#ask", "Backspace", "Enter") == ""
    assert answer("#ask", "a", retitle, "b", "Enter") == "ab"
    assert answer("#ask", "Escape") is None
    assert answer("#sure", "Enter") is True
    assert answer("#sure", "Escape") is False
    answer("#say", lambda: person.reads(".cdp-notice", "Saved <b>"), "Enter")
    assert not person.ask(".cdp-toasts", "it.innerText")
    person.click(".cdp-address")
    page.eval("alert('From a script')")
    person.reads(".cdp-toast", "From a script")


def test_reload_asks_if_the_page_does(own_session, site, person, tmp_path):
    session, page = own_session, own_session.page  # the shared browser's owner would answer too
    asks = "<script>onbeforeunload = e => e.preventDefault()</script>"
    page.open(site.page(f"{FORM}{coloured(GREEN)}{asks}"))
    person.page.open(session.view().data["url"])
    person.sees(GREEN)
    person.click(person.spot_of(page, "#field"))
    person.press("a")
    until(lambda: page.get_value("#field"))
    for key, kept in [("Escape", "a"), ("Enter", "")]:
        person.click("[title=Reload]")
        person.reads(".cdp-notice", "Leave this page?")
        person.press(key)
        person.is_in(".cdp-keys")
        until(lambda: page.get_value("#field") == kept)  # noqa: B023
    until(lambda: session.export(tmp_path / "a.py").code.count("reload(") == 1)


def test_a_tap_on_a_field_brings_the_keyboard(view, person):
    page = view(FORM)
    person.page.Emulation.setTouchEmulationEnabled(enabled=True)
    person.tap(person.spot_of(page, "#field"))
    person.is_in(".cdp-keys")
    person.page.Input.insertText(text="teak")
    for kind in ("deleteContentBackward", "insertLineBreak"):  # as a phone's keyboard reports them
        person.ask(
            ".cdp-keys", f"it.dispatchEvent(new InputEvent('beforeinput', {{inputType: '{kind}'}}))"
        )
    assert until(lambda: page.eval("submitted")) == "tea"
    person.tap(person.spot_of(page, "#save"))
    until(lambda: not person.ask(".cdp-keys", "it.matches(':focus')"))
    person.tap("[title=Keyboard]")
    person.is_in(".cdp-keys")


def test_a_links_tab_comes_to_the_front_and_into_sight(session, site, view, person):
    first = session.page.id
    for _ in range(11):
        session.new_tab()
    session.use(first)
    page = view(f"<a href={site.page(coloured(RED))} target=_blank>Open</a>")
    person.page.Emulation.setDeviceMetricsOverride(
        width=700, height=600, deviceScaleFactor=1, mobile=False
    )
    person.click(person.spot_of(page, "a"))
    person.sees(RED)
    in_sight = """(({x, y, width, height}) => it.contains(document.elementFromPoint(
      x + width / 2, y + height / 2)))(it.getBoundingClientRect())"""
    until(lambda: page.id != first and person.ask("[aria-selected=true]", in_sight))
    page.eval("setTimeout(close)")
    person.sees(GREEN)
    assert page.id == first


def test_loading_and_downloads_show(session, site, view, person, tmp_path):
    released = threading.Event()
    slow = site.route("/slow", lambda request: (released.wait(60), request.reply(coloured(RED))))
    file = site.page("a,b", headers={"Content-Disposition": "attachment; filename=teas.csv"})
    page = view(f"<a id=file href={file}>File</a> <a id=slow href={slow}>Slow</a>")
    session.Browser.setDownloadBehavior(behavior="allow", downloadPath=str(tmp_path))
    person.click(person.spot_of(page, "#file"))
    person.reads(".cdp-toast", "Downloaded teas.csv")
    session.Browser.setDownloadBehavior(behavior="default")
    until(lambda: person.ask(".cdp-viewer", "it.ariaBusy") == "false")
    person.click(person.spot_of(page, "#slow"))
    until(lambda: person.ask(".cdp-viewer", "it.ariaBusy") == "true")
    released.set()
    person.sees(RED)
    until(lambda: person.ask(".cdp-viewer", "it.ariaBusy") == "false")
