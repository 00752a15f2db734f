"""A live object as a line of text, and as a tree in a notebook. Secrets are masked."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from cdp_repl.browser.wording import masked, one_line
from cdp_repl.errors import Error, NotConnected, StaleRef, TabGone
from cdp_repl.page.dom.values import Reference, held_by
from cdp_repl.page.objects import names, tree
from cdp_repl.page.objects.causes import causes_of
from cdp_repl.page.objects.realm import RemoteObject
from cdp_repl.redaction import DEFAULT
from cdp_repl.render import Result, as_json
from cdp_repl.text import printable, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

MAX_LINE = 1000
MAX_STRING = 10_000
_TREE_TIMEOUT = 3


def brief(held: RemoteObject) -> str:
    """What it was when we got it, in a few words."""
    described = {key: value for key, value in held.remote.items() if key != "preview"}
    return printable(DEFAULT.text(shortened(one_line(described), 60)))


def line(find: Callable[[], RemoteObject]) -> str:
    """As DevTools previews it. It never raises: a page that cannot answer is named as the cause."""
    held = None
    try:
        with deadline(names.TIMEOUT):
            held = find()
            with names.borrowed(held.realm, held.id, generatePreview=True) as remote:
                text = one_line(masked(remote))
                if remote.get("subtype") == "error":
                    causes = causes_of(held.realm, remote).split("\n")
                    said = (each.strip() for each in causes if not each.lstrip().startswith("at "))
                    text = "; ".join([one_line(remote, with_cause=False), *filter(None, said)])
    except Error as error:
        is_gone = isinstance(error, StaleRef | TabGone | NotConnected) and held
        why = "its page has gone" if is_gone else error.message.partition("\n")[0]
        text = f"<{brief(held) if held else 'js'}: {why}>"
    return printable(shortened(DEFAULT.text(text), MAX_LINE))


def described(value: Reference) -> str:
    """For IPython's `?`: a function's place and source, or an object's properties."""
    text, held = str(Preview(value, 1)), held_by(value)
    assert isinstance(held, RemoteObject)
    if held.remote["type"] != "function":
        return text
    return f"{text}\n\n{printable(shortened(DEFAULT.text(held.description), MAX_STRING))}"


class Preview(Result):
    """A value as DevTools shows it. With `levels`, its text is a tree that is open that deep.

    Attributes:
        value: A Python primitive, or the JSObject.
    """

    def __init__(self, value: Any, levels: int = 0, *, remote: Json | None = None) -> None:
        self.value = value
        self._remote = remote  # which tells `undefined` from `null`, and `1n` from `1`
        self._levels = levels

    def to_text(self) -> str:
        if self._levels and (root := self._tree(self._levels)):
            return tree.as_text(root)
        return self._line

    def to_json(self) -> dict[str, Any]:
        return {"preview": self.to_text()}

    def _repr_html_(self) -> str | None:
        root = self._tree(tree.MAX_LEVELS)
        return tree.as_html(root) if root else None

    @cached_property
    def _line(self) -> str:
        if isinstance(self.value, Reference):
            return repr(self.value)
        if isinstance(self.value, str):
            return as_json(shortened(DEFAULT.text(self.value), MAX_STRING))
        return one_line(self._remote) if self._remote else as_json(self.value)

    def _tree(self, levels: int) -> tree.Node | None:
        if not isinstance(self.value, Reference):
            return None
        try:
            with deadline(_TREE_TIMEOUT):
                held = held_by(self.value)
                assert isinstance(held, RemoteObject)
                return tree.read(held, levels)
        except Error:  # the line says why
            return None
