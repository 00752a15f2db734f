import io
import json
import os
import stat
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pexpect
import pytest

import cdp_repl
from cdp_repl.browser.executable import downloads_folder, find_executable, find_headless_shell
from cdp_repl.setup import install_browser
from cdp_repl.setup.install import build_name
from scripts import prepare
from tests.support.cli import PROGRAM, Cli

VERSION = "150.0.1.2"
TOP = f"chrome-{build_name()}"
ARCHIVE = f"/{VERSION}/{build_name()}/{TOP}.zip"
FILE, SCRIPT, LINK = stat.S_IFREG | 0o644, stat.S_IFREG | 0o755, stat.S_IFLNK | 0o777
BROWSER = find_executable(os.environ.get("CDP_REPL_BROWSER"))
START = f'PATH="{os.environ["PATH"]}" exec "{BROWSER}" "$@"\n'
WORKING = (f"{TOP}/chrome", SCRIPT, f"#!/bin/sh\n{START}")


def zipped(*entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, mode, content in entries:
            member = zipfile.ZipInfo(name)
            member.external_attr = mode << 16
            archive.writestr(member, content)
    return data.getvalue()


@pytest.fixture(autouse=True)
def mirror(site, tmp_path, monkeypatch):
    monkeypatch.setenv("CDP_REPL_HOME", str(tmp_path / "mon café"))
    monkeypatch.setenv("CDP_REPL_DOWNLOAD_MIRROR", site.url("/"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("CDP_REPL_BROWSER", raising=False)
    site.page(f"{VERSION}\n", "/LATEST_RELEASE_STABLE")
    return site


def test_launch_starts_the_browser_that_was_installed(mirror, tmp_path):
    started = tmp_path / "started"
    script = f'#!/bin/sh\necho "$*" >> "{started}"\n{START}'
    mirror.page(zipped((f"{TOP}/chrome", SCRIPT, script)), ARCHIVE)
    data = json.loads(Cli(tmp_path).ok("install", "--json"))["data"]
    assert (data["version"], data["path"]) == (VERSION, find_executable())
    started.unlink()
    with cdp_repl.launch() as session:
        assert session.page.eval("6 * 7") == 42
    assert "--user-data-dir" in started.read_text()


def test_the_headless_shell_is_installed_beside_the_browser(mirror):
    top = f"chrome-headless-shell-{build_name()}"
    program = (f"{top}/chrome-headless-shell", *WORKING[1:])
    mirror.page(zipped(program), f"/{VERSION}/{build_name()}/{top}.zip")
    path = install_browser(headless_shell=True).data["path"]
    assert find_headless_shell() == path != find_executable()
    with pytest.raises(cdp_repl.UsageError, match="no windows"):
        cdp_repl.launch(engine="headless-shell", headed=True)


def test_make_downloads_where_there_is_neither_a_browser_nor_apt(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(prepare, "VENV", Path(sys.prefix))
    monkeypatch.setattr(prepare, "PYTHON", sys.executable)
    with pytest.raises(SystemExit, match="No Chromium-family browser"):
        prepare.browser()  # the mirror has no archive yet
    mirror.page(zipped(WORKING), ARCHIVE)
    prepare.browser()
    assert Path(find_executable()).is_relative_to(downloads_folder())


def test_modes_and_links_survive_but_setuid_does_not(mirror):
    extras = [
        (f"{TOP}/Current", LINK, "Versions/A"),
        (f"{TOP}/Versions/A/data.pak", FILE, "pak"),
        (f"{TOP}/chrome_sandbox", SCRIPT | stat.S_ISUID | 0o022, ""),
    ]
    mirror.page(zipped(WORKING, *extras), ARCHIVE)
    home = Path(install_browser().data["path"]).parent
    assert (home / "Current").is_symlink()
    assert (home / "Current/data.pak").read_text() == "pak"
    assert (home / "Current/data.pak").stat().st_mode == FILE
    assert (home / "chrome_sandbox").stat().st_mode == SCRIPT


def test_a_named_version_that_is_there_needs_no_network(mirror):
    mirror.page(zipped(WORKING), ARCHIVE)
    install_browser()
    mirror.requests.clear()
    assert "already" in install_browser(VERSION).message
    assert not mirror.requests


def test_installs_at_once_agree(mirror):
    mirror.page(zipped(WORKING), ARCHIVE)
    with ThreadPoolExecutor() as pool:
        paths = set(pool.map(lambda _: install_browser().data["path"], range(4)))
    assert paths == {find_executable()}


BAD_ARCHIVES = {
    "parent": (zipped(WORKING, ("../../../escaped", FILE, "x")), "leads out"),
    "link": (zipped(WORKING, (f"{TOP}/up", LINK, "../../..")), "leads out"),
    "through a link": (zipped(("up", LINK, "../../.."), ("up/escaped", FILE, "x")), "leads out"),
    "links in turn": (zipped(WORKING, ("a", LINK, "b/c/../.."), ("b/c", LINK, "..")), "leads out"),
    "no browser": (zipped(("README", FILE, "x")), "has no"),
    "login page": (b"<html>Sign in</html>", "damaged"),
    "flipped byte": (zipped(WORKING).replace(b"exec", b"exit"), "damaged"),
}


@pytest.mark.parametrize("case", BAD_ARCHIVES)
def test_a_bad_archive_leaves_nothing(mirror, tmp_path, case):
    archive, cause = BAD_ARCHIVES[case]
    mirror.page(archive, ARCHIVE)
    with pytest.raises(cdp_repl.Error, match=cause):
        install_browser()
    assert not list(downloads_folder().iterdir())
    assert not list(tmp_path.rglob("escaped"))


@pytest.mark.parametrize(("length", "cause"), [(999, "after 2 of 999"), (2**40, "over the limit")])
def test_a_download_that_is_cut_or_endless_fails(mirror, length, cause):
    def cut_short(request):
        request.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\nPK" % length)
        request.close_connection = True

    mirror.route(ARCHIVE, cut_short)
    with pytest.raises(cdp_repl.Error, match=cause):
        install_browser()
    assert not list(downloads_folder().iterdir())


def test_wrong_versions_and_mirrors_are_named(mirror, monkeypatch):
    with pytest.raises(cdp_repl.UsageError, match="not a version"):
        install_browser("../150")
    with pytest.raises(cdp_repl.Error, match="HTTP 404"):
        install_browser("1.2.3.4")
    mirror.page("<html>Sign in", "/LATEST_RELEASE_STABLE")
    with pytest.raises(cdp_repl.Error, match="as the stable version"):
        install_browser()
    monkeypatch.setenv("CDP_REPL_DOWNLOAD_MIRROR", "no scheme")
    with pytest.raises(cdp_repl.Error, match="not a valid http"):
        install_browser()


def test_a_browser_is_not_used_until_with_deps_makes_it_run(mirror, tmp_path, monkeypatch):
    asked, tools = tmp_path / "asked", tmp_path / "bin"
    tools.mkdir()
    for name, body in {"apt-get": f'echo "$@" >> "{asked}"', "sudo": 'exec "$@"'}.items():
        (tools / name).write_text(f"#!/bin/sh\n{body}\n")
        (tools / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tools}:{os.environ['PATH']}")
    script = f'#!/bin/sh\ntest -e "{asked}" || {{ echo "libnss3.so: not found" >&2; exit 127; }}\n'
    listing = (f"{TOP}/deb.deps", FILE, "# needs\nlibnss3 (>= 3.35)\nlibcurl3 | libcurl4\n")
    mirror.page(zipped((f"{TOP}/chrome", SCRIPT, script + START), listing), ARCHIVE)
    with pytest.raises(cdp_repl.Error, match=r"(?s)libnss3\.so.*--with-deps"):
        install_browser()
    assert not (downloads_folder() / "chosen.json").exists()
    assert install_browser(with_deps=True).data["path"] == find_executable()
    assert asked.read_text().endswith("libnss3 (>= 3.35), libcurl3 | libcurl4\n")
    assert [request.path for request in mirror.requests].count(ARCHIVE) == 1


def test_a_browser_that_tells_its_version_but_does_not_start_is_not_chosen(mirror):
    script = '#!/bin/sh\ntest "$1" = --version || { echo "No usable sandbox!" >&2; exit 5; }\n'
    mirror.page(zipped((f"{TOP}/chrome", SCRIPT, script)), ARCHIVE)
    with pytest.raises(cdp_repl.Error, match=r"(?s)sandbox is not available.*`install` again"):
        install_browser()
    assert not (downloads_folder() / "chosen.json").exists()


def test_a_terminal_shows_progress_and_ctrl_c_leaves_nothing(mirror):
    def stall(request):
        request.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 9000000\r\n\r\n" + bytes(2**21))
        mirror.closing.wait(60)

    mirror.route(ARCHIVE, stall)
    terminal = pexpect.spawn(str(PROGRAM), ["install"], env=os.environ | {"TERM": "xterm"})
    terminal.expect(r"2\.1/9\.0 MB")
    terminal.sendintr()
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 130
    assert not list(downloads_folder().iterdir())
