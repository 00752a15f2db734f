"""The Live verbs."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from cdp_repl.browser.browser import Browser
from cdp_repl.commands import Handle, Milliseconds, verb
from cdp_repl.files import StrPath
from cdp_repl.render import Done, Result
from cdp_repl.stream import config
from cdp_repl.stream.address import Address, is_in_cell

if TYPE_CHECKING:
    from cdp_repl.stream.pick import Picked
    from cdp_repl.stream.recording import Video
    from cdp_repl.stream.server import Servers
    from cdp_repl.stream.widget import View


@dataclass(repr=False)
class StreamStatus(Result):
    """Whether the stream is on, where, and whether it has a browser and frames to show."""

    enabled: bool
    port: int | None
    connected: bool
    screencasting: bool

    def to_text(self) -> str:
        if not self.enabled:
            return "The stream is off. `stream enable` turns it on."
        doing = "sending frames" if self.screencasting else "nobody is watching"
        return f"Streaming at ws://127.0.0.1:{self.port}/; " + (
            f"{doing}." if self.connected else "no browser is connected."
        )


def _servers(browser: Browser) -> "Servers":
    from cdp_repl.stream.server import Servers

    return browser.state(Servers)


def stream_if_set(browser: Browser) -> None:
    """Obey CDP_REPL_STREAM_PORT, unless a verb has turned the stream on or off."""
    if config.variable("PORT") and not (servers := _servers(browser)).was_switched:
        servers.enable(None)


class Stream(Handle):
    """`session.stream`: the active tab's pictures and events on a WebSocket, which takes input."""

    @verb("stream enable", group="Live", does="eval", needs="rendering")
    def enable(self, *, port: int | None = None) -> StreamStatus:
        """Serve the live page on a loopback WebSocket, for stream clients to watch and steer.

        Args:
            port: By default CDP_REPL_STREAM_PORT, or any that is free.
        """
        _servers(self._browser).enable(port)
        return self.status()

    @verb("stream disable", group="Live", does="change", needs_page=False)
    def disable(self) -> StreamStatus:
        """Close the stream's port, and disconnect its clients."""
        _servers(self._browser).disable()
        return self.status()

    @verb("stream status", group="Live", does="read", needs_page=False)
    def status(self) -> StreamStatus:
        """Say whether the stream is on, and on which port."""
        from cdp_repl.stream.screencast import Screencast

        browser = self._browser
        stream_if_set(browser)
        server = _servers(browser).stream
        port = server.port if server else None
        return StreamStatus(
            bool(server), port, browser.connected, browser.state(Screencast).running
        )


class Record(Handle):
    """`session.record`: a video of the active tab."""

    @verb("record start", group="Live", does="change", needs="rendering", replayed=True)
    def start(self, path: StrPath) -> Done:
        """Start a video of whichever tab is active. It plays at real speed.

        Args:
            path: A .webm or .mp4 file, which is written by `record stop`.
        """
        from cdp_repl.stream.recording import Recorder

        file = self._browser.state(Recorder).start(path)
        return Done(f"Recording to {file}; `record stop` saves it.", path=file)

    @verb("record stop", group="Live", does="change", replayed=True)
    def stop(self) -> "Video":
        """End the video, and save it."""
        from cdp_repl.stream.recording import Recorder

        return self._browser.state(Recorder).stop()


class Viewing(Handle):
    @cached_property
    def stream(self) -> Stream:
        """The live page on a WebSocket."""
        return Stream(self._browser)

    @cached_property
    def record(self) -> Record:
        """Videos of the active tab."""
        return Record(self._browser)

    @verb("view", group="Live", does="change", guard="steps", needs="rendering", profile="none")
    def view(self, *, url: bool = False) -> "View | Done":
        """Show the live page, to watch and steer: in a notebook's cell, or else at an address.

        Args:
            url: Give the address of the viewer page, also in a notebook.
        """
        if not url and is_in_cell():
            from cdp_repl.stream.widget import View

            return View(self._browser)
        address = _servers(self._browser).open_private().address("http")
        return Address(f"Open {address}", url=address)

    @verb("pick", group="Live", does="read", needs="rendering")
    def pick(self, *, timeout: Annotated[float | None, Milliseconds] = None) -> "Picked":
        """Give the ref and a lasting locator of the element that a person points at in the view.

        If nothing has been picked since the last `pick`, it asks the viewers, and waits.

        Args:
            timeout: How long to wait for the person.
        """
        from cdp_repl.stream.feed import Feed

        feed = self._browser.state(Feed)
        return feed.picker.collect(is_watched=feed.is_watched, announce=feed.nudge)
