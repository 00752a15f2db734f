"""Round trips, pipelined calls and events, beside a bare socket, cdp-use and Playwright.

All drive the same tab of one launched browser: cdp_repl on its pipe, and the others on Chrome's own
port, with no relay in their way. The peers are asynchronous, and are timed inside their loop.
"""

import asyncio
import gc
import itertools
import json
import socket
import statistics
import threading
import time
from urllib.parse import urlsplit

from cdp_use import CDPClient
from playwright.async_api import async_playwright

import cdp_repl
from benchmarks.harness import print_table

CALL = {"expression": "1+1"}
ROUNDS, CALLS, PIPELINED, EVENTS = 300, 20, 2000, 20_000
FLOOD = "for (let n = 0; n < {count}; n++) {binding}('x')"


class BareSocket:
    """The floor: one thread, no masking work, and no more of WebSocket than this run needs."""

    def __init__(self, url, target_id):
        parts = urlsplit(url)
        self.socket = socket.create_connection((parts.hostname, parts.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(
            f"GET {parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        self.reader = self.socket.makefile("rb")
        while self.reader.readline().strip():
            pass
        self.numbers, self.route, self.events = itertools.count(1), {}, 0
        self.route = self.call("Target.attachToTarget", {"targetId": target_id, "flatten": True})

    def send(self, method, params):
        number = next(self.numbers)
        data = json.dumps({"id": number, "method": method, "params": params, **self.route}).encode()
        size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
        self.socket.sendall(b"\x81" + size + bytes(4) + data)
        return number

    def reply(self, number):
        while True:
            size = self.reader.read(2)[1]
            if size >= 126:
                size = int.from_bytes(self.reader.read(2 if size == 126 else 8))
            message = json.loads(self.reader.read(size))
            if message.get("id") == number:
                return message["result"]
            self.events += message.get("method") == "Runtime.bindingCalled"

    def call(self, method, params):
        return self.reply(self.send(method, params))

    async def round_trips(self):
        for _ in range(CALLS):
            self.call("Runtime.evaluate", CALL)

    async def pipelined(self):
        self.reply([self.send("Runtime.evaluate", CALL) for _ in range(PIPELINED)][-1])

    async def flood(self):
        self.events = 0
        self.call("Runtime.addBinding", {"name": "bare"})
        self.call("Runtime.evaluate", {"expression": FLOOD.format(count=EVENTS, binding="bare")})
        assert self.events == EVENTS


class Ours:
    def __init__(self, session, binding):
        self.session, self.binding = session, binding

    async def round_trips(self):
        for _ in range(CALLS):
            self.session.Runtime.evaluate(expression="1+1")

    async def pipelined(self):
        for future in [self.session.submit("Runtime.evaluate", CALL) for _ in range(PIPELINED)]:
            future.result()

    async def flood(self):
        seen, done = itertools.count(1), threading.Event()
        off = self.session.on("Runtime.bindingCalled", lambda _: next(seen) < EVENTS or done.set())
        self.session.Runtime.addBinding(name=self.binding)
        self.session.Runtime.evaluate(expression=FLOOD.format(count=EVENTS, binding=self.binding))
        assert done.wait(60)
        off()


class AsyncPeer:
    def __init__(self, binding, send, listen):
        self.binding, self.send, self.seen = binding, send, 0
        listen(self.count)

    def count(self, *event):
        self.seen += 1

    async def round_trips(self):
        for _ in range(CALLS):
            await self.send("Runtime.evaluate", CALL)

    async def pipelined(self):
        await asyncio.gather(*(self.send("Runtime.evaluate", CALL) for _ in range(PIPELINED)))

    async def flood(self):
        self.seen = 0
        await self.send("Runtime.addBinding", {"name": self.binding})
        expression = FLOOD.format(count=EVENTS, binding=self.binding)
        await self.send("Runtime.evaluate", {"expression": expression})
        assert self.seen == EVENTS


async def median_seconds(clients, job, rounds, collect=False):
    times = {name: [] for name in clients}
    for _ in range(rounds + 1):
        for name, client in clients.items():
            if collect:  # or one client pays, round after round, for the garbage of all
                gc.collect()
            start = time.perf_counter()
            await getattr(client, job)()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}


async def compare(session):
    url, target_id = session.ws_url, session.page.target_id
    async with CDPClient(url) as use, async_playwright() as playwright:
        connected = cdp_repl.connect(url)
        attached = await use.send_raw(
            "Target.attachToTarget", {"targetId": target_id, "flatten": True}
        )
        context = (await playwright.chromium.connect_over_cdp(url)).contexts[0]
        cdp = await context.new_cdp_session(context.pages[0])
        clients = {
            "Bare socket, one thread": BareSocket(url, target_id),
            "cdp_repl, launched": Ours(session, "launched"),
            "cdp_repl, connected": Ours(connected, "connected"),
            "cdp-use": AsyncPeer(
                "use",
                lambda method, params: use.send_raw(method, params, attached["sessionId"]),
                use.register.Runtime.bindingCalled,
            ),
            "Playwright `CDPSession`": AsyncPeer(
                "playwright", cdp.send, lambda count: cdp.on("Runtime.bindingCalled", count)
            ),
        }
        trips = await median_seconds(clients, "round_trips", ROUNDS)
        pipelined = await median_seconds(clients, "pipelined", 5, collect=True)
        floods = await median_seconds(clients, "flood", 3, collect=True)
        connected.close()
    floor = next(iter(trips.values()))
    print_table(
        ["Client", "Round trip", "Against the floor", "Pipelined calls/s", "Events/s"],
        [
            [
                name,
                f"{trips[name] / CALLS * 1000:.3f} ms",
                f"{trips[name] / floor:.2f}",
                f"{PIPELINED / pipelined[name]:,.0f}",
                f"{EVENTS / floods[name]:,.0f}",
            ]
            for name in clients
        ],
    )


if __name__ == "__main__":
    with cdp_repl.launch(args=["--remote-debugging-port=0"]) as launched:
        asyncio.run(compare(launched))
