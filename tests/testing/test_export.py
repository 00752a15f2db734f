import ast
import os
import re
import runpy
from urllib.parse import parse_qs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cdp_repl
from cdp_repl.commands import ActionLog, all_verbs, run
from cdp_repl.testing.export import verb_steps
from cdp_repl.testing.export.by_hand import note_input
from cdp_repl.testing.export.source import indent, literal
from tests.support.pytest_run import run_pytest
from tests.support.site import Site
from tests.support.waiting import until

PASSWORD = "hunter2-pässword"
LOGIN = """<title>Sign in</title><form method=post action=/orders>
<label>Email <input name=email></label><label>Password <input name=pw type=password></label>
<label><input type=checkbox name=stay> Remember me</label><button>Sign in</button></form>"""
ORDERS = """<title>Orders</title><p id=said>Nothing yet</p><table>
<tr><td>Invoice 7<td><button onclick="pay(7)">Pay</button>
<tr><td>Invoice 8<td><button onclick="pay(8)">Pay</button></table><script>
pay = (n) => fetch('/did?' + n).then(() => setTimeout(() => said.innerText = 'Paid ' + n, 300))
</script>"""


def ref(page, name, index=0):
    return "@" + [n.ref for n in page.snapshot(interactive=True) if n.name == name][index]


def deeds(site):
    """What the pages have told the server since the last call."""
    told = [each.path.partition("?")[2] for each in site.requests if each.path.startswith("/did")]
    site.requests.clear()
    return told


@pytest.fixture
def replay(session, tmp_path, site):
    """Export, and run the script, which launches a browser of its own."""

    def export_and_run():
        export = session.export(tmp_path / "flow.py")
        assert not export.gaps
        site.requests.clear()
        runpy.run_path(str(export.path), run_name="__main__")
        return export.code

    return export_and_run


def test_an_exported_test_replays_in_a_fresh_browser_and_can_fail(page, session, site, tmp_path):
    site.page(ORDERS, "/orders")
    run(session, ["open", site.page(LOGIN)])
    page.fill(ref(page, "Email"), "ada@example.com")
    page.batch(["fill", ref(page, "Password"), PASSWORD], ["check", ref(page, "Remember me")])
    with pytest.raises(cdp_repl.Error):
        run(session, "click #missing --timeout 50")
    page.find("role", "button", name="Sign in").click()
    page.click(ref(page, "Pay", 1))
    page.wait(text="Paid")
    assert page.get_text("#said") == "Paid 8"
    export = run(session, ["export", "--pytest", str(tmp_path / "test pay.py")]).value

    assert (export.steps, export.checks, export.secrets) == (9, 1, ["SECRET_PASSWORD"])
    row = 'page.get_by_role("row").filter(has_text="Invoice 8")'
    assert f'{row}.get_by_role("button", name="Pay", exact=True).click()' in export.code
    assert not any(text in export.code for text in ("hunter2", "@e1", "#missing", "snapshot"))

    def run_test(**variables):
        site.requests.clear()
        return run_pytest(tmp_path, "-l", export.path, env=os.environ | variables)

    done = run_test(SECRET_PASSWORD=PASSWORD)
    assert done.returncode == 0, done.stdout
    [posted] = [parse_qs(each.body.decode()) for each in site.requests if each.command == "POST"]
    assert posted == {"email": ["ada@example.com"], "pw": [PASSWORD], "stay": ["on"]}
    assert deeds(site) == ["8"]

    site.page(ORDERS.replace("'Paid '", "'Paid twice: '"), "/orders")
    done = run_test(SECRET_PASSWORD=PASSWORD, CDP_REPL_TIMEOUT="8")
    assert 'to have the text "Paid 8"' in done.stdout and ': "Paid twice: 8"' in done.stdout
    assert "hunter2" not in done.stdout
    with pytest.raises(LookupError, match="Set the environment variable SECRET_PASSWORD"):
        runpy.run_path(str(export.path))["test_pay"](page, None)


def test_frames_popups_tabs_and_dialogs_are_replayed(page, session, site, replay):
    def button(name, more=""):
        return f"<button onclick=\"{more}fetch('/did?{name}')\">{name}</button>"

    frame, popup = site.page(button("framed"), cross=True), site.page(button("popped"))
    page.open(
        site.page(
            f"<iframe src={frame}></iframe><a href={popup} target=_blank>More</a>"
            + button("sure", "confirm('Sure?') && ")
        )
    )
    first = session.tab(page)
    page.click(ref(page, "framed"))
    page.click(ref(page, "More"))
    session.use(until(lambda: [t for t in session.tabs() if t["url"] == popup])[0]["tabId"])
    page.click(ref(page, "popped"))
    session.close_tab()
    session.new_tab(site.page(button("third")))
    first.click(ref(first, "sure"))
    first.dialog_accept()
    page.query("button").eval("(element) => element.click()")
    page.eval("await fetch('/did?end')")
    assert sorted(deeds(site)) == ["end", "framed", "popped", "sure", "third"]
    replay()
    assert sorted(deeds(site)) == ["end", "framed", "popped", "sure", "third"]


