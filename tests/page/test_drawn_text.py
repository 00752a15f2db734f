"""One reader of drawn text serves `get text`, tables, `extract`, `read` and assertions."""

import json

import pytest

from cdp_repl import expect

STYLE = """<style>.badge { padding: 0 6px; background: #ddd } .was { text-decoration: line-through }
.cents { font-size: 60%; vertical-align: top } .sr { position: absolute; width: 1px; height: 1px;
overflow: hidden } .folded { height: 0; overflow: hidden }</style>"""
TEXTS = {
    "120<sup>3</sup>": "120³",
    "$19<span class=cents>99</span>": "$19⁹⁹",
    "H<sub>2</sub>O": "H₂O",
    "<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math> cup": "3/4 cup",
    "<span class=badge>12</span><span class=badge>34</span>": "12 34",
    "<span class=was>$40</span> $30": "~~$40~~ $30",
    "un<span>believ</span>able": "unbelievable",
    "Oak<span hidden>no</span><span style='opacity:0'>no</span>": "Oak",
    "Elm<span class=sr>opens a new window</span>": "Elm",
    "Ash<div class=folded>no</div>": "Ash",
}
VIRTUAL_LIST = """<div id=list style="height:200px;overflow:auto"><div style="height:20000px">
<script>for (let n = 0; n < 12; n++)
  document.write(`<div style="height:20px">Row ${n}</div>`)</script>
</div></div><p id=plain>All here</p>"""


def test_every_reader_gives_the_same_text(show):
    rows = "".join(f"<tr><td id=c{at}>{html}" for at, html in enumerate(TEXTS))
    page = show(f"{STYLE}<table><tr><th>Text{rows}</table>")
    wanted = list(TEXTS.values())
    assert [page.get_text(f"#c{at}") for at in range(len(TEXTS))] == wanted
    assert [row["Text"] for row in page.table()] == wanted
    assert [row["text"] for row in page.extract("td", text=".")] == wanted
    assert [line.strip("| ") for line in page.read().text.splitlines()[2:]] == wanted
    expect(page.locator("td")).to_have_text(wanted)


def test_an_assertion_may_leave_the_marks_out(show):
    page = show(f"{STYLE}<p><span class=was>$40</span> $30</p><ol><li class=was>Done</ol>")
    expect(page.locator("p")).to_have_text("$40 $30")
    with pytest.raises(AssertionError):
        expect(page.locator("p")).not_to_contain_text("$40 $30", timeout=0.05)
    assert page.get_text("li") == "Done"


@pytest.mark.parametrize("in_tab", [True, False])
def test_markdown_keeps_list_numbers_code_lines_and_real_addresses(show, site, in_tab):
    page = show("""<ol><li>Scope<li value=7>Fees<ol reversed><li>Gull<li>Wren</ol></ol>
        <ol type=a start=2><li>Second</ol><img alt=Tern src="data:," data-src=/tern.png>
        <table><tr><td><pre>1\n2</pre><td><pre>if wet:\n    reef()</pre></table>""")
    text = page.read(None if in_tab else page.url).text
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    assert lines[:5] == ["1. Scope", "7. Fees", "2. Gull", "1. Wren", "- b. Second"]
    assert f"![Tern]({site.url('/tern.png')})" in text
    assert text.endswith("```\nif wet:\n    reef()\n```")


def test_text_that_is_not_drawn_is_reported_first(show, session):
    page = show(VIRTUAL_LIST)
    text = page.get_text("#list")
    assert text.splitlines() == [f"Row {n}" for n in range(12)]
    assert json.loads(json.dumps(text)) == f"{text}" == text
    for printed in (str(text), repr(text), str(page.read())):
        assert printed.startswith("Incomplete: about 99% of")
    assert text.to_json()["complete"] is False
    assert type(page.get_text("#plain")) is str


def test_a_tall_page_with_room_in_it_is_whole(show):
    page = show("<h1>Top</h1><div style='height:4000px'></div><p>End")
    assert str(page.read()) == "# Top\n\nEnd"
