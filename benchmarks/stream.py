"""The stream of an animated 1280x720 page, beside agent-browser's and a bare screencast.

Each has a browser of its own, and they take turns: a page moves only while it is measured.
Ours runs in a daemon, as agent-browser's does, so that the client shares no process with it.
"""

import base64
import io
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager

from PIL import Image
from websockets.sync.client import connect

import cdp_repl
from benchmarks.harness import AgentBrowser, print_table
from tests.support.cli import Cli
from tests.support.site import Site
from tests.support.waiting import until

ROUNDS, SECONDS, CLICKS = 7, 2, [True, False] * 10
PAGE = """<!doctype html><body style="margin: 0; overflow: hidden; background: #345">
<div id=lamp style="width: 200px; height: 200px; background: black"></div>
<div id=ball style="width: 300px; height: 300px; background: linear-gradient(gold, teal)"></div>
<script>
var moving = false, lit = false;
onmousedown = () => lamp.style.background = (lit = !lit) ? "white" : "black";
function step(now) {
  ball.style.marginLeft = now / 4 % 980 + "px";
  if (moving) requestAnimationFrame(step);
}
function move(on) { if (moving = on) requestAnimationFrame(step) }
</script>"""
ROUND_TRIPS = f"""\
import time
start, count = time.perf_counter(), 0
while (elapsed := time.perf_counter() - start) < {SECONDS}:
    session.Runtime.evaluate(expression="1")
    count += 1
elapsed / count"""
VIEWERS = """\
import asyncio, sys, time
from websockets.asyncio.client import connect
counts = [0] * int(sys.argv[2])
async def view(index):
    async with connect(sys.argv[1], proxy=None, max_size=None) as socket:
        while len(await socket.recv(decode=False)) < 5000: pass
        print(flush=True)
        while True: counts[index] += len(await socket.recv(decode=False)) >= 5000
async def main():
    views = [asyncio.create_task(view(index)) for index in range(len(counts))]
    await asyncio.to_thread(input)
    start, counts[:] = time.perf_counter(), [0] * len(counts)
    await asyncio.to_thread(input)
    print(min(counts, default=0) / (time.perf_counter() - start), flush=True)
    await asyncio.gather(*views)
asyncio.run(main())"""
FRAMES_UNWATCHED = """\
import time
seen = []
session._browser.listen("Page.screencastFrame", lambda *_: seen.append(1))
time.sleep(2)
len(seen)"""


class Stream:
    """A client of the stream protocol, to the daemon that `run` commands."""

    def __init__(self, run, url):
        self.run = run
        run("open", url)
        run("set", "viewport", "1280", "720")
        if not self.status()["enabled"]:
            run("stream", "enable")
        self.url = f"ws://127.0.0.1:{self.status()['port']}/"

    def status(self):
        return json.loads(self.run("stream", "status", "--json"))["data"]

    def move(self, on):
        self.run("eval", f"move({json.dumps(on)})")

    @contextmanager
    def watching(self):
        with connect(self.url, proxy=None, max_size=None, close_timeout=0.2) as self.socket:
            yield

    def frame(self):
        while (message := json.loads(self.socket.recv(30)))["type"] != "frame":
            pass
        return message["data"]

    def mouse(self, kind, **event):
        self.socket.send(json.dumps({"type": "input_mouse", "eventType": kind, **event}))


class Bare:
    """The floor: `Page.startScreencast` on the page's own socket, each frame acked at once."""

    def __init__(self, session, url):
        self.page = session.page
        self.page.open(url)
        self.url = f"{session.ws_url.rsplit('/', 2)[0]}/page/{self.page.target_id}"

    def move(self, on):
        self.page.eval("on => move(on)", on)

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))

    @contextmanager
    def watching(self):
        with connect(self.url, proxy=None, max_size=None, compression=None) as self.socket:
            self.send("Page.startScreencast", format="jpeg", quality=80)
            yield
            self.send("Page.stopScreencast")
            self.socket.close_timeout = 0.2

    def frame(self):
        while (message := json.loads(self.socket.recv(30))).get("method") != "Page.screencastFrame":
            pass
        self.send("Page.screencastFrameAck", sessionId=message["params"]["sessionId"])
        return message["params"]["data"]

    def mouse(self, kind, **event):
        self.send("Input.dispatchMouseEvent", type=kind, **event)


