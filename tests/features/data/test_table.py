import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl import Error, commands
from cdp_repl.features.data.grid import Cell, lay_out
from cdp_repl.render.terminal import drawn


def cells(sheet):
    return [[column.name for column in sheet.columns], *(list(row.values()) for row in sheet)]


TABLES = {
    "spans": (
        """<table><thead><tr><th rowspan=2>Tea<th colspan=2>Price<tr><th>Net<th>Gross</thead>
        <tr><td rowspan=2>Assam<td>1<td>2<tr><td colspan=2>free<tr><td>Sencha<td><td>4</table>""",
        [
            ["Tea", "Price / Net", "Price / Gross"],
            ["Assam", "1", "2"],
            ["Assam", "free", "free"],
            ["Sencha", "", "4"],
        ],
    ),
    "a span ends with its group, and the foot comes last": (
        """<table><tfoot><tr><td>f<td>g</tfoot><tbody><tr><th>A<th>B
        <tr><td rowspan=0>a<td rowspan=9>b<tr></tbody><tbody><tr><td>c</table>""",
        [["A", "B"], ["a", "b"], ["a", "b"], ["c", ""], ["f", "g"]],
    ),
    "a heading that spans into the data": (
        "<table><tr><th rowspan=2>Cover<th>Basic<tr><td>50<tr><td>Theft<td>5</table>",
        [["Cover", "Basic"], ["Cover", "50"], ["Theft", "5"]],
    ),
    "blank and repeated headings": (
        "<table><tr><td><th>N<th>N<tr><th>r<td><td><tr><th>s<td>1<td>&nbsp;</table>",
        [["column 1", "N", "N (2)"], ["r", "", ""], ["s", "1", ""]],
    ),
    "no headings": (
        "<table><tr><th>Born<td>1815<tr><th>Died<td>1852</table>",
        [["column 1", "column 2"], ["Born", "1815"], ["Died", "1852"]],
    ),
    "a section is data": (
        "<table><tr><th>A<th>B<tr><th colspan=2>Asia<tr><td>1<td>2</table>",
        [["A", "B"], ["Asia", "Asia"], ["1", "2"]],
    ),
    "what is hidden": (
        """<table><tr><th>A<th hidden>X<th>B<tr hidden><td>0<td>0<td>0
        <tr><td><i hidden>0001</i>1<td hidden>x<td style="visibility:hidden">2</table>""",
        [["A", "B"], ["1", ""]],
    ),
    "fields, icons, lines and a nested table": (
        """<table><tr><th>A<th>B<tr><td><input value=7><td><input type=checkbox checked>
        <tr><td><img alt=Yes><td>a<br>b <b>c</b>
        <tr><td><input type=password value=hunter2><td><table><tr><td>x<td>y</table></table>""",
        [["A", "B"], ["7", "true"], ["Yes", "a\nb c"], ["••••••", "x y"]],
    ),
    "an ARIA grid": (
        """<div role=grid><div role=row><b role=columnheader>A</b><b role=columnheader>B</b>
        <b role=columnheader>C</b></div><div><div role=row style="display:contents">
        <i role=gridcell aria-rowspan=2>1</i><p><i role=gridcell aria-colspan=2>2</i></div></div>
        <div role=row><i role=gridcell aria-colindex=3>3</i></div></div>""",
        [["A", "B", "C"], ["1", "2", "2"], ["1", "", "3"]],
    ),
    "in a closed shadow root, among others": (
        """<table><tr><td><table><tr><td>small</table><td>1<td>2<td>3<td>4</table>
        <x-y><template shadowrootmode=closed><table><tr><th>A<tr><td><slot></slot></table>
        </template>slotted</x-y>""",
        [["A"], ["slotted"]],
    ),
}


def test_cells_are_where_a_person_sees_them(show):
    for name, (html, expected) in TABLES.items():
        assert cells(show(html).table()) == expected, name


def test_a_virtual_grid_is_put_in_order_and_says_that_rows_are_missing(show, session, capsys):
    def row(number, column, text, role="gridcell"):
        cell = f"<i role={role} aria-colindex={column}>{text}</i>"
        return f"<div role=row aria-rowindex={number}>{cell}</div>"

    pinned = row(1, 1, "A", "columnheader") + row(3, 1, "c") + row(2, 1, "a")
    rest = row(1, 2, "B", "columnheader") + row(3, 2, "d") + row(2, 2, "b")
    page = show(f"<div role=grid aria-rowcount=900><div>{pinned}</div><div>{rest}</div></div>")
    sheet = page.table()
    assert cells(sheet) == [["A", "B"], ["a", "b"], ["c", "d"]]
    assert not sheet.complete
    for shown in (str(sheet), repr(sheet), drawn(sheet), sheet._repr_html_()):
        assert shown.index("Incomplete") < shown.index("900 rows") < shown.rindex("A")
    for command in ("table --max-output 50", "table --json --max-output 50"):
        assert commands.run(session, command).text.startswith("Incomplete: the grid")
    assert str(page.table(csv=True)) == "A,B\na,b\nc,d"
    assert "900 rows" in capsys.readouterr().err


