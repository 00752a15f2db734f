"""The terminal REPL, through a pty and a terminal emulator."""

import os
import sys
import time

import pexpect
import psutil
import pyte
import pytest

from tests.support.waiting import until


class Terminal:
    def __init__(self):
        self.screen = pyte.Screen(110, 40)
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "cdp_repl.ipython", "--HistoryManager.enabled=False", "--no-confirm-exit"],
            dimensions=(40, 110),
            env={k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")}
            | {"TERM": "xterm-256color"},
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send  # it asks where the cursor is
        self._number = 1
        self.wait_for("In [1]:")

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def wait_for(self, text, where=slice(None)):
        end = time.monotonic() + 40
        while text not in "\n".join(self.screen.display[where]):
            assert time.monotonic() < end, f"no {text!r} in:\n{self.text}"
            try:
                self._stream.feed(self.child.read_nonblocking(65536, 0.1))
            except pexpect.TIMEOUT:
                continue

    def send(self, cell):
        self._number += 1
        self.child.send(f"\x1b[200~{cell}\x1b[201~\x1b\r")  # pasted, then Alt-Enter

    def run(self, cell):
        self.send(cell)
        self.wait_for(f"In [{self._number}]:")

    def colour_of(self, text):
        row = max(at for at, line in enumerate(self.screen.display) if text in line)
        return self.screen.buffer[row][self.screen.display[row].index(text)].fg


TOOLBAR = slice(-1, None)


@pytest.fixture
def terminal():
    terminal = Terminal()
    yield terminal
    terminal.child.close(force=True)


@pytest.fixture
def connected(terminal, session):
    terminal.run(f"session.connect({session.ws_url!r}); session.use({session.page.target_id!r})")
    return terminal


def test_a_newcomers_first_minute(terminal, site):
    url = site.page("<title>\x1b]0;x\x07[red]Tea[/red]</title><h1>Tea</h1><button>Order</button>")
    terminal.wait_for("No browser", TOOLBAR)
    terminal.run(f"%cdp open {url}")
    terminal.wait_for(f"1 tab · t1 {url}", TOOLBAR)

    terminal.child.send("session.Page.\t")
    terminal.wait_for("captureScreenshot")
    terminal.child.send("\x15")  # Ctrl-U

    terminal.run("%%cdp\n(await Runtime.evaluate(expression='40 + 2'))['result']")
    assert '"value": 42' in terminal.text
    assert terminal.colour_of("42,") != "default"

    terminal.run("%cdp tab")
    assert "[red]Tea[/red]   http" in terminal.text
    assert terminal.screen.title != "x"

    started = psutil.Process(terminal.child.pid).children(recursive=True)
    assert started
    terminal.child.sendeof()
    terminal.child.expect(pexpect.EOF)
    until(lambda: not any(each.is_running() and each.status() != "zombie" for each in started))


def test_the_toolbar_and_a_watch_follow_the_page_at_an_idle_prompt(connected, page, site):
    connected.run("%cdp watch Page.loadEventFired")
    connected.child.send("half_typed")
    connected.wait_for("half_typed")
    page.open(url := site.page("<p>Moved"))
    connected.wait_for(url, TOOLBAR)
    connected.wait_for('Page.loadEventFired {"timestamp"')
    connected.wait_for("In [3]: half_typed")


def test_refs_are_listed_with_their_roles_and_names(connected, show):
    show("<button>Save</button><a href=/>Home</a><input aria-label=Email>")
    connected.run("%cdp snapshot -i;")
    assert "Email" not in connected.text
    connected.child.send("%cdp click @\t")
    for note in ("button Save", "link Home", "textbox Email"):
        connected.wait_for(note)
    connected.child.send("\x15%cdp click @hom\t")
    connected.wait_for("%cdp click @e2")


def test_a_pause_is_highlighted_and_stands_in_the_toolbar(connected, show, site):
    site.page("function go() {\n  const answer = 42;\n}", "/go.js")
    show("<button onclick=go()>Go</button><script src=/go.js></script>")
    connected.run("%cdp debug break go.js:2")
    connected.run("%cdp click button")
    connected.wait_for("(paused at go.js:2 in go())", TOOLBAR)
    assert connected.colour_of("const answer") != "default"
    toolbar = connected.screen.display[-1].replace("(paused at go.js:2 in go()) ", "").strip()
    connected.run("%cdp debug resume")
    connected.wait_for(toolbar, TOOLBAR)


def test_ctrl_c_in_a_call_leaves_the_session_usable(connected, page):
    connected.send("%cdp eval new Promise(() => document.title = 'waiting')")
    until(lambda: page.eval("document.title") == "waiting")
    connected.child.sendintr()
    connected.wait_for("In [3]:")
    assert "Interrupted." in connected.text
    assert "Traceback" not in connected.text
    connected.run("%cdp eval 6 * 7")
    assert "Out[3]: 42" in connected.text


def test_the_javascript_prompt_completes_continues_awaits_and_remembers(connected, show):
    page = show("<script>let basket = {apples: 3}</script>")
    connected.send("%cdp js")
    connected.wait_for("js>")
    connected.child.send("basket.app\t")
    connected.wait_for("js> basket.apples")
    connected.child.send(" += await 'x'.length\r")
    connected.wait_for("\n4 ")
    assert connected.colour_of("await") != connected.colour_of("basket")
    connected.child.send("if ($_) {\rconsole.log('seen', $_); basket\r}\r")
    connected.wait_for("{apples: 4}")
    assert "[log] seen 4" in connected.text
    connected.child.send("\x1b[A" * 4)
    connected.wait_for("js> basket.apples +=", slice(connected.screen.cursor.y, None))
    connected.child.send("\r")
    connected.wait_for("\n5 ")
    assert page.js.basket.apples == 5
