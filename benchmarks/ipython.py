"""Completion beside jedi, and `%load_ext cdp_repl` beside `import IPython`.

Each figure is from a new process, as the first Tab and the first import are what a person feels.
"""

import json
import statistics
import subprocess
import sys
import time

from benchmarks.harness import print_table

ROUNDS = 7
LINES = {
    "session.Page.nav": "navigate",
    "session.Page.navigate(ur": "url=",
    "session.Page.captureScreenshot(format='j": "jpeg",
    "session.on('Network.requestW": "Network.requestWillBeSent",
    "%cdp snapshot --i": "--interactive",
}
# In a process that has imported nothing else, as this module's own imports would help.
LOADING = """
import time
start = time.perf_counter()
import IPython
imported = time.perf_counter() - start
shell = IPython.InteractiveShell.instance()
start = time.perf_counter()
shell.run_line_magic("load_ext", "cdp_repl")
shell.user_ns["session"].connected
print([imported, time.perf_counter() - start])
"""
MODULES = """
import sys, cdp_repl
cdp_repl.Session()
print([sum(name.startswith("cdp_repl") for name in sys.modules)])
"""


def complete(line: str, by: str) -> list[object]:
    """The seconds for the first and second completion of a line, and whether it was right."""
    from IPython import InteractiveShell
    from IPython.core.completer import provisionalcompleter

    shell = InteractiveShell.instance()
    shell.run_line_magic("load_ext", "cdp_repl")
    shell.run_cell("connected = session.connected")  # as any first command would, for both
    if by == "jedi":
        shell.Completer.disable_matchers = ["cdp_repl"]
    times = []
    for _ in range(2):
        start = time.perf_counter()
        with provisionalcompleter():
            offered = [each.text for each in shell.Completer.completions(line, len(line))]
        times.append(time.perf_counter() - start)
    return [*times, any(each.endswith(LINES[line]) for each in offered)]


def in_new_process(*arguments: str) -> list[float]:
    output = subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.PIPE)
    return json.loads(output.stdout)


def middle(samples: list[list[float]]) -> list[float]:
    """The median of each column, without the first sample, which fills the caches on disk."""
    return [statistics.median(column) for column in zip(*samples[1:], strict=True)]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def main() -> None:
    rows = []
    for line in LINES:
        samples = {"ours": [], "jedi": []}
        for _ in range(ROUNDS // 2 + 1):
            for by, taken in samples.items():
                taken.append(in_new_process("-m", "benchmarks.ipython", line, by))
        (cold, warm, right), (jedi_cold, jedi_warm, jedi_right) = map(middle, samples.values())
        assert right, f"{line} did not complete"
        ratio = f"{cold / jedi_cold:.3f}" if jedi_right else "jedi has no answer"
        rows.append([f"`{line}`", ms(cold), ms(warm), ms(jedi_cold), ms(jedi_warm), ratio])
    heads = ["Tab after", "Ours, first", "Again", "jedi, first", "Again", "Ours / jedi, first"]
    print_table(heads, rows)

    times = middle([in_new_process("-c", LOADING) for _ in range(ROUNDS + 1)])
    steps = ["`import IPython`", "`%load_ext cdp_repl` and the first use of `session`"]
    print_table(
        ["Step", "Time", "Against `import IPython`"],
        [
            [step, ms(each), f"{each / times[0]:.2f}"]
            for step, each in zip(steps, times, strict=True)
        ],
    )
    print(f"`Session()` loads {in_new_process('-c', MODULES)[0]} of our modules.")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(complete(*sys.argv[1:])))
    else:
        main()
