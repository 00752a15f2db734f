import pytest

from cdp_repl import Element, ElementError, StaleRef, UsageError
from cdp_repl.commands import run
from cdp_repl.ipython.completion import offers


def refs(page):
    return {row.name: row.ref for row in page.snapshot(interactive=True)}


def test_an_element_keeps_its_ref_and_a_number_is_never_used_again(show):
    page = show("<button id=a>A</button><button id=b>B</button>")
    assert refs(page) == {"A": "e1", "B": "e2"}
    page.eval("a.before(b); a.replaceWith(a.cloneNode(true))")
    assert refs(page) == {"B": "e2", "A": "e3"}
    with pytest.raises(StaleRef, match=r'@e1 \(button "A"\) is stale'):
        page.query("@e1")
    assert refs(show("<button>B</button>")) == {"B": "e4"}
    with pytest.raises(StaleRef):
        page.query("@e2")
    with pytest.raises(ElementError, match="Unknown ref"):
        page.query("@e99")
    assert (page.is_visible("@e2"), page.get_count("@e2")) == (False, 0)


def test_a_reused_element_is_stale_until_it_is_seen_again(show, session):
    page = show("<button id=a>Archive 1</button>")
    refs(page)
    page.eval("a.textContent = 'Archive 2'")
    with pytest.raises(StaleRef, match='has changed to button "Archive 2"'):
        page.query("@e1")
    assert page.get_text("@e1") == "Archive 2"  # reading does no harm
    assert page.query(page.find("text", "Archive 2")).ref == "e1"
    with pytest.raises(StaleRef):
        page.query("@e1")
    assert run(session, "find text 'Archive 2' ref").text == "@e1"
    assert page.query("@e1").name == "Archive 2"


def test_a_ref_goes_stale_with_its_frame_alone(show, site):
    first, second = (site.page(f"<button>{name}</button>", cross=True) for name in "AB")
    page = show(f"<button>Top</button><iframe id=f title=Frame src={first}></iframe>")
    found = refs(page)
    page.eval(
        "(src) => new Promise((onload) => Object.assign(f, {src, onload})).then(() => 0)", second
    )
    with pytest.raises(StaleRef):
        page.query(found["A"])
    assert page.query(found["Top"]).name == "Top"
    assert refs(page) == {"Top": found["Top"], "Frame": found["Frame"], "B": "e4"}


def test_a_ref_belongs_to_its_tab(show, session, site):
    element = show("<button>First</button>").snapshot()["e1"]
    session.new_tab(site.page("<button>Second</button>"))
    assert refs(session.page) == {"Second": "e2"}
    with pytest.raises(ElementError, match="is in tab t2"):
        session.page.query("@e1")
    assert element.text() == "First"


def test_an_element_leads_back_to_the_protocol(show, site):
    inner = site.page("<input id=inner>", cross=True)
    page = show(f"<a id=link href=#>Go</a><iframe src={inner}></iframe>")
    snapshot = page.snapshot(interactive=True)
    link, field = snapshot["e1"], snapshot["@e3"]
    assert repr(link) == '<Element @e1 link "Go">'
    assert link == page.query("a") == page.find("role", "link", name="Go")
    assert page.DOM.describeNode(backendNodeId=link.backend_node_id())["node"]["localName"] == "a"
    assert link.target_id == link.frame_id == page.target_id
    assert field.target_id == field.frame_id != page.target_id
    with pytest.raises(KeyError, match="no ref e9"):
        snapshot["e9"]


def test_eval_gives_and_takes_elements(show, site):
    inner = site.page("<input value=far>", cross=True)
    page = show(f"<p id=a>One</p><p id=b>Two</p><iframe src={inner}></iframe>")
    found = page.eval("({first: a, all: document.querySelectorAll('p')})")
    assert isinstance(found["first"], Element)
    assert found["all"] == page.query_all("p") == [found["first"], page.query("#b")]
    assert (
        page.eval("(x, {rest}) => x.id + rest[1].id", found["first"], {"rest": found["all"]})
        == "ab"
    )
    field = page.snapshot(interactive=True)[-1].ref
    assert page.query(field).eval("(input, end) => input.value + end", "!") == "far!"
    with pytest.raises(UsageError, match="another site"):
        page.eval("(input) => input.value", page.query(field))
    show("<p>New</p>")
    with pytest.raises(StaleRef):
        page.eval("(x) => x.id", found["first"])


def test_completion_offers_the_refs_of_the_present_page(show, session):
    snapshot = show("<button>Save</button>").snapshot()
    assert offers.refs(session._browser, "") == {"@e1": "button Save"}
    assert snapshot._ipython_key_completions_() == ["e1"]
    show("<p>Gone</p>")
    assert offers.refs(session._browser, "") == {}
