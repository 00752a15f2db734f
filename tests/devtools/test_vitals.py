import time

import pytest

from cdp_repl.commands import run
from tests.support.bundlers import build_shop
from tests.support.waiting import until

SLOW = """<!doctype html><script src=/web-vitals.attribution.iife.js></script>
<script>
  theirs = {};
  for (const name of ['TTFB', 'FCP', 'LCP', 'CLS', 'INP'])
    webVitals['on' + name]((metric) => { theirs[name] = metric }, {reportAllChanges: true});
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)));
  shift = async (height) => { banner.style.height = height + 'px'; await frame(); await frame() };
</script>
<button id=buy style="position:fixed;right:0;top:0;width:99px;height:99px"
  onclick="for (const end = Date.now() + 250; Date.now() < end; );">Buy</button>
<div id=banner></div><h1>Shop</h1><img id=hero src=/hero.svg width=600 height=300>"""
HERO = f"""<svg xmlns="http://www.w3.org/2000/svg" width="600" height="300">
<!-- Chrome ignores a picture with too few bytes for its size: {"." * 3000} -->
<rect width="600" height="300" fill="teal"/></svg>"""


def late(body, headers=None):
    def answer(request):
        time.sleep(0.2)
        request.reply(body, headers=headers)

    return answer


@pytest.fixture
def slow_url(site, npm_package):
    site.folder(npm_package("web-vitals@6") / "web-vitals" / "dist")
    site.route("/hero.svg", late(HERO, {"Content-Type": "image/svg+xml"}))
    return site.route("/slow", late(SLOW))


@pytest.mark.parametrize("watched_from_start", [True, False])
def test_vitals_agree_with_the_web_vitals_package(page, slow_url, watched_from_start):
    page.vitals(slow_url) if watched_from_start else page.open(slow_url)
    until(lambda: page.eval("theirs.LCP?.entries[0].url"))
    # Two bursts of shifts, of which only the larger counts.
    page.eval("await shift(40); await new Promise((done) => setTimeout(done, 1100))")
    page.eval("await shift(200); await shift(400)")
    box = page.get_box("#buy")
    for kind in ("mousePressed", "mouseReleased"):
        page.Input.dispatchMouseEvent(type=kind, x=box.x + 9, y=9, button="left", clickCount=1)
    until(lambda: page.eval("theirs.INP?.value >= 240 && 'CLS' in theirs"))

    vitals, theirs = page.vitals(), page.eval("JSON.parse(JSON.stringify(theirs))")
    assert {row["metric"]: (row["value"], row["rating"]) for row in vitals} == {
        name: (pytest.approx(metric["value"]), metric["rating"]) for name, metric in theirs.items()
    }
    assert 200 <= vitals.ttfb < vitals.fcp <= vitals.lcp
    assert vitals.cls > 0.02
    causes = {row["metric"]: row["cause"] for row in vitals}
    assert causes["LCP"].startswith("img#hero http")
    assert causes["CLS"] == "img#hero moved"
    assert len(vitals.phases) == 7
    for row in vitals.phases:
        expected = theirs[row["metric"]]["attribution"][row["phase"]]
        # An observer that comes late is not told of the frame's shorter events.
        assert row["ms"] == pytest.approx(expected, abs=1 if watched_from_start else 30), row


def test_blocking_requests_and_long_scripts_are_named_with_original_places(session, page, site):
    site.folder(build_shop())
    site.route("/slow.css", late("h1 { color: red }", {"Content-Type": "text/css"}))
    url = site.page("""<!doctype html><link rel=stylesheet href=slow.css>
      <link rel=stylesheet href=app.css media=print>
      <button id=total>Total</button><button id=broken>Add</button><p class=total></p>
      <script src=app.js></script><script>let other = (1)</script><script>
        broken.onclick = function wait() { shop.spin(120) };
        console.log = () => shop.spin(400);
      </script>""")
    page.vitals(url)
    page.click("#total")
    page.click("#broken")

    def scripts():
        found = {row["place"]: row for row in page.vitals().long_scripts}
        return {"src/main.ts:5", "page1:5"} <= found.keys() and found

    found = until(scripts)
    assert (found["src/main.ts:5"]["function"], found["page1:5"]["function"]) == (
        "showTotal",
        "wait",
    )
    assert found["src/main.ts:5"]["ms"] >= 390
    outcome = run(session, ["vitals"])
    blocking = {row["url"]: row["ms"] for row in outcome.data["blockingRequests"]}
    assert blocking[site.url("/slow.css")] >= 200
    assert site.url("/app.css") not in blocking
    assert all(word in outcome.text for word in ("input delay", "slow.css", "showTotal"))


def test_what_cannot_be_measured_is_none_and_says_why(session, site):
    outcome = run(session, ["vitals", site.page("<!doctype html>"), "--json"])
    assert [outcome.data[name] for name in ("fcp", "lcp", "cls", "inp")] == [None] * 4
    assert "no interaction yet" in outcome.text
    assert "nothing was painted" in outcome.text


def test_measuring_leaves_the_page_alone_under_a_strict_policy(page, site):
    policy = {"Content-Security-Policy": "default-src 'none'"}
    url = site.page("<h1>Plain</h1>", headers=policy)
    page.open(url)
    keys = page.eval("Reflect.ownKeys(window).length")
    assert page.vitals(url).ttfb > 0
    assert until(lambda: page.vitals().lcp)
    assert page.eval("Reflect.ownKeys(window).length") == keys
