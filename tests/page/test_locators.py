import asyncio
import re

import pytest

import cdp_repl

SHOP = """<h1>Shop</h1><table>
<tr><td>Oak<td><button onclick="buy('oak')">Buy</button>
<tr><td>Soaked pine<td><button onclick="buy('pine')" disabled>Buy</button>
<tr class=sale><td>Ash <b>sale</b><td><button onclick="buy('ash')">Buy now</button>
</table><p hidden>Secret</p>
<label>Your name <input placeholder=Ann data-testid=who title="Full name"></label>
<img alt="A tree" width=9 height=9><input type=checkbox checked aria-label=Gift>
<script>bought = []; buy = (wood) => bought.push(wood)</script>"""


def test_a_chain_is_resolved_anew_at_each_use(show):
    page = show(SHOP)
    buy = page.get_by_role("row").filter(has_text=re.compile("^Oak")).get_by_role("button")
    buy.click()
    page.eval("document.querySelector('table').innerHTML += ''")
    buy.click()
    assert page.eval("bought") == ["oak", "oak"]


def test_each_step_matches_as_playwrights_does(show):
    page = show(SHOP)
    rows, button = page.get_by_role("row"), page.get_by_role("button")
    counts = {
        page.get_by_role("button", name="buy"): 3,
        page.get_by_role("button", name="Buy", exact=True): 2,
        page.get_by_role("button", name=re.compile("NOW$", re.I)): 1,
        page.get_by_role("button", disabled=False): 2,
        page.get_by_role("checkbox", checked=True): 1,
        page.get_by_role("heading", level=2): 0,
        page.get_by_text("oak"): 2,
        page.get_by_text("Ash sale", exact=True): 1,
        page.get_by_text("Secret"): 1,
        page.get_by_text("Secret").filter(visible=True): 0,
        page.get_by_label("your name"): 1,
        page.get_by_placeholder("Ann"): 1,
        page.get_by_test_id("who"): 1,
        page.get_by_test_id("wh"): 0,
        page.get_by_title("full"): 1,
        page.get_by_alt_text("tree"): 1,
        rows.filter(has=page.locator("b")): 1,
        rows.filter(has_not=page.locator("b"), has_not_text="pine"): 1,
        rows.locator("> td"): 6,
        rows.locator("table td"): 0,
        rows.first.locator("//button"): 1,
        rows.first.locator("+ tr"): 1,
        button.locator(".."): 3,
        page.locator("table, tr").locator("td"): 6,
        button.nth(3): 0,
        button.nth(-4): 0,
    }
    assert {str(each): each.count() for each in counts} == {str(k): n for k, n in counts.items()}
    assert [each.text() for each in button.all()] == button.all_inner_texts()
    assert button.last.inner_text() == "Buy now"


def test_a_chain_crosses_shadow_roots_and_frames(show, site, fails):
    inner = """<div id=host></div><script>
    host.attachShadow({mode: 'closed'}).innerHTML = '<p><input aria-label=Code></p>'</script>"""
    page = show(f"<iframe src={site.page(inner, cross=True)}></iframe>")
    field = page.locator("iframe").content_frame.locator("#host").get_by_label("Code")
    field.fill("42")
    assert field.eval("(input) => input.value") == "42"
    with fails("content_frame", "not_found"):
        page.get_by_label("Code").click()


def test_several_matches_are_an_error_also_for_a_question(show):
    buttons = show(SHOP).get_by_role("button")
    for use in (buttons.click, buttons.text, buttons.is_visible):
        with pytest.raises(cdp_repl.ElementError, match=r'get_by_role\("button"\) is ambiguous'):
            use()
    assert [row["name"] for row in buttons.matches()] == ["Buy", "Buy", "Buy now"]


def test_an_element_scopes_queries_and_keeps_its_own_locator(show):
    page = show(SHOP)
    row = page.query(".sale")
    assert row.query("b").text() == "sale"
    assert len(row.query_all("td")) == 2
    row.get_by_role("button").click()
    assert page.eval("bought") == ["ash"]
    assert isinstance(row.locator(), cdp_repl.Locator)
    row.eval("(row) => row.remove()")
    for use in (lambda: row.query("b"), lambda: row.query_all("b")):
        with pytest.raises(cdp_repl.StaleRef):
            use()


