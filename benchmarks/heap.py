"""Summarising a heap snapshot, with retained sizes, beside memlab.

Each reads the same file in a new process, and must find the same retained size for one object.
Ours also reads a snapshot of a quarter the size, to show how its memory grows.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import cdp_repl
from benchmarks.harness import print_table
from cdp_repl.commands.handle import tab_of
from cdp_repl.devtools.heap.capture import save_snapshot
from tests.support.npm import install

ORDERS = 132_000  # which make a snapshot of about 100 MB
GROW = """{
  window.Store ??= class Store { orders = []; byName = new Map() };
  window.Order ??= class Order {};
  window.store ??= new Store();
  for (let id = store.orders.length; id < %d; id++) {
    const fields = {name: "order " + id, lines: [{id}], previous: store.orders.at(-1)};
    const order = Object.assign(new Order(), fields, {total: () => id});
    store.orders.push(order);
    store.byName.set(order.name, order);
  }
}"""
OURS = """
import pathlib, sys
from cdp_repl.devtools.heap.analysis import HeapAnalysis
rows = HeapAnalysis(pathlib.Path(sys.argv[1])).classes()
print(next(row["retained"] for row in rows if row["class"] == "Store"))"""
MEMLAB = """
require("@memlab/heap-analysis").getFullHeapFromFile(process.argv[1]).then((heap) => {
  const retained = new Map();
  heap.nodes.forEach(({type, name, retainedSize}) => {
    if (type === "object") retained.set(name, (retained.get(name) ?? 0) + retainedSize);
  });
  console.log("\\n" + retained.get("Store"));
})"""


def measure(command, folder=None):
    """CPU seconds, peak megabytes, and the number that it printed last."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, **pipes) as process:
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return usage.ru_utime + usage.ru_stime, peak, int(output.split()[-1])


def main():
    os.environ["PUPPETEER_SKIP_DOWNLOAD"] = "1"  # memlab depends on it, and needs no browser here
    modules = install("@memlab/heap-analysis@2")
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.heapsnapshot"), Path(folder, "large.heapsnapshot")
        with cdp_repl.launch() as session, session.deadline(600):
            for file, orders in ((small, ORDERS // 4), (large, ORDERS)):
                session.page.eval(GROW % orders + "; 0")
                save_snapshot(tab_of(session.page).channel, file)
        runs = [
            ("ours", small, measure([sys.executable, "-c", OURS, small])),
            ("ours", large, ours := measure([sys.executable, "-c", OURS, large])),
            ("memlab", large, peer := measure(["node", "-e", MEMLAB, large], modules.parent)),
        ]
        assert abs(ours[2] / peer[2] - 1) < 0.01, f"the retained sizes differ: {ours}, {peer}"
        print_table(
            ["Summary by", "Snapshot, MB", "CPU s", "Share of memlab's time", "Peak MB"],
            (
                [
                    *(name, f"{file.stat().st_size / 1e6:.0f}", f"{seconds:.1f}"),
                    *(f"{seconds / peer[0]:.2f}" if file is large else "", f"{peak:.0f}"),
                ]
                for name, file, (seconds, peak, _) in runs
            ),
        )


if __name__ == "__main__":
    main()
