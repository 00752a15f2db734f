"""`%cdp view` in real JupyterLab, in a second Chromium."""

import pytest

from tests.support.cli import Cli
from tests.support.lab import Lab
from tests.support.nginx import free_port, nginx
from tests.support.stream import BLUE, FORM, GREEN, RED
from tests.support.waiting import until

KERNEL_STATUS = "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus"
TURN_BLUE_AND_WAIT = """\
import time
page.eval("document.documentElement.style.background = 'blue'")
while not page.eval("window.released"): time.sleep(0.1)"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def notebook(lab, session, show, person):
    """Runs a cell that shows the view and then the given ones, and gives the driven page."""

    def run(host, *cells, lab=lab, person=person, name=None):
        page = show(f"{FORM}<style>html {{ background: rgb{GREEN} }}</style>")
        attach = f"session.connect({session.ws_url!r}); session.use({page.target_id!r})"
        first = f"%load_ext cdp_repl\n{attach}\nview = %cdp view\nview"
        lab.run(person.page, host, first, *cells, name=name)
        return page

    return run


def test_on_the_kernels_machine_input_and_pick_work_while_a_cell_runs(lab, notebook, person):
    bridge = "%cdp bridge start --session lab\n"
    waits = "picked = %cdp pick --timeout 60000\nprint(picked.code, view.picked is picked)"
    page = notebook("127.0.0.1", TURN_BLUE_AND_WAIT, bridge + waits)
    person.sees(BLUE)
    until(lambda: person.ask(".cdp-viewer", "it.dataset.transport") == "socket")
    person.click(person.spot_of(page, "#field"))
    person.press(*"add m", "Enter")  # shortcuts of the notebook, too
    assert until(lambda: page.eval("submitted")) == "add m"
    assert person.page.eval("document.querySelectorAll('.jp-CodeCell').length") == 3

    page.eval("released = true")
    person.reads(".cdp-footer", "Click an element")
    person.click(person.spot_of(page, "#save"))
    person.reads(".jp-Notebook", 'page.get_by_role("button", name="Save", exact=True) True')
    assert page.eval("clicks") == 0

    # The dashboard asks a kernel this way, and must get an address and no widget.
    with Cli(lab.folder, "lab") as shell:
        assert shell.status()["kind"] == "kernel"
        assert shell.ok("view").startswith("Open http://127.0.0.1:")


@pytest.mark.wide
def test_from_afar_frames_and_input_go_on_while_a_cell_runs(lab, notebook, person):
    reports = """\
import threading
def report():
    while session.stream.status().screencasting: time.sleep(0.1)
    page.eval("stopped = true")
threading.Thread(target=report, daemon=True).start()"""
    page = notebook("afar.localhost", TURN_BLUE_AND_WAIT, reports)
    person.sees(BLUE)
    page.eval("document.documentElement.style.background = 'red'")
    person.sees(RED)
    assert person.ask(".cdp-viewer", "it.dataset.transport") == "comm"
    person.click(person.spot_of(page, "#field"))
    person.press(*"чай", "Enter")
    assert until(lambda: page.eval("submitted")) == "чай"
    assert person.page.eval(KERNEL_STATUS) == "busy"
    page.eval("released = true")
    for colour in (GREEN, BLUE):
        page.eval(f"document.documentElement.style.background = 'rgb{colour}'")
        person.sees(colour)

    assert not page.eval("window.stopped")
    lab.command(person.page, "notebook:clear-all-cell-outputs")
    until(lambda: page.eval("window.stopped"))
    assert page.get_value("#field") == "чай"  # not typed again when the cell ended


@pytest.mark.wide
def test_a_view_outlives_its_kernel_as_a_picture_and_no_token_is_saved(lab, notebook, person):
    notebook("127.0.0.1", "%cdp view --url", "print('\\n' * 200)", name="kept")
    person.sees(GREEN)
    link = until(lambda: person.ask(".jp-OutputArea a[target=_blank]", "it.href"), 60)
    token = link.partition("token=")[2]
    until(lambda: person.ask(".cdp-last-picture img", "!it.checkVisibility()"))
    saved = lab.folder / "kept.ipynb"
    lab.command(person.page, "docmanager:save")
    until(lambda: "data:image/jpeg" in saved.read_text())
    assert "token=" in saved.read_text() and token and token not in saved.read_text()

    person.ask(".jp-CodeCell:last-of-type", "it.scrollIntoView({block: 'end'})")
    until(lambda: person.ask(".cdp-viewer", "it.dataset.state") != "live")
    person.page.eval("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    person.box(".cdp-viewer")
    person.reads(".cdp-notice", "run the cell again")
    assert person.ask(".cdp-viewer", "it.dataset.state") == "offline"

    lab.open(person.page, "127.0.0.1", "kept")
    until(lambda: person.ask(".cdp-last-picture img", "it.naturalWidth && it.checkVisibility()"))
    until(lambda: "model not found" in person.ask(".jp-OutputArea", "it.textContent"), 60)
    assert "model not found" not in person.ask(".jp-Notebook", "it.innerText")


@pytest.mark.wide
@pytest.mark.timeout(400)
@pytest.mark.parametrize("app", ["jupyterlab", "notebook"])
def test_the_view_works_through_a_proxy_as_on_jupyterhub(notebook, remote_person, tmp_path, app):
    person, port, base = remote_person, free_port(), "/user/ada/"
    with (
        Lab(tmp_path, app, base) as hub,
        nginx(tmp_path, port, {base: f"http://127.0.0.1:{hub.port}"}, "$http_host"),
    ):
        waits = "picked = %cdp pick --timeout 90000\nprint(picked.code)"
        page = notebook(
            f"https://hub.test:{port}", TURN_BLUE_AND_WAIT, waits, lab=hub, person=person
        )
        person.sees(BLUE)
        assert person.ask(".cdp-viewer", "it.dataset.transport") == "comm"
        person.click(person.spot_of(page, "#field"))
        person.press(*"tea", "Enter")
        assert until(lambda: page.eval("submitted")) == "tea"
        page.eval("released = true")
        person.reads(".cdp-footer", "Click an element")
        person.click(person.spot_of(page, "#save"))
        person.reads(".jp-Notebook", 'page.get_by_role("button", name="Save", exact=True)')
