"""Today's public surface holds all that each release had. It may grow."""

import json

import pytest

from tests.release import commands, compatible, python_api, surface


@pytest.fixture(params=surface.RELEASES, ids=lambda release: release.name)
def released(request):
    return surface.load(request.param)


def assert_none(breaks):
    assert not (found := list(breaks)), "\n".join(found)


def test_python_names_and_signatures(released):
    assert_none(compatible.python_breaks(released["python"], python_api.read()))


def test_verbs_with_their_aliases_and_flags(released, offline):
    assert_none(compatible.verb_breaks(released["verbs"], commands.verbs(offline)))


def test_the_shells_flags(released, cli):
    today = commands.shell_flags(cli)
    assert_none(compatible.flag_breaks("cdp-repl", released["shell"]["flags"], today))


def test_magics_and_their_settings(released, bare_shell):
    today = commands.magics(bare_shell)
    for part, old in released["magics"].items():
        assert_none(compatible.missing(part, old, today[part]))


def test_error_codes(released):
    assert_none(
        compatible.missing("codes", released["errors"]["codes"], commands.words_in_source())
    )


def test_mcp_tools_with_their_profiles_and_schemas(released, cli):
    assert_none(compatible.tool_breaks(released["tools"], commands.mcp_tools(cli)))


def test_flags_that_help_does_not_list(shell, show):
    page = show("")
    shell.run_line_magic("cdp", "cookies set a 1 --http-only --same-site Strict")
    [cookie] = page.call("Network.getCookies")["cookies"]
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("opne", "unknown_verb"),
        ("click", "usage"),
        ("click @e99", "unknown_ref"),
        ("click #none --timeout 300", "not_found"),
        ("click button --timeout 300", "disabled"),
        ("click p --timeout 300", "ambiguous"),
        ("eval null.x", "javascript"),
        ("wait --text Never --timeout 300", "timeout"),
        ("dialog accept", "no_dialog"),
        ("state load none.json", "file"),
        ("auth show none", "no_login"),
    ],
)
def test_common_failures_keep_their_codes(daemon, site, command, code):
    daemon.ok("open", site.page("<button disabled>Pay</button><p>One<p>Two"))
    assert json.loads(daemon("--json", *command.split()).stdout)["code"] == code
