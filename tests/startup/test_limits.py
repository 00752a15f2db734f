"""--allowed-domains and --confirm-actions apply until they are lifted."""

import psutil
import pytest

from cdp_repl.bridge.registry import Slot
from cdp_repl.browser.executable import find_executable
from cdp_repl.settings import Settings
from tests.support.site import Site
from tests.support.waiting import until


def go_idle(cli):
    cli.ok("--idle-timeout", "200", "get", "url")
    until(lambda: not cli.status()["ok"])


def crash(cli):
    psutil.Process(cli.status()["pid"]).kill()
    until(lambda: not cli.status()["ok"])


def restart(cli):
    cli.ok("--restart")


def stop(cli):
    cli.ok("--stop")


@pytest.mark.parametrize(
    "endings", [(go_idle, crash), pytest.param((restart, stop), marks=pytest.mark.wide)]
)
def test_the_limits_outlast_the_daemon_until_they_are_lifted(cli, site, endings):
    html = f"<img src={site.url('/outside', cross=True)}><a onclick='document.title = 1'>Pay</a>"
    url = site.page(html)
    cli.ok("--allowed-domains", "127.0.0.1", "--confirm-actions", "click,tab_close", "open", url)
    for end in endings:
        end(cli)
        opened = cli("open", url)
        assert opened.returncode == 0
        assert "still has --allowed-domains 127.0.0.1 and --confirm-actions" in opened.stderr
        assert "/outside" not in [each.path for each in site.requests]
    assert cli.status()["confirmActions"] == ["click", "tab_close"]
    click = cli.spawn("click", "a")
    [question] = until(lambda: cli.status()["waiting"])
    cli.ok("deny", question["id"])
    assert click.wait() == 1
    assert cli.ok("get", "title") != "1"
    cli.ok("close")
    cli.ok("--allowed-domains", "*", "--confirm-actions", "none", "open", url)
    assert "/outside" in [each.path for each in site.requests]
    assert not Slot(cli.name).limits_file.exists()


def test_a_damaged_file_of_limits_does_not_lift_them(cli):
    file = Slot(cli.name).limits_file
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text('{"format": 1, "allowedDom')
    assert f"{file} has this session's limits" in cli.fails("open", "about:blank")


def test_a_lost_proxy_is_not_replaced_by_a_direct_connection(cli, site):
    url = site.page("")
    with Site() as proxy:
        cli.ok("--proxy", proxy.url(""), "launch")
        crash(cli)
    assert "last browser had --proxy" in cli.fails("open", url)
    assert not site.requests
    cli.ok("launch")
    cli.ok("close")
    cli.ok("open", url)


def test_by_default_a_daemon_with_a_window_is_never_idle(cli, tmp_path):
    program = tmp_path / "chrome"  # which needs no display
    program.write_text(f'#!/bin/sh\nexec {find_executable(Settings().browser)} --headless "$@"\n')
    program.chmod(0o755)
    cli.ok("launch", "--headed", "--executable-path", str(program), env={"DISPLAY": "none"})
    assert cli.status()["idleTimeout"] is None
    cli.ok("close")
    assert cli.status()["idleTimeout"] == 3600
