"""Installing Chrome for Testing."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cdp_repl.api import Session
from cdp_repl.browser.executable import choose_download, downloads_folder, install_command
from cdp_repl.errors import Cancelled, Error, UsageError
from cdp_repl.render import Done
from cdp_repl.setup.download import download, first_line
from cdp_repl.setup.unpack import unpack
from cdp_repl.text import quoted, shortened

_VERSIONS = "https://googlechromelabs.github.io/chrome-for-testing"
_ARCHIVES = "https://storage.googleapis.com/chrome-for-testing-public"
_VERSION = re.compile(r"\d+(\.\d+){3}", re.ASCII)
_BUILDS = {
    ("linux", "x86_64"): "linux64",
    ("linux", "aarch64"): "linux-arm64",
    ("darwin", "arm64"): "mac-arm64",
    ("darwin", "x86_64"): "mac-x64",
    ("win32", "AMD64"): "win64",
    ("win32", "ARM64"): "win64",
    ("win32", "x86"): "win32",
}
_PROGRAMS = {
    "linux": "chrome",
    "darwin": "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
    "win32": "chrome.exe",
}
_LACKS_LIBRARY = re.compile(r"\blib[\w.+-]+\.so\b")
_APT_PATIENCE = 1800


def build_name() -> str:
    """Google's name for this system, such as linux64."""
    if build := _BUILDS.get((sys.platform, platform.machine())):
        return build
    raise Error(
        f"There is no Chrome for Testing for {sys.platform} on {platform.machine()}.",
        f"Install the system's own browser: `{install_command()}`.",
        code="unsupported",
    )


def install(version: str | None, with_deps: bool, shell: bool) -> Done:
    if version is not None and not _VERSION.fullmatch(version):
        hint = "Give all four numbers, as in 140.0.7339.80, or none for the stable version."
        raise UsageError(f"{quoted(version)} is not a version of Chrome.", hint)
    with_deps = with_deps and sys.platform == "linux"  # elsewhere the archive has them all
    if with_deps and not shutil.which("apt-get"):
        hint = f"`{install_command()}` brings the same libraries, and a browser too."
        raise Error("--with-deps needs apt-get, which this system lacks.", hint, code="unsupported")
    mirror = os.environ.get("CDP_REPL_DOWNLOAD_MIRROR", "").strip().rstrip("/")
    build = build_name()
    version = version or _stable_version(mirror or _VERSIONS)
    name = "chrome-headless-shell" if shell else "chrome"
    home = downloads_folder() / f"{version}-{build}{'-shell' * shell}"
    inside = name + ".exe" * (sys.platform == "win32") if shell else _PROGRAMS[sys.platform]
    program = home / f"{name}-{build}" / inside
    is_new = not program.is_file()
    if is_new:
        url = f"{mirror or _ARCHIVES}/{version}/{build}/{name}-{build}.zip"
        _fetch(url, home, program.relative_to(home), f"Chrome {version}")
    if with_deps:
        _install_libraries(program.with_name("deb.deps"))
    _check_that_it_runs(program)
    choose_download(program, shell=shell)
    title = "Chrome's headless shell" if shell else "Chrome for Testing"
    said = f"{title} {version} is {'now' if is_new else 'already'} installed: {program}"
    if os.environ.get("CDP_REPL_BROWSER") and not shell:
        said += "\nCDP_REPL_BROWSER is set, and `launch` prefers it. Unset it to use this browser."
    return Done(said, version=version, path=str(program), downloaded=is_new)


def _stable_version(base: str) -> str:
    version = first_line(f"{base}/LATEST_RELEASE_STABLE")
    if _VERSION.fullmatch(version):
        return version
    raise Error(
        f"The server gave {quoted(shortened(version, 40))} as the stable version.",
        "A proxy or a login page may be in the way. `install VERSION` does not ask.",
        code="download",
    )


def _fetch(url: str, home: Path, program: Path, title: str) -> None:
    """Put the browser at `home` by one rename, so that it is there whole or not at all."""
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=home.parent) as scratch:
            archive, unpacked = Path(scratch, "chrome.zip"), Path(scratch, "unpacked")
            download(url, archive, title)
            unpack(archive, unpacked)
            if not (unpacked / program).is_file():
                message = f"The downloaded archive has no {program}."
                raise Error(message, "Check the mirror, if you use one.", code="bad_archive")
            if not (home / program).is_file():  # or else another install was quicker
                shutil.rmtree(home, ignore_errors=True)
                unpacked.rename(home)
    except OSError as error:
        hint = "Free some space, or set CDP_REPL_HOME to another folder."
        raise Error(f"Cannot install into {home.parent}: {error}.", hint, code="file") from None


def _install_libraries(listing: Path) -> None:
    if not listing.is_file():
        hint = f"Install a newer version, or run `{install_command()}` for the same libraries."
        raise Error("This version does not list the libraries that it needs.", hint)
    lines = map(str.strip, listing.read_text("utf-8").splitlines())
    needs = ", ".join(line for line in lines if line and not line.startswith("#"))
    apt = ["apt-get"] if sys.platform == "linux" and os.geteuid() == 0 else ["sudo", "apt-get"]
    for step in (["update"], ["satisfy", "--yes", "--no-install-recommends", "--", needs]):
        try:
            # Its output goes to standard error, which keeps `--json` clean.
            subprocess.run([*apt, *step], stdout=2, check=True, timeout=_APT_PATIENCE)
        except (OSError, subprocess.SubprocessError) as error:
            cause = f"status {error.returncode}" if hasattr(error, "returncode") else error
            hint = f"The download is kept. As root, install the packages that {listing} lists."
            raise Error(f"`{' '.join(apt)} {step[0]}` failed: {cause}.", hint) from None


def _check_that_it_runs(program: Path) -> None:
    """`--version` works also where the browser cannot start, as for want of a sandbox."""

    try:
        with Session() as session:
            session.launch(executable_path=program)
            session.page.eval("1")
    except Cancelled:
        raise
    except Error as error:
        said = str(error.hint).partition("It said:")[2]
        if not _LACKS_LIBRARY.search(said):
            message = f"Chrome was downloaded, and is kept, but cannot be used yet. {error.message}"
            hint = f"It said:{said}" if said else error.hint
            raise Error(
                message, f"{hint}\nRun `install` again once that is fixed.", code=error.code
            ) from None
        raise Error(
            f"Chrome was downloaded, but does not run: {shortened(said.strip(), 400)}",
            "`cdp-repl install --with-deps` adds its libraries; the download is kept.",
            code="missing_libraries",
        ) from None
