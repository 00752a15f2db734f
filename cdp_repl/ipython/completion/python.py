"""Completion in Python: domains, methods, parameters, enum values, events, tabs and refs."""

import inspect
from collections.abc import Mapping
from typing import Any

from cdp_repl import cdp, schema
from cdp_repl.cdp._domains import AsyncDomains, Domains
from cdp_repl.commands import Handle, browser_of, pinned_tab
from cdp_repl.commands.aio import Twin, face_of
from cdp_repl.commands.lazy import Deferred
from cdp_repl.ipython.completion import offers
from cdp_repl.ipython.completion.offers import Offer, Words, noted
from cdp_repl.ipython.completion.scanner import Bracket, Cursor, scan

_TAKE_EVENTS = ("on", "wait_for", "expect")
_TAKE_METHODS = ("call", "submit")
_TAKE_TABS = ("use", "tab", "close_tab")


class PythonCompleter:
    """Follows dotted names only through our own objects, so it runs none of the user's code."""

    def __init__(self, namespace: Mapping[str, Any], in_cell: bool) -> None:
        self._namespace = namespace
        self._in_cell = in_cell

    def complete(self, text: str) -> Offer | None:
        cursor = scan(text)
        if cursor is None:
            return None
        if "." in cursor.fragment and not cursor.quote:
            return self._attribute(cursor.fragment)
        offer = self._argument(cursor) if cursor.at_start else None
        if offer and offer.matches():
            return offer
        if self._in_cell and cursor.fragment[:1].isupper() and not cursor.quote:
            return Offer(cursor.fragment, noted(cdp.__all__, "module"), exclusive=False)
        return None

    def _domain(self, path: str) -> str | None:
        """The domain that a dotted name stands for. Most are told without loading their module."""
        owner, _, name = path.rpartition(".")
        if name in cdp.__all__ and (self._has_domains(owner) if owner else self._in_cell):
            return name
        module = type(self._namespace.get(path)).__module__
        return module.rpartition(".")[2] if module.startswith("cdp_repl.cdp.") else None

    def _has_domains(self, path: str) -> bool:
        head, *rest = path.split(".")
        found = self._namespace.get(head)
        if not set(rest) <= {"page", "aio"} or not _is_handle(found):
            return False
        return issubclass(type(found), Domains | AsyncDomains)

    def _handle(self, path: str) -> Any:
        """The session, page or group of verbs that a dotted name stands for."""
        head, *rest = path.split(".")
        found = self._namespace.get(head)
        for name in rest:
            found = getattr(found, name, None) if _is_handle(found) and name != "events" else None
        return found if _is_handle(found) else None

    def _attribute(self, fragment: str) -> Offer | None:
        path, _, start = fragment.rpartition(".")
        if start.startswith("_"):
            return None
        if domain := self._domain(path):
            names = sorted(name.partition(".")[2] for name in schema.method_names(domain))
            return Offer(start, noted(names, "function"))
        if handle := self._handle(path):
            names = sorted((name for name in dir(handle) if name[0] != "_"), key=str.swapcase)
            return Offer(start, {name: _kind_of(handle, name) for name in names})
        head, _, name = path.partition(".")
        if self._namespace.get(head) is not cdp:
            return None
        if name in cdp.__all__:
            types = (each for each in dir(getattr(cdp, name)) if _is_type(name, each))
            return Offer(start, noted(types, "class"))
        return None if name else Offer(start, noted(cdp.__all__, "module"))

    def _argument(self, cursor: Cursor) -> Offer | None:
        calls = [at for at, bracket in enumerate(cursor.brackets) if bracket.opener == "("]
        if not calls:
            return None
        call, *inner = cursor.brackets[calls[-1] :]
        path, _, name = call.callee.rpartition(".")
        if (domain := self._domain(path)) and (method := schema.lookup(f"{domain}.{name}")):
            return Offer(cursor.fragment, _in_params(method, [call, *inner], cursor.quote))
        if cursor.quote and not inner:
            return Offer(cursor.fragment, self._string(path, name, call, cursor.fragment))
        if cursor.fragment and not (inner or call.key) and (handle := self._handle(path)):
            # A variable of the user's may begin so too.
            return Offer(cursor.fragment, _keywords(handle, name, call), exclusive=False)
        return None

    def _string(self, path: str, name: str, call: Bracket, fragment: str) -> Words:
        is_filter = name == "filter" and path.endswith(".events")
        handle = self._handle(path.removesuffix(".events") if is_filter else path)
        if name == "get_by_role":  # also at the end of a chain, which is not run
            handle = handle or self._handle("page") or self._handle("session")
        if handle is None:
            return {}
        handle = _blocking(handle)
        browser = browser_of(handle)
        if name == "get_by_role" and (call.key == "name" or not call.position):
            role = call.first if call.position else None
            return offers.roles_or_names(pinned_tab(handle) or browser.active, role)
        if fragment.startswith("@") or _takes_element(handle, name, call):
            return offers.refs(browser, fragment, pinned_tab(handle))
        if "device" in (name, call.key):
            return offers.devices()
        first = call.position == 0 and self._has_domains(path.removesuffix(".events"))
        if call.key == "tab" or (first and name in _TAKE_TABS):
            return offers.tabs(browser)
        if first and (is_filter or name in _TAKE_EVENTS):
            return offers.protocol_names(fragment, "event")
        if first and name in _TAKE_METHODS:
            return offers.protocol_names(fragment, "method")
        return {}


