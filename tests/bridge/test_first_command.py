"""The first `open` starts the browser while the daemon is still importing."""

import psutil

from cdp_repl.browser.executable import find_executable
from cdp_repl.settings import Settings
from tests.support.waiting import until


def test_the_first_open_starts_one_browser_and_python_still_shares_it(cli, site, tmp_path):
    starts, wrapper = tmp_path / "starts", tmp_path / "browser"
    program = find_executable(Settings().browser)
    wrapper.write_text(f'#!/bin/sh\necho start >> "{starts}"\nexec "{program}" "$@"\n')
    wrapper.chmod(0o755)
    cli.variables["CDP_REPL_BROWSER"] = str(wrapper)
    cli.ok("open", site.page("<title>first</title>"))
    assert cli.ok("page.eval('document.title')") == "first"
    assert cli.ok("%cdp get title") == "first"
    assert starts.read_text() == "start\n"


def test_a_browser_that_no_command_took_is_ended(cli):
    assert "CDP_REPL_TIMEOUT" in cli.fails("open", "about:blank", env={"CDP_REPL_TIMEOUT": "x"})
    daemon = psutil.Process(cli.status()["pid"])
    assert daemon.children()
    until(lambda: not daemon.children())


def test_a_missing_browser_is_reported_by_the_first_open(cli):
    assert "not an executable" in cli.fails("open", "about:blank", env={"CDP_REPL_BROWSER": "/no"})
