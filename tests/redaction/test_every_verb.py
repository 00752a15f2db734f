"""Plant secrets, run every verb of the table, and search all that comes out.

A new verb is run with arguments made from its parameters' names. If it then fails, so does the
test, until it has a line in LINES or a reason in NOT_RUN.
"""

import json
import re
import shlex

import pytest

from cdp_repl import commands, expect
from cdp_repl.commands import ActionLog, browser_of
from cdp_repl.commands.parse import parse
from cdp_repl.commands.table import verb_table
from cdp_repl.errors import Error
from cdp_repl.redaction import DEFAULT, concealing
from cdp_repl.render import Result
from cdp_repl.render.terminal import unstyled
from cdp_repl.stream import messages
from tests.support.waiting import until

PASSWORD, CARD = 'zq7x9k "plum&', "4242424242424242"
TOKEN, COOKIE = "tk5Vb8Nw2Hs6Jd3Fg9Lc", "ck4Rm7Pz1Yt5Qx8Ea2Ub"
PASSWORDS, TOKENS = re.compile("zq7x9k|4242 ?4242"), re.compile(f"{TOKEN[:8]}|{COOKIE[:8]}")

FORM = """<form action=/app><input type=password name=p id=p>
<input autocomplete=cc-number name=n id=n><button>Go</button></form>"""
APP = """<body><script src=/app.js></script>"""
SCRIPT = """
const query = new URLSearchParams(location.search);
const all = `${query.get("p")} ${query.get("n")} ${sessionStorage.t} ${document.cookie}`;
const safe = all.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
document.title = localStorage.all = sessionStorage.all = all;
document.body.insertAdjacentHTML("beforeend", `<h1 id=h title="${safe}">${safe}</h1>
  <button id=t title="${safe}" onclick="work()" style='--x: ${sessionStorage.t}'>${safe}</button>
  <a href="#${encodeURIComponent(all)}">${safe}</a><img src="/no.png?${encodeURIComponent(all)}">
  <input id=f aria-label="${safe}" value="${safe}"><input id=c type=checkbox aria-label="${safe}">
  <select id=s aria-label="${safe}"><option>a<option value=b>${safe}</select>
  <input id=u type=file aria-label="${safe}"><a id=d download href=/api>${safe}</a>
  <table><tr><th>a<tr><td>${safe}</table><ul><li>${safe}<li>${safe}<li>${safe}</ul>
  <iframe id=i src="/api${location.search}"></iframe>`);
function work() {
  const text = all, held = { all };
  console.log(text, held);
  setTimeout(() => { throw Error(text) });
}
work();
const headers = { Authorization: `Bearer ${sessionStorage.t}` }, body = JSON.stringify({ all });
fetch("/api?" + new URLSearchParams({ all }), { method: "POST", body, headers });
"""
WORDS = {
    "target": "#t",
    "text": "x",
    "key": "Shift",
    "value": "v",
    "name": "one",
    "js": "1",
    "id": "{request}",
    "url": "{url}",
    "url_a": "{url}",
    "url_b": "{url}",
    "path": "out",
    "width": "800",
    "height": "600",
    "latitude": "1",
    "longitude": "1",
    "tag": "de",
    "x": "1",
    "y": "1",
    "dy": "1",
    "direction": "up",
    "user_agent": "x",
    "pattern": "/api",
    "preset": "off",
    "slowdown": "1",
}
# Verbs that need certain arguments, or others before them. Each list starts on the planted page.
LINES = [
    ["get attr #t title", "get value #f", "is checked #c", "wait #t", "snapshot -u", "extract li"],
    ["fill #f x", "type #f y", "keyboard type z", "keyboard inserttext z"],
    ["fill #f abc", "replace #f b x", "select-text #f x"],
    ["check #c", "uncheck #c", "listeners #t", "source app.js"],
    ["select #s b", "find role heading text", "find nth 0 li text", "frame #i", "frame main"],
    ["pushstate #a", "back", "forward", "reload", "network wait /api"],
    ["set device 'iPhone 15'", "set timezone UTC", "set media dark", "set reset"],
    ["set headers '{\"X-A\": \"b\"}'", "set credentials a plum-7", "set offline off", "set reset"],
    ["network route /none --abort", "network routes", "network unroute"],
    ["network har start", "reload", "network wait /api", "network har stop shared.har"],
    ["screenshot a.png", "diff screenshot --baseline a.png"],
    ["snapshot", "fill #f x", "diff snapshot"],
    ["upload #u a.png", "download #d got.txt", "batch console errors 'snapshot -u' 'click #t'"],
    ["state save s.json", "state show s.json", "state load s.json"],
    ["profiler start", "click #t", "profiler stop private.cpuprofile"],
    ["trace start", "click #t", "trace stop private.json"],
    ["timeline start", "reload", "click #t", "timeline stop shared.html"],
    ["coverage start", "click #t", "coverage stop", "heap snapshot", "heap diff"],
    ["heap retainers URLSearchParams"],
    [
        *("debug break app.js:15", "debug breakpoints", "click #t", "debug wait", "debug stack"),
        *("debug scope", "debug frame 0", "debug step", "debug next", "debug out", "debug clear"),
        *("debug resume", "debug pause", "debug resume"),
    ],
    ["eval 'setTimeout(() => confirm(all))'", "WAIT", "dialog status", "dialog accept"],
    ["eval 'setTimeout(() => confirm(all))'", "WAIT", "dialog dismiss"],
    ["tab new {url}", "tab list", "tab {tab}", "use {tab}", "window new", "tab close", "use {tab}"],
    ["context new one", "context list", "context close one", "use {tab}"],
    ["clipboard write x", "clipboard read", "history", "export shared.py --pytest"],
    ["storage local", "storage local all", "storage session", "cookies"],
    ["get cdp-url", "inspect"],
]  # fmt: skip
NOT_RUN = {
    "it starts or ends a browser": "connect|launch|close|disconnect",
    "it waits for a person": "confirm|deny|pick|view",
    "its output is the stream's messages, which are searched": "stream",
    "it gives pictures": "record",
    "it needs a session with --restore, and names only that": "state clear",
    "it needs React; its results are redacted as any others": "react",
    "tests/features/test_vault.py searches its output": "auth",
    "it prints, and is tested below": "watch",
    "it needs a page that reacts, and reports as `click` does": "drag",
    "it needs a service worker, and names only its scope": "worker (update|unregister)",
    "it needs axe-core from npm": "a11y",
}
# What was asked for by name. A shell gets a token in these, and even a password in the last.
GIVES_TOKENS = re.compile(
    r"get (?!url)|find |read|table|extract|fetch|network (replay|curl)|clipboard"
)
GIVES_ALL = re.compile(r"(cookies|storage (local|session)( all)?)$")


