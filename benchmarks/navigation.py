"""`open` on the pages of Python's tutorial, beside Playwright's `goto`.

Both wait for the load event, each in a browser of its own, and they take turns on every page.
The second row adds a first snapshot, so that work which is only put off shows too.
"""

import statistics
import time
from contextlib import ExitStack

import cdp_repl
from benchmarks.harness import playwright_page, print_table
from tests.support.manual import python_manual
from tests.support.site import Site

# A browser goes on working after the load event, which must not count in the other's turn.
REST = 0.15


def race(urls, ours, theirs):
    """Their mean times, and the median of their ratios, as the pages differ in size."""
    times = []
    for url in [urls[0], *urls]:  # the first warms up
        times.append([timed(each, url) for each in (ours, theirs)])
    means = (f"{statistics.mean(each) * 1000:.0f}" for each in zip(*times[1:], strict=True))
    return *means, f"{statistics.median(one / other for one, other in times[1:]):.2f}"


def timed(call, url):
    time.sleep(REST)
    start = time.perf_counter()
    call(url)
    return time.perf_counter() - start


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

        jobs = {
            "`open`": (urls, open_page, goto),
            "`open` and a first `snapshot`": (urls[::3], open_and_snapshot, goto_and_snapshot),
        }
        print_table(
            ["", "Pages", "Ours, ms", "Playwright, ms", "Share"],
            ([name, len(job[0]), *race(*job)] for name, job in jobs.items()),
        )


if __name__ == "__main__":
    main()
