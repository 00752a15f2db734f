"""A tab's source maps, each loaded when it is first needed."""

import math
import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar, cast
from urllib.parse import urljoin

from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.sources.loading import (
    Unavailable,
    kept_text,
    load,
    load_served,
    map_url_in,
    unchanged_file,
)
from cdp_repl.devtools.sources.place import Place, file_name
from cdp_repl.devtools.sources.scripts import Script, Scripts
from cdp_repl.devtools.sources.served import ServedFile
from cdp_repl.devtools.sources.versions import Moment, differ, file_key, has_hash, headers_at
from cdp_repl.errors import Cancelled, Error
from cdp_repl.text import shortened
from cdp_repl.wire.deadline import current_deadline, deadline

if TYPE_CHECKING:
    from cdp_repl.devtools.sources.source_map import Source, SourceMap

T = TypeVar("T", "SourceMap", ServedFile)

MAX_BYTES = 256 * 2**20
LOAD_TIMEOUT = 10  # seconds for one map or file
_SCAN_TIMEOUT = 2  # a page that hangs is just when its errors are wanted
_MAX_ENTRIES = 10_000
_MAX_OLD_VERSIONS = 20  # of one evaluated script, remembered after V8 has collected them
_RESCAN_AFTER = 1  # seconds for which the list of scripts is taken to be current
_LOADABLE = ("http:", "https:", "file:")
_IDENTIFIER = re.compile(r"(?:[^\W\d]|[$#])[\w$]*")
_KEYWORDS = {"function", "async", "class", "const", "let", "var", "export", "default", "new"}


