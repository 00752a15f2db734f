"""Stand-ins for the services, on loopback, written from their SDKs' requests and models.

Each checks the key or signature of every request, also that of the socket.
"""

import hashlib
import hmac
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from http import HTTPStatus
from urllib.parse import parse_qsl, quote, urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.support.site import Site

KEY = "made-up-key-4711"
ID = "rental1"


def query_of(request):
    return dict(parse_qsl(urlsplit(request.path).query))


class Service(ExitStack):
    """An API, and a socket that leads to a real browser.

    Attributes:
        events: "start" and "stop", as they happen.
        seconds: The time limit that was asked for.
        may_answer: While it is clear, the answer to a start is held back.
        broken: "socket" or "stop", to have that fail.
    """

    def __init__(self, browser_url):
        super().__init__()
        self.events, self.seconds, self.broken = [], None, None
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.callback(self.may_answer.set)
        self._browser_url = browser_url
        self.api = self.enter_context(Site())
        self.url = self.api.url("")
        gate = serve(self.carry, "127.0.0.1", 0, process_request=self._check, max_size=None)
        self.enter_context(gate)
        threading.Thread(target=gate.serve_forever, daemon=True).start()
        self.socket_url = f"ws://127.0.0.1:{gate.socket.getsockname()[1]}"

    def _check(self, connection, request):
        if self.broken == "socket":
            return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, "Busy")
        if not self.admits(request):
            return connection.respond(HTTPStatus.UNAUTHORIZED, f"Bad key in {request.path}")
        return None

    def carry(self, client):
        def copy(source, sink):
            with suppress(ConnectionClosed):
                for message in source:
                    sink.send(message)
            sink.close()

        with connect(self._browser_url, max_size=None, proxy=None) as browser:
            threading.Thread(target=copy, args=(browser, client), daemon=True).start()
            copy(client, browser)

    def on(self, method, path, answer):
        def respond(request):
            if request.command != method:
                status, data = 405, {}
            elif not self.is_authorized(request):
                status, data = (
                    403,
                    {"message": f"Bad key in {list(request.headers.values())[::-1]}"},
                )
            else:
                status, data = answer(json.loads(request.body or "{}"))
            request.reply(json.dumps(data), status, {"Content-Type": "application/json"})

        self.api.route(path, respond)

    def start(self, seconds, answer):
        self.seconds = seconds
        self.events.append("start")
        self.may_answer.wait(60)
        return 200, answer

    def stop(self, answer=None):
        if self.broken == "stop":
            return 400, {"message": "Cannot stop it"}
        self.events.append("stop")
        return 200, answer or {}


class AgentCore(Service):
    secret = "AWS_SECRET_ACCESS_KEY"

    def environment(self):
        stream = f"{self.socket_url}/browser-streams/aws.browser.v1/sessions/{ID}/automation"
        started = {"sessionId": ID, "streams": {"automationStream": {"streamEndpoint": stream}}}
        sessions = "/browsers/aws.browser.v1/sessions"
        self.on(
            "PUT", f"{sessions}/start", lambda b: self.start(b["sessionTimeoutSeconds"], started)
        )
        self.on("PUT", f"{sessions}/stop", lambda _: self.stop())
        return {
            "AWS_ENDPOINT_URL": self.url,
            "AWS_REGION": "eu-west-1",
            "AWS_ACCESS_KEY_ID": "AKIDMADEUP",
            "AWS_SESSION_TOKEN": "made-up-session",
        }

    def is_authorized(self, request):
        return self._is_signed(request.command, request, request.body)

    def admits(self, request):
        return self._is_signed("GET", request, b"")

    def _is_signed(self, method, request, body):
        """Signature Version 4, worked out here and not by botocore."""
        headers, url = request.headers, urlsplit(request.path)
        given = dict(re.findall(r"(\w+)=([^,\s]+)", headers.get("Authorization", "")))
        names = given.get("SignedHeaders", "").split(";")
        if not {"host", "x-amz-date", "x-amz-security-token"} <= set(names):
            return False
        lines = [method, quote(url.path), "&".join(sorted(url.query.split("&")))]
        lines += [f"{name}:{headers[name]}" for name in names]
        lines += ["", ";".join(names), hashlib.sha256(body).hexdigest()]
        scope = [headers["X-Amz-Date"][:8], "eu-west-1", "bedrock-agentcore", "aws4_request"]
        digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
        text = "\n".join(["AWS4-HMAC-SHA256", headers["X-Amz-Date"], "/".join(scope), digest])
        signature = f"AWS4{KEY}".encode()
        for part in (*scope, text):
            signature = hmac.digest(signature, part.encode(), "sha256")
        return signature.hex() == given["Signature"]


class Browserbase(Service):
    secret = "BROWSERBASE_API_KEY"

    def environment(self):
        started = {"id": ID, "connectUrl": f"{self.socket_url}?signingKey=signed"}

        def start(body):
            is_valid = 60 <= body["timeout"] <= 21_600
            return self.start(body["timeout"], started) if is_valid else (400, {})

        self.on("POST", "/v1/sessions", start)
        release = {"status": "REQUEST_RELEASE"}
        self.on("POST", f"/v1/sessions/{ID}", lambda b: self.stop() if b == release else (400, {}))
        return {"BROWSERBASE_BASE_URL": self.url}

    def is_authorized(self, request):
        return request.headers["X-BB-API-Key"] == KEY

    def admits(self, request):
        return query_of(request) == {"signingKey": "signed"}


