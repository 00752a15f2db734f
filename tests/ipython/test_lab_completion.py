"""The Tab menu and a flame graph, as real JupyterLab draws them."""

import nbformat
import pytest

from tests.support.lab import Lab
from tests.support.waiting import until

NAMES = ["Save the well-known draft for a later day", "保存して閉じる前に確認してください", "Home"]
NAMES += ["Orders | Returns | Help | Contact us", "Checkout—pay now—or later—or never"]
NAMES += [f"Tea {number}" for number in range(6, 12)]
NOTES = """[...document.querySelectorAll('.jp-Completer-typeExtended')].map((note) => {
  const range = new Range();
  range.selectNodeContents(note);
  return [note.textContent, new Set([...range.getClientRects()].map((box) => box.top)).size];
})"""
CELL = "jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.getSource()"


REFS = "[...document.querySelectorAll('.jp-Completer-match')].map((each) => each.textContent)"
BARS = """[...document.querySelectorAll('.jp-RenderedHTML div[title]')].map((bar) => ({
  name: bar.textContent, colour: getComputedStyle(bar).backgroundColor,
  ...bar.getBoundingClientRect().toJSON() }))"""
SPIN = """function spin(ms) { for (const end = Date.now() + ms; Date.now() < end; ); }
function long() { spin(200) } function short() { spin(80) } long(); short()"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.mark.wide
def test_notes_stay_on_their_rows_and_a_ref_is_found_by_name(session, show, own_session, lab):
    page = show("".join(f"<button>{name}</button>" for name in NAMES))
    attach = f"session.connect({session.ws_url!r}); session.use({page.target_id!r})"
    front = own_session.page
    lab.run(front, "127.0.0.1", f"%load_ext cdp_repl\n{attach}\n%cdp snapshot -i", "")
    front.wait(".jp-OutputArea-output table", timeout=90)
    front.locator(".jp-CodeCell .cm-content").last.click()
    front.keyboard_type("%cdp click @")
    front.press("Tab")
    notes = until(lambda: front.eval(NOTES))
    assert [lines for _, lines in notes] == [1] * len(NAMES)
    assert front.eval(REFS) == [f"@e{number:02}" for number in range(1, 12)]
    assert notes[2][0].lower().split() == ["button", "home"]
    front.press("Escape")
    front.keyboard_type("hom")
    front.press("Tab")
    until(lambda: front.eval(CELL) == "%cdp click @e3" or front.eval(NOTES))
    if front.eval(NOTES):
        front.press("Enter")
    until(lambda: front.eval(CELL) == "%cdp click @e3")


def test_a_ref_that_the_menu_padded_is_accepted(show):
    page = show("<button>Save</button><button>Home</button>")
    page.snapshot(interactive=True)
    assert page.get_text("@e002") == "Home"


@pytest.mark.wide
def test_a_flame_graph_keeps_its_bars_in_an_untrusted_notebook(show, own_session, lab, tmp_path):
    page = show("<p>Busy")
    page.profiler.start()
    page.eval(SPIN)
    html = page.profiler.stop(tmp_path / "a.cpuprofile")._repr_html_()
    html += "<script>window.trusted = true</script>"
    output = nbformat.v4.new_output("display_data", {"text/html": html})
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cell = nbformat.v4.new_code_cell("", outputs=[output])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), lab.folder / "u.ipynb")
    front = own_session.page
    lab.open(front, "127.0.0.1", "u")
    bars = {bar["name"]: bar for bar in until(lambda: front.eval(BARS))}
    assert not front.eval("window.trusted")
    long, short = bars["long"], bars["short"]
    assert all(bar["colour"] != "rgba(0, 0, 0, 0)" for bar in bars.values())
    assert long["y"] == short["y"] < bars["spin"]["y"]
    assert 0 <= short["left"] - long["right"] < 3 < short["width"] <= long["width"]
