"""Loading, unloading and settings."""

import subprocess
import sys
import threading

import psutil
import pytest

import cdp_repl
from cdp_repl.ipython import session_of
from tests.support.waiting import until

NAMES = {"session", "page", "CDP", "list_page_targets", "detect_browsers", "resolve_ws_url"}


def test_loading_starts_no_thread_and_imports_no_verb():
    script = """
import sys, threading
from IPython import InteractiveShell
shell = InteractiveShell.instance()
threads = threading.active_count()
shell.run_line_magic("load_ext", "cdp_repl")
heavy = {"cdp_repl.page", "cdp_repl.devtools", "rich", "websockets"} & sys.modules.keys()
print(threading.active_count() - threads, heavy)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0 set()\n"


def test_session_and_page_are_the_real_objects(offline):
    session, page = offline.user_ns["session"], offline.user_ns["page"]
    assert (type(session), type(page)) == (cdp_repl.Session, cdp_repl.Page)
    assert session_of(offline) is session
    assert session.page is page


def test_the_names_it_defines_work(shell, run, page):
    assert run("isinstance(session, __import__('cdp_repl').Session)")
    assert run("page.target_id") == page.target_id
    assert page.target_id in [each["targetId"] for each in run("list_page_targets()")]
    assert run("CDP.Page.FrameId") is str
    assert run("detect_browsers, resolve_ws_url") == (
        cdp_repl.detect_browsers,
        cdp_repl.resolve_ws_url,
    )


def test_a_users_own_variables_are_kept_and_it_says_so_once(bare_shell, run, capsys):
    run("session, page = 'mine', 7")
    run("%load_ext cdp_repl")
    run("%cdp")
    assert capsys.readouterr().err.count("kept your own session, page") == 1
    assert run("session, page") == ("mine", 7)
    assert run("cdp_session") is session_of(bare_shell)
    run("%unload_ext cdp_repl")
    assert run("session, page") == ("mine", 7)
    assert "cdp_session" not in bare_shell.user_ns


def footprint(shell):
    return (
        NAMES & shell.user_ns.keys(),
        [kind for kind, table in shell.magics_manager.magics.items() if "cdp" in table],
        [type(each).__name__ for each in shell.configurables].count("CDPMagics"),
        len(shell.Completer.custom_matchers),
        len(shell.input_transformers_post),
        set(shell.input_transformer_manager.token_transformers),
        shell.custom_exceptions,
        "_object_find" in vars(shell),
        "completions" in vars(shell.Completer),
        len(shell.display_formatter.formatters["text/html"].singleton_printers),
    )


def test_reload_and_unload_leave_nothing_behind(bare_shell, run, capsys):
    before, threads = footprint(bare_shell), set(threading.enumerate())
    run("%load_ext cdp_repl")
    loaded = footprint(bare_shell)
    run("%cdp launch")
    run("%cdp watch Page.*")
    run("%cdp Page.navigate url=data:,x")
    run("session.use(None)")
    browser = psutil.Process(run("session.SystemInfo.getProcessInfo()['processInfo'][0]['id']"))
    run("%reload_ext cdp_repl")
    until(lambda: not browser.is_running())
    until(lambda: set(threading.enumerate()) <= threads)
    assert footprint(bare_shell) == loaded
    assert run("session.connected") is False
    assert "kept your own" not in capsys.readouterr().err
    run("%unload_ext cdp_repl")
    assert footprint(bare_shell) == before


def test_magics_work_after_the_namespace_is_reset(shell, run):
    run("%reset -f")
    assert run("%%cdp\nRuntime.evaluate(expression='6 * 7')['result']['value']") == 42


def test_config_reaches_the_session_before_and_after_its_first_use(offline, run, fail):
    run("%config CDPMagics.timeout = 4")
    assert run("session.timeout") == 4
    run("%config CDPMagics.timeout = 2.5")
    run("%config CDPMagics.timeout = -1")
    assert run("session.timeout") == 2.5
    run("%config CDPMagics.browser = '/no/such/browser'")
    assert "/no/such/browser" in fail("%cdp launch")


def test_max_rows_cuts_what_is_drawn_until_unload(offline, run):
    run("%config CDPMagics.max_rows = 3")
    found = run("%cdp search node")
    assert f"3 of {len(found)} results shown" in repr(found)
    run("%unload_ext cdp_repl")
    assert f"50 of {len(found)} results shown" in repr(found)


def test_the_traceback_of_our_error_ends_at_the_users_call(shell, fail):
    shown = fail("def mine():\n    session.DOM.focus(nodeId=99)\nmine()")
    assert "in mine" in shown
    assert "CDPError" in shown
    assert "cdp_repl/" not in shown


@pytest.mark.parametrize(
    "name", ["session.Page.navigate", "page.aio.Page.navigate", "Page.navigate"]
)
def test_a_question_mark_shows_the_protocols_docs(offline, run, capsys, name):
    run(f"{name}?")
    shown = capsys.readouterr().out
    assert "url: str" in shown
    assert "Navigates current page to the given URL." in shown
