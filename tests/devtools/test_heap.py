import json
import random
import subprocess

import numpy as np
import pytest

from cdp_repl.devtools.heap import capture, snapshot_file
from cdp_repl.devtools.heap.analysis import HeapAnalysis
from cdp_repl.devtools.heap.graph import HeapGraph
from cdp_repl.errors import Error, UsageError
from tests.support.bundlers import build_shop

LEAKY = """<!doctype html><main></main><script>
class Order { constructor() { this.lines = new ArrayBuffer(100_000) } }
class Link { constructor(next) { this.next = next } }
class Note {}
class Logged {}
const notes = new WeakMap(), owner = {};
window.closedPanels = [];
function leak() {
  const order = new Order();
  addEventListener("resize", function onResize() { order.lines });
  const panel = document.querySelector("main").appendChild(document.createElement("section"));
  panel.innerHTML = "<p><b>Closed</b></p>";
  panel.remove();
  closedPanels.push(panel);
  window.chain = new Link(window.chain);
  notes.set(owner, new Note());
  notes.set({}, new Note());
}
</script>"""


def by_class(table):
    return {row["class"]: row for row in table}


def test_a_diff_names_what_grew_and_who_holds_it(own_session, site, tmp_path):
    page = own_session.page
    page.open(site.page(LEAKY))
    first = page.heap.snapshot(tmp_path / "first.heapsnapshot")
    saved = json.loads(first.path.read_text())
    assert len(saved["nodes"]) % saved["snapshot"]["node_count"] == 0
    page.eval("for (let i = 0; i < 20; i++) leak()")

    diff = page.heap.diff()
    grown = by_class(diff)
    assert grown["Order"]["count"] == 20
    assert 2_000_000 < grown["Order"]["retained"] < 2_020_000
    assert grown["Order"]["heldBy"].endswith("onResize() → variable order → Order")
    assert grown["Detached <b>"]["count"] == 20  # which no script has touched
    assert "Window.closedPanels → Array[" in grown["Detached <section>"]["heldBy"]
    assert diff.detached == 80
    assert grown["Link"]["retained"] < 2 * grown["Link"]["size"]  # a chain is counted once
    assert grown["Note"]["count"] == 1

    (path,) = page.heap.retainers("Order")
    assert (path["count"], path["new"]) == (20, 20)
    assert path["place"].endswith(":10")
    assert [row["count"] for row in page.heap.retainers("Link")] == [19, 1]
    assert "owner → Object (as a WeakMap's key)" in page.heap.retainers("Note")[0]["path"]
    assert sum(row["count"] for row in page.heap.retainers("detached")) == 80
    assert "Did you mean Order" in str(page.heap.retainers("Ordre"))

    page.eval("closedPanels.length = 0")
    assert by_class(page.heap.diff())["Detached <section>"]["count"] == -20
    page.open(site.page("<p>Elsewhere", cross=True))
    with pytest.raises(UsageError, match="another process"):
        page.heap.diff()


def test_a_place_is_in_the_original_file(page, site):
    page.open(site.folder(build_shop()) + "index.html")
    page.eval("shop.refund.last = new (class Receipt {})()")
    page.heap.snapshot()
    assert page.heap.retainers("Receipt")[0]["place"] == "src/cart.ts:14"


def test_minified_classes_are_given_their_original_names(show, site, npm_package):
    source = """class Basket { constructor() { this.lines = new Array(9999).fill(0) } }
      class Receipt { print() {} }
      window.leak = () => (window.kept ??= []).push(new Basket(), new Receipt());"""
    esbuild = npm_package("esbuild@0.28") / ".bin" / "esbuild"
    flags = ["--minify", "--format=iife", "--sourcemap=inline"]
    site.page(subprocess.check_output([esbuild, *flags], input=source, text=True), "/app.js")
    page = show("<p>Oak</p><script src=/app.js></script>")
    page.heap.snapshot()
    page.eval("leak(); leak(); leak()")
    page.css("p")
    diff = page.heap.diff()
    grown = {row["original"]: row["count"] for row in diff.to_records() if row["original"]}
    assert (grown["Basket"], grown["Receipt"]) == (3, 3)
    assert "= Basket" in str(diff)
    listed = next(f"{row['class']} = Basket" for row in diff if row.get("original") == "Basket")
    for name in ("Basket", listed):
        assert "Window.kept" in page.heap.retainers(name)[0]["path"]
    assert "the work of `css`" in str(diff)
    assert "the work of" not in str(page.heap.diff())


