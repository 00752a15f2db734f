import pytest

from cdp_repl import UsageError, connect, launch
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


@pytest.mark.parametrize(("system", "modifier"), [("Macintosh", "Meta"), ("X11", "Control")])
def test_editing_keys_are_those_of_the_browsers_platform(site, system, modifier):
    html = "<input value=old onkeydown='keys.push(event.key)'><script>keys = []</script>"
    with launch(args=[f"--user-agent={system}"]) as owner, connect(owner.ws_url) as session:
        page = session.new_tab(site.page(html))
        page.focus("input")
        page.press("ControlOrMeta+a")
        page.press("Delete")
        assert page.eval("keys") == [modifier, "a", "Delete"]
        assert page.eval("document.querySelector('input').value") == ""
