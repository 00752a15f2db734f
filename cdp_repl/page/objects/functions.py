"""Python functions that the page can call. Each call gives the page a promise."""

import asyncio
import inspect
import itertools
import json
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.tab import page_waits_for_caller
from cdp_repl.errors import Error
from cdp_repl.page.dom.values import literal
from cdp_repl.page.objects.evaluate import Evaluation
from cdp_repl.page.objects.names import OWN_PREFIX
from cdp_repl.page.objects.realm import Realm, script
from cdp_repl.redaction import DEFAULT
from cdp_repl.wire.callbacks import Callbacks
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import bind_context_var, callback_context, scoped_variable

_in_python_function: ContextVar[bool | None] = scoped_variable("in_python_function")


class PythonFunction:
    """Attributes:
    uses: How often it was sent to the page, less what the page has since collected.
    """

    def __init__(self, function: Callable[..., object], *, copies_arguments: bool) -> None:
        self.function = function
        self.copies_arguments = copies_arguments
        self.uses = 0
        self._context = callback_context()  # a kernel finds the cell for its output by this

    def __call__(self, args: list[Any]) -> object:
        return self._context.copy().run(self._call, args)

    def _call(self, args: list[Any]) -> object:
        with (
            bind_context_var(_in_python_function, True),
            bind_context_var(page_waits_for_caller, True),
        ):
            result = self.function(*args[: _most_arguments(self.function)])
            return asyncio.run(result) if inspect.iscoroutine(result) else result


class Binding:
    """One global in the page, and the functions behind it.

    Attributes:
        realm: The only one that has it; None if it is put in every document.
    """

    def __init__(self, realm: Realm | None = None) -> None:
        self.name = OWN_PREFIX + secrets.token_hex(8)
        self.realm = realm
        self.functions: dict[int, PythonFunction] = {}
        self.ids: dict[object, int] = {}

    def source(self, function_id: int) -> str:
        """JavaScript for one of its functions."""
        return f"({script('bridge')})({json.dumps(self.name)}).functionFor({function_id})"


class Bindings(SessionState):
    """Kept as `browser.state(Bindings)`. The page's calls run in order, on one thread."""

    def __init__(self, owner: Browser) -> None:
        super().__init__(owner)
        self.by_name: dict[str, Binding] = {}
        self.queues = [Callbacks()]
        self.lock = threading.RLock()
        self._ids = itertools.count(1)
        owner.listen_to_all("Runtime.bindingCalled", self._called)
        owner.listen_to_all("Runtime.executionContextDestroyed", self._context_ended)
        owner.listen_to_all("Runtime.executionContextsCleared", self._context_ended)

    def add(self, realm: Realm, function: Callable[..., object]) -> str:
        """JavaScript for a function that calls this one. It must be run, once."""
        exact = Realm(realm.channel, realm.exact_id())
        with self.lock:
            found = (each for each in self.by_name.values() if each.realm == exact)
            if not (binding := next(found, None)):
                self._forget(lambda each: bool(each.channel.gone or each.channel.connection.lost))
                binding = Binding(exact)
                self.by_name[binding.name] = binding
                added = {"name": binding.name, **exact.where("executionContextId")}
                realm.sender.submit("Runtime.addBinding", added)
            if (function_id := binding.ids.get(_identity(function))) is None:
                function_id = binding.ids[_identity(function)] = next(self._ids)
                binding.functions[function_id] = PythonFunction(function, copies_arguments=False)
            binding.functions[function_id].uses += 1
        return binding.source(function_id)

    def close(self) -> None:
        self.by_name = {}
        self.queues[0].finish()

    def _forget(self, has_ended: Callable[[Realm], bool]) -> None:
        with self.lock:
            kept = self.by_name.items()
            self.by_name = {
                k: each for k, each in kept if not (each.realm and has_ended(each.realm))
            }

    def _context_ended(self, channel: TargetChannel, params: Json) -> None:
        ended = params.get("executionContextId")  # None when all are cleared
        self._forget(lambda each: each.channel is channel and ended in (None, each.context_id))

    def _called(self, channel: TargetChannel, params: Json) -> None:
        if not (binding := self.by_name.get(params["name"])):
            return
        try:
            what, function_id, number = params["payload"].split()
            called, count = binding.functions[int(function_id)], int(number)
        except (KeyError, ValueError):  # a page can send anything
            return
        if what == "call":
            realm = Realm(channel, params["executionContextId"])
            self.queues[-1].post(partial(_answer, realm, binding.name, called, count))
        elif binding.realm:
            with self.lock:
                called.uses -= count
                if called.uses <= 0:
                    del binding.functions[int(function_id)], binding.ids[_identity(called.function)]


def function_in(run: Evaluation, function: Callable[..., object]) -> Json:
    """A function in the evaluation's realm that calls a Python one."""
    realm = run.realm
    source = realm.channel.browser.state(Bindings).add(realm, function)
    return run.read(run.read_global("globalThis")["objectId"], f"return {source}")


@contextmanager
def lending_queue(browser: Browser) -> Iterator[None]:
    """While one of these functions waits for the page, the page's next calls bypass it."""
    if not _in_python_function.get():
        yield
        return
    queues, queue = browser.state(Bindings).queues, Callbacks()
    queues.append(queue)
    try:
        yield
    finally:
        queues.remove(queue)


def _answer(realm: Realm, name: str, called: PythonFunction, number: int) -> None:
    # If the page has gone, nobody waits for the answer.
    with suppress(Error), Evaluation(realm) as run:
        bridge = run.read_global(name)["objectId"]
        references: list[object] = []
        try:
            listed = run.read(bridge, f"return this.args({number})")
            args = run.copy(listed["objectId"]) if called.copies_arguments else run.items(listed)
            value = literal(called(args), references)
            run.read(bridge, f"this.resolve({number}, {value})", references)
        except Exception as error:
            said = json.dumps([type(error).__name__, DEFAULT.text(str(error))])
            run.read(bridge, f"this.reject({number}, ...{said})")


def _identity(function: Callable[..., object]) -> object:
    """`items.append` is a new object at each use, but an equal one."""
    return function if inspect.ismethod(function) or inspect.isbuiltin(function) else id(function)


def _most_arguments(function: Callable[..., object]) -> int | None:
    """JavaScript passes more arguments than most callbacks name."""
    try:
        kinds = [each.kind for each in inspect.signature(function).parameters.values()]
    except ValueError:
        return None
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return None
    return sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)
