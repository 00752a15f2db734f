"""The lists of words that both Python and the verb grammar complete."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cdp_repl import schema
from cdp_repl.errors import Error
from cdp_repl.schema.model import Kind
from cdp_repl.text import counted, printable, shortened
from cdp_repl.wire.deadline import deadline

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser
    from cdp_repl.browser.tab import Tab

_PAGE_TIMEOUT = 1  # seconds; Tab must not hang with the page
_MAX_FILES = 500
_REF_START = re.compile(r"@?e\d+")

Words = dict[str, str]
"""Each word, and the note that a menu shows beside it."""


class Offer(NamedTuple):
    """Words that may replace the fragment before the cursor.

    Attributes:
        exclusive: If one of them matches, IPython offers nothing else.
        exhaustive: Nor does it if none matches, as the text is not Python.
    """

    fragment: str
    words: Words
    exclusive: bool = True
    exhaustive: bool = False

    def matches(self) -> list[tuple[str, str]]:
        """Those that begin with the fragment; or do so in another case; or else, after an @, the
        refs whose notes have its text. A word's opening quote need not have been typed."""
        for fold in (str, str.lower):
            starts = fold(self.fragment), fold(f'"{self.fragment}')
            if found := [pair for pair in self.words.items() if fold(pair[0]).startswith(starts)]:
                return found
        if not self.fragment.startswith("@") or _REF_START.fullmatch(self.fragment):
            return []
        wanted = self.fragment[1:].casefold()
        found_refs = (pair for pair in self.words.items() if pair[0].startswith("@"))
        return [pair for pair in found_refs if wanted in pair[1].casefold()]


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


def refs(browser: "Browser", fragment: str, tab: "Tab | None" = None) -> Words:
    """Those that snapshots have shown of a tab's present page, in the order of the latest."""
    from cdp_repl.page.dom.refs import context_text, live_refs
    from cdp_repl.page.snapshot.capture import last_snapshot

    if not (tab := tab or browser.active):
        return {}
    shown, latest = live_refs(tab), last_snapshot(tab)
    listed = [node.ref for node in latest[1].nodes if node.ref in shown] if latest else []
    sign, words = "" if fragment.startswith("e") else "@", {}
    for ref in dict.fromkeys([*listed, *shown]):
        role, name, context = shown[ref]
        where = f" ({_note(context_text(context))})" if context else ""
        words[sign + ref] = _note(f"{role} {name}") + where
    return words


def devices() -> Words:
    from cdp_repl.features.emulation.devices import DEVICES

    return {device.name: f"{device.width} × {device.height}" for device in DEVICES}


def paths(fragment: str) -> Words:
    """What the fragment's folder has under that beginning, spelled as the fragment spells it."""
    start = fragment.rpartition("/")[2]
    folder = fragment.removesuffix(start)
    with (
        suppress(OSError, RuntimeError, ValueError),
        os.scandir(Path(folder).expanduser()) as found,
    ):
        fitting = (
            each
            for each in found
            if each.name.lower().startswith(start.lower())
            and each.name.isprintable()
            and (start or not each.name.startswith("."))
        )
        names = (each.name + "/" * each.is_dir() for each in islice(fitting, _MAX_FILES))
        return noted((folder + name for name in sorted(names)), "path")
    return {}


def roles_or_names(tab: "Tab | None", role: str | None) -> Words:
    """The roles on a tab's page or, given one, the names of the elements that have it."""
    from cdp_repl.page.dom.world import World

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


def javascript(browser: "Browser", js: str, tab_name: str | None = None) -> Offer:
    """The page's own names that may follow some JavaScript."""
    from cdp_repl.page.objects.completion import complete

    with suppress(Error), deadline(_PAGE_TIMEOUT):
        tab = browser.find_tab(tab_name) if tab_name else browser.active_tab
        return Offer(*complete(tab, js), exhaustive=True)
    return Offer("", {}, exhaustive=True)


def source_files(tab: "Tab | None", fragment: str) -> Words:
    """A tab's files by their paths or, once a fragment rules those out, by their names."""
    from cdp_repl.devtools.sources.files import tab_files

    files = []
    if tab and tab.channels and (tab.can_answer or tab.responsiveness.pause):
        with suppress(Error), deadline(_PAGE_TIMEOUT):
            files = tab_files(tab)
    bundles = {each.bundle for each in files}
    files = sorted(files, key=lambda each: (each.ignored, "node_modules/" in each.file, each.file))
    found = [each.file for each in files if each.bundle or each.url not in bundles]
    found = [each for each in found if each.isprintable()]
    if not any(each.startswith(fragment) for each in found):
        found = [each.rpartition("/")[2] for each in found]
    return noted(found, "path")


def _note(text: str) -> str:
    return printable(shortened(" ".join(text.split()), 40))
