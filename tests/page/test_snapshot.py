import re
from textwrap import dedent

import pytest

from cdp_repl import Error, UsageError
from cdp_repl.commands import run
from cdp_repl.render.terminal import drawn
from tests.support.waiting import until

SIGN_IN = """<title>Shop</title><h1>Sign in</h1>
<form><p>Welcome <b>back</b>.</p>
  <input aria-label=Email required value=user@example.com>
  <input aria-label=Password type=password value=hunter2>
  <label><input type=checkbox> Remember me</label>
</form>
<table><tr><td>Invoice 7<td><button>Delete</button>
<tr><td>Invoice 8<td><button>Delete</button></table>
<ul><li><a href=/help>Help</a></ul>"""


def lines(snapshot):
    """Its lines without the refs, which are tested by themselves."""
    return re.sub(r" \[ref=e\d+\]|, ref=e\d+", "", str(snapshot)).split("\n")


def test_the_text_has_the_documented_form(show):
    assert str(show(SIGN_IN).snapshot(interactive=True)) == dedent("""\
        - heading "Sign in" [level=1, ref=e1]
        - textbox "Email" [required, ref=e2]: user@example.com
        - textbox "Password" [ref=e3]: ••••••
        - checkbox "Remember me" [checked=false, ref=e4]
        - button "Delete" [ref=e5] (in row "Invoice 7")
        - button "Delete" [ref=e6] (in row "Invoice 8")
        - link "Help" [ref=e7]""")


def test_flags_choose_the_rows_and_a_cut_says_so(show, session, site):
    show(SIGN_IN)

    def printed(flags):
        return lines(run(session, f"snapshot {flags}").text)

    assert printed("")[1:4] == ["- form", "  - paragraph", '    - StaticText "Welcome back."']
    assert printed("-s ul") == ["- list", "  - listitem", '    - link "Help"']
    assert printed("-c -s ul") == ['- link "Help"']
    assert printed("-i -u")[-1] == f'- link "Help" [ref=e7, url={site.url("/help")}]'
    assert printed("-i -s tr") == printed("-i")[4:6]
    assert printed("-d 1 -s ul") == ["- list", "  - listitem", "… cut by -d 1: 1 deeper line."]
    *found, note = printed("--grep HELP")
    assert found == printed("-s ul")
    assert re.fullmatch(r'… 1 of \d+ lines match "HELP".', note)
    assert printed("-i --grep absent") == ['… 0 of 7 lines match "absent".']
    first, cut = printed("-i --max-output 50")
    assert first == '- heading "Sign in" [level=1]'
    assert cut.startswith("… cut by --max-output")
    with pytest.raises(UsageError):
        printed("-d -1")


def test_a_compact_snapshot_keeps_an_alert(show):
    page = show("<main><p role=status></p><p role=alert>Declined</p></main>")
    assert lines(page.snapshot(compact=True)) == ["- alert", '  - StaticText "Declined"']


def test_delta_gives_what_changed_and_starts_over_on_a_new_page(show):
    page = show(SIGN_IN)
    assert len(page.snapshot(interactive=True, delta=True)) == 7
    assert str(page.snapshot(interactive=True, delta=True)) == "(unchanged)"
    page.eval("document.querySelector('[type=checkbox]').click(); document.links[0].remove()")
    page.screenshot(annotate=True)  # it lists rows too, but is no baseline
    assert lines(page.snapshot(interactive=True, delta=True)) == [
        '- - checkbox "Remember me" [checked=false]',
        '+ - checkbox "Remember me" [checked=true]',
        '- - link "Help"',
        "… 5 lines unchanged.",
    ]
    assert len(show(SIGN_IN).snapshot(interactive=True, delta=True)) == 7


def test_a_password_appears_nowhere(show, session):
    page = show("""<form><label><input type=checkbox> Use <input id=a type=password value=hunter2>
        </label><input id=b autocomplete=new-password value=hunter2>
        <input style="-webkit-text-security:disc" value=hunter2>
        <button aria-labelledby="a b"></button></form>""")
    page.snapshot()
    page.eval("a.type = 'text'")  # the page's "show password"
    asks = ["get value #a", "get text #a", "get attr #a value", "get html form", "get value #b"]
    for command in ["snapshot", "snapshot -i -u", "screenshot --annotate", *asks]:
        outcome = run(session, command)
        assert "••••••" in outcome.text
        assert "hunter2" not in f"{outcome.text}{outcome.data}"


