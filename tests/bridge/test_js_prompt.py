"""The JavaScript prompt, through a pty and a terminal emulator."""

import os
import sys

import pexpect
import pytest

import cdp_repl
from cdp_repl import commands
from cdp_repl.page.objects.completion import is_unfinished


def test_it_waits_for_the_end_of_a_statement():
    unfinished = ["if (a) {", "f(1,", "`a\n${b}", "a.", "[{a: ')'}", "x => // more"]
    finished = ["", "a", "/[(]/", "'{'", "`${a}`", "a // (", "a++", "f())", "'open"]
    assert [js for js in unfinished + finished if is_unfinished(js)] == unfinished


def test_it_needs_a_terminal(session):
    with pytest.raises(cdp_repl.UsageError, match="%%cdp --js"):
        commands.run(session, "js")


def test_a_shell_has_it_on_the_daemons_session(daemon, session, show):
    page = show("<script>let basket = {apples: 3}</script>")
    daemon.ok("connect", session.ws_url)
    daemon.ok("use", page.target_id)
    words = ["-m", "cdp_repl", "--session", daemon.name, "js"]
    child = pexpect.spawn(sys.executable, words, env=os.environ | {"TERM": "xterm"}, timeout=40)
    for seen, keys in [("js>", "basket.app\t"), ("les", "++; nope\r"), ("ReferenceError", "\x04")]:
        child.expect_exact(seen)
        if keys == "\x04":
            child.expect_exact("js>")
        child.send(keys)
    child.expect(pexpect.EOF)
    assert (child.wait(), page.js.basket.apples) == (0, 4)
