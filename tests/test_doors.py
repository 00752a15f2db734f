"""Each verb reaches each door. What it does has its own tests, so here it only notes the call."""

from functools import wraps

import pytest

from cdp_repl import Session
from cdp_repl.agents.profiles import chosen_profiles
from cdp_repl.agents.toolbox import Toolbox
from cdp_repl.cli import Invocation, control
from cdp_repl.commands import all_verbs, verb_table
from cdp_repl.commands import run as run_verb
from cdp_repl.commands.reference import python_homes, python_name
from cdp_repl.ipython import session_of
from cdp_repl.render import Done
from tests.ipython.test_completion import completed

SAMPLES = {str: "x", int: 1, float: 1, bool: "on", dict: "{}", object: 1}
# About the session, the machine or the manual, and not about a browser.
COMMANDS_ONLY = {"Protocol", "Session", "Agents", "Set-up"}


def required(verb):
    return {
        each: each.choices[0]
        if each.choices
        else next(SAMPLES[k] for k in SAMPLES if k in each.kinds)
        for each in verb.parameters
        if each.required
    }


def words(verb):
    given = [[*each.flags[-1:], str(value)] for each, value in required(verb).items()]
    return [*verb.path.split(), *(word for each in given for word in each)]


@pytest.fixture
def reached(offline, run, cli, monkeypatch):
    """Gives the path of the one verb that was called since it was last asked."""
    run(f"%cdp bridge start --session {cli.name}")
    calls = []

    def noting(verb):
        @wraps(verb.function)
        def note(*args, **kwargs):
            calls.append(verb.path)
            return Done("Noted.")

        return note

    with monkeypatch.context() as patch:
        for verb in all_verbs():
            patch.setattr(verb, "function", noting(verb))
        yield lambda: " and ".join(calls.pop() for _ in range(len(calls)))


def test_the_magic(reached, run):
    for verb in all_verbs():
        if verb.path != "watch":  # IPython draws its own
            run("%cdp " + " ".join(words(verb)))
            assert reached() == verb.path


def test_the_shell(reached, cli):
    for verb in all_verbs():
        if verb.local:  # the client runs it itself, so that must be this process
            assert control.run(Invocation(["--session", cli.name, *words(verb)])) == 0
        else:
            cli.ok(*words(verb))
        assert reached() == verb.path


def test_a_batch(reached, offline):
    for verb in all_verbs():
        assert not session_of(offline).page.batch(words(verb)).failed
        assert reached() == verb.path


def test_an_agents_tools(reached, cli):
    toolbox = Toolbox(chosen_profiles("all"))
    for name, tool in toolbox.tools.items():
        if tool.verb and name not in ("screenshot", "batch"):  # they need a real result, or steps
            arguments = {each.name.rstrip("_"): it for each, it in required(tool.verb).items()}
            assert not toolbox.call(name, arguments, cli.name).failed, name
            assert reached() == tool.verb.path


def test_completion_and_help(offline):
    for name, verb in verb_table().items():
        if name == verb.path:
            assert f"%cdp {name}" in map(str.strip, completed(offline, f"%cdp {name[:-1]}"))
        assert verb.summary in " ".join(run_verb(None, f"{name} --help").text.split())


def test_python():
    homes = python_homes(Session())
    without = [each for each in all_verbs() if not python_name(each, homes)]
    assert {each.path for each in without if each.group not in COMMANDS_ONLY} == {
        *("close --all", "dashboard start", "dashboard stop", "profiles"),  # for all sessions
        "tab",  # in Python it is `tabs` and `use`
    }
