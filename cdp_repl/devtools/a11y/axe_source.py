"""Finding axe-core, which is a dependency from npm and no part of this package."""

import shutil
import subprocess
from pathlib import Path

from cdp_repl.errors import Error
from cdp_repl.files import StrPath, read_text, user_path
from cdp_repl.settings import environment, folder
from cdp_repl.text import shortened
from cdp_repl.wire.deadline import current_deadline
from cdp_repl.wire.file_lock import Locked, locked

PACKAGE = "axe-core@4.14.1"
_FILE = "axe.min.js"
_IN_PROJECT = Path("node_modules", "axe-core", _FILE)
_HINT = "Give the path of axe-core's axe.min.js with --axe, or in CDP_REPL_AXE."


def axe_source(path: StrPath | None, *, may_install: bool = True) -> str:
    """From a path, the caller's own node_modules, or our cache, which npm fills once."""
    if given := path or environment().get("CDP_REPL_AXE"):
        file = user_path(given)
        return read_text(file / _FILE if file.is_dir() else file)
    here = user_path(".")
    own = (each / _IN_PROJECT for each in (here, *here.parents))
    return read_text(next(filter(Path.is_file, own), None) or _installed(may_install))


def _installed(may_install: bool) -> Path:
    home = folder("cache") / PACKAGE
    if (done := home / "installed").exists():
        return home / _IN_PROJECT
    if not may_install:
        raise _missing("--allowed-domains keeps npm from installing it")
    if not (npm := shutil.which("npm")):
        raise _missing("npm is not on the PATH to install it")
    home.mkdir(parents=True, exist_ok=True)
    flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
    until = current_deadline(60)
    try:
        with locked(home / "lock", until.remaining):
            subprocess.run(
                [npm, "install", *flags, "--prefix", home, PACKAGE],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=until.remaining,
            )
    except (subprocess.TimeoutExpired, Locked):
        raise _missing(f"npm did not install it in {until}") from None
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise _missing(f"npm could not install it ({shortened(said, 200)})") from None
    done.touch()
    return home / _IN_PROJECT


def _missing(why: str) -> Error:
    return Error(f"An audit needs {PACKAGE}, and {why}.", _HINT, code="missing_dependency")
