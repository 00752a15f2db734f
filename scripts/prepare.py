"""Set up what a make target needs: a virtual environment, a browser and, for tests, a few tools.

    python3 scripts/prepare.py run|test|test-wide|check|bench

It needs only the standard library, and does nothing when all is there.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
JS_TOOLS = ROOT / ".cache" / "js"
EXTRAS = {"run": "[mcp,pandas,view]", "bench": "[dev,bench]"}
FIND_BROWSER = """
import sys
from cdp_repl import Error
from cdp_repl.browser.executable import find_executable
from cdp_repl.settings import Settings
try:
    find_executable(Settings().browser)
except Error as error:
    sys.exit(str(error))
"""


def apt_install(*packages: str) -> bool:
    """Install Debian packages, if apt and root are at hand."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    print(f"Installing {', '.join(packages)} with apt ...", flush=True)
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    install = ["install", "-y", "--no-install-recommends", *packages]
    for words in (["update"], install):
        subprocess.run(["apt-get", "-qq", *words], env=quiet, stdout=subprocess.DEVNULL, check=True)
    return True


def python_packages(extras: str) -> None:
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    if not (VENV / "bin" / "pip").exists():
        if not find_spec("ensurepip"):  # Debian ships it apart from Python
            apt_install("python3-venv")
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    print(f"Installing cdp_repl{extras} into .venv ...", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([*pip, "-e", f".{extras}"], cwd=ROOT, check=True)
    stamp.write_text(digest)


def browser() -> None:
    found = subprocess.run([PYTHON, "-c", FIND_BROWSER], capture_output=True, text=True)
    if found.returncode == 0:
        return
    if os.environ.get("CDP_REPL_BROWSER"):
        sys.exit(found.stderr)
    if not apt_install("chromium", "fonts-liberation"):
        download = subprocess.run([VENV / "bin" / "cdp-repl", "install"])
        if download.returncode:
            sys.exit(found.stderr)


def test_tools() -> None:
    """npm brings React and the peers, and Python's manual gives real pages to work on."""
    present = {
        "chromium-headless-shell": shutil.which("chromium-headless-shell"),
        "git": shutil.which("git"),
        "npm": shutil.which("npm"),
        "socat": shutil.which("socat"),
        "python3-doc": any(Path("/usr/share/doc").glob("python3*/html/index.html")),
    }
    missing = [package for package, there in present.items() if not there]
    if missing and not apt_install(*missing):
        print(f"Tests that need these will fail until you install them: {' '.join(missing)}")


def wide_test_tools() -> None:
    """Other platforms, desktops and proxies, each by its Debian package and a program of it."""
    programs = {
        "binutils": "ld",
        "dbus": "dbus-daemon",
        "firefox-esr": "firefox-esr",
        "gnome-keyring": "gnome-keyring-daemon",
        "iproute2": "ip",
        "microsocks": "microsocks",
        "nginx-light": "nginx",
        "wine": "wine",
        "wine64": "wineserver",
        "xvfb": "Xvfb",
    }
    missing = [package for package, program in programs.items() if not shutil.which(program)]
    if missing and not apt_install(*missing):
        print(f"Tests that need these will fail until you install them: {' '.join(missing)}")
    subprocess.run([PYTHON, ROOT / "scripts" / "other_pythons.py"], check=True)


def js_tools() -> None:
    """Install what package.json names: esbuild, ESLint and TypeScript."""
    wanted = (ROOT / "package.json").read_bytes()
    stamp = JS_TOOLS / "node_modules" / ".installed"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not (npm := shutil.which("npm")):
        sys.exit("The JavaScript checks need Node 18.18 or later, with npm. Install it, and retry.")
    print("Installing the JavaScript tools into .cache/js ...", flush=True)
    JS_TOOLS.mkdir(parents=True, exist_ok=True)
    (JS_TOOLS / "package.json").write_bytes(wanted)
    options = ["--include=dev", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
    subprocess.run([npm, "install", "--loglevel=error", *options], cwd=JS_TOOLS, check=True)
    stamp.write_bytes(wanted)


def main(target: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("cdp_repl needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")
    try:
        python_packages(EXTRAS.get(target, "[dev]"))
        browser()
        if target != "run":
            test_tools()
        if target == "test-wide":
            wide_test_tools()
        if target in ("check", "test-wide"):  # some wide tests run the generator
            js_tools()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped, as this failed: {' '.join(map(str, error.cmd))}")


if __name__ == "__main__":
    main(sys.argv[1])
