"""What a snippet prints, displays or reads belongs to its client, not to the notebook or prompt.

A context variable names the client. While the bridge is open, the standard streams and the few
parts of IPython that talk to the person look at it, and behave as ever where it is unset.

The class of the `sys` module is replaced too, to notice later assignments to the streams, as by
`%%capture` or the prompt. `routed` lists the rest. A snippet leaves `In`, `Out` and `_` alone, an
error in one of its magics fails its command, and `getpass` raises as it could not hide the typing.
"""

import builtins
import getpass
import io
import sys
import threading
import types
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import TYPE_CHECKING, Any, TextIO

from cdp_repl.bridge import link
from cdp_repl.bridge.caller import Caller
from cdp_repl.ring import Ring
from cdp_repl.wire.deadline import bind_context_var

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

_STREAMS = ("stdin", "stdout", "stderr")
_ABSENT = object()

# Output whose client has left. It may hold secrets, so it stays in memory and out of the log.
unclaimed: Ring[bytes] = Ring(10_000, 2**20)


class _Outlet(io.RawIOBase):
    def __init__(self, caller: Caller | None, kind: bytes) -> None:
        self._caller = caller
        self._kind = kind

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        data = bytes(data)
        if self._caller and self._caller.open:
            self._caller.write(self._kind, data)
        else:
            unclaimed.append(data, len(data))
        return len(data)


class _Inlet(io.RawIOBase):
    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        rest = self._rest or memoryview(self._caller.read_input())
        count = min(len(buffer), len(rest))
        buffer[:count], self._rest = rest[:count], rest[count:]
        return count


def text_outlet(caller: Caller | None, kind: bytes = link.STDOUT) -> TextIO:
    """An unbuffered stream to a client, or, when there is none, to `unclaimed`."""
    raw: Any = _Outlet(caller, kind)
    return io.TextIOWrapper(raw, "utf-8", "backslashreplace", "\n", write_through=True)


class Streams:
    """A client's standard streams. Most commands use none, so each is made on first use."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller

    @cached_property
    def stdout(self) -> TextIO:
        return text_outlet(self.caller, link.STDOUT)

    @cached_property
    def stderr(self) -> TextIO:
        return text_outlet(self.caller, link.STDERR)

    @cached_property
    def stdin(self) -> TextIO:
        return io.TextIOWrapper(io.BufferedReader(_Inlet(self.caller)), "utf-8-sig")

    @cached_property
    def display_pub(self) -> object:
        from IPython.core.displaypub import DisplayPublisher

        publisher = DisplayPublisher()
        vars(publisher).update(publish=_print_bundle, clear_output=lambda *_, **__: None)
        return publisher


streams: ContextVar[Streams | None] = ContextVar("streams", default=None)


class _InUse(threading.local):
    """The switches that a thread has used last.

    `print` only borrows `sys.stdout`. If another thread replaces the stream meanwhile, and nothing
    else holds it, the interpreter crashes.
    """

    def __init__(self) -> None:
        self.switches: deque[object] = deque(maxlen=16)


_in_use = _InUse()


class _Switch:
    """Stands in `sys` for a stream, which only those who put it there get.

    The person's stream is not for snippets, and one that a snippet sets is for that snippet alone.
    """

    def __init__(self, name: str, stream: object) -> None:
        owner = streams.get()
        below = vars(sys)[name] if owner else None
        vars(self).update(_name=name, target=stream, owner=owner, below=below)

    def _current(self) -> Any:
        _in_use.switches.append(self)
        client = streams.get()
        if client is self.owner:
            return self.target
        return self.below if self.owner else getattr(client, self._name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._current(), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._current(), name, value)

    def __iter__(self) -> Any:
        return iter(self._current())

    def __next__(self) -> Any:
        return next(self._current())

    def __enter__(self) -> Any:
        return self._current().__enter__()

    def __exit__(self, *failure: object) -> Any:
        return self._current().__exit__(*failure)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._current())  # prompt_toolkit and ipykernel ask `isinstance`


class _SwitchingSys(types.ModuleType):
    """The prompt and `%%capture` replace the streams at any moment, also while a snippet runs."""

    def __setattr__(self, name: str, value: object) -> None:
        if name in _STREAMS and type(value) is not _Switch and value is not None:
            value = _Switch(name, value)
        super().__setattr__(name, value)


@contextmanager
def speaking_to(caller: Caller) -> Iterator[Streams]:
    """Give a block, and the callbacks that it sets up, a client's streams."""
    with bind_context_var(streams, client := Streams(caller)):
        try:
            yield client
        finally:
            for name in _STREAMS:
                while type(top := vars(sys)[name]) is _Switch and top.owner is client:
                    vars(sys)[name] = top.below


