"""Each built-in provider, through its SDK, against a stand-in. No real service is called."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack
from importlib import metadata

import pytest

import cdp_repl
from cdp_repl import commands
from cdp_repl.browser.executable import find_executable
from cdp_repl.providers import catalog
from tests.providers.stand_ins import KEY, SERVICES, OwnSteel
from tests.support.cli import Cli
from tests.support.waiting import until

each_provider = pytest.mark.parametrize("name", SERVICES)
WHOLE_RENTAL = ["start", "stop"]


@pytest.fixture
def stand_in(session, monkeypatch, tmp_path):
    """Start a provider's stand-in, and leave its SDK no way to another host or real credentials."""
    makers = ("AWS_", "AGENTCORE_", "BROWSERBASE_", "BROWSERLESS_", "KERNEL_", "STEEL_", "VERCEL_")
    for variable in [each for each in os.environ if each.startswith(makers)]:
        monkeypatch.delenv(variable)
    for variable in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(variable, os.devnull)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def start(name, kind=None):
        service = stack.enter_context((kind or SERVICES[name])(session.ws_url))
        for variable, value in (service.environment() | {service.secret: KEY}).items():
            monkeypatch.setenv(variable, value)
        if name == "vercel-sandbox":  # its SDK reads the address from no variable
            base_url = "vercel.sandbox._internal.options.DEFAULT_SANDBOX_API_BASE_URL"
            monkeypatch.setattr(base_url, service.url)
            service.programs = tmp_path
            program = shlex.quote(find_executable(os.environ.get("CDP_REPL_BROWSER")))
            path = shlex.quote(os.environ["PATH"])
            # Chromium keeps a socket in TMPDIR, and the test's folder is too long a path for one.
            script = f'#!/bin/sh\nunset TMPDIR\nPATH={path} exec {program} "$@"\n'
            (tmp_path / "chromium").write_text(script)
            (tmp_path / "chromium").chmod(0o755)
        return service

    with ExitStack() as stack:
        yield start


@each_provider
def test_a_browser_is_rented_for_a_limited_time_and_given_back(name, stand_in, site, monkeypatch):
    service = stand_in(name)
    monkeypatch.setenv("CDP_REPL_RENTAL_SECONDS", "240")
    with cdp_repl.launch(provider=name) as session:
        page = session.page
        page.open(site.page("<button onclick='document.title = 42'>Go</button>"))
        page.click("button")
        assert page.eval("document.title") == "42"
        assert (service.events, service.seconds) == (["start"], 240)
    until(lambda: service.events == WHOLE_RENTAL)
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL


@each_provider
def test_a_wrong_key_is_refused_and_not_repeated(name, stand_in, monkeypatch):
    service = stand_in(name)
    monkeypatch.setenv(service.secret, "wrong-hunter2")
    with pytest.raises(cdp_repl.ConnectError, match=r"Bad key|403") as raised:
        cdp_repl.launch(provider=name)
    assert "hunter2" not in str(raised.value)
    assert service.events == []


@pytest.mark.parametrize("name", ["agentcore", "browserbase", "kernel", "steel"])
def test_a_browser_that_cannot_be_reached_is_given_back(name, stand_in):
    service = stand_in(name)
    service.broken = "socket"
    with pytest.raises(cdp_repl.ConnectError, match="HTTP 429"):
        cdp_repl.launch(provider=name)
    assert service.events == WHOLE_RENTAL


def test_a_sandbox_that_gets_no_chrome_says_why_and_is_destroyed(stand_in, tmp_path):
    service = stand_in("vercel-sandbox")
    (tmp_path / "chromium").write_text("#!/bin/sh\necho libnss3.so is missing; exit 127")
    with pytest.raises(cdp_repl.ConnectError, match=r"libnss3\.so is missing"):
        cdp_repl.launch(provider="vercel-sandbox")
    assert service.events == WHOLE_RENTAL


def test_a_sandboxs_public_port_needs_the_token(stand_in):
    service = stand_in("vercel-sandbox")
    with cdp_repl.launch(provider="vercel-sandbox"):
        for headers in ({}, {"Authorization": "Bearer guess"}):
            with pytest.raises(cdp_repl.ConnectError, match="HTTP 401"):
                cdp_repl.connect(f"ws://{service.address}/", headers=headers)


def test_the_users_snapshot_is_not_deleted_with_the_sandbox(stand_in, monkeypatch):
    service = stand_in("vercel-sandbox")
    monkeypatch.setenv("CDP_REPL_VERCEL_SNAPSHOT", "snap1")
    cdp_repl.launch(provider="vercel-sandbox").close()
    [deletion] = [each for each in service.api.requests if each.command == "DELETE"]
    assert "snapshot" not in deletion.path.lower()
    assert b"snap1" in service.api.requests[0].body


@pytest.mark.parametrize(("name", "longest"), [("agentcore", 28_800), ("browserbase", 21_600)])
def test_a_rental_longer_than_the_service_allows_is_refused(name, longest, stand_in, monkeypatch):
    service = stand_in(name)
    monkeypatch.setenv("CDP_REPL_RENTAL_SECONDS", str(longest + 1))
    with pytest.raises(cdp_repl.UsageError, match=f"at most {longest}"):
        cdp_repl.launch(provider=name)
    assert service.api.requests == []


