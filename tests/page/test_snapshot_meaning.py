"""What a snapshot says of messages, cells, calendars, and controls that ARIA misreports."""

import pytest

from cdp_repl import Error
from tests.page.test_snapshot import lines


def contexts(page):
    return [row.context for row in page.snapshot(interactive=True)]


def test_interactive_has_messages_and_why_a_field_is_invalid(show):
    page = show("""<div role=alert><b>Could not</b> save <button>Retry</button></div>
        <p role=status></p><p role=alert hidden>Old</p><output>3 left</output>
        <p aria-live=polite>Draft saved</p><div aria-live=polite><a href=#>A result</a></div>
        <input title=Price aria-invalid=true aria-describedby="help why"><p id=help>In euros
        <p id=why>At most "2" decimals</p><input title=Fine aria-describedby=help>
        <input title=Tag aria-invalid=spelling aria-describedby=help aria-errormessage=bad>
        <p id=bad>No such word</p><input title=Nick id=nick>
        <form><input title=PIN id=pin type=password minlength=9></form>
        <div role=radiogroup aria-label=Size aria-invalid=true aria-errormessage=pick>
        <input type=radio title=S></div><p id=pick>Pick one</p>
        <script>nick.setCustomValidity("Taken")</script>""")
    page.type("#pin", "1234")
    page.press("Tab")
    assert lines(page.snapshot(interactive=True)) == [
        "- alert: Could not save Retry",
        '  - button "Retry"',
        "- status: 3 left",
        "- paragraph [live]: Draft saved",
        '- link "A result"',
        r'- textbox "Price" [invalid, reason="In euros At most \"2\" decimals"]',
        '- textbox "Fine"',
        '- textbox "Tag" [invalid, reason="No such word"]',
        '- textbox "Nick" [invalid, reason="Taken"]',
        '- textbox "PIN" [invalid, reason="Too short"]: ••••••',
        '- radiogroup "Size" [invalid, reason="Pick one"]',
        '  - radio "S" [checked=false]',
    ]


def test_a_bare_field_in_a_table_gets_its_row_and_column(show):
    page = show("""<table><thead><tr><th rowspan=2>Book<th colspan=2>Sales<tr><th hidden>Id<th>Q1
        <th>Q2<tbody><tr><td>Dune<td hidden><td><input><td><input type=number>
        <tr><td><td hidden><td><input><td></table>""")
    assert contexts(page) == [
        'in row "Dune", column "Sales / Q1"',
        'in row "Dune", column "Sales / Q2"',
        'in row 2, column "Sales / Q1"',
    ]
    last = page.query_all("input")[-1]
    assert page.query(last.locator()) == last
    page.find("role", "textbox", within="Dune, Sales / Q1").fill("7")
    page.fill(page.snapshot(interactive=True)[2].ref, "8")
    assert page.eval("[...document.querySelectorAll('input')].map((f) => f.value)") == [
        "7",
        "",
        "8",
    ]


def test_headers_count_from_a_table_of_their_own_and_in_a_grid(show):
    page = show("""<style>td, th, span { width: 99px } input { width: 60px }
        [role=row] { display: flex }</style>
        <div><div><table style=border-spacing:0><tr><th>Title<th>Pages</table></div>
        <div><table style=border-spacing:0><tr>
        <td style=padding:0><b style=display:block;height:0;overflow:hidden>Title</b>
        <td style=padding:0>
        <tr><td><input><td><input></table></div></div>
        <div role=grid><div role=row><span role=columnheader>Read</span>
        <span role=columnheader>Write</span></div><div role=row>
        <span role=gridcell><input type=checkbox title=Allow></span>
        <span role=gridcell><input type=checkbox title=Allow></span></div></div>""")
    assert contexts(page) == [
        f'in row 1, column "{column}"' for column in ("Title", "Pages", "Read", "Write")
    ]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("Name <input> <input> Age <input>", ['after "Name"', "", 'after "Age"']),
        ("<input type=radio> Fig <input type=radio> Pear", ['before "Fig"', 'before "Pear"']),
        ("Fig <input type=radio> Pear <input type=radio>", ['after "Fig"', 'after "Pear"']),
        ("<table><tr><td>Title<td>Pages<tr><td><input><td><input></table>", ["", ""]),
        (
            "<div style='display:grid;grid:auto/1fr 1fr'><b>Title</b><b>Pages</b><input><input>",
            ["", ""],
        ),
    ],
)
def test_a_field_never_gets_the_text_of_another(show, html, expected):
    assert contexts(show(html)) == expected


