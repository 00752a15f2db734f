"""JavaScript objects that stay in the page, and that Python uses as its own."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, JavaScriptError, UsageError, did_you_mean
from cdp_repl.page.dom.values import Reference, held_by, literal
from cdp_repl.page.objects import console_helpers, names, preview
from cdp_repl.page.objects.access import acting, reading, realm_in, running
from cdp_repl.page.objects.evaluate import MAX_DEPTH, Evaluation
from cdp_repl.page.objects.realm import Realm, RemoteObject
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline, optional_deadline

MISSING = "\0cdp_repl: no such property"
MISSING_JS = json.dumps(MISSING)
_BATCH = 200
_LISTS = ("array", "typedarray")
_COLLECTIONS = (*_LISTS, "map", "set")
# They look at every object that they meet, and must not run the page's getters by that.
_TOOLS = ("IPython", "_pytest", "debugpy", "inspect", "ipykernel", "jedi", "marimo", "rich")
_PYTHON_PROTOCOL = re.compile(r"_repr_\w+_|_ipython_\w+_|__(array\w*|wrapped|signature|fspath)__")
# They use their callback's result at once, and a Python function can only give a promise.
_SYNCHRONOUS = re.compile(
    r"function (map|flatMap|filter|find(Last)?(Index)?|some|every|reduce(Right)?|sort|toSorted"
    r"|groupBy|from)\(\) \{ \[native code\] \}"
)
_LENGTH = """
    const size = typeof this.length === "number" ? this.length : this.size;
    if (typeof size === "number" && Symbol.iterator in this) return size;
    return Symbol.iterator in this || typeof this === "function" ? null : Object.keys(this).length
"""
_ITERATOR = """
    const start = this[Symbol.iterator] ?? this[Symbol.asyncIterator];
    return start ? start.call(this) : Object.keys(this).values()
"""
_NEXT = """
    const items = [];
    while (items.length < %d) {
        const step = this.next();
        if (step.then) return step.then((last) => (last.done ? [] : [last.value]));
        if (step.done) break;
        items[items.length] = step.value;
    }
    return items
"""


def is_probe() -> bool:
    """Whether a tool such as IPython, and not the user's code, has called the caller."""
    module: str = sys._getframe(2).f_globals.get("__name__", "")
    return module.partition(".")[0] in _TOOLS


