"""Actions on what others wrote: React, rich-text and code editors, and Python's manual."""

import json
import re

import pytest

from cdp_repl import ElementError
from tests.support.manual import python_manual
from tests.support.npm import bundle

SHOP = """
import React, {useEffect, useState} from "react";
import {createPortal} from "react-dom";
import {createRoot} from "react-dom/client";

function Shop() {
  const [order, setOrder] = useState({name: "old", note: "old", day: "", size: "s", tip: "0",
    code: "", wrap: false, ship: "post", items: ["Tea", "Jam", "Fig"]});
  const [step, setStep] = useState("editing");
  const set = (change) => setOrder((old) => ({...old, ...change}));
  const bind = (key, clean = (x) => x) =>
    ({"aria-label": key, value: order[key], onChange: (e) => set({[key]: clean(e.target.value)})});
  useEffect(() => { window.order = order });
  const review = (e) => { e.preventDefault(); setStep("busy"); setTimeout(setStep, 200, "asking") };
  const send = () => { history.pushState(null, "", "/thanks"); setStep("sent") };
  if (step === "sent") return <h1>Thanks, {order.name}</h1>;
  return <form onSubmit={review}>
    <input {...bind("name")} /><textarea {...bind("note")} /><input type="date" {...bind("day")} />
    <input type="range" {...bind("tip")} /><input {...bind("code", (x) => x.toUpperCase())} />
    <select {...bind("size")}><option value="s">Small</option><option value="l">Big</option>
    </select>
    <label><input type="checkbox" checked={order.wrap} hidden
      onChange={(e) => set({wrap: e.target.checked})} />Wrap</label>
    {["post", "van"].map((way) => <input key={way} type="radio" aria-label={way}
      checked={order.ship === way} onChange={() => set({ship: way})} />)}
    <input aria-label="fixed" value="fixed" onChange={() => {}} />
    <input aria-label="never" type="checkbox" checked={false} onChange={() => {}} />
    {order.items.map((item, at) => <button key={at} type="button"
      onClick={() => set({items: order.items.filter((x) => x !== item)})}>Drop {item}</button>)}
    <button>Review</button>
    {step !== "editing" && createPortal(<div id="veil" style={{position: "fixed", inset: 0}}>
      <button disabled={step === "busy"} onClick={send}>Send</button></div>, document.body)}
  </form>;
}
createRoot(document.getElementById("e")).render(<Shop />);
"""
EDITOR_PACKAGES = (
    *("codemirror@5", "@codemirror/view@6", "ace-builds@1", "quill@2"),
    *("lexical@0.38", "@lexical/rich-text@0.38"),
)
# Each puts two lines in #e, and defines `read` on the editor's own model.
EDITORS = {
    "CodeMirror 5": r"""import CodeMirror from "codemirror";
        import css from "codemirror/lib/codemirror.css" with {type: "text"};
        document.head.append(Object.assign(document.createElement("style"), {textContent: css}));
        const editor = CodeMirror(e, {value: "old\ntext"});
        window.read = () => editor.getValue()""",
    "CodeMirror 6": r"""import {EditorView} from "@codemirror/view";
        const view = new EditorView({doc: "old\ntext", parent: e});
        window.read = () => view.state.doc.toString()""",
    "Ace": r"""import ace from "ace-builds";
        const editor = ace.edit(e, {value: "old\ntext", maxLines: 9});
        window.read = () => editor.getValue()""",
    "Quill": r"""import Quill from "quill";
        const quill = new Quill(e);
        quill.setText("old\ntext");
        quill.root.style.whiteSpace = "pre-wrap";
        window.read = () => quill.getText().slice(0, -1)""",
    "Lexical": r"""import * as L from "lexical";
        import {registerRichText} from "@lexical/rich-text";
        const editor = L.createEditor();
        e.contentEditable = true;
        editor.setRootElement(e);
        registerRichText(editor);
        editor.update(() => ["old", "text"].forEach((line) =>
          L.$getRoot().append(L.$createParagraphNode().append(L.$createTextNode(line)))));
        window.read = () => editor.read(() =>
          L.$getRoot().getChildren().map((each) => each.getTextContent()).join("\n"))""",
}


@pytest.fixture
def app(show, site):
    def open_app(source, *packages):
        script = site.page(bundle(source, *packages))
        return show(f"<div id=e></div><script src={script}></script>")

    return open_app


