import re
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


def late(body, headers=None, seconds=0.2):
    def answer(request):
        time.sleep(seconds)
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


SVG = {"Content-Type": "image/svg+xml", "Cache-Control": "no-store"}
SIZE = "width=600 height=300"
ADD_HERO = f"""fetch('/api').then(() => document.body.innerHTML = '<img src=/hero.svg {SIZE}>')"""


def lcp_causes(page, url):
    page.vitals(url)
    vitals = until(lambda: (got := page.vitals()) and "hero.svg" in got[2]["cause"] and got)
    return {row["phase"]: row["cause"] for row in vitals.causes if row["metric"] == "LCP"}


@pytest.mark.parametrize(
    ("html", "said", "not_said"),
    [
        (f"<img src=hero.svg loading=lazy {SIZE}>", "loading=lazy.*Low priority", "not in the"),
        (
            "<body><noscript><img src=hero.svg></noscript><script src=app.js></script>",
            r"not in the HTML \(a script added it\).* after app.js .* then api ",
            "lazy",
        ),
        ("<link rel=stylesheet href=a.css><p>", r"HTML \(CSS names it\).* after a.css", "lazy"),
        (
            f"<img srcset='x.png 9x,./hero.svg 1x' fetchpriority=high {SIZE}>",
            "slow to load",
            "prio|not in",
        ),
    ],
    ids=["lazy", "script", "css", "well-made"],
)
def test_a_late_lcp_has_its_cause(page, site, html, said, not_said):
    site.route("/hero.svg", late(HERO, SVG, 0.4))
    site.route("/api", late("{}", {"Cache-Control": "no-store"}))
    site.route("/app.js", late(ADD_HERO, {"Content-Type": "text/javascript"}))
    style = "p { height: 300px; background: url(hero.svg) }"
    site.route("/a.css", late(style, {"Content-Type": "text/css"}, 0.4))
    causes = " ".join(lcp_causes(page, site.page(f"<!doctype html>{html}")).values())
    assert re.search(said, causes) and not re.search(not_said, causes), causes


def test_late_text_names_the_request_that_blocked_it(page, site):
    site.route("/a.css", late("", {"Content-Type": "text/css"}, 0.5))
    page.vitals(site.page("<!doctype html><link rel=stylesheet href=a.css><h1>Shop</h1>"))
    assert "a.css blocked rendering until" in str(until(lambda: page.vitals().causes))


def test_each_shift_names_what_moved_and_what_pushed_it(page, site):
    site.page(HERO, "/hero.svg", headers=SVG)
    page.vitals(site.page("""<!doctype html><body style="margin: 0"><p id=clock>0</p>
      <header><div id=slot></div><img id=photo style="display: block"></header>
      <div id=note style="height: 70px">Note</div>
      <main style="height: 200px; background: teal">Text</main>"""))  # fmt: skip
    changes = {
        "slot.innerHTML = '<div class=ad style=height:90px></div>'": "div.ad (90 px) was inserted",
        "note.remove()": "main moved up 70 px",
        "photo.src = 'hero.svg'": "img#photo, which has no width and height, grew by 300 px",
        "slot.firstChild.style.height = '10px'": "div.ad shrank by 80 px",
    }
    for count, (change, said) in enumerate(changes.items(), 1):
        page.eval(f"clock.textContent++; void ({change})")
        causes = until(lambda count=count: len(got := shifts_of(page.vitals())) == count and got)
        assert said in str(causes)
    assert {row["pushedBy"] for row in causes} == {"div.ad", "div#note", "img#photo"}


def shifts_of(vitals):
    return [row for row in vitals.causes if row["metric"] == "CLS"]


def test_on_a_phone_an_early_shift_counts_and_one_after_a_tap_does_not(page, site):
    page.emulate.device("Pixel 7")
    page.vitals(site.page("""<meta name=viewport content="width=device-width"><div id=top></div>
      <div style="height: 600px; background: teal" onpointerdown="grow(400)">Text</div><script>
      grow = (height) => { document.getElementById('top').style.height = height + 'px' };
      new PerformanceObserver(() => grow(300)).observe({type: 'paint'})</script>"""))  # fmt: skip
    early = until(lambda: page.vitals().cls)
    assert early > 0.1
    page.click("text=Text")
    assert page.vitals().cls == early


@pytest.mark.parametrize("cross", [False, True])
def test_a_click_in_a_frame_counts(page, site, cross):
    slow = "<button onclick='for (const end = Date.now() + 250; Date.now() < end; );'>Pay</button>"
    inner = site.page(slow, cross=cross)
    page.vitals(site.page(f"<h1>Shop</h1><iframe src={inner}></iframe>"))
    page.locator("iframe").content_frame.locator("button").click()
    vitals = until(lambda: ((got := page.vitals()).inp or 0) >= 240 and got)
    assert vitals[4]["cause"].endswith(f"in the frame {inner}")
    assert "watched only in part" not in str(vitals)
    assert "processingDuration" in [row["phase"] for row in vitals.phases]


def test_an_error_page_is_not_rated_and_throttling_is_stated(page, site):
    vitals = page.vitals(site.page("<h1>Sorry</h1>", status=500))
    assert str(vitals).startswith("Not rated: this is an error page, with the status HTTP 500.")
    assert vitals.status == 500 and not any(row["rating"] for row in vitals)
    page.emulate.network("fast-4g")
    assert "changed to network fast-4g after this page began" in str(page.vitals())
    vitals = page.vitals(site.page("<h1>Shop</h1>"))
    assert str(vitals).startswith("Throttled: network fast-4g.")
    assert vitals.ttfb >= 160
