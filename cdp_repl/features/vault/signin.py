"""Signing in through a page's form, and seeing whether it worked."""

import time
from contextlib import suppress

from cdp_repl.browser.quiet import NetworkWatch
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, StaleRef
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.state.jar import Jar
from cdp_repl.features.state.storage import in_frame
from cdp_repl.features.state.visits import open_frames
from cdp_repl.features.vault.form import Form, forms_of
from cdp_repl.features.vault.store import Login
from cdp_repl.page.verbs.combined import PageVerbs
from cdp_repl.page.verbs.element import Element
from cdp_repl.redaction import DEFAULT, KNOWN, REVEALED
from cdp_repl.render import Done
from cdp_repl.text import quoted, shortened
from cdp_repl.urls import web_origin
from cdp_repl.wire.deadline import NotYet, retry

# Seconds of a quiet network after which a page is taken to have made up its mind.
SETTLED = 0.5
GIVEN_UP = 5.0
_STREAM = 5.0  # a request that is open for longer is a long poll, which nothing waits for
_DECIDING_TYPES = ("document", "script", "fetch", "xhr")
_SELECTORS = "If the page is right, save the login with --username-selector or --password-selector."


class SignIn:
    """One attempt. The password is sent at most once, as a second try may lock the account."""

    def __init__(self, tab: Tab, login: Login) -> None:
        self._tab = tab
        self._login = login
        self._page = PageVerbs(tab.browser, tab)
        self._log = tab.browser.state(RequestLog)
        self._first_step: str | None = None
        self._begin_step()

    def run(self) -> Done:
        KNOWN.add(self._login.password, "stored")
        try:
            self._page.open(self._login.url, wait="domcontentloaded")
            self._begin_step()
            form = retry(self._fill)
            before = self._stored()
            self._submit(form)
            asks_code = retry(self._outcome)
        except Error as error:  # what it was raised from may quote the password
            raise error from None
        username, url = self._login.username, self._url
        proved = not asks_code and bool(self._stored() - before)
        if asks_code:
            message = f"Sent the password of {quoted(username)}; {url} asks for a one-time code."
        elif proved:
            message = f"Signed in as {quoted(username)}; now at {url}."
        else:
            message = (
                f"Not proved: the form took the password of {quoted(username)} and has gone, but "
                f"the site stored no new cookie or token. `snapshot` shows what {url} says."
            )
        return Done(message, username=username, url=url, needsCode=asks_code, proved=proved)

    def _stored(self) -> set[tuple[str, str]]:
        """A site that lets someone in keeps a new cookie or token; an error page need not."""
        stored = {(each["name"], each["value"]) for each in Jar(self._tab.context).all()}
        for _, frame in open_frames(self._tab):
            with suppress(Error):  # it has gone, or may keep nothing
                for area in ("localStorage", "sessionStorage"):
                    stored.update(in_frame(frame, area, "read").items())
        return stored

    def _fill(self) -> Form:
        """Fill the form that has the password, through a step for the username if there is one."""
        login, forms = self._login, self._forms()
        ours = [form for form in forms if form.origin == login.origin]
        try:
            if form := next((each for each in ours if each.password), None):
                self._fill_both(form)
                return form
            first = next((each for each in ours if each.username), None)
            if first and first.username and not self._first_step and self._quiet_for(SETTLED):
                self._page.fill(Element(first.username), login.username)
                self._first_step = first.url
                self._submit(first)
        except StaleRef as redrawn:
            raise NotYet(redrawn) from None
        raise self._for_now(self._no_form(forms))

    def _fill_both(self, form: Form) -> None:
        assert form.password
        login = self._login
        held = form.username and Element(form.username).value()
        # A second step may show the username again, read-only and in its own spelling.
        if form.username and held != login.username and not (held and self._first_step):
            self._page.fill(Element(form.username), login.username)
        self._page.focus(Element(form.password))
        if refusal := form.password.call("enterPassword", login.origin, login.password):
            message = f"The password was not sent: {form.password} {refusal}."
            raise Error(message, "Check the login with `auth show`.", code="login_failed")

    def _submit(self, form: Form) -> None:
        # Sought again: many a page draws or replaces its button once the fields are filled.
        field = form.password or form.username
        now = (each for each in forms_of(self._tab, self._login) or () if each.url == form.url)
        button = next(
            (each.submit for each in now if field in (each.password, each.username)), None
        )
        self._begin_step()
        if selector := not button and self._login.submit_selector:
            message = f"Nothing matches --submit-selector {quoted(selector)}."
            raise Error(message, "Run `auth save` again.", code="login_failed")
        if button:
            self._page.click(Element(button))
        else:
            self._page.press("Enter")

    def _outcome(self) -> bool:
        """Whether a one-time code is asked for, once the form has gone and stayed away."""
        hint = "Check the username and the password. `snapshot` shows what the page says."
        if refusal := self._refusal():
            raise Error(f"The login failed: {refusal}.", hint, code="login_failed")
        forms = self._forms()
        if any(self._is_login(form) for form in forms):
            message = f"The login form is still there, at {self._url}."
            raise self._for_now(Error(message, hint, code="login_failed"))
        if not self._quiet_for(SETTLED):
            raise NotYet(Error("The page has not settled since the login was sent.", hint))
        return any(form.asks_code for form in forms)

    def _is_login(self, form: Form) -> bool:
        path = form.url.partition("?")[0]
        back_at_start = form.username and path == (self._first_step or "").partition("?")[0]
        counts = form.origin == self._login.origin or form.url == self._tab.url
        return counts and bool(form.password or back_at_start)

    def _refusal(self) -> str | None:
        """What the server said against the password, as an error page has no form either."""
        frame = self._tab.main_frame
        for request in filter(self._carries_password, self._requests()):
            if (request.status or 0) >= 400:
                return f"the server answered it with HTTP {request.status}"
            if request.state == "failed" and "ERR_ABORTED" not in (request.failure or ""):
                return f"its request ended in {request.failure}"
        if self._document is not frame.document and (frame.failed or (frame.status or 0) >= 400):
            what = f"answered HTTP {frame.status}" if frame.status else "did not load"
            return f"{self._url} {what}"
        return None

    def _no_form(self, forms: list[Form]) -> Error:
        allowed = self._login.origin
        others = [form.origin for form in forms if form.password]
        if others or all(form.origin != allowed for form in forms):
            other = others[0] if others else web_origin(self._tab.url) or self._url
            message = f"The login is for {allowed}, but its page led to {other}."
            hint = f"If you trust that site with it, save the login with --origin {other}."
            return Error(f"{message} The password was not sent.", hint, code="wrong_origin")
        if self._first_step:
            message = f"No password field came after the username, at {self._url}."
            return Error(message, "`snapshot` shows what the page says.", code="no_form")
        hint = f"You may be signed in already. {_SELECTORS}"
        return Error(f"There is no login form at {self._url}.", hint, code="no_form")

    def _forms(self) -> list[Form]:
        self._tab.check_usable()
        if (forms := forms_of(self._tab, self._login)) is None:
            self._busy_at = time.monotonic()
            raise NotYet(
                Error(
                    "The page keeps navigating.",
                    "`network requests` shows where it goes.",
                    code="login_failed",
                )
            )
        return forms

    def _for_now(self, error: Error) -> Exception:
        """An obstacle, which is final once the page has stopped doing anything about it."""
        return error if self._quiet_for(GIVEN_UP) else NotYet(error)

    def _begin_step(self) -> None:
        self._began = self._busy_at = time.monotonic()
        self._network = NetworkWatch(self._tab)
        self._last_request = self._log.last_number
        self._document = self._tab.main_frame.document

    def _quiet_for(self, seconds: float) -> bool:
        now = time.monotonic()
        if now - self._began < _STREAM:
            is_loading = self._tab.main_frame.loading
            self._busy_at = now if is_loading else max(self._busy_at, self._network.busy_at)
        elif any(r.state == "pending" and self._carries_password(r) for r in self._requests()):
            self._busy_at = now
        return now - self._busy_at >= seconds

    def _requests(self) -> list[RecordedRequest]:
        since = self._log.requests(after=self._last_request)
        return [each for each in since if each.tab == self._tab.id and each.type in _DECIDING_TYPES]

    def _carries_password(self, request: RecordedRequest) -> bool:
        sent = (request.posted or b"").decode(errors="replace")
        return REVEALED.body(sent, "") != sent

    @property
    def _url(self) -> str:
        return shortened(DEFAULT.url(self._tab.url), 200)
