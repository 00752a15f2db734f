"""`%cdp` and `%%cdp`, and the settings that `%config CDPMagics` shows."""

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any

from IPython.core.magic import Magics, line_cell_magic, magics_class, no_var_expand
from IPython.display import display
from traitlets import Bool, Float, Int, TraitError, Unicode, observe, validate

from cdp_repl import commands
from cdp_repl.api import Page, Session
from cdp_repl.commands import Outcome, browser_of
from cdp_repl.errors import Error
from cdp_repl.ipython.display import JsonHighlighter, plain_errors
from cdp_repl.ipython.partial_command import read_semicolon
from cdp_repl.ipython.toolbar import Toolbar
from cdp_repl.render import Table, Text
from cdp_repl.settings import Settings

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from cdp_repl.ipython.watch import Watches

_HELP = """\
%cdp open URL               load a page, starting a browser if need be
%cdp connect [PORT|URL]     attach to a running browser
%cdp snapshot -i            list what can be acted on
%cdp js                     a JavaScript prompt; in Python, `js` is the page's global object
%cdp Page.navigate url=URL  any CDP method
%cdp search WORDS           find a method, event or type; `%cdp doc NAME` reads one
%cdp watch PATTERN          show events live, until `%cdp unwatch`
%cdp help [VERB]            every verb
%%cdp [--js|--batch]        a cell of Python with Page, DOM, ... in scope, JavaScript, or verbs
%config CDPMagics           settings"""


@magics_class
class CDPMagics(Magics):
    timeout = Float(
        None, allow_none=True, help="The default deadline in seconds; None for CDP_REPL_TIMEOUT."
    ).tag(config=True)
    browser = Unicode(
        None, allow_none=True, help="The program to launch; None for CDP_REPL_BROWSER or any found."
    ).tag(config=True)
    max_rows = Int(
        None, allow_none=True, min=1, help="How many rows of a table are drawn; None for 50."
    ).tag(config=True)
    toolbar = Bool(True, help="Show the browser and tab under a terminal's prompt.").tag(
        config=True
    )
    nested_loops = Bool(
        False, help="Let your own asyncio.run() work in a notebook. It lasts until a restart."
    ).tag(config=True)

    def __init__(self, shell: "InteractiveShell", session: Session) -> None:
        self.session = session
        self._shell = shell
        self._json = JsonHighlighter(shell)
        self._toolbar = Toolbar(getattr(shell, "pt_app", None))
        self._usual_max_rows: int | None = None
        super().__init__(shell)
        self._toolbar.follow(browser_of(session))
        self._toolbar.show(self.toolbar)

    @no_var_expand
    @line_cell_magic
    def cdp(self, line: str, cell: str | None = None) -> Any:
        """Drive a browser. Braces and `$` in the arguments reach the page as typed.

        %cdp                          Status and a short help.
        %cdp VERB ...                 Run a verb and return its result; `%cdp help` lists them.
        %cdp Domain.method NAME=VALUE Send any CDP command.
        %cdp watch [PATTERN]          Show events as they come.
        %cdp unwatch [PATTERN]        Stop that.

        %%cdp                         Python, with Page, DOM, ... in scope and top-level await.
        %%cdp --js                    JavaScript for the page.
        %%cdp --batch                 One verb a line. It takes --bail or --keep-going.
            --tab TAB                 The tab that is active during the cell.
            --timeout MS              The deadline for the cell; with --batch, for each step.
            --events PATTERN          Also show the events that fired during the cell.
        """
        __tracebackhide__ = True
        if cell is not None:
            from cdp_repl.ipython.cell import Cell

            return Cell(self, line, cell).run()
        with plain_errors():
            return self._run_line(line.strip())

    async def awaited_cell(self, line: str, cell: str) -> Any:
        """What a `%%cdp` cell that awaits is rewritten to."""
        from cdp_repl.ipython.cell import Cell

        __tracebackhide__ = True
        return await Cell(self, line, cell).run_awaiting()

    def host(self, tab: str | None) -> Session | Page:
        """What a domain's bare name in a `%%cdp` cell belongs to."""
        return self.session.tab(tab) if tab else self.session

    def value_of(self, outcome: Outcome) -> Any:
        """What a magic returns. A batch with a failed step is shown, and fails the cell."""
        if outcome.failed and not outcome.json and outcome.verb and outcome.verb.guard == "steps":
            display(outcome.value)
            raise Error("A step of the batch failed.", code="batch_failed")
        is_of_page = bool(outcome.verb and outcome.verb.guard == "evaluate")
        return self.highlighted(outcome.envelope() if outcome.json else outcome.value, is_of_page)

    def highlighted(self, value: Any, is_of_page: bool = False) -> Any:
        self._json.show_as_json(value, is_of_page=is_of_page)
        return value

    def close(self) -> None:
        from cdp_repl.bridge.server import Server

        if Server.running:
            Server.running.stop("unloaded the extension")
        self._toolbar.show(False)
        self._json.forget()
        self.max_rows = None
        self._watches.stop_all()
        self.session.__exit__()

    def _run_line(self, line: str) -> Any:
        session, line = self.session, read_semicolon(line).line
        if not line:
            return Text(f"{self._toolbar.status()}{self._watches.status()}\n\n{_HELP}")
        word, *rest = line.split()
        if word in ("watch", "unwatch"):
            return self._watches.run(word, rest)
        if not rest and word.endswith("?"):
            line = f"{word.rstrip('?')} --help"
        return self.value_of(commands.run(session, line))

    @cached_property
    def _watches(self) -> "Watches":
        from cdp_repl.ipython.watch import Watches

        return Watches(self.session, in_place=hasattr(self._shell, "kernel"))

    @validate("timeout")
    def _check_timeout(self, proposal: Any) -> Any:
        if proposal.value is not None and not 0 < proposal.value < math.inf:
            raise TraitError("CDPMagics.timeout is a positive number of seconds, or None.")
        return proposal.value

    @observe("timeout", "browser")
    def _pass_on_setting(self, change: Any) -> None:
        value = change.new or getattr(Settings(), change.name)
        setattr(browser_of(self.session).settings, change.name, value)

    @observe("max_rows")
    def _set_max_rows(self, change: Any) -> None:
        self._usual_max_rows = self._usual_max_rows or Table.max_rows
        Table.max_rows = change.new or self._usual_max_rows

    @observe("toolbar")
    def _show_toolbar(self, change: Any) -> None:
        self._toolbar.show(change.new)

    @validate("nested_loops")
    def _nest_loops(self, proposal: Any) -> Any:
        if proposal.value:
            import nest_asyncio2  # type: ignore[import-untyped]

            nest_asyncio2.apply()
        return proposal.value