def test_what_works_under_aria_hidden_is_listed_and_marked(show):
    page = show("""<div aria-hidden=true id=app><h1>Orders</h1>
        <button onclick="shipped = true">Ship</button><input style=opacity:0>
        <div style="overflow:hidden;width:99px;white-space:nowrap"><span style=margin:99px></span>
        <a href=#>Next slide</a></div><p style=margin-top:2000px><a href=#>Far</a></div>
        <p aria-hidden=true>Decoration</p><a href=# aria-hidden=true tabindex=-1>Twin</a>
        <div id=modal hidden style="position:fixed;inset:0"><button>Close</button></div>""")
    assert lines(page.snapshot(interactive=True)) == [
        '- heading "Orders" [level=1]',
        '- button "Ship" [aria-hidden]',
        '- link "Far" [aria-hidden]',
    ]
    assert "Decoration" not in page.snapshot()
    page.find("role", "button", name="Ship").click()
    assert page.eval("shipped")
    page.eval("modal.hidden = false; document.activeElement.blur()")
    assert lines(page.snapshot()) == ['- button "Close"']


def test_options_that_are_only_for_screen_readers_give_way_to_the_drawn_ones(show):
    page = show("""<div role=listbox style="width:0;height:0;overflow:hidden">
        <div role=option>fig</div></div><div style=cursor:pointer>Fig</div>
        <div role=listbox><div role=option>Pear</div><div role=option></div></div>""")
    assert lines(page.snapshot(interactive=True)) == [
        *('- generic "Fig" [clickable]', "- listbox", '  - option "Pear"')
    ]
    assert page.find("role", "option").name == "Pear"


def test_roles_and_states_from_element_internals(show):
    page = show("""<x-switch>Wi-Fi</x-switch><x-plain>Text</x-plain><x-dial></x-dial><script>
        const define = (tag, aria) => customElements.define(tag, class extends HTMLElement {
            #internals = Object.assign(this.attachInternals(), aria);
            onclick = this.addEventListener("click", () => this.#internals.ariaChecked = "true");
        });
        define("x-switch", {role: "switch", ariaChecked: "false"});
        define("x-dial", {role: "slider", ariaLabel: "Volume", ariaValueNow: "4"});
        customElements.define("x-plain", class extends HTMLElement {});</script>""")
    page.find("role", "switch", name="Wi-Fi").click()
    assert lines(page.snapshot(interactive=True)) == [
        '- switch "Wi-Fi" [checked=true]',
        '- slider "Volume": 4',
    ]


def test_a_day_says_its_month(show):
    days = [29, 30, *range(1, 32), 1, 2]
    cells = "".join("<tr>" * (at % 7 == 0) + f"<td><a href=#>{n}</a>" for at, n in enumerate(days))
    pages = "".join(f"<button style=padding:0>{n}</button>" for n in range(1, 31))
    page = show(f"""<div><p>Prev <span id=month>December</span> <select><option>2026</select>
        <table>{cells}</table></div><h2>Posts of May 2020</h2><p>{pages}</p>""")
    rows = page.snapshot(interactive=True)
    links = [row for row in rows if row.role == "link"]
    assert [row.context for row in links] == [
        *['in the month before "December 2026"'] * 2,
        *['in "December 2026"'] * 31,
        *['in the month after "December 2026"'] * 2,
    ]
    assert not any(row.context for row in rows if row.role == "button")
    assert page.find("role", "link", name="30", within="December 2026").ref == links[31].ref
    page.eval("month.textContent = 'January'")
    with pytest.raises(Error, match='changed to "January 2026"'):
        page.click(links[9].ref)


def test_locators_have_arias_roles_and_chromes_are_accepted(show):
    page = show("""<details><summary>More</summary></details><label>Day <input type=date></label>
        <iframe title=Map></iframe><label title=Hint>Lone</label>""")
    found = [page.query(css).locator() for css in ("summary", "input", "iframe", "[title=Hint]")]
    assert [str(each).partition(", ")[0] for each in found] == [
        *(
            'get_by_role("button"',
            'get_by_role("textbox"',
            'get_by_title("Map"',
            'get_by_text("Lone"',
        )
    ]
    assert page.find("role", "DisclosureTriangle") == page.query(found[0]) == page.query("summary")
    assert page.find("role", "LabelText", name="Hint") == page.query("[title=Hint]")


def test_a_very_long_snapshot_leaves_the_contexts_of_listed_links_to_a_search(show):
    items = "".join(f"<li>Topic {n} <a href=#{n}>more</a>" for n in range(10_001))
    page = show(
        f"<ul hidden id=list>{items}</ul><p>Ann <button>Go</button><p>Bo <button>Go</button>"
    )
    page.eval("list.hidden = false")
    *_, link, _, button, note = lines(page.snapshot(interactive=True))
    assert (link, button) == ('- link "more"', '- button "Go" (in "Bo")')
    assert "--grep" in note
    assert page.snapshot(interactive=True, grep='"Topic 77"')[0].context == 'in listitem "Topic 77"'


@pytest.mark.parametrize("depth", [600, 1900])
def test_reading_a_page_nested_beyond_reason_works_or_is_refused(show, depth):
    page = show(f"""<body><script>let inner = document.body;
        for (let n = 0; n < {depth}; n++) inner = inner.appendChild(document.createElement("div"));
        inner.innerHTML = "Deep";</script>""")
    if depth == 600:
        assert page.read().text.strip() == "Deep"
    else:
        with pytest.raises(Error, match="too deeply") as refused:
            page.read()
        assert refused.value.code == "too_deep"
