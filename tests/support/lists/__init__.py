"""Seeded pages of grids, feeds and pagers, composed from the habits that libraries have."""

import json
import logging
import random
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from websockets.sync.server import serve

NAMES = ["id", "name", "kind", "qty"]
_COMMON = {
    "markup": ["table", "table", "aria", "cards"],
    "transport": ["inline", "timer", "fetch", "xhr", "socket"],
    "latency": [30, 120, 400],
    "equal": ["none", "none", "pairs", "run"],
    "heights": ["fixed", "fixed", "varied"],
}
# What each trait may be. `lists.js` builds the page.
TRAITS = {
    "grid": _COMMON
    | {
        "markup": ["table", "table", "aria", "numbered", "cards"],
        "transport": ["inline"] * 4 + ["timer", "fetch", "xhr", "socket"],
        "spacer": [
            *["rows", "groups", "padding", "margin", "translate", "absolute"],
            *["variable", "stylesheet", "sticky", "scrollbar", "wheel"],
        ],
        "scroller": ["element", "element", "page", "nested", "hidden"],
        "redraw": ["sync", "frame", "debounce", "throttle"],
        "delay": [35, 35, 120, 750],
        "recycling": ["rebuild", "refill", "keyed", "late"],
        "overscan": [0, 1, 4, 10],
        "frozen": ["none", "none", "none", "beside", "overlay", "clone"],
        "placeholder": ["blank", "words", "nothing"],
        "start": [0, 0, 0.5, 1],
        "height": [24, 31, 48],
    },
    "feed": _COMMON
    | {
        "scroller": ["page", "element", "nested"],
        "trigger": ["scroll", "throttle", "wrapped", "sentinel", "last"],
        "spinner": [False, True],
        "recycling": ["append", "rebuild"],
        "size": [12, 20, 30],
        "fails": [False] * 5 + [True],
        "height": [40, 70],
    },
    "pager": _COMMON
    | {
        "control": ["words", "icons", "german", "numbers", "more"],
        "end": ["disabled", "removed", "aria", "inert"],
        "label": ["none", "range", "page", "field"],
        "place": ["below", "below", "foot", "above"],
        "recycling": ["rebuild", "refill"],
        "size": [10, 25],
        "fails": [False] * 5 + [True],
        "height": [24],
    },
}


@dataclass
class Case:
    """A page's traits and its truth. With `fails`, a request fails and some rows never come."""

    traits: dict
    rows: list

    def html(self, socket_url):
        given = json.dumps([self.traits, NAMES, self.rows, socket_url])
        return f"""<!doctype html><body style="margin:0"><h1>Stock</h1><div id=app></div>
            <p>The end.</p><script>var given = {given}</script><script src=/lists.js></script>"""

    def read(self, page, *, whole):
        flags = {"next": "#next"} if self.traits["kind"] == "pager" else {"all": True}
        flags = flags if whole else {}
        if self.traits["markup"] == "cards":
            return page.extract("article", fields={name: f".{name}" for name in NAMES}, **flags)
        return page.table(**flags)

    @property
    def records(self):
        return [dict(zip(NAMES, row, strict=True)) for row in self.rows]


def generate(seed, **fixed):
    chance = random.Random(seed)
    kind = fixed.get("kind") or ["grid", "grid", "feed", "grid", "pager"][seed % 5]
    traits = {"kind": kind} | {name: chance.choice(each) for name, each in TRAITS[kind].items()}
    traits = _made_possible(traits | fixed)
    count = traits.get("count") or chance.randint(45, 110)

    def source(number):
        if traits["equal"] == "run" and 12 <= number < 36:
            return 12
        return number - (traits["equal"] == "pairs" and number % 7 == 3)

    sources = map(source, range(count))
    return Case(traits, [[str(n + 1), f"Item {n}", "ab"[n % 2], str(n * 7 % 10)] for n in sources])


def _made_possible(traits):
    """Without the mixtures that no page could have."""
    if traits.get("fails") and traits["transport"] not in ("fetch", "xhr"):
        traits["transport"] = "fetch"
    if traits["kind"] == "pager":
        # Only numbers tell a pager above a list from a toolbar, or equal pages from the last one.
        if traits["label"] == "none" and (traits["place"] == "above" or traits["equal"] == "run"):
            traits["label"] = "range"
        if traits["place"] == "foot" and traits["markup"] != "table":
            traits["place"] = "below"
    if traits["kind"] == "grid":
        if traits["spacer"] in ("sticky", "scrollbar", "wheel") or traits["frozen"] != "none":
            traits["scroller"] = "nested" if traits["scroller"] == "nested" else "element"
        if traits["markup"] == "cards" or traits["spacer"] in ("sticky", "scrollbar", "wheel"):
            traits["frozen"] = "none"
    return traits


def _answer(socket):
    for message in socket:
        asked = json.loads(message)
        time.sleep(asked["ms"] / 1000)
        socket.send(json.dumps({"id": asked["id"], "rows": "." * 200}))


@contextmanager
def served(site):
    """Give a function from a case to its address."""

    def wait(request):
        site.closing.wait(int(request.path.rpartition("=")[2]) / 1000)
        request.reply("[]", 500 if "fail" in request.path else 200)

    site.route("/wait", wait)
    script = (Path(__file__).parent / "lists.js").read_text("utf-8")
    site.page(script, "/lists.js", headers={"Content-Type": "text/javascript; charset=utf-8"})
    logger = logging.Logger("lists", logging.CRITICAL)
    with serve(_answer, "127.0.0.1", 0, logger=logger) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        socket_url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}/"
        yield lambda case: site.page(case.html(socket_url))
