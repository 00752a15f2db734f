import pytest

from cdp_repl import ElementError, Locator, UsageError
from cdp_repl.commands import run

SHOP = """<h1>Tea&nbsp;shop</h1>
<button id=save>Save</button><button id=all>Save <b>all</b></button><button hidden>Save</button>
<label>Email <input id=email></label><input id=query placeholder="Search teas" aria-label=Query>
<img id=logo alt="Our logo" width=9 height=9>
<abbr id=faq title=Questions data-testid=help>FAQ</abbr>
<input id=send type=submit value=Send>
<ul><li>Invoice 70 <button id=d70>Delete</button><li>Invoice 8 <button id=d8>Delete</button></ul>
<div class=card><template shadowrootmode=open><p><a id=open href=#>Open</a></p></template></div>
<div><template shadowrootmode=closed><a id=closed href=#>Closed</a></template></div>"""


def test_each_kind_of_selector(show):
    page = show(SHOP)
    wanted = {
        "#save": ["save"],
        "css=li > button": ["d70", "d8"],
        ".card p > a, #logo": ["logo", "open"],
        "text=save": ["save"],
        "text=ve al": ["all"],
        'text="save"': [],
        "text=Send": ["send"],
        "text=Closed": ["closed"],
        "xpath=//li[2]/button": ["d8"],
        "//abbr/text()": ["faq"],
    }
    assert {sel: [each.attr("id") for each in page.query_all(sel)] for sel in wanted} == wanted
    assert page.get_count("text=tea shop") == 1


def test_each_way_to_find(show, session):
    page = show(SHOP)
    wanted = {
        "role button ref --name save": "save",
        "role button ref --name 'Save all' --exact": "all",
        "role button ref --name Delete --within 'invoice 8'": "d8",
        "role img ref": "logo",
        "role link ref --name Closed": "closed",
        "label Email ref": "email",
        "label Query ref": "query",
        "placeholder search ref": "query",
        "alt logo ref": "logo",
        "title Questions ref": "faq",
        "testid help ref": "faq",
        "first 'li button' ref": "d70",
        "last 'li button' ref": "d8",
        "nth 1 button ref": "all",
    }
    found = {words: page.get_attr(run(session, f"find {words}").text, "id") for words in wanted}
    assert found == wanted
    assert run(session, "find role heading text").text == "Tea\xa0shop"


def test_within_never_settles_for_a_similar_row(show):
    page = show(SHOP)
    assert page.get_count(Locator("role", "button", name="Delete", within="Invoice 7")) == 0
    assert page.get_count(Locator("role", "button", name="Delete", within="70")) == 1


def test_several_matches_are_listed(show):
    with pytest.raises(ElementError) as caught:
        show(SHOP).query("li button")
    assert caught.value.code == "ambiguous"
    assert '@e2 (button "Delete") in listitem "Invoice 8"' in caught.value.message


def test_a_selector_waits_and_then_says_where_it_looked(show, fails):
    page = show("<iframe srcdoc='<b>In</b>'></iframe>")
    page.eval("void setTimeout(() => document.body.append(document.createElement('hr')), 50)")
    assert page.query("hr").role == "separator"
    with fails("Frames were not searched", "not_found"):
        page.query("b")
    assert page.find("text", "In", frames=["iframe"]).html() == "In"


def test_bad_input_is_refused_at_once(show, session):
    page = show(SHOP)
    for selector in ["", "a[", "a:contains('x')", "xpath=//[", "xpath=1+1", "@x", "text=", 3]:
        with pytest.raises(UsageError):
            page.query(selector)
    for words in [
        "label Email fill",
        "text Save click extra",
        "text Save --name x",
        "role buton ref",
    ]:
        with pytest.raises(UsageError):
            run(session, f"find {words}")


def test_a_locator_finds_its_element_after_a_reload(show, site):
    inner = site.page("<input id=far placeholder=Code>", cross=True)
    url = site.page(f"{SHOP}<input id=a1234><input id=b1234><iframe name=pay src={inner}></iframe>")
    page = show("")
    page.open(url)
    snapshot = page.snapshot(interactive=True)
    code = {snapshot[r.ref].attr("id"): snapshot[r.ref].locator().to_python() for r in snapshot}
    assert code["save"] == 'page.get_by_role("button", name="Save", exact=True)'
    assert code["d8"] == 'page.locator("#d8")'
    page.open(url)
    assert {key: eval(line, {"page": page}).attr("id") for key, line in code.items()} == {
        key: key for key in code
    }


def test_the_element_at_a_point_is_found_through_frames(show, site):
    inner = site.page("<button style='margin:30px'><b>Pay</b></button>", cross=True)
    page = show(f"<iframe src={inner} style='margin:50px;border:7px solid;scale:.5'></iframe>")
    button = page.query(page.snapshot(interactive=True)[-1].ref)
    box = button.box()
    assert page.element_at(box.x + box.width / 2, box.y + box.height / 2) == button
    assert page.element_at(box.x - 3, box.y - 3) != button
