"""What a person does in the live view, logged as the verbs that would do the same."""

from math import dist

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Action, ActionLog, verb_table
from cdp_repl.commands.actions import is_plain_key
from cdp_repl.redaction import REDACTED
from cdp_repl.testing.export.locators import BY_HAND, AskedLocator, LoggedRef
from cdp_repl.testing.export.notes import Recording
from cdp_repl.wire.connection import Json

MODIFIER_BITS = {"Control": 2, "Meta": 4, "Alt": 1, "Shift": 8}
_CLICK_RADIUS = 5  # pixels; a button that is let go further away was dragged


class _Hand:
    """Where a tab's pointer was last logged to be, its latest press, and its latest action."""

    def __init__(self) -> None:
        self.at: Json = {}
        self.press: Json = {}
        self.last: Action | None = None


def note_input(tab: Tab, method: str, params: Json) -> None:
    """Log an `Input.*` command, before it is sent and can change the page.

    Runs of scrolls and keys merge, to spare the log.
    """
    hand, kind = tab.state(_Hand), params.get("type")
    if not hand.last or hand.last.id != tab.browser.state(ActionLog).last_id:
        hand.at, hand.last = {}, None
    previous = hand.last.name if hand.last else None
    if kind == "mousePressed":
        _pressed(tab, hand, params)
    elif kind == "mouseReleased":
        _released(tab, hand, params)
    elif kind == "mouseWheel":
        _scrolled(tab, hand, params)
    elif kind in ("keyDown", "rawKeyDown") and is_plain_key(params):
        corrects = params["key"] == "Backspace" and previous == "keyboard type"
        if params["key"] not in MODIFIER_BITS and not corrects:
            _add(tab, "press", key="+".join([*_held(params), params["key"]]))
    elif params.get("text") and not is_plain_key(params) and previous != "keyboard type":
        _add(tab, "keyboard type", AskedLocator.of_focus(tab), text=REDACTED)


def retract_opening(tab: Tab) -> AskedLocator | None:
    """Take back the click or key that opened a chooser, and give what was clicked.

    The verb that makes the choice stands for it: a replay would leave the chooser open.
    """
    hand = tab.state(_Hand)
    last, hand.last = hand.last, None
    if not last or last.name not in ("click", "press"):
        return None
    last.success = False
    asked: AskedLocator | None = (last.notes["export"].locators or {}).get(BY_HAND)
    return asked


def note_upload(tab: Tab, opener: AskedLocator | None, names: list[str]) -> None:
    """The files were on another machine, so a replay looks for them in its own folder."""
    _add(tab, "upload", opener, target=LoggedRef(f"@{BY_HAND}"), files=tuple(names))


def _pressed(tab: Tab, hand: _Hand, params: Json) -> None:
    last, count, earlier = hand.last, params.get("clickCount", 1), hand.press
    hand.press, hand.at = params, {}
    if last and count > 1 and last.name in ("click", "dblclick") and _is_near(earlier, params):
        is_double = count == 2 and params["button"] == "left"
        _rewrite(last, "dblclick" if is_double else "click", **last.params)
        last.params |= {} if is_double else {"count": count}
        return
    options: Json = {"button": params["button"]} if params["button"] != "left" else {}
    options |= {"modifiers": held} if (held := _held(params)) else {}
    asked = AskedLocator.at_point(tab, params["x"], params["y"])
    _add(tab, "click", asked, target=LoggedRef(f"@{BY_HAND}"), **options)


def _released(tab: Tab, hand: _Hand, params: Json) -> None:
    """A press was logged as a click. If it turns out to be a drag, only coordinates can tell it."""
    press, last = hand.press, hand.last
    if not last or last.name not in ("click", "dblclick") or _is_near(press, params):
        return
    _rewrite(last, "mouse move", x=press["x"], y=press["y"])
    last.notes["export"].locators = None
    for key in _held(press):
        _add(tab, "keydown", key=key)
    _add(tab, "mouse down", button=press["button"])
    _add(tab, "mouse move", x=params["x"], y=params["y"])
    _add(tab, "mouse up", button=press["button"])
    for key in _held(press):
        _add(tab, "keyup", key=key)


def _scrolled(tab: Tab, hand: _Hand, params: Json) -> None:
    if (at := {"x": params["x"], "y": params["y"]}) != hand.at:
        _add(tab, "mouse move", **at)
        hand.at = at
    if hand.last and hand.last.name == "mouse wheel":
        hand.last.params["dy"] += params["deltaY"]
        hand.last.params["dx"] += params["deltaX"]
    else:
        _add(tab, "mouse wheel", dy=params["deltaY"], dx=params["deltaX"])


def _add(tab: Tab, name: str, asked: AskedLocator | None = None, **arguments: object) -> None:
    tab.state(_Hand).last = action = Action(name, arguments, tab.id, verb_table()[name])
    tab.browser.state(Recording).note_use(tab, action)
    action.notes["export"].locators = asked and {BY_HAND: asked}
    tab.browser.state(ActionLog).add_unannounced(action)


def _rewrite(action: Action, name: str, **arguments: object) -> None:
    action.name, action.verb, action.params = name, verb_table()[name], arguments


def _held(params: Json) -> list[str]:
    return [name for name, bit in MODIFIER_BITS.items() if params.get("modifiers", 0) & bit]


def _is_near(one: Json, other: Json) -> bool:
    return dist((one["x"], one["y"]), (other["x"], other["y"])) <= _CLICK_RADIUS
