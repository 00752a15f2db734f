"""Stopping requests on their way out: routes, and answers to HTTP and proxy authentication."""

import itertools
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from cdp_repl.browser import lightpanda
from cdp_repl.browser.activity import Navigation, TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.origin_headers import OriginHeaders
from cdp_repl.browser.overrides import Command
from cdp_repl.browser.state import HoldsState
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.browser.targets import Targets
from cdp_repl.browser.workers import WORKER_TYPES
from cdp_repl.features.emulation.conditions import conditions_in
from cdp_repl.features.network.destination import Credentials
from cdp_repl.features.network.handlers import RouteThreads, call_handler
from cdp_repl.features.network.headers import checked_headers
from cdp_repl.features.network.paused import HeadersByOrigin, PausedRequest, response_of
from cdp_repl.features.network.route import Route
from cdp_repl.urls import UrlMatcher, origin_of
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.features.network.archive import Archive

_MAX_CHALLENGES = 10_000
# These are stopped only so that a new shared worker has its routes before its script comes.
_WORKER_SCRIPTS = {"urlPattern": "*", "resourceType": "Other"}
# A cache or a service worker would answer before a route could.
_NO_CACHE, _NO_SERVICE_WORKER = (
    Command(method, {key: True}, (method, {key: False}))
    for method, key in [
        ("Network.setCacheDisabled", "cacheDisabled"),
        ("Network.setBypassServiceWorker", "bypass"),
    ]
)


@dataclass(eq=False)
class Rule:
    """One route. With nothing to do, it lets requests through.

    Attributes:
        test: A pattern that is a function, which the pump must not run.
        times: How many requests it takes.
    """

    matches: UrlMatcher
    scope: Context | Tab
    abort: bool = False
    response: Json | None = None
    handler: Callable[[Route], object] | None = None
    archive: "Archive | None" = None
    test: Callable[[str], object] | None = None
    times: int | None = None
    hits: int = field(default=0, init=False)
    misses: int = field(default=0, init=False)
    number: int = field(default_factory=itertools.count().__next__, init=False)

    def __post_init__(self) -> None:
        # Two sets, so that slow handlers do not delay the requests that `test` refuses.
        self._testing, self._handling = RouteThreads(), RouteThreads()
        self._counting = threading.Lock()

    @property
    def failures(self) -> int | None:
        """How many requests its HAR lacked or its functions failed on; None if it has neither."""
        if not (self.archive or self.handler or self.test):
            return None
        return self.misses + self._testing.failures + self._handling.failures

    @property
    def action(self) -> str:
        if self.archive:
            return "answer from a HAR"
        if self.response:
            return f"answer {self.response['responseCode']}"
        return "abort" if self.abort else "call a function" if self.handler else "let through"

    @property
    def pattern(self) -> object:
        return self.test or self.matches.text

    @property
    def is_spent(self) -> bool:
        return self.times is not None and self.hits >= self.times

    def offer(self, route: PausedRequest, seconds: float) -> None:
        if not (test := self.test):
            return self._answer(route, seconds)

        def decide(route: PausedRequest) -> None:
            if test(route.url):
                self._answer(route, seconds)
            else:
                route.fall_back()

        return self._testing.post(decide, route, seconds)

    def _take(self) -> bool:
        """Count a request, unless other threads have used up `times` meanwhile."""
        with self._counting:
            if self.is_spent:
                return False
            self.hits += 1
            return True

    def _answer(self, route: PausedRequest, seconds: float) -> None:
        is_preflight = (
            route.method == "OPTIONS" and "access-control-request-method" in route.headers
        )
        if is_preflight and (self.response or self.handler or self.archive):
            route.fulfill(response_of(None, 204, None, None))
        elif not self._take():
            route.fall_back()
        elif self.handler:
            self._handling.post(partial(call_handler, self.handler), route, seconds)
        elif self.archive:
            if recorded := self.archive.response_for(route):
                route.fulfill(recorded)
            else:
                self.misses += 1
                route.abort()
        elif self.response:
            route.fulfill(self.response)
        elif self.abort:
            route.abort()
        else:
            route.resume()


