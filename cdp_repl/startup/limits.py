"""`--allowed-domains` and `--confirm-actions`, which apply until they are lifted.

A session that shells can reach keeps them in a file under its name, so that the next daemon of
that name has them too, however this process ends.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from cdp_repl.browser.allowed_domains import ANY_HOST, AllowedDomains, split_list
from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.errors import Error
from cdp_repl.files import read_text, remove_file, write_file

FORMAT = 1
_DOMAINS, _KINDS = "allowedDomains", "confirmActions"
_FLAGS = {_DOMAINS: "--allowed-domains", _KINDS: "--confirm-actions"}
_LIFTING = {_DOMAINS: "--allowed-domains '*'", _KINDS: "--confirm-actions none"}

Lists = dict[str, list[str]]


class Limits(SessionState):
    """The one way to change either limit of a session."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self._file: Path | None = None

    @property
    def lists(self) -> Lists:
        """Each limit's entries, which are none if it is not set."""
        domains, kinds = self.browser.allowed_domains, self.browser.state(Confirmations).kinds
        spelled = sorted(kind.replace(" ", "_") for kind in kinds)
        return {_DOMAINS: domains.patterns if domains else [], _KINDS: spelled}

    def domains_after(self, given: Sequence[str]) -> AllowedDomains | None:
        """The list that would apply with this value of the option."""
        if given == ():  # an empty list is refused below: it must not mean every host
            return self.browser.allowed_domains
        return None if split_list(given) == [ANY_HOST] else AllowedDomains(given)

    def set_domains(self, domains: AllowedDomains | None) -> None:
        self.browser.allowed_domains = domains
        self._save(_DOMAINS)

    def set_kinds(self, given: Sequence[str]) -> None:
        if given != ():
            self.browser.state(Confirmations).set_kinds(given)
            self._save(_KINDS)

    def load(self, file: Path) -> None:
        """Take the limits that a file has, before there is a browser."""
        stored = read_limits(file)
        if stored[_DOMAINS]:
            self.browser.allowed_domains = AllowedDomains(stored[_DOMAINS])
        kinds = frozenset(kind.replace("_", " ") for kind in stored[_KINDS])
        self.browser.state(Confirmations).kinds = kinds

    def keep_in(self, file: Path | None) -> None:
        """Write the limits that are set, and each later change, to a file."""
        self._file = file
        for key, entries in self.lists.items():
            if entries:
                self._save(key)

    def _save(self, key: str) -> None:
        if not self._file:
            return
        stored = read_limits(self._file)
        changed = stored | {key: self.lists[key]}
        if changed == stored:
            return
        if any(changed.values()):
            write_file(self._file, json.dumps({"format": FORMAT, **changed}).encode(), private=True)
        else:
            remove_file(self._file)


def read_limits(file: Path) -> Lists:
    """A file that cannot be read is an error, as it must not pass for one without limits."""
    if not file.exists():
        return {key: [] for key in _FLAGS}
    try:
        stored = json.loads(read_text(file))
        if stored["format"] == FORMAT and all(isinstance(stored[key], list) for key in _FLAGS):
            return {key: list(map(str, stored[key])) for key in _FLAGS}
    except (ValueError, LookupError, TypeError):
        pass
    message = f"{file} has this session's limits, and is damaged or from a newer cdp-repl."
    raise Error(message, "Delete it, and give the limits again.", code="file")


def stored_notice(lists: Lists) -> str:
    """Sentences that name the limits from an earlier process, or nothing if there are none."""
    keys = [key for key, entries in lists.items() if entries]
    if not keys:
        return ""
    flags = " and ".join(f"{_FLAGS[key]} {','.join(lists[key])}" for key in keys)
    lifting = " ".join(_LIFTING[key] for key in keys)
    return f"cdp-repl: this session still has {flags}. To remove that limit, give {lifting}."
