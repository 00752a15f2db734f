"""The verb that runs JavaScript."""

from typing import Annotated, Any

from cdp_repl.browser.activity import TabActivity
from cdp_repl.commands import Code, FromStdin, PageHandle, PythonOnly, verb
from cdp_repl.page.dom.evaluate import evaluate
from cdp_repl.page.verbs.element import Element
from cdp_repl.render import as_json


class EvalVerbs(PageHandle):
    @verb(
        "eval",
        group="Ask",
        does="eval",
        guard="evaluate",
        text=as_json,
        profile="core",
        brief="Run JavaScript in the page and give its value.",
    )
    def eval(
        self, js: Annotated[str, Code, FromStdin("--stdin")], *args: Annotated[object, PythonOnly]
    ) -> Any:
        """Run JavaScript in the page and give its value.

        As in the console, `await` works and `const` can be declared again. So does `return`.
        A promise is awaited. A function literal is called, in Python with `args`.
        While `debug` has the page paused, it runs in the chosen call frame.

        Args:
            js: An expression, statements or a function.
        """
        if (pause := self._tab.responsiveness.pause) and pause.debugger:
            return pause.debugger.evaluate(js, args)
        with self._tab.state(TabActivity).commanding():
            return evaluate(self._tab.scope, js, args, wrap=Element)
