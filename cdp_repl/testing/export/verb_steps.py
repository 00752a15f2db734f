"""Verbs as lines of an export."""

import inspect
import re
from functools import cached_property
from typing import Any

from cdp_repl.commands import Action, Handle, Verb
from cdp_repl.page.verbs.screenshot import Screenshot
from cdp_repl.redaction import REDACTED
from cdp_repl.testing.export.locators import BY_HAND, Located, LoggedLocator, ref_in
from cdp_repl.testing.export.names import Names
from cdp_repl.testing.export.notes import Notes
from cdp_repl.testing.export.source import CannotReplay, Source, literal


def is_replayed(action: Action, notes: Notes) -> bool:
    assert action.verb
    name, params = action.name, action.params
    if name == "screenshot":
        return notes.saves
    if name == "diff snapshot":
        return not isinstance(params.get("baseline"), list | None)  # a Snapshot is a list
    if name.startswith("find"):
        return params.get("action") != "ref"
    return action.verb.replayed


def method_of(verb: Verb, receiver: object) -> str | None:
    """The way from a page or a session to a verb's method, such as "network.route"."""
    name = verb.function.__name__
    if not verb.owner or name.startswith("_"):
        return None
    if isinstance(receiver, verb.owner):
        return name
    for attribute, member in inspect.getmembers_static(receiver):
        is_namespace = isinstance(member, cached_property | Handle) and attribute.islower()
        if (
            is_namespace
            and attribute != "page"
            and isinstance(getattr(receiver, attribute), verb.owner)
        ):
            return f"{attribute}.{name}"
    return None


class Arguments:
    """The arguments of one verb, with locators for its refs and variables for its secrets."""

    def __init__(self, action: Action, notes: Notes, names: Names, page: str) -> None:
        assert action.verb
        self._action, self._verb, self._names, self._page = action, action.verb, names, page
        self._locators = {ref: asked.get() for ref, asked in (notes.locators or {}).items()}

    @property
    def is_fragile(self) -> bool:
        by_position = any(each and each.fragile for each in self._locators.values())
        return by_position or self._action.name == "mouse down"

    @property
    def by_hand(self) -> Located | None:
        """What a person clicked or typed into."""
        return self._locators.get(BY_HAND)

    def subject(self) -> str | None:
        """The first argument as a locator, if it is a ref or a locator."""
        name = next(iter(self._verb.parameters), None)
        value = name and name.name in self._verb.selectors and self._action.params.get(name.name)
        if name and (isinstance(value, LoggedLocator) or ref_in(value, is_selector=True)):
            return self._source(name.name, value)
        return None

    def written(self) -> list[str]:
        params: dict[str, Any] = self._action.params
        if (hit := self.by_hand) and "position" in hit.facts:
            params = params | {"position": hit.facts["position"]}
        by_name = False
        written: list[str] = []
        parameters = list(self._verb.signature.parameters.values())[1:]
        spread = any(each.kind is each.VAR_POSITIONAL for each in parameters)
        for each in parameters:
            value = params.get(each.name, each.default)
            positional = each.kind is each.POSITIONAL_OR_KEYWORD
            if each.kind is each.VAR_POSITIONAL:
                written += [self._source(each.name, item) for item in params.get(each.name) or ()]
            elif each.kind is each.VAR_KEYWORD:
                extra = params.get(each.name) or {}
                written += [f"{key}={self._source(key, item)}" for key, item in extra.items()]
            elif _is_default(value, each.default) and not (positional and spread):
                by_name = True
            else:
                source = self._source(each.name, value)
                written.append(source if positional and not by_name else f"{each.name}={source}")
        return written

    def _source(self, name: str, value: object) -> str:
        is_selector = name in self._verb.selectors
        if isinstance(value, LoggedLocator):
            if value.startswith("@"):
                raise CannotReplay(f"{value} starts at an element that only its ref names")
            return f"{self._page}.{value}"
        if ref := ref_in(value, is_selector=is_selector):
            if not (located := self._locators.get(ref)):
                what = "what was clicked" if ref == BY_HAND else f"@{ref}"
                raise CannotReplay(f"no locator sets {what} apart")
            return f"{self._page}.{located.source}{'' if is_selector else '.element()'}"
        is_address = name in self._verb.urls or (name == "url" and "://" in str(value))
        if isinstance(value, str) and is_address and value != REDACTED and value[:1] != "/":
            return self._names.address(value)
        if isinstance(value, str):
            return self._secret(name) if value == REDACTED else self._names.with_secrets(value)
        return literal(value.path if isinstance(value, Screenshot) else value)

    def _secret(self, name: str) -> Source:
        kinds = next(each.kinds for each in self._verb.parameters if each.name == name)
        label = self._field() if name == "text" else f"{self._action.name.split()[0]} {name}"
        return self._names.secret(label.removeprefix("set "), is_text=str in kinds)

    def _field(self) -> str:
        """What to call the field that text went to."""
        params = self._action.params
        if located := next(iter(self._locators.values()), None):
            return located.label
        target = params.get("target")
        if isinstance(target, LoggedLocator):
            return str((re.findall(r'"([^"]*)"', target) or [""])[-1])
        described = (params.get(name) for name in ("name", "value", "selector"))
        return str(target or next(filter(None, described), ""))


def _is_default(value: object, default: object) -> bool:
    return value is default or (type(value) is type(default) and value == default)