def test_a_locator_of_no_page_goes_to_any_verb_and_into_an_export(show, session, tmp_path):
    page = show(SHOP)
    ash = cdp_repl.Locator("role", "button", name="Buy now", exact=True)
    page.click(ash)
    page.locator(ash).click()
    assert page.eval("bought") == ["ash", "ash"]
    assert type(page.locator("b")) is cdp_repl.Locator
    session.export(tmp_path / "replay.py")
    source = "".join((tmp_path / "replay.py").read_text().split())
    assert source.count('.locator(Locator("role","button",name="Buynow",exact=True))') == 2
    assert "fromcdp_replimportLocator" in source


def test_an_elements_locator_works_through_nested_frames_and_outside_the_chosen_one(show, site):
    inner = site.page(f"<iframe src={site.page('<button id=deep>Go</button>')}></iframe>")
    page = show(f"<button id=near>Go</button><iframe src={inner}></iframe>")
    snapshot = page.snapshot(interactive=True)
    buttons = [snapshot[row.ref] for row in snapshot if row.role == "button"]
    for _ in range(2):
        found = [eval(each.locator().to_python(), {"page": page}) for each in buttons]
        assert [each.attr("id") for each in found] == ["near", "deep"]
        page.frame("main")
        page.frame("iframe")


def test_extract_reads_every_match_of_a_locator(show):
    page = show(SHOP)
    for rows in (page.get_by_role("row"), page.query("table").locator("tr"), "table >> tr"):
        assert [row["wood"] for row in page.extract(rows, wood="td")][:2] == ["Oak", "Soaked pine"]


@pytest.mark.wide
def test_many_matches_take_linear_time(show):
    page = show("<div><label>n<input></label><button>b</button></div>" * 20_000)
    with page.deadline(60):  # a search of the page for each match would take many minutes
        assert len(page.query_all("button")) == 20_000
        assert len(page.get_by_role("textbox", name="n").all()) == 20_000
        assert page.locator("div").locator("~ div").count() == 19_999
        assert page.locator("div").filter(has=page.get_by_label("n")).count() == 20_000
        assert page.get_by_text("b").all_inner_texts() == ["b"] * 20_000
    for ask in (page.locator("button").all, lambda **limit: page.query_all("button", **limit)):
        with pytest.raises(cdp_repl.Timeout):
            ask(timeout=0.001)


def test_an_awaited_chain_is_awaited_once(show):
    page = show(SHOP).aio

    async def buy():
        row = page.get_by_role("row").filter(has=page.get_by_text("sale"))
        await row.get_by_role("button").first.click()
        return await page.eval("bought")

    assert asyncio.run(buy()) == ["ash"]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda page: page.get_by_role("buton"), "Did you mean button"),
        (lambda page: page.locator("tr").locator("td:text('a')"), ":has-text"),
        (lambda page: page.locator(".none").locator("td:bad"), "not a valid CSS"),
        (lambda page: page.locator(".none").locator("//["), "not a valid XPath"),
        (lambda page: page.locator(".none").filter(has=page.get_by_role("rw")), "no role"),
        (lambda page: page.frame_locator(".none").locator("td:bad"), "not a valid CSS"),
        (lambda page: page.frame_locator("iframe").first.locator("td"), "document"),
        (lambda page: page.frame_locator("main"), "document"),
        (lambda page: cdp_repl.Locator("text", "Oak"), "belongs to no page"),
        (lambda page: page.get_by_text(re.compile("(?i:a)(?#b)")), "cannot read the pattern"),
        (lambda page: page.get_by_text(re.compile(r"a\Z")), "misread"),
        (lambda page: page.locator("@e1"), "query"),
    ],
)
def test_a_step_that_cannot_work_fails_at_once(show, make, said):
    with pytest.raises(cdp_repl.UsageError, match=said):
        make(show(SHOP)).count()


def test_an_export_has_the_locator_as_it_was_typed(show, session, tmp_path):
    page = show(SHOP)
    page.get_by_role("row").filter(has=page.locator("b")).get_by_text(re.compile("Buy")).click()
    session.export(tmp_path / "replay.py")
    source = "".join((tmp_path / "replay.py").read_text().split())
    assert '.filter(has=page.locator("b")).get_by_text(re.compile("Buy"))' in source
    assert "importre" in source


def test_a_locator_names_a_table_and_its_pager(page, site):
    last = site.page("<table><tr><th>n<tr><td>2</table>")
    page.open(site.page(f"<table><tr><th>n<tr><td>1</table><a href='{last}'>Next</a>"))
    rows = page.table(page.get_by_role("table"), next=page.get_by_role("link", name="Next"))
    assert [row["n"] for row in rows] == ["1", "2"] and rows.complete
