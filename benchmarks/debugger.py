"""A page's own speed: after a debugging session, and with a breakpoint that it never reaches.

Each case has a browser context, and so a process, of its own. They take turns with a tab in which
no `debug` verb has run.
"""

import cdp_repl
from benchmarks.harness import medians, print_table
from benchmarks.source_maps import WORK
from tests.support.bundlers import build_todo
from tests.support.site import Site

ROUNDS = 15
CASES = ("Never debugged", "Paused, stepped, cleared and resumed", "A breakpoint is set")


def main():
    with Site() as site, cdp_repl.launch() as session:
        url = site.folder(build_todo()) + "index.html"
        pages = {case: session.new_context().new_tab(url) for case in CASES}
        _, after, during = pages.values()
        after.debugger.break_at("main.jsx:13")
        assert after.click("#add").paused
        after.debugger.next()
        after.debugger.clear()
        after.debugger.resume()
        assert during.debugger.break_at("main.jsx:13").data["bound"]
        scripts = medians({k: lambda x=x: x.eval(WORK) for k, x in pages.items()}, ROUNDS)
        loads = medians({k: x.reload for k, x in pages.items()}, ROUNDS)
    print_table(
        ["", "Script, ms", "Ratio", "Reload, ms", "Ratio"],
        [[case, *cells(scripts, case), *cells(loads, case)] for case in CASES],
    )


def cells(times, case):
    return f"{times[case] * 1000:.0f}", f"{times[case] / times[CASES[0]]:.2f}"


if __name__ == "__main__":
    main()
