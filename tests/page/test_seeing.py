"""What a snapshot says of nameless controls, what it folds, and what it says is in view."""

import random
import re

import pytest

from cdp_repl import Error
from cdp_repl.commands import run
from tests.page.test_snapshot import lines

ICONS = "<style>span { display: inline-block; width: 20px; height: 20px; cursor: pointer }</style>"


def test_a_nameless_control_gets_a_hint_that_is_not_its_name(show):
    page = show(f"""{ICONS}<span class="icon icon-trash px-2 css-1x9ab3"></span><span id=sendMail>
        </span><span style="background: url(/img/reply.3f9a2c.png)"></span>
        <button><svg width=9 height=9><use href="/all.svg#thumb-up" /></svg></button>
        <span style="background: gold"></span><input name=user_email class=form-control>
        <p class=red-bar><span class=red-bar-undo></span></p>
        <button class=trash>Delete</button><svg><circle cx=9 cy=9 r=9 fill=blue onclick=0 />
        <polygon points="30,0 50,0 40,20" fill=red onclick=0 /></svg>""")
    snapshot = page.snapshot(interactive=True)
    hints = [re.findall('hint="(.*)"', row.states) for row in snapshot]
    words = "trash,send mail,reply,thumb up,yellow,user email,undo,,blue circle,red triangle"
    assert ["".join(each) for each in hints] == words.split(",")
    assert [row.name for row in snapshot if row.name] == ["Delete"]
    assert page.get_by_role("button", name="thumb").count() == 0


def test_a_hint_shows_a_state_that_flips_and_keeps_the_ref_good(show):
    page = show(f"""{ICONS}<span class=star onclick="this.classList.toggle('active')"></span>""")
    [star] = page.snapshot(interactive=True)
    page.eval("document.querySelector('span').id = 'favourite'")
    done = page.click(star.ref, snapshot=True)
    assert lines(done.snapshot)[-2] == '+ - generic [clickable, hint="favourite star active"]'


def test_drop_zones_and_grips_get_refs(show):
    page = show("""<style>div { min-height: 30px; width: 200px }</style>
        <div id=bin ondragover="event.preventDefault()" ondrop="this.append(card)">Done</div>
        <div class="my-dropzone">Files <button>Browse</button></div><div class=dropdown>Menu</div>
        <div style="cursor: se-resize"><div></div></div><div style="cursor: grab">Title</div>
        <div id=card draggable=true ondrop=0>Card</div>
        <script>document.body.ondrop = () => false</script>""")
    snapshot = page.snapshot(interactive=True)
    assert lines(snapshot) == [
        '- generic "Done" [dropzone]',
        '- generic "Files Browse" [dropzone]',
        '  - button "Browse"',
        "- generic [resizer=se]",
        '- generic "Title" [draggable]',
        '- generic "Card" [draggable]',
    ]
    page.eval("bin.append(' 1')")  # what a zone contains may change
    page.drag(snapshot[-1].ref, snapshot[0].ref)
    assert page.eval("card.parentNode.id") == "bin"


def test_a_large_table_of_clickable_cells_folds(show):
    rows = "".join(f"<tr><td>r{n}<td>{n}<td>x" for n in range(60))
    page = show(f"""<style>td {{ cursor: pointer }}</style><table><tr><th>A<th>B<th>C{rows}
        <tr><td><button>More</button></table>""")
    table, button = page.snapshot(interactive=True)
    assert table.value.startswith("180 clickable cells; with this ref, `table` reads them")
    assert button.name == "More"
    assert len(page.table(table.ref)) >= 60
    assert len(page.snapshot(interactive=True, selector=table.ref)) == 181
    assert page.snapshot(interactive=True, grep="r59")[0].name == "r59"


def test_the_parts_of_a_button_are_not_listed_again(show):
    page = show("""<button><span onclick=0>Save</span></button><a href=/x><button>Go</button></a>
        <div role=tab style="width: 200px">Notes
        <span onclick=0 class=close>&#xe001;</span></div>""")
    roles = [row.role for row in page.snapshot(interactive=True)]
    assert roles == ["button", "link", "tab", "generic"]


def test_a_chip_and_a_select_widget_name_their_choice(show):
    page = show("""<div style="border: 1px solid; display: flex; width: 400px">
        <span style="background: #ddd">Apple <button aria-label=Remove>×</button></span>
        <input role=combobox aria-label=Fruit style="border: 0"></div>""")
    assert lines(page.snapshot(interactive=True)) == [
        '- button "Remove" (in "Apple")',
        '- combobox "Fruit" [shows="Apple"]',
    ]


@pytest.mark.parametrize("dated", [False, True])
def test_a_calendars_event_has_its_date(show, dated):
    def cell(day):
        mark = f" data-date=2027-03-{day:02}" if dated else ""
        events = {9: "<a href=#1>Review</a>", 16: "<a href=#2>Review</a>"}
        events[24] = "<a href=#3 style='position: absolute; width: 230px'>Trip</a>"
        return f"{'<tr>' * (day % 7 == 1)}<td{mark}><div>{day}</div>{events.get(day, '')}"

    page = show(f"""<style>td {{ width: 80px; height: 60px; vertical-align: top }}</style>
        <p>March 2027</p><table>{"".join(map(cell, range(1, 32)))}</table>""")
    snapshot = page.snapshot(interactive=True)
    dates = ["9 March 2027", "16 March 2027", "24 to 26 March 2027"]
    dates = ["2027-03-09", "2027-03-16", "2027-03-24"] if dated else dates
    assert [row.context for row in snapshot] == [f'on "{each}"' for each in dates]
    page.click(snapshot[0].ref)
    page.find("role", "link", name="Review", within=dates[1]).click()
    assert page.eval("location.hash") == "#2"


