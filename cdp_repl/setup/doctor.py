"""The checks of `doctor`. Each yields findings, and one that raises does not stop the others."""

import os
import platform
import re
import shlex
import shutil
import socket
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from importlib import metadata
from pathlib import Path

from cdp_repl.api import Session
from cdp_repl.bridge import link
from cdp_repl.bridge.client import sessions
from cdp_repl.bridge.registry import Slot, recorded_names
from cdp_repl.bridge.transport import is_stale
from cdp_repl.browser.discover import ENABLE_DEBUGGING, detect_browsers
from cdp_repl.browser.executable import downloads_folder, find_executable
from cdp_repl.commands import browser_of, plugins
from cdp_repl.errors import Cancelled, Error, missing_extra
from cdp_repl.settings import Settings, folder
from cdp_repl.setup.report import Finding, Report
from cdp_repl.text import counted, quoted
from cdp_repl.version import __version__

_EXTRA_REQUIREMENT = re.compile(r"""([\w.-]+).*\bextra == ['"]([\w-]+)['"]""")
_NOT_FEATURES = ("all", "dev", "bench")
_PORT_RISK = (
    "Any user of this machine can take it over. On a shared machine, use Linux or macOS and a "
    "browser that no sandbox wraps, such as the one from `cdp-repl install`."
)
_DAY = 86_400


def _versions() -> Iterator[Finding]:
    python, ipython = platform.python_version(), metadata.version("ipython")
    system = f"{platform.system()} {platform.machine()}"
    yield Finding("ok", f"cdp_repl {__version__}, Python {python}, IPython {ipython}, {system}")


def _browser() -> Iterator[Finding]:
    program, started = find_executable(Settings().browser), time.monotonic()
    with Session() as session:
        session.launch()
        session.page.eval("1")
        product, seconds = browser_of(session).product, time.monotonic() - started
        why_port = (process := browser_of(session).process) and process.why_port
    yield Finding("ok", f"{product} started and ran a script in {seconds:.1f} s: {program}")
    if why_port:
        said = f"A launched browser listens on a loopback port, as {why_port}."
        yield Finding("warn", said, _PORT_RISK)
    else:
        yield Finding("ok", "A launched browser is on a pipe, and listens on no port.")


def _debugging() -> Iterator[Finding]:
    if not (browsers := detect_browsers()):
        yield Finding("note", "No running browser is open to `connect`.", ENABLE_DEBUGGING)
    for each in browsers:
        try:  # no request is sent, so the browser asks its user nothing
            socket.create_connection(("127.0.0.1", each.port), timeout=1).close()
            yield Finding("ok", f"{each.name} is open to `connect`, on port {each.port}.")
        except OSError:
            said = f"{each.name} once had debugging on port {each.port}, and no longer has."
            yield Finding("note", said, ENABLE_DEBUGGING)


def _is_our_folder(path: Path) -> bool:
    found = path.lstat()
    return stat.S_ISDIR(found.st_mode) and (sys.platform == "win32" or found.st_uid == os.geteuid())


def _socket_folder() -> Iterator[Finding]:
    path = Path(link.run_folder())
    if not os.path.lexists(path) or link.is_private(str(path)):
        yield Finding("ok", f"Only you can reach the sessions in {path}.")
    elif _is_our_folder(path):
        said = f"Others can enter {path}, so no session will use it."
        yield Finding("fail", said, "Give it mode 700.", partial(path.chmod, 0o700))
    else:
        said = f"{path} is a link, a file or someone else's, so no session will use it."
        yield Finding("fail", said, "Remove it, or set CDP_REPL_HOME to a folder of your own.")


def _clear(slot: Slot) -> None:
    # By taking the name and giving it up, which cannot remove a socket that has just come alive.
    with slot.turn(), closing(slot.listen("doctor")):
        slot.release(None)


