"""The JavaScript prompt, through a pty and a terminal emulator."""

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
