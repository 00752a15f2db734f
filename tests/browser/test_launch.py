import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import cdp_repl
from cdp_repl.browser import sandbox
from cdp_repl.browser.executable import find_executable
from cdp_repl.settings import Settings
from cdp_repl.setup.doctor import diagnose
from tests.support.waiting import until

OWNER = """
import json, select, sys, cdp_repl
session = cdp_repl.launch()
pids = [each["id"] for each in session.call("SystemInfo.getProcessInfo")["processInfo"]]
try:
    print(json.dumps([pids, str(session._browser.process.scratch)]), flush=True)
    while not select.select([sys.stdin], [], [], 0.05)[0]:
        pass
except KeyboardInterrupt:
    print(session.page.eval("'alive'"), flush=True)
"""


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize("ending", ["exit", "kill -9", "Ctrl-C"])
def test_nothing_of_ours_outlives_its_owner(ending):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", OWNER], start_new_session=True, **pipes) as owner:
        pids, scratch = json.loads(owner.stdout.readline())
        assert any(map(running, pids))
        assert Path(scratch).is_dir()
        if ending == "kill -9":
            owner.kill()
        elif ending == "Ctrl-C":  # a terminal signals the whole group
            os.killpg(owner.pid, signal.SIGINT)
            assert owner.stdout.readline() == "alive\n"
    until(lambda: not any(map(running, pids)) and not Path(scratch).exists())


def test_open_launches_a_browser_whose_tabs_are_1280_by_720(site):
    with cdp_repl.Session() as session:
        session.page.open(site.page("<p>hi"))
        assert session.page.eval("[innerWidth, innerHeight]") == [1280, 720]
        assert session.new_tab(site.page("<p>hi")).eval("[innerWidth, innerHeight]") == [1280, 720]


def test_a_program_that_is_missing_or_fails_is_explained(tmp_path):
    with pytest.raises(cdp_repl.ConnectError, match="not an executable file"):
        cdp_repl.launch(executable_path=tmp_path / "none")
    broken = tmp_path / "broken"
    broken.write_text("#!/bin/sh\necho libnss3.so is missing >&2\nexit 3\n")
    broken.chmod(0o755)
    with pytest.raises(cdp_repl.ConnectError, match=r"(?s)status 3.*libnss3"):
        cdp_repl.launch(executable_path=broken)


def test_a_users_features_are_added_to_ours():
    with cdp_repl.launch(args=["--enable-automation", "--disable-features=Tea"]) as session:
        flags = session.Browser.getBrowserCommandLine()["arguments"]
    [disabled] = [flag for flag in flags if flag.startswith("--disable-features=")]
    assert {"Tea", "MediaRouter"} <= set(disabled.partition("=")[2].split(","))


@pytest.mark.parametrize("line", ['exec {} "$@" 3>&- 4>&-', '{} "$@" 3>&- 4>&-'])
def test_a_wrapper_that_drops_the_pipe_gets_a_port_and_doctor_says_so(tmp_path, monkeypatch, line):
    wrapper = tmp_path / "sandboxed"
    wrapper.write_text(f"#!/bin/sh\n{line.format(find_executable(Settings().browser))}\n")
    wrapper.chmod(0o755)
    monkeypatch.setenv("CDP_REPL_BROWSER", str(wrapper))
    findings = [each for each in diagnose(fix=False).checks if each.topic == "browser"]
    assert [each.status for each in findings] == ["ok", "warn"]
    assert "does not pass a pipe" in findings[1].message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a sandbox")
@pytest.mark.parametrize(("switch", "way_out"), [("1", "userns,"), ("0", "setuid helper")])
def test_a_missing_sandbox_is_named_with_a_safe_way_out(tmp_path, monkeypatch, switch, way_out):
    user = "setpriv --reuid=65534 --regid=65534 --clear-groups" if os.geteuid() == 0 else ""
    flags = '--headless --disable-background-networking --user-data-dir="$HOME"'
    flags += " --disable-namespace-sandbox --disable-setuid-sandbox"
    wrapper = tmp_path / "chrome"
    wrapper.write_text(
        f"#!/bin/sh\nexport HOME=$({user} mktemp -d -p /tmp)\n"
        f'{user} {find_executable(Settings().browser)} {flags}\nrm -r "$HOME"\n'
    )
    wrapper.chmod(0o755)
    (tmp_path / "switch").write_text(f"{switch}\n")
    monkeypatch.setattr(sandbox, "_APPARMOR_SWITCH", tmp_path / "switch")
    with pytest.raises(cdp_repl.ConnectError, match="sandbox is not available") as caught:
        cdp_repl.launch(executable_path=wrapper)
    assert way_out in caught.value.hint


SIGNING_IN = """
import select, sys, cdp_repl
session = cdp_repl.launch(**{options!r})
session.page.open({url!r})
session.page.click("button")
print(flush=True)
# Python would not handle a signal that came just before one long read.
while not select.select([sys.stdin], [], [], 0.05)[0]:
    pass
"""
SIGN_IN = """<button onclick="document.cookie = 'sid=1; max-age=999'">Sign in</button>
<script>onbeforeunload = (event) => event.preventDefault()</script>"""


@pytest.mark.parametrize(
    ("option", "number"),
    [("profile", signal.SIGTERM), ("profile", signal.SIGKILL), ("restore", signal.SIGTERM)],
)
def test_a_signal_loses_no_new_cookie(option, number, site, tmp_path, monkeypatch):
    monkeypatch.setenv("CDP_REPL_SESSION", tmp_path.name)
    options, url = {option: option == "restore" or str(tmp_path)}, site.page(SIGN_IN)
    program = [sys.executable, "-c", SIGNING_IN.format(options=options, url=url)]
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        owner.stdout.readline()
        [guardian] = psutil.Process(owner.pid).children()
        owner.send_signal(number)
        assert owner.wait(30) == -number
    until(lambda: not running(guardian.pid))
    with cdp_repl.launch(**options) as session:
        session.page.open(url)
        assert session.page.eval("document.cookie") == "sid=1"
