"""When a sheet is complete, and on what evidence."""

import pytest

from cdp_repl.features.data import pager, scan, traffic
from tests.support.lists import generate, served

TABLE = "<table><tr><th>A<th>B" + "<tr><td>1<td>2" * 50 + "</table>"
ICON = "<svg width=12 height=12><path d='M2 0l8 6-8 6'/></svg>"


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(pager, "CHANGE_TIMEOUT", 0.5)
    monkeypatch.setattr(pager, "CONTROL_TIMEOUT", 0.1)
    monkeypatch.setattr(scan, "END_TIMEOUT", 0.4)


@pytest.fixture
def generated(page, site):
    """Open a generated page that has these traits, and otherwise the plainest."""
    plain = {"markup": "table", "equal": "none", "count": 50, "fails": False, "frozen": "none"}
    plain |= {"transport": "inline", "scroller": "element", "start": 0, "redraw": "sync"}
    with served(site) as url_of:

        def open_case(kind, **traits):
            case = generate(0, kind=kind, **plain | traits)
            page.open(url_of(case))
            page.wait(fn="window.isReady")
            return case

        yield open_case


def test_a_whole_table_is_complete_whatever_is_around_it(show):
    for html in (
        f"<div style='height:200px;overflow:auto;padding:30px'>{TABLE}</div>",
        f"<main style='min-height:100vh'>{TABLE}<p>The end.</main><footer style='height:300px'>",
        f"<div style='display:flex'><nav>{'<p>Link' * 99}</nav><main>{TABLE}</main></div>",
        f"<div style='margin-top: 30px; --side: 16rem'>{TABLE}<p style='margin:60px'>End</div>",
        f"{TABLE}<p><a href=/1>Previous</a> <a href=/3>Next</a>",
        f"{TABLE}<p>Page 1 of 1 <button disabled>Next page</button>",
        f"{TABLE}<p>3 selected <button>Save</button> <button disabled>Delete</button>",
        f"{TABLE}<p>© 2024 <a href=//a.test>{ICON}</a> <a href=//b.test>{ICON}</a>",
        f"{TABLE}<script>onscroll = () => remember()</script>",
        f"""{TABLE}<footer style='height:200px'>The end.</footer><script>
            (window.seen = new IntersectionObserver(() => {{}})).observe(document.body)</script>""",
        f"""<div id=box style='height:200px;overflow:auto'>{TABLE}</div>
            <script>box.onscroll = () => document.title = box.scrollLeft</script>""",
    ):
        sheet = show(html).table()
        assert (sheet.complete, sheet.note) == (True, ""), html.replace(TABLE, "…")
        assert "no space left undrawn" in sheet.evidence


def test_a_feed_above_a_footer_is_known_through_its_throttled_listener(show):
    page = show(f"""{TABLE}<footer style='height:200px'>Contact</footer><script>
        const later = (run, timer) => () => {{ clearTimeout(timer); timer = setTimeout(run, 50) }};
        onscroll = later(() => scrollY + innerHeight > document.body.scrollHeight - 300 && more())
        </script>""")
    assert "may load more" in page.table().note


def test_a_count_that_is_met_is_the_evidence(show):
    declared = show(TABLE.replace("<table", "<table aria-rowcount=51")).table()
    assert declared.evidence == "the grid declares 51 rows in all"
    stated = show(f"{TABLE}<p>Showing 1 to 50 of 50 entries").table()
    assert stated.evidence == "the page says that there are 50 rows"


def test_whatever_looks_like_a_pager_leaves_a_table_incomplete(show):
    for html in (
        f"{TABLE}<button disabled>{ICON}</button><button>{ICON}</button>",
        f"{TABLE}<p><input size=2 placeholder=1> / 5<button>{ICON}</button>",
        f"{TABLE}<p><button>1</button><button>2</button>",
        f"{TABLE}<p>1 bis 50 von 1.202",
        f"{TABLE}<p>Showing 50 of 202",
        f"{TABLE}<p><button>Mehr laden</button>",
        f"{TABLE}<p><a href=?after=50>Next</a> <a href=/help>Help</a>",
        f"<p>51–100 of 100</p>{TABLE}",
        TABLE.replace("</table>", "<tfoot><tr><td colspan=2><button>Next page</button></table>"),
    ):
        sheet = show(html).table()
        assert (sheet.complete, sheet.evidence) == (False, ""), html.replace(TABLE, "…")


def test_a_grid_needs_no_row_roles_but_unread_text_leaves_it_incomplete(show):
    def grid(body):
        return show(f"""<style>p {{ display: flex; flex-wrap: wrap; width: 200px }}
            b, i {{ width: 100px }}</style><div role=grid>
            <p><b role=columnheader>A</b><b role=columnheader>B</b></p>{body}</div>""").table()

    a, b, c, d = (f"<i role=gridcell>{n}</i>" for n in "1234")
    for body in (
        f"<p>{a}{b}<p>{c}{d}",
        f"<p>{a}{b}{c}{d}",
        "<p><i>1</i><i>2</i><p><i>3</i><i>4</i>",
    ):
        sheet = grid(body)
        assert (sheet, sheet.complete) == ([{"A": "1", "B": "2"}, {"A": "3", "B": "4"}], True), body
    assert len(grid(f"<div role=row><p role=row>{a}{b}<p role=row>{c}{d}</div>")) == 2
    assert "text that is in no row" in grid("<p>1<p>2<p>3<p>4").note
    assert grid("<p>No rows").complete


