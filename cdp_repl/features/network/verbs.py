"""The `network` verbs."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Milliseconds, PythonOnly, verb
from cdp_repl.commands.parameters import Secret
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.namespace import Namespace
from cdp_repl.features.network.details import Details
from cdp_repl.features.network.fetch_verb import JsonBody
from cdp_repl.features.network.intercept import (
    Rule,
    add_rule,
    beyond_routes,
    remove_rules,
    rules_in,
)
from cdp_repl.features.network.listing import Requests, request_test
from cdp_repl.features.network.log import MAX_REQUESTS, RequestLog
from cdp_repl.features.network.paused import response_of
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.network.request import Request, face_of, recorded_of
from cdp_repl.features.network.response import Response
from cdp_repl.features.network.route import Route
from cdp_repl.features.network.search import search
from cdp_repl.features.network.socket_routes import SocketRoute, SocketRoutes, WebSocketRoute
from cdp_repl.features.network.waiting import wait_for_request
from cdp_repl.files import StrPath, write_file
from cdp_repl.redaction import DEFAULT, EXACT, REVEALED
from cdp_repl.render import Column, Done, Table, Text
from cdp_repl.text import counted, quoted
from cdp_repl.urls import UrlMatcher, UrlPattern

UrlTest = Callable[[str], object]

_ROUTE_COLUMNS = (
    Column("pattern", "key"),
    Column("action"),
    Column("tab", "dim"),
    Column("hits", "number"),
    Column("failures", "number"),
)


def _key(pattern: UrlPattern | UrlTest) -> object:
    return pattern if callable(pattern) else UrlMatcher(pattern).text


def _shown(pattern: object) -> str:
    return pattern if isinstance(pattern, str) else f"{getattr(pattern, '__name__', 'test')}(url)"


class Network(Namespace):
    """Requests are recorded from the moment that a tab is attached."""

    @verb(
        "network requests",
        group="Network",
        does=("read", "network"),
        does_with={"clear": "change"},
        guard="free",
        replayed=False,
    )
    def requests(
        self,
        *,
        filter: UrlPattern | None = None,
        type: str | None = None,
        status: str | int | None = None,
        method: str | None = None,
        all_tabs: bool = False,
        clear: bool = False,
    ) -> Requests:
        """List the requests of the tab, its frames and its workers.

        Args:
            filter: A part of the URL, or a glob.
            type: Such as document, image or xhr,fetch.
            status: Such as 200, 4xx, 400-499, failed or pending.
            method: Such as POST.
            all_tabs: Those of every tab, also closed ones.
            clear: Forget them after listing them.
        """
        log, covers = self._log, self._coverage(all_tabs)
        passes = request_test(UrlMatcher(filter) if filter else None, type, status, method)
        found = [r for r in log.requests() if r.listed and covers(r) and passes(r)]
        listed = Requests(map(face_of, found), log.dropped)
        if clear:
            log.clear(found)
        return listed

    @verb(
        "network request", group="Network", does=("read", "network"), guard="free", replayed=False
    )
    def request(self, id: str | Request, *, reveal: bool = False) -> Details:
        """Show one request: what made it, its timing, headers, blocked cookies, bodies and frames.

        Args:
            id: As `network requests` lists it, such as r7.
            reveal: Show cookies, tokens and passwords, which are otherwise hidden.
        """
        return Details(self._find(id), REVEALED if reveal else DEFAULT)

    @verb("network search", group="Network", does=("read", "network"), guard="free", replayed=False)
    def search(self, text: str) -> Table[dict[str, Any]]:
        """Find the responses and socket frames that hold a text, with its path in their JSON.

        Args:
            text: In any case. A figure such as $1,234.50, 12% or 3.4k finds what rounds to it.
        """
        if not (text := str(text)).strip():
            raise UsageError("`network search` needs a text.", "Give a text that the page shows.")
        covers = self._coverage(all_tabs=False)
        return search([each for each in self._log.requests() if each.listed and covers(each)], text)

    @verb("network curl", group="Network", does=("read", "network"), guard="free", replayed=False)
    def curl(self, id: str | Request, *, reveal: bool = False) -> Text:
        """Give a curl line that repeats a request, with its cookies and tokens.

        Args:
            id: As `network requests` lists it, such as r7.
            reveal: Include what looks like a password too, and let IPython draw it whole.
        """
        return Text(self._find(id).curl(reveal=reveal), "bash", redactor=EXACT)

    @verb("network replay", group="Network", does="network", guard="free", replayed=False)
    def replay(
        self,
        id: str | Request,
        *,
        param: Annotated[Sequence[str], Secret] = (),
        json: JsonBody = None,
        header: Annotated[Sequence[str], Secret] = (),
    ) -> Response:
        """Send a recorded request again, with the app's own headers and these changes.

        Args:
            id: As `network requests` lists it, such as r7.
            param: NAME=VALUE, for its query, or for its form if that has the field.
            json: Merged into its JSON body.
            header: As NAME:VALUE.
        """
        from cdp_repl.features.network.calls import named_values

        params, headers = named_values(param, "="), named_values(header, ":")
        return self._find(id).replay(params=params, json=json, headers=headers)

    @verb(
        "network wait",
        group="Network",
        does=("read", "network"),
        guard="free",
        key="request",
        text=repr,
    )
    def wait(
        self,
        pattern: UrlPattern,
        *,
        method: str | None = None,
        earlier: bool = False,
        timeout: Annotated[float | None, Milliseconds] = None,
    ) -> Request:
        """Wait until a request has been answered or has failed.

        Any since the tab's last action or `open` counts, but each only once.

        Args:
            pattern: A part of the URL, or a glob.
            method: Such as POST.
            earlier: Also take one that the present page made before the last action.
            timeout: How long to wait.
        """
        covers, matches = self._coverage(all_tabs=False), UrlMatcher(pattern)
        passes = request_test(matches, None, None, method)
        found = wait_for_request(
            self._browser,
            self._own_context or self._tab,
            lambda each: covers(each) and passes(each),
            f"a request that matches {quoted(matches.text)}",
            earlier=earlier,
        )
        return face_of(found)

    @verb(
        "network route",
        group="Network",
        does="network",
        does_with={"body": "eval", "har": "eval"},
        guard="free",
    )
    def route(
        self,
        pattern: UrlPattern | UrlTest | None = None,
        handler: Annotated[Callable[[Route], object] | None, PythonOnly] = None,
        *,
        abort: bool = False,
        body: str | bytes | None = None,
        status: int | None = None,
        headers: Mapping[str, str] | None = None,
        content_type: str | None = None,
        har: StrPath | None = None,
        times: int | None = None,
    ) -> Done:
        """Abort requests, or answer them in place of the server.

        The newest route that matches wins, and one with nothing to do lets its requests through.
        In Python, a function can decide: it is given each request as a Route. The pattern can
        be a function of the URL too.

        Args:
            pattern: A glob such as **/api/*, or a part of the URL.
            abort: Make them fail.
            body: Answer with this text.
            status: Answer with this HTTP status; by default 200.
            headers: The answer's headers, as a JSON object.
            content_type: By default JSON, HTML or plain text, as the body looks.
            har: Answer from this HAR or zip, and abort what it lacks. It needs no pattern.
            times: Take only so many requests.
        """
        answers = any(each is not None for each in (body, status, headers, content_type))
        if pattern is None and har is None:
            raise UsageError("`network route` needs a PATTERN.", "For every URL, give '*'.")
        if answers + abort + (handler is not None) + (har is not None) > 1:
            raise UsageError(
                "A route must do exactly one thing: abort, answer, or call a function."
            )
        if handler is not None and (not callable(handler) or inspect.iscoroutinefunction(handler)):
            hint = "It runs on a thread of its own, where blocking calls are fine."
            raise UsageError("A route's handler must be a plain function, and not `async`.", hint)
        if times is not None and times < 1:
            raise UsageError("`times` must be 1 or more.", "Leave it out for every request.")
        test = pattern if callable(pattern) else None
        matches = UrlMatcher("*" if pattern is None or callable(pattern) else pattern)
        if re.match(r"\^?ws(s\??)?:", matches.text, re.IGNORECASE):
            hint = "In Python, use page.network.route_web_socket(pattern, function)."
            raise UsageError("`network route` does not see WebSockets.", hint)
        response = None
        archive = None
        if har is not None:
            from cdp_repl.features.network.archive import Archive

            archive = Archive(har)
        if answers:
            response = response_of(body, 200 if status is None else status, headers, content_type)
        self._need_browser()
        rule = Rule(matches, self._scope, abort, response, handler, archive, test, times)
        add_rule(rule)
        text = _shown(rule.pattern)
        message = f"Routed {quoted(text)}: {rule.action}."
        if archive:
            message += f" It has {counted(archive.size, 'response')}; other requests are aborted."
            if archive.unusable:
                message += f" Left out, as incomplete: {counted(archive.unusable, 'response')}."
        for worker in beyond_routes(rule.scope):
            message += (
                f" It may miss the shared worker {DEFAULT.url(worker)}, which was"
                " already running, until the tabs that use it are closed and opened again."
            )
        return Done(message, pattern=text, action=rule.action)

    def route_web_socket(
        self, pattern: UrlPattern | UrlTest, handler: Callable[[WebSocketRoute], object]
    ) -> None:
        """Have a function answer the WebSockets that documents open from now on.

        It is given each as a WebSocketRoute. No server is asked, unless it calls
        `connect_to_server`.
        """
        self._need_browser()
        matches = pattern if callable(pattern) else UrlMatcher(pattern)
        SocketRoute(self._scope, _key(pattern), matches, handler)

    @verb("network routes", group="Network", does=("read", "network"), guard="free", replayed=False)
    def routes(self) -> Table[dict[str, Any]]:
        """List the routes, with how many requests each has caught."""
        rows: list[dict[str, Any]] = [
            {
                "pattern": _shown(rule.pattern),
                "action": rule.action,
                "tab": rule.scope.id if isinstance(rule.scope, Tab) else None,
                "hits": rule.hits,
                "failures": rule.failures,
            }
            for rule in self._rules()
        ]
        rows += [
            {"pattern": _shown(each.pattern), "action": "answer WebSockets", "hits": each.hits}
            | {"tab": each.scope.id if isinstance(each.scope, Tab) else None}
            | {"failures": each.failures}
            for each in self._socket_routes()
        ]
        return Table(rows, _ROUTE_COLUMNS, noun="route")

    @verb("network unroute", group="Network", does="network", guard="free")
    def unroute(self, pattern: UrlPattern | UrlTest | None = None) -> Done:
        """End a route, or all of them.

        Args:
            pattern: As it was given to `network route`.
        """
        key = None if pattern is None else _key(pattern)
        rules = [each for each in self._rules() if key in (None, each.pattern)]
        sockets = [each for each in self._socket_routes() if key in (None, each.pattern)]
        if not (count := len(rules) + len(sockets)) and key is not None:
            message = f"There is no route {quoted(_shown(key))}."
            raise UsageError(message, "`network routes` lists them.")
        remove_rules(rules)
        for each in sockets:
            each.end()
        return Done(f"Ended {counted(count, 'route')}.", ended=count)

    @verb("network har start", group="Network", does="network", guard="free")
    def har_start(self) -> Done:
        """Start recording requests, with their bodies, for a HAR file."""
        from cdp_repl.features.network.har_recording import HarRecording

        if self._log.har:
            raise UsageError("A HAR is being recorded.", "`network har stop PATH` writes it.")
        self._log.har = HarRecording(self._log.last_number + 1)
        return Done("Recording a HAR.")

    @verb("network har stop", group="Network", does="network", guard="free")
    def har_stop(self, path: StrPath, *, reveal: bool = False) -> Done:
        """Write the requests since `network har start` as a HAR 1.2 file.

        Args:
            reveal: Keep cookies, tokens and passwords, which are otherwise hidden.
        """
        from cdp_repl.features.network.har import Har

        log, covers = self._log, self._coverage(all_tabs=not self._pinned)
        if not (recording := log.har):
            raise UsageError("No HAR is being recorded.", "Run `network har start` first.")
        first = recording.first
        requests = [each for each in log.requests(after=first - 1) if covers(each)]
        har = Har(REVEALED if reveal else DEFAULT)
        encoded = (lambda _: None) if reveal else recording.entry
        chunks = har.chunks(self._browser.product, requests, encoded)
        written = write_file(path, chunks, private=True)
        log.har = None  # only now: after a bad path it can be stopped again
        message = f"Wrote {counted(len(requests), 'request')} to {written}."
        if dropped := max(0, log.last_dropped - first + 1):
            message += f" The first {dropped:,} did not fit in the history."
        if har.without_body:
            message += f" The body of {counted(har.without_body, 'response')} was no longer kept."
        if lost := sum(each.messages.dropped for each in requests if each.messages):
            message += f" {counted(lost, 'socket message')} did not fit in the history."
        facts = {"requests": len(requests), "dropped": dropped, "withoutBody": har.without_body}
        return Done(message, path=str(written), **facts)

    @property
    def _log(self) -> RequestLog:
        return self._browser.state(RequestLog)

    def _route_scopes(self) -> list[Tab | Context]:
        if self._pinned:
            return [self._pinned]
        return [self._context, *self._context.tabs] if self._browser.connected else []

    def _rules(self) -> list[Rule]:
        return [each for each in rules_in(self._route_scopes()) if not each.is_spent]

    def _socket_routes(self) -> list[SocketRoute]:
        return [each for scope in self._route_scopes() for each in scope.state(SocketRoutes)]

    def _coverage(self, all_tabs: bool) -> Callable[[RecordedRequest], bool]:
        """The test of whether a request is one of this namespace's."""
        if context := self._own_context:
            return lambda request: request.context_id == context.id
        tab = None if all_tabs else self._tab.id
        return lambda request: tab is None or tab in request.tabs

    def _find(self, name: str | Request) -> Request:
        if isinstance(name, Request):
            return face_of(recorded_of(name))  # of a subclass, too
        if found := self._log.find(str(name)):
            return face_of(found)
        hint = f"`network requests` lists them; the newest {MAX_REQUESTS:,} are kept."
        raise Error(f"There is no request {quoted(str(name))}.", hint, code="no_request")