def test_a_rental_shorter_than_the_service_allows_gets_its_shortest(stand_in, monkeypatch):
    service = stand_in("browserbase")
    monkeypatch.setenv("CDP_REPL_RENTAL_SECONDS", "45")
    cdp_repl.launch(provider="browserbase").close()
    assert (service.events, service.seconds) == (WHOLE_RENTAL, 60)


def test_the_default_limit_gives_way_to_that_of_a_small_plan(stand_in, monkeypatch):
    service = stand_in("browserless")
    service.plan_limit = 60_000
    with cdp_repl.launch(provider="browserless") as session:
        assert (session.page.eval("6 * 7"), service.seconds) == (42, 60)
    monkeypatch.setenv("CDP_REPL_RENTAL_SECONDS", "120")
    with pytest.raises(cdp_repl.ConnectError, match=r"(?s)your plan's.*SECONDS is 120"):
        cdp_repl.launch(provider="browserless")


def test_a_self_hosted_server_is_reached_where_its_api_is(stand_in):
    service = stand_in("steel", OwnSteel)
    with cdp_repl.launch(provider="steel") as session:
        assert session.page.eval("6 * 7") == 42
    assert service.events == WHOLE_RENTAL


def test_a_release_that_fails_is_no_success(stand_in):
    service = stand_in("kernel")
    session = cdp_repl.launch(provider="kernel")
    service.broken = "stop"
    with pytest.raises(cdp_repl.Error, match=r"did not confirm the end.*Cannot stop it"):
        session.close()


def test_the_limit_ends_a_rental_that_is_in_use(stand_in, monkeypatch):
    service = stand_in("kernel")
    cdp_repl.launch(provider="kernel").close()  # so that importing the SDK takes none of the time
    monkeypatch.setenv("CDP_REPL_RENTAL_SECONDS", "5")
    with cdp_repl.launch(provider="kernel") as session:
        until(lambda: service.events == WHOLE_RENTAL * 2)
        with pytest.raises(cdp_repl.NotConnected, match="has run out"):
            session.call("Browser.getVersion")


def test_a_browser_that_comes_too_late_is_given_back(stand_in):
    service = stand_in("steel")
    service.may_answer.clear()
    with cdp_repl.Session() as session:
        with pytest.raises(cdp_repl.Timeout, match="gave no browser"), session.deadline(0.5):
            session.launch(provider="steel")
        service.may_answer.set()
        until(lambda: service.events == WHOLE_RENTAL)


PROGRAM = """
import select, sys, cdp_repl
try:
    session = cdp_repl.launch(provider="steel")
finally:
    print(flush=True)
# Python would not handle a signal that came just before one long read.
while not select.select([sys.stdin], [], [], 0.05)[0]:
    pass
"""


@pytest.mark.parametrize(
    ("number", "while_renting"),
    [(None, False), (signal.SIGTERM, False), (signal.SIGINT, True), (signal.SIGTERM, True)],
)
def test_a_program_gives_its_browser_back_however_it_ends(stand_in, number, while_renting):
    service = stand_in("steel")
    if while_renting:
        service.may_answer.clear()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", PROGRAM], **pipes) as program:
        until(lambda: service.events, 60) if while_renting else program.stdout.readline()
        program.send_signal(number) if number else program.stdin.close()
        if number == signal.SIGINT:
            program.stdout.readline()  # it has stopped waiting
        service.may_answer.set()
        assert program.wait(30) == -(number or 0)
    assert service.events == WHOLE_RENTAL


def test_a_daemon_gives_its_browser_back_as_it_stops(stand_in, tmp_path):
    service = stand_in("agentcore")
    with Cli(tmp_path) as cli:
        assert cli.ok("--provider", "agentcore", "eval", "6 * 7") == "42"
        assert service.events == ["start"]
    assert service.events == WHOLE_RENTAL


def test_what_is_missing_is_named(stand_in, monkeypatch):
    stand_in("kernel")
    monkeypatch.delenv("KERNEL_API_KEY")
    with pytest.raises(cdp_repl.UsageError, match="needs KERNEL_API_KEY"):
        cdp_repl.launch(provider="kernel")
    absent = catalog._BUILT_IN["kernel"]._replace(sdk="not-installed")
    monkeypatch.setitem(catalog._BUILT_IN, "kernel", absent)
    with pytest.raises(cdp_repl.MissingExtra, match=r"\[kernel\]"):
        cdp_repl.launch(provider="kernel")
    problems = {row.name: row.problem for row in commands.run(None, "plugin list").value}
    assert '".[kernel]"' in problems.pop("kernel")
    assert problems == dict.fromkeys(SERVICES.keys() - {"kernel"})


def test_a_plugin_of_the_same_name_comes_first(stand_in, monkeypatch):
    service = stand_in("kernel")
    theirs = metadata.EntryPoint("kernel", "contextlib:nullcontext", "cdp_repl.providers")
    monkeypatch.setattr(
        commands.plugins, "_entry_points", lambda kind: [theirs] * (kind == "providers")
    )
    with pytest.raises(cdp_repl.Error, match="not a RemoteBrowser"):
        cdp_repl.launch(provider="kernel")
    assert service.events == []


def test_listing_them_imports_no_sdk():
    sdks = "{'boto3', 'browserbase', 'kernel', 'steel', 'vercel'}"
    listing = "import sys, cdp_repl.setup as s; print(len(s.list_plugins()), "
    said = subprocess.check_output([sys.executable, "-c", f"{listing}{sdks} & set(sys.modules))"])
    assert said.split() == [b"6", b"set()"]
