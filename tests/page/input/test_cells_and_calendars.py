"""`fill` on a grid's cell, and on a date field with a calendar."""

import pytest

from tests.support.grids import app_url

TABLE = """<table><tr><td id=a>3</td><td>Oak</td></tr></table><script>
    a.ondblclick = () => {
      const old = a.textContent, field = document.createElement('input');
      a.replaceChildren(field); field.value = old; field.focus();
      field.onkeydown = ({key}) => {
        if (key == 'Enter') log.push(a.textContent = Math.min(10, field.value));
        if (key == 'Escape') a.textContent = old;
      };
    }</script>"""
# It has the days of the months around it too, and takes no day after 2031.
CALENDAR = """<input id=day value="1/1/2031" %s><div id=panel hidden style="position: absolute">
    <button onclick="turn(-1)">‹</button> <b id=heading></b> <button onclick="turn(1)">›</button>
    <div id=days style="display: grid; grid: auto-flow 30px / repeat(7, 30px)"></div></div><script>
    month = 0;
    turn = (by) => {
      const first = new Date(2031, month = Math.min(11, month + by));
      heading.textContent = first.toLocaleDateString('en', {month: 'long', year: 'numeric'});
      days.replaceChildren(...Array.from({length: 42}, (_, at) => {
        const date = new Date(2031, month, at + 1 - first.getDay());
        const cell = document.createElement('span');
        cell.textContent = date.getDate();
        if (date.getDay()) cell.onclick = () => {
          day.value = date.toLocaleDateString('en'); panel.hidden = true };
        return cell;
      }));
    };
    day.onfocus = day.onclick = () => { panel.hidden = false; turn(0) };
    onkeydown = ({key}) => { if (key == 'Escape') panel.hidden = true }</script>"""
STATE = "[day.value, panel.hidden]"


def test_fill_edits_a_cell_of_ag_grid(page, site, fails):
    rows = [{"Wood": "Ash", "Price": 3}, {"Wood": "Oak", "Price": 7}]
    columns = [{"field": "Wood", "editable": True}, {"field": "Price"}]
    page.open(app_url(site, "ag-grid", rows, columnDefs=columns))
    assert not page.fill("text=Oak", "Red oak").notes
    assert page.eval("rows.map((row) => row.Wood)") == ["Ash", "Red oak"]
    with fails("opened no text field", "readonly"):
        page.fill("role=gridcell[name='7']", "8")


def test_a_cell_that_changes_the_text_gets_its_old_one_back(show, fails):
    page = show(TABLE)
    page.fill("#a", "7")
    with fails('it became "10", and was put back', "value_rejected"):
        page.fill("#a", "50")
    assert page.eval("[log, a.innerHTML]") == [[7, 10, 7], "7"]


def test_a_cell_of_a_plain_table_is_not_clicked(show, fails):
    page = show("<table><tr onclick='log.push(1)'><td>Oak</td></tr></table>")
    with fails("not a text field", "wrong_element"):
        page.fill("td", "Ash")
    assert page.eval("log") == []


def test_a_day_is_that_of_its_own_month(show):
    page = show(CALENDAR % "readonly")
    for day, shown in (("2031-04-30", "4/30/2031"), ("2030-11-01", "11/1/2030")):
        page.fill("#day", day)
        assert page.eval(STATE) == [shown, True]


@pytest.mark.parametrize(
    ("day", "said"),
    [("2031-01-05", "did not take 2031-01-05"), ("2032-02-02", "no closer .* than 2031-12")],
)
def test_a_day_that_a_calendar_refuses_leaves_all_as_it_was(show, fails, day, said):
    page = show(CALENDAR % "readonly")
    with fails(said):
        page.fill("#day", day)
    assert page.eval(STATE) == ["1/1/2031", True]


def test_a_field_that_refuses_typing_has_its_picker_used_or_closed(show, fails):
    page = show(CALENDAR % "oninput=\"if (!value.includes('/')) value = ''\"")
    with fails("Its old text is back", "value_rejected"):
        page.fill("#day", "soon")
    assert page.eval(STATE) == ["1/1/2031", True]
    page.fill("#day", "2031-02-03")
    assert page.eval(STATE) == ["2/3/2031", True]
