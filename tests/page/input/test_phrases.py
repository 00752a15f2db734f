"""`replace` and `select-text`, on fields, on markup and on real editors."""

import json
import random
import re

import pytest

from cdp_repl import UsageError
from tests.page.input.test_apps import EDITOR_PACKAGES, EDITORS, app

__all__ = ["app"]


def test_one_phrase_of_a_field_is_replaced(show, fails):
    page = show("""<textarea id=t>😀 one two\nthree two</textarea>
        <input id=e type=email value=ann@a.org>
        <input id=p type=password value=hunter2><input id=m value=abcd maxlength=5>""")
    page.replace("#t", "one", "1")
    page.replace("#t", "two\nthree ", "")
    page.replace("#e", "a.org", "b.org")
    assert page.eval("[t.value, e.value]") == ["😀 1 two", "ann@b.org"]
    with fails('contains "n" 2 times', "ambiguous"):
        page.replace("#e", "n", "m")
    with fails("does not contain", "no_text"):
        page.replace("#e", "ANN", "bo")
    with fails("is a secret field"):
        page.replace("#p", "hunter", "x")
    with fails("did not take the change.* It has its old text", "value_rejected"):
        page.replace("#m", "b", "xyz")
    assert page.eval("m.value") == "abcd"


def test_select_text_selects_a_phrase_or_everything(show):
    page = show("""<p style="text-transform: uppercase">Keep <b>this
        one</b> here</p><input readonly value="a b c">""")
    page.select_text("p", "this one he")
    assert page.eval("getSelection().toString()") == "THIS ONE HE"
    page.locator("input").select_text()
    assert page.eval("getSelection().toString()") == "a b c"


def test_replacing_in_markup_keeps_the_rest_and_its_formatting(show):
    page, chance = show("<div id=e contenteditable></div>"), random.Random(1)
    bold = "[...e.querySelectorAll('b')].map((each) => each.textContent).join(' ')"
    for _ in range(8):
        words = [f"w{n}x" for n in range(9)]
        tags = [chance.choice(["b", "i", "span"]) for _ in words]
        gaps = [chance.choice([" ", "\n  ", "&nbsp;"]) for _ in words]
        html = "".join(f"<{t}>{w}</{t}>{g}" for t, w, g in zip(tags, words, gaps, strict=True))
        page.eval(f"e.innerHTML = {json.dumps(f'<p>{html}</p><p>end</p>')}")
        start = chance.randrange(8)
        end, new = start + chance.randint(1, 2), chance.choice(["", "new text"])
        page.replace("#e", " ".join(words[start:end]), new)
        assert page.eval("e.innerText").split() == [
            *words[:start],
            *new.split(),
            *words[end:],
            "end",
        ]
        kept = [w for n, w in enumerate(words) if tags[n] == "b" and not start <= n < end]
        assert re.findall(r"w\dx", page.eval(bold)) == kept


@pytest.mark.parametrize("name", EDITORS)
def test_a_phrase_of_a_real_editor_is_replaced(app, name):
    page = app(EDITORS[name], *EDITOR_PACKAGES)
    page.wait(fn="window.read?.().includes('old')")
    page.replace("#e", "ex", "(as")
    page.replace("#e", "ol", "")
    assert page.eval("read()") == "d\nt(ast"
    page.select_text("#e", "as")
    page.keyboard_type("z")
    assert page.eval("read()") == "d\nt(zt"


@pytest.mark.parametrize("name", ["Ace", pytest.param("CodeMirror 5", marks=pytest.mark.wide)])
def test_a_phrase_that_an_editor_has_not_drawn_is_replaced(app, name):
    program = "\n".join(f"    line({n}, {'x' * (n % 7)})" if n % 50 else "" for n in range(1, 600))
    page = app(EDITORS[name].replace(r'"old\ntext"', json.dumps(program)), *EDITOR_PACKAGES)
    page.wait(fn="window.read && /line/.test(e.textContent)")
    for old, new in [("(412, xxx", "(0,\n  y"), ("  line(3, xxx)\n    line(4", "z")]:
        page.replace("#e", old, new)
        program = program.replace(old, new)
        assert page.eval("read()") == program


def test_get_styles_gives_only_the_properties_that_were_asked_for(show):
    page = show("<p style='--accent: red; margin: 2px; color: var(--accent)'>Text</p>")
    styles = page.get_styles("p", "color", "margin", "--accent")
    assert styles == {"color": "rgb(255, 0, 0)", "margin": "2px", "--accent": "red"}
    with pytest.raises(UsageError, match=r'no CSS property "colour"(.|\n)*color'):
        page.get_styles("p", "colour")
