import base64
import json
import subprocess

import pytest

from cdp_repl import Error, JavaScriptError
from cdp_repl.devtools.sources import cache
from tests.support import npm
from tests.support.bundlers import BUNDLERS, build_shop
from tests.support.waiting import until

THROWS = "function a(){throw new Error('no')}"
MAP = {"version": 3, "sources": ["src/pay.ts"], "names": ["pay"], "mappings": "AAAA,SAASA,IACP"}
MAP["sourcesContent"] = ["function pay() {\n  throw new Error('no');\n}"]
JS = {"Content-Type": "text/javascript"}


def stack_of(page, call="a()"):
    with pytest.raises(JavaScriptError) as raised:
        page.eval(call)
    return raised.value.stack


@pytest.mark.parametrize("bundler", BUNDLERS)
def test_a_bundle_is_shown_as_its_original_files(page, site, bundler, tmp_path):
    page.open(site.folder(build_shop(bundler)) + "index.html")
    page.click("#total")
    assert page.console()[0].original == "src/main.ts:7"
    assert "(src/cart.ts:9)" in str(page.click("#broken"))
    first, second = page.errors()[0].stack.split("\n")[:2]
    assert first.startswith("at total (src/cart.ts:9:")
    assert second.startswith("at showTotal (src/main.ts:6:")
    assert "total (src/cart.ts:9:" in stack_of(page, "shop.total([{}])")
    assert {"src/cart.ts", "src/style.scss"} <= {row["file"] for row in page.sources()}
    assert [(x["file"], x["line"]) for x in page.sources(grep="* 0.1")] == [("src/cart.ts", 15)]
    assert ">  9 |     sum += item.price!.amount;" in str(page.source("cart.ts:9"))
    assert len(page.source("app.js", pretty=True).lines) > 20
    assert "  padding: 4px" in page.source("app.css", pretty=True).text
    page.profiler.start()
    page.eval("shop.spin(100)")
    profile = page.profiler.stop(tmp_path / "a.cpuprofile")
    assert any(x["function"] == "spin" and x["line"] == 19 for x in profile)
    assert 'title="spin src/cart.ts:19' in profile._repr_html_()


@pytest.mark.parametrize("bundler", BUNDLERS)
def test_coverage_is_by_original_line(page, site, bundler, tmp_path):
    page.coverage.start()
    page.open(site.folder(build_shop(bundler)) + "index.html")
    page.click("#total")
    page.click("#total")
    with pytest.raises(Error):
        page.coverage.stop(lcov=tmp_path)
    report = page.coverage.stop(lcov=tmp_path / "lcov.info")
    files = {each.file: each for each in report}
    cart, style = files["src/cart.ts"], files["src/style.scss"]
    assert cart.hits[9] == 2
    assert {15, 16, 21} <= set(cart.unused_lines)
    assert 13 in files["src/main.ts"].unused_lines
    assert 6 in style.used_lines
    assert 10 in style.unused_lines
    served = sum(each.used_bytes + each.unused_bytes for each in report if each.type == "js")
    assert served == (build_shop(bundler) / "app.js").stat().st_size
    assert "SF:src/cart.ts\n" in (tmp_path / "lcov.info").read_text()
    assert "Refunded" in report._repr_html_()


@pytest.mark.parametrize("way", ["inline", "header", "login", "eval", "worker"])
def test_a_map_is_found(show, site, way):
    def behind_login(request):
        request.reply(json.dumps(MAP), 200 if request.headers["Cookie"] == "user=1" else 403)

    site.route("/a.map", behind_login)
    inline = "data:application/json;base64," + base64.b64encode(json.dumps(MAP).encode()).decode()
    code = THROWS + f"\n//# sourceMappingURL={inline if way in ('inline', 'eval') else 'a.map'}"
    if way == "eval":
        code = f"eval({json.dumps(code + chr(10) + '//# sourceURL=made-up:///a.js')})"
    site.page(code + "\na()" * (way == "worker"), "/a.js", headers=JS)
    if way == "header":
        site.page(THROWS, "/a.js", headers=JS | {"SourceMap": "a.map"})
    html = "<script src=a.js></script>"
    if way == "worker":
        html = "<script>new Worker('a.js')</script>"
    page = show(html, headers={"Set-Cookie": "user=1; HttpOnly"})
    stack = until(page.errors)[0].stack if way == "worker" else stack_of(page)
    assert "at pay (src/pay.ts:2:3)" in stack