def test_a_pages_text_cannot_forge_a_line(show):
    page = show("""<button>a"b\\ é&#27;[2J</button><textarea>x\n- link&#x2028;- link</textarea>
        <h1></h1><script>document.querySelector("h1").append("\\ud800")</script>""")
    assert lines(page.snapshot(interactive=True)) == [
        r'- button "a\"b\\ é\u001b[2J"',
        r"- textbox: x\n- link\u2028- link",
        r'- heading "\ud800" [level=1]',
    ]


def test_interactive_keeps_whatever_can_be_acted_on(show):
    page = show("""<div style=cursor:pointer><b>Card</b> text</div><span onclick=0>Handler</span>
        <span id=heard>Listener</span><div id=wrapper>Around <button disabled>Off</button></div>
        <span style=cursor:pointer><svg width=9 height=9 aria-label=Gear></svg></span>
        <div contenteditable>Draft</div><div tabindex=0>Stop</div><div draggable=true>Drag</div>
        <label><input type=radio hidden> Styled</label><label for=up>Pick</label>
        <input id=up type=file hidden><div aria-disabled=true><a href=#>Muted</a></div>
        <button aria-expanded=true aria-pressed=false>Menu</button><p>Only text</p>
        <iframe srcdoc="Rich<script>document.designMode = 'on'</script>"></iframe>
        <script>for (const each of [heard, wrapper]) each.addEventListener("click", () => {})
        </script>""")
    assert lines(page.snapshot(interactive=True)) == [
        '- generic "Card text" [clickable]',
        '- generic "Handler" [clickable]',
        '- generic "Listener" [clickable]',
        '- button "Off" [disabled]',
        '- generic "Gear" [clickable]',
        "- generic [editable]: Draft",
        '- generic "Stop" [focusable]',
        '- generic "Drag" [draggable]',
        '- radio "Styled" [checked=false]',
        '- button "Pick"',
        '- link "Muted" [disabled]',
        '- button "Menu" [pressed=false, expanded=true]',
        "- Iframe",
        "  - generic [editable]: Rich",
    ]


def test_context_is_what_tells_look_alikes_apart(show):
    rows = "".join(f"<li><p>{fruit}</p><button>Buy</button>" for fruit in ("Fig", "Pear"))
    page = show(f"""<h2>Fresh</h2><ul>{rows}</ul><h2>Dried</h2><ul>{rows}</ul>
        <form aria-label=Ship><input title=City></form>
        <form aria-label=Bill><input title=City></form>
        <table><tr><td>Ann<td>Lee<td><a href=#>Edit</a>
        <tr><td>Ann<td>Roy<td><a href=#>Edit</a></table>
        Name <input> Age <input>
        <p>Twin <button>Go</button></p><p>Twin <button>Go</button></p>""")
    assert [row.context for row in page.snapshot(interactive=True) if row.role != "heading"] == [
        *('in listitem "Fig", under "Fresh"', 'in listitem "Pear", under "Fresh"'),
        *('in listitem "Fig", under "Dried"', 'in listitem "Pear", under "Dried"'),
        *('in form "Ship"', 'in form "Bill"', 'in row "Ann Lee"', 'in row "Ann Roy"'),
        *('after "Name"', 'after "Age"', "", ""),
    ]


def test_a_modal_dialog_hides_the_page_behind_it(show):
    page = show("<a href=#>Behind</a><dialog id=d aria-label=Sure><button>Yes</button></dialog>")
    page.eval("d.showModal()")
    assert lines(page.snapshot()) == ['- dialog "Sure"', '  - button "Yes"']


def test_a_long_list_of_options_is_cut_until_asked_for(show):
    page = show(f"<select>{''.join(f'<option>Town {n}' for n in range(200))}</select>")
    assert "150 more" in lines(page.snapshot(interactive=True))[-1]
    assert len(page.snapshot(selector="select")) == 201
    assert lines(page.snapshot(grep="Town 199"))[1] == '  - option "Town 199"'


