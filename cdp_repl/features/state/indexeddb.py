"""Reading and writing the IndexedDB of an origin."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import Error
from cdp_repl.page.dom.world import World, thrown
from cdp_repl.wire.connection import Channel, Json

MAX_DATABASE_SIZE = 20_000_000  # characters of JSON

Evaluate = Callable[[Json], Json]  # Runtime.evaluate, in a document of the origin


class Databases(NamedTuple):
    """An origin's databases as the state file has them, and a phrase for each omission."""

    found: list[Json]
    left_out: list[str]


@cache
def _function() -> str:
    return Path(__file__).with_name("indexeddb.js").read_text("utf-8").rstrip(";\n")


def evaluator(frame: Frame) -> Evaluate:
    world = World.of(frame)
    return lambda params: world.send("Runtime.evaluate", params | {"contextId": world.context_id})


def read_databases(evaluate: Evaluate, origin: str) -> Databases:
    return _run(evaluate, origin, None)


def write_databases(evaluate: Evaluate, origin: str, databases: list[Json]) -> list[str]:
    """Add records to those that the origin has, and give what was left out."""
    return _run(evaluate, origin, databases).left_out


def _run(evaluate: Evaluate, origin: str, given: list[Json] | None) -> Databases:
    # As JSON text both ways, which keeps a lone surrogate and a key such as __proto__.
    arguments = f"JSON.parse({json.dumps(json.dumps(given))}), {MAX_DATABASE_SIZE}"
    script = f"({_function()})({arguments}).then(JSON.stringify)"
    answer = evaluate({"expression": script, "awaitPromise": True})
    if details := answer.get("exceptionDetails"):
        message = f"Cannot use the IndexedDB of {origin}: {thrown(details).message}"
        raise Error(message, code="storage")
    outcome = json.loads(answer["result"]["value"])
    left_out = [f"{each} of the IndexedDB of {origin}" for each in outcome["leftOut"]]
    return Databases(outcome["databases"], left_out)


def bytes_used(channel: Channel, origins: Iterable[str]) -> dict[str, float]:
    """The size of each origin's IndexedDB. The browser answers this without loading a page."""
    asked = {each: channel.submit("Storage.getUsageAndQuota", {"origin": each}) for each in origins}
    return {
        origin: sum(
            part["usage"]
            for part in reply.result()["usageBreakdown"]
            if part["storageType"] == "indexeddb"
        )
        for origin, reply in asked.items()
    }
