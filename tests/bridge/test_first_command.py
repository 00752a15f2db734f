"""The first `open` starts the browser while the daemon is still importing."""

import os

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
    daemon = cli.status()["pid"]
    assert os.getsid(daemon) == daemon  # or the shell's Ctrl-C would end it


def test_a_browser_that_no_command_took_is_ended(cli):
    assert "CDP_REPL_TIMEOUT" in cli.fails("open", "about:blank", env={"CDP_REPL_TIMEOUT": "x"})
    daemon = psutil.Process(cli.status()["pid"])
    assert daemon.children()
    until(lambda: not daemon.children())


def test_a_missing_browser_is_reported_by_the_first_open(cli):
    assert "not an executable" in cli.fails("open", "about:blank", env={"CDP_REPL_BROWSER": "/no"})


def test_two_first_opens_at_once_end_up_with_one_daemon(cli, site):
    racers = [cli.spawn("open", site.page("<p>hi")) for _ in range(2)]
    assert [(each.communicate()[1], each.returncode) for each in racers] == [("", 0)] * 2
    commands = lambda: [each.info["cmdline"] or [] for each in psutil.process_iter(["cmdline"])]  # noqa: E731
    until(lambda: sum("cdp_repl.daemon" in each and cli.name in each for each in commands()) == 1)


def test_the_daemon_keeps_no_descriptor_of_the_shell(cli):
    reader, writer = os.pipe()
    cli.ok("open", "about:blank", pass_fds=[writer])
    os.close(writer)
    os.set_blocking(reader, False)
    assert os.read(reader, 1) == b""
    os.close(reader)


def test_a_daemon_that_cannot_start_says_why(cli):
    variables = {"CDP_REPL_IDLE_TIMEOUT_MS": "soon"}
    assert "CDP_REPL_IDLE_TIMEOUT_MS" in cli.fails("open", "about:blank", env=variables)
