"""localStorage and sessionStorage of a frame, and the `storage` verbs."""

import json
from functools import cache
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from cdp_repl.browser.frames import Frame
from cdp_repl.commands import Secret, verb
from cdp_repl.errors import Error
from cdp_repl.features.namespace import Namespace
from cdp_repl.features.state.format import Items
from cdp_repl.features.state.values import Values
from cdp_repl.page.dom.world import World, thrown
from cdp_repl.redaction import Verbatim
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted, shortened
from cdp_repl.wire.connection import Json

Operation = Literal["read", "set", "remove"]

_COLUMNS = (Column("key", "key"), Column("value", "code"))


@cache
def _function() -> str:
    return Path(__file__).with_name("storage.js").read_text("utf-8")


def storage_script(area: str, operation: Operation, items: Items | None = None) -> str:
    """JavaScript that gives its result as JSON, which keeps a lone surrogate."""
    arguments = json.dumps([area, operation, list((items or {}).items())])
    return f"JSON.stringify(({_function()})(...{arguments}))"


def storage_items(answer: Json, where: str) -> Items:
    """The outcome of evaluating a `storage_script`."""
    if details := answer.get("exceptionDetails"):
        full = "QuotaExceeded" in thrown(details).message
        why = "it is full" if full else "the browser gives this page none"
        hint = "An origin can store about 5 MB." if full else "Open a page of the site first."
        raise Error(
            f"Cannot use the storage of {shortened(where, 80)}: {why}.", hint, code="storage"
        )
    return dict(json.loads(answer["result"]["value"]))


def in_frame(frame: Frame, area: str, operation: Operation, items: Items | None = None) -> Items:
    world = World.of(frame)
    asked = {"expression": storage_script(area, operation, items), "contextId": world.context_id}
    return storage_items(world.send("Runtime.evaluate", asked), frame.url)


class _Storage(Namespace):
    _area: ClassVar[str]

    def _do(self, operation: Operation, items: Items | None = None) -> Items:
        return in_frame(self._tab.scope, self._area, operation, items)

    def _get(self, key: str | None, reveal: bool) -> Table[Json] | str:
        items = self._do("read")
        if key is None:
            rows = ({"key": key, "value": value} for key, value in items.items())
            return Values(rows, _COLUMNS, noun="item", reveal=reveal)
        if key not in items:
            hint = "Leave out the key to list them all."
            raise Error(f"{self._area} has no key {quoted(key)}.", hint, code="not_found")
        return Verbatim(items[key], reveal=reveal)

    def _set(self, key: str, value: str) -> Done:
        self._do("set", {key: value})
        return Done(f"Set {quoted(key)} in {self._area}.", key=key)

    def _clear(self, key: str | None) -> Done:
        doomed = {each: "" for each in self._do("read") if key in (None, each)}
        self._do("remove", doomed)
        return Done(f"Removed {counted(len(doomed), 'item')}.", removed=len(doomed))


class LocalStorage(_Storage):
    """The localStorage of the page, or of the chosen frame."""

    _area = "localStorage"

    @verb(
        "storage local",
        "storage local get",
        group="State",
        does=("read", "state"),
        key="value",
        touches="vault",
    )
    def get(self, key: str | None = None, *, reveal: bool = False) -> Table[Json] | str:
        """List the page's localStorage, or give one value.

        Args:
            reveal: Let IPython draw the values.
        """
        return self._get(key, reveal)

    @verb("storage local set", group="State", does="state", touches="vault")
    def set(self, key: str, value: Annotated[str, Secret]) -> Done:
        """Set a value in the page's localStorage."""
        return self._set(key, value)

    @verb("storage local clear", group="State", does="state", touches="vault")
    def clear(self, key: str | None = None) -> Done:
        """Empty the page's localStorage, or remove one key."""
        return self._clear(key)


class SessionStorage(_Storage):
    """The sessionStorage of the page, or of the chosen frame."""

    _area = "sessionStorage"

    @verb(
        "storage session",
        "storage session get",
        group="State",
        does=("read", "state"),
        key="value",
        touches="vault",
    )
    def get(self, key: str | None = None, *, reveal: bool = False) -> Table[Json] | str:
        """List the page's sessionStorage, or give one value.

        Args:
            reveal: Let IPython draw the values.
        """
        return self._get(key, reveal)

    @verb("storage session set", group="State", does="state", touches="vault")
    def set(self, key: str, value: Annotated[str, Secret]) -> Done:
        """Set a value in the page's sessionStorage."""
        return self._set(key, value)

    @verb("storage session clear", group="State", does="state", touches="vault")
    def clear(self, key: str | None = None) -> Done:
        """Empty the page's sessionStorage, or remove one key."""
        return self._clear(key)