def test_a_ref_outlasts_a_counter_beside_it_but_not_a_reused_row(show):
    rows = "".join(f"<div><b>{n}</b> <button>Add</button></div>" for n in (3, 7, 9))
    page = show(f"{rows}<script>set = (...n) => n.map((x, i) => all[i].textContent = x)</script>")
    page.eval("all = document.querySelectorAll('b'), 0")
    first, second, _ = page.snapshot(interactive=True)
    page.eval("set(4)")
    page.click(first.ref)
    page.eval("set(7, 9, 11)")
    with pytest.raises(Error, match="is stale"):
        page.click(second.ref)


@pytest.mark.parametrize("fold", ["max-height: 0", "width: 0"])
def test_a_shut_panel_shows_nothing_but_what_escapes_it(show, fold):
    page = show(f"""<div style="{fold}; overflow: hidden">Loose
        <p id=in>Saved <a href=#>Undo</a></p>
        <button style="position: fixed; top: 90px">Help</button></div>""")
    assert lines(page.snapshot()) == ['- button "Help"']
    assert [page.is_visible(each) for each in ("#in", "button")] == [False, True]
    page.wait(text="Saved", state="hidden")
    page.wait(text="Loose", state="hidden")
    page.wait(text="Help")


@pytest.mark.parametrize("seed", range(3))
def test_viewport_lists_just_what_the_browser_says_is_in_view(show, site, seed):
    chance, numbers = random.Random(seed), iter(range(10_000))

    def blocks(depth):
        for _ in range(chance.randint(4, 7)):
            if depth and chance.random() < 0.4:
                style = f"height: {chance.randint(90, 400)}px; overflow: auto"
                yield f"<div class=pane style='{style}'>{''.join(blocks(depth - 1))}</div>"
            else:
                style = f"display: block; margin: {chance.randint(1, 60)}px; height: 21px"
                yield f"<button style='{style}'>b{next(numbers)}</button>"

    page = show("<!doctype html>" + "".join([*blocks(2), *blocks(2), *blocks(2)]))
    truth = page.eval(f"""new Promise((done) => {{
        scrollTo(0, {chance.randint(200, 700)});
        for (const pane of document.querySelectorAll(".pane")) pane.scrollTop = 77;
        const seen = new IntersectionObserver((all) => done(all.filter(
            (each) => each.intersectionRect.height > 0).map((each) => each.target.textContent)));
        document.querySelectorAll("button").forEach((each) => seen.observe(each)) }})""")
    snapshot = page.snapshot(interactive=True, viewport=True)
    assert [row.name for row in snapshot] == truth
    counts = re.fullmatch(
        r"… left out: (\d+) lines? above the view, (\d+) below it\. .*", lines(snapshot)[-1]
    )
    assert int(counts[1]) + int(counts[2]) + len(truth) == next(numbers)


def test_viewport_has_text_and_the_part_of_a_tall_frame_that_shows(show, site):
    frame = site.page("<p>Near</p><p style='margin-top: 1500px'>Far</p>", cross=True)
    page = show(f"""<p>Top</p><div>Loose</div><iframe src={frame} height=2000></iframe>
        <div>End</div>""")
    names = [row.name for row in page.snapshot(viewport=True) if row.role == "StaticText"]
    assert names == ["Top", "Loose", "Near"]


def test_a_cut_snapshot_starts_with_what_is_in_view(show, session):
    page = show(
        "".join(f"<button style='display: block; height: 200px'>b{n}</button>" for n in range(99))
    )
    page.eval("scrollTo(0, 10_050)")
    for command in ("snapshot -i", "reload --snapshot"):
        text = run(session, f"{command} --max-output 600").text
        assert len(text) <= 600
        assert re.search(r'- button "(\w+)"', text)[1] == "b50"
        assert re.search(
            r"\n… cut by --max-output: 50 lines above the view, \d+ below it. --grep", text
        )
        assert "- … below the view:" in text


def test_an_action_gives_what_changed_once_the_page_has_settled(show, site, session):
    site.route("/slow", lambda request: site.closing.wait(0.6) or request.reply("Loaded"))
    page = show("""<button onclick="fetch('/slow').then((r) => r.text()).then((text) =>
        document.body.insertAdjacentHTML('beforeend', `<h1>${text}</h1>`))">Go</button>
        <script>document.body.animate({opacity: 0.9}, 25_000)</script>
        <button onclick="confirm('Sure?')">Ask</button>""")
    page.snapshot(interactive=True)
    outcome = run(session, "find text Go --snapshot")
    assert lines(outcome.text)[-2:] == ['+ - heading "Loaded" [level=1]', "… 2 lines unchanged."]
    assert [each["name"] for each in outcome.data["snapshot"]["refs"].values()] == ["Loaded"]
    asked = page.locator("text=Ask").click(snapshot=True)
    assert asked.snapshot is None and "No snapshot:" in str(asked)
    assert lines(page.dialog_dismiss(snapshot=True))[-1] == "(unchanged)"


def test_a_verb_that_cannot_give_a_snapshot_refuses_the_flag(session):
    with pytest.raises(Error, match="--snapshot"):
        run(session, "tab new --snapshot")
