"""A real Firefox, driven by WebDriver BiDi, with as much of a Page as `Person` uses."""

import itertools
import json
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.waiting import until

_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
}
_KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "ArrowDown": "\ue015", "Backspace": "\ue003"}
_CONTROL = "\ue009"


class FirefoxPage:
    def __init__(self, socket):
        self._socket, self._numbers = socket, itertools.count(1)
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")
        self._call("browsingContext.activate", context=self._context)

    def eval(self, function, *args):
        source = (
            f"(async () => JSON.stringify(await ({function})(...{json.dumps(args)}) ?? null))()"
        )
        return json.loads(self._evaluate(source)["value"])

    def set_files(self, selector, *paths):
        element = self._evaluate(f"document.querySelector({json.dumps(selector)})")
        files = [*map(str, paths)]
        self._call("input.setFiles", context=self._context, element=element, files=files)

    def inject_mouse_event(self, kind, x, y):
        action = {
            "mouseMoved": {"type": "pointerMove", "x": round(x), "y": round(y)},
            "mousePressed": {"type": "pointerDown", "button": 0},
            "mouseReleased": {"type": "pointerUp", "button": 0},
        }
        self._perform("pointer", [action[kind]])

    def inject_keyboard_event(self, kind, key, modifiers=0):
        """Any modifier stands for Control."""
        keys = [_CONTROL] * bool(modifiers) + [_KEYS.get(key, key)]
        in_order = keys if kind == "keyDown" else reversed(keys)
        self._perform("key", [{"type": kind, "value": each} for each in in_order])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._context, actions=[source])

    def _evaluate(self, source):
        target = {"context": self._context}
        answer = self._call("script.evaluate", expression=source, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]

    def _call(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(120))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox(profile):
    prefs = (f"user_pref({json.dumps(each)[1:-1]});\n" for each in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(prefs))
    program = shutil.which("firefox-esr") or "firefox"
    flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    record = profile / "WebDriverBiDiServer.json"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, *flags], **quiet) as process:
        try:
            port = json.loads(until(lambda: record.exists() and record.read_text(), 120))["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=60) as socket:
                yield FirefoxPage(socket)
        finally:
            process.terminate()
