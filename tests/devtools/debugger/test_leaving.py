"""However a session ends, the person's own browser goes on."""

import signal
import subprocess
import sys
import threading

import pytest

import cdp_repl
from tests.support.bundlers import build_todo
from tests.support.foreign import foreign_browser

SESSION = """
import os, sys, cdp_repl
address, target, place, button, ending = sys.argv[1:]
session = cdp_repl.connect(address)
page = session.tab(target)
page.debugger.break_at(place)
page.click(button)
print(page.debugger.wait().paused, flush=True)
exec(ending)
"""
KILL = f"os.kill(os.getpid(), {signal.SIGKILL})"


@pytest.fixture(scope="module")
def person():
    with foreign_browser() as address, cdp_repl.connect(address) as session:
        yield session


@pytest.mark.parametrize(
    ("place", "button", "text", "ending"),
    [
        ("main.jsx:13", "#add", "added", "pass"),
        ("main.jsx:13", "#add", "added", "session.close()"),
        ("main.jsx:13", "#add", "added", KILL),
        ("count.js:4", "#count", "3 letters", KILL),
    ],
    ids=["exit", "close", "kill", "kill-in-a-worker"],
)
def test_the_page_goes_on_and_never_pauses_again(person, site, place, button, text, ending):
    page = person.new_tab(site.folder(build_todo()) + "index.html")
    words = [person.ws_url, page.target_id, place, button, ending]
    ran = subprocess.run([sys.executable, "-c", SESSION, *words], capture_output=True, timeout=90)
    assert place in ran.stdout.decode(), ran.stderr
    page.wait(text=text)
    page.reload()
    assert not page.click(button).paused
    page.wait(text=text)


def test_a_script_that_waits_for_its_map_is_let_go(person, site):
    asked = threading.Event()
    site.route("/save.js.map", lambda request: (asked.set(), site.closing.wait()))
    script = "document.title = 'ran'\n//# sourceMappingURL=save.js.map"
    site.page(script, "/save.js", headers={"Content-Type": "text/javascript"})
    page = person.new_tab(site.page("<button onclick=import('/save.js')>Save</button>"))
    words = [person.ws_url, page.target_id, "save.ts:1", "button", "pass"]
    with subprocess.Popen([sys.executable, "-c", SESSION, *words]) as debugging:
        try:
            assert asked.wait(60)
        finally:
            debugging.kill()
    page.wait(fn="document.title == 'ran'")
