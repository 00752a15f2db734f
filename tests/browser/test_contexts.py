import base64
import json
import os
import re
import subprocess
import sys

import pytest

import cdp_repl
from tests.support.foreign import foreign_browser
from tests.support.site import Site

SIGN_IN = "document.cookie = 'who=%s'; localStorage.who = sessionStorage.who = '%s'"
WHO = "[document.cookie, localStorage.who, sessionStorage.who]"


def raw_tab(session):
    context = session.Target.createBrowserContext(disposeOnDetach=True)["browserContextId"]
    made = session.Target.createTarget(url="about:blank", browserContextId=context)
    return session.use(made["targetId"])


def test_contexts_share_nothing_and_end_with_their_tabs(session, site):
    url, home = site.page("hi"), session.page.id
    with session.new_context("ann") as ann, session.new_context() as other:
        first, second = ann.new_tab(url), other.new_tab(url)
        first.eval(SIGN_IN % ("ann", "ann"))
        assert second.eval(WHO) == ["", None, None]
        assert [each["value"] for each in ann.cookies.get()] == ["ann"]
        assert not other.cookies.get() and not session.cookies.get()
        assert [each.tab for each in ann.network.requests(type="document")] == [first.id]
        listed = {row["name"]: row["tabs"] for row in session.contexts()}
        assert (listed["ann"], listed[other.name]) == ([first.id], [second.id])
    assert session.page.id == home
    assert session.Target.getBrowserContexts()["browserContextIds"] == []
    with pytest.raises(cdp_repl.TabGone):
        first.get_title()
    with pytest.raises(cdp_repl.Error, match="was closed"):
        ann.cookies.get()


@pytest.mark.parametrize("made", ["by us", "by raw CDP"])
def test_the_sessions_verbs_act_on_the_active_tabs_context(session, site, tmp_path, made):
    url = site.page("<a href=/file download>Get</a>")
    site.page("data", "/file")
    outside = session.new_tab(url)
    outside.eval(SIGN_IN % ("out", "out"))
    inside = session.new_context().new_tab() if made == "by us" else raw_tab(session)
    session.emulate.timezone("Asia/Tokyo")
    session.emulate.geo(1, 2)
    session.network.route("**/api", body="routed")
    inside.open(url)
    session.cookies.set("who", "in")
    facts = """[Intl.DateTimeFormat().resolvedOptions().timeZone == 'Asia/Tokyo', document.cookie,
        await (await fetch('/api')).text(),
        (await navigator.permissions.query({name: 'geolocation'})).state == 'granted']"""
    assert inside.eval(facts) == [True, "who=in", "routed", True]
    assert outside.eval(facts) == [False, "who=out", "Not found", False]
    state = session.state.dump()
    assert [each["value"] for each in state["cookies"]] == ["in"]
    assert '"out"' not in json.dumps(state)
    assert inside.download("a", tmp_path / "got").data["size"] == 4
    assert [visit.value for visit in session.map(lambda p: p.eval("document.cookie"), [url])] == [
        "who=in"
    ]


def test_a_context_starts_from_a_state(session, site):
    url = site.page("hi")
    session.page.open(url)
    session.page.eval(SIGN_IN % ("ann", "ann"))
    state = session.state.dump()
    with session.new_context(state=state) as context:
        assert context.state.dump() == state
        assert context.new_tab(url).eval(WHO) == ["who=ann", "ann", "ann"]


def test_a_context_has_its_own_proxy_and_login(session, site):
    wanted = "Basic " + base64.b64encode(b"ann:pw").decode()

    def proxied(request):
        if request.headers.get("Proxy-Authorization") == wanted:
            return request.reply("<title>proxied</title>")
        return request.reply("", 407, {"Proxy-Authenticate": "Basic realm=proxy"})

    url = site.page("<title>direct</title>", "/where")
    with Site() as proxy:
        proxy.route("/where", proxied)
        address = f"http://ann:pw@127.0.0.1:{proxy.port}"
        with session.new_context(proxy=address, proxy_bypass="<-loopback>") as context:
            assert context.new_tab(url).get_title() == "proxied"
            assert session.new_tab(url).get_title() == "direct"


def test_restore_keeps_the_default_context_whichever_is_active(_own_home, site, monkeypatch):
    monkeypatch.setenv("CDP_REPL_SESSION", "contexts")
    url = site.page("hi")
    with cdp_repl.launch(restore=True) as session:
        session.page.open(url)
        session.page.eval(SIGN_IN % ("kept", "kept"))
        context = session.new_context()
        context.new_tab(url).eval(SIGN_IN % ("passing", "passing"))
        session.close_tab("t1")
    with cdp_repl.launch(restore=True) as session:
        session.page.open(url)
        assert session.page.eval(WHO)[:2] == ["who=kept", "kept"]


def test_the_cookies_of_an_incognito_window_are_its_own(site):
    with foreign_browser("--incognito") as address, cdp_repl.connect(address) as session:
        session.page.open(site.page("hi"))
        session.page.eval("document.cookie = 'who=hidden'")
        assert [each["value"] for each in session.cookies.get()] == ["hidden"]


def test_the_shell_makes_lists_and_closes_contexts(cli, site):
    url = site.page("hi")
    cookie = {"name": "who", "value": "ann", "domain": "127.0.0.1", "path": "/"}
    (cli.cwd / "ann.json").write_text(json.dumps({"cookies": [cookie], "origins": []}))
    cli.ok("open", url)
    assert "1 cookie" in cli.ok("context", "new", "ann", "--state", "ann.json")
    assert "already" in cli.fails("context", "new", "ann")
    assert "default, ann" in cli.fails("tab", "new", "--context", "anne")
    cli.ok("tab", "new", url, "--context", "ann")
    assert cli.ok("eval", "document.cookie") == '"who=ann"'
    assert "ann" in cli.ok("context", "list") and "ann" in cli.ok("tab")
    assert "cannot be closed" in cli.fails("context", "close", "default")
    assert "t1 is active" in cli.ok("context", "close", "ann")
    assert cli.ok("eval", "document.cookie") == '""'


def test_an_export_repeats_what_was_done_in_a_context(own_session, site, tmp_path):
    url = site.route("/echo", lambda request: request.reply(request.headers.get("Cookie", "none")))
    context = own_session.new_context("ann")
    context.cookies.set("who", "ann", url=url)
    context.emulate.locale("de-DE")
    page = context.new_tab(url)
    page.get_text("body")
    own_session.new_tab(url).get_text("body")
    context.close()
    own_session.export(tmp_path / "replay.py")
    secrets = re.findall(r'"(SECRET\w*)"', (tmp_path / "replay.py").read_text())
    env = os.environ | dict.fromkeys(secrets, "ann")
    replay = subprocess.run(
        [sys.executable, "replay.py"], cwd=tmp_path, env=env, capture_output=True
    )
    assert replay.stdout.split() == [b"who=ann", b"none"], (tmp_path / "replay.py").read_text()