@pytest.mark.parametrize(("way", "why"), [("gone", "404"), ("junk", "JSON"), ("file", "local")])
def test_a_map_that_cannot_be_used_is_said_once(show, site, tmp_path, way, why):
    (local := tmp_path / "a.map").write_text(json.dumps(MAP))
    site.page("<html>", "/junk")
    address = local.as_uri() if way == "file" else way
    url = site.page(f"{THROWS};a()\n//# sourceMappingURL={address}", "/a.js", headers=JS)
    page = show("<script src=a.js></script>")
    first = str(page.errors())
    assert f"at a ({url}:1:" in first
    assert why in first.split("\n")[-1]
    assert "source map" not in str(page.errors())


def test_an_old_error_is_not_read_by_a_new_builds_map(show, site, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 1)
    site.page(json.dumps(MAP), "/a.map")
    for code in ("", ";;"):
        site.page(f"{THROWS};a(){code}\n//# sourceMappingURL=a.map", "/a.js", headers=JS)
        page = show("<script src=a.js></script>")
    assert [each.original for each in page.errors()] == [None, "src/pay.ts:2"]


def test_mapping_leaves_no_debugger_on(page, site):
    page.open(site.folder(build_shop()) + "index.html")
    page.sources()
    assert page.eval("debugger; 1") == 1


def test_minified_components_get_their_names(show, site, tmp_path):
    modules = npm.install("react@19", "react-dom@19", "esbuild@0.28")
    (tmp_path / "node_modules").symlink_to(modules)
    (tmp_path / "shop.jsx").write_text("""import React from "react";
        import { createRoot } from "react-dom/client";
        const Price = ({ amount }) => <b onClick={() => amount.x.y}>{amount}</b>;
        class Row extends React.Component { render() { return <Price amount={1} />; } }
        function Shop() { return <Row />; }
        createRoot(document.querySelector("div")).render(<Shop />);""")
    flags = ["--bundle", "--minify", "--sourcemap", "--outfile=app.js"]
    subprocess.run([modules / ".bin/esbuild", "shop.jsx", *flags], cwd=tmp_path, check=True)
    site.folder(tmp_path)
    page = show("<div></div><script src=app.js></script>")
    assert "(shop.jsx:3)" in str(page.click("b"))
    tree = page.react.tree()
    assert [row["name"] for row in tree] == ["Shop", "Row", "Price"]
    price = page.react.inspect(tree[2]["id"])
    assert (price.place, price.parents) == ("shop.jsx:3", ["Shop", "Row"])
    assert "at processDispatchQueue (" in page.errors()[0].stack


def test_a_document_is_never_requested_again(show, site):
    page = show("<p><script>console.log('paid')</script>", path="/pay")
    assert page.sources(grep="paid")[0]["file"] == "pay"
    show("<p>Thanks")
    assert page.console()[0].text == "paid"
    assert [each.path for each in site.requests].count("/pay") == 1


def test_errors_are_mapped_behind_a_dialog(show, site):
    site.page(json.dumps(MAP), "/a.map")
    site.page(f"{THROWS};a()\n//# sourceMappingURL=a.map", "/a.js", headers=JS)
    page = show("<script src=a.js></script><button onclick='confirm()'>Pay</button>")
    page.click("button")
    assert page.errors()[0].original == "src/pay.ts:2"
    page.dialog_dismiss()
