"""A suite of 50 short tests, with our fixtures and with pytest-playwright's.

Each is a whole run of pytest, with its own plugin alone. The tests' bodies are the same lines.
Both get the same browser: the headless shell, which is Playwright's default, and the full one.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.harness import QUIET_FLAGS, chromium, medians, print_table
from cdp_repl.browser.executable import find_headless_shell
from tests.support.site import Site

ROUNDS = 3
TESTS = 50
PAGE = """<!doctype html><title>Shop</title><label>Amount <input id=amount></label>
<table><tr><td>Oak<td><button onclick="total.innerText = amount.value * 12">Buy</button>
<tr><td>Elm<td><button onclick="total.innerText = amount.value * 7">Buy</button></table>
<p id=total>0</p>"""
BODY = """
@pytest.mark.parametrize("amount", range(1, {tests} + 1))
def test_buying({page}, amount):
    {page}.{open}({url!r})
    {page}.get_by_label("Amount").fill(str(amount))
    row = {page}.get_by_role("row").filter(has_text="Oak")
    row.get_by_role("button", name="Buy").click()
    expect({page}.locator("#total")).to_have_text(str(amount * 12))
"""
OURS = "import pytest\nfrom cdp_repl import expect\n"
THEIRS = """import pytest
from playwright.sync_api import expect

@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {options!r}
"""


def run_suite(path, plugin, *options):
    command = [sys.executable, "-m", "pytest", "-q", path.name, "-p", plugin, *options]
    alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(command, cwd=path.parent, env=alone, capture_output=True, text=True)
    assert f"{TESTS} passed" in done.stdout, done.stdout + done.stderr


def compare(engine, program, body, folder):
    ours, theirs = Path(folder, "test_ours.py"), Path(folder, "test_theirs.py")
    ours.write_text(OURS + body(page="cdp_page", open="open"))
    options = {"executable_path": program, "args": QUIET_FLAGS}
    theirs.write_text(THEIRS.format(options=options) + body(page="page", open="goto"))
    own = partial(run_suite, ours, "cdp_repl.pytest_plugin", f"--cdp-engine={engine}")
    peer = partial(run_suite, theirs, "pytest_playwright.pytest_playwright")
    suites = {"cdp_repl, with the default timeline": own, "pytest-playwright": peer}
    if engine == "headless-shell":
        suites["cdp_repl, with no timeline"] = partial(own, "--cdp-timeline=off")
        suites["cdp_repl, with a full timeline"] = partial(own, "--cdp-timeline=on")
        suites["pytest-playwright, with tracing"] = partial(peer, "--tracing=on")
    seconds = medians(suites, ROUNDS)
    print_table(
        [f"{TESTS} tests on {engine}", "s", "Share of pytest-playwright's time"],
        (
            [name, f"{taken:.1f}", f"{taken / seconds['pytest-playwright']:.2f}"]
            for name, taken in seconds.items()
        ),
    )


def main():
    with Site() as site, tempfile.TemporaryDirectory() as folder:
        body = partial(BODY.format, tests=TESTS, url=site.page(PAGE))
        compare("headless-shell", find_headless_shell(), body, folder)
        compare("chrome", chromium(), body, folder)


if __name__ == "__main__":
    main()
