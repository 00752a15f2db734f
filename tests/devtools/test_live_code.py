"""Sources, messages and breakpoints while a development server takes edits."""

import base64
import json
import subprocess

import pytest

from cdp_repl import JavaScriptError, UsageError
from cdp_repl.devtools.sources.place import file_name
from tests.support.dev_servers import dev_server

JS = {"Content-Type": "text/javascript"}
wide = pytest.mark.wide


def mapped(code, lines_above=1, name="app.ts"):
    """The code with an inline map, line by line, to an original that has more lines at its top."""
    mappings = ";".join([f"AA{'ACEGI'[lines_above]}A", *["AACA"] * code.count("\n")])
    original = "type N = number\n" * lines_above + code
    data = {"version": 3, "sources": [name], "sourcesContent": [original], "mappings": mappings}
    encoded = base64.b64encode(json.dumps(data).encode()).decode()
    return f"{code}\n//# sourceMappingURL=data:application/json;base64,{encoded}\n"


def places(page, *words):
    return [each.original for each in page.console() if each.text.startswith(words)]


@pytest.mark.parametrize(
    "command",
    ["react", pytest.param("next", marks=wide), pytest.param("next --webpack", marks=wide)],
)
def test_the_newest_version_of_a_react_component_is_the_file(page, command):
    with dev_server(*command.split()) as server:
        name = "src/counter.tsx" if command == "react" else "app/counter.jsx"
        file, short = name if command == "react" else f"{server.folder}/{name}", name[4:]
        debugger = page.debugger

        def edit(old, new):
            server.edit(name, (old, new), ("function twice", "\n\n\nfunction twice"))
            page.wait(text=new, timeout=60)

        page.open(server.url, timeout=120)
        page.wait(fn="Object.keys(window.more ?? {}).length", timeout=60)  # React has taken it
        page.click("#more")
        assert places(page, "first") == [f"{file}:6"]
        edit("first", "second")
        page.click("#more")
        edit("second", "third")
        page.click("#more")
        assert places(page, "first", "second", "third") == [f"{file}:{n}" for n in (6, 9, 12)]
        assert page.source(short).text == (server.folder / name).read_text().rstrip("\n")
        assert [row["file"] for row in page.sources() if row["file"].endswith(short)] == [file]

        assert str(debugger.break_at(f"{short}:13")) == f"Breakpoint 1 at {file}:13"
        assert page.click("#more").stop.locals["total"] == "16"
        debugger.resume()
        server.edit(name, ("third", "fourth"), ("function twice", "\nfunction twice"))
        page.wait(text="fourth", timeout=60)
        assert '> 13 |   console.log("fourth"' in str(page.click("#more"))
        assert debugger.breakpoints()[0]["places"] == [f"{file}:13"]
        debugger.resume()

        debugger.clear()
        debugger.break_at(exceptions="all")
        assert page.click("#fail").stop.line == 25
        debugger.break_at(exceptions="uncaught")
        debugger.resume()
        page.eval("less.click()")
        page.wait(fn="!window.less")
        assert "No pause for Error: Below zero" in str(debugger.breakpoints())
        debugger.clear()
        page.reload(timeout=60)
        assert places(page, "first", "second", "third")[:3] == [f"{file}:{n}" for n in (6, 9, 12)]


@wide
def test_svelte_state_and_props_have_their_values(page):
    with dev_server("svelte") as server:
        page.open(server.url, timeout=60)
        page.wait(text="first 1", timeout=60)
        server.edit("src/Counter.svelte", ("first", "second"), ("  function", "\n  function"))
        page.wait(text="second 1", timeout=60)
        page.debugger.break_at("Counter.svelte:12", condition="n > 3")
        assert not page.click("#more").paused
        assert page.click("#more").paused == "src/Counter.svelte:12 in add()"
        assert page.eval("({n, next: n + step, double, unit, items: cart.items.length})") == {
            "n": 5,
            "next": 7,
            "double": 10,
            "unit": "kg",
            "items": 2,
        }
        scope = {row["name"]: row["value"] for row in page.debugger.scope()}
        assert scope["n"] == "(a signal; `eval n` reads it)"
        with pytest.raises(UsageError, match="cannot be assigned"):
            page.eval("n = 1")
        page.debugger.resume()
        page.wait(text="second 5 10 kg")
        assert [row["file"] for row in page.sources(grep="teal")] == [
            "src/Counter.svelte",
            "src/Counter.svelte (generated)",
        ]


def test_a_users_own_getter_is_no_signal(show, site, npm_package):
    source = """const prices = new Map(), get = (key) => prices.get(key);
      window.go = (item, done) => {
        const key = item, finish = done;
        console.log(prices.get(key), get(key), get(item));
        finish();
      };"""
    esbuild = npm_package("esbuild@0.28") / ".bin" / "esbuild"
    flags = ["--minify", "--format=iife", "--sourcemap=inline", "--sourcefile=own.js"]
    site.page(subprocess.check_output([esbuild, *flags], input=source, text=True), "/app.js")
    page = show("<script src=/app.js></script><button onclick='go([7], () => 8)'>Go</button>")
    page.debugger.break_at("own.js:4")
    page.click("button")
    assert page.eval("[item, typeof done]") == [[7], "function"]
    page.debugger.resume()


