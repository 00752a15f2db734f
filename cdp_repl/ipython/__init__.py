"""The IPython extension: `%load_ext cdp_repl`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cdp_repl.errors import UsageError

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from cdp_repl.api import Session
    from cdp_repl.ipython.extension import Extension

__all__ = ["load", "session_of", "start", "unload"]

_extensions: "dict[InteractiveShell, Extension]" = {}

_BANNER = """\
cdp_repl {version}: the Chrome DevTools Protocol, live.
  %cdp open URL        start a browser and load a page
  %cdp snapshot -i     list what is on it
  js.<Tab>             its JavaScript objects, live
  session.Page.<Tab>   every CDP method; add ? for its docs
  %cdp                 status and help
"""


def load(shell: "InteractiveShell", session: "Session | None" = None) -> None:
    """Add our names, magics and completion to a shell. It starts no thread and no browser.

    They drive `session`, or by default a new one.
    """
    from cdp_repl.ipython.extension import Extension

    if shell not in _extensions:
        _extensions[shell] = Extension(shell, session)


def unload(shell: "InteractiveShell") -> None:
    """Close the shell's session, and undo all that `load` did."""
    if extension := _extensions.pop(shell, None):
        extension.undo.close()


def session_of(shell: "InteractiveShell") -> "Session":
    """The session that a shell's magics drive, whatever has become of the name `session`."""
    if shell not in _extensions:
        raise UsageError("This shell has not loaded cdp_repl.", "Run `%load_ext cdp_repl`.")
    return _extensions[shell].session


def start(argv: Sequence[str] = ()) -> None:
    """Open IPython in this terminal, with the extension. `argv` holds IPython's own arguments."""
    from IPython import start_ipython, version_info
    from traitlets.config import Config

    from cdp_repl.version import __version__

    config = Config()
    config.TerminalInteractiveShell.banner1 = _BANNER.format(version=__version__)
    if version_info >= (9,):
        config.TerminalInteractiveShell.enable_tip = False
    start_ipython(["--ext=cdp_repl", *argv], config=config)
