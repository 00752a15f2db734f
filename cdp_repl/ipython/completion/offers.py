"""The lists of words that both Python and the verb grammar complete."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from cdp_repl import schema
from cdp_repl.schema.model import Kind
from cdp_repl.text import printable, shortened

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser
    from cdp_repl.browser.tab import Tab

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


def _note(text: str) -> str:
    return printable(shortened(" ".join(text.split()), 40))
