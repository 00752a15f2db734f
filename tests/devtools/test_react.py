import subprocess

import pytest

import cdp_repl
from cdp_repl.commands import run
from tests.support.waiting import until

APP = """
import React, {createContext, memo, useContext, useEffect, useMemo, useRef, useState} from "react";
import {flushSync} from "react-dom";
import {createRoot} from "react-dom/client";

const Theme = createContext("light");
Theme.displayName = "Theme";
const loop = {get trap() { window.trapped = true }};
loop.self = loop;

const Item = memo(function Item({label}) { return <li>{label}</li> });
function Total({count}) { return <b id="total">{count}</b> }
function Footer() { return <footer>{useContext(Theme)}</footer> }
class Clock extends React.Component {
  state = {ticks: 7};
  render() { return <time>{this.state.ticks}</time> }
}
function Cart() {
  const [items, setItems] = useState(["tea"]);
  const count = useMemo(() => items.length, [items]);
  useRef(loop);
  useEffect(() => { window.set = (next) => flushSync(() => setItems(next)) }, []);
  return <ul>{items.map((x) => <Item key={x} label={x} />)}<Total count={count} /><Clock /></ul>;
}
function App() { return <Theme.Provider value="dark"><Cart /><Footer /></Theme.Provider> }
createRoot(document.getElementById("root")).render(<App />);
"""
BUILDS = [("18", "development"), ("19", "development"), ("18", "production"), ("19", "production")]


@pytest.fixture(scope="module", params=BUILDS, ids="-".join)
def bundle(request, npm_package):
    version, mode = request.param
    modules = npm_package(f"react@{version}", f"react-dom@{version}", "esbuild@0.28")
    flags = ["--bundle", "--loader=jsx", "--keep-names", f'--define:process.env.NODE_ENV="{mode}"']
    command = [modules / ".bin" / "esbuild", *flags]
    built = subprocess.run(command, input=APP.encode(), cwd=modules.parent, capture_output=True)
    assert built.returncode == 0, built.stderr
    return mode, built.stdout


@pytest.fixture
def open_app(bundle, show, site):
    site.page(bundle[1], "/app.js", headers={"Content-Type": "text/javascript"})

    def opened():
        page = show("<div id=root></div><script src=/app.js></script>")
        until(lambda: page.eval("'set' in window"))
        return page

    return opened


def ids(page):
    return {row["name"]: row["id"] for row in page.react.tree()}


def test_tree_and_inspect_need_no_hook(open_app, session):
    page = open_app()
    assert run(session, "react tree").text.splitlines() == [
        "App [id=1]",
        "  Theme.Provider [id=2]",
        "    Cart [id=3]",
        '      Item [id=4, key="tea"]',
        "      Total [id=5]",
        "      Clock [id=6]",
        "    Footer [id=7]",
    ]
    page.eval("set(['jam', 'bun'])")
    cart = page.react.inspect(3)
    assert [(hook["kind"], hook["value"]) for hook in cart.hooks] == [
        ("State", ["jam", "bun"]),
        ("Memo", 2),
        ("Ref", {"trap": "(...)", "self": "[Circular]"}),
        ("Effect", []),
    ]
    assert page.eval("window.trapped") is None
    assert run(session, "react inspect 5").text.splitlines() == [
        *("Total [id=5, function]", "props:", "  count: 2"),
        *("inside: App > Cart", 'renders: <b id="total">'),
    ]
    assert page.react.inspect(6).state == {"ticks": 7}
    assert page.react.inspect(7).contexts == [{"name": "Theme", "value": "dark"}]
    with pytest.raises(cdp_repl.StaleRef, match="No mounted component has the id 4"):
        page.react.inspect(4)
    with pytest.raises(cdp_repl.Error, match="--enable react-devtools"):
        page.react.renders_start()
    assert min(ids(open_app()).values()) > 7  # an old id never names a new component


def test_renders_are_counted_with_their_causes(open_app, session, bundle):
    run(session, "react enable")
    page = open_app()
    run(session, "react renders start")
    page.eval("set(['tea', 'jam']); set(['tea', 'bun'])")
    renders = page.react.renders_stop()
    assert renders.commits == 2
    assert {row["name"]: (row["mounts"], row["rerenders"], row["causes"]) for row in renders} == {
        "Cart": (0, 2, {"state": 2}),
        "Total": (0, 2, {"props.count": 1, "parent": 1}),
        "Clock": (0, 2, {"parent": 2}),
        "Item": (2, 0, {}),
    }
    assert (renders[0]["selfMs"] is None) == (bundle[0] == "production")

    page.react.renders_start()
    open_app()
    with pytest.raises(cdp_repl.UsageError, match="page load has ended"):
        page.react.renders_stop()


def test_a_page_without_react_says_so(show):
    page = show("<p>Plain")
    for attempt in (page.react.tree, page.react.renders_start):
        with pytest.raises(cdp_repl.Error, match="No React app"):
            attempt()
