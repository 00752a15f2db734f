"""Whole pages and elements: the picture shows them, or says what it lacks."""

import pytest

from tests.page.test_screenshot import RED, WHITE, colours, picture
from tests.support import npm

GREEN, BLUE = (0, 128, 0), (0, 0, 255)
FLUSH = "<!doctype html><body style=margin:0>"
SVG = "<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99' style='background:green'/>"


def block(height, colour="white", more=""):
    return f"<div style='height:{height}px;background:{colour};{more}'></div>"


def subject(height, more=""):
    return block(height, "green", more).replace("<div", "<div id=x")


def bands(shot, x=50):
    """The colours down a picture, each with its height."""
    image, runs = picture(shot), []
    for y in range(image.height):
        if runs and runs[-1][0] == image.getpixel((x, y)):
            runs[-1][1] += 1
        else:
            runs.append([image.getpixel((x, y)), 1])
    return [tuple(run) for run in runs]


@pytest.mark.parametrize(
    ("html", "size"),
    [
        (f"<main style=height:300px;overflow:auto>{subject(900, 'width:99px')}</main>", (99, 900)),
        (
            block(120, "red", "position:fixed;top:0;width:100%")
            + block(120, "red", "position:sticky;top:130px")
            + subject(2000, "width:99px"),
            (99, 2000),
        ),
        (
            f"<body dir=rtl>{subject(99, 'width:3000px')}{block(9, 'red', 'width:4000px')}",
            (3000, 99),
        ),
        (
            "<div style='width:200px;height:200px;overflow:auto;scroll-snap-type:y mandatory'>"
            f"{block(99, 'red', 'scroll-snap-align:start')}{subject(450, 'width:450px')}</div>",
            (450, 450),
        ),
    ],
)
def test_an_element_is_whole_and_alone_and_the_page_stays_put(show, html, size):
    page = show(FLUSH + html + block(1000, "red"))
    page.eval("scrollTo(0, 30)")
    state = (
        "[...document.querySelectorAll('*')].map((e) => [e.scrollLeft, e.scrollTop, e.outerHTML])"
    )
    before = page.eval(state)
    shot = page.screenshot("#x")
    assert (picture(shot).size, colours(shot), shot.notes) == (size, {GREEN}, [])
    assert page.eval(state) == before
    assert page.eval("document.getAnimations().length") == 0


def test_an_element_taller_than_its_cross_site_frame(show, site):
    inner = site.page(FLUSH + block(500, "red") + subject(400, "width:99px"), cross=True)
    page = show(f"{FLUSH}{block(1500)}<iframe src={inner}></iframe>")
    page.frame("iframe")
    shot = page.screenshot("#x")
    assert (picture(shot).size, colours(shot)) == ((99, 400), {GREEN})


def test_what_an_elements_picture_lacks_is_said(show):
    page = show(f"""{FLUSH}<div style=height:50px;overflow:clip>{subject(99, "width:99px")}</div>
        <div id=log style=height:99px;overflow:auto>{block(500)}</div>
        <p id=badge style="position:absolute;top:50px;margin:0;width:100%;height:60px;
        background:red">""")
    assert page.screenshot("#x").notes == [
        "It shows 99 by 50 of 99 by 99 CSS pixels; the rest is cut off."
    ]
    assert page.screenshot("#log").notes == [
        '<p id="badge"> covers some of it.',
        'Not shown: what is scrolled out of sight in <div id="log">.',
    ]


def test_a_full_picture_has_lazy_content_and_each_bar_once(show, site):
    url = site.page(SVG, headers={"Content-Type": "image/svg+xml"})
    page = show(f"""{FLUSH}{block(40, "red", "position:fixed;top:0;width:100%")}{block(100)}
        {block(30, "blue", "position:sticky;top:40px")}{block(5000)}
        <img loading=lazy src={url} style=display:block>
        <div style=content-visibility:auto>{block(1500, "blue")}</div>{block(200)}
        {block(40, "red", "position:fixed;bottom:0;width:100%")}
        <script>resized = 0; onresize = () => resized++</script>""")
    shot = page.screenshot(full=True)
    assert bands(shot) == [
        *((RED, 40), (WHITE, 60), (BLUE, 30), (WHITE, 5000)),
        *((GREEN, 99), (BLUE, 1500), (WHITE, 160), (RED, 40)),
    ]
    assert (page.eval("[resized, scrollY]"), shot.notes) == ([0, 0], [])


