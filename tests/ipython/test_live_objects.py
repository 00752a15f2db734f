"""`js` at the prompt: showing, `?` and Tab."""

import pytest

APP = """<p id=note>Hi</p><script>
const ran = [];
let state = {cart: {items: [{sku: "a", "list-price": 2}]}, from: 1};
var app = {
    store: {getState: () => state, dispatch() { ran.push("dispatch"); return state }},
    get loud() { ran.push("loud"); return state },
    get length() { ran.push("length"); return 0 },
    get spin() { for (;;); },
    tracked: new Proxy({inner: {deep: 1}}, {get: (to, key) => (ran.push(key), to[key])}),
};
</script>"""


@pytest.fixture
def app(show, shell):
    return show(APP)


def test_js_says_that_it_needs_a_browser(offline, fail, run):
    assert "No browser is connected" in fail("js.document")
    assert run("repr(js)") == "<js: No browser is connected.>"


def test_showing_an_object_runs_none_of_its_code(app, shell, run):
    assert run("js.app.store.getState().cart.items[0].sku") == "a"
    for name in ("js.app", "js.app.tracked"):
        shell.display_formatter.active_types = shell.display_formatter.format_types
        shown, _ = shell.display_formatter.format(run(name))
        assert set(shown) == {"text/plain", "text/html"}
        shell.object_inspect_text(name)
    assert not shell.object_inspect("js.app.loud")["found"]
    assert app.eval("ran") == []
