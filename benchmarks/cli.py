"""One shell command on a warm session, as a whole process, beside agent-browser.

The package is installed as a user gets it, by the newest pip and by uv: an editable install slows
every start of Python, and so would flatter the ratio.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.harness import AgentBrowser, medians, print_table

ROUNDS = 200
COLD_ROUNDS = 15
ROOT = Path(__file__).parents[1]


def output_of(*command: object, env: Mapping[str, str] | None = None, given: str = "") -> str:
    words = [str(word) for word in command]
    options = {"env": env, "input": given, "stdout": subprocess.PIPE, "text": True}
    # With a timeout, subprocess polls for the exit in steps as long as the whole command.
    return subprocess.run(words, check=True, **options).stdout.strip()


def answering(
    answer: str, *command: object, env: Mapping[str, str] | None = None, given: str = ""
) -> Callable[[], None]:
    def call() -> None:
        if (said := output_of(*command, env=env, given=given)) != answer:
            raise SystemExit(f"{command} printed {said!r}, not {answer!r}.")

    return call


def installs(folder: Path) -> dict[str, Path]:
    """The `bin` folder of a fresh environment, by the name of the tool that filled it."""
    by_pip, by_uv, uv = folder / "pip/bin", folder / "uv/bin", [sys.executable, "-m", "uv"]
    output_of(sys.executable, "-m", "venv", by_pip.parent)
    output_of(by_pip / "python", "-m", "pip", "install", "-q", "--upgrade", "pip")
    # Before Python 3.12 a new environment has setuptools, whose hook slows `python -c pass`.
    output_of(by_pip / "pip", "uninstall", "-q", "-q", "-y", "setuptools")
    output_of(by_pip / "pip", "install", "-q", ROOT)
    output_of(*uv, "venv", "-q", "--python", sys.executable, by_uv.parent)
    output_of(*uv, "pip", "install", "-q", "--python", by_uv / "python", ROOT)
    tools = {(by_pip / "pip",): by_pip, tuple(uv): by_uv}
    return {" ".join(output_of(*tool, "--version").split()[:2]): at for tool, at in tools.items()}


@contextmanager
def daemon(program: Path) -> Iterator[str]:
    """A daemon with a browser. Gives its socket."""
    try:
        output_of(program, "open", "about:blank")
        yield json.loads(output_of(program, "--status"))["socket"]
    finally:
        output_of(program, "--stop")


def warm(installed: Mapping[str, Path], peer: AgentBrowser) -> None:
    first = next(iter(installed))
    calls: dict[str, Callable[[], None]] = {}
    floors = {}
    for tool, at in installed.items():
        floor, ours = f"`python -c pass` ({tool})", f"`cdp-repl eval 1+1` ({tool})"
        calls[floor] = answering("", at / "python", "-c", "pass")
        calls[ours] = answering("2", at / "cdp-repl", "eval", "1+1")
        floors[floor] = floors[ours] = floor
    with daemon(installed[first] / "cdp-repl") as socket:
        if socat := shutil.which("socat"):
            line = (socat, "-t", "60", "-", f"UNIX-CONNECT:{socket}")
            calls["`socat`, sending `page.eval('1+1')`"] = answering(
                "2", *line, given="page.eval('1+1')"
            )
        else:
            print("socat is not installed, so its row is missing.\n")
        peer.run("open", "about:blank")
        version = peer.run("--version").strip()
        for kind, program in {"npm launcher": peer.launcher, "native binary": peer.native}.items():
            calls[f"{version} `eval 1+1` ({kind})"] = answering(
                "2", program, "eval", "1+1", env=peer.env
            )
        times = medians(calls, ROUNDS)
    usual_floor = times[next(iter(floors))]
    print_table(
        ["Warm command", "ms", "Times `python -c pass`"],
        (
            [name, f"{taken * 1000:.1f}", f"{taken / times.get(floors.get(name), usual_floor):.2f}"]
            for name, taken in times.items()
        ),
    )


def cold(program: Path, peer: AgentBrowser) -> None:
    """The first command, which starts a daemon and a browser."""
    calls = {
        "cdp-repl": lambda: output_of(program, "open", "about:blank"),
        "agent-browser (native binary)": lambda: peer.run("open", "about:blank"),
    }

    def stop_both(_: str) -> None:
        peer.run("close")
        output_of(program, "--stop")

    try:
        times = medians(calls, COLD_ROUNDS, stop_both)
    finally:
        output_of(program, "--stop")
    rows = ([name, f"{taken * 1000:.0f}"] for name, taken in times.items())
    print_table(["First `open about:blank`", "ms"], rows)


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["CDP_REPL_HOME"] = str(folder / "home")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # uv leaves compiling to the first run
        installed = installs(folder)
        peer = stack.enter_context(AgentBrowser())
        warm(installed, peer)
        cold(next(iter(installed.values())) / "cdp-repl", peer)


if __name__ == "__main__":
    main()
