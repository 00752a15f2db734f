"""Running pytest as a user would, in a folder of their own."""

import subprocess
import sys


def pytest_command(*words):
    # `-p` does nothing once the entry point of the same name is installed.
    return [sys.executable, "-m", "pytest", "-q", "-p", "cdp_repl.pytest_plugin", *words]


def run_pytest(folder, *words, **options):
    options = {"cwd": folder, "capture_output": True, "text": True, "timeout": 170, **options}
    return subprocess.run(pytest_command(*words), **options)