def test_raw_commands_are_replayed_with_the_ids_of_the_new_browser(
    session, site, replay, monkeypatch
):
    url = site.page("<input id=a><input id=b onchange=\"fetch('/did?' + value)\">")
    session.Page.navigate(url=url)
    session.wait_for("Page.loadEventFired")
    root = session.DOM.getDocument()["root"]
    session.DOM.focus(session.DOM.querySelector(nodeId=root["nodeId"], selector="#b"))
    for key in "pin":
        session.Input.dispatchKeyEvent(type="keyDown", key=key, text=key)
        session.Input.dispatchKeyEvent(type="keyUp", key=key)
    session.Input.insertText(text="-42")
    session.Input.dispatchKeyEvent(type="keyDown", key="Enter", text="\r", windowsVirtualKeyCode=13)
    run(session, ["Runtime.evaluate", "expression=fetch('/did?end')", "awaitPromise=true"])
    assert sorted(deeds(site)) == ["end", "pin-42"]
    monkeypatch.setenv("SECRET_KEYS", "new")
    monkeypatch.setenv("SECRET_TEXT", "-7")
    code = replay()
    assert sorted(deeds(site)) == ["end", "new-7"]
    assert 'page.DOM.focus(nodeId=query_selector_result["nodeId"])' in code
    assert "-42" not in code


def test_a_page_that_was_open_before_is_opened_and_clear_starts_anew(show, session, tmp_path):
    page = show('<input aria-label=\'""" #\u2028)\' id=x><button id=go></button>')
    session.export(tmp_path / "first.py", clear=True)
    with pytest.raises(cdp_repl.UsageError, match="Nothing has been done"):
        session.export(tmp_path / "second.py")
    field, button = (node.ref for node in page.snapshot(interactive=True))
    page.fill(field, button)
    page.click(button)
    code = session.export(tmp_path / "second.py").code
    strings = [n.value for n in ast.walk(ast.parse(code)) if isinstance(n, ast.Constant)]
    assert {page.url, button, "#go", page.query("#x").name} <= set(strings)


def test_a_large_page_is_not_searched_for_what_its_snapshot_showed(show, session, tmp_path):
    page = show(ORDERS + "<i></i>" * 1000 + "<a href=#>Twin</a>" * 2)
    page.hover(ref(page, "Pay"))
    page.hover(ref(page, "Twin", 1))
    code = session.export(tmp_path / "flow.py").code
    hovers = re.findall(r"(page\..*)\.hover\(", code)
    found = [page.query(eval(each, {"page": page})).ref for each in hovers]
    assert found == [ref(page, "Pay")[1:], ref(page, "Twin", 1)[1:]]


def test_an_element_with_no_name_is_anchored_or_else_counted_as_fragile(show, session, tmp_path):
    icon = "<span><span onclick=''>✎</span></span>"
    page = show(f"<section aria-label=Billing>{icon}</section><div>{icon}{icon}</div>")
    for element in page.query_all("span span")[:2]:
        element.click()
    export = session.export(tmp_path / "flow.py")
    assert 'page.get_by_role("region", name="Billing", exact=True).get_by_text(' in export.code
    assert export.fragile == export.code.count("# Fragile") == 1
    assert "1 step, marked" in str(export)


def test_history_numbers_the_steps_that_an_export_can_choose(show, session, tmp_path):
    page = show("<p>Order 17</p><input type=password aria-label=Key>")
    page.fill("input", "mistyped")
    page.snapshot()
    page.get_text("p")
    page.fill("input", "right")
    page.get_title()
    rows = session.history()
    assert [row["step"] for row in rows] == [1, 2, 3, 4, 5, 6]  # the first makes the tab
    assert rows[3]["code"] == 'expect(page.locator("p").first).to_have_text("Order 17")'
    path = tmp_path / "test_order.py"
    export = run(session, ["export", "--pytest", str(path), "--steps", "1-2,5-"]).value
    assert (export.steps, export.checks, len(export.secrets)) == (4, 1, 1)
    assert "Order 17" not in export.code
    assert session.export(path, pytest=True, no_checks=True).checks == 0
    for wrong in ("0", "4-9", "3-2", "1;2", ""):
        with pytest.raises(cdp_repl.UsageError, match="steps"):
            session.export(path, steps=wrong)