def _sessions() -> Iterator[Finding]:
    run_folder = Path(link.run_folder())
    if run_folder.exists() and not link.is_private(str(run_folder)):
        return  # as `_socket_folder` has said
    running = {status["session"]: status for status in sessions()}
    for name, status in running.items():
        who = f"The {status['kind']} of session {quoted(name)} (pid {status['pid']})"
        command = f"Run `cdp-repl --session {shlex.quote(name)} --restart`"
        restart = command if status["kind"] == "daemon" else "Restart the kernel"
        hint = f"{restart}; its variables and tabs will be lost."
        if not status["ok"]:
            yield Finding("fail", f"{who} does not answer.", hint)
        elif status["version"] != __version__:
            yield Finding("warn", f"{who} runs version {status['version']}.", hint)
        else:
            yield Finding("ok", f"{who} answers.")
    slots = [Slot(name) for name in recorded_names()]
    for slot in slots:
        if slot.name not in running:
            said = f"Session {quoted(slot.name)} {slot.record().get('ended', 'died')}."
            hint = "Its next command starts a new daemon."
            yield Finding("warn", said, hint, partial(_clear, slot))
    for path in sorted({*run_folder.glob("*.sock")} - {slot.socket for slot in slots}):
        if is_stale(path):
            yield Finding("warn", f"Nothing listens on {path}.", "Remove it.", path.unlink)
    if not running:
        yield Finding("ok", "No daemon or bridge is running.")


def _close_to_others(files: list[Path]) -> None:
    for file in files:
        file.chmod(0o600)


def _folders() -> Iterator[Finding]:
    for path in (folder("data"), folder("cache"), folder("log")):
        existing = next(each for each in (path, *path.parents) if os.path.lexists(each))
        if not (existing.is_dir() and os.access(existing, os.W_OK | os.X_OK)):
            hint = "Make it yours, or set CDP_REPL_HOME to another folder."
            yield Finding("fail", f"{existing} is not a folder that you can write in.", hint)
    data = folder("data")
    stored = [each for each in data.rglob("*") if each.is_file() and not each.is_symlink()]
    if os.name == "posix" and (exposed := [each for each in stored if each.stat().st_mode & 0o077]):
        said = f"Others have access to {counted(len(exposed), 'stored file')}: {exposed[0]}"
        hint = "They may contain logins. Give them mode 600."
        yield Finding("warn", said, hint, partial(_close_to_others, exposed))
    else:
        yield Finding("ok", f"Stored data is in {data}.")
    for path in downloads_folder().glob(".partial-*"):
        if time.time() - path.stat().st_mtime > _DAY:
            said = f"An install that was killed left {path}."
            yield Finding("warn", said, "Remove it.", partial(shutil.rmtree, path))


def _is_installed(package: str) -> bool:
    return any(metadata.distributions(name=package))


def _extras() -> Iterator[Finding]:
    extras: dict[str, bool] = {}
    for requirement in metadata.requires("cdp-repl") or ():
        if (found := _EXTRA_REQUIREMENT.match(requirement)) and found[2] not in _NOT_FEATURES:
            extras[found[2]] = extras.get(found[2], True) and _is_installed(found[1])
    if present := [name for name, there in extras.items() if there]:
        yield Finding("ok", f"Installed: {', '.join(present)}.")
    if absent := [name for name, there in extras.items() if not there]:
        hint = missing_extra(",".join(absent), "").hint
        yield Finding("note", f"Not installed: {', '.join(absent)}.", hint)


def _plugins() -> Iterator[Finding]:
    for each in plugins.survey():
        who = f"{each.name} ({each.kind}, from {each.package})"
        if each.problem:
            hint = "Upgrade or uninstall that package."
            yield Finding("warn", f"{who} is left out. {each.problem}", hint)
        else:
            yield Finding("ok", f"{who} loads.")


def diagnose(fix: bool) -> Report:
    checks = {"version": _versions, "browser": _browser, "debugging": _debugging}
    checks |= {"sockets": _socket_folder, "sessions": _sessions}
    checks |= {"folders": _folders, "extras": _extras, "plugins": _plugins}
    findings = []
    for topic, check in checks.items():
        found: list[Finding] = []
        try:
            found.extend(each.mended() if fix else each for each in check())
        except Cancelled:
            raise
        except Error as error:
            found.append(Finding("fail", error.message, error.hint))
        except (OSError, metadata.PackageNotFoundError) as error:
            found.append(Finding("warn", f"This could not be checked: {error}"))
        for each in found:
            each.topic = topic
        findings += found
    return Report(findings)
