"""`js` at the prompt: showing, `?` and Tab."""

import re

import pytest
from IPython.core.completer import provisionalcompleter

import cdp_repl
from cdp_repl.commands import all_verbs
from cdp_repl.commands.reference import python_homes, python_name
from tests.support.bundlers import build_shop

APP = """<p id=note>Hi</p><script>
const ran = [];
let state = {cart: {items: [{sku: "a", "list-price": 2}]}, from: 1};
var app = {
    store: {getState: () => state, dispatch() { ran.push("dispatch"); return state }},
    get loud() { ran.push("loud"); return state },
    get length() { ran.push("length"); return 0 },
    get spin() { for (;;); },
    reactive: new Proxy({user: {_value: {name: 1}, get value() { ran.push("ref") }}}, {
        get: (to, key) => to[key].value,
    }),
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


def completed(shell, text, use_jedi=False):
    shell.Completer.use_jedi = use_jedi
    with provisionalcompleter():
        found = list(shell.Completer.completions(text, len(text)))
    return [text[: each.start] + each.text for each in found]


# A bar stands for the cursor, and what follows it is the only completion.
ONLY = [
    "js.stat|e",
    "page.js.app.sto|re",
    "x = len(js.app.store.getState().cart.items[0].sk|u",
    "js.state.cart.items[-1]['list|-price",
    "js.state.fr|om_",
    "js.state.cart.to_p|y",
    "js.state.cart.items[0].sku.upp|er",
    "js.app.tracked.inner.de|ep",
    "js.app.reactive.user.na|me",
    "js.document.querySelector('p').scroll_i|nto_view",
    "%cdp eval stat|e",
    "%cdp eval --preview 1 + app.store.getState().cart.items[0].sk|u",
    "%cdp eval state?.cart.items[0]['list|-price",
    "%cdp eval app.tracked.inner.de|ep",
    "%cdp eval if (true) return $('p').innerHT|ML",
    "%cdp eval 'a.b'.toUpp|erCase",
    "%cdp eval getEventL|isteners",
    "%%cdp --js\nconst a = /[(]/;\nconsole.log(`${state.ca|rt",
]


def test_tab_follows_the_pages_own_names(app, shell):
    for case in ONLY:
        typed, whole = case.partition("|")[0], case.replace("|", "")
        assert [each for each in completed(shell, typed) if "status" not in each] == [whole]
    assert app.eval("ran") == []


def test_tab_changes_nothing_and_leaves_no_loop_running(app, shell):
    for chain in ("app.loud.", "app.store.dispatch().", "app.spin."):
        assert completed(shell, f"js.{chain}") == completed(shell, f"%cdp eval {chain}") == []
    assert completed(shell, "%cdp eval 'state.") == completed(shell, "%cdp eval // state.") == []
    completed(shell, "found = js.app.loud\nfound.", use_jedi=True)
    assert app.eval("ran") == []


def test_tab_offers_source_files_and_a_paused_frames_names(shell, page, site, run):
    page.open(site.folder(build_shop()) + "index.html")
    assert completed(shell, "%cdp debug break src/ca") == ["%cdp debug break src/cart.ts"]
    assert completed(shell, "%cdp source main") == ["%cdp source main.ts"]
    run("%cdp debug break cart.ts:9\n%cdp click #total")
    assert completed(shell, "%cdp eval item.price.amo") == ["%cdp eval item.price.amount"]
    assert completed(shell, "js.ite") == ["js.item", "js.items"]
    run("%cdp debug resume")


def test_help_shows_readable_signatures_and_a_functions_source(app, shell):
    homes = python_homes(cdp_repl.Session())
    for verb in all_verbs():
        if name := python_name(verb, homes):
            definition = shell.object_inspect(name)["definition"]
            assert not re.search(r"Annotated|0x|cdp_repl\.|typing\.", definition), definition
    assert "target: str | Element | Locator" in shell.object_inspect_text("page.click")
    assert 'ran.push("dispatch")' in shell.object_inspect_text("js.app.store.dispatch")
