"""A model's paths and `file:` URLs stay in the client's roots, or else in the working folder."""

import json
import re

import pytest
from mcp import types

from cdp_repl import Error, commands, schema
from cdp_repl.agents.permissions import Permissions
from cdp_repl.browser.file_roots import FileRoots
from cdp_repl.commands.parameters import File
from tests.support.mcp_client import Host
from tests.support.waiting import until

SECRET = "hunter2"


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    (folder / "key.txt").write_text(SECRET)
    (folder / "key.js").write_text(f"document.title = '{SECRET}'")
    return folder / "key.txt"


@pytest.fixture(scope="module")
def agent(daemon, private):
    (daemon.cwd / "notes.txt").write_text("mine")
    (daemon.cwd / "link.txt").symlink_to(private)
    (daemon.cwd / "album").mkdir()
    (daemon.cwd / "album" / "out").symlink_to(private.parent)
    (daemon.cwd / "own.js").write_text("document.title = 'Own'\n//# sourceMappingURL=own.map")
    (daemon.cwd / "app.ts").write_text("const original = 1")
    sources = [private.as_uri(), "app.ts"]
    mapped = {"version": 3, "sources": sources, "names": [], "mappings": "AAAA,CCAA"}
    (daemon.cwd / "own.map").write_text(json.dumps(mapped))
    (daemon.cwd / "page.html").write_text(
        f"<input type=file><a href='{private.as_uri()}'>Key</a><iframe src=link.txt></iframe>"
        f"<script src=own.js></script><script src='{private.with_suffix('.js').as_uri()}'></script>"
    )
    with Host(daemon, "mcp", "--tools", "core,cdp,devtools") as client:
        yield client


def test_no_argument_leads_out_of_the_working_folder(agent, daemon, private):
    here, url = daemon.cwd.as_uri(), private.as_uri()
    up = "../" * len(daemon.cwd.parts) + str(private)
    urls = [url, url.upper(), str(private), up, "./link.txt", f"view-source:{url}", f"{here}/{up}"]
    urls += [f"{here}/{up.replace('..', '%2e%2e')}", f"{here}/album/out/", "chrome://version"]
    calls = [(tool, {"url": each}) for each in urls for tool in ("open", "tab_new", "read")]
    paths = [str(private), up, "link.txt", "album", "album/out/key.txt", "~"]
    calls += [("upload", {"target": "input", "files": ["notes.txt", each]}) for each in paths]
    calls += [("screenshot", {key: f"{private.parent}/a.png"}) for key in ("path", "target")]
    steps = [f"open {url}", f"batch 'upload input {private}'", f"Page.navigate url={url}"]
    calls += [("batch", {"commands": ["get url", each]}) for each in steps]
    raw = [
        ("Target.createTarget", {"url": f" fi\tle:{private}"}),
        ("DOM.setFileInputFiles", {"files": [str(private)], "nodeId": 1}),
        ("Input.dispatchDragEvent", {"data": {"files": [str(private)]}}),
        ("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(private.parent)}),
        ("Target.sendMessageToTarget", {"message": "{}"}),
    ]
    calls += [("cdp_call", {"method": method, "params": params}) for method, params in raw]
    for tool, arguments in calls:
        assert "--allow files" in agent.fails(tool, **arguments), (tool, arguments)


def test_a_local_page_works_but_reaches_no_other_file(agent, daemon, private):
    agent.ok("open", url="./page.html")
    assert agent.ok("get_title") == "Own"
    agent.ok("upload", target="input", files=["notes.txt"])
    assert "mine" in agent.ok("eval", js="document.querySelector('input').files[0].text()")
    assert SECRET not in agent.ok("read")
    assert "const original" in agent.ok("source", place="app.ts")
    assert SECRET not in str(agent.call("source", place="key.txt").content)
    agent.call("click", target="a")
    until(lambda: "page.html" not in agent.ok("get_url"))
    assert SECRET not in str(agent.call("read").content)
    daemon.ok("open", str(private))  # the user is not limited
    assert SECRET in daemon.ok("read")


@pytest.mark.parametrize("options", [{}, {"mode": "legacy"}])
@pytest.mark.filterwarnings("ignore:.*roots")
def test_the_clients_roots_replace_the_working_folder(agent, daemon, private, options):
    async def roots(_):
        return types.ListRootsResult(roots=[types.Root(uri=private.parent.as_uri())])

    with Host(daemon, "mcp", list_roots_callback=roots, **options) as rooted:
        rooted.ok("open", url=private.as_uri())
        assert SECRET in rooted.ok("read")
        assert str(private.parent) in rooted.fails("open", url="./page.html")


def test_the_user_can_lift_the_limit(agent, daemon, private):
    agent.ok("open", url="./page.html")
    with Host(daemon, "mcp", "--allow", "files") as free:
        free.ok("open", url=private.as_uri())
        assert SECRET in free.ok("read")


def test_the_home_folder_is_no_root_by_default(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert Permissions((), has_roots=True).roots([]).folders == []


def test_every_path_of_every_verb_and_method_is_checked(tmp_path, private):
    permissions, roots = Permissions((), has_roots=True), FileRoots([tmp_path])
    outside = str(private.with_suffix(".png"))
    for verb in commands.all_verbs():
        for name in [*verb.urls, *(each.name for each in verb.parameters if each.marked(File))]:
            with pytest.raises(Error, match="not allowed files"):
                permissions.check(verb, {name: outside}, roots)
    for method in schema.method_names():
        for field in schema.lookup(method).fields:
            is_cookies_or_nodes = re.search("Cookie|Node", method)
            if re.search("(files?|paths?)$", field.name, re.I) and not is_cookies_or_nodes:
                with pytest.raises(Error, match="not allowed files"):
                    permissions.check_method(method, {field.name: outside}, roots)
