"""Repeats a cdp_repl session in a fresh context.

It reads these secrets from the environment:
    SECRET_PASSWORD
"""

import os
import time
from collections.abc import Callable

import cdp_repl
from cdp_repl import expect


class Secret(str):
    """Text that a traceback does not show."""

    def __repr__(self) -> str:
        return "<secret>"


def secret(name: str) -> str:
    if name not in os.environ:
        raise LookupError(f"Set the environment variable {name}, then run this again.")
    return Secret(os.environ[name])


def wait_until(read: Callable[[], object], wanted: object) -> None:
    """A replay is quicker than a person, so give the page time to get there."""
    __tracebackhide__ = True
    end = time.monotonic() + float(os.environ.get("CDP_REPL_TIMEOUT") or 30)
    while (found := read()) != wanted and time.monotonic() < end:
        time.sleep(0.05)
    assert found == wanted, f"Expected {wanted!r}, but found {found!r}."


def popup(session: cdp_repl.Session, opener: cdp_repl.Page, index: int = 0) -> cdp_repl.Page:
    """Wait for a tab that another has opened."""

    def opened() -> list[str]:
        targets = session.list_page_targets()
        return [each["targetId"] for each in targets if each.get("openerId") == opener.target_id]

    wait_until(lambda: len(opened()) > index, True)
    return session.tab(opened()[index])


def test_order_pytest(cdp_page: cdp_repl.Page, cdp_session: cdp_repl.Session) -> None:
    secret_password = secret("SECRET_PASSWORD")
    session = cdp_session
    page = cdp_page
    page.open("http://shop.localhost/in")
    page.get_by_role("textbox", name="Email", exact=True).fill("ann@shop.test")
    page.get_by_role("textbox", name="Password", exact=True).fill(secret_password)
    page.press("Enter")
    page.wait(text="Welcome")
    expect(page.locator("h1").first).to_have_text("Welcome")
    page.get_by_role("combobox", name="Size", exact=True).select("Large")
    page.get_by_role("checkbox", name="Wrap", exact=True).check()
    expect(page.locator("[name=wrap]").first).to_be_checked()
    page.get_by_role("textbox", name="Note", exact=True).type("No bag")
    page.get_by_role("link", name="Terms", exact=True).click()
    page2 = popup(session, page)
    session.use(page2)
    expect(page2.locator("h1").first).to_have_text("Terms")
    session.use(page)
    page.Emulation.setTimezoneOverride(timezoneId="Asia/Tokyo")
    page.eval("Intl.DateTimeFormat().resolvedOptions().timeZone")
    page.get_by_role("button", name="Order", exact=True).click()
    expect(page).to_have_title("Done")
