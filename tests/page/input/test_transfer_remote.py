"""`upload` and `download`, with a browser that has a private /tmp."""

import hashlib
import os
import random
import shlex
import subprocess
import tempfile
from pathlib import Path

import pytest

import cdp_repl
from cdp_repl.browser.executable import find_executable
from cdp_repl.page.files import remote_disk

DATA = random.Random(1).randbytes(9 * 2**20 + 1)
REPORT = """<script>
describe = async (file) => {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", await file.arrayBuffer()));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, 0));
  return [file.name, file.type, hex.join("")];
};
report = (files) => window.got = Promise.all([...files].map(describe));
onchange = (event) => report(event.target.files);
</script>"""


@pytest.fixture(scope="module")
def hidden():
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield Path(folder)


@pytest.fixture(scope="module")
def shared():
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        yield Path(folder)


@pytest.fixture(scope="module")
def confined(_own_home, hidden, shared):
    """As a snap: it shares all but /tmp, where it has a twin.txt of its own."""
    if subprocess.run(["sh", "-c", "unshare -rm true"], capture_output=True).returncode:
        pytest.skip("this system gives no mount namespace")
    folder, wrapper = shlex.quote(str(hidden)), shared / "chromium"
    inner = f"mount -t tmpfs none /tmp && mkdir {folder} && printf their > {folder}/twin.txt"
    inner += ' && exec "$0" "$@"'
    program = find_executable(os.environ.get("CDP_REPL_BROWSER"))
    command = shlex.join(
        ["unshare", "-m" if os.geteuid() == 0 else "-rm", "sh", "-c", inner, program]
    )
    wrapper.write_text(f'#!/bin/sh\nexec {command} --no-sandbox "$@"\n')
    wrapper.chmod(0o755)
    with cdp_repl.launch(executable_path=wrapper, args=["--disable-gpu"]) as session:
        yield session


@pytest.fixture
def page(confined, hidden, monkeypatch):
    monkeypatch.chdir(hidden)
    monkeypatch.setattr(tempfile, "tempdir", "/tmp")
    return confined.page


def described(file, kind):
    return [file.name, kind, hashlib.sha1(file.read_bytes()).hexdigest()]


@pytest.mark.parametrize(
    "html",
    [
        "<input id=go type=file multiple>",
        "<input id=f type=file multiple hidden><button id=go onclick='f.click()'>Choose</button>",
        """<button id=go onclick="showOpenFilePicker({multiple: true}).then((handles) =>
           Promise.all(handles.map((each) => each.getFile()))).then(report)">Choose</button>""",
    ],
)
def test_the_page_can_read_what_was_uploaded(show, hidden, html):
    (photo := hidden / "é photo.webp").write_bytes(DATA)
    (empty := hidden / "empty.txt").touch()
    page = show(html + REPORT)
    assert "got a copy" in str(page.upload("#go", photo, empty))
    page.wait(fn="window.got")
    assert page.eval("got") == [described(photo, "image/webp"), described(empty, "text/plain")]


def test_another_file_at_the_same_path_is_not_taken_for_ours(show, hidden):
    (twin := hidden / "twin.txt").write_text("ours!")
    os.utime(twin, (1e9, 1e9))
    page = show("<input type=file>" + REPORT)
    page.upload("input", twin)
    assert page.eval("got") == [described(twin, "text/plain")]


def test_a_file_that_it_can_read_goes_by_its_path(show, shared):
    (seen := shared / "seen.txt").write_text("A")
    page = show("<input type=file onchange='trusted = event.isTrusted'>")
    assert "copy" not in str(page.upload("input", seen))
    assert page.eval("trusted")


def test_what_cannot_be_copied_is_refused_and_the_page_gets_nothing(show, hidden, monkeypatch):
    (hidden / "album").mkdir()
    (hidden / "album" / "a.txt").write_text("AB")
    page = show("<input id=one type=file><input id=all type=file webkitdirectory>" + REPORT)
    with pytest.raises(cdp_repl.Error, match="only files can be copied"):
        page.upload("#all", "album")
    monkeypatch.setattr(remote_disk, "MAX_COPIED", 1)
    with pytest.raises(cdp_repl.Error, match="that can be copied"):
        page.upload("#one", "album/a.txt")
    assert page.eval("window.got") is None


@pytest.mark.parametrize(
    ("html", "content"),
    [
        ("<form method=post action=/file><button id=go>Export</button></form>", DATA),
        ("<a id=go href=/file>Export</a>", b""),
        (
            """<a id=go download=report.csv>Export</a><script>
            go.href = URL.createObjectURL(new Blob([new Uint8Array([255, 13, 0])]))</script>""",
            b"\xff\r\0",
        ),
    ],
    ids=["post", "empty", "blob"],
)
def test_a_download_is_fetched_from_the_browsers_disk(show, site, tmp_path, html, content):
    attachment = {
        "Content-Type": "text/csv",
        "Content-Disposition": "attachment; filename=report.csv",
    }
    site.page(content, "/file", headers=attachment)
    assert "own disk keeps a copy" in str(show(html).download("#go", tmp_path))
    assert (tmp_path / "report.csv").read_bytes() == content
    assert sum(each.path == "/file" for each in site.requests) <= 1


def test_a_download_that_is_not_handed_over_leaves_the_old_file(show, site, tmp_path, monkeypatch):
    site.page("new", "/file", headers={"Content-Disposition": "attachment"})
    (old := tmp_path / "report.csv").write_text("old")
    opening = remote_disk._open_in_browser
    monkeypatch.setattr(remote_disk, "_open_in_browser", lambda world, _: opening(world, ["/gone"]))
    with pytest.raises(cdp_repl.Error, match="cannot be copied from there"):
        show("<a href=/file>Export</a>").download("a", old)
    assert old.read_text() == "old"
