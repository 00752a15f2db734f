import random
import time
from collections import Counter
from itertools import accumulate

import pytest

from cdp_repl.devtools.coverage.recording import Recording, Usage

JS, CSS = {"Content-Type": "text/javascript"}, {"Content-Type": "text/css"}
APP = """function home() {
  window.seen = 1;
}
function cart() {
  window.seen = 2;
}
function never() {
  window.seen = 3;
}
"""


def covered(page, url):
    page.coverage.start()
    page.open(url)
    return {each.file: each for each in page.coverage.stop()}


def test_comments_are_not_lines_of_code(page, site):
    code = """// one
        /* two
           three */
        const url = "http://a/*b", pattern = /\\/*/; // 🌳
        if (window.never) {
          // four
          alert(`
          // no comment`);
        }"""
    site.page(code, "/app.js", headers={"Content-Type": "text/javascript; charset=utf-8"})
    app = covered(page, site.page("<script src=/app.js></script>"))["app.js"]
    assert (app.used_lines, app.unused_lines) == ([4, 5], [7, 8])


def test_each_line_of_a_style_sheet_is_used_if_it_had_an_effect(page, site):
    sheet = """\
        ? /* a { comment } */
        ? @layer base;
        + @font-face { font-family: "Own"; src: url(/own.woff2) }
        - @font-face { font-family: Own; font-weight: bold; src: url(/bold.woff2) }
        - @font-face { font-family: Own; src: url(/greek.woff2); unicode-range: U+0370-03FF }
        - @font-face { font-family: Other; src: url(data:font/woff2;base64,AAAA) }
        + @keyframes fade { to { opacity: .5 } }
        + @keyframes by-attribute { to { opacity: .5 } }
        - @keyframes spin { to { rotate: 1turn } }
        - .spinner { animation: spin 1s }
        + p { font-family: Own; animation: fade 99s;
        -   .missing { color: blue }
        +   &::before { content: "} /*" }
        +   @media (min-width: 1px) { color: green }
        -   @media (max-width: 1px) { color: red }
        +   left: 0;
        ? }
        + .theme {
        -   color: red;
        +   p:not(&) { top: 0 }
        ? }
        + @layer {
        +   p { right: 0 }
        -   u { right: 0 }
        ? }
        ? @property --x { syntax: "*"; inherits: false }"""
    marks, lines = zip(*(each.strip().split(" ", 1) for each in sheet.split("\n")), strict=True)
    site.page("\n".join(lines), "/a.css", headers=CSS)
    page.coverage.start()
    html = "<link rel=stylesheet href=/a.css><p>x<i style='animation: by-attribute 99s'>y"
    page.open(site.page(html))
    page.eval("await Promise.all(document.getAnimations().map(each => each.ready)), 1")
    hits = {each.file: each for each in page.coverage.stop()}["a.css"].hits
    found = ["?" if at not in hits else "-+"[hits[at]] for at in range(1, len(lines) + 1)]
    assert list(zip(found, lines, strict=True)) == list(zip(marks, lines, strict=True))


def test_pages_add_up_across_links_reloads_and_processes(page, site, tmp_path):
    site.page(APP, "/app.js", headers=JS)
    style = site.page("h1 { top: 0 }\nh2 { top: 0 }\nh3 { top: 0 }", "/a.css", headers=CSS)
    head = f"<link rel=stylesheet href={style}><script src=/app.js></script>\n"
    other = site.page(head + "<h2>Cart</h2><script>cart(); debugger</script>", "/cart", cross=True)
    body = f"<style>a {{ top: 0 }}</style>\n<script>home()</script><h1><a href={other}>Cart</a>"
    page.coverage.start()
    page.open(site.page(head + body, "/home"))
    page.reload()
    page.click("a")
    assert page.eval("seen") == 2
    page.open(site.page("<p>Thanks"))
    report = page.coverage.stop(lcov=tmp_path / "lcov.info")
    files = {each.file: each for each in report}
    assert [files["app.js"].hits[line] for line in (2, 5, 8)] == [2, 1, 0]
    assert files["a.css"].hits == {1: 1, 2: 1, 3: 0}
    assert "Left out" not in str(report)
    assert "before the start" not in str(report)
    lcov = (tmp_path / "lcov.info").read_text()
    assert Counter(x for x in lcov.split("\n") if x.startswith("SF:")) == {
        f"SF:{name}": 1 for name in ("app.js", "a.css", "home", "cart")
    }
    assert "SF:home\nDA:2,1\nDA:3,2\n" in lcov


def test_a_slow_count_fails_no_navigation(show, site, monkeypatch):
    take = Recording.take
    monkeypatch.setattr(Recording, "take", lambda self: (time.sleep(1.5), take(self)))
    page = show(f"<a href={site.page('<p>There')}>Go</a>")
    page.coverage.start()
    assert not page.click("a").paused
    assert page.get_text("p") == "There"
    monkeypatch.undo()
    page.coverage.stop()


def test_only_the_last_version_of_an_edited_file_counts(page, site):
    site.page(APP + "home()", "/app.js", headers=JS)
    page.coverage.start()
    page.open(site.page("<script src=/app.js?v=1></script>"))
    site.page("\n" + APP + "cart()", "/app.js", headers=JS)
    page.open(site.page("<script src=/app.js?v=2></script>"))
    (app,) = report = page.coverage.stop()
    assert [app.hits[line] for line in (3, 6)] == [0, 1]
    assert "only the last version counts: app.js" in str(report)


def test_coverage_and_the_debugger_leave_each_other_alone(page, site):
    site.page(APP, "/app.js", headers=JS)
    url = site.page("<script src=/app.js></script><button onclick='debugger; cart()'>Go</button>")
    page.debugger.break_at("app.js:5")
    page.coverage.start()
    page.open(url)
    assert page.click("button").paused
    assert page.debugger.resume().line == 5
    page.debugger.resume()
    assert not page.reload().paused
    assert {each.file: each for each in page.coverage.stop()}["app.js"].hits[5] == 1
    assert not page.reload().paused


@pytest.mark.parametrize("seed", range(20))
def test_the_innermost_range_gives_the_count(seed):
    draw, truth, ranges = random.Random(seed), [0] * 60, []

    def nest(start, end):
        truth[start:end] = [count := draw.randrange(3)] * (end - start)
        ranges.append({"startOffset": start, "endOffset": end, "count": count})
        edges = sorted(draw.choices(range(start, end + 1), k=4)) if len(ranges) < 20 else []
        for first, last in zip(edges[::2], edges[1::2], strict=True):
            if first < last:
                nest(first, last)

    nest(5, 60)
    (usage := Usage()).add_counts([{"ranges": ranges}])
    assert list(accumulate(usage.steps[at] for at in range(60))) == truth
