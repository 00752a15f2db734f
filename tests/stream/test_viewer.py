"""The viewer page, in a second Chromium."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import cdp_repl
from cdp_repl.page.input.keys import CONTROL
from tests.support.stream import BLUE, FORM, GREEN, RED, coloured
from tests.support.waiting import until

MARKUP = "<img src=x onerror=alert(1)>"
ROWS = "".join(f"<tr><td>{tea}<td><button id={tea}>Add</button>" for tea in ("Assam", "Sencha"))


def resize(page, width, height, scale=1, mobile=False):
    page.Emulation.setDeviceMetricsOverride(
        width=width, height=height, deviceScaleFactor=scale, mobile=mobile
    )


def test_keys_paste_and_composed_text_reach_the_page(view, person):
    page = view(FORM)
    person.click(person.spot_of(page, "#field"))
    person.press(*"old")
    person.press("a", modifiers=CONTROL)
    person.press(*"Tea!", "Backspace", "ж")
    person.page.Input.imeSetComposition(text="cha", selectionStart=3, selectionEnd=3)
    person.page.Input.insertText(text="茶")
    person.page.Input.insertText(text="🍵")
    person.page.Browser.grantPermissions(permissions=["clipboardSanitizedWrite"])
    person.page.eval("navigator.clipboard.writeText(' شاي')")
    person.press("v", modifiers=CONTROL)
    person.press("Enter")
    assert until(lambda: page.eval("submitted")) == "Teaж茶🍵 شاي"
    person.page.inject_mouse_event("mouseWheel", *person.spot(0.5, 0.5), delta_y=200)
    until(lambda: page.eval("scrollY") == 200)
    assert not person.page.errors()


@pytest.mark.parametrize(
    ("driven", "window"),
    [
        ((1280, 720), (520, 900)),
        ((1000, 600, 2), (1500, 500, 2)),
        ((390, 700, 2, True), (800, 600)),
    ],
    ids=["shrunk", "retina", "phone"],
)
def test_a_click_lands_where_it_was_aimed_at_any_scale(view, person, monkeypatch, driven, window):
    monkeypatch.setenv("CDP_REPL_STREAM_MAX_WIDTH", "640")
    page = view(FORM)
    resize(page, *driven)
    resize(person.page, *window)
    page.eval("document.documentElement.style.background = 'blue'")
    person.sees(BLUE)
    person.reads(".cdp-size", f"{driven[0]} × {driven[1]}")
    person.click(person.spot_of(page, "#save"))
    assert until(lambda: page.eval("pressed")) == pytest.approx([930, 515], abs=5)


def test_the_address_bar_and_tabs_steer_and_titles_stay_text(session, site, view, person):
    page = view(f"<title>{MARKUP}</title>")
    person.reads(".cdp-tabs", MARKUP)
    first, red = page.url, site.page(coloured(RED))
    person.click(".cdp-address")
    person.page.Input.insertText(text=red.removeprefix("http://"))
    person.press("Enter")
    person.sees(RED)
    person.reads(".cdp-address", red)
    page.eval("document.body.style.background = 'blue'")
    person.sees(BLUE)
    person.click("[title=Reload]")
    person.sees(RED)
    person.click("[title=Back]")
    person.sees(GREEN)
    assert page.url == first

    kept = page.id
    person.click("[title='New tab']")
    until(lambda: page.id != kept)
    added = page.id
    person.reads("[aria-selected=true]", added)
    person.click(f"[role=tab][title='{first}']")
    person.reads("[aria-selected=true]", kept)
    person.click(f"[title='Close tab {added}']")
    until(lambda: added not in [row["tabId"] for row in session.tabs()])
    assert person.ask("body", "it.querySelectorAll('img').length") == 0


def test_a_person_answers_a_dialog(view, person):
    page = view(f"<button onclick='answer = prompt(`{MARKUP}`, `tea`)'>Ask</button>")
    person.click(person.spot_of(page, "button"))
    person.reads(".cdp-notice", MARKUP)
    person.click(".cdp-answers .cdp-primary")
    until(lambda: person.ask(".cdp-notice", "it.hidden"))
    assert page.eval("answer") == "tea"


def test_a_pick_gives_a_ref_and_a_locator_that_outlives_a_reload(session, view, person):
    with pytest.raises(cdp_repl.UsageError, match="nobody is watching"):
        session.pick()
    page = view(f"<table onclick='window.clicked = true'>{ROWS}</table>")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(session.pick)
        person.reads(".cdp-footer", "Click an element")
        person.page.inject_mouse_event("mouseMoved", *person.spot_of(page, "#Assam"))
        person.reads(".cdp-outline", 'button "Add"')
        person.click(person.spot_of(page, "#Sencha"))
        picked = waiting.result()
    person.reads(".cdp-picked", picked.code)
    assert page.get_attr(picked.ref, "id") == "Sencha" and not page.eval("window.clicked")
    assert page.eval("$0.id") == page.js["$0"].id == "Sencha"
    page.open(page.url)
    assert eval(picked.code).attr("id") == page.get_attr(picked.locator, "id") == "Sencha"

    with pytest.raises(cdp_repl.Timeout):  # the first is not given twice
        session.pick(timeout=0.1)


def test_the_viewer_page_needs_its_token(session, person):
    address = session.view().data["url"]
    assert person.page.open(address.partition("?")[0]).status == 403


def test_a_person_sees_a_pause_and_steps_and_resumes(view, person, site):
    site.page("function go() {\n  window.a = 1;\n  window.b = 2;\n}", "/go.js")
    page = view("<button onclick=go()>Go</button><script src=/go.js></script>")
    page.debugger.break_at("go.js:2")
    person.click(person.spot_of(page, "button"))
    person.reads(".cdp-pause", "go.js:2 in go()")
    person.click("[title='Step to the next line']")
    person.reads(".cdp-pause", "go.js:3 in go()")
    person.click("[title=Resume]")
    until(lambda: person.ask(".cdp-pause", "it.hidden"))
    assert page.eval("[a, b]") == [1, 2]
