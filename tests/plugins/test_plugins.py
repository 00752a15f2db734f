"""The package in acme/, built and installed as a user's would be, beside broken ones."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import cdp_repl
from cdp_repl import commands, plugin
from cdp_repl.agents.permissions import Permissions
from cdp_repl.agents.tools import Tool
from tests.support.cli import Cli
from tests.support.kernel import Kernel
from tests.support.mcp_client import Host

DECLARES = 'from cdp_repl.plugin import verb\n@verb("{}")\ndef f():\n    "Do it."\n'
BROKEN = {
    "halfway": DECLARES.format("halfway") + "print('noise'); import not_installed",
    "exits": "raise SystemExit('no licence')",
    "clashes": DECLARES.format("open sesame"),
}
LOGIN = """<form onsubmit="document.body.textContent = `${u.value}/${p.value}`; return false">
<input id=u autocomplete=username><input id=p type=password><button>Sign in</button></form>"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site-packages")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=Path(__file__).with_name("acme"), check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    for name, source in BROKEN.items():
        (folder / f"{name}.py").write_text(source)
    (about := folder / "broken-2.0.dist-info").mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: broken\nVersion: 2.0\n")
    entries = "".join(f"{name} = {name}\n" for name in BROKEN)
    listing = f"[cdp_repl.verbs]\n{entries}[cdp_repl.providers]\nlost = nowhere:f\n"
    (about / "entry_points.txt").write_text(listing)
    return folder


@pytest.fixture
def service(site, installed, monkeypatch):
    """The plugin's service. Providers and credential sources load on use, in this process too."""
    monkeypatch.setenv("ACME_URL", site.url(""))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    commands.all_verbs()  # first, so that later tests do not find the plugin's verbs
    monkeypatch.setattr(commands.declare, "declared", [])
    monkeypatch.syspath_prepend(installed)
    return site


def rentals(service):
    return [request.command for request in service.requests if request.path == "/rental"]


def test_a_verb_is_at_every_door_though_others_are_broken(
    installed, broken, page, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", f"{installed}:{broken}")
    address, tab = page._browser.ws_url, page.target_id
    with Cli(tmp_path) as cli:
        assert cli.ok("acme", "double", "21") == "42"
        assert "--times N" in cli.ok("acme", "stamp", "--help")
        cli.ok("--cdp", address, "tab", tab)
        stamped = json.loads(cli.ok("acme", "stamp", "a", "--times", "2", "--json"))
        assert stamped["data"]["title"] == page.eval("document.title") == "aa"
        cli.ok("batch", "acme stamp batch")
        assert page.eval("document.title") == "batch"
        with Host(cli, "mcp") as agent:
            assert agent.tools()["acme_stamp"].input_schema["required"] == ["text"]
            assert agent.ok("acme_double", number=2) == "4"
            agent.ok("acme_stamp", text="mcp", times=2)
        assert page.eval("document.title") == "mcpmcp"
    with Kernel() as kernel:
        kernel.run(f"%load_ext cdp_repl\n%cdp connect {address}\n%cdp use {tab}")
        kernel.run("%cdp acme stamp magic")
        assert "stamp" in kernel.reply_to(kernel.client.complete("%cdp acme st"))["matches"]
    assert page.eval("document.title") == "magic"


def test_a_broken_plugin_is_reported_and_adds_nothing(installed, broken, tmp_path):
    cli = Cli(tmp_path, PYTHONPATH=f"{installed}:{broken}")
    done = cli("plugin", "list", "--json")
    (rows,) = [each for each in json.loads(done.stdout)["data"].values() if isinstance(each, list)]
    problems = {row["name"]: row["problem"] for row in rows}
    assert (done.returncode, problems["acme"]) == (0, None)
    assert "not_installed" in problems["halfway"]
    assert "no licence" in problems["exits"]
    assert "would hide the verb `open`" in problems["clashes"]
    assert "nowhere" in problems["lost"]
    assert "halfway is left out" in done.stderr
    assert "no verb" in cli.fails("help", "halfway")


def test_a_providers_browser_is_used_and_given_back(service, host):
    service.page(json.dumps({"url": service.url("")}), "/rental")
    service.page(json.dumps({"webSocketDebuggerUrl": host.ws_url}), "/json/version")
    with cdp_repl.Session() as session:
        for _ in range(2):  # the flag may be repeated with each command
            assert commands.run(session, "--provider acme eval 6 * 7").value == 42
        assert rentals(service) == ["POST"]
        assert session.close().data["closed"]
    assert rentals(service) == ["POST", "DELETE"]
    assert service.requests[1].headers["Authorization"] == "Bearer acme-key"


def test_a_browser_that_cannot_be_reached_is_given_back(service):
    service.page(json.dumps({"url": service.url("/nothing").replace("http", "ws")}), "/rental")
    with pytest.raises(cdp_repl.ConnectError):
        cdp_repl.launch(provider="acme")
    assert rentals(service) == ["POST", "DELETE"]


def test_a_providers_faults_are_named(service):
    with pytest.raises(cdp_repl.Error, match="provider acme failed with HTTPError"):
        cdp_repl.launch(provider="acme")
    with pytest.raises(cdp_repl.UsageError, match="Installed: acme"):
        cdp_repl.launch(provider="acne")
    with pytest.raises(cdp_repl.UsageError, match="starts its own browser"):
        cdp_repl.launch(provider="acme", headed=True)


def test_a_credential_source_signs_in(service, session):
    login = {"username": "ada", "password": "pässword", "url": service.page(LOGIN)}
    service.page(json.dumps(login), "/logins/shop")
    said = commands.run(session, "auth login shop --source acme").text
    assert session.page.eval("document.body.textContent") == "ada/pässword"
    assert "pässword" not in said


def test_a_plugins_declaration_decides_which_models_get_its_verb(monkeypatch):
    commands.all_verbs()
    monkeypatch.setattr(commands.declare, "declared", [])

    @plugin.verb("acme logins", profile="state", touches="vault", read_only=True)
    def logins():
        """List the logins."""

    tool = Tool.of(logins.verb)
    assert (logins.verb.profile, tool.is_read_only) == ("state", True)
    assert Permissions(["files"]).narrowed(tool) is None
    assert Permissions(["vault"]).narrowed(tool) == tool
    with pytest.raises(cdp_repl.UsageError, match="unknown profile or permission"):
        plugin.verb("acme typo", touches="valut")
