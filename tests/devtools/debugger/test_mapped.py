"""The debugger on minified bundles with source maps."""

import json

import pytest

import cdp_repl
from cdp_repl import commands
from tests.support import npm
from tests.support.bundlers import BUNDLERS, build_shop, build_todo
from tests.support.waiting import until


@pytest.fixture
def todo_url(site):
    return site.folder(build_todo()) + "index.html"


@pytest.fixture
def todo(page, todo_url):
    page.open(todo_url)
    page.wait(text="TEA")
    return page


@pytest.mark.parametrize("bundler", BUNDLERS)
def test_a_bundle_is_debugged_in_its_original_lines_and_names(session, page, site, bundler):
    page.open(site.folder(build_shop(bundler)) + "index.html")
    debugger = page.debugger
    assert commands.run(session, "debug break cart.ts:9").text == "Breakpoint 1 at src/cart.ts:9"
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


def test_steps_and_stacks_leave_out_react(todo):
    debugger = todo.debugger
    debugger.break_at(event="click")
    assert todo.click("#add").paused == "src/main.jsx:13 in addTodo()"
    assert [row["function"] for row in debugger.stack()] == ["addTodo"]
    assert any("react-dom" in row["file"] for row in debugger.stack(all=True))
    scope = {row["name"]: row["value"] for row in debugger.scope()}
    assert scope["todos"] == "['tea']"
    assert scope["finish"] == "ƒ finish() at src/main.jsx:27"
    assert len(scope) < 12  # of the bundle's hundreds
    assert [debugger.step().line for _ in range(2)] == [14, 15]
    debugger.clear()
    debugger.break_at("main.jsx:6", condition="title !== 'tea'")
    debugger.resume()
    assert debugger.wait().locals["label"] == '"TASK 1"'


def test_a_line_that_makes_a_function_is_in_the_one_around_it(todo):
    todo.debugger.break_at("main.jsx:27")
    assert todo.click("#add").paused == "src/main.jsx:27 in App()"
    assert todo.eval("todos") == ["tea", "task 1"]


def test_a_librarys_own_bundle_shows_original_classes(show, site):
    site.folder(npm.install("quill@2") / "quill" / "dist", "/quill/")
    page = show("""<p id=e></p><script src=/quill/quill.js></script><script>q=new Quill(e)</script>
        <button onclick="q.updateContents([{insert: 'hi'}])">Go</button>""")
    page.debugger.break_at("core/editor.ts:32")
    stop = page.click("button").stop
    assert (stop.locals["this"], stop.locals["delta"]) == ("Editor", "Delta {ops: Array(1)}")
    assert page.debugger.step().function == "normalizeDelta"
    assert page.eval("delta.ops") == [{"insert": "hi"}]


def test_a_late_chunk_is_held_at_its_first_line_and_has_async_callers(todo):
    debugger = todo.debugger
    assert not debugger.break_at("save.js:1").data["bound"]
    debugger.break_at("save.js:6")
    todo.click("#save")
    assert debugger.wait().paused == "src/save.js:1"
    debugger.resume()
    assert debugger.wait().locals["outcome"] == '"saved"'
    assert [(x["place"], x["async"]) for x in debugger.stack()][:2] == [
        ("src/save.js:6", None),
        ("src/main.jsx:19", "await"),
    ]
    assert debugger.out().locals["outcome"] == '"1 saved"'


def test_a_global_never_stands_in_for_a_variable_that_the_build_removed(todo):
    todo.eval("window.response = 'a global'")
    todo.debugger.break_at("save.js:6")
    todo.click("#save")
    todo.debugger.wait()
    with pytest.raises(cdp_repl.UsageError, match="inlined"):
        todo.eval("response")
    assert todo.eval("location.pathname") == "/index.html"
    assert "inlined" in str(todo.debugger.break_at("save.js:6", condition="response"))


def test_a_mapped_worker_in_a_cross_site_frame(page, site, todo_url):
    debugger = page.debugger
    debugger.break_at("main.jsx:39")
    debugger.break_at("count.js:4")
    page.open(site.page(f"<iframe src={todo_url.replace('127.0.0.1', 'localhost')}></iframe>"))
    assert debugger.wait().message.endswith("main.jsx:39 · Breakpoint 1 · in a frame")
    debugger.resume()
    page.frame("iframe")
    page.click("#count")
    stop = debugger.wait()
    assert (stop.paused, stop.locals["letters"]) == ("src/count.js:4 in count()", "3")
    page.eval("letters = titles[0]")
    debugger.resume()
    page.wait(text="tea letters")


def test_a_rebuild_that_changes_only_the_map_is_followed(page, site):
    built = build_shop()
    page.open(site.folder(built) + "index.html")
    page.debugger.break_at("cart.ts:9")
    moved = json.loads((built / "app.js.map").read_text("utf-8"))
    moved["sources"] = [each.replace("cart.ts", "basket.ts") for each in moved["sources"]]
    site.page(json.dumps(moved), "/app.js.map")
    page.debugger.break_at("basket.ts:11")
    page.reload()
    assert page.click("#total").paused == "src/basket.ts:11 in total()"


def test_a_missing_map_is_said_and_holds_nothing_up(page, site):
    site.page("", "/app.js.map", status=404)
    page.debugger.break_at("cart.ts:9")
    page.open(site.folder(build_shop()) + "index.html")
    page.click("#total")
    assert page.get_text(".total") == "12"
    assert "HTTP 404" in str(page.debugger.break_at("cart.ts:11"))


def test_a_users_own_debugger_session_holds_no_script_and_takes_no_breakpoint(page, todo_url):
    page.Debugger.enable()
    page.debugger.break_at("main.jsx:13")
    page.Debugger.setBreakpointsActive(active=False)
    page.Debugger.setBlackboxPatterns(patterns=[".*"])
    page.Debugger.setAsyncCallStackDepth(maxDepth=0)
    page.open(todo_url)
    assert page.click("#add").paused == "src/main.jsx:13 in addTodo()"
    page.Debugger.stepOver()
    until(lambda: page.debugger.wait().line == 14)
    page.Debugger.resume()
    page.wait(text="added")
    page.Debugger.disable()
    assert page.click("#add").paused == "src/main.jsx:13 in addTodo()"


def test_js_has_a_paused_frames_variables_by_their_original_names(page, site):
    page.open(site.folder(build_shop()) + "index.html")
    page.debugger.break_at("cart.ts:9")
    page.click("#total")
    js = page.js
    item = js.item
    assert (item.price.amount, js.items.indexOf(item), js.document.body.tagName) == (12, 0, "BODY")
    assert {"items", "item", "sum", "document"} <= set(dir(js))
    assert page.eval("(one) => one === item", item)
    js.sum = 100
    page.debugger.resume()
    assert (page.get_text(".total"), item.name) == ("112", "Oak 🌳")
    assert not hasattr(js, "item")