def test_a_pager_that_stops_before_its_own_count_is_incomplete(show):
    page = show("""<table><tr><th>N<tr><td id=n>1</table><p id=bar>Page <b id=at>1</b> of 3
        <button id=next onclick="n.textContent = at.textContent = 2; this.remove()">Next""")
    sheet = page.table(next="#next")
    assert (len(sheet), sheet.complete) == (2, False)
    assert "more rows follow" in sheet.note


@pytest.mark.parametrize(
    "traits",
    [
        {"spacer": "groups", "redraw": "debounce", "delay": 35},
        {"spacer": "sticky", "redraw": "debounce", "delay": 700, "count": 26, "height": 24},
        {"spacer": "wheel"},
        {"spacer": "absolute", "recycling": "late"},
        {"spacer": "padding", "frozen": "clone"},
        {"spacer": "sticky", "overscan": 10, "height": 24},
        {"spacer": "translate", "frozen": "overlay", "recycling": "late", "start": 0.5},
    ],
    ids=lambda traits: traits["spacer"],
)
def test_a_scan_waits_until_the_rows_cover_the_view(page, generated, traits):
    case = generated("grid", **{"overscan": 1, "heights": "fixed"} | traits)
    assert not page.table().complete
    whole = page.table(all=True)
    if "did not load" in whole.note:  # a starved machine may miss rows, if it says so
        whole = page.table(all=True)
    assert (whole, whole.complete) == (case.records, True), whole.note


def test_a_grid_that_stops_drawing_is_incomplete(page, generated, monkeypatch):
    monkeypatch.setattr(scan, "load_timeout", lambda tab: 0.2)
    generated("grid", spacer="translate", count=22, height=24, overscan=0, heights="fixed")
    page.eval("addEventListener('scroll', (event) => event.stopPropagation(), true)")
    assert "did not draw" in page.table(all=True).note


@pytest.mark.parametrize("head", ["td", "th"])
def test_a_body_that_draws_only_some_columns_under_a_head_of_its_own(show, head):
    """With <td>, the head draws the same columns, and blank cells keep room for the others."""
    page = show(f"""<style>table {{ table-layout: fixed; border-spacing: 0; width: 1000px }}
        td, th {{ padding: 0; width: 100px }} div {{ width: 300px; overflow: hidden }}</style>
        <div id=above><table id=h></table></div>
        <div id=box style="overflow:auto"><table id=b></table>
        <p style="width:1000px;height:1px"></div><script>
        const [all, fills] = [[...Array(10).keys()], "{head}" == "td"];
        (box.onscroll = () => {{
            const first = Math.floor(box.scrollLeft / 100), drawn = all.slice(first, first + 4);
            const rest = 10 - first - drawn.length, blank = fills ? "<td>" : "";
            const col = (span) => `<col style="width:${{span * 100 || 0.1}}px">`;
            const cols = fills ? col(first) + col(1).repeat(drawn.length) + col(rest) : "";
            const row = (tag, name, columns = drawn) =>
                "<tr>" + blank + columns.map((n) => `<${{tag}}>` + name + n).join("") + blank;
            h.innerHTML = cols + row("{head}", "C", fills ? drawn : all);
            b.innerHTML = cols + row("td", "a") + row("td", "b") + row("td", "c");
            if (!fills) b.style = `width:${{drawn.length * 100}}px;margin-left:${{first * 100}}px`;
            above.scrollLeft = box.scrollLeft;
        }})()</script>""")
    page.eval("box.scrollLeft = 250; box.onscroll()")
    drawn = page.table()
    assert (drawn[0]["C2"], drawn.complete) == ("a2", False)
    whole = page.table(all=True)
    assert whole == [{f"C{n}": f"{row}{n}" for n in range(10)} for row in "abc"]
    assert whole.complete, whole.note


def test_a_long_grid_is_read_through_a_larger_view_and_left_as_it_was(page, generated):
    case = generated("grid", spacer="translate", count=900, height=48, recycling="keyed")
    page.eval("""var box = document.querySelector('.sizer').parentNode, tallest = 0;
        box.addEventListener('scroll', () => tallest = Math.max(tallest, box.clientHeight))""")
    whole = page.table(all=True)
    assert (whole, whole.complete) == (case.records, True)
    assert page.eval("[tallest > 1000, box.clientHeight, box.scrollTop]") == [True, 300, 0]


def test_a_frame_that_a_socket_has_not_answered_is_a_load(page, generated, monkeypatch):
    slow = {"transport": "socket", "spinner": False, "size": 30, "trigger": "scroll"}
    case = generated("feed", latency=1500, **slow)
    assert "may load more" in page.table().note
    whole = page.table(all=True)
    assert (whole, whole.complete) == (case.records, True)
    assert "started no new load" in whole.evidence

    monkeypatch.setattr(traffic, "MAX_LOAD_TIME", 0.5)
    generated("feed", latency=4000, **slow)
    assert "has not answered" in page.table(all=True).note


@pytest.mark.parametrize("trigger", ["wrapped", "last"])
def test_a_table_that_grows_with_the_page_is_incomplete_at_one_look(page, generated, trigger):
    generated("feed", scroller="page", trigger=trigger, height=70)
    assert "may load more" in page.table().note


def test_a_chat_is_read_from_its_first_message(show):
    page = show("""<div id=box style="height:200px;overflow:auto"></div><script>let first = 45;
        const earlier = () => { for (let n = 0; n < 15 && first; n++)
            box.insertAdjacentHTML("afterbegin", `<p style="height:30px">${--first}`);
            box.scrollTop = 450 };
        earlier(); box.scrollTop = 1e6;
        box.onscroll = () => box.scrollTop || !first || setTimeout(earlier, 100)</script>""")
    rows = page.extract("p", n=".", all=True)
    assert ([row["n"] for row in rows], rows.complete) == ([str(n) for n in range(45)], True)
