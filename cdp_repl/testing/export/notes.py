"""What a replay needs beyond an action's arguments, noted while it can still be known."""

import weakref
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import Tab
from cdp_repl.browser.targets import Targets
from cdp_repl.commands import Action, ActionLog, Handle, pinned_tab
from cdp_repl.commands.actions import MAX_ACTIONS, without_login
from cdp_repl.errors import Error
from cdp_repl.page.dom.chain import LocatorBase, chain_of
from cdp_repl.page.dom.handle import ElementBase, handle_of
from cdp_repl.testing.export.locators import (
    AskedLocator,
    LoggedLocator,
    LoggedRef,
    ask_for_locators,
)
from cdp_repl.wire.connection import Json

# Their answers become a test's assertions. Others, such as `eval`, may well give a secret.
CHECKS = {
    *("get text", "get value", "get attr", "get count", "get title", "get url"),
    *("is visible", "is enabled", "is checked"),
}
_MAX_EXPECTED = 1000  # characters
_MAX_IDS = 100
_ID_KEYS = ("Id", "Ids", "identifier", "stream")

IdKey = tuple[str, object]


class FirstUse(NamedTuple):
    """A tab as an action first found it.

    Attributes:
        opener: The id of the tab that opened it, if one did.
        rank: How many of that tab's other pop-ups were open before it.
    """

    url: str
    target_id: str
    opener: str | None
    rank: int


@dataclass(slots=True)
class Notes:
    """Kept as `action.notes["export"]`.

    Attributes:
        locators: By ref.
        about_tab: The tab that it opened, chose or closed.
        expected: The answer of a check, alone in a tuple.
        ids: Where its raw result held ids that later commands may use, as Python subscripts.
        answered: A raw command was waited for, and not only submitted.
        loads: A raw command started a page load.
        saves: A screenshot went to a file that the user named.
        blocked: A dialog was open as it began.
        paused: Our debugger held the page as it began.
        met_dialog: It failed only in that it opened a dialog.
    """

    locators: dict[str, AskedLocator] | None = None
    about_tab: str | None = None
    expected: tuple[Any] | None = None
    ids: dict[IdKey, str] | None = None
    answered: bool = False
    loads: bool = False
    saves: bool = False
    blocked: bool = False
    in_frame: bool = False
    in_worker: bool = False
    paused: bool = False
    met_dialog: bool = False


