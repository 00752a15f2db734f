"""From the actions of a recording to the statements that repeat them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from cdp_repl.commands import Action, browser_of, verb_table
from cdp_repl.commands.dispatch import SessionLike
from cdp_repl.commands.parameters import NotExported
from cdp_repl.page.verbs._locator_methods import LocatorMethods
from cdp_repl.redaction import REDACTED
from cdp_repl.testing.export.by_hand import MODIFIER_BITS
from cdp_repl.testing.export.checks import assertion
from cdp_repl.testing.export.names import Names
from cdp_repl.testing.export.notes import CHECKS, Notes, Recording, is_check
from cdp_repl.testing.export.raw_steps import RawWriter, only_reads
from cdp_repl.testing.export.source import FRAGILE, CannotReplay, call, indent, literal
from cdp_repl.testing.export.verb_steps import Arguments, is_replayed, method_of
from cdp_repl.text import counted
from cdp_repl.urls import full_url, web_origin

_NAVIGATIONS = ("open", "diff url", "Page.navigate")
_PRINTED = ("eval", "read", "table", "vitals", "get ", "is ", "diff ", "react renders stop")
_TAB_VERBS = ("tab", "use", "tab new", "window new", "tab close")
_DEBUGGING = ("break", "clear", "pause", "resume", "step", "next", "out", "wait", "frame")
_BLANK = ("", "about:blank")


@dataclass
class _Line:
    source: str
    action_id: int = 0


class Script:
    """The body of an export. Each tab that it uses has a variable.

    Attributes:
        launch: The call that starts its browser.
        steps: How many actions it repeats.
        checks: How many of them a test asserts on.
        fragile: How many of them find their element by its position.
        written: By the id of its action, the source of each step or gap.
        uses_fixtures: It is a test that takes its browser from the pytest plugin.
        gaps: Why each step that had to be replaced by a `raise` could not be written.
    """

    def __init__(
        self,
        session: SessionLike,
        actions: Sequence[Action],
        lost: int,
        *,
        as_test: bool,
        with_checks: bool = True,
    ) -> None:
        self.names = Names(_first_origin(actions) if as_test else None)
        self.steps = self.checks = self.fragile = 0
        self.written: dict[int, str] = {}
        self.gaps: list[str] = []
        self._session, self._recording = session, browser_of(session.page).state(Recording)
        self._as_test, self._with_checks = as_test, with_checks
        self._raw = RawWriter(self.names)
        self._last_step = ""
        self._lines: list[_Line] = []
        self._tabs: dict[str, str] = {}
        self._uses_first_tab = self._typing = False
        # Breakpoints are a way of looking, unless something was run while they held the page.
        self._debugs = any(
            each.name == "eval" and each.success and each.notes["export"].paused for each in actions
        )
        self.launch = self._launch()
        self.uses_fixtures = as_test and self.launch == "cdp_repl.launch()"
        if lost:
            self._gap(f"The log is bounded, and has dropped {counted(lost, 'action')}.")
        for action in actions:
            before = self.steps + len(self.gaps)
            self._add(action, action.notes["export"])
            if self.steps + len(self.gaps) > before:
                self.written[action.id] = self._last_step

    def statements(self) -> list[str]:
        first = "session.tab(session.page)" if len(self._tabs) > 1 else "session.page"
        first = "cdp_page" if self.uses_fixtures else first
        lines = [f"page = {first}"] * self._uses_first_tab
        for line in self._lines:
            variable = self._raw.variables.get(line.action_id)
            lines.append(f"{variable} = {line.source}" if variable else line.source)
        return lines

    def _launch(self) -> str:
        verb = verb_table()["launch"]
        params = {
            name: value
            for name, value in (self._recording.launch or {}).items()
            if NotExported not in get_args(verb.signature.parameters[name].annotation)
        }
        action = Action("launch", params, None, verb)
        return call("cdp_repl.launch", Arguments(action, Notes(), self.names, "").written())

    def _say(self, source: str, action_id: int = 0) -> None:
        self._lines.append(_Line(source, action_id))

    def _add(self, action: Action, notes: Notes) -> None:
        if not (action.success or notes.met_dialog) or (is_check(action) and not self._with_checks):
            return
        try:
            if not action.verb:
                self._add_raw(action, notes)
            elif action.name in _TAB_VERBS:
                self._add_tab_verb(action, notes)
            elif is_replayed(action, notes) or self._is_debugging(action):
                self._add_verb(action, notes)
        except CannotReplay as why:
            if not action.verb and only_reads(action.name):
                self._say(f"# Left out, as it only reads: {literal(action.name)}")
            else:
                self._gap(f"{action.name} cannot be replayed: {why}.")

    def _is_debugging(self, action: Action) -> bool:
        return self._debugs and action.name in [f"debug {word}" for word in _DEBUGGING]

    def _gap(self, why: str) -> None:
        self.gaps.append(why)
        self._last_step = call("raise NotImplementedError", [literal(why)])
        self._say(self._last_step)

    def _add_raw(self, action: Action, notes: Notes) -> None:
        receiver = self._tab(action.tab, action) if action.tab else "session"
        if action.name == "Input.dispatchKeyEvent" and self._took_keystroke(action, receiver):
            return
        self._step(self._raw.expression(action, notes, receiver), action.id)
        if notes.loads:
            self._say(f'{receiver}.wait_for("Page.loadEventFired")')

    def _took_keystroke(self, action: Action, page: str) -> bool:
        """The log hides which keys were typed, so a run of them becomes one secret."""
        params = action.params
        if params.get("text") == REDACTED and params.get("type") != "keyUp" and not self._typing:
            self._step(f"{page}.keyboard_type({self.names.secret('keys')})")
            self._typing = True
        return REDACTED in params.values() or params.get("key") in MODIFIER_BITS

    def _step(self, source: str, action_id: int = 0) -> None:
        self.steps += 1
        self._typing, self._last_step = False, source
        self._say(source, action_id)

    def _add_verb(self, action: Action, notes: Notes) -> None:
        assert action.verb
        if notes.in_worker and not action.verb.needs_page:
            raise CannotReplay("it ran in a worker")
        page = self._tab(action.tab, action) if action.tab else "session.page"
        if notes.paused and action.name == "eval" and ".debugger.wait(" not in self._last_step:
            self._say(f"{page}.debugger.wait()")  # the pause may come some time after its cause
        receivers = [(page, self._session.page), ("session", self._session)]
        if context := action.notes.get("context"):  # its namespaces are named as the session's
            receivers = [(f"session.context({literal(context)})", self._session)]
        for name, receiver in receivers if action.tab else reversed(receivers):
            if method := method_of(action.verb, receiver):
                arguments = Arguments(action, notes, self.names, page)
                source = self._assertion(action, notes, arguments, page) or self._statement(
                    _call_of(action, arguments, f"{name}.{method}", page), action, notes
                )
                self.fragile += arguments.is_fragile
                self._step(FRAGILE * arguments.is_fragile + source)
                return
        raise CannotReplay("it has no Python method")

    def _assertion(
        self, action: Action, notes: Notes, arguments: Arguments, page: str
    ) -> str | None:
        if not (self._as_test and notes.expected and action.name in CHECKS) or notes.in_frame:
            return None
        target, subject = action.params.get("target"), arguments.subject()
        if subject is None and isinstance(target, str):  # a question reads a selector's first match
            subject = f"{page}.locator({literal(target)}){'.first' * (action.name != 'get count')}"
        if subject is None and target is not None:
            return None
        source = assertion(action, subject or page, notes.expected[0], self.names)
        self.checks += bool(source)
        return source

    def _statement(self, source: str, action: Action, notes: Notes) -> str:
        if notes.met_dialog:
            return f"with contextlib.suppress(cdp_repl.DialogOpen):\n{indent(source, '    ')}"
        if not self._as_test:
            printed = is_check(action) or action.name.startswith(_PRINTED)
            return call("print", [source]) if printed else source
        if not notes.expected:
            return source
        self.checks += 1
        if action.name.startswith("diff "):
            return f"diff = {source}\nassert not diff.changed, diff"
        source += '.partition("?")[0].partition("#")[0]' * (action.name == "get url")
        wanted = notes.expected[0]
        return call("wait_until", [f"lambda: {source}", literal(wanted)])

    def _add_tab_verb(self, action: Action, notes: Notes) -> None:
        assert action.verb
        if not (tab := notes.about_tab):
            return
        if action.name.endswith(" new"):
            arguments = Arguments(action, notes, self.names, "").written()
            in_own = (
                self.uses_fixtures and action.name == "tab new" and not action.params.get("context")
            )
            owner = "cdp_context" if in_own else "session"
            opening = call(f"{owner}.{action.verb.function.__name__}", arguments)
            self._step(f"{self._name_tab(tab)} = {opening}")
        elif action.name != "tab close":
            self._step(f"session.use({self._tab(tab, action)})")
        elif tab in self._tabs:
            self._step(f"session.close_tab({self._tabs[tab]})")

    def _name_tab(self, tab: str) -> str:
        self._tabs[tab] = f"page{len(self._tabs) + 1}" if self._tabs else "page"
        return self._tabs[tab]

    def _tab(self, tab: str, action: Action) -> str:
        """The variable for a tab, after the lines that make it be there as it was."""
        if tab in self._tabs:
            return self._tabs[tab]
        if tab not in self._recording.tabs:
            raise CannotReplay(f"the log has dropped how tab {tab} was opened")
        url, target_id, opener, rank = self._recording.tabs[tab]
        is_first, name = not self._tabs, self._name_tab(tab)
        if created := self._raw.origin("targetId", target_id):
            self._say(f"{name} = session.tab({created})")
        elif opener in self._tabs:
            self._say(f"{name} = popup(session, {self._tabs[opener]}{f', {rank}' * bool(rank)})")
        else:
            self._uses_first_tab |= is_first
            if not is_first:
                self._say(
                    f"{name} = {'cdp_context' if self.uses_fixtures else 'session'}.new_tab()"
                )
            if url not in _BLANK and action.name not in _NAVIGATIONS:
                self._say(call(f"{name}.open", [self.names.address(url)]))
        return name


def _first_origin(actions: Sequence[Action]) -> str | None:
    opened = (each.params.get("url") for each in actions if each.success and each.verb)
    return next((web_origin(full_url(str(url))) for url in opened if url), None)


def _call_of(action: Action, arguments: Arguments, function: str, page: str) -> str:
    """A verb's call, as a method of its locator where it can be."""
    assert action.verb
    field = arguments.by_hand if action.name == "keyboard type" else None
    if field and field.facts["empty"]:
        return call(f"{page}.{field.source}.fill", arguments.written())
    name = action.verb.function.__name__.removeprefix("get_")
    if (
        action.verb.selectors
        and name in vars(LocatorMethods)
        and name != "count"
        and arguments.subject()
    ):
        subject, *rest = arguments.written()
        return call(f"{subject}.{name}", rest)
    return call(function, arguments.written())
