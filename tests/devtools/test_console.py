import re

import pytest

import cdp_repl
from cdp_repl.commands import run
from cdp_repl.devtools.console import ConsoleFeed, record
from tests.support.waiting import until

JS = {"Content-Type": "text/javascript"}
WORDINGS = {
    "'a', 1, -0, 10n, true, null, undefined, NaN": "a 1 -0 10n true null undefined NaN",
    "'%s is %d%% %cdone', 'it', 99.5, 'color:red', 'extra'": "it is 99% done extra",
    "'%s and %s', 'one'": "one and %s",
    "'100%% %s'": "100%% %s",
    "'%o', {a: 1}": "{a: 1}",
    '{s: "it\'s", o: {}, l: [1], f() {}}': '{s: "it\'s", o: {…}, l: Array(1), f: ƒ}',
    "{a: 1, b: 2, c: 3, d: 4, e: 5, f: 6}": "{a: 1, b: 2, c: 3, d: 4, e: 5, …}",
    "[1, 'two', , , {}]": "[1, 'two', empty × 2, {…}]",
    "new Map([['k', {v: 1}]]), new Set([1])": "Map(1) {'k' => {v: 1}} Set(1) {1}",
    "new Uint8Array(2)": "Uint8Array(2) [0, 0]",
    "new (class Point { x = 1 })": "Point {x: 1}",
    "Promise.resolve(4), /a+/g, Symbol('s')": "Promise {<fulfilled>: 4} /a+/g Symbol(s)",
    "document.body, function add() {}": "body ƒ add() {}",
}


def texts(messages):
    return [each.text for each in messages]


def test_values_are_worded_as_in_devtools(page):
    page.eval(";".join(f"console.log({args})" for args in WORDINGS))
    assert texts(page.console()) == list(WORDINGS.values())


def test_a_message_has_its_level_place_and_stack(show, site):
    script = site.page("function warn() {\n  console.warn('low');\n}\nwarn()", "/a.js", headers=JS)
    page = show("<script src=/a.js></script><script>console.assert(false, 'sum')</script>")
    warning, failed = page.console()
    assert (warning.type, warning.place, warning.source) == ("warning", f"{script}:2:11", "page")
    assert warning.stack == f"at warn ({script}:2:11)\nat <anonymous> ({script}:4:1)"
    assert (failed.type, failed.text) == ("error", "Assertion failed: sum")


def test_frames_and_workers_are_heard_once_each(show, site):
    def code(name):
        return f"console.log('{name}'); throw new Error('{name}')"

    site.page(code("worker"), "/w.js", headers=JS)
    near = site.page(f"<script>{code('near')}</script>")
    far = site.page(f"<script>{code('far')}</script>", cross=True)
    page = show(
        f"<iframe src={near}></iframe><iframe src={far}></iframe>"
        f"<script>window.w = new Worker('/w.js'); {code('top')}</script>"
    )
    until(lambda: len(page.errors()) >= 4)
    expected = [("far", "frame"), ("near", "frame"), ("top", "page"), ("worker", "worker")]
    assert sorted((each.text, each.source) for each in page.console()) == expected
    assert sorted(texts(page.errors())) == [f"Uncaught Error: {name}" for name, _ in expected]


def test_errors_have_their_stack_and_include_rejections(show, site, session):
    script = site.page("function boom() { null.x }\nboom()", "/a.js", headers=JS)
    page = show(
        "<script src=/a.js></script><script>throw {code: 7}</script><script>syntax error</script>"
        "<script>Promise.reject(new RangeError('never')); late = Promise.reject('late')</script>"
    )
    until(lambda: len(page.errors()) == 5)
    page.eval("late.catch(() => {})")
    until(lambda: len(page.errors()) == 4)
    assert texts(page.errors()) == [
        "Uncaught TypeError: Cannot read properties of null (reading 'x')",
        "Uncaught {code: 7}",
        "Uncaught SyntaxError: Unexpected identifier 'error'",
        "Uncaught (in promise) RangeError: never",
    ]
    assert page.errors()[0].place == f"{script}:1:24"
    assert f"\n    at boom ({script}:1:24)\n" in run(session, "errors").text
    assert run(session, "errors --json").data["errors"][0]["line"] == 1


def test_the_browsers_own_reports_are_listed(show, site):
    page = show("<img src=/missing.png>")
    [message] = until(page.console)
    assert (message.source, message.url) == ("network", site.url("/missing.png"))
    assert "404" in message.text


def test_clear_lists_and_then_forgets(page):
    page.eval("console.log('once')")
    assert texts(page.console(clear=True)) == ["once"]
    assert str(page.console()) == "No messages."


def test_going_back_does_not_repeat_messages(show, site):
    page = show("<script>console.log('first'); onpageshow = () => console.log('shown')</script>")
    page.open(site.page("<p>second", cross=True))
    page.eval("history.back()")
    until(lambda: texts(page.console()).count("shown") >= 2)
    assert len({(each.text, each.time) for each in page.console()}) == len(page.console())


