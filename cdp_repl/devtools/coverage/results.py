"""What `coverage stop` gives."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from itertools import groupby

from cdp_repl.devtools.sources import Excerpt
from cdp_repl.devtools.sources.versions import file_key
from cdp_repl.render import Column, Result, Table

_USED, _UNUSED = "rgba(46,160,67,.16)", "rgba(248,81,73,.24)"
_MAX_ANNOTATED_FILES = 10
_MAX_ANNOTATED_LINES = 2000


@dataclass(repr=False)
class FileCoverage(Result):
    """One file. Its bytes are those that it takes up in what was served.

    Attributes:
        type: js or css.
        hits: How often each line with code ran, by its number from 1. For CSS, 1 or 0.
        is_inline: It is the scripts, or the styles, that are written in a document.
    """

    file: str
    url: str
    type: str
    _text: str | None
    ignored: bool = False
    used_bytes: int = 0
    unused_bytes: int = 0
    hits: dict[int, int] = field(default_factory=dict)
    is_inline: bool = False

    @property
    def used_lines(self) -> list[int]:
        """The numbers of the lines that ran."""
        return sorted(line for line, count in self.hits.items() if count)

    @property
    def unused_lines(self) -> list[int]:
        """The numbers of the lines with code, none of which ran."""
        return sorted(line for line, count in self.hits.items() if not count)

    @property
    def version(self) -> int | None:
        """The same for the same text; None if its text is not known."""
        return None if self._text is None else hash(self._text)

    def to_text(self) -> str:
        sizes = f"{self.used_bytes:,} bytes used, {self.unused_bytes:,} unused"
        return f"{self.file}: {sizes}; unused lines: {_spans(self.unused_lines) or 'none'}"

    def _repr_html_(self) -> str | None:
        if self._text is None:
            return None
        colours = {line: _USED if count else _UNUSED for line, count in self.hits.items()}
        excerpt = Excerpt(self.file, self._text, note=self.to_text())
        return excerpt.to_html(colours, _MAX_ANNOTATED_LINES)


def _spans(lines: list[int]) -> str:
    """As in `3, 7-9`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(lines), lambda x: x[1] - x[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


_COLUMNS = (
    Column("file", "key"),
    Column("type", "dim"),
    Column("used_bytes", "number", lambda row: f"{row.used_bytes:,}", "used B"),
    Column("unused_bytes", "number", lambda row: f"{row.unused_bytes:,}", "unused B"),
    Column(
        "used_lines",
        "number",
        lambda row: f"{len(row.used_lines)}/{len(row.hits)}" if row.hits else "",
        "lines",
    ),
    Column(
        "unused_lines",
        "detail",
        lambda row: _spans(row.unused_lines[:40]) + "…" * (len(row.unused_lines) > 40),
        "unused lines",
    ),
    Column("url", hidden=True),
    Column("ignored", hidden=True),
)


class CoverageReport(Table[FileCoverage]):
    """Files, with the most unused bytes first. A notebook draws a row as annotated source."""

    def __init__(self, files: Iterable[FileCoverage], note: str) -> None:
        merged: dict[tuple[str, str, str], FileCoverage] = {}
        keys: dict[tuple[str, str, int], tuple[str, str, str]] = {}
        edited: dict[str, None] = {}
        for file in files:  # one original may be built into several bundles
            key = file_key(file.url), file.file, file.type
            if file.version is not None:  # the same file may come from two hosts
                key = keys.setdefault((file.file, file.type, file.version), key)
            if (kept := merged.setdefault(key, file)) is file:
                continue
            if file.is_inline or kept.version == file.version:
                kept.used_bytes += file.used_bytes
                kept.unused_bytes += file.unused_bytes
                kept.hits |= {n: kept.hits.get(n, 0) + count for n, count in file.hits.items()}
            else:  # the lines of two versions do not add up
                merged[key], edited[file.file] = file, None
        if edited:
            names = ", ".join(list(edited)[:5]) + ", …" * (len(edited) > 5)
            note = f"{note} Changed meanwhile, so only the last version counts: {names}.".strip()
        rows = sorted(merged.values(), key=lambda each: -each.unused_bytes)
        super().__init__(rows, _COLUMNS, noun="file", note=note)

    def to_lcov(self) -> str:
        """An LCOV tracefile, with one record for each file. Paths are those of the `file` column.

        Where files at different URLs have the same path, each is named by its URL.
        """
        files: dict[tuple[str, str], Counter[int]] = {}
        for each in (each for each in self if each.hits):  # a document has scripts and styles
            files.setdefault((each.file, file_key(each.url)), Counter()).update(each.hits)
        paths, records = Counter(path for path, _ in files), []
        for (path, url), hits in files.items():
            name = " ".join((path if paths[path] == 1 else url).splitlines())
            lines = [f"DA:{line},{count}" for line, count in sorted(hits.items())]
            totals = [f"LF:{len(hits)}", f"LH:{len(+hits)}", "end_of_record"]
            records += ["TN:", f"SF:{name}", *lines, *totals]
        return "".join(f"{line}\n" for line in records)

    def _repr_html_(self) -> str | None:
        own = [x for x in self if x.hits and not x.ignored and "node_modules/" not in x.file]
        sources = "".join(
            f"<details><summary>{escape(each.file)}</summary>{drawn}</details>"
            for each in own[:_MAX_ANNOTATED_FILES]
            if (drawn := each._repr_html_())
        )
        return (table := super()._repr_html_()) and table + sources