def test_a_page_that_scrolls_in_a_pane_is_unrolled(show):
    page = show(f"""{FLUSH}<div style="position:fixed;inset:0;display:flex;flex-direction:column">
        {block(50, "red", "flex:none")}<main style=overflow:auto>{block(1500, "blue")}
        <button style="all:unset;display:block;height:99px;width:99px;background:green" title=End>
        </button></main>{block(30, "red", "flex:none")}</div>""")
    shot = page.screenshot(full=True)
    assert (bands(shot), shot.notes) == ([(RED, 50), (BLUE, 1500), (GREEN, 99), (RED, 30)], [])
    [(node, box)] = page.screenshot(full=True, annotate=True).annotations
    assert (node.name, box.y, box.height) == ("End", 1550, 99)


def test_an_open_menu_stays_open_and_shows_where_it_is(show):
    page = show(f"""{FLUSH}{block(2500)}<div id=menu role=menu
        style="position:fixed;top:100px;width:99px;height:99px;background:green"></div>""")
    page.eval("scrollTo(0, 700); new Promise((done) => (onscrollend = () => done(0)))")
    page.eval("onscroll = onresize = () => menu.remove()")
    shot = page.screenshot(full=True)
    assert bands(shot) == [(WHITE, 800), (GREEN, 99), (WHITE, 1601)]
    assert page.is_visible("#menu") and "menu" in shot.notes[0]


def test_an_endless_feed_and_a_missing_image_are_said(show, site):
    page = show(f"""{FLUSH}{block(1000)}<script>onscroll = () => {{
        if (scrollY + innerHeight > document.body.scrollHeight - 300)
            document.body.insertAdjacentHTML("beforeend", "{block(600)}") }}</script>""")
    assert "loads more" in str(page.screenshot(full=True))
    url = site.route("/slow", lambda _: site.closing.wait())
    page.eval(f"document.body.innerHTML = '<img src={url} width=9 height=9>'")
    assert page.screenshot().notes == ["1 image had not loaded yet."]


@pytest.mark.parametrize(
    "meta", ["", "<meta name=viewport content='width=device-width,initial-scale=1'>"]
)
def test_a_page_too_wide_for_a_phone(own_session, site, meta):
    page = own_session.page
    own_session.emulate.device("Pixel 7")
    page.open(site.page(FLUSH + meta + block(2500, "blue") + subject(1500, "width:1100px")))
    image = picture(page.screenshot("#x"))
    ratio = page.eval("devicePixelRatio")
    assert image.size == pytest.approx((1100 * ratio, 1500 * ratio), abs=2)
    assert image.crop((2, 2, image.width - 2, image.height - 2)).getcolors()[0][1:] == (GREEN,)
    assert len(image.crop((2, 2, image.width - 2, image.height - 2)).getcolors()) == 1


def test_real_lazy_loading_and_a_real_virtual_list(show, site):
    source = """import "lazysizes"; import { List } from "react-window";
        import React from "react"; import { createRoot } from "react-dom/client";
        const Row = ({ index, style }) =>
            <div style={{ ...style, background: index % 2 ? "red" : "blue" }} />;
        window.root && createRoot(root).render(<List rowComponent={Row} rowCount={40}
            rowHeight={60} rowProps={{}} style={{ height: "100vh" }} />);"""
    built = npm.bundle(source, "react@19", "react-dom@19", "react-window@2", "lazysizes@5")
    script = (
        f"<script src={site.page(built, headers={'Content-Type': 'text/javascript'})}></script>"
    )
    url = site.page(SVG, headers={"Content-Type": "image/svg+xml"})
    image = f"<img class=lazyload data-src={url} width=99 height=99 style=display:block>"
    page = show(FLUSH + (block(1400) + image) * 2 + script)
    assert bands(page.screenshot(full=True)) == [(WHITE, 1400), (GREEN, 99)] * 2
    show(f"{FLUSH}<div id=root></div>{script}").query("[role=list] > div:first-child")
    assert bands(page.screenshot(full=True)) == [(BLUE, 60), (RED, 60)] * 20
