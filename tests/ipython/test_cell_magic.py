"""`%%cdp`."""

import pytest

from cdp_repl.ipython import session_of

TITLE = "Runtime.evaluate(expression='document.title')['result']['value']"


def test_domains_are_in_scope_assignments_persist_and_the_last_value_shows(shell, run, show):
    show("<title>Tea</title>")
    assert run(f"%%cdp\ntitle = {TITLE}\ntitle * 2") == "TeaTea"
    assert run("title") == "Tea"
    assert run("%%cdp\ntitle;") is None
    assert "Runtime" not in shell.user_ns


def test_a_function_from_the_cell_finds_the_domains_later(shell, run, show):
    run(f"%%cdp\ndef title():\n    return {TITLE}")
    show("<title>Later</title>")
    assert run("title()") == "Later"


def test_a_users_own_name_wins_except_before_a_method(shell, run):
    run("class Log:\n    level = 3")
    assert run("%%cdp\nLog.level, Log.clear(), Log") == (3, {}, shell.user_ns["Log"])
    assert run("%%cdp\nInput = ['a']\n[len(Input), (lambda DOM: DOM)(5)]") == [1, 5]


def test_top_level_await_and_awaited_domains(shell, run):
    cell = """%%cdp
import asyncio
async def after(promise):
    reply = await Runtime.evaluate(expression=promise, awaitPromise=True)
    return reply["result"]["value"]
await asyncio.gather(after("new Promise(done => window.go = done)"), after("go(1), 2"))
"""
    assert run(cell) == [1, 2]
    assert shell.run_cell_magic("cdp", "", cell.removeprefix("%%cdp\n")) == [1, 2]


def test_magics_work_inside_the_cell(shell, run):
    assert run("%%cdp\nn = %cdp eval 20 + 1\nn * 2") == 42


def test_an_error_points_at_its_line_in_the_cell(offline, fail):
    shown = fail("%%cdp\n\nx = 1\nx / 0")
    assert "----> 4 x / 0" in shown
    assert "cdp_repl/" not in shown


def test_js_runs_in_the_page_and_can_run_twice(shell, run, page):
    cell = "%%cdp --js\nconst n = await `${2}`;\n// why?\ndocument.title = n;\n({n})"
    assert run(cell) == run(cell) == {"n": "2"}
    assert page.eval("document.title") == "2"


def test_tab_holds_for_the_cell_and_for_its_functions(shell, run, show, fail):
    show("<title>First</title>")
    own = session_of(shell)
    first = own.page.id
    second = own.new_tab("data:text/html,<title>Second</title>").id
    cell = f"%%cdp --tab {first}\ntitle = lambda: {TITLE}\ntitle(), page.eval('document.title')"
    assert run(cell) == ("First", "First")
    assert run(f"%%cdp --js --tab={first}\ndocument.title") == "First"
    fail(f"%%cdp --tab {first}\n1 / 0")
    assert own.page.id == second
    assert run("title()") == "First"


@pytest.mark.parametrize(
    "rest",
    [
        "\nRuntime.evaluate(expression='new Promise(() => {})', awaitPromise=True)",
        "\nawait Runtime.evaluate(expression='new Promise(() => {})', awaitPromise=True)",
        " --js\nnew Promise(() => {})",
    ],
)
def test_timeout_bounds_the_cell_and_no_later_one(shell, run, fail, rest):
    assert "0.2 s" in fail(f"%%cdp --timeout 200{rest}")
    assert run("page.eval('1')") == 1


def test_events_shows_what_fired_during_the_cell_alone(shell, run, site, capsys):
    run(f"%cdp open {site.page('before', '/before')}")
    capsys.readouterr()
    assert run(f"%%cdp --events Network.requestWillBeSent\npage.open('{site.page('x')}')\n7") == 7
    assert "Network.requestWillBeSent" in capsys.readouterr().out
    run("%%cdp --events Network.responseReceivedEarlyHints\npass")
    assert "No events." in capsys.readouterr().out
    run("%%cdp --events Page.frameNavigated\npass")
    assert "No events." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("%%cdp --jss\n1", "Did you mean --js"),
        ("%%cdp --js --batch\n1", "either --js or --batch"),
        ("%%cdp --bail\n1", "goes with --batch"),
        ("%%cdp --keep-going\n1", "goes with --batch"),
        ("%%cdp --batch --bail --keep-going\nget url", "cannot be used together"),
        ("%%cdp --tab\n1", "needs a value"),
        ("%%cdp --timeout soon\n1", "must be a number"),
        ("%%cdp --timeout -1\n1", "A timeout cannot be"),
        ("%%cdp --tab t99\n1", "No tab matches"),
        ("%%cdp\nx = 1\nconst y = 2", "Line 3 is not valid Python"),
        ("%%cdp --js\nnull.x", "TypeError"),
    ],
)
def test_a_mistake_is_a_message_and_no_traceback(shell, fail, cell, said):
    shown = fail(cell)
    assert said in shown
    assert "Traceback" not in shown


def test_a_batch_cell_runs_a_verb_a_line_as_typed(shell, run, fail, show):
    page = show("<input><button onclick='document.title += 1'>Go</button>")
    run("%%cdp --batch\n# braces and $ are text\nfill input '{a} $b'\n\nclick button")
    assert (page.get_value("input"), page.get_title()) == ("{a} $b", "1")
    assert "is not a checkbox" in fail("%%cdp --batch --bail\ncheck button\nclick button")
    assert page.get_title() == "1"
