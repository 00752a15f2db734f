"""The verbs `sources` and `source`."""

import re
from collections.abc import Iterator
from itertools import islice

from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.sources.cache import SourceMaps
from cdp_repl.devtools.sources.excerpt import Excerpt, split_lines
from cdp_repl.devtools.sources.files import File, find_file, tab_files
from cdp_repl.devtools.sources.place import GENERATED, file_name
from cdp_repl.errors import Error, UsageError
from cdp_repl.render import Column, Table
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline

_PARSE_TIMEOUT = 2
MAX_MATCHES = 1000
MAX_FORMATTED = 2 * 2**20
_FILE_COLUMNS = (
    Column("file", "key"),
    Column("bundle", "dim", lambda row: row["bundle"] and file_name(row["bundle"]), "built into"),
    Column("ignored", "dim", lambda row: "ignored" * row["ignored"], ""),
    Column("url", hidden=True),
)
_MATCH_COLUMNS = (
    Column("file", "key", lambda row: f"{row['file']}:{row['line']}", "place"),
    Column("text", "code"),
    *(Column(name, hidden=True) for name in ("line", "column", "url")),
)


class SourceVerbs(PageHandle):
    @verb("sources", group="DevTools", does="read", needs_page=False, guard="tab")
    def sources(self, *, grep: str | None = None) -> Table[Json]:
        """List the tab's scripts and style sheets, as original files where there is a map.

        Args:
            grep: List the lines that hold this text instead.
        """
        files = self._files()
        bundles = {each.bundle for each in files}
        files = [each for each in files if each.bundle or each.url not in bundles]
        files.sort(key=lambda each: (each.ignored, "node_modules/" in each.file, each.file))
        if grep is None:
            rows = [{x.name: getattr(each, x.name) for x in _FILE_COLUMNS} for each in files]
            return Table(rows, _FILE_COLUMNS, noun="file", note=self._map_notes())
        unread: list[File] = []
        rows = list(islice(_matches(files, grep, unread), MAX_MATCHES + 1))
        notes = [
            f"Only the first {MAX_MATCHES} are listed." * (len(rows) > MAX_MATCHES),
            f"{counted(len(unread), 'file')} could not be searched." * bool(unread),
            self._map_notes(),
        ]
        note = " ".join(filter(None, notes))
        return Table(rows[:MAX_MATCHES], _MATCH_COLUMNS, noun="line", note=note)

    @verb("source", group="DevTools", does="read", needs_page=False, guard="tab")
    def source(self, place: str, *, around: int = 10, pretty: bool = False) -> Excerpt:
        """Show an original or served file, or the lines around one.

        Args:
            place: FILE or FILE:LINE, where FILE is any unique ending of a path in `sources`.
            around: How many lines to show on each side of LINE.
            pretty: Format a minified script or style sheet. LINE is then of the formatted text.
        """
        parts = re.fullmatch(r"(.*?)(?::(\d+)(?::\d+)?)?", place, re.DOTALL)
        assert parts
        files = self._files()
        try:
            found = find_file(files, parts[1])
        except UsageError as error:  # a map that could not be used may be why
            raise UsageError(f"{error.message} {self._map_notes()}".strip(), error.hint) from None
        if (text := found.read()) is None:
            message = f"The text of {found.file} could not be read. {self._map_notes()}"
            raise Error(
                message.strip(), "Build with `sourcesContent` in the map.", code="no_source"
            )
        text = _formatted(found.file, text) if pretty else text
        line, count = int(parts[2]) if parts[2] else None, len(split_lines(text))
        if line is not None and not 1 <= line <= count:
            raise UsageError(f"{found.file} has {counted(count, 'line')}, and no line {line}.")
        note = "Formatted: the line numbers are not those of the file. " * pretty
        if found.file.endswith(GENERATED):
            note += "This is the code that was generated from the file, as the page runs it. "
        return Excerpt(found.file, text, line, max(around, 0), (note + self._map_notes()).strip())

    def _files(self) -> list[File]:
        self._tab.ready()
        if (blocker := self._tab.blocker) and blocker.kind != "pause":
            raise blocker.error()
        self._browser.changed.wait(lambda: not self._is_parsing, Deadline.after(_PARSE_TIMEOUT))
        return tab_files(self._tab)

    @property
    def _is_parsing(self) -> bool:
        """A document that has only just arrived has not met its scripts yet."""
        return self._tab.main_frame.is_parsing and self._tab.can_answer

    def _map_notes(self) -> str:
        notes = self._tab.state(SourceMaps).take_notes()
        if self._is_parsing:
            notes.append("The page is still loading, so it may have more files.")
        return " ".join(notes)


def _matches(files: list[File], wanted: str, unread: list[File]) -> Iterator[Json]:
    for each in files:
        if (text := each.read()) is None:
            unread.append(each)
        elif wanted in text:
            for number, line in enumerate(split_lines(text), 1):
                if (at := line.find(wanted)) >= 0:
                    shown = line[max(at - 60, 0) : at + len(wanted) + 100].strip()
                    place = {"file": each.file, "line": number, "column": at + 1}
                    yield place | {"text": shown, "url": each.url}


def _formatted(file: str, text: str) -> str:
    if len(text) > MAX_FORMATTED:
        message = f"{file} is over the {MAX_FORMATTED >> 20} MB that can be formatted."
        raise UsageError(message, "`sources --grep TEXT` finds a place in it.")
    if file.endswith(".css"):
        from cssbeautifier import beautify
    else:
        from jsbeautifier import beautify
    return str(beautify(text, {"indent_size": 2}))
