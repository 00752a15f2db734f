"""`open` on the pages of Python's tutorial, beside Playwright's `goto`.

Both wait for the load event, each in a browser of its own, and they take turns on every page.
The second row adds a first snapshot, so that work which is only put off shows too.
"""

import itertools
import time
from contextlib import ExitStack

import cdp_repl
from benchmarks.harness import medians, playwright_page, print_table
from tests.support.manual import python_manual
from tests.support.site import Site

PASSES = 3
# A browser goes on working after the load event, which must not count in the other's turn.
REST = 0.1


def race(urls, contenders):
    """The median seconds of each contender, which is given each URL in turn."""
    turns = {name: itertools.cycle(urls) for name in contenders}
    calls = {name: lambda name=name: contenders[name](next(turns[name])) for name in contenders}
    return medians(calls, PASSES * len(urls), lambda _: time.sleep(REST))


def main():
    with ExitStack() as stack:
        manual = python_manual()
        base = stack.enter_context(Site()).folder(manual)
        urls = [f"{base}tutorial/{file.name}" for file in sorted(manual.glob("tutorial/*.html"))]
        page = stack.enter_context(cdp_repl.launch()).page
        playwright = stack.enter_context(playwright_page())

        def open_page(url):
            assert page.open(url).status == 200

        def goto(url):
            assert playwright.goto(url).status == 200

        def open_and_snapshot(url):
            open_page(url)
            assert "Python" in str(page.snapshot())

        def goto_and_snapshot(url):
            goto(url)
            assert "Python" in playwright.aria_snapshot(mode="ai")

        rows = {
            "`open`": race(urls, {"ours": open_page, "Playwright": goto}),
            "`open` and a first `snapshot`": race(
                urls, {"ours": open_and_snapshot, "Playwright": goto_and_snapshot}
            ),
        }
    print_table(
        [f"{len(urls)} pages", "Ours, ms", "Playwright, ms", "Share"],
        (
            [name, f"{ours * 1000:.1f}", f"{theirs * 1000:.1f}", f"{ours / theirs:.2f}"]
            for name, (ours, theirs) in ((name, row.values()) for name, row in rows.items())
        ),
    )


if __name__ == "__main__":
    main()
