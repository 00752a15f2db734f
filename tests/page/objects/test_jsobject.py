import gc
import pickle
import re

import pytest

import cdp_repl
from cdp_repl import JSObject, commands
from tests.support.waiting import until

APP = """<input id=name value=Ada type=search>
<button onclick="clicks.push(event.isTrusted)">Go</button>
<script>
const clicks = [], ran = [];
let counter = 1, unset;
class Cart {
    #secret = {level: 7};
    items = [{sku: "a", n: 1}, {sku: "b", n: 2}];
    get total() { ran.push("total"); return this.items.length }
    get length() { ran.push("length"); return 0 }
    add(sku, options) { return this.items.push({sku, ...options}) }
    async later(value) { await new Promise(go => setTimeout(go)); return [this, value] }
    fail() { throw new RangeError("no", {cause: new TypeError("because")}) }
}
var cart = new Cart();
</script>"""


@pytest.fixture
def js(show):
    return show(APP).js


def test_attributes_items_and_calls_are_the_pages_own(js, page):
    assert js.cart.items[-1].sku == js.cart["items"][1]["sku"] == "b"
    add = js.cart.add
    assert add("c", n=3) == 3
    js.cart.items[0].n = {"deep": [js.cart]}
    del js.cart.items[1]
    assert page.eval("[cart.items[0].n.deep[0] === cart, cart.items[1]]") == [
        True,
        {"sku": "c", "n": 3},
    ]
    this, value = js.cart.later(2**70)
    assert (this == js.cart, this == js.cart.items, value) == (True, False, 2**70)
    assert js.Cart.new().total == 2
    assert js.Array.from_("ab").to_py() == ["a", "b"]
    assert js.cart["#secret"].level == 7


def test_top_level_variables_are_read_and_written(js, page):
    js.counter += 1
    js.fresh = "new"
    assert page.eval("[counter, window.counter, window.fresh]") == [2, None, "new"]
    assert (js.unset, "counter" in js, "absent" in js) == (None, True, False)
    assert {"counter", "Cart", "document", "addEventListener"} <= set(dir(js))
    with pytest.raises(cdp_repl.JavaScriptError, match="constant"):
        js.clicks = 1


def test_what_is_missing_raises_as_in_python(js):
    with pytest.raises(AttributeError, match="Did you mean items"):
        _ = js.cart.itmes
    assert not hasattr(js, "nothing")
    with pytest.raises(IndexError):
        js.cart.items[5]
    with pytest.raises(KeyError):
        js.cart["nothing"]
    with pytest.raises(TypeError, match="not callable"):
        js.cart()
    with pytest.raises(cdp_repl.JavaScriptError, match="read only"):
        js.Object.freeze(js.cart).items = 1
    with pytest.raises(TypeError, match="to_py"):
        pickle.dumps(js.cart)


def test_collections_behave_as_pythons(page):
    table, tags, many, plain = page.eval_handle(
        "[new Map([['a', 1]]), new Set('xy'), Array.from({length: 450}, (_, n) => n), {k: 1}]"
    )
    table["b"] = tags
    assert (list(table), table["b"] == tags, "a" in table, len(table)) == (
        ["a", "b"],
        True,
        True,
        2,
    )
    assert (list(tags), "x" in tags, list(plain), len(plain)) == (["x", "y"], True, ["k"], 1)
    assert (list(many), many[2:4], 449 in many) == (list(range(450)), [2, 3], True)
    assert not page.eval_handle("[]")
    endless = page.eval_handle("(function* () { for (window.n = 0; ; ) yield ++window.n })()")
    assert (next(iter(endless)), page.js.n) == (1, 1)
    assert list(page.eval_handle("(async function* () { yield 1; yield 2 })()")) == [1, 2]


def test_to_py_copies_to_a_depth(js):
    assert js.cart.items.to_py() == [{"sku": "a", "n": 1}, {"sku": "b", "n": 2}]
    shallow = js.cart.to_py(depth=2)
    assert isinstance(shallow["items"][0], JSObject)
    assert shallow["items"][1] == js.cart.items[1]


