import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

import cdp_repl
from cdp_repl.commands import run
from tests.support.foreign import foreign_browser
from tests.support.waiting import until


def test_a_lost_browser_that_is_not_ours_is_not_swapped_for_a_local_one(site):
    with cdp_repl.Session() as session:
        with foreign_browser() as address:
            session.connect(address)
        until(lambda: not session.connected)
        for verb in (
            lambda: session.page.open(site.url()),
            session.new_tab,
            session.new_context,
            session.emulate.offline,
            lambda: session.map(len, [site.url()]),
        ):
            with pytest.raises(cdp_repl.NotConnected, match="connect") as refusal:
                verb()
            assert refusal.value.code == "connection_lost"
        assert not session.connected


def crash(session):
    processes = session.SystemInfo.getProcessInfo()["processInfo"]
    os.kill(next(each["id"] for each in processes if each["type"] == "browser"), signal.SIGKILL)
    until(lambda: not session.connected)


def test_a_relaunch_in_another_folder_has_the_same_files_and_limits(site, tmp_path, monkeypatch):
    (tmp_path / "init.js").write_text("self.early = 1")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path)
    url, options = site.page("hi"), {"profile": "kept", "init_script": "init.js"}
    options |= {"download_path": "saved", "args": "--disk-cache-dir=cache"}
    with cdp_repl.launch(**options) as session:
        session.page.open(url)
        session.page.eval("document.cookie = 'sid=1; max-age=999'")
    with cdp_repl.launch(**options, allowed_domains="127.0.0.1") as session:
        monkeypatch.chdir(elsewhere)
        with pytest.raises(cdp_repl.UsageError, match="without this --profile"):
            run(session, "--profile kept get url")
        run(session, "--profile ../elsewhere/../kept get url")
        crash(session)
        session.page.open(url)
        assert session.page.eval("[document.cookie, early]") == ["sid=1", 1]
        with pytest.raises(cdp_repl.Error, match="outside --allowed-domains"):
            session.page.open(site.url(cross=True))
    assert list(elsewhere.iterdir()) == []


def test_a_launched_browser_that_died_comes_back_with_its_options_and_says_so(site):
    with cdp_repl.launch(user_agent="Robot/1") as session:
        crash(session)
        assert "launched again" in str(session.page.open(site.page("hi")))
        assert session.page.eval("navigator.userAgent") == "Robot/1"


def test_two_first_tabs_share_one_launch():
    async def both(session):
        return await asyncio.gather(session.aio.new_tab(), session.aio.new_tab())

    with cdp_repl.Session() as session:
        assert [page.eval("1") for page in asyncio.run(both(session))] == [1, 1]
        assert len(session.tabs()) == 3


def test_close_ends_a_launch_that_is_stuck(tmp_path):
    program, started = tmp_path / "stuck", tmp_path / "pid"
    program.write_text(f"#!/bin/sh\necho $$ > {started}\nexec sleep 600\n")
    program.chmod(0o755)
    session = cdp_repl.Session()
    session.timeout = 600
    with ThreadPoolExecutor() as pool:
        launching = pool.submit(session.launch, executable_path=program)
        pid = int(until(lambda: started.exists() and started.read_text()))
        session.close()
        with pytest.raises(cdp_repl.Cancelled, match="closed"):
            launching.result(20)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
