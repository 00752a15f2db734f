"""Recording the active tab, from the shared screencast."""

import atexit
import io
import tempfile
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, UsageError, missing_extra
from cdp_repl.files import StrPath, cannot_write, chunks_of, user_path, write_file
from cdp_repl.render import Result
from cdp_repl.stream.config import Encoding
from cdp_repl.stream.screencast import Frame, Screencast, Watcher
from cdp_repl.text import counted
from cdp_repl.wire.deadline import grace

if TYPE_CHECKING:
    from av import VideoFrame

FPS = 30
_REPEAT_EVERY = 0.5  # seconds; players seek badly across a long gap between frames
_PATIENCE = 20
_LAST_PICTURE_TIMEOUT = 5
_HOLD = 6  # frames for which a tab's last picture stays, so that it can be seen
_MAX_LAST_PICTURES = 30
_SHORTEST_GAP = 2  # seconds; any page takes a moment to draw itself
# A file's container, its codec, and the options that let that keep up with a live page.
_FORMATS = {
    ".webm": ("webm", "libvpx", {"deadline": "realtime", "cpu-used": "8", "crf": "8", "b": "6M"}),
    ".mp4": ("mp4", "libx264", {"preset": "veryfast", "tune": "zerolatency", "crf": "20"}),
}


@dataclass(repr=False)
class Video(Result):
    """A finished recording. `note` says what it may lack."""

    path: Path
    seconds: float
    frames: int
    width: int
    height: int
    note: str = ""

    def to_text(self) -> str:
        size = f"{self.width}x{self.height}"
        facts = f"{self.seconds:.1f} s, {size}, {counted(self.frames, 'frame')}"
        return f"Saved {self.path}: {facts}. {self.note}".rstrip()


class _Gaps:
    """The times at which a video does not show the page that was there."""

    def __init__(self) -> None:
        self._since: float | None = None
        self._first, self._count = "", 0

    def note(self, seconds: float, is_current: bool) -> None:
        if self._since is None:
            self._since = None if is_current else seconds
        elif is_current:
            if seconds - self._since >= _SHORTEST_GAP:
                self._first = self._first or f"from {self._since:.1f} s to {seconds:.1f} s"
                self._count += 1
            self._since = None

    def describe(self) -> str:
        if not self._count:
            return ""
        more = f", and {counted(self._count - 1, 'more time')}" if self._count > 1 else ""
        return f"The browser gave no picture {self._first}{more}; the video shows the one before."