def test_a_selector_names_the_table_something_around_it_or_in_it_or_a_frame(show, site):
    inner = site.page("<table><tr><th>F<tr><td>framed</table>", cross=True)
    page = show(f"""<div id=around><table id=it><caption>Small</caption><tr><th>A<tr><td id=in>1
        </table></div><table><tr><th>B<tr><td>2<tr><td>3</table><iframe src={inner}></iframe>""")
    assert "largest of 2 tables" in str(page.table())
    assert page.table() == [{"B": "2"}, {"B": "3"}]
    for selector in ("#it", "#around", "#in"):
        assert page.table(selector) == [{"A": "1"}]
    assert page.table("#it").name == "Small"
    assert page.table("iframe") == [{"F": "framed"}]


def test_it_waits_for_a_table_and_says_when_none_comes(show, fails):
    page = show("<p>Loading</p><table hidden><tr><td>1</table>")
    for target, said in [(None, "No table"), ("p", "No table"), ("table", "is hidden")]:
        with fails(said):
            page.table(target)
    page.eval("""const t = document.querySelector('table'); t.ariaBusy = true; t.hidden = false;
        setTimeout(() => { t.rows[0].cells[0].textContent = 2; t.ariaBusy = false }, 200)""")
    assert page.table() == [{"column 1": "2"}]


def test_csv_holds_no_formula_and_keeps_numbers(show, session, tmp_path):
    risky = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1", "a;=1"]
    plain = ["-5", "+1,200.50", "-3%", "-1.5e-3", "-", 'é, "q"', "a-b"]
    page = show("<table><tr><th>=H" + "".join(f"<tr><td>{each}" for each in risky + plain))
    text = commands.run(session, "table --csv").text
    expected = ["'=H", *(f"'{each}" for each in risky[:-1]), "a;'=1", *plain]
    assert [row[0] for row in csv.reader(io.StringIO(text))] == expected
    unescaped = page.table().to_csv(escape=False)
    assert [row[0] for row in csv.reader(io.StringIO(unescaped))] == ["=H", *risky, *plain]
    page.table().to_csv(tmp_path / "té a.csv")
    assert (tmp_path / "té a.csv").read_bytes() == f"\ufeff{text}\n".encode()


def test_pandas_gets_numbers_only_where_nothing_is_lost(show):
    sheet = show("""<table><tr><th>n<th>zip<th>price<th>gap
        <tr><td>1<td>01234<td>1,200<td>-1.5<tr><td>2<td>99999<td>3<td></table>""").table()
    frame = sheet.to_pandas()
    assert (frame["n"].sum(), frame["gap"].sum(), frame["gap"].count()) == (3, -1.5, 1)
    assert (list(frame["zip"]), list(frame["price"])) == (["01234", "99999"], ["1,200", "3"])
    assert list(sheet.to_pandas(numbers=False)["n"]) == ["1", "2"]


def test_links_get_a_column_beside_their_own(show, site):
    page = show("""<table><tr><th><a href=?sort>Tea</a><th>Price<th>Shops
        <tr><td rowspan=2><a href=assam>Assam</a><td>4<td><a href=/a>A</a> <a href=/b>B</a>
        <tr><td><a href="javascript:buy()">5</a><td><a href=/c hidden>C</a></table>""")
    assam = ["Assam", site.url("/assam")]
    assert cells(page.table(links=True)) == [
        ["Tea", "Tea URL", "Price", "Shops", "Shops URL"],
        [*assam, "4", "A B", f"{site.url('/a')}\n{site.url('/b')}"],
        [*assam, "5", "", ""],
    ]
    assert list(page.table()[0]) == ["Tea", "Price", "Shops"]


def test_spans_that_would_fill_the_memory_are_refused():
    with pytest.raises(Error, match="too large"):
        lay_out([("body", [[Cell("x", columns=1000, rows=0)] * 10] + [[]] * 10_000)])
    with pytest.raises(Error, match="too large"):
        lay_out([("body", [[Cell("x", column=10**9)]])])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.data())
