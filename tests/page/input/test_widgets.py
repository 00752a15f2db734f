"""Lists, sliders, code boxes and drags that a page builds without a kit."""

import pytest

from cdp_repl.commands import run

SELECT = "<select {}><option value=''>None<option>Ash<option>Oak<option>Teak</select>"
CHOSEN = "[...document.querySelector('select').selectedOptions].map((each) => each.value)"


def test_a_select_goes_by_index_and_is_cleared(show, session, fails):
    page = show(SELECT.format(""))
    run(session, ["select", "select", "--index", "2"])
    assert page.eval(CHOSEN) == ["Oak"]
    with fails("no option at index 9", "no_option"):
        page.select("select", index=9)
    page.select("select")
    assert page.eval(CHOSEN) == [""]


def test_a_multiple_select_takes_several_indexes(show, session):
    page = show(SELECT.format("multiple"))
    run(session, ["select", "select", "--index", "1", "--index", "3"])
    assert page.eval(CHOSEN) == ["Ash", "Teak"]
    page.select("select")
    assert page.eval(CHOSEN) == []


def test_clicking_an_option_closes_its_select(show):
    page = show(SELECT.format(""))
    page.click("select")
    page.click("option:last-child")
    assert page.eval(f"[{CHOSEN}, !!document.querySelector(':open')]") == [["Teak"], False]


def test_a_list_without_roles_is_read_by_its_rows(show):
    page = show("""<div id=box style="cursor:pointer;width:200px"
            onclick="rows.hidden = false">Wood</div>
        <ul id=rows hidden style="cursor:pointer;margin:0"
            onclick="log.push(box.textContent = event.target.textContent); hidden = true">
        <li>Red oak</li><li>Oak</li></ul>""")
    assert not page.select("#box", "Oak").notes
    assert page.eval("log") == ["Oak"]


def test_a_highlight_is_not_taken_for_a_choice(show):
    page = show("""<button id=box aria-haspopup=listbox
            onclick="rows.hidden = !rows.hidden">0 chosen</button>
        <div id=rows role=listbox aria-multiselectable=true hidden
            onmouseover="for (const row of children) row.ariaSelected = row === event.target"
            onclick="box.textContent = log.push(event.target.textContent) + ' chosen'"
        ><div role=option aria-selected=true>Ash</div>
        <div role=option aria-selected=false>Oak</div></div>
        <script>onkeydown = () => rows.hidden = true</script>""")
    page.select("#box", "Ash")
    assert page.eval("log") == ["Ash"]


def test_a_select_behind_a_skin_is_set_through_the_skin(show):
    page = show("""<div style="width:0;height:0;overflow:hidden">
        <select id=real><option>Small<option>Large</select></div>
        <div id=face style="width:120px;cursor:pointer" onclick="rows.hidden = false">Small</div>
        <ul id=rows hidden style="margin:0" onclick="hidden = true;
            real.value = face.textContent = event.target.textContent"><li>Small<li>Large</ul>""")
    page.select("#real", "Large")
    assert page.eval("[real.value, face.textContent, rows.hidden]") == ["Large", "Large", True]


def test_a_choice_that_shows_only_elsewhere_is_not_called_a_failure(show):
    page = show("""<input role=combobox oninput="rows.hidden = false" onblur="value = ''">
        <div id=rows role=listbox hidden><p role=option onclick="rows.hidden = true;
            tags.innerHTML = '<li>Oak'">Oak</div><ul id=tags></ul>""")
    assert "but it shows that elsewhere" in page.select("input", "Oak").message
    assert page.get_text("#tags").endswith("Oak")


@pytest.mark.parametrize("more", ["", "dir=rtl", "style=writing-mode:vertical-lr"])
def test_a_native_slider_has_its_value_when_it_is_let_go(show, more):
    page = show(f'<input type=range max=1000 value=20 {more} onpointerup="log.push(value)">')
    page.fill("input", "737")
    assert page.eval("log") == ["737"]


def test_a_slider_that_stays_put_fails(show, fails):
    page = show("""<div role=slider tabindex=0 aria-valuenow=2 aria-valuemax=9
        style="width:20px;height:20px"></div>""")
    with fails("did not go to 7.*is at 2", "value_rejected"):
        page.fill("div", "7")
    with fails("from 0 to 9", "bad_value"):
        page.fill("div", "70")


def test_commit_reads_a_field_back_after_the_page_has_corrected_it(show, fails):
    page = show("<input onchange='log.push(value = Math.min(10, value))'>")
    page.fill("input", "7", commit=True)
    with fails('it holds "10"', "value_rejected"):
        page.fill("input", "50", commit=True)
    assert page.eval("log") == [7, 10]


def test_a_code_goes_into_boxes_of_one_character(show, fails):
    page = show("<input id=a maxlength=1 size=1>" + "<input maxlength=1 size=1>" * 3)
    page.fill("#a", "4821")
    with fails("too long", "bad_value"):
        page.fill("#a", "48215")
    assert page.eval("[...document.querySelectorAll('input')].map((it) => it.value)") == [*"4821"]


def test_text_that_only_looks_like_a_mask_is_typed_after(show):
    page = show("<input value=draft__>")
    page.type("input", "2")
    assert page.get_value("input") == "draft__2"


def test_hold_keeps_the_press_down_before_the_drag(show):
    page = show("""<p id=a onpointerdown="down = event.timeStamp">A</p><p id=b>B</p><script>
        onpointermove = (e) => e.buttons && log.push(e.timeStamp - down);
        onpointerup = () => b.after(a)</script>""")
    page.drag("#a", "#b", hold=0.4)
    assert page.eval("log[0]") >= 400


def test_a_hidden_stand_in_is_not_blamed_on_the_viewport(show, fails):
    page = show("<input style='position:absolute;left:-9999px;width:1px;height:1px'>")
    with fails("draws in its place", "not_visible"):
        page.click("input")
