"""How the values and errors of our magics are shown."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import TYPE_CHECKING, Any

from cdp_repl.errors import Error
from cdp_repl.render.shared import each_once
from cdp_repl.text import shortened

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from cdp_repl.render import Text

MAX_LINE = 1000
# An interrupt may come while we draw progress.
_DISPLAY_PACKAGES = {"IPython", "ipykernel", "jupyter_client", "traitlets", "zmq"}


class JsonHighlighter:
    """Shows a magic's latest result as highlighted JSON, and leaves it a plain dict or list."""

    def __init__(self, shell: "InteractiveShell") -> None:
        display: Any = shell.display_formatter
        # Printers by an object's identity, so that the user's other dicts look as they did.
        self._plain = display.formatters["text/plain"].singleton_printers
        self._html = display.formatters["text/html"].singleton_printers
        self._value: object = None

    def show_as_json(self, value: object, *, is_of_page: bool = False) -> None:
        """A page's object that occurs many times is shown once, as IPython would not."""
        self.forget()
        if type(value) not in (dict, list):
            return
        shown = each_once(value) if is_of_page else value
        if _is_json(shown) or shown != value:
            self._value = value
            self._plain[id(value)] = lambda _, *args: _as_text(shown)._repr_pretty_(*args)
            self._html[id(value)] = lambda _: _as_text(shown)._repr_html_()

    def forget(self) -> None:
        self._plain.pop(id(self._value), None)
        self._html.pop(id(self._value), None)
        self._value = None


def _is_json(value: object) -> bool:
    """Whether JSON tells the truth about it, as it does not of a set, a tuple or a numeric key."""
    try:
        return bool(json.loads(json.dumps(value, allow_nan=False)) == value)
    except (TypeError, ValueError, RecursionError):
        return False


def _as_text(value: object) -> "Text":
    from cdp_repl.redaction import EXACT, concealing
    from cdp_repl.render import Text

    with concealing():
        value = EXACT.json(value)
    text = json.dumps(value, ensure_ascii=False, default=repr)
    if len(text) > 70:
        text = json.dumps(value, ensure_ascii=False, default=repr, indent=2)
    return Text(
        "\n".join(shortened(line, MAX_LINE) for line in text.split("\n")), "json", redactor=EXACT
    )


@contextmanager
def plain_errors() -> Iterator[None]:
    """Our errors still raise, so that a notebook stops, but show as their message alone."""
    try:
        with plain_interrupts():
            yield
    except Error as error:
        _show_as(error, str(error))
        raise


@contextmanager
def plain_interrupts(*others: type[BaseException]) -> Iterator[None]:
    """An interrupt, or one of the `others` that stand for one, shows as a line of text."""
    kinds: tuple[type[BaseException], ...] = (KeyboardInterrupt, *others)
    try:
        yield
    except kinds as interrupt:
        said = "Interrupted. The browser may still finish what it had been sent."
        _show_as(interrupt, "\n".join([said, *getattr(interrupt, "__notes__", ())]))
        raise


def _show_as(error: BaseException, text: str) -> None:
    cause, *rest = text.split("\n")
    lines = [_emphasised(cause), *rest]
    vars(error)["_render_traceback_"] = lines.copy


def _emphasised(line: str) -> str:
    if type(sys.stdout).__module__.startswith("ipykernel"):
        return f"\x1b[1m{line}\x1b[0m"  # a notebook draws errors on red
    return f"\x1b[31m{line}\x1b[0m" if sys.stdout.isatty() else line


def show_users_frames(
    shell: "InteractiveShell",
    kind: type[BaseException],
    error: BaseException,
    traceback: TracebackType | None,
    tb_offset: int | None = None,
) -> None:
    """Show our error, or an interrupt, with a traceback that ends at the user's own call."""
    steps, in_ours = [], False
    while traceback:
        module = traceback.tb_frame.f_globals.get("__name__", "")
        package = module.partition(".")[0]
        is_plumbing = package in sys.stdlib_module_names or package in _DISPLAY_PACKAGES
        in_ours = module.startswith("cdp_repl.") or (in_ours and is_plumbing)
        if not in_ours and module != "contextlib":
            steps.append(traceback)
        traceback = traceback.tb_next
    for step in reversed(steps):
        traceback = TracebackType(traceback, step.tb_frame, step.tb_lasti, step.tb_lineno)
    shell.showtraceback((kind, error, traceback), tb_offset=tb_offset, running_compiled_code=True)
