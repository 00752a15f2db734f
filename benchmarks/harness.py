"""What the benchmarks share: taking turns, tables, and the peers."""

import itertools
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cdp_repl.browser.executable import find_executable
from cdp_repl.settings import Settings
from tests.support.npm import install

QUIET_FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def medians(
    contenders: Mapping[str, Callable[[], object]],
    rounds: int,
    before: Callable[[str], object] = lambda name: None,
) -> dict[str, float]:
    """Median seconds of each call. They take turns, so that a noisy moment hits all alike.

    `before` is given the name ahead of each call, and is not timed. One round warms up.
    """
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, call in contenders.items():
            before(name)
            start = time.perf_counter()
            call()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, for docs/performance.md."""
    for row in itertools.chain([heads, ["---"] * len(heads)], rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print(flush=True)


def chromium() -> str:
    return find_executable(Settings().browser)


@contextmanager
def playwright_page() -> Iterator[Any]:
    """A Playwright page at 1280x720, in the same Chromium program as ours."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET_FLAGS)
        yield browser.new_page()


class AgentBrowser:
    """agent-browser from npm, with a daemon and a browser of its own.

    Attributes:
        launcher: The command that npm installs.
        native: The binary that it starts.
    """

    def __init__(self) -> None:
        modules = install("agent-browser")
        machine = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
        self.launcher = modules / ".bin" / "agent-browser"
        self.native = modules / "agent-browser" / "bin" / f"agent-browser-{sys.platform}-{machine}"
        self.native.chmod(0o755)
        self._home = tempfile.TemporaryDirectory()
        flags = QUIET_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
        self.env = os.environ | {
            "AGENT_BROWSER_SOCKET_DIR": self._home.name,
            "AGENT_BROWSER_EXECUTABLE_PATH": chromium(),
            "AGENT_BROWSER_ARGS": ",".join(flags),
        }

    def run(self, *words: str, program: Path | None = None) -> str:
        command = [program or self.native, *words]
        options = {"env": self.env, "capture_output": True, "text": True, "timeout": 120}
        return subprocess.run(command, check=True, **options).stdout

    def __enter__(self) -> "AgentBrowser":
        return self

    def __exit__(self, *exception: object) -> None:
        self.run("close")
        self._home.cleanup()