def test_listeners_beyond_the_limit_are_announced_and_come_next_time(show, monkeypatch):
    monkeypatch.setattr("cdp_repl.page.dom.listeners.MAX_NEW_LISTENERS", 3)
    listen = "for (const p of document.querySelectorAll('p')) p.addEventListener('click', () => {})"
    page = show("<p>Row</p>" * 5 + f"<script>{listen}</script>")
    assert "2 more elements may be clickable" in page.snapshot(interactive=True)
    whole = page.snapshot(interactive=True)
    assert len(whole) == 5 and "…" not in whole


def test_frames_and_shadow_roots_appear_inline(show, site):
    def closed(html):
        return f"<div><template shadowrootmode=closed>{html}</template></div>"

    inner = site.page(closed(closed("<button>Deepest</button>")))
    cross = site.page(f"<u onclick=0>Cross</u><iframe title=C src={inner}></iframe>", cross=True)
    page = show(
        f"""<iframe title=A sandbox srcdoc="<button>No scripts</button>"></iframe>
        {closed(f"<iframe title=B src={cross}></iframe>")}<iframe hidden src={inner}></iframe>
        <p><template shadowrootmode=open><a href=#><slot></slot></a></template>Slotted</p>"""
    )
    assert lines(page.snapshot(interactive=True)) == [
        '- Iframe "A"',
        '  - button "No scripts"',
        '- Iframe "B"',
        '  - generic "Cross" [clickable]',
        '  - Iframe "C"',
        '    - button "Deepest"',
        '- link "Slotted"',
    ]


def test_a_closed_root_is_found_when_it_comes_late(show):
    page = show("<section id=host>Light</section>")
    assert str(page.snapshot(interactive=True)) == "(nothing to act on)"
    page.eval("host.attachShadow({mode: 'closed'}).innerHTML = '<button><slot></slot></button>'")
    assert lines(page.snapshot(interactive=True)) == ['- button "Light"']


def test_a_frame_that_hangs_is_named_and_does_not_hold_up_the_rest(own_session, site):
    page = own_session.page
    hang = "onmessage = () => { navigator.sendBeacon('/hanging'); while (true); }"
    frame = site.page(f"<script>{hang}</script>", cross=True)
    page.open(site.page(f"<iframe src={frame}></iframe><button>Fine</button>"))
    page.eval("frames[0].postMessage(0, '*')")
    until(lambda: any(request.path == "/hanging" for request in site.requests))
    assert lines(page.snapshot(interactive=True)) == [
        "- Iframe [not responding]",
        '- button "Fine"',
    ]


def test_snapshots_leave_the_page_and_its_listeners_alone(show):
    page = show("""<div id=root></div><script>
        changes = 0;
        new MutationObserver(() => changes++).observe(root, {subtree: true, attributes: true});
        add = () => root.insertAdjacentHTML("beforeend", "<p onclick='window.hit = this'>Row</p>");
        </script>""")
    globals_before = page.eval("Object.keys(window)")
    for count in range(1, 8):  # asked in the wrong world, Chrome mixes up objects and crashes
        page.eval("add()")
        assert len(page.snapshot(interactive=True)) == count
        page.HeapProfiler.collectGarbage()
    assert page.eval("[changes, Object.keys(window)]") == [0, globals_before]
    assert page.eval("root.lastChild.click(), hit instanceof HTMLElement")


def test_a_page_nested_beyond_reason_is_refused(show):
    page = show("""<body><script>
        let inner = document.body;
        for (let n = 0; n < 1900; n++) inner = inner.appendChild(document.createElement("div"));
        inner.innerHTML = "<button>Deep</button>";</script>""")
    with pytest.raises(Error, match="too deeply"):
        page.snapshot()
    assert lines(page.snapshot(selector="button")) == ['- button "Deep"']


def test_it_draws_as_a_table_and_converts(show, site):
    snapshot = show(SIGN_IN + "<button>&lt;b>[red]</button>").snapshot(interactive=True)
    assert re.search(r"e2.*textbox.*Email.*user@example.com.*required", drawn(snapshot, 120))
    assert "<b>[red]" in drawn(snapshot, 120)
    assert "&lt;b&gt;[red]</td>" in snapshot._repr_html_()
    assert repr(snapshot) == str(snapshot)
    frame = snapshot.to_pandas().set_index("ref")
    assert list(frame.loc["e5", ["role", "name", "depth"]]) == ["button", "Delete", 0]
    data = snapshot.to_json()
    assert (data["title"], data["refs"]["e7"]) == ("Shop", {"role": "link", "name": "Help"})
