"""Going to a page."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Annotated, Literal
from urllib.parse import urljoin

from cdp_repl.browser.activity import Navigation
from cdp_repl.browser.origin_headers import OriginHeaders
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle, Secret, verb
from cdp_repl.errors import (
    Cancelled,
    CDPError,
    DialogOpen,
    Error,
    JavaScriptError,
    NavigationError,
    Timeout,
    UsageError,
)
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.results import Loaded
from cdp_repl.page.input.watcher import (
    INTERRUPTIONS,
    START_TIMEOUT,
    ActionWatcher,
    loaded_page,
    wait_at_most,
    watch_action,
)
from cdp_repl.page.objects.evaluate import evaluate
from cdp_repl.page.verbs.wait import LIFECYCLE, has_loaded, requests_in_flight
from cdp_repl.text import shortened
from cdp_repl.urls import full_url
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import current_deadline, grace, retry

Until = Literal["load", "domcontentloaded", "networkidle", "commit"]

_HINTS = {
    "net::ERR_ABORTED": "The server sent no page (as with status 204), or another load took over.",
    "net::ERR_INVALID_AUTH_CREDENTIALS": "It asks for a login: `set credentials USER PASS`.",
    "net::ERR_CERT_AUTHORITY_INVALID": "For a test server, launch with --ignore-https-errors.",
    "net::ERR_SSL_PROTOCOL_ERROR": "If the server speaks plain HTTP, write http:// before it.",
}
# Routers listen for popstate. That of Next.js takes the event for a step back, so it is asked.
_PUSH_STATE = """async (url) => {
  if (typeof window.next?.router?.push === "function") return void (await next.router.push(url));
  history.pushState(null, "", url);
  dispatchEvent(new PopStateEvent("popstate", { state: null }));
}"""


class NavigationVerbs(PageHandle):
    @verb(
        "open",
        "goto",
        "navigate",
        group="Navigate",
        does="navigate",
        guard="open",
        brief="Go to a URL and wait until it has loaded.",
        unlisted=("headers",),
    )
    def open(
        self,
        url: str,
        *,
        wait: Until = "load",
        headers: Annotated[Mapping[str, str] | None, Secret] = None,
    ) -> Loaded:
        """Go to a URL and wait until it has loaded. Launches a browser if there is none.

        Args:
            url: A bare host gets https, a loopback one http, and ./a/path is a file.
            wait: How far the page must get. `commit` is its first byte.
            headers: A JSON object of HTTP headers for this tab's requests to this origin and no
                other, from now on; {} for none.
        """
        if (base := self._browser.settings.base_url) and url.startswith("/"):
            url = urljoin(full_url(base), url)
        tab, url = self._tab, full_url(url)
        if wait != "commit" and wait not in LIFECYCLE:
            raise UsageError(f"There is no load state {wait!r}.", f"Use {', '.join(LIFECYCLE)}.")
        if domains := self._browser.allowed_domains:
            domains.check_url(url)
        if headers is not None:
            self._browser.state(OriginHeaders).set(tab, url, headers)
        command = "Page.navigate", {"url": url}
        with self._navigating(url, command) as watcher:
            _attach_to_workers(tab, url)
            answer = tab.channel.call(*command)
            cause = answer.get("errorText", "")
            if answer.get("isDownload"):
                wait_at_most(tab, START_TIMEOUT, lambda: watcher.activity.unreported["downloads"])
            # An error status with an empty body is still the server's answer.
            elif cause and "HTTP_RESPONSE_CODE_FAILURE" not in cause:
                wait_at_most(
                    tab, START_TIMEOUT, lambda: not watcher.pending_navigation()
                )  # the error page
                raise _failed(url, cause, watcher.navigations.get(tab.target_id))
            return _wait_for_load(watcher, wait)

    @verb(
        "back",
        group="Navigate",
        does="navigate",
        guard="navigate",
        needs="history",
        brief="Go back.",
    )
    def back(self) -> Loaded:
        """Go to the previous page of the tab's history."""
        return self._step(-1, "earlier")

    @verb(
        "forward",
        group="Navigate",
        does="navigate",
        guard="navigate",
        needs="history",
        brief="Go forward.",
    )
    def forward(self) -> Loaded:
        """Go to the next page of the tab's history."""
        return self._step(1, "later")

    @verb(
        "reload",
        group="Navigate",
        does="navigate",
        guard="navigate",
        brief="Reload. hard: bypass the cache.",
    )
    def reload(self, *, hard: bool = False) -> Loaded:
        """Load the page again. It also revives a tab that has crashed.

        Args:
            hard: Bypass the cache.
        """
        command = "Page.reload", {"ignoreCache": hard}
        with self._navigating(self._tab.url, command) as watcher:
            self._tab.channel.call(*command)
            return _wait_for_load(watcher, "load")

    @verb("pushstate", group="Navigate", does="navigate", profile="react", loads_url=False)
    def pushstate(self, url: str) -> Loaded:
        """Go to another route of a single-page app, without loading a document.

        Args:
            url: A path, or a URL of the same origin.
        """
        frame = self._tab.scope
        with watch_action(self._tab) as watcher:
            try:
                evaluate(frame, _PUSH_STATE, [url])
            except JavaScriptError as error:
                if "SecurityError" not in error.message:
                    raise
                message = f"{url} is not on the page's origin."
                raise NavigationError(message, "Use `open` for another site.") from None
            watcher.settle()
            watcher.wait_for_navigation()
            return watcher.add_side_effects(replace(loaded_page(frame), status=None))

    def _step(self, by: int, which: str) -> Loaded:
        channel = self._tab.channel
        history = channel.call("Page.getNavigationHistory")
        index = history["currentIndex"] + by
        if not 0 <= index < len(history["entries"]):
            message = f"Tab {self._tab.id} has no {which} page in its history."
            raise NavigationError(message, code="no_history")
        entry = history["entries"][index]
        command = "Page.navigateToHistoryEntry", {"entryId": entry["id"]}
        with self._navigating(entry["url"], command) as watcher:
            watcher.follows_every_frame = True  # the step may be that of a frame alone
            channel.call(*command)
            return _wait_for_load(watcher, "load")

    @contextmanager
    def _navigating(self, url: str, command: tuple[str, Json]) -> Iterator[ActionWatcher]:
        tab, url = self._tab, shortened(url, 200)
        tab.chosen_frame = tab.chosen_worker = None
        with watch_action(tab) as watcher:
            try:
                yield watcher
            except DialogOpen:
                if not (tab.dialog and tab.dialog["caused_by_us"]):
                    raise
                _stay(tab)
                watcher.activity.declined_navigation = command
                if watcher.activity.asks_before_leaving:
                    raise DialogOpen("The page asks for confirmation before it is left.") from None
                raise DialogOpen(
                    f"Tab {tab.id} was open before we attached, and its page asks before it is "
                    "left, as it may have unsaved work. It was kept.",
                    "`tab new URL` works beside it. `dialog accept` leaves it anyway.",
                ) from None
            except (Timeout, Cancelled, KeyboardInterrupt) as error:
                if watcher.navigations and not watcher.pending_navigation("commit"):
                    raise
                navigation = watcher.navigations.get(tab.target_id)
                answered = navigation and tab.main_frame.has_response(navigation.loader_id)
                if answered and isinstance(error, Timeout):
                    message = f"{url} has answered, but the previous page does not unload."
                    raise Timeout(message, "Run `tab close`, and `tab new URL`.") from None
                # Until a navigation commits or is stopped, the tab answers nothing.
                with grace(), suppress(Error):
                    tab.channel.call("Page.stopLoading")
                if not isinstance(error, Timeout):
                    raise
                until = current_deadline(self._browser.settings.timeout)
                hint = "Loading was stopped. Check the server, or allow more time with --timeout."
                raise Timeout(f"{url} gave no answer in {until}.", hint) from None
            finally:
                tab.destination = ""


