"""What a page's main threads did, read from a trace as it streams past."""

import json
import math
import re
from collections import Counter, defaultdict

from cdp_repl.devtools.performance.timings import milliseconds
from cdp_repl.devtools.performance.trace_samples import Samples
from cdp_repl.render import Column
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json

LONG_TASK_MS = 50
COLUMNS = (milliseconds("selfMs", "self ms"), Column("count", "number"), Column("step", "key"))
_TASK = "Other work"
_STEPS = {
    "RunTask": _TASK,
    **dict.fromkeys(("EvaluateScript", "v8.evaluateModule"), "Evaluate script"),
    **dict.fromkeys(("v8.compile", "v8.compileModule"), "Compile script"),
    **dict.fromkeys(("FunctionCall", "RunMicrotasks"), "Run callbacks"),
    **dict.fromkeys(("MinorGC", "MajorGC"), "Collect garbage"),
    **dict.fromkeys(("PrePaint", "Paint", "Layerize", "Commit"), "Paint"),
    "ParseHTML": "Parse HTML",
    "ParseAuthorStyleSheet": "Parse CSS",
    "UpdateLayoutTree": "Recalculate style",
    "Layout": "Layout",
}
_ABOUT_TAB = ("thread_name", "TracingStartedInBrowser", "FrameCommittedInBrowser")
_SAMPLES = "ProfileChunk"
_OF_INTEREST = re.compile(f'"name":"({"|".join([*_STEPS, *_ABOUT_TAB, _SAMPLES])})"'.encode())
_decode = json.JSONDecoder().raw_decode

Thread = tuple[int, int]


class TraceSummary:
    """Chrome writes one event a line. Only the start and length of the main steps are kept."""

    def __init__(self) -> None:
        self._unfinished = b""
        self._spans: dict[Thread, list[tuple[float, float, str]]] = defaultdict(list)
        self._main_threads: set[Thread] = set()
        self._processes: set[int] = set()
        self._samples: dict[tuple[int, str], Samples] = defaultdict(Samples)

    def feed(self, chunk: bytes) -> bytes:
        """Take in the next bytes of the trace, and give them back."""
        *lines, self._unfinished = (self._unfinished + chunk).split(b"\n")
        for line in filter(_OF_INTEREST.search, lines):
            self._note(_decode(line.decode(errors="replace"))[0])
        return chunk

    def _note(self, event: Json) -> None:
        name, args, thread = event["name"], event.get("args", {}), (event["pid"], event["tid"])
        if name == "thread_name" and args.get("name") == "CrRendererMain":
            self._main_threads.add(thread)
        elif name in _ABOUT_TAB and "data" in args:
            frames = args["data"].get("frames", [args["data"]])
            self._processes |= {frame.get("processId") for frame in frames}
        elif name == _SAMPLES:
            self._samples[event["pid"], event["id"]].add(args["data"])
        elif name in _STEPS and "dur" in event:
            self._spans[thread].append((event["ts"], -event["dur"], _STEPS[name]))

    @property
    def profiles(self) -> list[Samples]:
        """Those of the threads in the tab's processes."""
        return [each for (process, _), each in self._samples.items() if process in self._processes]

    def finish(self) -> tuple[list[Json], str]:
        """The time of each step without the steps inside it, and a sentence on long tasks."""
        own: dict[str, float] = defaultdict(float)
        counts: Counter[str] = Counter()
        long_tasks = []
        for thread in self._main_threads:
            around = [(math.inf, "")]
            for start, minus_length, step in sorted(
                self._spans[thread] if thread[0] in self._processes else ()
            ):
                while around[-1][0] <= start:
                    around.pop()
                length = -minus_length / 1000
                own[step] += length
                own[around[-1][1]] -= length
                counts[step] += 1
                if step == _TASK and length > LONG_TASK_MS:
                    long_tasks.append(length)
                around.append((start - minus_length, step))
        rows = [
            {"selfMs": round(own[step], 3), "count": counts[step], "step": step}
            for step in sorted(counts, key=own.__getitem__, reverse=True)
        ]
        note = f"{counted(len(long_tasks), 'task')} over {LONG_TASK_MS} ms"
        return rows, note + (
            f"; the longest took {max(long_tasks):,.0f} ms." if long_tasks else "."
        )
