"""Services that rent out a browser. Each function takes the rental's time limit, in seconds.

An SDK is imported only when its provider is used. No request that starts a browser is retried
unless the service can tell the retry from a second order.
"""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from urllib.parse import parse_qs, urlencode, urlsplit

from cdp_repl.browser.json_version import as_reached_by
from cdp_repl.commands.plugins import RemoteBrowser
from cdp_repl.errors import UsageError
from cdp_repl.wire.endpoint import Endpoint

_AGENTCORE = "bedrock-agentcore"
_BROWSERBASE_SHORTEST = 60
_KERNEL_IDLE_RANGE = (10, 300)


def _required(variable: str) -> str:
    if value := os.environ.get(variable, "").strip():
        return value
    hint = "Set it. A daemon that is already running sees it after `cdp-repl --restart`."
    raise UsageError(f"This provider needs {variable}, which is not set.", hint)


def _with_query(url: str, **params: object) -> str:
    parts = urlsplit(url)
    added = {name: value for name, value in params.items() if name not in parse_qs(parts.query)}
    return parts._replace(query="&".join(filter(None, [parts.query, urlencode(added)]))).geturl()


@contextmanager
def agentcore(seconds: int) -> Iterator[RemoteBrowser]:
    import boto3
    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest

    aws = boto3.Session(region_name=os.environ.get("AWS_REGION") or None)
    region = aws.region_name or "us-west-2"
    browser = {"browserIdentifier": os.environ.get("AGENTCORE_BROWSER_ID") or "aws.browser.v1"}
    options: dict[str, object] = {"name": "cdp_repl", "sessionTimeoutSeconds": seconds}
    if profile := os.environ.get("AGENTCORE_PROFILE_ID"):
        options["profileConfiguration"] = {"profileIdentifier": profile}
    with closing(aws.client(_AGENTCORE, region_name=region)) as client:
        started = client.start_browser_session(**browser, **options)
        try:
            url = started["streams"]["automationStream"]["streamEndpoint"]
            request = AWSRequest("GET", url.replace("ws", "http", 1))
            credentials = aws.get_credentials().get_frozen_credentials()
            SigV4Auth(credentials, _AGENTCORE, region).add_auth(request)
            yield RemoteBrowser(url, dict(request.headers))
        finally:
            with suppress(client.exceptions.ResourceNotFoundException):
                client.stop_browser_session(**browser, sessionId=started["sessionId"])


@contextmanager
def browserbase(seconds: int) -> Iterator[RemoteBrowser]:
    from browserbase import APIStatusError, Browserbase

    seconds = max(seconds, _BROWSERBASE_SHORTEST)  # we end a shorter rental ourselves
    with Browserbase(api_key=_required("BROWSERBASE_API_KEY")) as client:
        session = client.with_options(max_retries=0).sessions.create(api_timeout=seconds)
        try:
            yield RemoteBrowser(session.connect_url)
        finally:
            try:
                client.sessions.update(session.id, status="REQUEST_RELEASE")
            except APIStatusError:  # it ends by itself as the socket closes, and may have
                if client.sessions.retrieve(session.id).status in ("PENDING", "RUNNING"):
                    raise


@contextmanager
def browserless(seconds: int | None) -> Iterator[RemoteBrowser]:
    """It needs no SDK: opening the socket starts the browser, and closing it ends it.

    Without `seconds`, the limit is that of the account's plan.
    """
    url = os.environ.get("BROWSERLESS_API_URL") or "wss://production-sfo.browserless.io"
    url = "ws" + url.removeprefix("http") if url.startswith("http") else url
    url = _with_query(url, token=_required("BROWSERLESS_API_KEY"))
    yield RemoteBrowser(_with_query(url, timeout=seconds * 1000) if seconds else url)


@contextmanager
def kernel(seconds: int) -> Iterator[RemoteBrowser]:
    from kernel import Kernel, NotFoundError

    # Kernel limits only the time without a connection, so a long limit is cut short.
    idle = min(max(seconds, _KERNEL_IDLE_RANGE[0]), _KERNEL_IDLE_RANGE[1])
    with Kernel(api_key=_required("KERNEL_API_KEY")) as client:
        browser = client.with_options(max_retries=0).browsers.create(timeout_seconds=idle)
        try:
            yield RemoteBrowser(browser.cdp_ws_url)
        finally:
            with suppress(NotFoundError):
                client.browsers.delete_by_id(browser.session_id)


@contextmanager
def steel(seconds: int) -> Iterator[RemoteBrowser]:
    from steel import APIStatusError, Steel

    is_keyless = os.environ.get("STEEL_BASE_URL") and not os.environ.get("STEEL_API_KEY")
    key = None if is_keyless else _required("STEEL_API_KEY")  # one's own server has no keys
    with Steel(steel_api_key=key) as client:
        session = client.with_options(max_retries=0).sessions.create(api_timeout=seconds * 1000)
        try:
            # One's own server names the address that it listens on, such as 0.0.0.0.
            url = as_reached_by(Endpoint(str(client.base_url), {}), session.websocket_url)
            yield RemoteBrowser(_with_query(url, apiKey=key) if key else url)
        finally:
            try:
                client.sessions.release(session.id)
            except APIStatusError:  # it may have ended by itself
                if client.sessions.retrieve(session.id).status == "live":
                    raise
