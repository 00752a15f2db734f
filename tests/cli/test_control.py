"""What `cdp-repl` does with no session behind it."""

import json
import os
import subprocess
import sys

import pexpect
import pytest

from cdp_repl import __version__, commands
from cdp_repl.cli import Invocation
from tests.support.cli import PROGRAM


def test_help_version_and_local_verbs_start_no_daemon(cli):
    assert "--idle-timeout" in cli.ok("--help")
    assert cli.ok("eval", "--help").startswith("Usage: eval")
    assert cli.ok("--version") == f"cdp-repl {__version__}"
    assert cli.ok("session") == cli.name
    assert cli.ok("close") == "No browser was connected."
    assert "was not running" in cli.ok("--stop")
    assert not cli.status()["ok"]


def test_every_verb_has_help():
    for verb in commands.all_verbs():
        assert commands.run(None, [*verb.path.split(), "--help"]).text.startswith(
            f"Usage: {verb.path}"
        )


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["opne", "example.com"], "Did you mean open"),
        (["Pge.navigate", "url=a"], "Did you mean Page.navigate"),
        (["--stauts"], "Did you mean --status"),
        (["eval", "1", "--jsno"], "Did you mean --json"),
        (["eval"], "`eval` needs"),
        (["print(1", "+", "1)"], "Put quotes around it"),
        (["-c"], "-c needs Python code"),
        (["--stop", "eval"], "cannot be used with"),
        (["--timeout", "1", "--status"], "a command of its own"),
        (["--idle-timeout", "soon", "1"], "not a length of time"),
        (["--session", "", "1"], "--session needs a name"),
        (["--session", "n" * 257, "1"], "1 to 256 characters"),
        (["bridge", "start"], "%cdp bridge start"),
    ],
)
def test_a_mistake_is_explained_and_starts_no_daemon(cli, words, complaint):
    assert complaint in cli.fails(*words)
    assert not cli.status()["ok"]


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("screnshot", "Did you mean screenshot"),
        ("Pge.reload", "Did you mean Page.reload"),
        ("open example.com", "leave out the quotes"),
        ("--stauts", "Did you mean --status"),
        ("stop", "Did you mean --stop"),
        ("scrape.py", "cdp-repl < scrape.py"),
        ("http://localhost/", "Put `open` before it"),
    ],
)
def test_a_mistyped_word_gets_a_hint_from_a_running_session(daemon, word, hint):
    assert hint in daemon.fails(word)


def test_flags_alone_on_a_terminal_wait_for_no_typing(daemon, cli):
    for each in (daemon, cli):
        said = pexpect.spawn(str(PROGRAM), ["--session", each.name, "--json"]).read()
        assert json.loads(said)["error"] == "There is nothing to run."
    assert not cli.status()["ok"]


def test_a_variable_named_like_a_verb_is_reached_with_c(daemon):
    assert daemon.ok("-c", "tab = 5") == ""
    assert daemon.ok("-c", "tab") == "5"


def test_the_flags_of_the_client_end_at_a_double_dash_and_controls_at_a_verb():
    invocation = Invocation(["fill", "--session=a", "#x", "--", "--session", "b"])
    assert (invocation.session, invocation.words) == ("a", ["fill", "#x", "--", "--session", "b"])
    assert Invocation(["--json", "--idle-timeout", "5m", "--start"]).control == "--start"
    assert Invocation(["network", "requests", "--status", "200"]).control is None


def test_a_session_id_is_stable_in_its_scope(cli, tmp_path):
    def git(*words):
        identity = ["-c", "user.name=t", "-c", "user.email=t@example.com"]
        subprocess.run(["git", *identity, *words], cwd=tmp_path / "My App", check=True)

    def name(folder, *flags):
        return cli.ok("session", "id", *flags, cwd=tmp_path / folder)

    (tmp_path / "My App/src").mkdir(parents=True)
    git("init", "-q")
    git("commit", "-q", "--allow-empty", "-m", "Start")
    git("worktree", "add", "-q", "../other")
    here = name("My App")
    assert here.startswith("my-app-")
    assert name("My App/src") == here == name("other", "--scope", "git-root") != name("other")
    assert name("My App/src", "--scope", "cwd", "--prefix", "My App") != here


def test_a_warm_command_imports_next_to_nothing(daemon):
    def imported(*words):
        options = {"capture_output": True, "text": True, "check": True}
        done = subprocess.run([sys.executable, "-X", "importtime", *words], **options)
        return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    main = "from cdp_repl.cli import main; main()"
    added = imported("-c", main, "--session", daemon.name, "1") - imported("-c", "pass")
    assert added == {
        "_socket",
        "cdp_repl",
        "cdp_repl.bridge",
        "cdp_repl.bridge.link",
        "cdp_repl.cli",
    }


def test_a_deleted_working_directory_stops_no_command(daemon, tmp_path):
    (gone := tmp_path / "gone").mkdir()
    script = 'rmdir "$PWD" && exec "$0" --session "$1" 1+1'
    options = {"cwd": gone, "env": os.environ | {"PWD": str(gone)}, "capture_output": True}
    assert subprocess.run(["sh", "-c", script, PROGRAM, daemon.name], **options).stdout == b"2\n"
