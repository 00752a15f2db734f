"""The Tab menu as real JupyterLab draws it."""

import pytest

from tests.support.lab import Lab
from tests.support.waiting import until

NAMES = ["Save the well-known draft for a later day", "保存して閉じる前に確認してください", "Home"]
NOTES = """[...document.querySelectorAll('.jp-Completer-typeExtended')].map((note) => {
  const range = new Range();
  range.selectNodeContents(note);
  return [note.textContent, new Set([...range.getClientRects()].map((box) => box.top)).size];
})"""
CELL = "jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.getSource()"


@pytest.mark.wide
def test_notes_stay_on_their_rows_and_a_ref_is_found_by_name(session, show, own_session, tmp_path):
    page = show("".join(f"<button>{name}</button>" for name in NAMES))
    attach = f"session.connect({session.ws_url!r}); session.use({page.target_id!r})"
    front = own_session.page
    with Lab(tmp_path) as lab:
        lab.run(front, "127.0.0.1", f"%load_ext cdp_repl\n{attach}\n%cdp snapshot -i", "")
        front.wait(".jp-OutputArea-output table", timeout=90)
        front.locator(".jp-CodeCell .cm-content").last.click()
        front.keyboard_type("%cdp click @")
        front.press("Tab")
        notes = until(lambda: front.eval(NOTES))
        assert [lines for _, lines in notes] == [1, 1, 1]
        assert notes[2][0].lower().split() == ["button", "home"]
        front.press("Escape")
        front.keyboard_type("hom")
        front.press("Tab")
        until(lambda: front.eval(CELL) == "%cdp click @e3" or front.eval(NOTES))
        if front.eval(NOTES):
            front.press("Enter")
        until(lambda: front.eval(CELL) == "%cdp click @e3")