class SourceMaps(OwnedState[Tab]):
    """Kept as `tab.state(SourceMaps)`. Its methods wait for the browser, so never use the pump.

    Positions go in as the protocol has them, counted from 0. A map that cannot be had raises
    nothing: the served place is used, and `take_notes` says why, once.
    """

    def __init__(self, owner: Tab) -> None:
        super().__init__(owner)
        self._lock = threading.RLock()
        self._kept: OrderedDict[tuple[str, ...], tuple[object, int]] = OrderedDict()
        self._bytes = 0
        self._said: dict[str, bool] = {}
        self._document: object = None
        self._scripts: dict[str, list[Script]] = {}
        self._map_urls: dict[str, str] = {}
        self._headers: dict[str, Mapping[str, str]] = {}
        self._scanned = 0.0
        self._moment: Moment | None = None
        self._outdated: dict[str, bool] = {}

    @contextmanager
    def as_of(self, moment: Moment | None) -> Iterator[Mapping[str, bool]]:
        """In this block, a URL stands for the script that ran then, and not for the newest.

        It gives, for each URL with a map, whether that is of another version and so was not used.
        """
        with self._lock:
            before = self._moment, self._outdated
            self._moment, self._outdated = moment, {}
            try:
                yield self._outdated
            finally:
                self._moment, self._outdated = before

    def map_for(
        self, url: str, map_url: str | None = None, script_hash: str = ""
    ) -> "SourceMap | None":
        """The map of a script or style sheet. Give its `sourceMapURL` and `hash` if known."""
        with self._lock:
            self._follow_document()
            map_url = self._map_url(url) if map_url is None else map_url
            if not map_url:
                return None
            if self._moment and url not in self._outdated:
                self._outdated[url] = self._is_outdated(url, self._moment)
            if self._outdated.get(url):
                return None
            key = ("map", url, str(hash(map_url)), self._version(url, script_hash))
            read = self._map(url, map_url, script_hash)
            return self._cached(key, f"The source map of {file_name(url)}", read)

    def place(self, url: str, line: int, column: int, map_url: str | None = None) -> Place:
        """The original place of a served one, or else the served one itself."""
        with self._lock:
            at = line, column
            if map_url is None and (script := self._inline_script(url, at)):
                map_url = script.map_url
                at = line - script.start[0], column - script.start[1] * (line == script.start[0])
            source_map = self.map_for(url, map_url) if min(at) >= 0 else None
        if source_map and (found := source_map.original(*at)) and found.source:
            return Place(
                found.source.url, found.line + 1, found.column + 1, found.name, found.source
            )
        return Place(url, line + 1, column + 1, served_map=source_map)

    def is_compiled_by_runtime(self, url: str) -> bool:
        """Whether Deno or a loader compiled a file as it loaded. They map `error.stack` too."""
        source_map = self.owner.targets.runtime and self.map_for(url)
        return bool(source_map and any(each.url == url for each in source_map.sources))

    def function_name(self, name: str, url: str, line: int, column: int) -> str:
        """The original of V8's name for the function at or around a served position."""
        owner, dot, last = name.rpartition(".")
        if not last or not (source_map := self.map_for(url)) or not (served := self.served(url)):
            return name
        if owner:  # the class of `this`, which may be defined after the method that it inherits
            at = served.only_class(owner) or served.definition(owner, line, column)
            owner = _name_at(source_map, at) or owner
        return owner + dot + (_name_at(source_map, served.definition(last, line, column)) or last)

    def served(self, url: str) -> ServedFile | None:
        """A script's text as the page runs it, or else what its URL gives."""

        def read() -> ServedFile:
            scripts = self._listed(url)[-1:]
            whole = [each for each in scripts if each.start == (0, 0) and self._can_ask()]
            for text in self.owner.state(Scripts).texts(whole).values():
                return ServedFile(text)
            if any(each.is_evaluated for each in scripts):  # its URL would give other code
                return ServedFile("")
            if self._can_ask() and (kept := kept_text(self.owner, url)):
                return ServedFile(kept)
            return ServedFile(load_served(self.owner, url)[0].decode("utf-8-sig", "replace"))

        with self._lock:
            self._follow_document()
            return self._cached(("text", url, self._version(url)), file_name(url), read)

    def content(self, source: "Source", named_by: str) -> str | None:
        """An original file's text: from its map, or else from its own address."""
        if source.content is not None:
            return source.content
        if file_key(source.url) == file_key(named_by) and not self.owner.targets.runtime:
            return None  # the server would give the generated code

        def read() -> ServedFile:
            return ServedFile(
                load(self.owner, source.url, named_by)[0].decode("utf-8-sig", "replace")
            )

        with self._lock:
            key = ("source", source.url, self.owner.main_frame.loader_id)
            found = self._cached(key, source.file, read)
        return found.text if found else None

    def scripts(self) -> list[Script]:
        """The scripts that the tab, its frames and its workers have now."""
        with self._lock:
            self._follow_document()
            found = self.owner.state(Scripts).scan()
            if not found and self.owner.targets.runtime:  # Deno, once its program has ended
                return [each for same in self._scripts.values() for each in same]
            before, self._scripts, self._scanned = self._scripts, {}, time.monotonic()
            for script in found:
                self._scripts.setdefault(script.url, []).append(script)
            for url, same in self._scripts.items():
                gone = [x for x in before.get(url, ()) if x.is_evaluated and x not in same]
                same[:0] = gone[-_MAX_OLD_VERSIONS:]
            return found

    def url_of(self, channel: object, script_id: str) -> str:
        """The address of a script that V8 has named by its id; "" if it has none."""

        def known() -> str:
            scripts = (each for same in self._scripts.values() for each in same)
            return next((s.url for s in scripts if s.id == script_id and s.channel is channel), "")

        with self._lock:
            self._follow_document()
            if not known() and time.monotonic() - self._scanned > _RESCAN_AFTER and self._can_ask():
                with (
                    self._noting("The page's scripts could not be listed"),
                    deadline(_SCAN_TIMEOUT),
                ):
                    self.scripts()
            return known()

    def texts(self, scripts: list[Script]) -> dict[Script, str]:
        """The text of each script that the page still has."""
        with self._lock:
            return self.owner.state(Scripts).texts(scripts)

    def take_notes(self) -> list[str]:
        """What went wrong with maps and has not been said yet."""
        with self._lock:
            notes = [note for note, said in self._said.items() if not said]
            self._said.update(dict.fromkeys(notes, True))
        return notes

    def _note(self, note: str) -> None:
        if len(self._said) < _MAX_ENTRIES:
            self._said.setdefault(shortened(note, 300), False)

    def _follow_document(self) -> None:
        if self.owner.targets.runtime:  # its scripts are still wanted once it has exited
            return
        if self._document is not (document := self.owner.main_frame.document):
            self._document, self._scripts, self._map_urls, self._scanned = document, {}, {}, 0.0
            self._headers = {}

    def _version(self, url: str, script_hash: str = "") -> str:
        """What must stay the same for a kept map to be right.

        A rebuild keeps the URL, and after an edit to comments alone even the script's hash.
        """
        return f"{self.owner.main_frame.loader_id} {self._hash(url, script_hash)}"

    def _hash(self, url: str, known: str) -> str:
        scripts = self._listed(url)
        if self.owner.targets.runtime and not known:
            scripts = self._known_scripts(url)
        return scripts[-1].hash if scripts and not known else known

    def _listed(self, url: str) -> list[Script]:
        """The scripts with a URL at the last scan, oldest first; or the one of the moment."""
        scripts = self._scripts.get(url, [])
        return self._of_moment(url) or scripts if len(scripts) > 1 else scripts

    def _of_moment(self, url: str) -> list[Script]:
        moment, scripts = self._moment, self._scripts.get(url, [])
        if not (moment and scripts and (wanted := moment.script_id(url))):
            return []
        # Another process, as after a navigation, gives out the same ids. A worker may outlast it.
        is_current = moment.is_in_document_of(self.owner)
        return [x for x in scripts if x.id == wanted and (is_current or x.channel.is_worker)]

    def _is_outdated(self, url: str, moment: Moment) -> bool:
        """Whether the map that a URL has now may be of other code than ran at a moment."""
        tab, scripts = self.owner, self._scripts.get(url, [])
        if moment.time == math.inf or tab.targets.runtime or self._of_moment(url):
            return False
        is_current = moment.is_in_document_of(tab)
        if is_current and scripts and not moment.script_id(url):
            return len({each.hash for each in scripts}) > 1
        if any(each.is_evaluated for each in scripts):
            return True
        if (then := headers_at(tab, url, moment.time)) is None:
            return not is_current or "?" in url  # which evaluated code may have made up
        now = headers_at(tab, url, math.inf) if scripts else self._headers.get(url)
        return differ(then, now or {})

    def _known_scripts(self, url: str) -> list[Script]:
        self._follow_document()
        is_new = url not in self._scripts and url not in self._map_urls
        # Hot reloading evaluates new code under the same made-up URL.
        is_made_up = not url.startswith(_LOADABLE)
        may_change = is_made_up or any(each.is_evaluated for each in self._scripts.get(url, ()))
        is_old = time.monotonic() - self._scanned > _RESCAN_AFTER
        if moment := self._moment:
            is_old = self._scanned < moment.heard and not self._of_moment(url)
            may_change = may_change or bool(is_old and moment.script_id(url))
        if url and (is_new or (may_change and is_old)) and self._can_ask():
            with self._noting("The page's scripts could not be listed"), deadline(_SCAN_TIMEOUT):
                self.scripts()
            self._scanned = time.monotonic()
            if is_made_up and len(self._map_urls) < _MAX_ENTRIES:
                self._map_urls[url] = ""
        return self._listed(url)

    def _can_ask(self) -> bool:
        blocker = self.owner.blocker
        if self.owner.targets.connection.lost:
            return False
        return not (blocker and blocker.kind != "pause") and not self.owner.responsiveness.busy_for

    def _inline_script(self, url: str, at: tuple[int, int]) -> Script | None:
        before = [each for each in self._known_scripts(url) if (0, 0) < each.start <= at]
        return max(before, key=lambda each: each.start, default=None)

    def _map_url(self, url: str) -> str:
        if scripts := self._known_scripts(url):
            return scripts[-1].map_url if scripts[-1].start == (0, 0) else ""
        if url not in self._map_urls and url.startswith(_LOADABLE):
            # A style sheet, a service worker's script, or one that the page no longer has.
            self._map_urls[url] = ""
            with self._noting(""):
                body, headers = load_served(self.owner, url)
                self._headers[url] = headers
                by_header = headers.get("sourcemap") or headers.get("x-sourcemap")
                self._map_urls[url] = by_header or map_url_in(body.decode(errors="replace"))
            if not current_deadline(LOAD_TIMEOUT).remaining:  # the next caller may have more time
                return self._map_urls.pop(url)
        return self._map_urls.get(url, "")

    def _map(self, url: str, map_url: str, script_hash: str) -> "Callable[[], SourceMap]":
        def read() -> "SourceMap":
            from cdp_repl.devtools.sources.source_map import SourceMap

            base = url if ":" in url else urljoin(self.owner.url, url)
            if map_url.startswith("data:"):
                return SourceMap(load(self.owner, map_url, url)[0], base)
            if self.owner.targets.runtime:
                base = unchanged_file(self.owner, url, self._hash(url, script_hash))
            address = urljoin(base if base.startswith(_LOADABLE) else self.owner.url, map_url)
            source_map = SourceMap(load(self.owner, address, url)[0], address)
            if not self.owner.targets.runtime:
                self._fit_to_script(source_map, url, self._hash(url, script_hash))
            return source_map

        return read

    def _fit_to_script(self, source_map: "SourceMap", url: str, script_hash: str) -> None:
        """A server gives the map of its newest build, while the page may run an older one."""
        from cdp_repl.devtools.sources.rebuilt import keep_unchanged

        try:
            built = load_served(self.owner, url)[0] if script_hash else None
        except Unavailable:
            return
        if built is None or has_hash(built, script_hash):
            return
        scripts = [each for each in self._known_scripts(url) if each.hash == script_hash][:1]
        if any(each.is_evaluated or each.start != (0, 0) for each in scripts):
            return
        running = next(iter(self.texts(scripts).values()), None) if self._can_ask() else None
        if running is None:
            raise Unavailable("the script was rebuilt after the page loaded it")
        text = built.decode("utf-8-sig", "replace")
        if running.encode("ascii", "ignore") == text.encode("ascii", "ignore"):
            return  # the page has only decoded it in another way
        if changed := keep_unchanged(source_map, ServedFile(text), ServedFile(running)):
            names = ", ".join(each.file.rpartition("/")[2] for each in changed[:3])
            more = f" and {len(changed) - 3} more" if changed[3:] else ""
            self._note(
                f"{file_name(url)} was rebuilt after the page loaded it, so until a `reload` its "
                f"old code of {names}{more} is shown as served."
            )

    def _cached(self, key: tuple[str, ...], what: str, read: Callable[[], T]) -> T | None:
        if key not in self._kept:
            value, until = None, current_deadline(LOAD_TIMEOUT)
            with self._noting(f"{what} could not be read"):
                value = read()
            if value is None and not until.remaining and until.seconds < LOAD_TIMEOUT:
                return None  # the caller's time ran out, and the next may have more
            self._kept[key] = value, value.size if value else 0
            self._bytes += self._kept[key][1]
            while len(self._kept) > 1 and (
                self._bytes > MAX_BYTES or len(self._kept) > _MAX_ENTRIES
            ):
                self._bytes -= self._kept.popitem(last=False)[1][1]
        self._kept.move_to_end(key)
        return cast("T | None", self._kept[key][0])

    @contextmanager
    def _noting(self, failure: str) -> Iterator[None]:
        try:
            with deadline(min(LOAD_TIMEOUT, current_deadline(LOAD_TIMEOUT).remaining + 0.001)):
                yield
        except Cancelled:
            raise
        except (Unavailable, ValueError, Error) as error:
            if failure:
                why = str(error).partition("\n")[0].rstrip(".")
                self._note(f"{failure}: {why}. Locations refer to the served script.")


def _name_at(source_map: "SourceMap", at: tuple[int, int] | None) -> str | None:
    """The original of an identifier: as the map names it, or else as the source spells it."""
    mapping = source_map.original(*at) if at else None
    if not mapping or mapping.generated != at or not mapping.source:
        return None
    if mapping.name:
        return mapping.name
    lines, line, column = mapping.source.lines, mapping.line, mapping.column
    found = _IDENTIFIER.match(lines[line], column) if line < len(lines) else None
    return found[0] if found and found[0] not in _KEYWORDS else None