def test_an_element_takes_verbs_and_keeps_its_properties(js, page):
    field, button = js.document.querySelectorAll("input, button")
    assert isinstance(button, cdp_repl.Element)
    assert button == page.query("button")
    button.click()
    page.fill(field, "Grace")
    assert (field.value, field.type, button.role, button.text()) == (
        "Grace",
        "search",
        "button",
        "Go",
    )
    button["click"]()
    assert js.clicks.to_py() == [True, False]
    assert js.getComputedStyle(page.query("input")).display == "inline-block"
    assert not isinstance(button.firstChild, cdp_repl.Element)


def test_an_error_has_its_stack_and_its_causes(js, page):
    with pytest.raises(cdp_repl.JavaScriptError) as raised:
        js.cart.fail()
    assert re.search(
        r"(?s)RangeError: no.*at Cart.fail.*Caused by: TypeError: because", str(raised.value)
    )
    several = (
        "Promise.any([Promise.reject(new Error('one', {cause: {status: 5}})), Promise.reject(2)])"
    )
    with pytest.raises(cdp_repl.JavaScriptError) as raised:
        page.eval(several)
    said = [line.strip() for line in str(raised.value).split("\n") if " at " not in line]
    assert said[1:] == ["Error 1 of 2: Error: one", "Caused by: {status: 5}", "Error 2 of 2: 2"]
    error = page.eval_handle("new Error('outer', {cause: new Error('inner')})")
    assert repr(error) == "Error: outer; Caused by: Error: inner"
    assert error.to_py() == "Error: outer\nCaused by: Error: inner"


def test_an_endless_call_is_stopped(session, page):
    spin = page.eval_handle("() => () => { for (;;); }")
    with pytest.raises(cdp_repl.Timeout, match="it was stopped"), session.deadline(0.5):
        spin()
    assert page.js.Math.max(1, 2) == 2


def test_printing_runs_no_getter_and_shows_the_present(js, page):
    cart = js.cart
    cart.items = 5
    assert repr(cart) == "Cart {#secret: {…}, items: 5}"
    assert {"total", "add", "items", "to_py"} <= set(dir(cart))
    html = cart._repr_html_()
    assert all(text in html for text in ("#secret", "level", "[[Prototype]]", "total", "(...)"))
    assert re.search(
        rf"add\(sku, options\).* at \S+:{APP[: APP.index('add(sku')].count(chr(10)) + 1}", html
    )
    noisy = page.eval_handle(
        "new Proxy({a: 1}, new Proxy({}, {get: (_, trap) => { ran.push(trap) }}))"
    )
    page.eval("ran.length = 0")
    assert (repr(noisy), "a" in dir(noisy)) == ("Proxy(Object) {a: 1}", True)
    assert "[[Target]]" in noisy._repr_html_()
    assert js.ran.to_py() == []


def test_the_tree_is_bounded_masked_and_escaped(page):
    value = page.eval_handle("""{
        password: "sunshine", apiKey: "k3y" + "x".repeat(200), "<b>": "<img src=x>",
        headers: new Map([["token", "abc123def456ghi789"]]), tags: new Set(["red"]),
        big: Array.from({length: 1e5}, (_, n) => ({n, all: globalThis})),
    }""")
    html, line = value._repr_html_(), repr(value)
    for leak in ("sunshine", "k3y", "xxxx", "abc123", "<img", "<b>"):
        assert leak not in html
        assert leak.startswith("<") or leak not in line + repr(value.headers)
    assert all(text in html for text in ("99,900 more items", "&#x27;red&#x27;", "token"))
    assert len(html) < 300_000
    assert value.password == "sunshine"


def test_an_object_is_released_when_python_drops_it(page):
    held = page.eval_handle("() => { const made = {}; weak = new WeakRef(made); return {made} }")
    repr(held), held._repr_html_(), dir(held), held.to_py(), list(held), held.made
    page.eval("(value) => 0", {"inside": [held]})

    def is_collected():
        page.call("HeapProfiler.collectGarbage")
        return page.eval("!weak.deref()")

    assert not is_collected()
    del held
    gc.collect()
    until(is_collected)


