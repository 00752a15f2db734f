import random
import re
from datetime import timedelta

import pytest

from cdp_repl import UsageError, expect
from cdp_repl.commands import browser_of
from cdp_repl.page.snapshot.rows import Node, line_of
from cdp_repl.testing.assertions import snapshot_pattern
from cdp_repl.testing.assertions.soft import collecting_failures

CART = """<title>Cart</title><main><h1>Cart</h1>
<ul aria-label=Items><li>Oak</li><li>Ash  tree</li></ul>
<p class=total>0.00</p><p class=gone hidden>Gone</p>
<input aria-label=Code value=A1 autofocus><input type=password value=hunter2>
<input type=checkbox checked aria-label=Gift><button disabled data-step=2>Pay</button></main>"""


def test_an_assertion_waits_for_the_page(show):
    page = show(CART)
    page.eval("setTimeout(() => (document.querySelector('.total').textContent = '12.00'), 300)")
    expect(page.locator(".total")).to_have_text("12.00", timeout=30)
    assert page.get_text(".total") == "12.00"


def test_each_assertion_and_its_negation_disagree(show):
    page = show(CART)
    page.focus("[aria-label=Code]")
    code, pay, items = page.get_by_label("Code"), page.get_by_role("button"), page.locator("li")
    holding = [
        (page, "to_have_title", "Cart"),
        (page, "to_have_url", re.compile(r"page\d")),
        (page, "to_have_url", "/page1"),
        (page, "to_match_snapshot", '- list "Items"\n- button /P.y/ [disabled]'),
        (pay, "to_be_visible"),
        (pay, "to_be_disabled"),
        (pay, "to_have_attribute", "data-step", "2"),
        (page.locator(".gone"), "to_be_hidden"),
        (page.locator(".never"), "to_be_hidden"),
        (page.get_by_label("Gift"), "to_be_checked"),
        (page.query("h1"), "to_have_text", "Cart"),
        (code, "to_be_enabled"),
        (code, "to_be_focused"),
        (code, "to_have_value", "A1"),
        (items, "to_have_count", 2),
        (items, "to_have_text", ["Oak", "Ash tree"]),
        (items, "to_contain_text", ["tree"]),
        (items.last, "to_contain_text", "sh t"),
    ]
    failing = [
        (page, "to_have_title", "Car"),
        (page, "to_match_snapshot", '- button "Pay"\n- list "Items"'),
        (page.locator("ul"), "to_match_snapshot", '- heading "Cart"'),
        (pay, "to_be_enabled"),
        (pay, "to_be_focused"),
        (pay, "to_have_attribute", "href"),
        (page.locator(".never"), "to_be_visible"),
        (items, "to_have_count", 3),
        (items, "to_have_text", ["Oak"]),
        (items, "to_contain_text", ["tree", "Oak"]),
        (items.last, "to_have_text", "Ash"),
    ]
    for cases, (passes, fails) in [(holding, ("", "not_")), (failing, ("not_", ""))]:
        for subject, name, *args in cases:
            getattr(expect(subject), passes + name)(*args, timeout=0.001)
            with pytest.raises(AssertionError, match="last seen"):
                getattr(expect(subject), fails + name)(*args, timeout=0.001)


def test_what_cannot_be_judged_fails_the_negation_too(show):
    page = show(CART)
    for selector, why in [(".never", "no match"), ("li", "ambiguous"), ("h1", "no field")]:
        with pytest.raises(AssertionError, match=why):
            expect(page.locator(selector)).not_to_have_value("x", timeout=0.001)
    with pytest.raises(AssertionError, match="never read") as failure:
        expect(page.locator("[type=password]")).not_to_have_value("x", timeout=0.001)
    assert "hunter2" not in str(failure.value)


def test_a_failure_shows_what_was_wanted_seen_and_nearby(show):
    page = show("<a href=#>Link</a>" * 60 + CART + "<a href=#>Link</a>" * 60)
    with pytest.raises(AssertionError) as failure:
        expect(page.get_by_role("button"), "Checkout").to_have_text("Buy", timeout=0.2)
    lines = str(failure.value).splitlines()
    assert lines[:3] == [
        "Checkout",
        'Expected get_by_role("button") to have the text "Buy"',
        '  last seen, after 0.2 s: "Pay"',
    ]
    assert 'button "Pay"' in "".join(lines[3:]) and len(lines) < 20


def test_either_reading_of_a_text_holds_and_fails_the_negation(show):
    page = show("""<style>p, button { text-transform: uppercase }</style>
    <p>Pay&shy;ment <b hidden>not </b>fai&zwnj;led</p><button>Save</button>""")
    for text in ("PAYMENT FAILED", "Payment not failed", re.compile("^Payment not")):
        expect(page.locator("p")).to_have_text(text)
        with pytest.raises(AssertionError):
            expect(page.locator("p")).not_to_contain_text(text, timeout=0.001)
    for name in ("SAVE", "Save"):
        expect(page.get_by_role("button", name=name, exact=True)).to_have_accessible_name(name)
    expect(page.get_by_text("not failed")).to_be_visible()


