"""`worker update` and `worker unregister`."""

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.worker_ids import WorkerIds
from cdp_repl.commands import Handle, verb
from cdp_repl.errors import Error, JavaScriptError, UsageError
from cdp_repl.page.dom.world import World
from cdp_repl.render import Done
from cdp_repl.urls import web_origin

_OUTCOMES = {
    "same": "The server's script is the same as that of the service worker for {}.",
    "active": "A new service worker is active for {}. `reload` loads the page through it.",
    "waiting": (
        "A new service worker for {} is installed, but waits until no page uses the old one. "
        "--skip-waiting activates it now."
    ),
}


class ServiceWorkerVerbs(Handle):
    @verb("worker update", group="Tabs", does="state", also_in="devtools", replayed=False)
    def update_worker(self, worker: str, *, skip_waiting: bool = False) -> Done:
        """Fetch a service worker's script again, and install it if it has changed.

        Args:
            worker: Its id in `worker list`, such as w1.
            skip_waiting: Activate the new version although pages use the old one.
        """
        frame, scope = self._registration(worker)
        world, kept = World.of(frame), "The old worker stays."
        try:
            state = world.call("updateWorker", scope)
        except JavaScriptError as error:
            raise Error(error.message.partition("\n")[0], kept, code="update_failed") from None
        if state == "gone":
            raise _unregistered(worker)
        if state == "waiting" and skip_waiting:
            frame.channel.call("ServiceWorker.enable")
            try:
                frame.channel.call("ServiceWorker.skipWaiting", {"scopeURL": scope})
                state = "active" if world.call("workerActivates", scope) else "failed"
            finally:
                frame.channel.submit("ServiceWorker.disable")
        if state == "failed":
            message = f"The new service worker for {scope} failed to install."
            hint = f"{kept} `errors` and `network requests` may show why."
            raise Error(message, hint, code="update_failed")
        return Done(_OUTCOMES[state].format(scope), scope=scope, state=state)

    @verb("worker unregister", group="Tabs", does="state", also_in="devtools", replayed=False)
    def unregister_worker(self, worker: str) -> Done:
        """Unregister a service worker. Its caches stay; `storage clear` removes both.

        Args:
            worker: Its id in `worker list`, such as w1.
        """
        frame, scope = self._registration(worker)
        if not World.of(frame).call("unregisterWorker", scope):
            raise _unregistered(worker)
        message = f"Unregistered the service worker for {scope}. Open pages keep it until `reload`."
        return Done(message, scope=scope)

    def _registration(self, worker_id: str) -> tuple[Frame, str]:
        """A frame of the worker's origin, and its scope. Chrome delays a worker's own updates."""
        worker = self._browser.state(WorkerIds).find(worker_id)
        if worker.kind != "service_worker":
            hint = "`worker list` shows the kind of each."
            raise UsageError(f"{worker_id} is not a service worker.", hint)
        origin = web_origin(worker.url)
        frames = (frame for tab in reversed(worker.tabs) for frame in tab.frames.copy().values())
        if not (frame := next((x for x in frames if origin and web_origin(x.url) == origin), None)):
            raise Error(f"No tab shows the site of {worker_id}.", "Open a page of it first.")
        frame.tab.check_usable()
        answer = worker.call("Runtime.evaluate", {"expression": "self.registration.scope"})
        return frame, answer["result"].get("value", "")


def _unregistered(worker_id: str) -> Error:
    message = f"{worker_id} is no longer registered."
    return Error(message, "It ends when the pages that use it are reloaded.", code="not_found")
