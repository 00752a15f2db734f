"""The DevTools verbs on real Node, Deno and workerd, which run a TypeScript program."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest

import cdp_repl
from tests.support.runtimes import kinds, run_by_itself
from tests.support.waiting import until

EVERY_KIND = kinds("node", "node-cjs", "node-modules", "node-26", "tsx", "deno", "workerd")
EVERY_PROGRAM = kinds("node", "node-26", "deno", "workerd")


@pytest.mark.parametrize("kind", EVERY_PROGRAM)
def test_eval_and_live_objects(attach, page, kind):
    attach(kind)
    assert page.eval("await Promise.resolve({ first: shop.first, seen: new Set([1n]) })") == {
        "first": 4,
        "seen": {1},
    }
    assert page.eval("(a, b) => a + b", 1, 2) == 3
    page.eval("let mine = { depth: { of: 1 } }")
    assert page.js.mine.to_py() == {"depth": {"of": 1}}
    assert page.js.shop.order(2) == 8
    assert [each.total for each in page.js.shop.receipts] == [4, 8]
    assert "total: 8" in repr(page.js.shop.receipts[1])
    assert {"shop", "mine"} <= set(dir(page.js))
    assert page.eval("async (double) => 1 + await double(20)", lambda value: value * 2) == 41


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_the_console_errors_and_sources_have_original_places(attach, page, service, kind):
    attach(kind)
    (logged,) = page.console()
    assert (logged.source, logged.original) == ("process", f"{service}/prices.ts:38")
    with pytest.raises(cdp_repl.JavaScriptError, match=r"at totalOf \(\S+/prices.ts:17:\d+\)"):
        page.eval("shop.order(-1)")
    files = [row["file"] for row in page.sources()]
    assert f"{service}/prices.ts" in files
    assert not [each for each in files if each.startswith(("node:", "ext:"))]
    assert "line.price * line.count" in page.source("prices.ts:14", around=0).to_text()


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_a_breakpoint_in_typescript(attach, page, kind):
    process, debugger = attach(kind), page.debugger
    debugger.break_at("prices.ts:14", condition="line.count === 3")
    with ThreadPoolExecutor() as pool:
        if kind == "workerd":
            answer = pool.submit(lambda: urlopen(f"{process.url}?count=3", timeout=20).read())
        else:
            run_by_itself(page, process, "shop.order(3)")
        stop = debugger.wait()
        assert (stop.line, stop.function, stop.locals["sum"]) == (14, "totalOf", "0")
        assert [row["function"] for row in debugger.stack()][:2] == ["totalOf", "order"]
        assert page.js.line.name == "tea"
        page.eval("line.price = 5")
        assert debugger.out().function == "order"
        debugger.resume()
        assert kind != "workerd" or answer.result() == b"15"
    until(lambda: page.eval("shop.receipts.at(-1).total") == 15)


@pytest.mark.parametrize("kind", kinds("node-modules", "tsx", "deno"))
def test_a_breakpoint_is_set_before_its_module_has_loaded(attach, page, kind):
    attach(kind, "--inspect-brk")
    page.debugger.wait()
    page.debugger.break_at("prices.ts:12")
    page.debugger.break_at("prices.ts:38")
    for line in (12, 38):
        page.debugger.resume()
        assert page.debugger.wait().line == line


def test_a_step_passes_over_the_code_of_node_itself(attach, page):
    attach()
    page.debugger.break_at("prices.ts:38")
    with pytest.raises(cdp_repl.PagePaused, match="The process is paused"):
        page.eval("shop.order(1)")
    page.debugger.step()
    assert page.debugger.wait().line == 39


@pytest.mark.wide
@pytest.mark.parametrize("kind", ["deno", "workerd"])
def test_eval_passes_a_breakpoint_where_a_pause_would_break_the_runtime(attach, page, kind):
    attach(kind)
    assert "cannot pause in code that `eval` runs" in page.debugger.break_at("prices.ts:14").message
    assert page.eval("shop.order(2)") == 8
    assert kind == "deno" or page.eval("await 0; shop.order(2)") == 8
    assert page.js.shop.order(3) == 12


@pytest.mark.parametrize("kind", EVERY_PROGRAM)
def test_the_profiler_coverage_and_the_heap(attach, page, kind, tmp_path):
    attach(kind)
    page.profiler.start()
    page.eval("shop.spin(1e7)")
    rows = page.profiler.stop(tmp_path / "a.cpuprofile")
    assert ("spin", 27) in [(row["function"], row["line"]) for row in rows]
    page.heap.snapshot()
    page.eval("for (let at = 0; at < 50; at++) shop.order(1)")
    grown = {row.get("original") or row["class"]: row for row in page.heap.diff()}
    assert grown["Receipt"]["count"] == 50
    assert "receipts" in grown["Receipt"]["heldBy"]
    if kind == "workerd":
        with pytest.raises(cdp_repl.Error, match="workerd does not count coverage"):
            page.coverage.start()
        return
    page.coverage.start()
    page.eval("shop.order(1)")
    (prices,) = (each for each in page.coverage.stop() if each.file.endswith("prices.ts"))
    assert prices.hits[14] > 0 == prices.hits[23]


def test_a_map_is_not_used_for_a_script_that_was_built_again(attach, page, service, tmp_path):
    folder = shutil.copytree(service, tmp_path / "copy")
    attach(folder=folder)
    with (folder / "dist" / "main.mjs").open("a") as script:
        script.write("\n")
    messages = page.console()
    assert messages[0].original is None
    assert "not the one that the process loaded" in messages.to_text()