def test_any_tiling_of_a_rectangle_is_laid_out_as_it_was_cut(data):
    height, width = data.draw(st.integers(1, 5)), data.draw(st.integers(1, 5))
    expected = [[""] * width for _ in range(height)]
    rows = [[] for _ in range(height)]
    for y in range(height):
        for x in range(width):
            if not expected[y][x]:
                free = next((n for n in range(width - x) if expected[y][x + n]), width - x)
                across, down = (
                    data.draw(st.integers(1, free)),
                    data.draw(st.integers(1, height - y)),
                )
                rows[y].append(
                    f"{x},{y}" if across == down == 1 else Cell(f"{x},{y}", False, across, down)
                )
                for row in expected[y : y + down]:
                    row[x : x + across] = [f"{x},{y}"] * across
    assert lay_out([("body", rows)]).rows == expected


def test_a_head_and_a_foot_in_tables_of_their_own_are_joined_to_the_body(show):
    page = show("""<div><table id=head><thead><tr><th><input type=checkbox aria-label=All><th>Boat
        </table></div><div style="overflow:auto;height:90px"><table id=body>
        <tr aria-hidden=true style="height:0"><td style="padding:0"><td style="padding:0">
        <tr><td><input type=checkbox><td>Wren</table></div>
        <table><tfoot><tr><td>Sum<td>1</table>""")
    for target in (None, "body", "#head", "#body"):
        sheet = page.table(target)
        assert cells(sheet) == [["All", "Boat"], ["false", "Wren"], ["Sum", "1"]]
        assert (sheet.complete, sheet.note) == (True, "")


def test_columns_that_are_not_drawn_count(show):
    sheet = show("""<div role=grid aria-colcount=40><div role=row><b role=gridcell
        aria-colindex=1>Wren</b><b role=gridcell aria-colindex=40>21</b></div></div>""").table()
    assert (list(sheet[0].values()), sheet.complete) == (["Wren", "21"], False)
    assert "40 columns" in sheet.note


FROZEN = {
    "beside": "<div class=pane>{frozen}</div><div class=pane>{rest}</div>",
    "over": "<div class=pane>{all}</div><div class=pane style=position:absolute>{frozen}</div>",
    "in a grid": "<div role=grid class=band><div>{frozen}</div><div>{rest}</div></div>",
}


@pytest.mark.parametrize("layout", FROZEN.values(), ids=FROZEN)
def test_frozen_columns_in_tables_of_their_own_are_joined(show, layout):
    rows = [["id", "name", "qty"], ["1", "Oak", "7"], ["2", "Elm", "2"]]

    def table(columns):
        tags = ["<th>", "<td>", "<td>"]
        lines = (tag + tag.join(row[columns]) for tag, row in zip(tags, rows, strict=True))
        return f"<table><tr>{'<tr>'.join(lines)}</table>"

    panes = layout.format(frozen=table(slice(1)), rest=table(slice(1, 3)), all=table(slice(3)))
    page = show(f"""<style>td, th {{ width: 80px }} .band {{ display: flex }}</style>
        <div id=all class=band>{panes}</div>""")
    for target in (None, "#all", "#all table"):
        sheet = page.table(target)
        assert (cells(sheet), sheet.complete, sheet.note) == (rows, True, ""), target


def test_tables_that_only_stand_side_by_side_stay_apart(show):
    page = show("""<div style="display:flex;gap:20px"><table><tr><th>A<tr><td>1</table>
        <table><tr><th>B<th>C<tr><td>2<td>3</table></div>""")
    assert page.table() == [{"B": "2", "C": "3"}]


def test_a_grid_inside_layout_tables_and_in_a_canvas(show):
    head, row = "<th role=columnheader>Sun<th role=columnheader>Mon", "<td>1<td>2 <b>Standup</b>"
    for html in (
        f"""<table role=grid><thead><tr><th role=presentation><table role=presentation>
        <tr role=row>{head}</table><tbody><tr role=presentation><td role=presentation>
        <table role=presentation><tr role=row>{row}</table></table>""",
        f"<table id=it><tr><td>Menu<td><table><tr>{head}<tr>{row}</table></table>",
        f"<canvas><table role=grid><tr>{head}<tr>{row}<tr hidden><td>0</table></canvas>",
    ):
        page = show(html)
        assert page.table() == [{"Sun": "1", "Mon": "2 Standup"}], html
        assert page.table("body > *") == page.table(), html
