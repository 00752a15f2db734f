"""Mapping a stack from a 10 MB map, beside @jridgewell/trace-mapping; and a page's own speed.

The map is a real one: esbuild's, of several copies of React. Each reader is timed in a fresh
process, from the map's bytes to ten mapped frames, without its imports.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cdp_repl
from benchmarks.harness import medians, print_table
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.stacks import mapped_stack
from tests.support import npm
from tests.support.site import Site

ROUNDS = 5
MAP_BYTES = 10 * 10**6
OURS = """
import json, sys, time
from cdp_repl.devtools.sources.source_map import SourceMap
data, began = open(sys.argv[1], "rb").read(), time.perf_counter()
source_map = SourceMap(data)
lines = [source_map.original(*at).line + 1 for at in json.loads(sys.argv[2])]
print(json.dumps([time.perf_counter() - began, lines]))
"""
THEIRS = """
const { TraceMap, originalPositionFor } = require("@jridgewell/trace-mapping");
const data = require("fs").readFileSync(process.argv[1]), began = performance.now();
const map = new TraceMap(data.toString());
const lines = JSON.parse(process.argv[2]).map(
  ([line, column]) => originalPositionFor(map, { line: line + 1, column }).line);
console.log(JSON.stringify([(performance.now() - began) / 1000, lines]));
"""
WORK = """(() => { let sum = 0;
  for (let n = 0; n < 300; n++) sum += new Function("a", `return a + ${n}`)(n);
  for (let n = 0; n < 20000; n++) try { throw new Error(n) } catch { sum++ }
  return sum })()"""


def build(folder):
    modules = npm.install("react@19", "react-dom@19", "esbuild@0.28")
    (folder / "node_modules").symlink_to(modules)
    flags = ["--bundle", "--minify", "--sourcemap", "--outfile=app.js", "--log-level=error"]
    entry = ""
    for number in range(50):
        copy = folder / f"react{number}.js"
        shutil.copy(modules / "react-dom/cjs/react-dom-client.production.js", copy)
        entry += f"require('./{copy.name}');"
        (folder / "main.js").write_text(entry)
        subprocess.run([modules / ".bin/esbuild", "main.js", *flags], cwd=folder, check=True)
        if (folder / "app.js.map").stat().st_size >= MAP_BYTES:
            return folder / "app.js.map"
    raise AssertionError("the map stays too small")


def first_stack(path, frames):
    cwd = npm.install("@jridgewell/trace-mapping@0.3").parent
    commands = [([sys.executable, "-c", OURS], None), (["node", "-e", THEIRS], cwd)]
    runs = [
        [
            json.loads(subprocess.check_output([*command, path, json.dumps(frames)], cwd=where))
            for command, where in commands
        ]
        for _ in range(ROUNDS)
    ]
    assert all(ours[1] == theirs[1] for ours, theirs in runs)
    return [statistics.median(run[side][0] for run in runs) for side in (0, 1)]


def main():
    from cdp_repl.devtools.sources.source_map import SourceMap

    with tempfile.TemporaryDirectory() as folder, Site() as site, cdp_repl.launch() as session:
        path = build(Path(folder))
        segments = SourceMap(path.read_bytes()).segments
        keys = segments.generated[segments.source >= 0]
        frames = [divmod(key, 2**32) for key in keys[:: len(keys) // 10].tolist()[:10]]
        ours, theirs = first_stack(path, frames)
        url = site.folder(folder) + "app.js"
        pages = {"mapped": session.new_tab(), "untouched": session.new_tab()}
        for page in pages.values():
            page.open(site.page("<script src=app.js></script>"))
        maps = pages["mapped"]._tab.state(SourceMaps)
        stack = "\n".join(f"at t ({url}:{line + 1}:{column + 1})" for line, column in frames)
        began = time.perf_counter()
        assert url not in mapped_stack(maps, stack)
        live = time.perf_counter() - began
        later = medians({"": lambda: mapped_stack(maps, stack)}, 50)[""] / len(frames)
        work = medians({k: lambda page=page: page.eval(WORK) for k, page in pages.items()}, 15)
    print_table(
        ["", "Ours, ms", "Beside, ms", "Ratio"],
        [
            [name, f"{a * 1000:.2f}", f"{b * 1000:.2f}" if b else "", f"{a / b:.2f}" if b else ""]
            for name, a, b in [
                ("First stack; beside trace-mapping", ours, theirs),
                ("First stack in a live tab, with the downloads", live, None),
                ("A later frame, with its function's name", later, None),
                ("A page's work after mapping; beside an untouched tab", *work.values()),
            ]
        ],
    )


if __name__ == "__main__":
    main()
