"""The dashboard and daemons, started from a shell and looked at in a second Chromium."""

import json
import socket
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.cli import Cli
from tests.support.nginx import free_port, nginx
from tests.support.stream import FORM, GREEN, RED, Watcher, coloured
from tests.support.waiting import until

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def shell(tmp_path_factory):
    """A home of its own, so that the dashboard shows no other test's sessions."""
    home = tmp_path_factory.mktemp("own")
    with Cli(home, "a shop", CDP_REPL_HOME=str(home)) as cli:
        yield cli
        cli.ok("dashboard", "stop")


def data(cli, *words, **options):
    return json.loads(cli.ok(*words, "--json", **options))["data"]


def attach(cli, page, session):
    cli.ok("-c", f"session.connect({session.ws_url!r}); session.use({page.target_id!r})")


def test_a_person_watches_every_session_and_takes_one_over(shell, session, site, person):
    form = session.new_tab(site.page(f"{FORM}<style>html {{ background: rgb{GREEN} }}</style>"))
    red = session.new_tab(site.page(coloured(RED)))
    person.page.open(data(shell, "dashboard", "start", "--port", "0")["url"])
    person.reads("main", "No session is running")
    attach(shell, form, session)
    shell.ok("eval", f"console.error('{MARKUP}')")
    person.sees(GREEN)
    person.reads(".command.done:last-child", "eval console.error")
    person.reads(".level-error", MARKUP)
    shell.ok("eval", "console.log('plain')")
    person.reads(".level-log", "plain")
    assert person.box(".level-log")["height"] == person.box(".command")["height"]
    person.click(person.spot_of(form, "#field"))
    person.press(*"tea", "Enter")
    assert until(lambda: form.eval("submitted")) == "tea"

    with Cli(shell.cwd, MARKUP, **shell.variables) as other:
        attach(other, red, session)
        person.reads("nav", MARKUP)
        person.sees(GREEN)  # a newcomer does not take the view from under a person's hands
        person.click(".card[aria-current=false]")
        person.sees(RED)
        other.fails("eval", "nothing")
        person.reads(".command.failed", "eval nothing")
        assert person.ask("body", "it.querySelectorAll('img').length") == 0
    person.click(".card[aria-current=false]")
    person.sees(GREEN)
    assert not person.page.errors()

    person.page.open("about:blank")
    until(lambda: not data(shell, "stream", "status")["screencasting"])


def test_the_logs_follow_the_tab_and_survive_a_reload_and_a_phone(shell, session, site, person):
    green = f"{FORM}<style>html {{ background: rgb{GREEN} }}</style>"
    form = session.new_tab(site.page(f"{green}<script>console.log('from the form')</script>"))
    attach(shell, form, session)
    person.page.open(data(shell, "dashboard", "start", "--port", "0")["url"])
    person.sees(GREEN)
    person.click(person.spot_of(form, "#save"))
    until(lambda: form.eval("clicks"))

    def rows(selector):
        return person.ask("body", f"[...it.querySelectorAll('{selector}')].map(e => e.innerText)")

    shell.ok("tab", "new", site.page("<script>console.log('from the other')</script>"))
    until(lambda: rows(".message p") == ["from the other"])
    form.eval("console.log('meanwhile')")
    shell.ok("tab", form.target_id)
    until(lambda: rows(".message p") == ["from the form", "meanwhile"])

    person.reads(".command.done:last-child", form.target_id)
    before = rows(".command b")
    person.page.Emulation.setDeviceMetricsOverride(
        width=375, height=667, deviceScaleFactor=1, mobile=True
    )
    person.page.reload()
    person.reads(".command.done:last-child", form.target_id)
    assert "click" not in rows(".command b") and rows(".command b")[-2:] == before[-2:]
    assert min(person.box(f"{row} p")["width"] for row in (".command", ".message")) > 200


def test_a_stopped_session_keeps_its_place_and_its_log_and_takes_no_keys(
    shell, session, site, person
):
    green = f"{FORM}<style>html {{ background: rgb{GREEN} }}</style><script>keys = 0"
    html = f"{green}; onkeydown = () => keys++</script>"
    watched, other = (session.new_tab(site.page(html)) for _ in range(2))
    attach(shell, other, session)
    with Cli(shell.cwd, "alpha", **shell.variables) as alpha:
        url = data(shell, "dashboard", "start", "--port", "0")["url"]
        person.page.open(f"{url}#session=alpha")
        person.reads("main", "alpha is not running")
        attach(alpha, watched, session)
        alpha.ok("get", "title")
        person.reads(".workspace h1", "alpha")
        person.sees(GREEN)
        person.click(person.spot_of(watched, "#field"))
        person.press("a")
        until(lambda: watched.eval("keys"))
        alpha.ok("--stop")
        person.reads(".cdp-notice", "alpha has stopped")
        attach(alpha, watched, session)  # another session, though of the same name
        until(lambda: person.ask("nav", "it.children.length") == 3)
        person.press(*"secret")
        person.reads(".workspace", "get title")
        assert person.ask(".cdp-viewer", "it.dataset.state") == "offline"
        assert (watched.eval("keys"), other.eval("keys")) == (1, 0)
        person.click(".workspace header button")
        person.reads("main", "No session is chosen")