def test_a_mistake_in_an_assertion_passes_no_negation(show):
    page = show(CART)
    heading = expect(page.locator("h1"))
    for mistake in (
        lambda: heading.not_to_have_count("1"),
        lambda: heading.not_to_have_text(5),
        lambda: heading.not_to_have_css("backgroundColor", "red"),
        lambda: heading.not_to_have_role("haeding"),
        lambda: heading.not_to_have_values("a"),
        lambda: heading.to_contain_class(" "),
    ):
        with pytest.raises(UsageError):
            mistake()
    with pytest.raises(AssertionError, match="never read"):
        secret = expect(page.locator("[type=password]"))
        secret.not_to_have_attribute("value", "hunter2", timeout=0.001)


def test_a_path_is_on_the_base_url(show, site):
    page = show(CART, path="/shop/cart")
    browser_of(page).settings.base_url = site.url("/shop/")
    for url in ("/shop/cart", "cart", "**/cart"):
        expect(page).to_have_url(url)
    page.open(site.url("/shop/cart", cross=True))
    expect(page).not_to_have_url("/shop/cart")


def test_milliseconds_and_zero_are_refused_and_a_timedelta_is_taken(show):
    page = show(CART)
    heading = page.locator("h1")
    for use in (
        expect(heading).to_be_visible,
        heading.click,
        heading.wait_for,
        heading.text_content,
        page.query("h1").hover,
        lambda timeout: page.get_text("h1", timeout=timeout),
    ):
        with pytest.raises(UsageError, match="Write timeout=5 or"):
            use(timeout=5000)
        with pytest.raises(UsageError, match="no limit"):
            use(timeout=0)
        use(timeout=timedelta(minutes=10))
    page.wait("h1", timeout=600)


def test_soft_failures_are_raised_together_as_the_test_ends(show):
    heading = show(CART).locator("h1")
    with pytest.raises(AssertionError) as failure, collecting_failures():
        expect.soft(heading, "First").to_have_text("Basket", timeout=0.001)
        expect.soft(heading).to_have_text("Cart")
        expect.soft(heading).not_to_be_visible(timeout=0.001)
    assert re.match(
        r"2 soft assertions failed:\n\ntest_assertions.py:\d+: First", str(failure.value)
    )
    with pytest.raises(AssertionError, match="1 soft"), collecting_failures():
        expect.soft(heading).to_be_hidden(timeout=0.001)
        pytest.skip("which must not hide it")


def test_a_baseline_is_written_compared_and_updated(show, tmp_path, monkeypatch):
    page = show("""<style>@keyframes spin { to { rotate: 1turn } }</style><input autofocus>
    <p style="animation: spin 1s linear infinite">Spinning</p>""")
    baseline = tmp_path / "page.png"
    with pytest.raises(AssertionError, match="no baseline"):
        expect(page).to_match_screenshot(baseline, timeout=30)
    expect(page).to_match_screenshot(baseline, timeout=30)
    assert page.eval("document.getAnimations().map((each) => each.playState)") == ["running"]
    assert page.eval("document.adoptedStyleSheets.length") == 0
    page.fill("input", "changed")
    with pytest.raises(AssertionError, match=r"(?s)pixels differ.*page\.diff\.png"):
        expect(page).to_match_screenshot(baseline, timeout=0.001)
    with monkeypatch.context() as patch:
        patch.setenv("CDP_REPL_UPDATE_BASELINES", "1")
        expect(page).to_match_screenshot(baseline, timeout=30)
    expect(page).to_match_screenshot(baseline, timeout=30)


def test_any_part_of_a_snapshot_matches_it_and_a_changed_line_does_not():
    rng = random.Random(7)
    for _ in range(200):
        nodes, depth = [], -1
        for number in range(rng.randint(1, 12)):
            depth = rng.randint(0, depth + 1)
            name, value = ("".join(rng.choices('ab"\\/:[( ', k=rng.randint(0, 4))) for _ in "nv")
            context = rng.choice(["", 'in row "a) b"'])
            nodes.append(Node(depth, rng.choice("xy"), name, f"e{number}", "", value, context))
        end = rng.randint(1, len(nodes))
        text = "\n".join(map(line_of, nodes[:end]))
        assert snapshot_pattern.first_missing(snapshot_pattern.parse(text), nodes) is None, text
        changed = snapshot_pattern.parse(text + '\n- x "never"')
        assert snapshot_pattern.first_missing(changed, nodes) == '- x "never"'


@pytest.mark.parametrize("text", ["", "heading Cart", '- heading "open', "- link /(/"])
def test_a_text_that_is_no_snapshot_is_refused(text):
    with pytest.raises(UsageError):
        snapshot_pattern.parse(text)


def test_capitals_by_css_pass_no_negated_snapshot(show):
    page = show("<h1 style='text-transform:uppercase'>Declined</h1>")
    with pytest.raises(AssertionError):
        expect(page).not_to_match_snapshot('- heading "Declined"', timeout=0.05)
