"""`extract` beside Playwright, and `table --all` on AG Grid at ten times the size."""

import time
import tracemalloc

import cdp_repl
from benchmarks.harness import medians, playwright_page, print_table
from tests.support.grids import app_url, records
from tests.support.site import Site

CARDS = 5_000
LOOPED = 250
SIZES = (1_000, 10_000)
HANDWRITTEN = """() => [...document.querySelectorAll(".card")].map((card) => ({
    name: card.querySelector("h3").innerText,
    price: card.querySelector(".price").innerText,
    url: card.querySelector("a").href,
}))"""


def cards(page: cdp_repl.Page, site: Site) -> None:
    url = site.page(
        "".join(
            f"<div class=card><h3>Item {n}</h3><span class=price>{n / 4}</span>"
            f"<a href={site.url(f'/item/{n}')}>More</a></div>"
            for n in range(CARDS)
        )
    )
    page.open(url)
    with playwright_page() as theirs:
        theirs.goto(url)

        def ours() -> object:
            return page.extract(".card", name="h3", price=".price", url="a@href")

        def loop() -> object:
            return [
                {
                    "name": card.locator("h3").inner_text(),
                    "price": card.locator(".price").inner_text(),
                    "url": card.locator("a").get_attribute("href"),
                }
                for card in theirs.locator(".card").all()[:LOOPED]
            ]

        assert ours() == theirs.evaluate(HANDWRITTEN)
        times = medians(
            {
                "`extract`": ours,
                "Playwright, a handwritten `evaluate`": lambda: theirs.evaluate(HANDWRITTEN),
                "Our `eval` of the same": lambda: page.eval(f"({HANDWRITTEN})()"),
            },
            rounds=9,
        )
        began = time.perf_counter()
        looped = loop()
        times[f"Playwright, a loop over locators, the first {LOOPED} only"] = (
            time.perf_counter() - began
        )
        assert looped == ours()[:LOOPED]
    print_table(
        [f"{CARDS:,} cards", "Time", "Against `extract`"],
        [
            [name, f"{seconds * 1000:,.0f} ms", f"{seconds / times['`extract`']:.2f}"]
            for name, seconds in times.items()
        ],
    )


def grid(page: cdp_repl.Page, site: Site) -> None:
    figures = []
    for size in SIZES:
        rows = records(size, columns=4)
        page.open(app_url(site, "ag-grid", rows))
        page.wait(text="r1c1")
        tracemalloc.start()
        began = time.perf_counter()
        sheet = page.table(all=True)
        figures.append((time.perf_counter() - began, tracemalloc.get_traced_memory()[1] / 2**20))
        tracemalloc.stop()
        assert sheet == rows and sheet.complete
    (time_a, memory_a), (time_b, memory_b) = figures
    print_table(
        ["`table --all` on AG Grid", *(f"{size:,} rows" for size in SIZES), "Growth"],
        [
            ["Time", f"{time_a:.1f} s", f"{time_b:.1f} s", f"{time_b / time_a:.1f}"],
            [
                "Python's peak",
                f"{memory_a:.1f} MB",
                f"{memory_b:.1f} MB",
                f"{memory_b / memory_a:.1f}",
            ],
        ],
    )


if __name__ == "__main__":
    with Site() as served, cdp_repl.launch() as session:
        cards(session.page, served)
        grid(session.page, served)