def test_what_was_logged_before_connecting_is_listed(show, session):
    page = show("<script>console.log('early'); throw new Error('before')</script>")
    with cdp_repl.connect(session.ws_url) as later:
        assert texts(later.tab(page.target_id).console()) == ["early"]
        assert texts(later.tab(page.target_id).errors()) == ["Uncaught Error: before"]


def test_the_history_is_bounded_and_says_what_it_dropped(session, monkeypatch):
    monkeypatch.setattr(record, "MAX_MESSAGES", 5)
    page = session.new_tab()
    page.eval("for (let i = 0; i < 7; i++) console.log(i); console.log('x'.repeat(1e6))")
    assert texts(page.console())[:4] == ["3", "4", "5", "6"]
    assert len(page.console()[-1].text) == record.MAX_TEXT
    assert str(page.console()).endswith("3 older messages dropped.")


def test_logged_objects_are_not_kept_alive(own_session):
    page = own_session.page
    page.eval("{ const o = {}; window.ref = new WeakRef(o); console.log(o); console.clear() }")
    # More than the thousand that V8 itself keeps for a DevTools that may open later.
    page.eval("for (let i = 0; i < 1001; i++) console.log(i)")
    until(lambda: page.HeapProfiler.collectGarbage() == {} and page.eval("!ref.deref()"))


def test_messages_can_be_read_behind_a_dialog(page):
    with pytest.raises(cdp_repl.DialogOpen):
        page.eval("console.log('asking'); confirm('Sure?')")
    assert texts(page.console()) == ["asking"]


def test_page_text_stays_text(page):
    page.eval(r"console.log('<img src=x>\x1b[2J\n[error] forged')")
    messages = page.console()
    assert "<img" not in messages._repr_html_()
    assert str(messages) == "[log] <img src=x>\\u001b[2J\n  [error] forged"


def test_observers_hear_messages_and_errors(page, session):
    feed, heard = session._browser.state(ConsoleFeed), []
    feed.message_observers += (heard.append,)
    feed.error_observers += (heard.append,)
    page.eval("console.info('hi'); setTimeout(() => { throw 'up' })")
    until(lambda: texts(heard) == ["hi", "Uncaught up"])


def test_a_message_keeps_its_arguments_live_and_opens_by_its_id(page, session):
    page.eval("window.order = {lines: [{sku: 'a'}]}; console.log('order', order, 3); order.n = 2")
    [message] = page.console()
    label, order, count = message.args
    assert (label, order == page.js.order, count) == ("order", True, 3)
    assert str(page.console()).endswith(f"[{message.id}]")
    shown = run(session, f"console {message.id}").text.split("\n")
    assert {"  n: 2", "      sku: 'a'"} <= set(shown)
    assert "<details" in page.console(message.id)._repr_html_()
    with pytest.raises(cdp_repl.UsageError, match="no message"):
        page.console("m99")


def test_only_the_newest_messages_keep_their_arguments(page):
    page.eval("window.ref = new WeakRef(window.o = {}); console.log(o); console.log([1]); o = 0")
    kept = page.console()[1].args[0]
    page.eval("for (let n = 0; n < 1000; n++) console.log(n)")
    with pytest.raises(cdp_repl.StaleRef, match="newest 1,000"):
        _ = page.console()[0].args
    page.call("HeapProfiler.collectGarbage")
    assert (page.eval("!ref.deref()"), kept.to_py()) == (True, [1])


def test_causes_show_wherever_an_error_does(show):
    page = show("""<button onclick="console.error(failure()); throw failure()">Go</button><script>
        const failure = () => new Error("save", {cause: new AggregateError([Error("disk")], "all")})
    </script>""")
    assert "Error: save (caused by AggregateError: all)" in str(page.click("button"))
    for listing in (page.console(), page.errors()):
        assert re.search(r"(?s)Caused by: AggregateError: all.*1 of 1: Error: disk", str(listing))
    assert page.errors()[0].args[0].cause.errors[0].message == "disk"


def test_messages_are_filtered_by_level_and_text(session, show, site):
    site.page("console.warn('Low stock')", "/cart.js", headers=JS)
    page = show("""<script>console.debug('tick'); console.log('Stock: 3'); console.error('Failed');
        console.log('GET https://shop.test/?access_token=Zq81xKp0w7Lm')</script>
        <script src=/cart.js></script>""")
    assert texts(page.console(level="warning")) == ["Failed", "Low stock"]
    assert texts(page.console(grep="STOCK")) == ["Stock: 3", "Low stock"]
    assert texts(page.console(grep="cart.js")) == ["Low stock"]
    assert not page.console(grep="token=Zq8")
    listed = run(session, "console --level warning --grep stock --clear").text
    assert "Low stock" in listed
    assert "4 other messages left out" in listed
    assert texts(page.console(level="info"))[:2] == ["Stock: 3", "Failed"]
    assert len(page.console()) == 4
    with pytest.raises(cdp_repl.UsageError, match="warning"):
        page.console(level="loud")