@pytest.fixture
def shop(app):
    """The shop's page, and the ref that one snapshot gave to each name."""
    page = app(SHOP, "react@19", "react-dom@19")
    page.wait("form")
    lines = re.findall(r'"(.*?)" \[.*?ref=(e\d+)', str(page.snapshot(interactive=True)))
    return page, {name: f"@{ref}" for name, ref in lines}


def test_an_order_reaches_the_state_of_a_react_app(shop):
    page, refs = shop
    texts = {"name": "Ada", "note": "", "day": "2031-07-19", "tip": "15", "code": "ab"}
    for name, text in texts.items():
        page.fill(refs[name], text)
    page.type(refs["code"], "c")
    page.select(refs["size"], "Big")
    page.check(refs["Wrap"])
    page.check(refs["van"])
    page.click(refs["Drop Fig"])
    chosen = {"code": "ABC", "size": "l", "wrap": True, "ship": "van", "items": ["Tea", "Jam"]}
    assert page.eval("order") == texts | chosen
    page.query(refs["name"]).press("Enter")
    assert page.click("text=Send").navigation.url.endswith("/thanks")
    assert page.get_text("h1") == "Thanks, Ada"


def test_what_a_react_app_refuses_is_an_error(shop, fails):
    page, refs = shop
    with fails("unchanged", "value_rejected"):
        page.fill(refs["fixed"], "x")
    with fails("still unchecked"):
        page.check(refs["never"])
    page.click(refs["Drop Tea"])
    with fails('changed to button "Drop Fig"'):
        page.click(refs["Drop Jam"])
    page.click(refs["Review"])
    with fails('covered by <div id="veil">'):
        page.click("text=Drop Jam")
    assert page.eval("order.items") == ["Jam", "Fig"]


@pytest.mark.parametrize("editor", EDITORS)
def test_fill_replaces_the_whole_text_of_an_editor(app, editor):
    page = app(EDITORS[editor], *EDITOR_PACKAGES)
    for text in ('if (a):\n    b("x', "", "new"):
        page.fill("#e", text)
        assert page.eval("read()") == text
    page.type("#e", " text")
    assert page.eval("read()") == "new text"


def test_an_editor_on_a_busy_page_knows_the_selection_before_input_comes(app):
    page = app(EDITORS["Lexical"], *EDITOR_PACKAGES)
    # Frames and keys overtake a queue of tasks, in which `selectionchange` has to wait.
    page.eval("""const {port1, port2} = new MessageChannel();
        port1.onmessage = () => {
          for (const end = performance.now() + 10; performance.now() < end; );
          if (window.busy) port2.postMessage(0);
        };
        window.busy = true;
        for (let i = 0; i < 30; i++) port2.postMessage(0)""")
    for text in ("new", ""):
        page.fill("#e", text)
        assert page.eval("read()") == text
    page.eval("busy = false")


def test_a_search_of_pythons_manual_leads_to_its_entry(page, site):
    page.open(site.folder(python_manual()) + "library/functions.html")
    page.find("role", "link", name="zip()", exact=True, nth=0).click()
    assert page.get_url().endswith("#zip")
    box = page.find("role", "textbox", name="Quick search", nth=-1)
    box.fill("bisect_left")
    assert "search.html?q=bisect_left" in box.press("Enter").navigation.url
    assert "bisect" in page.click("text=bisect.bisect_left").navigation.title
    assert "q=bisect_left" in page.back().url


@pytest.mark.parametrize("name", ["CodeMirror 5", "CodeMirror 6", "Ace"])
def test_an_editor_that_draws_only_some_lines_is_read_and_filled_whole(app, name):
    def program(lines):
        return "\n".join(f"  line({n})" if n % 50 else "" for n in range(1, lines))

    source = EDITORS[name].replace(r'"old\ntext"', json.dumps(program(1000)))
    page = app(source, *EDITOR_PACKAGES)
    page.wait(fn="window.read && /line/.test(e.textContent)")
    assert page.get_value("#e") == page.eval("read()") == program(1000)
    assert str(page.get_text("#e")).startswith("Incomplete")
    assert str(page.fill("#e", program(600))).count("\n") == 0
    assert page.eval("read()") == program(600)
    page.press("ControlOrMeta+Home")
    page.type("#e", "end")
    assert page.get_value("#e") == page.eval("read()") == program(600) + "end"


def test_an_editor_that_keeps_its_undrawn_lines_to_itself_is_not_read(show):
    lines = "<div>line</div>" * 12
    page = show(f"""<div style="height:200px;overflow:auto"><div id=e contenteditable>{lines}
        <div style="height:9000px"></div></div></div>""")
    with pytest.raises(ElementError, match="draws only a part"):
        page.get_value("#e")
