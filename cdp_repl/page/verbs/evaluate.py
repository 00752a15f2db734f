"""The verb that runs JavaScript, and the ways to live objects."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Annotated, Any

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Code, FromStdin, PageHandle, PythonOnly, current_action, verb
from cdp_repl.commands.dispatch import global_flags
from cdp_repl.commands.playwright_names import checks_keywords
from cdp_repl.page.objects.evaluate import Evaluation
from cdp_repl.page.objects.functions import lending_queue
from cdp_repl.page.objects.init_scripts import ExposedFunction, InitScript
from cdp_repl.page.objects.jsobject import JSGlobal, JSObject
from cdp_repl.page.objects.preview import Preview
from cdp_repl.page.objects.realm import Realm
from cdp_repl.redaction import EXACT
from cdp_repl.render import Column, Table
from cdp_repl.render.shared import bounded_json
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import optional_deadline


class _Live:
    """Stands in the action log for a JSObject or a function, which the log must not keep alive."""

    def __repr__(self) -> str:
        return "<live>"


def _for_the_log(value: Any) -> Any:
    if type(value) is dict:
        return {key: _for_the_log(each) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(_for_the_log, value))
    return _Live() if callable(value) or isinstance(value, JSObject) else value


@checks_keywords
class EvalVerbs(PageHandle):
    @verb(
        "eval",
        group="Ask",
        does="eval",
        needs_page=False,
        guard="evaluate",
        redactor=EXACT,
        text=bounded_json,
        profile="core",
        brief="Run JavaScript in the page and give its value.",
        unlisted=("preview",),
    )
    def eval(
        self,
        js: Annotated[str, Code, FromStdin("--stdin")],
        *args: Annotated[object, PythonOnly],
        preview: bool = False,
    ) -> Any:
        """Run JavaScript in the page and give its value.

        As in the console, `await`, `$$` and `$_` work, and `const` can be declared again. So does
        `return`. A promise is awaited. A function literal is called, in Python with `args`.
        While `debug` has the page paused, it runs in the chosen call frame.

        Args:
            js: An expression, statements or a function.
            preview: Show the value as DevTools does, in place of copying it.
        """
        if args and (action := current_action()) and action.name == "eval":
            action.params["args"] = _for_the_log(args)
        with self._evaluation() as run:
            if preview:
                remote = run.live_result(js, args)
                value = Preview(run.keep(remote), remote=remote)
            else:
                value = run.value_of(js, args, as_console=True)
            # A program's `eval` must keep nothing alive. A typed command's may.
            run.remember(objects=global_flags.get() is not None)
            return value

    def eval_handle(self, js: str, *args: object, timeout: float | None = None) -> Any:
        """As `eval`, but an object stays in the page, and is given as a JSObject."""
        with optional_deadline(timeout):
            return self.eval(js, *args, preview=True).value

    @verb(
        "js complete",
        group="Ask",
        does="read",
        guard="tab",
        needs_page=False,
        profile="none",
        replayed=False,
    )
    def complete_js(self, js: Annotated[str, Code] = "") -> Table[Json]:
        """List the names that Tab offers after unfinished JavaScript. Nothing in the page changes.

        Args:
            js: The text up to the cursor, such as `document.body.cla`.
        """
        from cdp_repl.page.objects.completion import complete  # pygments is slow to import

        typed, words = complete(self._tab, js)
        rows = [
            {"name": name, "kind": kind, "typed": typed}
            for name, kind in words.items()
            if name.startswith(typed)
        ]
        columns = Column("name", "key"), Column("kind", "dim"), Column("typed", hidden=True)
        return Table(rows, columns, noun="name")

    @cached_property
    def js(self) -> JSObject:
        """The global object of the chosen frame, live: `page.js.document.title`."""
        return JSGlobal(lambda: self._tab)

    def expose_function(self, name: str, function: Callable[..., object]) -> ExposedFunction:
        """Give the tab's documents, present and future, a global that calls a Python function.

        The page gets a promise of its result. Calling what this returns removes the function.
        """
        return ExposedFunction(self._attached(), name, function)

    def add_init_script(self, js: str) -> InitScript:
        """Run JavaScript in each of the tab's new documents, before their own scripts.

        Calling what this returns removes the script.
        """
        return InitScript(self._attached(), js)

    def _attached(self) -> Tab:
        tab = self._pinned or self._browser.ensure_tab()
        tab.ready()
        return tab

    @contextmanager
    def _evaluation(self) -> Iterator[Evaluation]:
        tab = self._tab
        with (
            tab.state(TabActivity).commanding(),
            lending_queue(tab.browser),
            Evaluation(Realm.chosen(tab)) as run,
        ):
            yield run
