"""The options of the pointer's verbs, and the `timeout=` of every verb."""

import asyncio

import pytest

from cdp_repl import Error, UsageError
from cdp_repl.commands import run

KEYS = "['shiftKey', 'ctrlKey', 'altKey'].filter((key) => event[key])"


@pytest.mark.parametrize(
    ("verb", "event"),
    [("click", "click"), ("dblclick", "dblclick"), ("hover", "mousemove"), ("tap", "click")],
)
def test_modifiers_and_a_position_reach_the_page(show, session, verb, event):
    page = show(f"""<div style="width:200px;height:90px;border:7px solid;padding:5px"
        on{event}="seen = [{KEYS}, event.offsetX, event.offsetY]"></div>
        <button onclick="seen = {KEYS}">Plain</button>""")
    run(session, [verb, "div", "--modifiers", "Shift,Alt", "--position", "30,20"])
    assert page.eval("seen") == [["shiftKey", "altKey"], 30, 20]
    page.click("button")
    assert page.eval("seen") == []


def test_a_failed_click_lets_go_of_its_modifiers(show, fails):
    page = show(f'<button onclick="seen = {KEYS}">Go</button>')
    with fails("#none"):
        page.click("#none", modifiers=["Shift"])
    page.click("button")
    assert page.eval("seen") == []


def test_a_position_far_down_a_pane_is_scrolled_to(show, fails):
    page = show("""<main style="height:200px;overflow:auto">
        <div style="height:3000px" onclick="log.push(event.offsetY)"></div></main>""")
    page.click("div", position=(10, 2500))
    with fails("position lies outside", "bad_value"):
        page.click("div", position=(10, 3500))
    assert page.eval("log") == [2500]


def test_three_clicks_select_a_paragraph(show):
    page = show('<p onclick="log.push(event.detail)">Oak and ash</p>')
    assert "3 times" in page.click("p", count=3, position=(5, 5)).message
    assert page.eval("[log, getSelection().toString().trim()]") == [[1, 2, 3], "Oak and ash"]


def test_force_presses_at_once_and_says_what_it_hit(show):
    page = show("""<button onclick="log.push('button')">Go</button>
        <div id=veil style="position:fixed;inset:0" onclick="log.push('veil')"></div>""")
    assert 'hit <div id="veil">' in str(page.click("button", force=True))
    assert page.eval("log") == ["veil"]


def test_new_tab_opens_a_link_beside_its_page(show, site, session, fails):
    other = site.page("<title>Other</title>")
    page = show(f"<a href={other}>Other</a><button>Go</button>")
    home = page.url
    with fails("is not a link", "wrong_element"):
        page.click("button", new_tab=True)
    page.click("a", new_tab=True)
    assert page.url == other
    session.close_tab()
    assert page.url == home


@pytest.mark.parametrize(
    "options",
    [
        {"modifiers": ["a"]},
        {"position": "1"},
        {"position": (1, "nan")},
        {"count": 0},
        {"timeout": -1},
        {"timeout": "5"},
    ],
    ids=str,
)
def test_a_bad_option_is_refused_before_any_click(show, options):
    page = show('<button onclick="log.push(1)">Go</button>')
    with pytest.raises(UsageError):
        page.click("button", **options)
    assert page.eval("log") == []


@pytest.mark.parametrize(
    "act",
    [
        lambda page: page.click("#none", timeout=1.5),
        lambda page: page.locator("#none").press("a", timeout=1.5),
        lambda page: page.query("input").fill("a", timeout=1.5),
        lambda page: asyncio.run(page.aio.get_text("#none", timeout=1.5)),
    ],
    ids=["page", "locator", "element", "aio"],
)
def test_timeout_is_the_deadline_of_one_call(show, act):
    page = show("<input disabled>")
    with pytest.raises(Error, match=r"1\.5 s"):
        act(page)
    assert page.eval("1 + 1", timeout=None) == 2
    assert page.cookies.get(timeout=20) is not None
