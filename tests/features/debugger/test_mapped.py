"""The debugger on minified bundles with source maps."""

import pytest

import cdp_repl
from cdp_repl import verbs
from tests.support.bundlers import BUNDLERS, build_shop


@pytest.mark.parametrize("bundler", BUNDLERS)
def test_a_bundle_is_debugged_in_its_original_lines_and_names(session, page, site, bundler):
    page.open(site.folder(build_shop(bundler)) + "index.html")
    debugger = page.debugger
    assert verbs.run(session, "debug break cart.ts:9").text == "Breakpoint 1 at src/cart.ts:9"
    result = page.click("#total")
    assert "Paused at src/cart.ts:9 in total()" in str(result)
    assert ">  9 |     sum += item.price!.amount;" in str(result)
    assert '<span style="color:' in result._repr_html_()
    assert result.stop.locals.keys() == {"items", "item", "sum"}
    assert page.eval("({sum, names: items.map(e => e.name + item.price.amount)})") == {
        "sum": 0,
        "names": ["Oak 🌳12"],
    }
    page.eval("sum = 100")
    assert [row["place"] for row in debugger.stack()] == ["src/cart.ts:9", "src/main.ts:6"]
    assert debugger.frame(1).function == "showTotal"
    assert page.eval("items.length") == 1
    with pytest.raises(cdp_repl.JavaScriptError, match="sum is not defined"):
        page.eval("sum")
    assert debugger.next().paused == "src/cart.ts:11 in total()"
    assert debugger.out().paused == "src/main.ts:7 in showTotal()"
    assert debugger.next().locals["amount"] == "112"
    debugger.resume()
    assert page.get_text(".total") == "112"


@pytest.mark.parametrize("bundler", BUNDLERS)
def test_breakpoints_bind_before_a_bundle_runs_and_outlast_reloads(page, site, bundler):
    debugger = page.debugger
    assert "not bound" in str(debugger.break_at("main.ts:11"))
    debugger.break_at("cart.ts:9", condition="!item.price")
    assert page.open(site.folder(build_shop(bundler)) + "index.html").paused == "src/main.ts:11"
    assert page.reload().paused == "src/main.ts:11"
    debugger.resume()
    assert not page.click("#total").paused
    assert page.click("#broken").stop.locals["sum"] == "12"
    assert [row["hits"] for row in debugger.breakpoints()] == [2, 1]
