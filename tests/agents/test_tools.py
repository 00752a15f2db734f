import re

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl.agents.permissions import Permissions
from cdp_repl.agents.profiles import PROFILES, chosen_profiles
from cdp_repl.agents.toolbox import Toolbox
from cdp_repl.agents.tools import Tool
from cdp_repl.bridge.words import intent_of
from cdp_repl.commands import all_verbs, verb_table
from cdp_repl.commands.parameters import File
from cdp_repl.commands.parse import parse

LEFT_OUT = """auth save, bridge start, bridge status, bridge stop, chat, close --all, confirm,
deny, disconnect, doctor, help, install, js, js complete, mcp, plugin list, session, session id,
skills list, skills path, tab list, view, watch"""
SAMPLES = {"string": "-x y", "integer": -2, "number": 1.5, "boolean": True, "object": {"a": "b"}}


@pytest.fixture(scope="module")
def tools():
    return Toolbox(chosen_profiles("all")).tools


def sample(schema):
    if schema.get("type") == "array":
        return [sample(schema["items"])] * 2
    return schema["enum"][-1] if "enum" in schema else SAMPLES[schema.get("type", "string")]


def test_every_verb_is_a_tool_or_left_out_on_purpose(tools):
    reached = {tool.verb for tool in tools.values()}
    left_out = {verb.path for verb in all_verbs() if verb not in reached}
    assert left_out == set(re.split(r",\s", LEFT_OUT))
    assert {verb.profile for verb in all_verbs()} == {*PROFILES, "none"} - {"python"}


def test_every_tools_arguments_reach_its_verb(tools):
    for tool in (each for each in tools.values() if each.verb):
        schema = tool.schema()
        jsonschema.Draft202012Validator.check_schema(schema)
        assert re.fullmatch(r"[a-z\d_]{1,64}", tool.name)
        assert "session" not in schema["properties"], "MCP adds an argument of that name"
        arguments = {key: sample(each) for key, each in schema["properties"].items()}
        for each in tool.parameters:
            if str not in each.kinds and arguments[each.name.rstrip("_")] == SAMPLES["string"]:
                arguments[each.name.rstrip("_")] = each.choices[0] if each.choices else "1"
        parsed = parse(tool.words(arguments))
        assert (parsed.verb, parsed.options) == (tool.verb, {})
        assert parsed.arguments.keys() == {each.name for each in tool.parameters}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text() | st.sampled_from(["--", "--help", "-c", "new", "--json", "--session=x", "'"]))
def test_any_text_stays_a_value(text):
    for path, key in (("tab", "tab"), ("eval", "js"), ("snapshot", "grep")):
        words = Tool.of(verb_table()[path]).words({key: text})
        assert parse(words).arguments == {key: text}
        assert (intent_of(words).label, intent_of(words).is_local) == (path, False)


def test_a_skipped_argument_keeps_its_default(tools):
    words = tools["find"].words({"by": "label", "value": "Name", "text": "Ada", "name": None})
    assert parse(words).arguments == {
        "by": "label",
        "value": "Name",
        "action": "click",
        "text": "Ada",
    }


def test_whatever_is_named_like_a_file_is_known_as_one(tools):
    """A verb that takes a path as a plain `str` would slip past `chat`'s guard."""
    for tool in filter(None, map(Permissions(()).narrowed, tools.values())):
        for each in tool.parameters:
            assert not each.marked(File)
            assert not re.search("path|file|folder|dir$|baseline|output", each.name), tool.name


def test_every_verb_about_stored_state_asks_for_the_vault():
    assert {verb.touches for verb in all_verbs() if verb.group == "State"} == {"vault"}
