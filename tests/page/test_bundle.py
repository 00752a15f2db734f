"""The bundle of in-page modules: its entry points, and how it shows in stacks and profiles."""

import ast
import re
from pathlib import Path

import pytest

import cdp_repl
from cdp_repl.page.dom.bundle import BUNDLE_URL, entry_points
from cdp_repl.page.dom.world import World
from cdp_repl.wire.connection import Call

PACKAGE = Path(cdp_repl.__file__).parent
FEATURES = "features", "devtools", "testing"
USERS = "page/**/*.py", "ipython/completion/offers.py", *(f"{each}/**/*.py" for each in FEATURES)
# The functions whose first literal string names an entry point, unless it is a CDP method.
CALLERS = re.compile(r"\.(call|submit|handle|_read)$|^(check_actionable|Field)$")


def literal_arguments():
    """(function, its first literal string) for each call in the packages that use a world."""
    for file in [file for each in USERS for file in PACKAGE.glob(each)]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                for choice in ("body", "orelse"):  # as in call("a" if test else "b")
                    given = [getattr(each, choice, each) for each in node.args]
                    values = [each.value for each in given if isinstance(each, ast.Constant)]
                    if strings := [each for each in values if isinstance(each, str)]:
                        yield ast.unparse(node.func), strings[0]


def test_python_calls_only_entry_points_that_exist_and_none_is_unused():
    listed = set(entry_points()) - {""}
    scripts = [file for each in FEATURES for file in PACKAGE.glob(f"{each}/**/*.js")]
    features = "".join(file.read_text("utf-8") for file in scripts)
    added = set(re.findall(r"\bapi\.(\w+) =", features))
    in_features = set(re.findall(r"\bapi\.(\w+)\(", features))
    passed = set(literal_arguments())
    called = {name for function, name in passed if CALLERS.search(function) and "." not in name}

    assert {"snapshot", "dropPoint", "entered", "getValue"} <= called
    assert (called | in_features) - listed - added == set()
    assert listed - in_features - {name for _, name in passed} == set()


def loaded_names(world, tmp_path):
    script = tmp_path / "names.js"
    script.write_text(
        "api.names = () => Object.keys(api).filter((n) => api[n] instanceof Function);"
    )
    world.load(script)
    return set(world.call("names")) - {"names"}


def test_a_document_gets_only_the_code_that_it_uses(show, tmp_path):
    page = show("<button>Go</button>")
    world = World.of(page._tab.main_frame)
    assert not {"snapshot", "settle", "readRows"} & loaded_names(world, tmp_path)
    page.snapshot()
    assert {"snapshot", "readRows"} & loaded_names(world, tmp_path) == {"snapshot"}


def test_open_sends_little_code_and_leaves_a_call_one_round_trip(page, site, monkeypatch):
    connection, sent = page._tab.channel.connection, []
    write = connection.write
    monkeypatch.setattr(connection, "write", lambda data: (sent.append(data), write(data)))
    url = site.page("<script>onload = () => setTimeout(() => document.title = 'Late')</script>")
    assert page.open(url).title == "Late"
    assert sum(map(len, sent)) < 10_000
    world = World.of(page._tab.main_frame)
    with monkeypatch.context() as patch:
        patch.setattr(Call, "_arrived", lambda *_: pytest.fail("It waited for the code to load."))
        pending = world.submit("source")
    assert "Late" in str(pending.result())


def test_every_entry_point_loads_as_a_documents_first(page, tmp_path):
    by_chunks = {tuple(chunks): name for name, chunks in entry_points().items() if name}
    for name in by_chunks.values():
        script = tmp_path / f"{name}.js"
        script.write_text(f"api.kind = () => typeof api.{name};")
        world = World(page._tab.main_frame)
        world.load(script)
        assert world.call("kind") == "function", name


def test_code_that_a_dialog_kept_out_is_sent_again(show):
    page = show("<button onclick='confirm(1)'>Go</button>")
    world = World.of(page._tab.main_frame)
    page.click("button")
    with pytest.raises(cdp_repl.DialogOpen):
        world.call("source")
    page.dialog_dismiss()
    assert "<button" in str(world.call("source"))


def test_a_fault_names_its_function_and_file(page):
    with pytest.raises(cdp_repl.JavaScriptError) as caught:
        World.of(page._tab.main_frame).call("getValue", None)
    assert re.search(rf"getValue \({re.escape(BUNDLE_URL)}:\d+", caught.value.stack)


def test_the_pages_stacks_leave_out_our_frames(show):
    page = show("""<select onchange="note()"><option>a<option>b</select>
      <script>function note() { console.log("changed"); throw new Error("own") }</script>""")
    page.select("select", "b")
    (message,), (error,) = page.console(), page.errors()
    for stack in (message.stack, error.stack):
        assert [line.split()[1].rpartition(".")[2] for line in stack.split("\n")] == [
            "note",
            "onchange",
        ]


def test_a_profile_counts_our_code_apart_from_the_pages(show, tmp_path):
    page = show("<button>Go</button>" * 2000)
    page.profiler.start()
    page.snapshot()
    rows = page.profiler.stop(tmp_path / "page.cpuprofile")
    functions = {row["function"] for row in rows}
    assert "(cdp_repl)" in functions
    assert not functions & {"indexElements", "visit"}
    assert not [row for row in rows if row["url"] == BUNDLE_URL]
