"""Windows Python under Wine. The browser is a Linux Chromium, which it reaches by port."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from scripts.other_pythons import ROOT
from tests.support.mcp_client import Host
from tests.support.person import Person
from tests.support.stream import GREEN, coloured
from tests.support.waiting import until
from tests.support.wine import PYTHON, WindowsCli, windows, windows_path

pytestmark = [pytest.mark.wide, pytest.mark.timeout(400)]

FORM = """<title>Café</title><input aria-label=Name>
<button onclick="window.saved = document.querySelector('input').value">Save</button>"""


@pytest.fixture(scope="module")
def variables(_own_home, tmp_path_factory):
    with windows(tmp_path_factory.mktemp("wine")) as variables:
        yield variables


@pytest.fixture
def cli(variables, tmp_path):
    with WindowsCli(tmp_path, **variables) as fresh:
        yield fresh


@pytest.fixture(scope="module")
def daemon(variables, tmp_path_factory):
    with WindowsCli(tmp_path_factory.mktemp("mon café"), **variables) as shared:
        assert shared.ok("import sys; sys.platform") == "win32"
        yield shared


@pytest.fixture
def attached(daemon, session):
    daemon.ok("connect", session.ws_url)
    daemon.ok("use", session.page.target_id)
    return daemon


def test_no_module_calls_what_windows_lacks():
    mypy = [sys.executable, "-m", "mypy", "--platform", "win32", "--no-warn-unused-ignores"]
    cache = ["--cache-dir", ROOT / ".mypy_cache" / "win32"]
    checked = subprocess.run([*mypy, *cache], cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


def test_a_shell_drives_a_page(attached, page, site):
    attached.ok("open", site.page(FORM))
    assert 'button "Save"' in attached.ok("snapshot", "-i")
    attached.ok("fill", "input", "Zoë 東京")
    attached.ok("click", "button")
    assert page.eval("saved") == "Zoë 東京"
    assert attached.ok("get", "title") == "Café"
    assert "#none" in attached.fails("click", "#none", "--timeout", "300")
    attached.ok("screenshot", r"shots\été.png")
    assert Image.open(attached.cwd / "shots" / "été.png").width == page.eval("innerWidth")


def test_a_login_is_kept_and_comes_back(attached, page, site):
    page.open(site.page(FORM))
    page.eval("localStorage.name = 'Zoë'")
    for _ in range(2):  # the second replaces the file
        attached.ok("state", "save", "shop")
    page.eval("localStorage.clear()")
    attached.ok("state", "load", "shop")
    assert page.eval("localStorage.name") == "Zoë"
    login = ["--url", site.url("/"), "--username", "zoë", "--password-stdin"]
    attached.ok("auth", "save", "shop", *login, input="pässword")
    assert "zoë" in attached.ok("auth", "list")


def test_a_windows_path_is_a_file_and_no_host(daemon):
    source = "from cdp_repl.urls import full_url; full_url"
    assert daemon.ok(rf"{source}(r'C:\My pages\a.html')") == "file:///C:/My%20pages/a.html"
    assert daemon.ok(rf"{source}(r'.\a.html')").startswith("file:///Z:/")


def test_megabytes_pass_both_ways_and_variables_persist(daemon):
    assert daemon.ok(input=f"text = '{'é' * 2**20}'; len(text)") == str(2**20)
    assert daemon.ok("print(text)") == "é" * 2**20
    assert daemon.ok("-c", "input()", input="ж\n") == "ж"
    traceback = daemon("%time 1 / 0").stderr
    assert "ZeroDivisionError" in traceback
    assert "magics" not in traceback


def test_commands_run_side_by_side(daemon):
    daemon.ok("import threading; meeting = threading.Barrier(6)")
    with ThreadPoolExecutor(6) as pool:
        places = pool.map(daemon.ok, ["meeting.wait(80)"] * 6)
    assert sorted(places) == list("012345")


def test_a_command_ends_with_its_client(daemon):
    client = daemon.spawn("import time\nprint('begun')\nwhile True: time.sleep(0.01)")
    assert client.stdout.readline() == "begun\n"
    assert daemon.status()["running"] == 1
    client.kill()
    until(lambda: daemon.status()["running"] == 0)


def test_output_to_nul_is_not_taken_for_a_terminal(daemon):
    command = ["-m", "cdp_repl", "--session", daemon.name, "silent = 7; silent"]
    run = f"s.run([sys.executable, *{command}], stdin=s.DEVNULL, stdout=s.DEVNULL).returncode"
    assert daemon.python(f"import subprocess as s, sys; print({run})") == "0"
    assert daemon.ok("silent") == "7"


RULES_OF_PIPE = """
import ctypes, _winapi
from cdp_repl.bridge import link
from cdp_repl.bridge.windows import security
api, descriptor, text = ctypes.WinDLL("advapi32"), ctypes.c_void_p(), ctypes.c_wchar_p()
peer, dacl = link.dial({name!r}), 4
asked = ctypes.c_void_p(peer._handle), 6, dacl, None, None, None, None
assert not api.GetSecurityInfo(*asked, ctypes.byref(descriptor))
convert = api.ConvertSecurityDescriptorToStringSecurityDescriptorW
assert convert(descriptor, 1, dacl, ctypes.byref(text), None)
print(text.value, security._token_sid(security._TOKEN_USER))
"""


def test_the_pipe_admits_only_its_owner(daemon):
    assert daemon.status()["socket"].startswith(r"\\.\pipe\cdp-repl-")
    rules, user = daemon.python(RULES_OF_PIPE.format(name=daemon.name)).split()
    assert rules[rules.index("(") :] == f"(A;;FA;;;{user})"


PIPE_OF_ANOTHER = """
from cdp_repl.bridge import link
from cdp_repl.bridge.registry import Slot
from cdp_repl.bridge.windows import security
api = security._advapi32
parse = api.ConvertStringSecurityDescriptorToSecurityDescriptorW
for name, owner in [("ours", ""), ("theirs", "O:BG")]:
    api.ConvertStringSecurityDescriptorToSecurityDescriptorW = lambda rules, *rest: parse(
        owner + rules[rules.index("D:P") :] if owner else rules, *rest
    )
    slot = Slot(name)
    listener = slot.listen("kernel")
    print(link.dial(name, 5) is not None)
    slot.release(None)
