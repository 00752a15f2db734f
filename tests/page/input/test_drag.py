"""A drag moved its source, or its target took the drop."""

import pytest

from cdp_repl import UsageError
from cdp_repl.commands import run

TILES = """<style>#g div { float: left; width: 56px; height: 56px; user-select: none }</style>
    <p id=note hidden>Dropped</p><div id=g><div>A</div><div>B</div><div>C</div></div><script>
    held = null; g.onmousedown = (e) => held = e.target;
    onmouseup = () => { note.hidden = false; held = null };"""
FOLLOW = """<script>follow = (element, move) => element.onpointerdown = (down) => {
    element.setPointerCapture(down.pointerId);
    element.onpointermove = (e) => e.buttons && move(e.x - down.x, e.y - down.y, down) }</script>"""
BOX = "position: absolute; left: 200px; top: 100px; user-select: none; background: gray"


def test_a_drop_goes_past_the_middle_of_a_like_row(show):
    page = show(f"""{TILES} onmousemove = ({{target, offsetX}}) => held && target != held
        && target.parentNode == g && offsetX < 27 && target.before(held)</script>""")
    assert "proved" not in page.drag("text=C", "text=B").data
    assert page.eval("g.textContent") == "ACB"


def test_a_message_that_pushes_the_rows_down_is_no_proof(show, fails):
    page = show(f"{TILES}</script>")
    with fails("moved nothing", "unchanged"):
        page.drag("#g > :first-child", "#g > :last-child", hold=0)


def test_a_change_elsewhere_is_said_to_be_no_proof(show):
    page = show("""<p id=a>Fig</p><h2 id=b>Basket</h2><p id=note>Ready</p>
        <script>onmouseup = () => note.textContent = 'Done'</script>""")
    done = page.drag("#a", "#b", hold=0)
    assert "but it did not move" in done.message
    assert done.data == {"proved": False}


def test_a_drag_by_a_distance_says_how_far_it_went(show, session):
    page = show(f"""{FOLLOW}<div id=a style="{BOX}; padding: 20px">Fig</div>
        <script>follow(a, (x, y) => a.style.translate = `${{x}}px ${{Math.min(y, 20)}}px`)
        </script>""")
    assert "It moved by -80,20." in str(run(session, "drag #a --by -80,50").value)
    assert page.eval("a.style.translate") == "-80px 20px"


def test_a_drag_from_a_corner_resizes(show):
    page = show("<div style='width: 100px; height: 60px; resize: both; overflow: auto'>Fig</div>")
    done = page.drag("div", source_position=(95, 55), by=(50, 30))
    assert done.notes == ["It is now 150 by 90 px."]


def test_a_drag_between_points_draws_a_straight_line(show, session):
    page = show(f"""{FOLLOW}<div id=a style="{BOX}; width: 300px; height: 200px; border: 9px solid">
        </div><script>follow(a, (x, y, down) => {{
          log.push([down.offsetX, down.offsetY, x, y]);
          a.innerHTML = `<p style="margin: 30px 20px; width: ${{x}}px; height: ${{y}}px"></p>` }})
        </script>""")
    said = str(run(session, "drag #a --from 20,30 --to 220,130").value)
    assert said.endswith("from 20,30 to 220,130")
    log = page.eval("log")
    assert log[-1] == [20, 30, 200, 100]
    assert all(abs(x - 2 * y) <= 2 for *_, x, y in log)


def test_a_drag_pans_what_an_element_holds(show):
    page = show(f"""{FOLLOW}<div id=a style="{BOX}; width: 200px; overflow: hidden">
        <p style="width: 900px">Map</p></div>
        <script>follow(a, (x) => a.scrollLeft = -x)</script>""")
    assert page.drag("#a", by=(-90, 0)).notes == ["Its content moved by -90,0."]


def test_a_drag_by_a_distance_that_moves_nothing_fails(show, fails):
    page = show(f"<div style='{BOX}'>Fig</div>")
    with fails("moved nothing", "unchanged"):
        page.drag("div", by=(40, 0), hold=0)
    with fails("would end outside the viewport", "out_of_view"):
        page.drag("div", by=(-400, 0))


@pytest.mark.parametrize("more", [{}, {"target": "p", "by": (1, 2)}])
def test_a_drag_needs_one_place_to_end(page, more):
    with pytest.raises(UsageError, match="exactly one destination"):
        page.drag("div", **more)