def _stay(tab: Tab) -> None:
    """Dismiss a leave-page prompt, which would freeze the page for the person who works in it."""
    with suppress(CDPError):  # they were quicker
        tab.channel.call("Page.handleJavaScriptDialog", {"accept": False})
    tab.browser.wait_until(lambda: not tab.dialog, "the prompt to close")


def _attach_to_workers(tab: Tab, url: str) -> None:
    """A running service worker must have our settings before it gets the request."""
    tab.destination = url
    for attaching in tab.targets.workers.update():
        attaching.exception()


def _failed(url: str, cause: str, navigation: Navigation | None) -> Error:
    if navigation and (refusal := navigation.refusal):
        message = f"Cannot open {shortened(url, 200)}: {refusal.message}"
        return NavigationError(message, refusal.hint, code=refusal.code)
    message = f"Cannot open {shortened(url, 200)}: {cause}."
    return NavigationError(message, _HINTS.get(cause, "Check the address and the server."))


def _wait_for_load(watcher: ActionWatcher, wait: Until) -> Loaded:
    """Wait for the navigation that the browser was told to make."""
    tab = watcher.tab
    tab.browser.wait_until(
        lambda: tab.gone or (watcher.navigations and not tab.crashed) or tab.dialog,
        "the navigation",
    )
    if (pause := tab.responsiveness.pause) and any(
        pause.began < each.began for each in watcher.navigations.values()
    ):
        # The pause of the page that is being left ends with it, and is not the outcome.
        wait_at_most(
            tab,
            None,
            lambda: (
                tab.responsiveness.pause is not pause or not watcher.pending_navigation("commit")
            ),
        )
    if wait != "commit":
        _make_world_during_load(watcher)
    if not watcher.wait_for_navigation(LIFECYCLE.get(wait, wait)):
        until = current_deadline(tab.browser.settings.timeout)
        raise Timeout(
            f"The page has not reached {wait} in {until}{requests_in_flight(tab)}.",
            "The page may be usable as it is. `open URL --wait domcontentloaded` waits for less.",
        )
    tab.check_open()
    if tab.dialog and tab.dialog["type"] == "beforeunload":  # it has not left
        tab.check_usable()
    frame, navigation = tab.main_frame, watcher.navigations.get(tab.main_frame.id)
    if frame.failed and not frame.status and navigation and navigation.loader_id == frame.loader_id:
        raise _failed(frame.url, navigation.failure or "it did not load", navigation)
    if wait == "networkidle" and not watcher.halted:
        began = time.monotonic()
        retry(lambda: has_loaded(tab, "networkidle", began))
    title = None if wait == "networkidle" else watcher.title
    return watcher.add_side_effects(loaded_page(frame, title))


def _make_world_during_load(watcher: ActionWatcher) -> None:
    """After the load event the page is busy drawing, and each round trip waits for a frame."""
    tab = watcher.tab
    wait_at_most(tab, None, lambda: watcher.halted or not watcher.pending_navigation("commit"))
    if not (watcher.halted or watcher.pending_navigation("commit")):
        with suppress(Timeout, *INTERRUPTIONS):
            World.of(tab.main_frame)
