import pytest

TALL = '<div style="height: 3000px"></div>'


def test_scroll_says_how_far_it_went(show, fails):
    page = show(f"""<html style="scroll-behavior: smooth"><p id=p>Text</p><div id=pane
        style="height: 100px; overflow: auto"><p id=in>In</p>{TALL}</div>{TALL}<hr>""")
    assert page.scroll("down", 500).data == {"moved": 500, "x": 0, "y": 500}
    assert page.scroll("up", 900).data["moved"] == 500
    assert "at its top" in str(page.scroll("up"))
    page.scroll("down", 40, selector="#pane")
    page.scroll("down", 40, selector="#in")
    assert page.eval("[pane.scrollTop, scrollY]") == [80, 0]
    with fails("does not scroll"):
        page.scroll(selector="#p")
    page.scroll_into_view("hr")
    assert 0 < page.get_box("hr").y < page.eval("innerHeight")


@pytest.mark.parametrize("shell", ["height: 100vh; margin: 0", "height: 100vh"])
def test_scroll_finds_the_pane_of_an_app_shell(show, shell):
    page = show(f"""<body style="{shell}; display: flex; overflow: hidden">
        <nav style="width: 100px; overflow: auto">{TALL}</nav>
        <main id=m style="flex: 1; overflow: auto">{TALL}</main>""")
    page.scroll()
    assert page.eval("m.scrollTop") == 300


def test_scrolling_to_an_element_scrolls_the_frames_around_it(framed):
    page = framed(f"{TALL}<p>End</p>", around=TALL + "{}")
    page.scroll_into_view("p")
    assert 0 < page.get_box("p").y < 720


@pytest.mark.parametrize(
    "style", ["", "margin: 30px; scroll-behavior: smooth", "scroll-padding: 60px 10% 0 20px"]
)
def test_scroll_reaches_the_edges_of_a_page_too_wide_for_a_phone(session, show, style):
    session.emulate.device("iPhone 14")
    page = show(f"""<html style="{style}">
        <meta name=viewport content="width=device-width, initial-scale=1">
        <div style="width: 1500px; height: 4000px"></div>""")
    view = "[visualViewport.pageLeft, visualViewport.pageTop]"
    assert page.scroll("right", 300).data == {"moved": 300, "x": 300, "y": 0}
    assert page.scroll("down", 2000).data == {"moved": 2000, "x": 300, "y": 2000}
    assert page.scroll("left", 10).data["moved"] == 10
    assert page.eval(view) == [290, 2000]
    page.scroll("down", 9000)
    assert "at its bottom" in str(page.scroll("down"))
    bottom = page.eval("visualViewport.pageTop + visualViewport.height")
    assert bottom == pytest.approx(page.eval("document.documentElement.scrollHeight"), abs=1)
    page.scroll("up", 9000)
    assert page.eval(view) == [290, 0]


def test_scroll_reaches_the_edge_of_a_pinched_page(session, show):
    page = show(TALL)
    session.Emulation.setPageScaleFactor(pageScaleFactor=2)
    assert page.scroll("right", 100).data["moved"] == 100
    assert page.eval("visualViewport.pageLeft") == 100
