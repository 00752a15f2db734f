"""The login form that a tab shows."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import StaleRef, UsageError
from cdp_repl.features.vault.store import Login
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.refs import Document
from cdp_repl.text import quoted
from cdp_repl.urls import web_origin

_SCRIPT = Path(__file__).with_name("form.js")


@dataclass
class Form:
    """The parts that one document has. `asks_code` is for a second factor."""

    origin: str
    url: str
    username: ElementHandle | None
    password: ElementHandle | None
    submit: ElementHandle | None
    asks_code: bool


def forms_of(tab: Tab, login: Login | None = None) -> list[Form] | None:
    """One for each frame; None while the page changes under the search."""
    selectors = {
        "username": login and login.username_selector,
        "password": login and login.password_selector,
        "submit": login and login.submit_selector,
    }
    forms = []
    with suppress(StaleRef):
        for frame in tab.frames.copy().values():
            if frame.parent and not web_origin(frame.url):
                continue
            document = Document.of(frame)
            document.world.load(_SCRIPT)
            found = document.world.call("loginForm", selectors)
            if part := found.get("invalid"):
                message = f"--{part}-selector {quoted(selectors[part] or '')} is not valid CSS."
                raise UsageError(message, "Run `auth save` again.", code="bad_selector")
            parts = {
                part: found[part] and ElementHandle(document, *found[part]) for part in selectors
            }
            forms.append(Form(found["origin"], frame.url, asks_code=found["asksCode"], **parts))
        return forms
    return None