class JSObject(Reference):
    """A JavaScript object, live: its attributes, items and calls are those of the page's own.

    Primitives come as Python values, and `undefined` as None. `to_py()` makes a copy.
    """

    _receiver: RemoteObject | None
    _held: RemoteObject

    def __init__(self, held: RemoteObject, receiver: RemoteObject | None = None) -> None:
        vars(self).update(_held=held, _receiver=receiver)

    def to_py(self, *, depth: int | None = None, timeout: float | None = None) -> Any:
        """A copy as Python data, as `eval` gives it. A promise is awaited.

        Args:
            depth: How many levels to copy. The objects below them stay live.
        """
        if depth is not None and depth < 1:
            raise UsageError("depth must be 1 or more.")
        held = self._held
        with optional_deadline(timeout), running(held.realm) as run:
            return run.copy(held.id, depth=depth or MAX_DEPTH)

    def __getattr__(self, name: str) -> Any:
        probing = is_probe()
        if name in ("_held", "_receiver") or _PYTHON_PROTOCOL.fullmatch(name):
            raise AttributeError(name)
        key = names.javascript_name(name)
        if probing:
            if name == "getdoc":  # for IPython's `?`
                return lambda: preview.described(self)
            with suppress(Error), deadline(names.TIMEOUT):
                if name[0] != "_" and (found := self._get(key, pure=True)) is not MISSING:
                    return found
            raise AttributeError(name)
        if (found := self._get(key)) is MISSING:
            raise _NoSuchProperty(self, key)
        return found

    def _get(self, key: object, *, pure: bool = False) -> Any:
        """A property's value, or MISSING. With `pure`, V8 refuses any side effect."""
        held = self._held
        references: list[object] = []
        body = (
            f"const key = {literal(key, references)}, value = this[key];"
            f"return value !== undefined || key in this ? value : {MISSING_JS}"
        )
        with reading(held.realm) as run:
            found = (
                run.peek(held.id, body, references) if pure else run.read(held.id, body, references)
            )
            return _kept(run, found, held)

    def __setattr__(self, name: str, value: object) -> None:
        self._set(names.javascript_name(name), value)

    def __delattr__(self, name: str) -> None:
        self._change("delete this[{}]", names.javascript_name(name))

    def _set(self, key: object, value: object) -> None:
        self._change("this[{}] = {}", key, value)

    def __getitem__(self, key: Any) -> Any:
        if is_probe():
            raise KeyError(key)
        kind = self._held.kind
        if isinstance(key, slice):
            return [self[at] for at in range(*key.indices(len(self)))]
        if kind == "map":
            body = f"return this.has({{0}}) ? this.get({{0}}) : {MISSING_JS}"
            found = self._ask(body, key)
        elif isinstance(key, str) and key.startswith("#"):
            private = names.stored(self._held, key)
            found = self._held.realm.value(private, self._held) if private else self._get(key)
        else:
            found = self._get(self._index(key))
        if found is MISSING:
            raise IndexError(key) if kind in _LISTS and isinstance(key, int) else KeyError(key)
        return found

    def __setitem__(self, key: object, value: object) -> None:
        if self._held.kind == "map":
            self._change("this.set({}, {})", key, value)
        else:
            self._set(self._index(key), value)

    def __delitem__(self, key: object) -> None:
        kind = self._held.kind
        if kind == "map":
            self._change("this.delete({})", key)
        elif kind == "array" and isinstance(key, int):
            self._change("this.splice({}, 1)", self._index(key))
        else:
            self._change("delete this[{}]", key)

    def _index(self, key: object) -> object:
        if not (isinstance(key, int) and key < 0 and self._held.kind in _LISTS):
            return key
        if (at := key + len(self)) < 0:
            raise IndexError(key)
        return at

    def __len__(self) -> int:
        size = None if is_probe() else self._ask(_LENGTH.replace("{", "{{").replace("}", "}}"))
        if size is None:
            raise TypeError(f"{preview.brief(self._held)} has no length.")
        return int(size)

    def __bool__(self) -> bool:
        return is_probe() or self._held.kind not in _COLLECTIONS or len(self) > 0

    def __contains__(self, item: object) -> bool:
        kind = self._held.kind
        if kind in _LISTS:
            return bool(self._ask("return [].includes.call(this, {})", item))
        has_items = kind in ("map", "set", "weakmap", "weakset")
        return bool(self._ask("return this.has({})" if has_items else "return {} in this", item))

    def __iter__(self) -> Iterator[Any]:
        """An iterable's items, or else the keys. A Map gives its keys too, as a dict does."""
        return iter(()) if is_probe() else self._items()

    def _items(self) -> Iterator[Any]:
        held = self._held
        with reading(held.realm) as run:
            start = "return this.keys()" if held.kind == "map" else _ITERATOR
            iterator = RemoteObject(held.realm, run.take(run.read(held.id, start)))
        # A generator must not run ahead of the loop.
        size = _BATCH if held.kind in _COLLECTIONS else 1
        while True:
            with running(held.realm) as run:
                items = run.items(run.run(iterator.id, _NEXT % size))
            yield from items
            if len(items) < size:
                return

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, JSObject):
            return NotImplemented
        with suppress(Error):  # as it is of another page, or gone
            return self is other or bool(self._ask("return this === {}", other))
        return False

    __hash__ = None  # type: ignore[assignment]

    def _ask(self, template: str, *args: object) -> Any:
        held = self._held
        references: list[object] = []
        body = template.format(*(literal(each, references) for each in args))
        with reading(held.realm) as run:
            return _kept(run, run.read(held.id, body, references), None)

    def _change(self, template: str, *args: object) -> None:
        held = self._held
        references: list[object] = []
        body = template.format(*(literal(each, references) for each in args))
        with acting(held), running(held.realm) as run:
            run.run(held.id, body, references)

    def __dir__(self) -> list[str]:
        own = [name for name in dir(type(self)) if name[0] != "_"]
        with suppress(Error), deadline(names.TIMEOUT):
            found = map(names.python_name, self._names())
            return [*own, *(each for each in found if each.isidentifier())]
        return own

    def _names(self) -> dict[str, str]:
        return names.of_object(self._held)

    def __repr__(self) -> str:
        return preview.line(lambda: self._held)

    def _repr_html_(self) -> str | None:
        return preview.Preview(self)._repr_html_()

    def _as_data(self) -> str:
        return repr(self)

    def __reduce__(self) -> str:
        raise TypeError("A JSObject cannot leave its process. `to_py()` makes a copy that can.")