@contextmanager
def switched_streams() -> Iterator[None]:
    """Route the standard streams by `streams` until the block ends."""
    ordinary, sys.__class__ = type(sys), _SwitchingSys
    for name in _STREAMS:
        stream = vars(sys)[name]
        vars(sys)[name] = stream if type(stream) is _Switch else _Switch(name, stream)
    try:
        yield
    finally:
        sys.__class__ = ordinary
        for name in _STREAMS:
            while type(top := vars(sys)[name]) is _Switch:
                vars(sys)[name] = top.below if top.owner else top.target


@contextmanager
def _switched_publisher(shell: "InteractiveShell") -> Iterator[None]:
    """As for the streams: `%%capture` replaces the publisher, and must do so for its side alone."""

    def get(self: "InteractiveShell") -> object:
        return client.display_pub if (client := streams.get()) else vars(self)["display_pub"]

    def put(self: "InteractiveShell", publisher: object) -> None:
        vars(streams.get() or self)["display_pub"] = publisher

    kind: Any = type(shell)
    kind.display_pub = property(get, put)
    try:
        yield
    finally:
        del kind.display_pub


@contextmanager
def _diverted(owner: object, name: str, for_snippets: Callable[..., object]) -> Iterator[None]:
    """Have snippets call another function in place of `owner.name`."""
    own, usual = vars(owner).get(name, _ABSENT), getattr(owner, name, None)

    def switch(*args: Any, **kwargs: Any) -> Any:
        return (for_snippets if streams.get() or not usual else usual)(*args, **kwargs)

    setattr(owner, name, switch)
    try:
        yield
    finally:
        if own is _ABSENT:
            vars(owner).pop(name, None)
        elif getattr(owner, name) is switch:
            setattr(owner, name, own)


def _print_bundle(data: dict[str, Any] | str, *_: object, **__: object) -> None:
    print(data.get("text/plain", "") if isinstance(data, dict) else data)


def _read_line(prompt: object = "") -> str:
    print(prompt, end="")
    if not (line := sys.stdin.readline()):
        raise EOFError("input() reached the end of the standard input of cdp-repl")
    return str(line.removesuffix("\n"))


def _refuse_to_ask(*_: object, **__: object) -> None:
    raise EOFError("a snippet cannot hide what is typed; pipe the secret in and use input()")


def _raise_it(exc_tuple: Any = None, *_: object, **__: object) -> None:
    """A magic such as `%run` shows a traceback and returns, which would pass for success."""
    if error := exc_tuple[1] if exc_tuple else sys.exception():
        raise error


def _starting_with_streams(start: Callable[[threading.Thread], None]) -> Callable[..., None]:
    def start_for_snippet(thread: threading.Thread) -> None:
        client, run = streams.get(), thread.run

        def run_with_streams() -> None:
            del thread.run
            streams.set(client)
            run()

        if not thread.name.startswith("cdp-repl"):  # our own serve every client, and the person
            vars(thread)["run"] = run_with_streams
        start(thread)

    return start_for_snippet


@contextmanager
def routed(shell: "InteractiveShell", run_cell: Callable[..., object]) -> Iterator[None]:
    """Route a shell by `streams` until the block ends. Magics that run a cell get `run_cell`."""
    diversions: list[tuple[object, str, Callable[..., object]]] = [
        (shell.hooks, "show_in_pager", _print_bundle),
        (shell, "system", shell.system_piped),
        (shell, "ask_exit", sys.exit),
        (shell, "showtraceback", _raise_it),
        (shell, "set_next_input", lambda text, replace=False: print(text)),
        (shell, "run_cell", run_cell),
        (threading.Thread, "start", _starting_with_streams(threading.Thread.start)),
        (builtins, "input", _read_line),
        (getpass, "getpass", _refuse_to_ask),
    ]
    if kernel := getattr(shell, "kernel", None):  # for each cell it puts these in place of the two
        diversions += [(kernel, "raw_input", _read_line), (kernel, "getpass", _refuse_to_ask)]
    with ExitStack() as undo:
        undo.enter_context(_switched_publisher(shell))
        for diversion in diversions:
            undo.enter_context(_diverted(*diversion))
        yield