def test_what_our_own_verbs_hold_is_no_leak(own_session, site):
    page = own_session.page
    page.open(site.page(LEAKY))
    page.heap.snapshot()
    page.eval("document.querySelector('main').innerHTML = '<ul><li><a href=#>Go</a></ul>'")
    page.snapshot()
    page.hover("a")
    page.highlight("li")
    page.Runtime.evaluate(expression="[new Logged(), document.querySelector('ul')]")
    page.eval("console.log(new Logged(), document.querySelector('li'))")
    page.eval("document.querySelector('ul').remove()")
    page.hover("html")
    diff = page.heap.diff()
    assert diff.detached == 0, page.heap.retainers("Detached")
    assert not {"Logged", "WeakRef", "sweepIds()"} & by_class(diff).keys()
    assert "sweepIds()" not in by_class(page.heap.snapshot())


def test_our_own_timers_are_no_leak_but_the_pages_are(show):
    page = show("<button>Go</button><input>")
    page.heap.snapshot()
    page.eval("for (let i = 0; i < 3; i++) setInterval(() => {}, 1e6)")
    for _ in range(4):
        page.click("button")
        page.fill("input", "oak")
    grown = by_class(page.heap.diff())
    assert [grown[name]["count"] for name in ("DOMTimer", "ScheduledAction")] == [3, 3]
    assert not [name for name, row in grown.items() if "Listener" in name and row["count"] > 0]


def test_too_large_a_heap_is_refused_and_leaves_no_file(page, tmp_path, monkeypatch):
    with pytest.raises(UsageError, match="no heap snapshot"):
        page.heap.diff()
    for limit in ("MAX_HEAP", "MAX_FILE"):
        with monkeypatch.context() as patch, pytest.raises(Error, match="past the limit"):
            patch.setattr(capture, limit, 100_000)
            page.heap.snapshot(tmp_path / "big.heapsnapshot")
    assert list(tmp_path.iterdir()) == []
    assert page.heap.snapshot().size > 100_000


def reached(edges, without):
    seen, pending = {0}, [0]
    while pending:
        fresh = {to for kind, to in edges[pending.pop()] if not kind} - seen - without
        seen |= fresh
        pending += fresh
    return seen


@pytest.mark.parametrize("seed", range(20))
def test_a_retained_size_is_what_removing_the_object_frees(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(snapshot_file, "_SLICE", 16)
    draw, count = random.Random(seed).randrange, 40
    edges = [[(int(not draw(6)), draw(count)) for _ in range(1 + draw(3))] for _ in range(count)]
    edges[0].append((0, 1))
    nodes = [(0, draw(3) + 1 if at else 0, at, draw(99) + 1, len(edges[at])) for at in range(count)]
    meta = {
        "node_fields": ["type", "name", "id", "self_size", "edge_count"],
        "node_types": [["object"]],
        "edge_fields": ["type", "name_or_index", "to_node"],
        "edge_types": [["property", "weak"]],
        "location_fields": ["object_index", "script_id", "line", "column"],
    }
    flat = [number for own in edges for kind, to in own for number in (kind, 1, to * 5)]
    content = {"snapshot": {"meta": meta}, "nodes": np.ravel(nodes).tolist(), "edges": flat}
    file = tmp_path / "random.heapsnapshot"
    file.write_text(json.dumps(content | {"locations": [], "strings": list("RABC")}, indent=0))

    graph, live = HeapGraph(snapshot_file.SnapshotFile(file)), reached(edges, set())
    freed = {node: live - reached(edges, {node}) for node in live - {0}}
    for node, gone in freed.items():
        assert graph.retained[node] == sum(nodes[each][3] for each in gone)
    for name, (_, _, retained) in HeapAnalysis(file).totals.items():
        gone = [freed[node] for node in freed if "RABC"[nodes[node][1]] == name]
        assert name == "R" or retained == sum(nodes[each][3] for each in set().union(*gone))
