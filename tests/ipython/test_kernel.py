"""A real Jupyter kernel."""

import re
from copy import deepcopy
from pathlib import Path

import ipykernel
import nbformat
import pytest
from nbclient import NotebookClient

from tests.support.kernel import Kernel
from tests.support.waiting import until

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
KNOWS_CELL_OF_THREAD = ipykernel.version_info >= (7,)
NEVER = "new Promise(() => document.title = 'waiting')"


@pytest.fixture(scope="module")
def started_kernel():
    with Kernel() as kernel:
        yield kernel


@pytest.fixture
def kernel(started_kernel, session):
    started_kernel.run("%reload_ext cdp_repl\nimport asyncio")
    target = session.page.target_id
    started_kernel.run(f"session.connect({session.ws_url!r}); session.use({target!r})")
    return started_kernel


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=() if path.stem == "tour" else pytest.mark.wide)
        for path in sorted(NOTEBOOKS.glob("*.ipynb"))
    ],
)
def test_every_notebook_runs(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    if path.stem == "tour":  # as on a second Run All
        notebook.cells += deepcopy(notebook.cells)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": NOTEBOOKS}}).execute()
    assert any(cell.get("outputs") for cell in notebook.cells)


def test_tables_are_html_with_page_text_as_text_and_screenshots_show_inline(kernel, show):
    show("<title>&lt;img src=x onerror=alert(1)></title>")
    [table] = kernel.run("%cdp tab")
    assert "<table" in table["data"]["text/html"]
    assert "&lt;img src=x" in table["data"]["text/html"]
    assert "\x1b" not in table["data"]["text/plain"]
    assert kernel.run("%cdp screenshot")[0]["data"]["image/png"].startswith("iVBOR")


def test_a_lone_surrogate_survives_in_a_result_and_in_an_error(kernel):
    assert kernel.value("%cdp eval ['\\ud800']") == '["\\ud800"]'
    _, [error] = kernel.finish(kernel.start("%cdp eval throw new Error('\\ud800')"))
    assert "\\ud800" in error["traceback"][0]


def test_a_mistake_fails_the_cell_with_its_message_alone(kernel):
    status, [error] = kernel.finish(kernel.start("%cdp opne x"))
    assert status == "error"
    assert len(error["traceback"]) == 2
    assert "Did you mean open" in error["traceback"][1]
    assert "\x1b[31m" not in error["traceback"][0]  # it is drawn on red


def test_a_trailing_semicolon_silences_and_takes_no_text_away(kernel, show):
    page = show("<input>")
    for line in ("snapshot -i;", "get title ;", "eval while (false);", "fill input 'a b';"):
        assert kernel.run(f"%cdp {line}") == []
    assert page.get_value("input") == "a b"
    assert kernel.value("two = %cdp eval 1 + 1;\ntwo") == "2"
    assert kernel.run("%cdp fill input a; b;")
    assert page.get_value("input") == "a; b;"


def test_drawn_events_hold_no_secret(kernel, site):
    login = site.page("<link rel=icon href=data:,>", headers={"Set-Cookie": "sid=s3cret; HttpOnly"})
    kernel.run("page.Network.enable()")
    watcher = kernel.start("%cdp watch Network.*")
    kernel.finish(watcher)
    post = "{method: 'POST', headers: {Authorization: 'Bearer s3cret'}, body: 'password=s3cret'}"
    kernel.run(f"page.open({login!r})\n%cdp eval (await fetch('/?token=s3cret', {post})).text()")
    until(
        lambda: "s3cret" in kernel.value("[e.params for e in session.events.filter('*ExtraInfo')]")
    )
    drawn = [kernel.run("%cdp unwatch"), kernel.outputs(watcher, bool)]
    assert "Network." in str(drawn)
    whole = kernel.run("events = %cdp events Network.*\nprint(events.to_text())\nevents")
    assert "sid=REDACTED" in str(whole)
    assert "s3cret" not in str([whole, drawn]) and "cGFzc3dvcmQ" not in str(whole)
    assert "sid=s3cret" in str(kernel.run("events = %cdp events --reveal\nprint(events.to_text())"))


def test_an_interrupted_map_says_that_it_stopped_above_a_short_traceback(kernel, site):
    urls = [site.page(f"<title>{title}</title>") for title in ("0", "100000")]
    wait = "lambda page: page.eval('new Promise((done) => setTimeout(done, +document.title))')"
    running = kernel.start(f"session.map({wait}, {urls}, tabs=1)")
    kernel.outputs(running, lambda each: " left" in str(each["content"]))
    kernel.manager.interrupt_kernel()
    *_, bar, error = kernel.finish(running)[1]
    assert re.fullmatch(r"1 of 2 pages · [\d:]+ · stopped; .*", bar["data"]["text/plain"])
    assert error["ename"] == "KeyboardInterrupt"
    assert "File " not in "".join(error["traceback"])


def test_an_error_in_python_is_reported_once_and_fails_the_cell(kernel):
    cell = kernel.start("page.DOM.focus(nodeId=99)")
    reply = kernel.reply_to(cell)
    assert (reply["status"], reply["ename"]) == ("error", "CDPError")
    [error] = kernel.outputs(cell, lambda each: each["content"].get("execution_state") == "idle")
    assert reply["traceback"] == error["content"]["traceback"]


def test_completion_and_inspection_inside_a_cell_magic(kernel):
    cell = "%%cdp\nPage.captureScreenshot(format='j"
    reply = kernel.reply_to(kernel.client.complete(cell))
    assert (reply["matches"], reply["cursor_start"]) == (["jpeg"], len(cell) - 1)
    reply = kernel.reply_to(kernel.client.inspect("%%cdp\nPage.navigate("))
    assert "Navigates current page" in reply["data"]["text/plain"]


def test_a_cell_magic_awaits_on_the_kernels_own_loop(kernel):
    kernel.run("task = asyncio.ensure_future(asyncio.sleep(0.01, 'slept'))")
    cell = "%%cdp\nawait task, (await Runtime.evaluate(expression='1'))['result']['value']"
    assert kernel.value(cell) == "('slept', 1)"


@pytest.mark.parametrize(
    "cell",
    [
        f"%cdp eval {NEVER}",
        f"await asyncio.sleep(0)\npage.eval({NEVER!r})",
        f"await page.aio.Runtime.evaluate(expression={NEVER!r}, awaitPromise=True)",
        f"%%cdp --timeout 100000\nawait Runtime.evaluate(expression={NEVER!r}, awaitPromise=True)",
        f"%%cdp\nRuntime.evaluate(expression={NEVER!r}, awaitPromise=True)",
    ],
    ids=["magic", "blocking in a cell that awaits", "awaited", "cell magic", "blocking cell magic"],
)
def test_an_interrupt_stops_a_call_and_the_session_works_after(kernel, page, cell):
    kernel.run("session.timeout = 100")  # longer than the wait for the reply
    running = kernel.start(cell)
    until(lambda: page.eval("document.title") == "waiting")
    kernel.manager.interrupt_kernel()
    status, outputs = kernel.finish(running)
    assert status == "error"
    if cell.startswith("%"):
        [said] = outputs[-1]["traceback"]
        assert "Interrupted." in said
    assert kernel.value("page.eval('6 * 7')") == "42"


@pytest.mark.skipif(not KNOWS_CELL_OF_THREAD, reason="ipykernel 6 gives it to the latest cell")
def test_a_callbacks_output_lands_in_the_cell_that_subscribed(kernel, site):
    callback = "lambda _: (print('printed'), display('displayed'))"
    subscriber = kernel.start(f"off = session.on('Page.loadEventFired', {callback})")
    kernel.finish(subscriber)
    assert kernel.run(f"_ = page.open({site.page('x')!r})") == []
    printed, displayed = kernel.outputs(subscriber, lambda each: "data" in each["content"])
    assert printed["content"]["text"] == "printed\n"
    assert displayed["content"]["data"]["text/plain"] == "'displayed'"


def test_a_watch_updates_one_table_however_many_events_come(kernel):
    watcher = kernel.start("%cdp watch Runtime.consoleAPICalled")
    _, [table] = kernel.finish(watcher)
    flood = "for (let i = 0; i < 3000; i++) console.log(i)"
    latest = kernel.start(f"_ = page.Runtime.evaluate(expression={flood!r})")
    cell = watcher if KNOWS_CELL_OF_THREAD else latest
    outputs = kernel.outputs(cell, lambda each: "3,000 events" in str(each["content"]))
    updates = [each for each in outputs if each["content"] != table]
    assert all(each["content"]["transient"] == table["transient"] for each in updates)
    assert {each["msg_type"] for each in updates} == {"update_display_data"}
    assert len(updates) < 300
    # The table outlasts the kernel, so it claims nothing about the present.
    assert re.search(r"3,000 events as of \d", updates[-1]["content"]["data"]["text/plain"])
    assert "Watching" not in str(outputs)


def test_nested_loops_is_off_until_asked_for(session):
    kernel = Kernel()  # its own, as the patch cannot be undone
    try:
        cell = "asyncio.run(session.aio.Browser.getVersion())['protocolVersion']"
        kernel.run(f"%load_ext cdp_repl\nimport asyncio\nsession.connect({session.ws_url!r})")
        assert kernel.finish(kernel.start(cell))[0] == "error"
        kernel.run("%config CDPMagics.nested_loops = True")
        assert kernel.value(cell) == "'1.3'"
    finally:
        kernel.client.stop_channels()
        kernel.manager.shutdown_kernel()
