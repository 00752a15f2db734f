"""A forked child leaves its parent's browser alone."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.waiting import until

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

CHILD_WORKS_AND_EXITS = """
import contextlib, os, sys, cdp_repl
from cdp_repl.commands import browser_of

@contextlib.contextmanager
def rental():
    try:
        yield
    finally:
        print("given back by", "the parent" if os.getpid() == parent else "the child", flush=True)

parent = os.getpid()
with cdp_repl.launch() as session:
    held = contextlib.ExitStack()
    held.enter_context(rental())
    browser_of(session).release = held.close
    del held
    url, waiting = session.ws_url, session.submit("Runtime.evaluate", {
        "expression": "new Promise(done => window.go = done)", "awaitPromise": True})
    session.record.start(sys.argv[1])
    if os.fork() == 0:
        for attempt in (
            lambda: session.call("Runtime.evaluate", {"expression": "window.touched = 1"}),
            lambda: session.page.open("about:blank#child"),
            session.launch,
            lambda: session.connect(url),
            waiting.result,
        ):
            try:
                attempt()
            except cdp_repl.NotConnected as error:
                print(error.code, flush=True)
        session.close()
        with cdp_repl.connect(url) as own:
            print(own.page.eval("typeof go"), flush=True)
        with cdp_repl.launch() as own:
            print(own.page.eval("typeof go"), flush=True)
        sys.exit()
    assert os.wait()[1] == 0
    session.page.eval("go(7)")
    assert waiting.result()["result"]["value"] == 7
    assert session.page.eval("[window.touched, location.hash]") == [None, ""]
    session.record.stop()
    with cdp_repl.connect(url) as guest:
        assert guest.page.eval("1") == 1
"""

CHILD_OUTLIVES_PARENT = """
import json, os, signal, sys, cdp_repl
from cdp_repl.commands import browser_of
session = cdp_repl.launch()
if os.fork() == 0:
    sys.stdin.read()
    os._exit(0)
print(json.dumps(str(browser_of(session).process.scratch)), flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""


def test_a_child_is_refused_and_its_exit_ends_nothing(tmp_path):
    command = [sys.executable, "-W", "ignore", "-c", CHILD_WORKS_AND_EXITS, tmp_path / "a.webm"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=150)
    assert (done.returncode, done.stderr) == (0, "")
    expected = [*["forked"] * 5, "function", "undefined", "given back by the parent"]
    assert done.stdout.splitlines() == expected


def test_a_child_does_not_keep_the_browser_of_a_dead_parent_alive():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", CHILD_OUTLIVES_PARENT], **pipes) as parent:
        scratch = Path(json.loads(parent.stdout.readline()))
        until(lambda: not scratch.exists())  # which its guardian removes once it has ended