class Recording:
    """The part of the action log that an export covers: that of the latest browser.

    Attributes:
        after: The id of the last action that is not part of it.
        launch: The arguments that the browser was launched with; None if we connected to it.
        tabs: By id, each tab that has been used.
    """

    def __init__(self) -> None:
        self.after = 0
        self.launch: Json | None = {}
        self.tabs: dict[str, FirstUse] = {}
        self._targets: weakref.ref[Targets] | None = None

    def begin_after(self, action_id: int) -> None:
        self.after, self.tabs = action_id, {}

    def observe(self, browser: Browser, action: Action) -> None:
        starting = action.seconds is None
        notes = action.notes["export"] = action.notes.get("export") or Notes()
        if not (targets := browser.targets):
            return
        if not self._targets or self._targets() is not targets:
            self._targets = weakref.ref(targets)
            self.begin_after(action.id - 1)
            self.launch = {} if browser.is_ours else None
        if action.name == "launch" and action.success:
            self.launch = action.params
        if starting:
            self._started(targets, action, notes)
        elif action.verb:
            self._verb_ended(targets, action, notes)
            action.params = {name: _as_logged(each) for name, each in action.params.items()}
        elif (result := action.result) is not None:
            notes.answered, notes.ids = True, dict(_ids_in(result)) or None
            navigated = action.name == "Page.navigate" and not result.get("errorText")
            notes.loads = action.name == "Page.reload" or (navigated and "loaderId" in result)

    def note_use(self, tab: Tab, action: Action) -> None:
        """For an action that observers are not told of."""
        action.notes["export"] = Notes()
        self._use(tab)

    def _started(self, targets: Targets, action: Action, notes: Notes) -> None:
        if not action.verb and action.tab in self.tabs:
            return
        if tab := _tab_of(targets, action.tab):
            self._use(tab)
            notes.blocked, notes.in_frame = bool(tab.dialog), bool(tab.chosen_frame)
            notes.in_worker = bool(tab.chosen_worker)
            notes.paused = bool((pause := tab.responsiveness.pause) and pause.debugger)
            if action.verb:
                notes.locators = ask_for_locators(action, tab) or None

    def _verb_ended(self, targets: Targets, action: Action, notes: Notes) -> None:
        result = action.result
        if not action.success:
            tab = _tab_of(targets, action.tab)
            notes.met_dialog = bool(tab and tab.dialog and not notes.blocked)
        elif action.name in ("tab", "use", "tab new", "window new"):
            if isinstance(result, Handle) and (tab := pinned_tab(result)):
                notes.about_tab = self._use(tab).id
        elif action.name == "tab close":
            notes.about_tab = result.data["tabId"]
        elif action.name == "screenshot":
            notes.saves = any(
                str(each).endswith(result.path.name) for each in action.params.values()
            )
        elif is_check(action) and len(str(result)) <= _MAX_EXPECTED:
            notes.expected = (_plain_url(result) if action.name == "get url" else result,)
        elif action.name.startswith("diff ") and not result.changed:
            notes.expected = (False,)

    def _use(self, tab: Tab) -> Tab:
        if tab.id not in self.tabs:
            tabs, opened_by = tab.targets.tabs.copy(), tab.info.get("openerId")
            opener = tabs.get(opened_by or "")
            popups = [each for each in tabs.values() if each.info.get("openerId") == opened_by]
            rank = popups.index(tab) if tab in popups else 0
            url = str(without_login(tab.url))
            self.tabs[tab.id] = FirstUse(url, tab.target_id, opener.id if opener else None, rank)
            if len(self.tabs) > MAX_ACTIONS:  # the log has long dropped that one's first use
                del self.tabs[next(iter(self.tabs))]
        return tab


def _as_logged(value: object) -> object:
    """An argument that holds on to no tab."""
    if isinstance(value, ElementBase):
        with suppress(Error):  # a live object has no ref unless it is in the page
            return LoggedRef(f"@{handle_of(value).ref}")
        return None
    if isinstance(value, LocatorBase):
        return LoggedLocator(chain_of(value).code)
    if isinstance(value, Handle) and (tab := pinned_tab(value)):
        return tab.id
    return tuple(map(_as_logged, value)) if type(value) is tuple else value


def is_check(action: Action) -> bool:
    if action.name in ("find", "find nth"):
        return action.params.get("action") == "text"
    # Frameworks mirror a password into its field's `value` attribute.
    return action.name in CHECKS and str(action.params.get("name")).lower() != "value"


def _plain_url(url: str) -> str:
    """Without the query and fragment, where logins put their one-time codes."""
    return url.partition("?")[0].partition("#")[0]


def _tab_of(targets: Targets, tab_id: str | None) -> Tab | None:
    return next((tab for tab in targets.tabs.copy().values() if tab.id == tab_id), None)


def id_key(name: str, value: object) -> IdKey:
    """Numbers are counted apart for each kind of thing, but strings are unique."""
    kind = name.removesuffix("s").lower().removeprefix("execution")
    return ("" if isinstance(value, str) else kind), value


def _ids_in(result: Json, path: str = "", depth: int = 3) -> Iterator[tuple[IdKey, str]]:
    for name, value in result.items():
        if name.endswith(_ID_KEYS) and isinstance(value, str | int):
            yield id_key(name, value), f'{path}["{name}"]'
        elif name.endswith("Ids") and isinstance(value, list):
            for index, each in enumerate(value[:_MAX_IDS]):
                yield id_key(name, each), f'{path}["{name}"][{index}]'
        elif name == "id" and path.endswith('["frame"]'):
            yield id_key(name, value), f'{path}["id"]'
        elif depth and isinstance(value, dict) and name != "value":  # that one is the page's own
            yield from _ids_in(value, f'{path}["{name}"]', depth - 1)


def note_actions(browser: Browser) -> None:
    """Start to note, for every action of a session, what its export will need."""
    recording = browser.state(Recording)
    browser.state(ActionLog).observers += (lambda action: recording.observe(browser, action),)