class Browserless(Service):
    secret = "BROWSERLESS_API_KEY"
    plan_limit = 900_000

    def _check(self, connection, request):
        if self.admits(request) and self._timeout(request) > self.plan_limit:
            return connection.respond(HTTPStatus.BAD_REQUEST, "The timeout is over your plan's")
        return super()._check(connection, request)

    def _timeout(self, request):
        return int(query_of(request).get("timeout", self.plan_limit))

    def environment(self):
        return {"BROWSERLESS_API_URL": self.socket_url.replace("ws", "http")}

    def admits(self, request):
        return query_of(request).get("token") == KEY

    def carry(self, client):
        self.start(self._timeout(client.request) / 1000, None)
        super().carry(client)
        self.stop()


class Kernel(Service):
    secret = "KERNEL_API_KEY"

    def environment(self):
        started = {"session_id": ID, "cdp_ws_url": f"{self.socket_url}/browser/cdp?jwt=signed"}
        self.on("POST", "/browsers", lambda body: self.start(body["timeout_seconds"], started))
        self.on("DELETE", f"/browsers/{ID}", lambda _: self.stop())
        return {"KERNEL_BASE_URL": self.url}

    def is_authorized(self, request):
        return request.headers["Authorization"] == f"Bearer {KEY}"

    def admits(self, request):
        return query_of(request) == {"jwt": "signed"}


class Steel(Service):
    secret = "STEEL_API_KEY"

    def environment(self):
        started = {"id": ID, "websocketUrl": f"{self.socket_url}?sessionId={ID}"}
        self.on("POST", "/v1/sessions", lambda body: self.start(body["timeout"] / 1000, started))
        self.on("POST", f"/v1/sessions/{ID}/release", lambda _: self.stop())
        return {"STEEL_BASE_URL": self.url}

    def is_authorized(self, request):
        return request.headers["steel-api-key"] == KEY

    def admits(self, request):
        return query_of(request) == {"sessionId": ID, "apiKey": KEY}


class OwnSteel(Steel):
    """A self-hosted server, which names the address that it listens on inside its container."""

    def environment(self):
        no_browser = self.enter_context(Site())
        started = {"id": ID, "websocketUrl": f"ws://0.0.0.0:{no_browser.port}/"}
        self.on("POST", "/v1/sessions", lambda body: self.start(body["timeout"] / 1000, started))
        self.on("POST", f"/v1/sessions/{ID}/release", lambda _: self.stop())
        self.api.route("/", lambda r: r.reply("", 307, {"Location": self.socket_url}))
        return {"STEEL_BASE_URL": self.url}

    def admits(self, request):
        return True


class VercelSandbox(Service):
    """Runs the provider's program here, on loopback. Its PATH is the folder `programs` alone."""

    secret = "VERCEL_TOKEN"
    programs = None

    def environment(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.address = f"127.0.0.1:{free.getsockname()[1]}"
        self._machine = self.enter_context(ExitStack())
        self.on("POST", "/v3/sandboxes", self._create)
        self.on("POST", f"/v2/sandboxes/sessions/{ID}/cmd", self._run)
        self.on("POST", f"/v2/sandboxes/sessions/{ID}/stop", self._stop)
        self.on("DELETE", "/v2/sandboxes/box", lambda _: self.stop(self._state("stopped")))
        return {"VERCEL_TEAM_ID": "team", "VERCEL_PROJECT_ID": "project"}

    def is_authorized(self, request):
        return request.headers["Authorization"] == f"Bearer {KEY}"

    def _state(self, status):
        sandbox = {"name": "box", "currentSessionId": ID, "status": status}
        return {"sandbox": sandbox, "session": {"id": ID, "status": status}}

    def _create(self, body):
        (self._port,) = body["ports"]
        route = {"url": f"http://{self.address}", "port": self._port, "subdomain": "box"}
        return self.start(body["timeout"] / 1000, self._state("running") | {"routes": [route]})

    def _run(self, body):
        assert (body["command"], body["env"]["RELAY_ADDRESS"]) == (
            "python3",
            f"0.0.0.0:{self._port}",
        )
        folder = str(self.programs)
        env = body["env"] | {"RELAY_ADDRESS": self.address, "PATH": folder}
        env |= {"HOME": folder, "TMPDIR": folder}
        guest = subprocess.Popen([sys.executable, *body["args"]], env=env, start_new_session=True)
        self._machine.callback(guest.wait)
        self._machine.callback(os.killpg, guest.pid, signal.SIGKILL)
        command = {"id": "c", "name": "python3", "args": [], "cwd": "/", "sessionId": ID}
        return 200, {"command": command | {"startedAt": 0}}

    def _stop(self, _):
        self._machine.close()
        return 200, self._state("stopped")


SERVICES = {
    "agentcore": AgentCore,
    "browserbase": Browserbase,
    "browserless": Browserless,
    "kernel": Kernel,
    "steel": Steel,
    "vercel-sandbox": VercelSandbox,
}
