"""Telling that a visit ended at a sign-in page in place of the page that was asked for."""

import re
from urllib.parse import unquote

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error
from cdp_repl.features.vault.form import forms_of
from cdp_repl.urls import full_url, parse_url
from cdp_repl.wire.deadline import NotYet, retry

# Some have only buttons that lead to a provider, so the address counts too.
_SIGN_IN = re.compile(r"(?<![^./#])((sign|log)[-_]?(in|on)|sso|oauth2?|authorize|saml2?)(?![^./?])")


def page_of(url: str) -> str:
    """A URL without what servers add to the same page: its scheme, www, last slash and query."""
    if not (parsed := parse_url(full_url(url))):
        return url
    route = parsed.hash.partition("?")[0] if parsed.hash.startswith(("#/", "#!")) else ""
    path = unquote(parsed.pathname + route).lower().rstrip("#!/")
    return parsed.host.removeprefix("www.") + path


def was_sent_to_sign_in(tab: Tab, asked: str) -> bool:
    wanted, shown = page_of(asked), page_of(tab.url)
    if wanted == shown or _SIGN_IN.search(wanted):
        return False

    def has_form() -> bool:
        if (forms := forms_of(tab)) is None:
            raise NotYet(Error("The page keeps navigating.", code="navigating"))
        return any(form.password or form.username for form in forms)

    return bool(_SIGN_IN.search(shown)) or retry(has_form)
