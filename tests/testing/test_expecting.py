"""The `expect_` blocks and locator handlers, where there is more to say than Playwright does."""

import pytest

from cdp_repl import ElementError, Error, Timeout, UsageError
from cdp_repl.commands import ActionLog, browser_of
from cdp_repl.urls import endpoint_test

BANNER = """<input type=password aria-label=Password><div id=banner><input aria-label=Age>
<button onclick="banner.hidden = true">Accept</button></div>"""


@pytest.mark.parametrize(
    ("pattern", "matching", "other"),
    [
        ("/api/cart", "/api/cart?page=2", "/api/cart/tips"),
        ("/api/cart", "/api/cart", "/v2/api/cart"),
        ("api/cart", "/v2/api/cart", "/api/carts"),
        ("**/orders/*", "/api/orders/1", "/api/orders/1/log"),
        ("**/orders/**", "/api/orders/1/log", "/api/order"),
        ("*.{png,jpg}", "/a/b.jpg?v=1", "/a/b.jpg/c"),
        ("https://shop.test/café", "/caf%C3%A9", "/caf%C3%A9/1"),
    ],
)
def test_a_pattern_takes_no_longer_path(pattern, matching, other):
    fits = endpoint_test(pattern)
    assert fits(f"https://shop.test{matching}") and not fits(f"https://shop.test{other}")


def test_a_response_from_before_the_block_does_not_count(show, site):
    site.page("{}", "/api")
    page = show("<script>fetch('/api')</script>")
    with (
        pytest.raises(Timeout, match=r"has made 1 request\.\n  GET .*/other"),
        page.expect_response("/api", timeout=0.2) as got,
    ):
        page.eval("fetch('/other').then((response) => response.status)")
    with pytest.raises(UsageError, match="not been received yet"):
        _ = got.value


def test_a_block_may_answer_a_dialog(show, site):
    site.page("gone", "/delete")
    page = show("<button onclick=\"confirm('Sure?') && fetch('/delete')\">Delete</button>")
    page.click("button")
    with page.expect_response("/delete") as got:
        page.dialog_accept()
    assert got.value.text() == "gone"


def test_nothing_caused_is_a_timeout(show):
    page = show("<p>Nothing")
    for block in (page.expect_popup, page.expect_download):
        with pytest.raises(Timeout), block(timeout=0.1):
            page.click("p")


def test_a_download_can_be_kept_past_its_context(session, site, tmp_path):
    url = site.page("""<button onclick="const a = document.createElement('a'); a.download = 'a.txt';
    a.href = window.URL.createObjectURL(new Blob([1])); setTimeout(() => a.click(), 50)">Get""")
    with session.new_context() as context:
        page = context.new_tab(url)
        with page.expect_download() as got:
            page.click("button")
        got.value.save_as(tmp_path / "kept.txt")
    assert (tmp_path / "kept.txt").read_text() == "1"
    with pytest.raises(Error, match="is gone"):
        got.value.path()


def test_a_handlers_actions_are_logged_apart_and_reveal_no_password(show):
    page = show(BANNER)

    def accept(banner):
        banner.get_by_label("Age").fill("40")
        banner.get_by_role("button").click()

    page.add_locator_handler(page.locator("#banner"), accept)
    page.get_by_label("Password").fill("hunter2")
    assert page.eval("[banner.hidden, document.querySelector('input').value]") == [True, "hunter2"]
    actions = browser_of(page).state(ActionLog).history.items()
    typed = [each.params["text"] for each in actions if each.name == "fill"]
    assert typed == ["40", "REDACTED"]


def test_a_handler_runs_for_an_overlay_that_comes_while_an_action_waits(show):
    page = show("""<div id=ad hidden><button onclick="ad.hidden = true; pay.disabled = false">X
    </button></div><button id=pay disabled onclick="this.textContent = 'Paid'">Pay</button>""")
    page.add_locator_handler(page.locator("#ad"), lambda: page.click("#ad button"))
    page.eval("void setTimeout(() => (ad.hidden = false), 200)")
    page.click("#pay")
    assert page.get_text("#pay") == "Paid"


def test_a_handler_that_leaves_its_overlay_fails_the_action(show):
    page, calls = show(BANNER), []
    page.add_locator_handler(page.locator("#banner"), calls.append)
    with pytest.raises(ElementError, match="still visible"):
        page.get_by_label("Password").click(timeout=2)
    assert len(calls) == 1
