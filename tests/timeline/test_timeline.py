"""The record of a run, in its text and in a browser."""

import re
import stat
import threading

import pytest

from cdp_repl import UsageError, expect
from cdp_repl.timeline import recorder
from tests.support.pytest_run import run_pytest

# It draws whichever answer comes last.
SEARCH = """<input aria-label=Search oninput="fetch('/find?q=' + value).then(r => r.text())
  .then(text => { out.innerText = text; console.log('drew', text) })"><p id=out></p>"""
MARKUP = "</script><img src=x onerror=top.hacked=1>"


def test_it_shows_a_race_and_a_browser_steps_through_it(session, page, site, tmp_path):
    overtaken = threading.Event()

    def find(request):
        word = request.path.partition("=")[2]
        assert word == "oak" or overtaken.wait(20)
        request.reply(f"Found {word} {MARKUP}")

    site.route("/find", find)
    session.timeline.start()
    page.open(site.page(SEARCH))
    page.fill("input", "o")
    page.fill("input", "oak")
    expect(page.locator("#out")).to_contain_text("Found oak")
    overtaken.set()
    page.wait(text="Found o <")
    with pytest.raises(AssertionError):
        expect(page.locator("#out")).to_contain_text("oak", timeout=0.1)
    timeline = session.timeline.stop(file := tmp_path / "run.html")

    assert [each.ok for each in timeline.steps] == [*[True] * 5, False, True]
    slow = timeline.steps[1]
    assert re.fullmatch(r"GET \S+q=o 200 in [\d,]+ ms, ended during step [45]", slow.requests[0])
    assert (slow.command, slow.code) == ("fill input o", 'page.fill("input", "o")')
    assert slow.source.startswith("test_timeline.py:")
    assert any(each.startswith("+") and "Found o <" in each for each in timeline.steps[4].changes)
    assert all(each.picture is not None for each in timeline.steps)
    assert timeline.steps[0].picture != timeline.steps[-1].picture
    text = str(session.timeline.show(file))
    assert text == str(timeline) and "FAILED expect" in text and "ended during step" in text
    assert "[log] drew Found oak" in "".join(str(session.timeline.show(file, n)) for n in (3, 4))
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    page.open(file.as_uri())
    assert "last seen" in page.get_text("main") and MARKUP in page.get_text("main")
    page.press("Home")
    page.press("ArrowRight")
    assert page.get_text("main").startswith("fill input o\n")
    page.click(".strip [data-step='3']")
    assert page.get_text("main").startswith("fill input oak\n")
    ground = page.eval("getComputedStyle(document.body).backgroundColor")
    page.press("t")
    assert page.eval("getComputedStyle(document.body).backgroundColor") != ground
    assert not page.eval("window.hacked") and not page.errors()


def test_it_is_bounded_and_masks_even_a_short_password(session, show, tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_STEPS", 3)
    page = show("<input type=password><button onclick='console.error(1)'>Go</button>")
    session.timeline.start()
    page.click("button")
    page.click("button")
    page.fill("input", "zq7")
    page.eval("for (let n = 0; n < 60; n++) console.log(n)")
    with pytest.raises(UsageError, match=r"must end in \.html"):
        session.timeline.stop(tmp_path / "run.txt")
    timeline = session.timeline.stop(tmp_path / "run.html")
    assert str(timeline).startswith("The first 2 steps did not fit.")
    assert timeline.steps[0].code == 'page.fill("input", "REDACTED")'
    assert timeline.steps[1].messages[-1] == "… and 10 more messages"
    with pytest.raises(UsageError, match="no step 1"):
        session.timeline.show(timeline.path, 1)
    with pytest.raises(UsageError, match="is not a timeline"):
        session.timeline.show(__file__)


def test_only_a_failed_test_leaves_one_by_default(session, tmp_path, site):
    (tmp_path / "test_it.py").write_text(f"""import pytest
@pytest.mark.parametrize("title", ["Shop", "Other"])
def test_it(cdp_page, title):
    cdp_page.open({site.page("<title>Shop</title><h1>Tea</h1>")!r})
    assert cdp_page.get_title() == title
""")
    report = run_pytest(tmp_path).stdout
    (file,) = (tmp_path / "test-results").glob("*.html")
    assert str(file) in report and "cdp_repl: " in report.partition("FAILURES")[0]
    *steps, end = session.timeline.show(file).steps
    assert [each.source for each in steps[-2:]] == ["test_it.py:4", "test_it.py:5"]
    assert "'Shop' == 'Other'" in end.result and '+ heading "Tea" [level=1]' in end.changes
    assert end.picture is not None
