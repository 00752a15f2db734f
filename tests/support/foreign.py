"""A browser that the product did not start, as a person's own is."""

import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from cdp_repl.browser.executable import find_executable
from tests.support.waiting import until

FLAGS = """--headless --remote-debugging-port=0 --no-first-run --disable-background-networking
--disable-component-update --disable-sync --disable-gpu --disable-quic --site-per-process
--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"""


@contextmanager
def foreign_browser(*flags):
    """Gives its WebSocket URL."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [find_executable(os.environ.get("CDP_REPL_BROWSER")), *FLAGS.split(), *flags]
        command += [f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(
            [*command, "about:blank"], start_new_session=True, **quiet
        ) as process:
            try:
                file = Path(profile, "DevToolsActivePort")
                until(lambda: file.exists() and len(file.read_text().split()) == 2, 60)
                yield "ws://127.0.0.1:{}{}".format(*file.read_text().split())
            finally:
                os.killpg(process.pid, signal.SIGKILL)
