"""One run of `%%cdp`: its flags, its tab and deadline, and its three languages."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from IPython.display import display

from cdp_repl import commands
from cdp_repl.api.raw import check_pattern
from cdp_repl.commands import Milliseconds, Parameter, browser_of
from cdp_repl.commands.words import split
from cdp_repl.errors import Error, UsageError, did_you_mean
from cdp_repl.ipython.display import plain_errors, plain_interrupts
from cdp_repl.ipython.python_cell import PythonCell
from cdp_repl.text import quoted
from cdp_repl.wire.deadline import bind_context_var, deadline, grace, step_timeout

if TYPE_CHECKING:
    from cdp_repl.ipython.magics import CDPMagics

FLAGS = {
    f"--{name}": Parameter(name, "", frozenset({kind}), flags=(f"--{name}",), marks=marks)
    for name, kind, marks in [
        ("js", bool, ()),
        ("batch", bool, ()),
        ("bail", bool, ()),
        ("keep-going", bool, ()),
        ("tab", str, ()),
        ("timeout", float, (Milliseconds(),)),
        ("events", str, ()),
    ]
}
_BATCH_FLAGS = ("bail", "keep-going")
_USAGE = (
    "Usage: %%cdp [--js|--batch [--bail|--keep-going]] [--tab TAB] [--timeout MS] "
    "[--events PATTERN]"
)


def read_flags(line: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    words = iter(split(line))
    for word in words:
        name, equals, value = word.partition("=")
        if not (flag := FLAGS.get(name)):
            raise UsageError(f"%%cdp takes no {quoted(name)}.", did_you_mean(name, FLAGS) or _USAGE)
        if not equals:
            value = "on" if flag.is_switch else next(words, "")
        if not value or value in FLAGS:
            raise UsageError(f"{name} needs a value.", _USAGE)
        options[flag.name] = flag.convert(value)
    if options.get("js") and options.get("batch"):
        raise UsageError("A cell is either --js or --batch.", _USAGE)
    for name in _BATCH_FLAGS:
        if options.get(name) and not options.get("batch"):
            raise UsageError(f"--{name} goes with --batch.", _USAGE)
    return options


class Cell:
    def __init__(self, magics: "CDPMagics", line: str, body: str) -> None:
        self._magics = magics
        self._shell: Any = magics.shell
        self._body = body
        with plain_errors():
            self._session = magics.session
            self._browser = browser_of(self._session)
            self._options = read_flags(line)
            wanted = self._options.get("tab")
            self._tab = self._browser.find_tab(wanted) if wanted else None

    def run(self) -> Any:
        __tracebackhide__ = True
        if self._options.get("js") or self._options.get("batch"):
            with self._scope(), plain_errors():
                return self._magics.value_of(commands.run(self._session, self._command()))
        python = self._python()
        if python.awaits:  # called through run_cell_magic, so nothing has rewritten the cell
            with plain_errors():
                _refuse_running_loop()
            return self._shell.loop_runner(self.run_awaiting())
        with plain_interrupts(), self._scope():
            return self._magics.highlighted(python.run())

    async def run_awaiting(self) -> Any:
        __tracebackhide__ = True
        python = self._python()
        # A kernel interrupts a cell that awaits by cancelling it.
        with plain_interrupts(asyncio.CancelledError), self._scope():
            return self._magics.highlighted(await python.run_awaiting())

    def _python(self) -> PythonCell:
        with plain_errors():
            try:
                return PythonCell(self._shell, self._body, self._tab.id if self._tab else None)
            except SyntaxError as error:
                message = f"Line {error.lineno} is not valid Python: {error.msg}."
                hint = "For JavaScript use `%%cdp --js`, and for verbs `%%cdp --batch`."
                raise UsageError(message, f"  {(error.text or '').strip()}\n{hint}") from None

    def _command(self) -> list[str]:
        if self._options.get("js"):
            return ["eval", "--", self._body]
        lines = [line.strip() for line in self._body.split("\n")]
        steps = [line.removeprefix("%cdp ") for line in lines if line and line[0] != "#"]
        flags = [f"--{name}" for name in _BATCH_FLAGS if self._options.get(name)]
        return ["batch", *flags, "--", *steps]

    @contextmanager
    def _scope(self) -> Iterator[None]:
        seconds, pattern = self._options.get("timeout"), self._options.get("events")
        with ExitStack() as stack:
            with plain_errors():
                if self._tab:
                    stack.enter_context(self._on_tab())
                if pattern:
                    stack.enter_context(self._showing_events(pattern))
                if seconds is not None and self._options.get("batch"):
                    stack.enter_context(bind_context_var(step_timeout, seconds))
                elif seconds is not None:
                    stack.enter_context(deadline(seconds))
            yield

    @contextmanager
    def _on_tab(self) -> Iterator[None]:
        before = self._browser.active
        self._browser.use(self._tab)
        try:
            yield
        finally:
            if self._browser.active is self._tab:  # else the cell chose a tab itself
                with grace(), suppress(Error):
                    self._browser.use(before)

    @contextmanager
    def _showing_events(self, pattern: str) -> Iterator[None]:
        check_pattern(pattern)
        self._browser.raw_sessions.want_events(pattern)
        self._flush_events()
        start = time.time()
        try:
            yield
        finally:
            self._flush_events()
            display(self._session.events.filter(pattern, since=start))

    def _flush_events(self) -> None:
        """A round trip to the page, after which what it fired before has arrived."""
        if (tab := self._browser.active) and tab.raw and not tab.blocker:
            with grace(), suppress(Error):
                tab.raw.call("Runtime.getIsolateId")


def _refuse_running_loop() -> None:
    with suppress(RuntimeError):
        asyncio.get_running_loop()
        raise UsageError(
            "This %%cdp cell uses `await`, but the code that runs it is not async.",
            "Make %%cdp the cell's first line, or use the blocking calls.",
        )