class _Routes:
    """Those of one context or tab."""

    def __init__(self) -> None:
        self.rules: tuple[Rule, ...] = ()
        self.lock = threading.Lock()


class _Logins(dict[str, Credentials | None]):
    """A scope's answers to challenges, by who asks: Server or Proxy. None hides an outer one."""


class _Challenged(OrderedDict[tuple[str, str], None]):
    """The requests that have been given credentials. A second challenge means a refusal."""


def install_interception(browser: Browser) -> None:
    """Requests are stopped only while there is a reason to."""
    browser.overrides.recording.append(_prepare_shared_worker)
    browser.overrides.settings.append(_commands)
    browser.listen("Fetch.requestPaused", _claim_if_opened)
    browser.listen_to_all("Fetch.requestPaused", _paused)
    browser.listen_to_all("Fetch.authRequired", _challenge)
    browser.listen_to_all("Network.responseReceivedExtraInfo", _note_script_of_worker)
    browser.state(OriginHeaders).set = _set_origin_headers


def rules_in(scopes: Iterable[HoldsState]) -> list[Rule]:
    """Oldest first."""
    rules = (rule for scope in scopes for rule in scope.state(_Routes).rules)
    return sorted(rules, key=lambda rule: rule.number)


def add_rule(rule: Rule) -> None:
    """Add a route. Unless it may leave a request to them, it replaces those with its pattern."""
    routes = rule.scope.state(_Routes)
    with routes.lock:
        is_final = rule.times is None and not rule.handler
        others = (old for old in routes.rules if not (is_final and old.pattern == rule.pattern))
        routes.rules = (*others, rule)
    rule.scope.targets.browser.overrides.apply(rule.scope)


def remove_rules(rules: list[Rule]) -> None:
    for scope in {rule.scope for rule in rules}:
        routes = scope.state(_Routes)
        with routes.lock:
            routes.rules = tuple(rule for rule in routes.rules if rule not in rules)
        scope.targets.browser.overrides.apply(scope)


def credentials_in(scopes: Iterable[HoldsState], asker: str = "Server") -> Credentials | None:
    logins = [login[asker] for scope in scopes if asker in (login := scope.state(_Logins))]
    return logins[-1] if logins else None


def set_credentials(scope: Context | Tab, login: Credentials | None) -> None:
    for tab in scope.tabs if isinstance(scope, Context) else ():
        tab.state(_Logins).pop("Server", None)
    scope.state(_Logins)["Server"] = login
    scope.targets.browser.overrides.apply(scope)


def claim_credentials(tab: Tab, url: str) -> None:
    """Keep credentials that were set on a blank tab to the origin that the user now asks for."""
    for each in credentials_in(tab.scopes), conditions_in(tab.scopes).secret_headers:
        if each:
            each.destination.claim(url)


def _claim_if_opened(channel: TabChannel, paused: Json) -> None:
    tab = channel.tab
    frame = tab.frames.get(paused.get("frameId", ""))
    if paused["resourceType"] != "Document" or not frame or frame.parent:
        return
    # The navigation has the URL as it was asked for, before Chrome tried https in its place.
    navigation = tab.state(TabActivity).navigations.get(frame.id)
    if not navigation or navigation.ended or navigation.url == frame.url:
        navigation = Navigation(paused["request"]["url"])
    # Where a page or its popup goes by itself, or a person in another tab, is not the user's word.
    if not navigation.reason and (tab is tab.browser.active or (tab.is_ours and not tab.opener)):
        claim_credentials(tab, navigation.url)


