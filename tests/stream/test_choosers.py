"""Lists, pickers, files and the clipboard in the viewer page, which a screencast does not carry."""

import hashlib
import random
import runpy

import pytest

from cdp_repl.page.input.keys import CONTROL
from tests.support.waiting import until

FIELDS = """<!doctype html>
<style>body > :not(script) { display: block; margin: 20px; font-size: 20px }</style>
<select id=tea aria-label=Tea><option>Assam<option hidden>Secret<option disabled>Gone
  <optgroup label=Green><option value=s>Sencha<option value=x>&lt;b>Matcha</optgroup></select>
<input id=day type=date aria-label=Day min=2030-01-01 value=2031-07-19 onclick="showPicker()">
<input id=ink type=color aria-label=Ink>
<button id=attach>Attach</button><button id=done onclick="finished = true">Done</button>
<script>
var seen = [], files = [], finished = false;
for (const type of ["change", "keydown"]) addEventListener(type, e => seen.push(e.target.id));
attach.onclick = () => {
  const input = Object.assign(document.createElement("input"), {type: "file", multiple: true});
  input.onchange = () => files = [...input.files];
  input.oncancel = () => seen.push("cancel");
  input.click();
};
</script>"""
DIGESTS = """Promise.all(files.map(async file => [file.name, file.type,
  [...new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()))]]))"""


def test_choices_and_files_reach_the_page_and_the_export(
    session, view, person, tmp_path, monkeypatch, capsys
):
    page = view(FIELDS)
    person.click(person.spot_of(page, "#tea"))
    person.is_in(".cdp-chooser select")
    labels = person.ask(".cdp-chooser select", "[...it.options].map(each => each.text)")
    assert labels == ["Assam", "Gone", "Sencha", "<b>Matcha"]
    person.press("ArrowDown", "Escape")
    person.is_in(".cdp-keys")
    person.click(person.spot_of(page, "#tea"))
    person.click(".cdp-chooser optgroup option")
    until(lambda: page.eval("tea.value") == "s")

    for field, value in {"day": "2032-02-29", "ink": "#ff8800"}.items():
        person.click(person.spot_of(page, f"#{field}"))
        person.is_in(".cdp-chooser input")
        person.ask(".cdp-chooser input", f"it.value = '{value}'")
        person.click(".cdp-chooser .cdp-primary")
        until(lambda: page.eval(f"{field}.value") == value)  # noqa: B023
    assert page.eval("seen") == ["tea", "day", "ink"]

    person.click(person.spot_of(page, "#attach"))
    person.is_in(".cdp-chooser .cdp-primary")
    person.press("Escape")
    until(lambda: "cancel" in page.eval("seen"))
    contents = {"é <a>.png": random.Random(1).randbytes(1_300_000), "empty.txt": b""}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    person.click(person.spot_of(page, "#attach"))
    person.reads(".cdp-chooser", "asks for files")
    person.page.upload(".cdp-chooser .cdp-primary", *(tmp_path / name for name in contents))
    assert until(lambda: page.eval(DIGESTS)) == [
        [name, kind, [*hashlib.sha256(content).digest()]]
        for (name, content), kind in zip(contents.items(), ["image/png", "text/plain"], strict=True)
    ]
    person.click(person.spot_of(page, "#done"))
    until(lambda: page.eval("finished"))
    assert not person.page.errors()

    page.eval("[tea.value, day.value, ink.value, files.map(each => each.name), finished].join()")
    export = session.export(tmp_path / "replay.py")
    assert export.code.count(".click(") == 1
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(export.path), run_name="__main__")
    assert capsys.readouterr().out.endswith("s,2032-02-29,#ff8800,é <a>.png,empty.txt,true\n")


def test_a_list_in_another_sites_frame_is_chosen_from_with_keys(view, site, person):
    inner = site.page(
        "<select style='width: 100%; height: 100vh' onchange='top.postMessage(value, `*`)'>"
        "<option>Assam<option>Oolong<option>Sencha</select>",
        cross=True,
    )
    page = view(f"<iframe src={inner}></iframe><script>onmessage = e => got = e.data</script>")
    person.click(person.spot_of(page, "iframe"))
    person.is_in(".cdp-chooser select")
    person.press("s", "Enter")
    assert until(lambda: page.eval("window.got")) == "Sencha"
    person.is_in(".cdp-keys")
    person.press(" ")
    person.is_in(".cdp-chooser select")
    page.open(site.page("<p>Elsewhere"))
    until(lambda: person.ask(".cdp-chooser", "it.hidden"))


@pytest.mark.parametrize("can_write", [True, False], ids=["clipboard", "no clipboard"])
def test_cut_and_copy_reach_the_viewers_clipboard_and_paste_gives_them_back(
    view, person, can_write
):
    page = view("<textarea id=draft>my draft</textarea><input id=pin type=password value=1234>")
    person.page.Browser.grantPermissions(
        permissions=["clipboardSanitizedWrite", "clipboardReadWrite"]
    )
    person.page.eval("navigator.clipboard.writeText('old')")
    if not can_write:
        person.page.eval("void (navigator.clipboard.writeText = () => Promise.reject())")
        person.page.eval("void (document.execCommand = () => false)")
    page.clipboard_write("the driven browser's own")
    person.click(person.spot_of(page, "#pin"))
    person.press("a", "c", modifiers=CONTROL)
    person.click(person.spot_of(page, "#draft"))
    person.press("c", "v", modifiers=CONTROL)  # nothing was selected
    until(lambda: "old" in page.eval("draft.value"))
    draft = page.eval("draft.value")
    person.press("a", "x", "v", "v", modifiers=CONTROL)
    until(lambda: page.eval("draft.value") == draft * 2)
    if can_write:
        until(lambda: person.page.eval("navigator.clipboard.readText()") == draft)
    else:
        person.reads(".cdp-toast", "keeps the view from your clipboard")
    person.press("v", modifiers=CONTROL)
    until(lambda: page.eval("draft.value") == draft * 3)
