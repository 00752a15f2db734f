"""Live objects beside Playwright's JSHandle; Tab on them; and what many of them leave behind."""

import gc
import sys

from IPython.core.completer import provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell

from benchmarks.harness import medians, playwright_page, print_table
from cdp_repl.ipython import session_of
from tests.support.site import Site

APP = """<script>
var app = {count: 1, add(n) { return this.count + n }, cart: {items: [{sku: "tea"}]}};
app.store = {getState: () => app};
</script>"""
DROPPED = 100_000


def beside_playwright(page, url, rounds):
    with playwright_page() as peer:
        peer.goto(url)
        ours, theirs = page.js.app, peer.evaluate_handle("app")

        def their_chain():
            at = theirs
            for name in ("cart", "items", "0", "sku"):
                at = at.get_property(name)
            return at.json_value()

        jobs = {
            "An attribute's value": (
                lambda: ours.count,
                lambda: theirs.get_property("count").json_value(),
            ),
            "`app.cart.items[0].sku`": (lambda: ours.cart.items[0].sku, their_chain),
            "A method call": (lambda: ours.add(1), lambda: theirs.evaluate("app => app.add(1)")),
        }
        for job, (mine, other) in jobs.items():
            assert mine() == other()
            a, b = medians({"ours": mine, "Playwright": other}, rounds).values()
            yield [job, f"{a * 1000:.2f}", f"{b * 1000:.2f}", f"{a / b:.2f}"]


def tab(shell, rounds):
    def press(text):
        with provisionalcompleter():
            assert list(shell.Completer.completions(text, len(text)))

    texts = ["js.", "js.app.store.getState().cart.", "%cdp eval app.store.getState().cart."]
    taken = medians({text: lambda text=text: press(text) for text in texts}, rounds)
    return ([f"`{text}`", f"{seconds * 1000:.1f}"] for text, seconds in taken.items())


def left_behind(page):
    """The growth of each side's heap, once many objects were made and dropped."""
    fresh = "Array.from({length: 1000}, () => ({filling: Array(100).fill(0)}))"

    def heaps(count):
        for _ in range(count // 1000):
            assert len(list(page.eval_handle(fresh))) == 1000
        page.eval("0")
        gc.collect()
        page.call("HeapProfiler.collectGarbage")
        return page.call("Runtime.getHeapUsage")["usedSize"], sys.getallocatedblocks()

    before, after = heaps(2000), heaps(DROPPED)
    return [f"{now - then:,}" for then, now in zip(before, after, strict=True)]


def main(rounds):
    shell = InteractiveShell.instance()
    shell.extension_manager.load_extension("cdp_repl")
    with Site() as site, session_of(shell) as session:
        page, url = session.page, site.page(APP)
        page.open(url)
        rows = beside_playwright(page, url, rounds)
        print_table(["Job", "Ours, ms", "Playwright, ms", "Share"], list(rows))
        print_table(["Tab after", "ms"], tab(shell, rounds // 10))
        heads = ["Made and dropped", "Growth of the page's heap, bytes", "Of Python's, blocks"]
        print_table(heads, [[f"{DROPPED:,}", *left_behind(page)]])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
