"""A click is one that the page heard, once, on what a person would aim at."""

import pytest

LIST = """<div id=box></div><script>
    draw = () => { box.innerHTML = '<button id=go><b>Add</b></button>'; attach() };
    attach = () => go.onclick = () => log.push('click');
    once = (change) => box.addEventListener('mousedown', change, {once: true});
    draw();"""


@pytest.mark.parametrize(
    "redraw",
    [
        "once(draw)",
        "once(() => go.innerHTML = '<b>Add</b>')",
        "once(() => box.append(go))",
        "box.addEventListener('pointerup', draw, {once: true})",
        "box.after(field = document.createElement('input')); field.focus(); field.onblur = draw",
    ],
    ids=["replaced", "its content", "moved", "at the release", "as a field is left"],
)
def test_a_press_that_a_redraw_loses_is_made_again(show, redraw):
    page = show(f"{LIST}{redraw}</script>")
    assert page.click("#go").message.startswith("Clicked")
    assert page.eval("log") == ["click"]


def test_a_ref_whose_element_is_replaced_under_the_press_fails(show, fails):
    page = show(f"{LIST}once(draw)</script>")
    with fails("is stale"):
        page.query("#go").click()
    assert page.eval("log") == []


def test_a_page_that_redraws_at_every_press_fails(show, fails):
    page = show(f"{LIST}box.onmousedown = draw</script>")
    with fails("replaces it at each press", "no_click"):
        page.click("#go")


def test_a_page_that_acts_on_the_press_is_not_pressed_again(show):
    page = show("""<div id=box><p id=n>0</p><button>Add</button></div><script>
        box.onclick = () => {};
        box.onmousedown = () => box.innerHTML = `<p>${log.push(1)}</p><button>Add</button>`
        </script>""")
    done = page.click("button")
    assert done.message.startswith("Pressed")
    assert done.to_json()["proved"] is False
    assert page.eval("log") == [1]


def test_a_click_that_the_page_hides_and_answers_with_a_redraw_is_made_once(show):
    page = show("""<div id=box><button>Add</button></div><script>
        addEventListener('click', (event) => {
          event.stopImmediatePropagation(); log.push(1); box.innerHTML += '';
        }, true)</script>""")
    assert page.click("button").message.startswith("Clicked")
    assert page.eval("log") == [1]


def test_an_option_that_a_blur_hides_was_not_clicked(show, fails):
    page = show("""<input onblur="row.hidden = true">
        <p id=row role=option onclick="log.push(1)">Oak</p>""")
    page.focus("input")
    with fails("the page removed it", "no_click"):
        page.click("#row")


@pytest.mark.parametrize(
    "style",
    ["float: left; border: 1px solid", "width: 400px"],
    ids=["narrow", "wide"],
)
def test_a_click_on_a_tab_reaches_its_link(show, style):
    page = show(f"""<li role=tab style="list-style: none; {style}">
        <a href=#two style="float: left; padding: 4px">2</a><br clear=all>""")
    page.click("li")
    assert page.eval("location.hash") == "#two"


def test_text_aims_at_its_words(show):
    filler = "Tehran and other words. " * 900
    page = show(f"<p>{filler} Keep <b>this</b> and change teh word. {filler}</p>")
    for target, word in (("text=teh", "teh"), (page.get_by_text("change teh wo"), "change")):
        page.eval("scrollTo(0, 0)")
        page.dblclick(target)
        assert page.eval("getSelection().toString().trim()") == word
