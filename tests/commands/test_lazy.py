"""Verbs load at their first use. Each test has a new process, in which none is loaded yet."""

import subprocess
import sys
import textwrap

START = """
import sys, cdp_repl
session = cdp_repl.Session()
page = session.page
def ours():
    return {name for name in sys.modules if name.startswith("cdp_repl")}
"""


def check(code):
    command = [sys.executable, "-c", START + textwrap.dedent(code)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


def test_a_session_loads_few_modules_and_a_verb_only_its_own():
    check("""
        assert len(ours()) <= 100, sorted(ours())
        assert {"click", "heap", "network", "Page"} <= set(dir(page))
        assert "cdp_repl.page" not in ours()
        assert page.click.verb.path == "click"
        assert {"cdp_repl.page.verbs.pointer"} == ours() & {
            "cdp_repl.page.verbs.pointer", "cdp_repl.devtools.heap", "cdp_repl.stream"
        }
    """)


def test_loading_in_any_order_from_many_threads_gives_the_declared_classes():
    check("""
        import inspect, random
        from concurrent.futures import ThreadPoolExecutor
        kinds = cdp_repl.Page, cdp_repl.Session
        wanted = [(kind, name) for kind in kinds for name in dir(kind) if name[0] != "_"]
        random.Random(1).shuffle(wanted)
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(lambda each: getattr(*each), wanted))
        from cdp_repl.api.page_parts import PageParts
        from cdp_repl.api.session_parts import SessionParts
        for kind, whole in zip(kinds, (PageParts, SessionParts)):
            for name, member in inspect.getmembers_static(whole):
                if not name.startswith("__"):
                    assert inspect.getattr_static(kind, name) is member, name
    """)


def test_a_subclass_can_extend_a_verb_that_is_not_loaded():
    check("""
        class Counting(cdp_repl.Session):
            closed = 0
            def close(self):
                self.closed += 1
                return super().close()
        own = Counting()
        own.close()
        assert own.closed == 1
    """)


def test_a_page_is_known_by_its_parts_before_it_has_used_them():
    check("""
        from cdp_repl.commands import verb_table
        from cdp_repl.testing.export.verb_steps import method_of
        assert method_of(verb_table()["network route"], page) == "network.route"
        assert method_of(verb_table()["table"], page) == "table"
        try:
            cdp_repl.expect(page)
        except cdp_repl.NotConnected:
            pass  # and not a complaint that it is no page
    """)


def test_help_and_completion_know_a_verb_that_is_not_loaded():
    check("""
        from IPython import InteractiveShell
        from cdp_repl.ipython.completion.route import complete
        names = {"page": page}
        assert ("click", "function") in complete("page.cli", names, session).matches()
        assert "cdp_repl.page" not in ours()
        assert ("full=", "param") in complete("page.screenshot(fu", names, session).matches()
        shell = InteractiveShell.instance(user_ns=names)
        shown = shell.object_inspect_text("page.table")
        assert "Signature" in shown and "Read a table" in shown
    """)