class JSFunction(JSObject):
    """A JavaScript function, with the object that it was read from as its `this`."""

    def new(self, /, *args: object, **options: object) -> Any:
        """As JavaScript's `new`. Keyword arguments go in as one last object."""
        references: list[object] = []
        return self._invoke(f"new this({_arguments(args, options, references)})", references)

    def __call__(self, /, *args: object, **options: object) -> Any:
        held = self._held
        if _SYNCHRONOUS.fullmatch(held.description) and any(map(is_python_function, args)):
            message = "This method needs its callback's result at once, and Python gives a promise."
            hint = 'Use a comprehension, or a JavaScript function: page.eval_handle("(x => x.id)").'
            raise UsageError(message, hint)
        return self._invoke(*self._call_expression(args, options))

    def _call_expression(self, args: tuple[object, ...], options: Json) -> tuple[str, list[object]]:
        references: list[object] = [JSObject(self._receiver)] if self._receiver else []
        this = "refs[0]" if references else "globalThis"
        arguments = _arguments(args, options, references)
        # The function may have a `call` of its own, or no prototype.
        return f"(() => {{}}).call.call(this, {this}, {arguments})", references

    def _invoke(self, expression: str, references: list[object]) -> Any:
        held = self._held
        with acting(held), running(held.realm) as run:
            return run.keep(run.run(held.id, f"return {expression}", references))


class JSGlobal(JSObject):
    """The global object of whatever is chosen now, with its top-level `let`, `const` and `class`.

    While the debugger has the page paused, it also has the chosen frame's variables.
    """

    _find_tab: Callable[[], Tab]

    def __init__(self, find_tab: Callable[[], Tab]) -> None:
        vars(self).update(_find_tab=find_tab, _receiver=None)

    @property
    def _realm(self) -> Realm:
        return realm_in(self._find_tab())

    @property
    def _held(self) -> RemoteObject:  # type: ignore[override]
        realm = self._realm
        with reading(realm) as run:
            return RemoteObject(realm, run.take(run.read_global("globalThis")))

    def _get(self, key: object, *, pure: bool = False) -> Any:
        if not names.is_variable(key):
            return super()._get(key, pure=pure)
        realm = self._realm
        js = f"try {{ {key} }} catch (e$) {{ if ('{key}' in this) throw e$; {MISSING_JS} }}"
        with reading(realm) as run:
            options = console_helpers.options_for(realm, str(key))
            if pure:
                options |= names.PURE | {"timeout": names.SCRIPT_TIMEOUT * 1000}
            try:
                found = run.read_global(str(key) if realm.debugger else js, **options)
            except JavaScriptError as error:
                if error.message == f"ReferenceError: {key} is not defined" and not error.hint:
                    return MISSING
                raise
            return _kept(run, found, None)

    def _set(self, key: object, value: object) -> None:
        realm = self._realm
        if key not in names.of_variables(realm):
            return super()._set(key, value)
        references: list[object] = []
        source = literal(value, references)
        with acting(self._held), running(realm) as run:
            if not realm.debugger:
                setter = run.read_global(f"(value$) => {{ {key} = value$; }}")
                run.run(setter["objectId"], f"this({source})", references)
            elif references:  # V8 lets no closure write to a paused frame
                raise UsageError("A paused frame's variable can only be given plain data.")
            else:
                run.read_global(f"{key} = {source}")
        return None

    def __contains__(self, item: object) -> bool:
        return item in names.of_variables(self._realm) or super().__contains__(item)

    def __bool__(self) -> bool:
        return True

    def _names(self) -> dict[str, str]:
        return names.of_globals(self._realm)


class _NoSuchProperty(AttributeError):
    """It looks for similar names only if it is shown, as `hasattr` has no use for them."""

    def __init__(self, owner: JSObject, key: str) -> None:
        super().__init__(key)
        self._owner, self._key = owner, key

    def __str__(self) -> str:
        owner = self._owner
        what = "The page" if isinstance(owner, JSGlobal) else preview.brief(remote_of(owner))
        return f"{what} has no {quoted(self._key)}. {did_you_mean(self._key, dir(owner))}".strip()


def remote_of(value: JSObject) -> RemoteObject:
    held = held_by(value)
    assert isinstance(held, RemoteObject)
    return held


def property_of(value: JSObject, key: str) -> Any:
    """A property's value; None if there is none."""
    found = value._get(key)
    return None if found is MISSING else found


def _kept(run: Evaluation, found: Json, receiver: RemoteObject | None) -> Any:
    if found.get("value") == MISSING:
        return MISSING
    return run.keep(found, receiver if found["type"] == "function" else None)


def is_python_function(value: object) -> bool:
    return callable(value) and not isinstance(value, Reference)


def _arguments(args: tuple[object, ...], options: Json, references: list[object]) -> str:
    return ",".join(literal(each, references) for each in ((*args, options) if options else args))