def _set_origin_headers(tab: Tab, url: str, headers: Mapping[str, str]) -> None:
    if tab.targets.is_lightpanda:
        raise lightpanda.refusal("`open --headers`", "cannot restrict headers to one origin")
    tab.state(HeadersByOrigin)[origin_of(url)] = checked_headers(headers)
    tab.browser.overrides.apply(tab)


def _origins_with_headers(scopes: Iterable[HoldsState]) -> list[str]:
    kept = (each for scope in scopes for each in scope.state(HeadersByOrigin).copy().items())
    return [origin for origin, headers in kept if headers]


def set_proxy(scope: Targets | Context, login: Credentials | None) -> None:
    """Note that a scope has a proxy of its own, which no other proxy's login must reach."""
    scope.state(_Logins)["Proxy"] = login


def beyond_routes(scope: Context | Tab) -> list[str]:
    """The URLs of the shared workers under a scope whose requests may be beyond stopping."""
    workers = scope.targets.workers.channels.copy().values()
    shared = (each for each in workers if each.kind == "shared_worker" and scope in each.scopes)
    return [each.url for each in shared if not each.was_early]


def _prepare_shared_worker(channel: TargetChannel) -> Iterator[Command]:
    # Chrome can stop a shared worker's requests only if it was told to before the worker's script
    # came, and holding the worker does not hold that.
    if channel.kind == "shared_worker" and not any(_commands(channel)):
        yield Command("Fetch.enable", {"patterns": [{"urlPattern": "about:nothing"}]})


def _note_script_of_worker(channel: TargetChannel, params: Json) -> None:
    """The request for a worker's script has the id of the worker."""
    if worker := channel.context.targets.workers.channels.get(params["requestId"]):
        worker.was_early = bool(worker.set_up and worker.set_up.done())


def _commands(channel: TargetChannel) -> Iterator[Command]:
    scopes = channel.scopes
    rules = rules_in(scopes)
    origins = _origins_with_headers(scopes)
    signs_in = bool(credentials_in(scopes) or credentials_in(scopes, "Proxy"))
    if rules:
        yield _NO_CACHE
    if rules or origins:
        yield _NO_SERVICE_WORKER
    # A dedicated worker's requests go through the session of its frame.
    stops_all = origins or signs_in or conditions_in(scopes).secret_headers
    if (rules or stops_all) and (channel.shows_documents or channel.kind in WORKER_TYPES):
        routed = [glob for rule in rules for glob in rule.matches.for_chrome]
        globs = ["*"] if stops_all else routed
        patterns = [*({"urlPattern": glob} for glob in globs), _WORKER_SCRIPTS]
        params: Json = {"patterns": patterns, "handleAuthRequests": signs_in}
        yield Command("Fetch.enable", params, ("Fetch.disable", {}))


def _paused(channel: TargetChannel, params: Json) -> None:
    route, rules = PausedRequest(channel, params), rules_in(channel.scopes)

    def offer_to_next() -> None:
        while rules:
            if (rule := rules.pop()).matches(route.url) and not rule.is_spent:
                return rule.offer(route, channel.browser.settings.timeout)
        route.resume()
        return None

    route.fall_back = offer_to_next
    offer_to_next()


def _challenge(channel: TargetChannel, params: Json) -> None:
    asker, challenged = params["authChallenge"], channel.context.targets.state(_Challenged)
    login = credentials_in(channel.scopes, asker.get("source", "Server"))
    attempt = params["requestId"], asker["origin"]
    answer = {"response": "CancelAuth"}  # the page then gets the 401 or 407
    if login and login.destination.allows(asker["origin"]) and attempt not in challenged:
        answer = {"response": "ProvideCredentials"}
        answer |= {"username": login.username, "password": login.password}
        challenged[attempt] = None
        if len(challenged) > _MAX_CHALLENGES:
            challenged.popitem(last=False)
    reply = {"requestId": params["requestId"], "authChallengeResponse": answer}
    channel.submit("Fetch.continueWithAuth", reply)
