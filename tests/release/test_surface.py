"""Today's public surface has all that each release's manual showed. It may grow."""

import json
from pathlib import Path

import pytest

from tests.release import commands, compatible, python_api, surface
from tests.release.breaks import BREAKS


@pytest.fixture(params=surface.RELEASES, ids=lambda release: release.name)
def released(request):
    return surface.load(request.param)


def assert_none(breaks):
    assert not (found := [each for each in breaks if each not in BREAKS]), "\n".join(found)


def test_each_deliberate_break_has_its_upgrade_step():
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    assert [each for each, words in BREAKS.items() if words not in changelog] == []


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


def test_mcp_tools_with_their_profiles_and_schemas(cli):
    today = commands.mcp_tools(cli)
    for release in surface.RELEASES:
        assert_none(compatible.tool_breaks(surface.load(release)["tools"], today))


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("opne", "unknown_verb"),
        ("click", "usage"),
        ("click @e99", "unknown_ref"),
        ("click #none --timeout 1500", "not_found"),
        ("click button --timeout 1500", "disabled"),
        ("click p --timeout 1500", "ambiguous"),
        ("eval null.x", "javascript"),
        ("wait --text Never --timeout 1500", "timeout"),
        ("dialog accept", "no_dialog"),
        ("state load none.json", "file"),
        ("auth show none", "no_login"),
    ],
)
def test_common_failures_keep_their_codes(daemon, site, command, code):
    daemon.ok("open", site.page("<button disabled>Pay</button><p>One<p>Two"))
    assert json.loads(daemon("--json", *command.split()).stdout)["code"] == code
