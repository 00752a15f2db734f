"""The flags of `launch` and `connect`."""

import base64
import dataclasses
import inspect
import json
import ssl

import pytest
import trustme

import cdp_repl
from cdp_repl.browser.discover import profile_folders
from cdp_repl.commands import ActionLog, run, verb_table
from cdp_repl.startup.options import ConnectOptions, LaunchOptions
from tests.support.site import Site
from tests.support.waiting import until

SEEN = "[self.early, navigator.userAgent, typeof __REACT_DEVTOOLS_GLOBAL_HOOK__]"


@pytest.fixture
def fresh():
    with cdp_repl.Session() as session:
        yield session


@pytest.fixture
def untrusted():
    """A site whose certificate no browser accepts."""
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1", "localhost").configure_cert(tls)
    with Site(tls) as served:
        yield served


@pytest.mark.parametrize("how", ["launch", "connect"])
def test_flags_hold_from_the_first_script_of_every_frame(fresh, session, untrusted, tmp_path, how):
    script, state = tmp_path / "é init.js", tmp_path / "state.json"
    script.write_text("self.early = 'é'\n", "utf-8-sig", newline="\r\n")
    state.write_text(json.dumps({"cookies": [{"name": "a", "value": "1", "domain": "127.0.0.1"}]}))
    frame = untrusted.page(f"<script>parent.postMessage({SEEN}, '*')</script>", cross=True)
    url = untrusted.page(
        f"<script>seen = [{SEEN}]; onmessage = e => seen.push(e.data)</script><iframe src={frame}>"
    )
    flags = ["--init-script", str(script), "--state", str(state), "--user-agent", "Robot/1 (a, b)"]
    flags += ["--enable", "react-devtools", "--ignore-https-errors"]
    flags += ["--cdp", session.ws_url] if how == "connect" else ["--args", "--site-per-process"]
    run(fresh, [*flags, "tab", "new", url])
    until(lambda: fresh.page.eval("seen") == [["é", "Robot/1 (a, b)", "object"]] * 2)
    first = untrusted.requests[0].headers
    assert (first["User-Agent"], first["Cookie"]) == ("Robot/1 (a, b)", "a=1")
    run(fresh, [*flags, "get", "url"])
    with pytest.raises(cdp_repl.UsageError, match="without this --user-agent"):
        run(fresh, "--user-agent Other get url")


def test_a_bad_certificate_is_refused_by_default(page, untrusted):
    with pytest.raises(cdp_repl.NavigationError, match="ERR_CERT"):
        page.open(untrusted.page(""))


def test_a_proxy_is_signed_in_to_and_its_password_not_logged(fresh, site):
    login = f"Basic {base64.b64encode(b'ann:s3c@ret').decode()}"

    def relay(request):
        if request.headers["Proxy-Authorization"] == login:
            request.reply(f"<title>{request.path}</title>")
        else:
            request.reply("", 407, {"Proxy-Authenticate": 'Basic realm="x"'})

    with Site() as proxy:
        proxy.route("/far", relay)
        address = f"ann:s3c%40ret@127.0.0.1:{proxy.port}"
        # Chromium sends loopback through a proxy only when told to.
        said = fresh.launch(proxy=address, proxy_bypass="<-loopback>")
        assert fresh.page.open(site.url("/far")).title == site.url("/far")
    assert not site.requests
    logged = [each.params for each in fresh._browser.state(ActionLog).history.items()]
    assert "s3c" not in f"{said}{logged}"


def test_a_profile_folder_keeps_logins_and_a_named_one_is_copied(
    fresh, site, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    folder, url = profile_folders()["Chromium"], site.page("")
    fresh.launch(profile=folder)
    fresh.page.open(url)
    fresh.page.eval("localStorage.k = 'original'")
    fresh.close()
    assert [row.directory for row in run(None, "profiles").value] == ["Default"]
    fresh.launch(profile="Default")
    fresh.page.open(url)
    assert fresh.page.eval("[localStorage.k, localStorage.k = 'copy'][0]") == "original"
    fresh.close()
    fresh.launch(profile=folder)
    fresh.page.open(url)
    assert fresh.page.eval("localStorage.k") == "original"


def test_restore_saves_as_an_idle_daemon_exits(cli, site):
    url = site.page("")
    cli.ok("--restore", "open", url)
    cli.ok("--idle-timeout", "200", "eval", "document.cookie = 'sid=1'")
    until(lambda: "idle" in cli("--status").stderr)
    cli.ok("--restore", "open", url)
    assert cli.ok("eval", "document.cookie") == '"sid=1"'


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--init-script missing.js", "Cannot read"),
        ("--enable vue", "react-devtools"),
        ("--proxy ftp://ann:s3cret@127.0.0.1", "not the address"),
        ("--proxy socks5://ann:s3cret@127.0.0.1:1", "cannot sign in"),
        ("--proxy-bypass a.test", "without --proxy"),
        ("--cdp 1 --proxy ann:s3cret@127.0.0.1:1", "cannot be used together"),
        ("--color-scheme blue", "dark or light"),
    ],
)
def test_a_bad_flag_starts_no_browser(fresh, flags, cause):
    with pytest.raises(cdp_repl.Error, match=cause) as caught:
        run(fresh, f"{flags} open about:blank")
    assert "s3cret" not in str(caught.value)
    assert not fresh.connected


def test_flags_before_connect_apply_to_the_browser_that_it_attaches_to(fresh, session):
    with pytest.raises(cdp_repl.UsageError, match="--profile cannot be used with `connect`"):
        run(fresh, ["--profile", "any", "connect", session.ws_url])
    assert not fresh.connected
    run(fresh, ["--user-agent", "Robot/1", "connect", session.ws_url])
    assert fresh.new_tab().eval("navigator.userAgent") == "Robot/1"
    run(fresh, ["--cdp", session.ws_url, "--user-agent", "Robot/1", "get", "url"])


@pytest.mark.parametrize(("name", "kind"), [("launch", LaunchOptions), ("connect", ConnectOptions)])
def test_every_option_is_a_keyword_and_has_help(name, kind):
    keywords = inspect.signature(getattr(cdp_repl, name)).parameters
    assert set(keywords) == {each.name for each in dataclasses.fields(kind)}
    assert all(each.help for each in verb_table()[name].parameters)
