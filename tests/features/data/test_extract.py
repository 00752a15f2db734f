import pytest

from cdp_repl import ElementError, UsageError, commands

SHOP = """<nav><a href=/a>Home</a><a href=/b>Help</a><a href=/c>Cart</a></nav><div id=shop>
    <div class=card data-id=1><h3>Oak</h3><span class=price>4.5</span><a href=oak>More</a></div>
    <div class=card data-id=2><h3>Elm <b>tree</b></h3><a href="/elm?x=1">More</a></div>
    <div class=card hidden><h3>Template</h3></div>
    <div class=card data-id=3><h3>=Ash</h3><span class=price>7</span><a href=ash>More</a></div>
    </div>"""


def test_fields_are_text_or_attributes_with_whole_links_and_none_if_missing(show, site):
    cards = show(SHOP).extract(".card", name="h3", url="a@href", fields={"all": ".price"})
    assert cards == [
        {"all": "4.5", "name": "Oak", "url": site.url("/oak")},
        {"all": None, "name": "Elm tree", "url": site.url("/elm?x=1")},
        {"all": "7", "name": "=Ash", "url": site.url("/ash")},
    ]
    assert (cards.complete, cards.note) == (True, "Left out 1 hidden element.")
    assert cards.to_pandas()["all"].sum() == 11.5


def test_a_field_is_the_match_that_shows_and_brackets_give_every_one(show, site):
    page = show("""<p><b hidden>40</b><b>30</b><a href=/x>x</a><a href=/y>y</a><a hidden>z</a>
        <meta content=4><p><b hidden>7</b>""")
    fields = {"b": "b", "n": "meta@content", "tags": "a[]", "urls": "a@href[]"}
    urls = [site.url("/x"), site.url("/y")]
    rows = page.extract("p", fields=fields, same="xpath=.//a[]@href")
    assert rows == [
        {"b": "30", "n": "4", "tags": ["x", "y"], "urls": urls, "same": urls},
        {"b": "7", "n": None, "tags": [], "urls": [], "same": []},
    ]
    assert rows.to_pandas()["tags"].tolist() == [["x", "y"], []]
    assert page.extract("p", tags="a[]").to_csv() == 'tags\n"[""x"",""y""]"\n[]\n'


def test_a_command_gives_csv(show, session):
    show(SHOP)
    command = "extract .card id=@data-id name='> h3' price=xpath=//span --csv"
    assert commands.run(session, command).text == "id,name,price\n1,Oak,4.5\n2,Elm tree,\n3,'=Ash,7"


def test_items_and_fields_in_open_and_closed_shadow_roots(show):
    def card(mode, name):
        inside = f"<h3><slot></slot></h3><i>{mode}</i>"
        return f"<x-card><template shadowrootmode={mode}>{inside}</template>{name}</x-card>"

    cards = card("open", "Oak") + card("closed", "Elm")
    page = show(f"<x-list><template shadowrootmode=closed>{cards}</template></x-list>")
    assert page.extract("x-list x-card", name="h3", mode="i") == [
        {"name": "Oak", "mode": "open"},
        {"name": "Elm", "mode": "closed"},
    ]


def test_a_password_is_masked(show):
    page = show("<p><input type=password value=hunter2>")
    assert "hunter2" not in str(page.extract("p", a="input", b="input@value", c="xpath=.//@value"))


def test_mistakes_are_named(show, session, fails):
    page = show(SHOP)
    for command, said in [
        ("extract .card name", "is not a field"),
        ("extract .card a=h3 a=b", "Two fields"),
        ("extract .card a=h3 b=::", 'field "b"'),
        ("extract :: a=h3", "not a valid CSS"),
        ("extract --all", "needs a selector"),
        ("extract --last", "no rows from an earlier run"),
    ]:
        with pytest.raises(UsageError, match=said):
            commands.run(session, command)
    with fails("no match", "not_found"):
        page.extract(".none", a="h3")


def test_a_proposal_runs_as_it_is_written(show, session, site):
    page = show(SHOP)
    best = page.extract()[0]
    assert (best.selector, best.count) == (".card", 3)
    assert best.sample == {"title": "Oak", "price": "4.5", "url": site.url("/oak")}
    assert best.command in commands.run(session, "extract").text
    rows = commands.run(session, best.command).value
    assert rows == eval(best.python) == page.extract(".card")
    assert [row["price"] for row in rows] == ["4.5", None, "7"]


def test_table_on_cards_points_to_extract_without_waiting(show):
    page = show(SHOP)
    with pytest.raises(ElementError, match=r"extract \.card title=h3") as caught:
        page.table("#shop")
    assert "waited" not in str(caught.value)
