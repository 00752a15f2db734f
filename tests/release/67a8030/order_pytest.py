"""Repeats a cdp_repl session in a fresh browser.

It reads these secrets from the environment:
    SECRET_PASSWORD
"""

import os
import time
from collections.abc import Callable

import cdp_repl
from cdp_repl import Locator


class Secret(str):
    """Text that a traceback does not show."""

    def __repr__(self) -> str:
        return "<secret>"


def secret(name: str) -> str:
    if name not in os.environ:
        raise LookupError(f"Set the environment variable {name}, then run this again.")
    return Secret(os.environ[name])


def expect(read: Callable[[], object], wanted: object) -> None:
    """A replay is quicker than a person, so give the page time to get there."""
    __tracebackhide__ = True
    end = time.monotonic() + float(os.environ.get("CDP_REPL_TIMEOUT") or 30)
    while (found := read()) != wanted and time.monotonic() < end:
        time.sleep(0.05)
    assert found == wanted, f"Expected {wanted!r}, but found {found!r}."


def popup(session: "cdp_repl.Session", opener: "cdp_repl.Page", index: int = 0) -> "cdp_repl.Page":
    """Wait for a tab that another has opened."""

    def opened() -> list[str]:
        targets = session.list_page_targets()
        return [each["targetId"] for each in targets if each.get("openerId") == opener.target_id]

    expect(lambda: len(opened()) > index, True)
    return session.tab(opened()[index])


def test_order_pytest() -> None:
    secret_password = secret("SECRET_PASSWORD")
    with cdp_repl.launch() as session:
        page = session.tab(session.page)
        page.open("http://shop.localhost/in")
        page.fill(Locator("role", "textbox", name="Email", exact=True), "ann@shop.test")
        page.fill(Locator("role", "textbox", name="Password", exact=True), secret_password)
        page.press("Enter")
        page.wait(text="Welcome")
        expect(lambda: page.get_text("h1"), "Welcome")
        page.select(Locator("role", "combobox", name="Size", exact=True), "Large")
        page.check(Locator("role", "checkbox", name="Wrap", exact=True))
        expect(lambda: page.is_checked("[name=wrap]"), True)
        page.type(Locator("role", "textbox", name="Note", exact=True), "No bag")
        page.click(Locator("role", "link", name="Terms", exact=True))
        page2 = popup(session, page)
        session.use(page2)
        expect(lambda: page2.get_text("h1"), "Terms")
        session.use(page)
        page.Emulation.setTimezoneOverride(timezoneId="Asia/Tokyo")
        page.eval("Intl.DateTimeFormat().resolvedOptions().timeZone")
        page.click(Locator("role", "button", name="Order", exact=True))
        expect(lambda: page.get_title(), "Done")