def test_work_by_hand_is_exported_as_its_elements(show, session, site, replay, monkeypatch):
    page = show("""<label>Gift code <input onchange="tell(value)"></label>
    <p ondblclick="tell('double')">Rename</p><button onclick="tell(event.shiftKey)">Pick</button>
    <canvas onclick="tell(Math.round(event.offsetX / 10))"></canvas>
    <script>tell = (what) => { const x = new XMLHttpRequest(); x.open('GET', '/did?' + what, false);
      x.send() }</script>""")

    def press(selector, counts=(1,), **options):
        box = page.get_box(selector)
        for count in counts:
            for kind in ("mousePressed", "mouseReleased"):
                page.inject_mouse_event(kind, box.x + 20, box.y + 5, click_count=count, **options)

    press("input")
    for key in "ab":
        page.inject_keyboard_event("keyDown", key)
    press("p", counts=(1, 2))
    press("button", modifiers=8)
    press("canvas")
    assert deeds(site) == ["ab", "double", "true", "2"]
    monkeypatch.setenv("SECRET_GIFT_CODE", "xy")
    code = replay()
    assert deeds(site) == ["xy", "double", "true", "2"]
    assert 'name="Gift code", exact=True).fill(secret_gift_code)' in re.sub(r"\n\s*", "", code)
    assert "mouse_" not in code


def test_a_login_in_a_url_and_a_mirrored_password_stay_out(page, session, site, tmp_path):
    page.open(site.page(f"<input type=password value={PASSWORD}>").replace("//", "//ada:hunter2@"))
    page.get_attr("input", "value")
    page.eval("document.querySelector('input').value")
    export = session.export(tmp_path / "test_login.py", pytest=True)
    assert "hunter2" not in export.code
    assert 'page.open("http://" + secret_url_login + "@127.0.0.1' in export.code


def test_what_cannot_be_replayed_fails_the_export_and_its_script(show, session, tmp_path):
    page = show("<input>")
    node = page.query("input").backend_node_id()
    page.DOM.describeNode(backendNodeId=node)
    assert not session.export(tmp_path / "flow.py").gaps
    page.DOM.focus(backendNodeId=node)
    outcome = run(session, ["export", str(tmp_path / "flow.py")])
    assert outcome.failed
    assert "DOM.focus cannot be replayed: its backendNodeId" in outcome.text
    assert "raise NotImplementedError(" in outcome.value.code


def test_actions_that_the_log_dropped_are_a_gap(page, session, tmp_path):
    session._browser.state(ActionLog).history.max_items = 3
    for number in range(4):
        page.eval(str(number))
    [gap] = session.export(tmp_path / "flow.py").gaps
    assert "has dropped" in gap


def test_only_the_latest_browser_is_exported_even_after_close(host, site, tmp_path):
    with cdp_repl.connect(host.ws_url) as session:
        session.page.eval("'earlier'")
        session.launch(args=["--lang=de"])
        session.page.eval("'later'")
        session.close()
        code = session.export(tmp_path / "flow.py").code
    assert "earlier" not in code
    assert 'cdp_repl.launch(args=["--lang=de"])' in code
    assert "print(page.eval(\"'later'\"))" in code


def test_every_verb_that_is_replayed_has_a_python_method(session):
    unreachable = [
        verb.path
        for verb in all_verbs()
        if verb.owner
        and verb.replayed
        and verb.path != "tab"
        and not any(verb_steps.method_of(verb, each) for each in (session.page, session))
    ]
    assert unreachable == []


DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(DATA | st.sampled_from(["\u2028\x85\x0c", "\ud800", '"""\\']))
def test_any_data_is_written_as_a_literal_of_itself(value):
    assert eval(indent(literal(value), " ")) == value


def test_a_click_on_the_background_keeps_its_place(show, session, tmp_path):
    page = show("""<div id=card style="display:grid;place-items:center;height:300px">
        <button>Delete account</button></div>""")
    for kind in ("mousePressed", "mouseReleased"):
        note_input(
            page._tab,
            "Input.dispatchMouseEvent",
            {"type": kind, "x": 20, "y": 30, "button": "left"},
        )
    assert "position=[12, 22]" in session.export(tmp_path / "run.py").code


def test_a_pause_and_the_base_url_are_replayed(page, session, site, tmp_path):
    script = "function go() {\n  let n = 1;\n  document.title = n;\n}"
    for each in (site, other := Site()):
        each.page(script, "/app.js", headers={"Content-Type": "text/javascript"})
        each.page("<script src=/app.js></script><button onclick=go()>Go</button>", "/shop")
    page.open(site.url("/shop"))
    page.debugger.break_at("app.js:3")
    page.click("button")
    page.eval("n = 7")
    page.debugger.resume()
    assert (page.get_title(), page.get_url()) == ("7", site.url("/shop"))
    session.export(tmp_path / "test_run.py", pytest=True)
    site.requests.clear()
    with other:
        done = run_pytest(tmp_path, "--cdp-base-url", other.url())
    assert "1 passed" in done.stdout, done.stdout
    assert {each.path for each in site.requests} <= {"/favicon.ico"}
