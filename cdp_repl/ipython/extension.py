"""Everything that loading does to a shell, each step beside the one that undoes it."""

import sys
from contextlib import ExitStack
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any

import IPython

from cdp_repl import cdp
from cdp_repl.api import Session
from cdp_repl.browser.discover import detect_browsers, resolve_ws_url
from cdp_repl.commands import browser_of
from cdp_repl.errors import Error
from cdp_repl.ipython.completion import Matcher
from cdp_repl.ipython.display import show_users_frames
from cdp_repl.ipython.js_name import global_object
from cdp_repl.ipython.magics import CDPMagics
from cdp_repl.ipython.signatures import readable
from cdp_repl.ipython.syntax import AwaitInCells, HelpEnd, HelpEndOutsideCdp, keep_semicolon

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell


def _is_our_method(value: object) -> bool:
    module = value.__module__ or "" if type(value) in (FunctionType, MethodType) else ""
    return module.startswith("cdp_repl.") and not module.startswith("cdp_repl.cdp.")


class Extension:
    def __init__(self, shell: "InteractiveShell", session: Session | None) -> None:
        self._shell: Any = shell
        self.session = session or Session()
        self._magics = CDPMagics(shell, self.session)
        with ExitStack() as self.undo:
            self.undo.callback(self._magics.close)
            self._add_magics()
            self._define_names()
            self._change_syntax()
            self._find_domains_for_help()
            self._shorten_tracebacks()
            self._add_completion()
            self.undo = self.undo.pop_all()

    def _append(self, items: list[Any], item: object) -> None:
        items.append(item)
        self.undo.callback(lambda: items.remove(item) if item in items else None)

    def _add_magics(self) -> None:
        manager = self._shell.magics_manager
        manager.register(self._magics)
        self.undo.callback(self._shell.configurables.remove, self._magics)
        self.undo.callback(manager.registry.pop, CDPMagics.__name__)
        for table in manager.magics.values():
            self.undo.callback(table.pop, "cdp", None)

    def _add_completion(self) -> None:
        matcher, completer = Matcher(self._shell, self.session), self._shell.Completer
        if IPython.version_info >= (8, 6):
            self._append(completer.custom_matchers, matcher)
        else:
            from cdp_repl.ipython.completion.legacy import asked_first

            self.undo.enter_context(asked_first(matcher, completer))

    def _define_names(self) -> None:
        def list_page_targets() -> Any:
            """The TargetInfo of each tab that shows a web page."""
            return self.session.list_page_targets()

        names = {
            "session": self.session,
            "page": self.session.page,
            "js": global_object(browser_of(self.session)),
            "CDP": cdp,
            "list_page_targets": list_page_targets,
            "detect_browsers": detect_browsers,
            "resolve_ws_url": resolve_ws_url,
        }
        namespace = self._shell.user_ns
        if taken := [name for name in names if name in namespace]:
            spare = "cdp_session"
            while spare in namespace:
                spare += "_"
            names = {name: names[name] for name in names if name not in taken}
            names[spare] = self.session
            print(
                f"cdp_repl: kept your own {', '.join(taken)}. "
                f"Our session is {spare}, and its active tab is {spare}.page.",
                file=sys.stderr,
            )
        self._shell.push(names, interactive=False)
        self.undo.callback(self._shell.drop_by_id, names)

    def _change_syntax(self) -> None:
        self._append(self._shell.input_transformers_post, AwaitInCells(self._shell))
        self._append(self._shell.input_transformers_post, keep_semicolon)
        readers = self._shell.input_transformer_manager.token_transformers
        if HelpEnd in readers:
            readers[readers.index(HelpEnd)] = HelpEndOutsideCdp
            self.undo.callback(readers.append, HelpEnd)
            self.undo.callback(readers.remove, HelpEndOutsideCdp)

    def _find_domains_for_help(self) -> None:
        """`Page.navigate?` and Shift-Tab work although `Page` is a name only in `%%cdp`.

        They also show our methods with readable signatures.
        """
        find = self._shell._object_find  # noqa: SLF001 (IPython has no hook for what `?` finds)

        def find_or_domain(name: str, namespaces: Any = None) -> Any:
            found, head = find(name, namespaces), name.strip().partition(".")[0]
            if found.found and _is_our_method(found.obj):
                found.obj = readable(found.obj)
            if found.found or head not in cdp.__all__:
                return found
            return find(name, [("CDP", {head: getattr(self.session, head)})])

        self._shell._object_find = find_or_domain  # noqa: SLF001
        self.undo.callback(vars(self._shell).pop, "_object_find")

    def _shorten_tracebacks(self) -> None:
        shell = self._shell
        if not shell.custom_exceptions:  # there is room for one handler, and the user's comes first
            kinds = Error, KeyboardInterrupt
            shell.set_custom_exc(kinds, show_users_frames)
            self.undo.callback(
                lambda: shell.custom_exceptions == kinds and shell.set_custom_exc((), None)
            )
