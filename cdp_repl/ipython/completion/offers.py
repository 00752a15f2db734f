"""The lists of words that both Python and the verb grammar complete."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from cdp_repl import schema
from cdp_repl.errors import Error
from cdp_repl.schema.model import Kind
from cdp_repl.text import counted, printable, shortened

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser
    from cdp_repl.browser.tab import Tab

_PAGE_TIMEOUT = 1  # seconds; Tab must not hang with the page

Words = dict[str, str]
"""Each word, and the note that a menu shows beside it."""


class Offer(NamedTuple):
    """Words that may replace the fragment before the cursor; if exclusive, nothing else may."""

    fragment: str
    words: Words
    exclusive: bool = True

    def matches(self) -> list[tuple[str, str]]:
        """Those that begin with the fragment, or failing that, do so in another case."""
        for fold in (str, str.lower):
            start = fold(self.fragment)
            if found := [pair for pair in self.words.items() if fold(pair[0]).startswith(start)]:
                return found
        return []


def noted(words: Iterable[str], note: str) -> Words:
    return dict.fromkeys(words, note)


def protocol_names(fragment: str, *kinds: Kind) -> Words:
    """Domains, each with its dot, and once the fragment has a domain, its members."""
    domain, dot, _ = fragment.partition(".")
    if dot:
        return {name: kind for kind in kinds for name in sorted(schema.names(kind, domain))}
    having = {name.partition(".")[0] for kind in kinds for name in schema.names(kind)}
    return noted((f"{name}." for name in sorted(having)), "domain")


def fields(of: schema.Entry, used: Iterable[str], suffix: str) -> Words:
    """The parameters or properties not given yet, the required ones first."""
    return {
        field.name + suffix: f"{field.shape}{'' if field.optional else ', required'}"
        for field in sorted(of.fields, key=lambda field: field.optional)
        if field.name not in used
    }


def tabs(browser: "Browser") -> Words:
    return {
        name: _note(tab.url) for tab in browser.tabs for name in filter(None, [tab.id, tab.label])
    }


def refs(browser: "Browser", tab: "Tab | None" = None) -> Words:
    """Those that snapshots have shown of a tab's present page; by default the active tab's."""
    from cdp_repl.page.dom.refs import live_refs

    tab = tab or browser.active
    shown = live_refs(tab) if tab else {}
    return {
        f"@{ref}": _note(f"{shown[ref].role} {shown[ref].name}")
        for ref in sorted(shown, key=lambda ref: int(ref[1:]))
    }


def roles_or_names(tab: "Tab | None", role: str | None) -> Words:
    """The roles on a tab's page or, given one, the names of the elements that have it."""
    from cdp_repl.page.dom.world import World
    from cdp_repl.wire.deadline import deadline

    found: list[tuple[str, str]] = []
    if tab and tab.channels and tab.can_answer:
        with suppress(Error), deadline(_PAGE_TIMEOUT):
            found = World.of(tab.scope).call("rolesAndNames")
    if role is None:
        counts = Counter(each for each, _ in found)
        return {each: counted(count, "element") for each, count in sorted(counts.items())}
    # One with a quote or a backslash would not be the same text once it is in the string.
    names = (name for each, name in found if each == role and name.isprintable())
    return noted((name for name in names if name and not set(name) & set("\"'\\")), role)


def _note(text: str) -> str:
    return printable(shortened(" ".join(text.split()), 40))
