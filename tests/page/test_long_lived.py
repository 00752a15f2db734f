"""What we keep for a page that never navigates stays in proportion to what it shows."""

import gc
import tracemalloc

import pytest

from cdp_repl.commands.handle import browser_of
from cdp_repl.page.dom.refs import Refs

ROWS = 200
REDRAWING = f"""<main id=list></main><script>
    let round = 0;
    function draw() {{
        round++;
        list.replaceChildren(...Array.from({{ length: {ROWS} }}, (_, n) => {{
            const row = document.createElement(n % 10 ? "button" : "div");
            row.textContent = `Row ${{n}} of ${{round}}`;
            row.addEventListener("click", draw);
            return row;
        }}));
    }}
    draw();
</script>"""


def most_kept(page, step, rounds):
    """The most refs and DOM nodes that outlive a garbage collection, over the rounds."""
    refs, nodes = [], []
    for number in range(1, rounds + 1):
        step()
        if number % 5 == 0:
            page.HeapProfiler.collectGarbage()
            refs.append(len(browser_of(page).state(Refs).homes))
            nodes.append(page.call("Memory.getDOMCounters", {})["nodes"])
    return max(refs), max(nodes) - nodes[0]


def test_snapshots_and_clicks_let_go_of_redrawn_elements(show):
    page = show(REDRAWING)
    refs, growth = most_kept(page, lambda: page.click(page.snapshot()[-1].ref), 35)
    assert refs < 29 * ROWS  # ids.js sweeps at twice what it kept, and 1,000 more
    assert growth < 10 * ROWS  # a drawing or two may await the next collection


@pytest.mark.wide
def test_memory_levels_off_though_the_page_frees_no_element(show):
    keeping = REDRAWING.replace('row.addEventListener("click", draw);', "kept.push(row);")
    page = show(f"<script>kept = []</script>{keeping}")
    page.eval("list.onclick = draw; void (first = list.lastChild)")
    first = page.snapshot()[-1].ref
    page.eval("draw(); list.append(first)")
    assert page.snapshot()[-1].ref == first  # what comes back soon keeps its ref

    def peak(rounds):
        gc.collect()
        tracemalloc.reset_peak()
        for _ in range(rounds):
            page.click(page.snapshot()[-1].ref)
            assert len(browser_of(page).state(Refs).homes) < 30 * ROWS
        return tracemalloc.get_traced_memory()[1]

    tracemalloc.start()
    try:
        early, late = peak(40), peak(30)
    finally:
        tracemalloc.stop()
    # The action log takes 3 kB a round until it is full. Refs that are kept take 100 kB.
    assert (late - early) / 30 < 20_000


@pytest.mark.wide
def test_so_do_queries_with_no_snapshot_between_them(show):
    page = show(REDRAWING)

    def step():
        assert all(each.ref for each in page.query_all("main > *"))
        page.eval("draw()")

    refs, growth = most_kept(page, step, 120)
    assert refs < 80 * ROWS
    assert growth < 10 * ROWS  # a drawing or two may await the next collection
