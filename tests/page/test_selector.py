"""A selector means what Playwright means by it, or is an error."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl import ElementError, UsageError
from cdp_repl.page.dom.selector import selector_steps

PAGE = """<main id=main><h2 id=title>Woods</h2><ul id=woods>
<li id=pine>Soaked pine <button id=buy-pine disabled>Buy</button>
<li id=oak class=sale><b id=oak-name>Oak</b>
<button id=buy-oak data-testid=buy>Buy <i id=now>now</i></button>
<li id=ash hidden>Ash</ul>
<p id=declined>Card DECLINED, "sorry" >> later</p><a id=next href=#>Next >></a>
<button id=menu aria-expanded=false style="text-transform: uppercase">Menu</button>
<input id=gift type=checkbox checked aria-label="Gift wrap">
<div id=card><template shadowrootmode=open>
<p id=inner><a id=link href=#>Open</a></p></template></div>
<details id=more><p id=folded>Folded</p></details></main>"""

MEANINGS = {
    "text=/declined/i": "declined",
    "text=/declined/": "",
    "text=/^Buy/g": "buy-pine buy-oak",
    "text=Oak >> nth=0": "pine",
    "text=Oak >> nth=-1": "oak-name",
    "text=Folded": "folded",
    '"Oak"': "oak-name",
    'li >> text="Buy"': "buy-pine buy-oak",
    r'text="Card DECLINED, \"sorry\" >> later"': "declined",
    "li >> visible=false": "ash",
    "li:visible": "pine oak",
    "li:has-text('OAK') > button": "buy-pine buy-oak",
    "li:not(:has-text('pine'), [hidden])": "oak",
    ":is(h2, li:has(> b), #card a)": "title oak link",
    "li:has(+ .sale)": "pine",
    "div:has(a)": "card",
    "main > :has(p a)": "card",
    "#card > p": "inner",
    "li >> :scope.sale": "oak",
    "ul >> :scope > li >> nth=1": "oak",
    "#pine >> ~ li": "oak ash",
    "ul >> main li": "",
    "#now >> .. >> ..": "oak",
    "li >> //button": "buy-pine buy-oak",
    "css=[id='a >> b'], h2": "title",
    "id=oak": "oak",
    "data-testid=buy": "buy-oak",
    'role=button[name="Buy"]': "buy-pine",
    'role=button[name="buy"]': "",
    'role=button[name="buy" i]': "buy-pine",
    'role=button[name="Menu"]': "menu",
    "role=button[name=/now$/]": "buy-oak",
    'role=checkbox[name^="Gift"][checked]': "gift",
    "role=button[disabled]": "buy-pine",
    "role=button[expanded=false]": "menu",
    "role=heading[level=2]": "title",
    "role=listitem[include-hidden]": "pine oak ash",
}


def test_each_selector_finds_its_elements_in_a_verb_and_in_a_locator(show):
    page = show(PAGE)
    meanings = MEANINGS | {"text=Next >>": "next", "text=Oak": "oak-name"}
    for form in (str, page.locator):
        found = {each: page.query_all(form(each)) for each in meanings}
        ids = {key: " ".join(each.attr("id") for each in found[key]) for key in found}
        assert ids == meanings


@pytest.mark.wide
def test_playwright_finds_the_same(show, session):
    from playwright.sync_api import sync_playwright

    url = show(PAGE).get_url()
    with sync_playwright() as playwright:
        browser = playwright.chromium.connect_over_cdp(session.ws_url)
        theirs = browser.new_page()
        theirs.goto(url)
        ids = "(all) => all.map((each) => each.id).join(' ')"
        assert {each: theirs.locator(each).evaluate_all(ids) for each in MEANINGS} == MEANINGS


REFUSED = {
    "label=Email": "find label",
    "Text=Save": "text=",
    "internal:role=button": "role=",
    "*css=li >> text=Oak": "is not a selector",
    "text=/api/users": "quotes",
    "text=/(/": "cannot read",
    "li >>": "empty",
    "li >> nth=first": "nth=0",
    "nth=0": "button >> nth=0",
    "@e1 >> a": "ref",
    "div >>> a": "inside shadow roots",
    "role=buton": "Did you mean button",
    "role=button[nmae=x]": "Did you mean name",
    "role=button[checked=yes]": "not a state",
    "role=button Save": "not a role",
    "li:text-is('Oak')": "has-text",
    "li:has-text(/Oak/)": "has_text=",
    "li:is(:contains('Oak'))": "has-text",
    "li:where(:bogus)": "not a valid CSS",
    "li:is(b": "not a valid CSS",
    ":nth-match(li, 2)": "nth=0",
    "button:right-of(b)": "layout",
    "li::before": "pseudo-element",
    "li:not(:scope)": "not a valid CSS",
    "> li": "inside another",
    "li,": "not a valid CSS",
}


def test_what_is_not_understood_is_refused_with_our_spelling(show):
    page = show(PAGE)
    for selector, said in REFUSED.items():
        for count in (page.get_count, lambda each: page.locator(each).count()):
            with pytest.raises(UsageError) as caught:
                count(selector)
            assert said in f"{caught.value.message} {caught.value.hint}", selector
            assert caught.value.code == "bad_selector"


def test_a_button_that_cannot_expand_is_not_collapsed(show):
    assert show(PAGE).get_by_role("button", expanded=False).attr("id") == "menu"


def test_a_text_selector_takes_the_closest_match_and_get_by_text_takes_all(show):
    page = show("<p>Save as</p><p hidden>Save</p><p id=it>Save</p>")
    assert page.query("text=Save") == page.locator("text=Save").element() == page.query("#it")
    with pytest.raises(ElementError, match="matches 3 elements"):
        page.get_by_text("Save").element()


seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)
PIECES = "text= role= css= xpath= nth= >> > [ ] name = \" ' \\ / i 0 - a button @ e1 ( ) .. * :"


def in_quotes(text):
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


texts = st.lists(st.sampled_from([*PIECES.split(), " ", "é"])).map("".join).filter(str.strip)
parts = st.one_of(
    texts.map(lambda text: (f"text={in_quotes(text)}", "text", text)),
    texts.map(lambda text: (f"id={in_quotes(text)}", "attribute", text)),
    texts.map(lambda text: (f"role=tab[name={in_quotes(text)}]", "role", " ".join(text.split()))),
    texts.map(lambda text: (css := f"a[title={in_quotes(text)}]", "css", css)),
    st.sampled_from(["it's", 'a "b', "a > b"]).map(lambda text: (f"text={text}", "text", text)),
)


@seeded
@given(st.lists(parts, min_size=1, max_size=4), st.sampled_from([">>", " >> "]))
def test_joined_parts_come_apart_as_they_were_written(written, joint):
    steps = selector_steps(joint.join(part for part, _, _ in written))
    tests = [step.get("test") or step.get("name") or {"text": step["value"]} for step in steps]
    assert [step["kind"] for step in steps] == [kind for _, kind, _ in written]
    assert [test["text"] for test in tests] == [text for _, _, text in written]


@seeded
@given(texts | st.text())
def test_any_text_is_refused_or_leaves_no_syntax_in_an_unquoted_text(selector):
    try:
        steps = selector_steps(selector)
    except UsageError as error:
        assert error.hint
        return
    for step in steps:
        if step["kind"] == "text" and step["test"].get("exact") is False:
            assert not re.search(r"^/.+/[a-z]*$|(?<!\\)>>.*[^>\s]", step["test"]["text"])
