"""Running a client's Python in the user's namespace, beside whatever the main thread does.

`run_cell` would be the obvious way, but from a second thread it corrupts `Out[n]`.
"""

import ast
import asyncio
import inspect
import itertools
import linecache
import os
import threading
import traceback
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING, Any

import IPython

from cdp_repl.bridge.caller import Caller

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

_PREFIX = "<snippet "
_KEPT_SOURCES = 200  # for tracebacks through functions that earlier snippets defined
_KEPT_SOURCE_SIZE = 2**17
_Body = Coroutine[Any, Any, tuple[object, BaseException | None]]
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Snippets:
    """Runs snippets for one shell, any number at once, each on its caller's thread."""

    def __init__(self, shell: "InteractiveShell") -> None:
        self._shell = shell
        self._numbers = itertools.count(1)
        self._sources: deque[str] = deque()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._loop_free = threading.Lock()

    def run(self, source: str, caller: Caller | None = None) -> object:
        """The value of the last expression or of a top-level `return`."""
        filename = f"{_PREFIX}{next(self._numbers)}>"
        try:
            tree = ast.parse(source, filename)
        except SyntaxError:
            source = self._without_magics(source)
            tree = ast.parse(source, filename)
        self._remember(filename, source)
        namespaces = self._shell.user_global_ns, self._shell.user_ns
        if _returns(tree):
            parts = [_as_function(tree, filename)]
        else:
            parts = _as_statements_and_value(tree, filename)
        if any(map(_awaits, parts)):
            return self._on_loop(_evaluate_awaiting(parts, *namespaces), caller)
        return [eval(code, *namespaces) for code in parts][-1]

    def close(self) -> None:
        if self._loop and self._loop_free.acquire(blocking=False):
            self._loop.close()

    def _without_magics(self, source: str) -> str:
        # Not `shell.transform_cell`: its automagic would take a mistyped verb for a magic.
        lines = self._shell.input_transformer_manager.transform_cell(source).splitlines(True)
        for transform in self._shell.input_transformers_post:
            lines = transform(lines)
        return "".join(lines)

    def _remember(self, filename: str, source: str) -> None:
        if len(source) <= _KEPT_SOURCE_SIZE:
            linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
            self._sources.append(filename)
            if len(self._sources) > _KEPT_SOURCES:
                linecache.cache.pop(self._sources.popleft(), None)

    def _on_loop(self, body: _Body, caller: Caller | None) -> object:
        # Snippets in turn share a loop, so that tasks and clients carry over from one to the next.
        if not self._loop_free.acquire(blocking=False):
            with asyncio.Runner() as runner:
                return _drive(runner.get_loop(), body, caller)
        try:
            self._loop = self._loop or asyncio.new_event_loop()
            return _drive(self._loop, body, caller)
        finally:
            self._loop_free.release()


def _drive(loop: asyncio.AbstractEventLoop, body: _Body, caller: Caller | None) -> object:
    task = loop.create_task(body)

    def cancel() -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(task.cancel)

    if caller:
        caller.on_cancel = cancel
    try:
        value, exited = loop.run_until_complete(task)
    finally:
        if caller:
            caller.on_cancel = None
        task.cancel()  # if it was interrupted, it must not go on during the next snippet
    if exited:
        raise exited
    return value


def _awaits(code: CodeType) -> bool:
    return bool(code.co_flags & inspect.CO_COROUTINE)


async def _evaluate_awaiting(
    parts: list[CodeType], *namespaces: dict[str, Any]
) -> tuple[object, BaseException | None]:
    try:
        for code in parts:
            value = eval(code, *namespaces)
            value = await value if _awaits(code) else value
    except (SystemExit, KeyboardInterrupt) as exited:  # these would tear through the shared loop
        return None, exited
    return value, None


def _returns(node: ast.AST) -> bool:
    return any(
        isinstance(child, ast.Return) or (not isinstance(child, _SCOPES) and _returns(child))
        for child in ast.iter_child_nodes(node)
        if not isinstance(child, ast.expr)
    )


def _compiled(tree: ast.Module | ast.Expression, filename: str) -> CodeType:
    mode = "exec" if isinstance(tree, ast.Module) else "eval"
    code: CodeType = compile(tree, filename, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, True)
    return code


def _as_statements_and_value(tree: ast.Module, filename: str) -> list[CodeType]:
    if not tree.body or not isinstance(last := tree.body[-1], ast.Expr):
        return [_compiled(tree, filename)]
    tree.body.pop()
    return [_compiled(tree, filename), _compiled(ast.Expression(last.value), filename)]


def _as_function(tree: ast.Module, filename: str) -> CodeType:
    """The body of a function whose every variable is global, so that assignments persist."""
    if isinstance(last := tree.body[-1], ast.Expr):
        tree.body[-1] = ast.copy_location(ast.Return(last.value), last)
    _allow_annotated_globals(tree)

    def body(header: str, names: tuple[str, ...] = ()) -> CodeType:
        module: Any = ast.parse(
            f"{header} snippet(): {'global' if names else 'pass'} {','.join(names)}"
        )
        module.body[0].body += tree.body
        constants = _compiled(module, filename).co_consts
        return next(each for each in constants if isinstance(each, CodeType))

    header = "def"
    try:
        draft = body(header)
    except SyntaxError:  # it awaits; any other mistake is raised again
        draft = body(header := "async def")
    if draft.co_flags & (inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR):
        raise SyntaxError("'yield' outside function")
    return body(header, draft.co_varnames + draft.co_cellvars)


def _allow_annotated_globals(node: ast.AST) -> None:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.AnnAssign):
            child.simple = 0
        elif not isinstance(child, (*_SCOPES, ast.expr)):
            _allow_annotated_globals(child)


def line_of(error: BaseException) -> int | None:
    """The line of the snippet at which an error was raised."""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename.startswith(_PREFIX):
            return line
    return None


def traceback_of(error: BaseException) -> str:
    """A traceback that starts in the snippet, without the frames that only run code."""
    report = traceback.TracebackException.from_exception(error)
    here, part = Path(__file__).parent, report
    folders = here, here.with_name("ipython"), Path(IPython.__file__).parent
    runners = tuple(f"{each}{os.sep}" for each in folders)
    while True:
        frames = itertools.dropwhile(lambda each: not each.filename.startswith(_PREFIX), part.stack)
        part.stack[:] = [each for each in frames if not each.filename.startswith(runners)]
        if isinstance(error, SyntaxError) and not part.stack:
            part.__suppress_context__ = True  # the first try, as plain Python
        if not (earlier := part.__cause__ or part.__context__):
            return "".join(report.format())
        part = earlier