class _Take:
    """One recording. It encodes the newest frame whenever it can, stamped with the real time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.watcher = Watcher(self._deliver, Encoding.chosen())
        self.outcome: Video | Error | None = None
        self._newest: Frame | None = None
        self._last_pictures: deque[Frame] = deque(maxlen=_MAX_LAST_PICTURES)
        self._gaps = _Gaps()
        self._is_finishing = False
        self._note = ""
        self._wake = threading.Event()
        self._ended: float | None = None
        self._thread = threading.Thread(target=self._run, name="cdp-repl recorder", daemon=True)

    def start(self) -> None:
        try:
            if self.path.is_dir():
                raise OSError(0, "it is a folder")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # It has no name, so a process that is killed leaves nothing behind.
            self._scratch: IO[bytes] = tempfile.TemporaryFile(dir=self.path.parent)  # noqa: SIM115
        except OSError as error:
            raise cannot_write(self.path, error) from None
        self._began, self._first = time.monotonic(), self._newest
        self._thread.start()

    def finish(self, tab: Tab | None) -> Video | Error:
        """End on the page as it is now. Its own frame may come well after it has loaded."""
        self._is_finishing = True
        self._newest = self._screenshot(tab) or self._newest
        self._ended = time.monotonic()
        self._wake.set()
        self._thread.join(_PATIENCE)
        return self.outcome or Error(f"The encoder did not finish {self.path} in {_PATIENCE} s.")

    def keep_last_picture(self, tab: Tab | None) -> None:
        """The tab is about to go, sooner than the frame that shows its last change would come."""
        if tab and not tab.navigation_pending and (frame := self._screenshot(tab)):
            self._last_pictures.append(frame)
            self._deliver(frame)

    def _screenshot(self, tab: Tab | None) -> Frame | None:
        if not tab or not tab.can_answer or self.outcome:
            return None
        try:
            with grace(_LAST_PICTURE_TIMEOUT):
                options = {"format": "jpeg", "quality": self.watcher.encoding.quality}
                return Frame(0, {}, tab.channel.call("Page.captureScreenshot", options)["data"])
        except Error:
            self._note = f"Tab {tab.id} gave no last picture, so its latest change may be missing."
            return None

    def _deliver(self, frame: Frame) -> None:
        if not self._is_finishing:
            self._newest = frame
            self._wake.set()

    def _run(self) -> None:
        with suppress(OSError), self._scratch:  # closing fails again on a full disk
            try:
                video = self._encode()
                write_file(self.path, chunks_of(self._scratch))
                self.outcome = video
            except Exception as error:
                self.outcome = self._failure(error)

    def _failure(self, error: Exception) -> Error:
        if isinstance(error, Error):
            failure = error
        elif isinstance(error, OSError):
            failure = cannot_write(self.path, error)
        else:
            cause = getattr(error, "strerror", None) or error
            hint = "Try a smaller viewport, or the other format (.webm or .mp4)."
            failure = Error(f"Cannot encode {self.path}: {cause}.", hint)
        name = f"{self.path.stem}.partial{self.path.suffix}"
        for folder in (self.path.parent, Path(tempfile.gettempdir())):
            with suppress(Error, OSError):
                if self._scratch.seek(0, io.SEEK_END):
                    content = chunks_of(self._scratch)
                    kept = write_file(folder / name, content, private=True, replace=False)
                    failure.hint = f"What was recorded is in {kept}."
                break
        return failure

    def _encode(self) -> Video:
        import av

        kind, codec, options = _FORMATS[self.path.suffix.lower()]
        assert self._first
        shown, picture = self._first, _picture(self._first, None)
        size, tick, count, is_held = (picture.width, picture.height), 0, 0, False
        with av.open(self._scratch, "w", format=kind) as container:
            stream = container.add_stream(codec, FPS, options=options)
            assert isinstance(stream, av.VideoStream)
            stream.codec_context.width, stream.codec_context.height = size
            while True:
                picture.pts, count = tick, count + 1
                container.mux(stream.encode(picture))
                is_behind = bool(self._last_pictures) or shown is not self._newest
                if self._ended and not is_behind and tick >= self._tick_now():
                    break
                step = _HOLD if is_held and not self._last_pictures else 1
                tick = self._await_turn(tick + step, is_behind)
                self._gaps.note(tick / FPS, self.watcher.is_current)
                is_held = bool(self._last_pictures)
                frame = self._last_pictures.popleft() if is_held else self._newest
                if frame and frame is not shown:
                    shown, picture = frame, _picture(frame, size)
            container.mux(stream.encode())
        self._gaps.note(tick / FPS, is_current=True)
        note = f"{self._gaps.describe()} {self._note}".strip()
        return Video(self.path, round((tick + 1) / FPS, 2), count, *size, note)

    def _tick_now(self) -> int:
        return round(((self._ended or time.monotonic()) - self._began) * FPS)

    def _await_turn(self, earliest: int, is_behind: bool) -> int:
        """The tick of the next frame, of the end, or of the time to repeat a picture."""
        if self._ended is None:
            self._wake.wait(0 if is_behind else _REPEAT_EVERY)
            time.sleep(max(0, self._began + earliest / FPS - time.monotonic()))
            self._wake.clear()
        return max(earliest, self._tick_now())


def _picture(frame: Frame, size: tuple[int, int] | None) -> "VideoFrame":
    """A frame at the video's size, with bars if its shape is another."""
    import av
    from PIL import Image, ImageOps

    image = Image.open(io.BytesIO(frame.data)).convert("RGB")
    width, height = (max(2, side - side % 2) for side in image.size)  # codecs halve the colour
    image = image.crop((0, 0, width, height))
    if size and image.size != size:
        image = ImageOps.pad(image, size)
    # Only newer releases of av give this method types.
    picture: VideoFrame = av.VideoFrame.from_image(image)  # type: ignore[no-untyped-call, unused-ignore]
    return picture.reformat(format="yuv420p")


class Recorder(SessionState):
    """A recording ends with the browser, or with Python, if it is not stopped before."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self._take: _Take | None = None
        self._unreported: Video | Error | None = None
        self._lock = threading.RLock()
        browser.before_switch_hooks.append(self._keep_last_picture)
        browser.leave_hooks.append(self.close)

    @property
    def is_recording(self) -> bool:
        return bool(self._take and not self._take.outcome)

    def start(self, path: StrPath) -> Path:
        if (file := user_path(path)).suffix.lower() not in _FORMATS:
            raise UsageError(
                f"{path} is not a video file name.", "Use the extension .webm or .mp4."
            )
        try:
            import av  # noqa: F401
        except ImportError:
            raise missing_extra("record", "Recording") from None
        screencast = self.browser.state(Screencast)
        with self._lock:
            if self._take:
                raise UsageError(f"Already recording to {self._take.path}.", "Run `record stop`.")
            take = _Take(file)
            screencast.add(take.watcher)
            screencast.await_start(take.watcher)
            try:
                take.start()
            except Error:
                screencast.remove(take.watcher)
                raise
            self._take, self._unreported = take, None
            atexit.register(self.close)
        return file

    def stop(self) -> Video:
        with self._lock:
            self.close()
            outcome, self._unreported = self._unreported, None
        if isinstance(outcome, Video):
            return outcome
        raise outcome or UsageError("Nothing is being recorded.", "Run `record start PATH` first.")

    def close(self) -> None:
        if self.browser.inherited:
            return
        with self._lock:
            if take := self._take:
                atexit.unregister(self.close)
                tab = self.browser.active if self.browser.connected else None
                try:
                    self._take, self._unreported = None, take.finish(tab)
                finally:
                    self.browser.state(Screencast).remove(take.watcher)

    def _keep_last_picture(self) -> None:
        if take := self._take:
            take.keep_last_picture(self.browser.active)
