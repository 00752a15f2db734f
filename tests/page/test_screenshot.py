import io

import pytest
from PIL import Image

import cdp_repl
from cdp_repl import Error, UsageError
from cdp_repl.commands import run
from tests.support.waiting import until

RED, WHITE = (255, 0, 0), (255, 255, 255)
SQUARE = "<div id=red role=button style='width:60px;height:40px;background:red'></div>"
TALL = f"<!doctype html><body style=margin:0><div style=height:2000px></div>{SQUARE}"


def picture(shot):
    return Image.open(io.BytesIO(shot.path.read_bytes())).convert("RGB")


def colours(shot):
    return {colour for _, colour in picture(shot).getcolors(1 << 24)}


def test_the_view_the_whole_page_and_one_element(show, session, tmp_path):
    page = show(TALL)
    assert colours(page.screenshot()) == {WHITE}
    whole = picture(page.screenshot(full=True))
    assert (whole.height, whole.getpixel((30, 2020))) == (2040, RED)
    one = run(session, ["screenshot", "#red", str(tmp_path / "one.png")]).value
    assert (picture(one).size, colours(one)) == ((60, 40), {RED})
    assert Image.open(page.screenshot(str(tmp_path / "view.jpg")).path).format == "JPEG"


def test_an_element_in_a_cross_site_frame_far_down(show, site):
    frame = f"<iframe src={site.page(TALL, cross=True)}></iframe>"
    page = show(f"<!doctype html><div style=height:1500px></div>{frame}")
    assert colours(page.snapshot(interactive=True)["e2"].screenshot()) == {RED}


def assert_pictured_from_behind(session, site):
    behind = session.new_tab(site.page("<body style=height:900px>"))
    session.new_tab()
    for colour, full in [(RED, False), (WHITE, True), (RED, True)]:
        behind.eval(f"document.body.style.background = 'rgb{colour}'")
        assert picture(behind.screenshot(full=full)).getpixel((20, 20)) == colour


def test_a_tab_behind_another(session, site):
    assert_pictured_from_behind(session, site)


def test_a_tab_behind_another_in_a_browser_without_our_flag(site):
    with cdp_repl.launch(args=["--enable-features="]) as session:
        assert_pictured_from_behind(session, site)


def test_annotate_labels_what_can_be_seen_and_leaves_the_page_alone(show):
    page = show("""<body style=margin:0>
        <button style="position:absolute;left:100px;top:100px;width:80px;height:30px">Seen</button>
        <button style="position:absolute;left:300px">Covered</button>
        <div style="position:absolute;left:290px;width:200px;height:60px;background:#fff"></div>
        <button style="position:absolute;top:2000px">Far</button>""")
    html = page.get_html("html")
    shot = page.screenshot(annotate=True)
    assert str(shot).split("\n")[1:] == ['- button "Seen" [ref=e1]']
    assert shot.to_json()["annotations"][0]["box"] == {
        "x": 100,
        "y": 100,
        "width": 80,
        "height": 30,
    }
    assert picture(shot).getpixel((101, 88)) != picture(page.screenshot()).getpixel((101, 88))
    whole = page.screenshot(annotate=True, full=True)
    assert [(node.name, box.y) for node, box in whole.annotations] == [("Seen", 100), ("Far", 2000)]
    assert page.get_html("html") == html


def test_a_label_hides_no_other_link_of_a_tight_list(show):
    page = show("<body style=margin:50px>" + "<a href=# style=display:table>Some link</a>" * 5)
    plain, shot = picture(page.screenshot()), page.screenshot(annotate=True)
    assert len(shot.annotations) == 5
    for _, box in shot.annotations:
        inside = (box.x + 3, box.y + 3, box.x + box.width - 3, box.y + box.height - 3)
        assert picture(shot).crop(inside).tobytes() == plain.crop(inside).tobytes()


def test_highlight_marks_an_element_for_a_while(show):
    page = show(TALL)
    page.highlight("#red")
    assert page.eval("scrollY") > 0
    assert RED not in colours(page.screenshot())
    until(lambda: RED in colours(page.screenshot()))


def test_what_cannot_be_pictured_is_an_error(show, session, tmp_path, fails):
    page = show("<p hidden>x</p>")
    with fails("not visible", "not_visible"):
        page.screenshot("p")
    with pytest.raises(UsageError, match="not an image file name"):
        page.screenshot(tmp_path / "page.gif")
    with pytest.raises(UsageError):
        page.screenshot("p", full=True)
    with pytest.raises(Error, match="too large to annotate"):
        show("<p style=height:99999px>").screenshot(full=True, annotate=True)
