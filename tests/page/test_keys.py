import pytest

from cdp_repl import UsageError
from cdp_repl.page.input.keys import CONTROL, SHIFT, find_key, key_event, parse_chord


@pytest.mark.parametrize(
    ("chord", "keys"),
    [
        ("ctrl+A", ["Control", "a"]),
        ("+", ["+"]),
        ("Control++", ["Control", "+"]),
        ("Shift+tab", ["Shift", "Tab"]),
        ("Space", [" "]),
        ("A", ["A"]),
        ("ж", ["ж"]),
    ],
)
def test_a_chord_is_read_as_people_write_it(chord, keys):
    assert [key.key for key in parse_chord(chord)] == keys


@pytest.mark.parametrize("chord", ["", "Entre", "Control+", "hunter2"])
def test_an_unknown_key_is_refused_without_being_repeated(chord):
    with pytest.raises(UsageError, match="Unknown key") as caught:
        parse_chord(chord)
    assert "hunter2" not in str(caught.value)


def test_a_shortcut_types_nothing():
    assert key_event(find_key("a"), CONTROL, down=True)["text"] == ""
    assert key_event(find_key("A"), SHIFT, down=True)["text"] == "A"