def test_a_breakpoint_on_a_plain_return_holds(show, site):
    code = "function go(n) {\n  const total = n * 2;\n  return total;\n}"
    site.page(mapped(code), "/app.js", headers=JS)
    page = show("<button onclick='go(1)'>Go</button><script src=/app.js></script>")
    assert str(page.debugger.break_at("app.ts:4")) == "Breakpoint 1 at app.ts:4"
    assert page.click("button").paused == "app.ts:4 in go()"
    page.debugger.resume()


def test_code_evaluated_again_under_one_name_keeps_each_versions_places(show):
    page = show("<p>")
    code = "(window.all ??= []).push(() => new Error('no')); console.log('ran')"
    for above in (1, 2, 3):
        script = mapped(code, above) + "//# sourceURL=hot:///app.js"
        page.eval(f"eval({json.dumps(script)})")
    page.eval("console.error(all[1]())")
    assert places(page, "ran") == ["app.ts:2", "app.ts:3", "app.ts:4"]
    assert "app.ts:3:" in page.console()[-1].text
    assert len(page.source("app.ts").lines) == 4
    assert page.debugger.break_at("app.ts:2").data["places"] == ["app.ts:4"]


def test_a_message_is_never_placed_by_a_later_edit(show, site):
    def serve(word, above):
        headers = JS | {"ETag": f'"{above}"'}
        site.page(
            mapped(f"console.log('{word}'); fetch('/{word}')", above), "/app.js", headers=headers
        )

    serve("seen", 1)
    page = show("<script src=/app.js?t=1></script>")
    assert places(page, "seen") == ["app.ts:2"]
    for above in (2, 3):
        serve("late", above)
        show(f"<script src=/app.js?t={above}></script>")
    assert places(page, "seen", "late") == ["app.ts:2", None, "app.ts:4"]
    first, second = (each.initiator for each in page.network.requests(filter="/late"))
    assert ("app.ts" in first, "app.ts:4" in second) == (False, True)
    assert "1 message from a script that has been replaced" in str(page.console())


def test_a_new_builds_map_serves_only_the_files_that_have_not_changed(
    show, site, npm_package, tmp_path
):
    def build(padding):
        (tmp_path / "cart.js").write_text(padding + "window.cart = () => null.cart;\n")
        flags = ["--bundle", "--sourcemap", "--outfile=app.js", "--log-level=error"]
        subprocess.run([esbuild, "main.js", *flags], cwd=tmp_path, check=True)

    def stack(call):
        with pytest.raises(JavaScriptError) as raised:
            page.eval(call)
        return raised.value.stack

    esbuild = npm_package("esbuild@0.28") / ".bin" / "esbuild"
    (tmp_path / "main.js").write_text("import './cart.js';\nwindow.main = () => null.main;\n")
    build("window.a = 1;\n")
    site.folder(tmp_path)
    page = show("<script src=/app.js></script>")
    build("window.b = 1;\nwindow.c = 1;\nwindow.d = 1;\n")
    assert "(main.js:2:" in stack("main()")
    assert "cart.js" not in stack("cart()")
    with pytest.raises(UsageError, match=r"rebuilt after the page loaded it.*cart\.js"):
        page.source("cart.js")
    page.reload()
    assert "(cart.js:4:" in stack("cart()")


def test_generated_code_never_has_an_originals_name(page, site):
    site.page("debugger", "/view.tsx", headers=JS)
    site.page("window.css = 'b {}'", "/style.css", headers=JS)
    script = mapped("window.a = 1;", name="app.js").replace("\n", "\ndebugger;\n", 1)
    site.page(script, "/app.js", headers=JS)
    page.coverage.start()
    page.open(
        site.page(
            "".join(f"<script src={x}></script>" for x in ("app.js", "view.tsx", "style.css"))
        )
    )
    generated = ["style.css (generated)", "view.tsx (generated)"]
    assert [row["file"] for row in page.sources()] == ["app.js", *generated]
    assert {each.file for each in page.coverage.stop()} == {
        "app.js",
        *generated,
    }
    assert "generated from the file" in str(page.source("style.css"))
    page.debugger.break_at(request="nothing")
    assert page.reload().paused == "app.js (generated):2"
    assert page.debugger.resume().paused == "view.tsx (generated):1"
    page.debugger.resume()


def test_an_error_that_is_caught_and_reported_is_said(show):
    page = show("""<script>function fail(report) {
        try { null.total } catch (error) { report(error) } }
        function crash() { throw new Error("Uncaught") }</script>
        <button id=a onclick="fail(reportError)">A</button>
        <button id=b onclick="fail(console.error)">B</button>
        <button id=c onclick="crash()">C</button>""")
    assert "No pause" not in str(page.click("#a"))
    page.debugger.break_at(exceptions="uncaught")
    assert page.click("#c").paused
    page.debugger.resume()
    assert "No pause" not in str(page.debugger.breakpoints())
    for button in ("#a", "#b"):
        assert "No pause for TypeError: Cannot read properties of null" in str(page.click(button))


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("/home/ada/app/page.tsx", "/home/ada/app/page.tsx"),
        ("webpack://_N_E//home/ada/page.tsx", "/home/ada/page.tsx"),
        ("http://localhost:5173/@fs/home/ada/lib.ts?t=1", "/home/ada/lib.ts"),
        ("webpack://shop/./src/cart.ts", "src/cart.ts"),
        ("http://localhost/@fsx/a.js", "@fsx/a.js"),
    ],
)
def test_a_path_on_the_disk_keeps_its_slash(url, name):
    assert file_name(url) == name