def _in_params(method: schema.Entry, brackets: list[Bracket], quote: str) -> Words:
    """Follow keywords, dict keys and lists down the protocol's types to the cursor."""
    shape = schema.Shape(method.name)
    if len(brackets) > 1 and not brackets[0].key:  # one dict in place of keywords
        brackets = brackets[1:]
    for bracket in brackets:
        entry = schema.lookup(shape.type)
        if bracket.opener == "[":
            shape = schema.resolved(shape).items or schema.Shape("any")
        elif entry is None:
            return {}
        elif bracket.key:
            known = {field.name: field.shape for field in entry.fields}
            shape = known.get(bracket.key, schema.Shape("any"))
        elif bracket is not brackets[-1]:
            return {}
        elif bracket.opener == "(":
            return {} if quote else offers.fields(entry, bracket.used, "=")
        else:
            return _as_strings(offers.fields(entry, bracket.used, ""), quote)
    return _as_strings(noted(schema.resolved(shape).enum, "value"), quote)


def _keywords(handle: object, name: str, call: Bracket) -> Words:
    method = _member(_blocking(handle), name)
    if not inspect.isfunction(method):
        return {}
    given = call.position - len(call.used)
    return {
        f"{each.name}=": "param"
        for at, each in enumerate(inspect.signature(method).parameters.values())
        if each.name not in call.used
        and (
            each.kind is each.KEYWORD_ONLY
            or (each.kind is each.POSITIONAL_OR_KEYWORD and at > given)
        )
    }


def _takes_element(handle: object, name: str, call: Bracket) -> bool:
    verb = getattr(_member(handle, name), "verb", None)
    names = list(verb.signature.parameters)[1:] if verb else []
    wanted = call.key or next(iter(names[call.position :]), "")
    return bool(verb and wanted in verb.selectors)


def _as_strings(words: Words, quote: str) -> Words:
    return words if quote else {f'"{word}"': note for word, note in words.items()}


def _member(handle: object, name: str) -> object:
    """A method or property as its class has it, without running it."""
    member = inspect.getattr_static(handle, name, None)
    return member.member() if isinstance(member, Deferred) else member


def _is_handle(value: object) -> bool:
    return issubclass(type(_blocking(value)), Handle)


def _blocking(value: Any) -> Any:
    return face_of(value) if issubclass(type(value), Twin) else value


def _kind_of(handle: object, name: str) -> str:
    if name in cdp.__all__:
        return "module"
    member = inspect.getattr_static(_blocking(handle), name, None)
    is_method = type(member) is Deferred or inspect.isfunction(member)
    return "function" if is_method else "property"


def _is_type(domain: str, name: str) -> bool:
    return name.endswith(("Result", "Event")) or schema.lookup(f"{domain}.{name}") is not None