"""


def test_a_client_tells_nothing_to_another_users_pipe(daemon):
    assert daemon.python(PIPE_OF_ANOTHER).split() == ["True", "False"]


def test_a_daemon_starts_once_and_its_death_is_told(cli):
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(cli.ok, ["import os; os.getpid()"] * 3))) == 1
    assert cli.name in cli.ok("session", "list")
    assert "ended before" in cli.fails("os._exit(1)")
    assert "died, so its state is gone" in cli("1").stderr
    pid = cli.status()["pid"]
    assert json.loads(cli.ok("--restart"))["pid"] != pid
    assert "Stopped the daemon" in cli.ok("--stop")
    assert cli("--status").returncode == 1
    assert "exiting" in cli.ok("--logs")


def test_a_daemon_that_is_stuck_is_stopped_even_so(cli):
    stuck = cli.spawn("import re; print('begun'); re.match('(a+)+b', 'a' * 64)")
    assert stuck.stdout.readline() == "begun\n"
    assert "was killed" in cli.ok("--stop")
    assert stuck.wait(30) == 1


def test_a_shell_reaches_a_persons_ipython(cli):
    source = f"""
import sys
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
shell.run_cell("%load_ext cdp_repl\\nanswer = 42\\n_ = %cdp bridge start --session {cli.name}")
print("open", flush=True)
sys.stdin.readline()
"""
    person = cli.spawn(args=[*PYTHON, "-c", source])
    assert person.stdout.readline() == "open\n"
    assert cli.ok("answer + 0") == "42"
    assert "its kernel goes on" in cli.ok("--stop")
    assert cli("--status").returncode == 1
    assert person.poll() is None


def test_an_mcp_client_drives_a_page(attached, page, site, monkeypatch):
    stderr_as_pipe = "bash", "-c", 'exec "$@" 2> >(cat >&2)', "-"  # Wine takes no file for it
    monkeypatch.setattr(attached, "program", (*stderr_as_pipe, *attached.program))
    with Host(attached, "mcp") as host:
        host.ok("open", url=site.page(FORM))
        host.ok("fill", target="input", text="Zoë")
        host.ok("click", target="button")
        assert host.call("screenshot").content[1].mime_type == "image/png"
    assert page.eval("saved") == "Zoë"


def test_the_dashboard_shows_a_session(attached, site, own_session):
    attached.ok("open", site.page(coloured(GREEN)))
    person = Person(own_session.page)
    started = json.loads(attached.ok("dashboard", "start", "--port", "0", "--json"))
    try:
        person.page.open(started["data"]["url"])
        person.sees(GREEN)
    finally:
        assert "Stopped" in attached.ok("dashboard", "stop")
    assert "not running" in attached.ok("dashboard", "stop")


# As Chrome 138 and later in an Administrator shell, where it hands over to a second process.
ELEVATED_CHROME = """
import sys, time
if "--do-not-de-elevate" in sys.argv and "--remote-debugging-port=0" in sys.argv:
    print("DevTools listening on {ws_url}", file=sys.stderr, flush=True)
    time.sleep(120)
"""


def test_a_launch_works_in_an_administrator_shell(cli, own_session, site, tmp_path):
    (tmp_path / "chrome.py").write_text(ELEVATED_CHROME.format(ws_url=own_session.ws_url))
    python, script = windows_path(PYTHON[1]), windows_path(tmp_path / "chrome.py")
    (tmp_path / "chrome.bat").write_text(f'@"{python}" "{script}" %*\r\n')
    cli.ok("--executable-path", "chrome.bat", "open", site.page(FORM))
    assert cli.ok("get", "title") == "Café"
    scratch = cli.ok("str(session._browser.process.scratch)")
    cli.ok("close")
    assert cli.ok(f"import os; os.path.exists({scratch!r})") == "false"


def test_doctor_checks_the_sessions(daemon):
    report = json.loads(daemon("doctor", "--json").stdout)["data"]["checks"]
    found = [each for each in report if each["topic"] in ("sockets", "sessions", "folders")]
    assert [each["status"] for each in found if daemon.name in each["message"]] == ["ok"]
    assert not [each for each in found if "could not be checked" in each["message"]]
