"""`heap snapshot`, `heap diff` and `heap retainers`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from cdp_repl.commands import PageHandle, verb
from cdp_repl.commands.actions import ActionLog
from cdp_repl.devtools.heap.capture import save_snapshot
from cdp_repl.devtools.heap.original_names import add_original_names, with_url
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.errors import UsageError, did_you_mean, missing_extra
from cdp_repl.files import StrPath
from cdp_repl.page.dom.world import World
from cdp_repl.render import Column, Table
from cdp_repl.text import counted, quoted
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.devtools.heap.analysis import Baseline, HeapAnalysis


def _bytes(size: int, sign: str = "") -> str:
    if abs(size) < 1000:
        return f"{size:{sign}} B"
    return f"{size / 1e3:{sign}.1f} kB" if abs(size) < 1e6 else f"{size / 1e6:{sign},.1f} MB"


def _class_text(row: Json) -> str:
    return f"{row['class']} = {row['original']}" if row.get("original") else str(row["class"])


def _totals(sign: str) -> tuple[Column, ...]:
    return (
        Column("class", "key", _class_text),
        Column("original", hidden=True),
        Column("count", "number", lambda row: f"{row['count']:{sign},}"),
        Column("size", "number", lambda row: _bytes(row["size"], sign)),
        Column("retained", "number", lambda row: _bytes(row["retained"], sign)),
    )


_GROWTH = (
    *_totals("+"),
    Column("new", hidden=True),
    Column("total", hidden=True),
    Column("heldBy", "code", title="held by"),
)
_PATHS = (
    Column("count", "number"),
    Column("new", "number"),
    Column("retained", "number", lambda row: _bytes(row["retained"])),
    Column("place", "key"),
    Column("path", "code"),
    Column("id", hidden=True),
)


class HeapClasses(Table[Json]):
    """A heap's classes, or how they changed. Only the top is printed; the list holds every row.

    Attributes:
        size: The bytes that the page holds.
        detached: How many of its DOM nodes are in no document.
        path: The saved file, which the Memory panel of DevTools opens; None if none was asked for.
    """

    max_rows = 15

    def __init__(
        self, rows: Iterable[Json], columns: Sequence[Column], note: str, taken: "_LastSnapshot"
    ) -> None:
        assert taken.analysis
        self.size, self.detached = taken.analysis.size, taken.analysis.detached
        self.path = taken.path
        note += f" {counted(self.detached, 'detached DOM node')}." if self.detached else ""
        note += f" Saved {self.path}" if self.path else ""
        super().__init__(rows, columns, noun="row", note=note)

    def to_text(self) -> str:
        return self._glance()

    def to_json(self) -> dict[str, Any]:
        facts = {"size": self.size, "detached": self.detached, "message": self._note}
        return facts | {"path": self.path and str(self.path), "classes": self.to_records()}


class _LastSnapshot:
    def __init__(self) -> None:
        self.analysis: HeapAnalysis | None = None
        self.path: Path | None = None
        self.isolate, self.action_id = "", 0
        self.minified: dict[str, set[str]] = {}  # the classes that were listed with a name


class Heap(PageHandle):
    """`page.heap`."""

    @verb(
        "heap snapshot",
        group="DevTools",
        does="change",
        needs_page=False,
        also_in="debug",
        needs="profiler",
    )
    def snapshot(self, path: StrPath | None = None) -> HeapClasses:
        """List what the page's memory holds, by class, with the size that each keeps alive.

        Args:
            path: Also save the snapshot, as in page.heapsnapshot, for DevTools.
        """
        analysis = self._take(path, None)
        note = f"{_bytes(analysis.size)} in {counted(analysis.count, 'object')}."
        return self._listing(analysis.classes(), _totals(""), note)

    @verb(
        "heap diff",
        group="DevTools",
        does="change",
        needs_page=False,
        also_in="debug",
        needs="profiler",
    )
    def diff(self, path: StrPath | None = None) -> HeapClasses:
        """Take another heap snapshot, and list what grew since the last, and what holds it.

        Args:
            path: Also save the new snapshot.
        """
        last, before = self._tab.state(_LastSnapshot), self._last()
        if last.isolate != self._isolate():
            message = (
                "The last heap snapshot was taken in another process, "
                "which happens after a change of site."
            )
            raise UsageError(message, "Run `heap snapshot` again, then repeat the steps.")
        inspectors = self._inspectors_since(last.action_id)
        analysis = self._take(path, before.as_baseline())
        note = f"{_bytes(analysis.size - before.size, '+')}, to {_bytes(analysis.size)}."
        note += f" Some of it is the work of {inspectors}." if inspectors else ""
        return self._listing(analysis.growth(), _GROWTH, note)

    @verb(
        "heap retainers",
        group="DevTools",
        does="read",
        needs_page=False,
        also_in="debug",
        needs="profiler",
    )
    def retainers(self, name: str) -> Table[Json]:
        """The shortest paths from a root to a class's objects, in the last heap snapshot.

        Args:
            name: A class as it was listed, such as Cart or "Detached <div>"; or Detached for all
                detached DOM.
        """
        analysis = self._last()
        names = [each for each in (name, f"{name}()") if each in analysis.totals][:1]
        listed = self._tab.state(_LastSnapshot).minified
        minified = sorted(
            (listed.get(name) or listed.get(f"{name}()", set())) & set(analysis.totals)
        )
        names = list(dict.fromkeys([*minified, *names]))
        if name.lower() == "detached":
            names = [each for each in analysis.totals if each.startswith("Detached ")]
        if not names:
            near = did_you_mean(name, [*listed, *analysis.totals])
            note = f"The last snapshot has no {quoted(name)}. {near}"
            return Table([], _PATHS, noun="path", note=note.strip())
        rows, total = analysis.paths(names)
        maps = self._tab.state(SourceMaps)
        for row in rows:
            node = row.pop("node")
            at = analysis.position(node)
            at = at and with_url(at, maps)
            row["place"] = str(maps.place(at.url, at.line, at.column)) if at and at.url else None
            row["id"] = analysis.object_id(node)
        notes = [f"The first {len(rows)} of {total:,} paths."] * (total > len(rows))
        if minified and " = " not in name:
            notes.append(f"In the paths, {name} is {' or '.join(minified)}.")
        return Table(rows, _PATHS, noun="path", note=" ".join(notes + maps.take_notes()))

    def _listing(self, rows: list[Json], columns: Sequence[Column], note: str) -> HeapClasses:
        maps = self._tab.state(SourceMaps)
        add_original_names(rows, self._last(), maps)
        minified = self._tab.state(_LastSnapshot).minified
        for row in (each for each in rows if each.get("original")):
            for name in (_class_text(row), *row["original"].split(", ")):
                minified.setdefault(name, set()).add(row["class"])
        note = " ".join([note, *maps.take_notes()])
        return HeapClasses(rows, columns, note, self._tab.state(_LastSnapshot))

    def _inspectors_since(self, action_id: int) -> str:
        """The verbs that leave objects in the page which cannot be told from its own."""
        actions = self._browser.state(ActionLog).history.items()
        ran = {each.name for each in actions if each.id > action_id and each.tab == self._tab.id}
        return " and ".join(
            f"`{name}`" for name in ("css", "a11y", "coverage start") if name in ran
        )

    def _last(self) -> "HeapAnalysis":
        if analysis := self._tab.state(_LastSnapshot).analysis:
            return analysis
        raise UsageError(f"Tab {self._tab.id} has no heap snapshot.", "Run `heap snapshot` first.")

    def _isolate(self) -> str:
        return str(self._tab.script_channel.call("Runtime.getIsolateId")["id"])

    def _take(self, path: StrPath | None, baseline: "Baseline | None") -> "HeapAnalysis":
        try:
            from cdp_repl.devtools.heap.analysis import HeapAnalysis
        except ImportError:
            raise missing_extra("heap", "Reading a heap snapshot") from None
        channel, last, isolate = (
            self._tab.script_channel,
            self._tab.state(_LastSnapshot),
            self._isolate(),
        )
        if channel.shows_documents:
            World.of(self._tab.scope)  # now, so that the cost of making it is in no later diff
        with TemporaryDirectory(prefix="cdp-repl-heap-") as folder:
            saved = save_snapshot(channel, path or Path(folder, "page.heapsnapshot"))
            last.analysis = HeapAnalysis(saved, baseline)
        if baseline is None:
            last.minified = {}
        last.path, last.isolate = saved if path else None, isolate
        last.action_id = self._browser.state(ActionLog).last_id
        return last.analysis