def test_an_object_whose_page_has_gone_says_so(js, page, site, session):
    cart = js.cart
    page.open(site.page("<script>var cart = 'new'</script>"))
    assert js.cart == "new"
    with pytest.raises(cdp_repl.StaleRef, match="page has navigated"):
        _ = cart.items
    assert repr(cart) == "<Cart: its page has gone>"
    assert (cart._repr_html_(), dir(cart)) == (None, ["to_py"])
    document = js.document
    session.new_tab()
    with pytest.raises(cdp_repl.UsageError, match="another page"):
        js.String(document)


def test_it_follows_the_chosen_frame(show, site):
    inner = site.page("<script>let where = 'frame'</script>")
    page = show(f"<script>let where = 'top'</script><iframe src='{inner}'></iframe>")
    page.frame("iframe")
    assert page.js.where == "frame"
    assert page.js.Promise.resolve(1).real == 1


def test_the_consoles_helpers_work_unless_the_page_has_its_own(js, page, session):
    assert page.eval("[$('input').id, $$('input, button').length, $x('//button').length]") == [
        "name",
        2,
        1,
    ]
    assert [page.eval("2n"), page.eval("$_ + 1n")] == [2, 3]
    commands.run(session, "eval Promise.resolve(cart)")
    assert page.eval("$_ === cart")
    assert page.eval("async (tag) => { await 0; return $$(tag).length }", "input") == 1
    assert page.eval("Object.keys(getEventListeners($('button')))") == ["click"]
    assert len(js["$$"]("input")) == 1
    assert page.eval("[typeof $, window.$]") == ["undefined", None]
    page.eval("window.$ = () => 'own'")
    assert page.eval("$('input')") == page.eval("() => $('input')") == "own"


def test_eval_copies_a_shared_object_once(page):
    value = page.eval("let at = {end: 1}; for (let n = 0; n < 60; n++) at = {a: at, b: at}; at")
    assert value["a"] is value["b"]


def test_eval_prints_a_shared_object_once_and_bounds_the_rest(session):
    rows = "const by = {name: 'Ada'.repeat(20)}; [{by}, {by}]"
    assert commands.run(session, f"eval {rows}").text.endswith('{"by":"[Same as [0].by]"}]')
    first, second = commands.run(session, f"eval {rows}").data["result"]
    assert first == second
    doubling = "let at = {end: 1}; for (let n = 0; n < 60; n++) at = {a: at, b: at}; at"
    outcome = commands.run(session, f"eval {doubling}")
    assert len(outcome.text) + len(str(outcome.data)) < 20_000
    long = commands.run(session, "eval Array.from({length: 1e5}, (_, n) => n)")
    assert len(long.text) < 51_000
    assert long.text.endswith("`--json` gives all.")
    assert len(long.data["result"]) == 100_000


def test_eval_previews_a_value(session):
    expected = {
        "undefined": "undefined",
        "1n": "1n",
        "String('a')": '"a"',
        "Promise.resolve(new Map([[1, [2]]]))": "Map(1) {1 => [2]}",
        "document.body": "<body>",
    }
    assert {js: commands.run(session, f"eval --preview {js}").text for js in expected} == expected


def test_an_attribute_is_one_message(js, page, monkeypatch):
    cart, sent = js.cart, []
    cart.count = 3
    page.eval("0")  # which sends the releases that are due
    connection = page._tab.channel.connection
    write = connection.write
    monkeypatch.setattr(connection, "write", lambda data: (sent.append(data), write(data)))
    assert (cart.count, js.counter) == (3, 1)
    assert len(sent) == 2


def test_held_objects_are_no_growth_in_the_heap(js, page):
    page.heap.snapshot()
    held = [js.Cart.new() for _ in range(20)]
    page.eval("window.leaked = new (class Leaked {})()")
    grown = re.findall(r"^(Leaked|Cart) +\+[1-9]", str(page.heap.diff()), re.M)
    assert (grown, len(held)) == (["Leaked"], 20)
