import json
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl import UsageError
from cdp_repl.commands import is_command, verb_table
from cdp_repl.commands.parse import parse
from cdp_repl.commands.words import split

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
TRICKY = st.text(" \t\"'\\=-[]{}()a$é\n", max_size=12)


@seeded
@given(st.lists(TRICKY, max_size=5))
def test_words_quoted_for_a_shell_come_back_as_they_were(words):
    assert split(shlex.join(words)) == words


@seeded
@given(st.dictionaries(TRICKY, st.lists(TRICKY | st.integers(), max_size=3), max_size=3))
def test_json_is_one_word_as_typed(data):
    assert split(f"set {json.dumps(data)} x") == ["set", json.dumps(data), "x"]


@seeded
@given(st.sampled_from(sorted(verb_table())), st.lists(TRICKY | st.just("--timeout"), max_size=4))
def test_any_line_parses_or_is_a_usage_error(name, words):
    for command in ([*name.split(), *words], " ".join([name, *words])):
        try:
            assert parse(command).verb
        except UsageError as error:
            assert error.message


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('a input[name="b c"] d', ["a", 'input[name="b c"]', "d"]),
        (r"C:\Users\me\a.png it's", [r"C:\Users\me\a.png", "it's"]),
        ('text="Sign in" --name=\'a b\' ""', ["text=Sign in", "--name=a b", ""]),
        ("sad :( face", ["sad", ":(", "face"]),
    ],
)
def test_selectors_paths_and_prose_survive(line, words):
    assert split(line) == words


@pytest.mark.parametrize(
    ("line", "js"),
    [
        ("eval `${a}  b`.split(' ') --json", "`${a}  b`.split(' ')"),
        ('eval "document.title" --json', "document.title"),
        ('--json eval "a" + "b"', '"a" + "b"'),
        ("eval 'a'+'b' --json", "'a'+'b'"),
        ("eval --json -1 - x", "-1 - x"),
    ],
)
def test_code_is_the_rest_of_the_line(line, js):
    parsed = parse(line)
    assert (parsed.arguments, parsed.options) == ({"js": js}, {"json": True})


def test_times_are_milliseconds_and_flags_go_anywhere():
    parsed = parse(["--timeout=1500", "tab", "--json", "new", "--label", "a", "--", "--url"])
    assert parsed.verb.path == "tab new"
    assert parsed.arguments == {"label": "a", "url": "--url"}
    assert parsed.options == {"timeout": 1.5, "json": True}


def test_standard_input_is_read_only_when_asked():
    assert parse(["eval", "--stdin"], lambda: "\ufeff1 + 1\r\n").arguments == {"js": "1 + 1"}
    assert parse(["eval", "2"], lambda: 1 / 0).arguments == {"js": "2"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("opne x", "Did you mean open"),
        ("open", "needs URL"),
        ("open a b", "more arguments"),
        ("tab new --lable x", "Did you mean --label"),
        ("tab new --label", "needs a value"),
        ("open x --timeout soon", "must be a number"),
        ("open 'x", "quote is not closed"),
        ("window", "needs one of: new"),
        ("--jsno tab", "Did you mean --json"),
    ],
)
def test_a_mistake_says_what_was_meant(line, message):
    with pytest.raises(UsageError, match=message):
        parse(line)


def test_commands_are_told_from_python():
    assert is_command(["--json", "tab"])
    assert is_command(["Page.navigate", "url=x"])
    for python in ("session.connect()", "Path.home", "tab = 1", "Page.navigate(url='x')"):
        assert not is_command([python])
