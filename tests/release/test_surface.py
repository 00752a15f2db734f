"""Today's public surface holds all that each release had. It may grow."""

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