def is_lit(frame):
    image = Image.open(io.BytesIO(base64.b64decode(frame)))
    assert image.size == (1280, 720), image.size
    image.draft("L", (160, 90))  # decodes an eighth of the size, so the client keeps up
    return image.getpixel((12, 12)) > 127


def skip(source, seconds):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        source.frame()


def frame_rate(source):
    skip(source, 1)
    start, count = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < SECONDS:
        source.frame()
        count += 1
    return count / elapsed


def click_to_frame(source, lights):
    skip(source, 0.1)
    time.sleep(random.uniform(0, 1 / 60))  # or every click would come just after a frame
    start = time.perf_counter()
    for kind in ("mousePressed", "mouseReleased"):
        source.mouse(kind, x=100, y=100, button="left", clickCount=1)
    while True:
        frame, taken = source.frame(), time.perf_counter() - start
        if is_lit(frame) == lights:
            return taken
        assert taken < 30, "no frame showed the click"


def compare(sources):
    rates, delays = ({name: [] for name in sources} for _ in range(2))
    for _ in range(ROUNDS):
        for name, source in sources.items():
            source.move(True)
            with source.watching():
                rates[name].append(frame_rate(source))
                delays[name] += [click_to_frame(source, lights) for lights in CLICKS]
            source.move(False)
    rate = {name: statistics.median(each) for name, each in rates.items()}
    bare = next(iter(rate.values()))
    print_table(
        ["Source", "Frames/s", "Against bare", "Click to frame"],
        [
            [
                name,
                f"{rate[name]:.1f}",
                f"{rate[name] / bare:.0%}",
                f"{statistics.median(delays[name]) * 1000:.0f} ms",
            ]
            for name in sources
        ],
    )


def trip_with_viewers(stream, count):
    """The mean CDP round trip, and the frames a second of the viewer that got the fewest."""
    command = [sys.executable, "-c", VIEWERS, stream.url, str(count)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            assert all(process.stdout.readline() for _ in range(count))
            print(file=process.stdin, flush=True)
            trip = float(stream.run("-c", ROUND_TRIPS))
            print(file=process.stdin, flush=True)
            rate = float(process.stdout.readline())
        finally:
            process.kill()
    until(lambda: not stream.status()["screencasting"])
    return trip, rate


def cost_of_viewers(stream):
    stream.move(True)
    runs = {count: [] for count in (0, 1, 10, 50)}
    for _ in range(ROUNDS):
        for count, results in runs.items():
            results.append(trip_with_viewers(stream, count))
    medians = {
        count: [*map(statistics.median, zip(*each, strict=True))] for count, each in runs.items()
    }
    print_table(
        ["Viewers", "CDP round trip, mean", "Against one viewer", "Frames/s, slowest viewer"],
        [
            [count, f"{trip * 1000:.2f} ms", f"{trip / medians[1][0]:.2f}", f"{rate:.1f}"]
            for count, (trip, rate) in medians.items()
        ],
    )
    print(f"Frames from the browser in 2 s with no viewer: {stream.run('-c', FRAMES_UNWATCHED)}")


def main():
    with ExitStack() as stack:
        url = stack.enter_context(Site()).page(PAGE)
        home = stack.enter_context(tempfile.TemporaryDirectory())
        ours = Stream(stack.enter_context(Cli(home, CDP_REPL_HOME=home)).ok, url)
        compare(
            {
                "Bare `Page.startScreencast`": Bare(
                    stack.enter_context(cdp_repl.launch(args=["--remote-debugging-port=0"])), url
                ),
                "cdp_repl": ours,
                "agent-browser": Stream(stack.enter_context(AgentBrowser()).run, url),
            }
        )
        cost_of_viewers(ours)


if __name__ == "__main__":
    main()
