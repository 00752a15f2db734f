"""The viewer page, in Firefox."""

import pytest

from cdp_repl.page.input.keys import CONTROL
from tests.support.firefox import firefox
from tests.support.person import Person
from tests.support.stream import BLUE, GREEN
from tests.support.waiting import until

PAGE = f"""<!doctype html><style>html {{ background: rgb{GREEN} }}</style>
<input id=field><select id=tea><option>Assam<option>Sencha</select><input id=file type=file>
<button id=ask onclick="answer = prompt('Name?', 'tea')">Ask</button>"""


@pytest.mark.wide
@pytest.mark.timeout(400)
def test_a_person_in_firefox_watches_types_chooses_and_answers(session, show, tmp_path):
    page = show(PAGE)
    (note := tmp_path / "note.txt").write_text("from Firefox")
    with firefox(tmp_path) as window:
        person = Person(window)
        window.open(session.view().data["url"])
        person.sees(GREEN)
        page.eval("document.documentElement.style.background = 'blue'")
        person.sees(BLUE)

        person.click(person.spot_of(page, "#field"))
        person.press(*"tea")
        person.press("a", "x", modifiers=CONTROL)
        until(lambda: page.eval("field.value") == "")
        person.press("v", "v", modifiers=CONTROL)
        until(lambda: page.eval("field.value") == "teatea")
        person.click(".cdp-address")
        person.press("v", modifiers=CONTROL)
        assert person.ask(".cdp-address", "it.value") == "tea"

        person.click(person.spot_of(page, "#tea"))
        person.is_in(".cdp-chooser select")
        person.press("ArrowDown", "Enter")
        until(lambda: page.eval("tea.value") == "Sencha")

        person.click(person.spot_of(page, "#file"))
        person.reads(".cdp-chooser", "asks for a file")
        window.set_files(".cdp-chooser input", note)
        assert until(lambda: page.eval("file.files[0]?.text()")) == "from Firefox"

        person.click(person.spot_of(page, "#ask"))
        person.is_in(".cdp-notice input")
        person.press("x", "Enter")
        person.is_in(".cdp-keys")
        assert page.eval("answer") == "x"