def other_lines():
    """One for each verb that LINES and NOT_RUN leave out."""
    table = verb_table()
    named = {parse(line).verb for lines in LINES for line in lines if line != "WAIT"}
    is_skipped = re.compile(rf"({'|'.join(NOT_RUN.values())})\b").match
    made = []
    for verb in dict.fromkeys(table.values()):
        if not (verb.local or verb in named or is_skipped(verb.path)):
            required = [each for each in verb.parameters if each.required]
            words = [word for each in required for word in (*each.flags[-1:], WORDS[each.name])]
            made.append(" ".join([verb.path, *words]))
    return sorted(made, key=lambda line: "clear" in line)


def drawn_forms(outcome):
    """All that IPython may draw, and a notebook save."""
    value = outcome.value
    with concealing():
        if not isinstance(value, Result):
            return [outcome.text]
        html = getattr(value, "_repr_html_", lambda: "")() or ""
        return [repr(value), html, re.sub("<[^>]*>", "", html), unstyled(value)]


@pytest.fixture
def planted(session, site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = session.page
    site.page(APP, "/app")
    site.page(SCRIPT, "/app.js", headers={"Content-Type": "text/javascript"})
    site.page(
        json.dumps({"echo": [PASSWORD, TOKEN]}), "/api", headers={"Content-Type": "text/plain"}
    )
    page.open(site.page(FORM, headers={"Set-Cookie": f"sid={COOKIE}; Path=/"}))
    page.eval("token => { sessionStorage.t = token }", TOKEN)
    page.fill("#p", PASSWORD)
    page.type("#n", CARD)
    page.click("button")
    page.network.wait("/api?all")
    return page


@pytest.mark.parametrize(
    "plan",
    [lambda: [other_lines()], pytest.param(lambda: LINES, marks=pytest.mark.wide)],
    ids=["simple", "scripted"],
)
def test_no_verb_shows_a_planted_secret(session, planted, tmp_path, plan):
    page, url, leaks, failures = planted, planted.url, {}, {}
    assert PASSWORDS.search(page.get_text("#h")) and len(TOKENS.findall(page.get_text("#h"))) == 2
    log, request = browser_of(session).state(ActionLog), page.network.requests(filter="all=")[0].id

    def search(line, texts, *patterns):
        for text in texts:
            for found in filter(None, (each.search(text) for each in patterns)):
                leaks[line] = text[max(found.start() - 60, 0) : found.end() + 20]

    for lines in plan():
        page.open(url)
        for line in lines:
            if line == "WAIT":
                session.wait_for("Page.javascriptDialogOpening")
                continue
            command = line.replace("{url}", shlex.quote(url))
            command = command.replace("{request}", request).replace("{tab}", page.id)
            try:
                outcome = commands.run(session, command)
            except Error as error:
                failures[line] = str(error)
                continue
            hidden = [PASSWORDS] if GIVES_TOKENS.match(line) else [PASSWORDS, TOKENS]
            search(f"{line}, drawn", drawn_forms(outcome), *hidden)
            if not GIVES_ALL.match(line):
                search(line, [outcome.text, json.dumps(outcome.envelope())], *hidden)
    said = [json.dumps(DEFAULT.json(messages.result(each))) for each in log.history.items()]
    search("the stream", said, PASSWORDS, TOKENS)
    search("files", [each.read_text() for each in tmp_path.glob("shared.*")], PASSWORDS, TOKENS)
    assert not leaks and not failures, json.dumps(leaks | failures, indent=1)
    assert {each.stat().st_mode & 0o777 for each in tmp_path.glob("private.*")} <= {0o600}


def test_errors_and_assertions_show_no_planted_secret(session, planted):
    page, said = planted, []
    for failing in (
        lambda: session.use("no such tab"),
        lambda: page.eval("throw Error(all)"),
        lambda: page.fill("#t", "x"),
        lambda: page.wait(url="/never", timeout=1),
        lambda: expect(page).to_have_url("/never", timeout=0.1),
        lambda: expect(page.locator("#h")).to_have_text("other", timeout=0.1),
    ):
        with pytest.raises((Error, AssertionError)) as caught:
            failing()
        said.append(f"{caught.value} {caught.value!r}")
    until(page.errors)  # the page throws in a timer
    said += map(str, (page.console(), page.errors(), page.snapshot(urls=True), page, session))
    said += map(repr, (page.find("role", "heading"), page.network.requests(filter="all=")[0]))
    assert [each for each in said if "REDACTED" not in each] == []
    assert [each for each in said if PASSWORDS.search(each) or TOKENS.search(each)] == []


def test_a_program_gets_what_it_asks_for(session, planted):
    page = planted
    assert page.eval("query.get('p')") == PASSWORD
    assert PASSWORD in page.get_text("#h") and PASSWORD in page.table()[0]["a"]
    assert TOKEN in page.snapshot() and any(TOKEN in each.text for each in page.console())
    assert (
        PASSWORD in session.local_storage.get("all") and session.cookies.get()[0]["value"] == COOKIE
    )
    for line in ("eval all", "storage local all", "storage local", "get text #h", "table"):
        assert TOKEN in commands.run(session, line).text
    for line, secret in {"cookies": COOKIE, "storage local": TOKEN}.items():
        assert secret not in repr(commands.run(session, line).value)
        assert secret in repr(commands.run(session, f"{line} --reveal").value)
        assert secret in json.dumps(commands.run(session, line).envelope())


def test_watch_prints_no_planted_secret_unless_revealing(session, planted, capsys):
    planted.eval("setInterval(() => fetch('/api?' + new URLSearchParams({all})), 30)")
    commands.run(session, "watch Network.* --count 12")
    printed = capsys.readouterr().out
    assert "REDACTED" in printed and not PASSWORDS.search(printed) and not TOKENS.search(printed)
    commands.run(session, "watch Network.* --count 12 --reveal")
    assert TOKEN in capsys.readouterr().out


def test_a_result_written_later_is_redacted_in_every_form(planted):
    class Later(Result):
        def __init__(self):
            self.held = {"deep": [PASSWORD]}

        def to_text(self):
            return PASSWORD

        def __rich__(self):
            return f"[b]{PASSWORD[:3]}[/b]{PASSWORD[3:]}"

        def _repr_html_(self):
            return f"<b>{PASSWORD[:3]}</b>{PASSWORD[3:]}"

    later = Later()
    assert [str(later), repr(later), unstyled(later).strip()] == ["REDACTED"] * 3
    assert later.to_json() == {"held": {"deep": ["REDACTED"]}}
    assert ">REDACTED<" in later._repr_html_()
