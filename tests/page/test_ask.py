import pytest

from cdp_repl import ElementError
from cdp_repl.commands import run

FORM = """<title>Order</title><body style=margin:0>
<div id=box style="position:absolute;left:10px;top:20px;width:30px;height:40px;color:red"></div>
<p id=text data-n="">Two <b>words</b><i hidden>not</i></p><input id=name value=Ann>
<div id=host><template shadowrootmode=open><p>Shadow <slot></slot></p></template>light</div>
<select id=many multiple><option selected value=a>A<option selected value=b>B</select>
<fieldset disabled><input id=off></fieldset>
<div aria-disabled=true><button id=muted>x</button></div>
<label id=label><input type=checkbox checked>On</label><div id=switch role=switch>Off</div>
<p id=none hidden>x</p><p id=unseen style=visibility:hidden>x</p><span id=empty></span>
<div id=wrapper style=display:contents><b>x</b></div><details><b id=folded>x</b></details>"""


def test_get_and_is_print_what_the_page_holds(show, session):
    page = show(FORM)
    page.eval("document.getElementById('name').value = 'Bo'")
    wanted = {
        "get text #text": "Two words",
        "get text #host": "Shadow light",
        "get html #wrapper": "<b>x</b>",
        "get value #name": "Bo",
        "get value #many": '["a","b"]',
        "get attr #name value": "Ann",
        "get count option": "2",
        "get count video": "0",
        "get title": "Order",
        "get url": page.url,
        "get cdp-url": session.ws_url,
        "is enabled #name": "true",
        "is enabled #off": "false",
        "is enabled #muted": "false",
        "is checked #label": "true",
        "is checked #switch": "false",
        "is visible #wrapper": "true",
        **{f"is visible #{id}": "false" for id in ["none", "unseen", "empty", "folded", "absent"]},
    }
    assert {command: run(session, command).text for command in wanted} == wanted
    assert run(session, "get box #box").data == {"x": 10, "y": 20, "width": 30, "height": 40}
    assert page.query("#box").styles()["color"] == "rgb(255, 0, 0)"
    assert (page.get_attr("#text", "data-n"), page.get_attr("#text", "data-m")) == ("", None)


def test_the_text_of_a_control_answers_for_the_control(show):
    page = show("""<label><input type=checkbox checked disabled><b>Mine</b></label>
        <button disabled><b>Save</b></button>
        <div role=switch aria-checked=true><b>Dark</b></div>""")
    assert [page.is_enabled(f"text={text}") for text in ("Mine", "Save", "Dark")] == [0, 0, 1]
    assert page.is_checked("text=Mine") and page.is_checked("text=Dark")


def test_text_is_read_where_layout_is_put_off(show):
    page = show("""<p style=margin-bottom:9000px>Near</p>
        <div style=content-visibility:auto>Own<p id=far>Far <b>down</b><i hidden>not</i></div>""")
    assert (page.get_text("#far"), page.get_text("body")) == ("Far down", "Near\n\nOwn\n\nFar down")


def test_a_question_that_does_not_fit_the_element_is_an_error(show):
    page = show(FORM)
    for ask, target, why in [
        (page.get_value, "#text", "is not a field"),
        (page.is_checked, "#name", "cannot be checked"),
        (page.get_box, "#none", "is hidden"),
    ]:
        with pytest.raises(ElementError, match=why):
            ask(target)


def test_frames_move_and_hide_what_is_in_them(show, site):
    inner = site.page("<body style=margin:5px><button style=display:block>x</button>", cross=True)
    page = show(
        f"<body style=margin:100px><iframe id=f src={inner} style='border:2px solid'></iframe>"
    )
    button = page.snapshot(interactive=True)["e2"]
    assert (button.box().x, button.box().y, button.is_visible()) == (107, 107, True)
    page.eval("f.style.visibility = 'hidden'")
    assert not button.is_visible()