def test_every_failure_shows_with_its_cause_and_no_secret(shell, session, site, person):
    shell.fails("click", "#early")
    person.page.open(data(shell, "dashboard", "start", "--port", "0")["url"])
    person.reads(".command.failed", "click #early")
    person.reads(".cause", "No browser is connected")
    attach(shell, session.new_tab(site.page(FORM)), session)
    failures = {
        ("clik", "#save"): 'There is no verb "clik"',
        ("get", "titel"): "`get` needs one of",
        ("-c", "1 / 0"): "ZeroDivisionError: division by zero",
        ("-c", "page.eval('nowhere')"): "ReferenceError: nowhere",
        ("Page.navigate", "url=nonsense"): "Cannot navigate to invalid URL",
        ("fill", "#field", "--hunter2"): "no such flag",
    }
    for words, cause in failures.items():
        shell(*words)
        person.reads(".command.failed:last-child", cause)
    shell.ok("eval", "setTimeout(() => prompt('Your code?'))")
    shell.ok("dialog", "accept", "hunter2")
    person.reads(".command.done:last-child", "dialog accept")
    assert person.ask("body", "it.querySelectorAll('.failed').length") == len(failures) + 1
    assert "hunter2" not in person.ask("body", "it.innerHTML")

    with closing(Watcher(data(shell, "stream", "enable")["port"], "history=1")) as anyone:
        failed = anyone.next("result", lambda result: result["action"] == "snippet")
        assert failed["code"] == "python" and "error" not in failed


@pytest.mark.wide
@pytest.mark.parametrize(
    ("path", "upstream_path", "sent"),
    [("/", "", "$http_host"), ("/cdp/", "/", "$host"), ("/tools/cdp/", "", "$proxy_host")],
    ids=["named host", "prefix removed", "prefix kept"],
)
def test_the_dashboard_works_behind_nginx(
    shell, session, site, remote_person, tmp_path, path, upstream_path, sent
):
    person, port = remote_person, free_port()
    form = session.new_tab(site.page(f"{FORM}<style>html {{ background: rgb{GREEN} }}</style>"))
    attach(shell, form, session)
    listed = f"https://OPS.test:{port}{path}"
    started = data(shell, "dashboard", "start", "--port", "0", "--allowed-origins", listed)
    [url] = started["proxied"]
    with nginx(tmp_path, port, {path: f"http://127.0.0.1:{started['port']}{upstream_path}"}, sent):
        person.page.open(url)
        person.sees(GREEN)
        person.click(person.spot_of(form, "#field"))
        person.press(*"tea", "Enter")
        assert until(lambda: form.eval("submitted")) == "tea"
        assert person.page.open(url.partition("?")[0]).status == 403
        if person.page.open(url.replace("ops.test", "other.test")).status != 403:
            person.reads("main", "The dashboard has stopped")  # its socket was refused


def test_only_listed_origins_reach_the_dashboard(shell):
    start = "dashboard", "start", "--port", "0", "--allowed-origins"
    for wrong in ("ops.test", "https://*.test", "https://me:pw@ops.test"):
        assert "is not an origin" in shell.fails(*start, wrong)
    started = data(shell, *start, "https://ops.test:443/cdp, http://b.test:81")
    token = started["url"].partition("?")[2]
    assert started["proxied"] == [f"https://ops.test/cdp/?{token}", f"http://b.test:81/?{token}"]
    Watcher(started["port"], token, origin="https://ops.test").close()
    for origin in ("http://ops.test", "https://ops.test:444", "https://ops.test.other.test"):
        with pytest.raises(InvalidStatus, match="403"):
            Watcher(started["port"], token, origin=origin)
    assert "other allowed origins" in shell.fails(*start, "https://other.test")


def test_the_dashboard_is_guarded_and_there_is_only_one(shell):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in shell.fails("dashboard", "start", "--port", str(port))
    url = data(shell, "dashboard", "start", "--port", str(port))["url"]
    assert url in shell.ok("dashboard", "start")
    token = url.partition("?")[2]
    for query, origin in [("", None), ("token=other", None), (token, "https://example.test")]:
        with pytest.raises(InvalidStatus, match="403"):
            Watcher(port, query, origin=origin)
    with closing(Watcher(port, f"{token}&session=absent")) as client:
        assert "not running" in client.next("error")["message"]
    assert data(shell, "dashboard", "stop")["stopped"]
    socket.create_server(("127.0.0.1", port)).close()
    assert not data(shell, "dashboard", "stop")["stopped"]


def test_a_daemon_streams_with_the_settings_of_the_shell_that_asks(shell):
    status = data(shell, "stream", "status", env={"CDP_REPL_STREAM_PORT": "0"})
    with closing(Watcher(status["port"])) as client:
        assert not client.next("status")["connected"]
    shell.ok("stream", "disable")
    port = data(shell, "stream", "enable", env={"CDP_REPL_STREAM_TOKEN": "later"})["port"]
    with pytest.raises(InvalidStatus, match="403"):
        Watcher(port)
    Watcher(port, "token=later").close()
