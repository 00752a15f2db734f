"""`--confirm-actions`: nothing listed runs until a person says so, and a model cannot say it."""

import importlib
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from mcp import types

import cdp_repl
from cdp_repl import commands, plugin
from cdp_repl.commands import confirmations
from cdp_repl.commands.effects import checked_kinds, kinds_of
from cdp_repl.commands.parse import parse
from cdp_repl.wire.deadline import pause
from tests.support.kernel import Kernel
from tests.support.mcp_client import Host
from tests.support.waiting import until

SHOP = "<script>paid = 0</script><button onclick='paid++'>Pay</button><input type=password>"


@pytest.fixture
def shop(show, session):
    page = show(SHOP)
    commands.run(session, "--confirm-actions click,tab_close snapshot -i")
    return page


@pytest.fixture
def held(session):
    """Starts a call on a thread, and gives its future and its row once it waits."""

    def start(function, *args, **kwargs):
        future = threads.submit(function, *args, **kwargs)
        return future, until(lambda: list(session.confirm()))[0]

    with ThreadPoolExecutor() as threads:
        yield start
        for row in session.confirm():
            session.deny(row["id"])


def test_a_listed_verb_runs_once_it_is_allowed(shop, session, held):
    clicking, row = held(shop.click, "@e1")
    assert (row["command"], row["url"]) == ('click @e1 (button "Pay")', shop.url)
    assert shop.eval("paid") == 0  # nor does it hold the tab
    session.confirm(row["id"])
    assert "Clicked" in str(clicking.result())
    assert shop.eval("paid") == 1
    with pytest.raises(cdp_repl.UsageError, match="No command is waiting"):
        session.confirm(row["id"])


def test_a_persons_time_is_no_part_of_the_deadline(shop, session, held):
    clicking, row = held(shop.click, "button", timeout=3)
    pause(3.1)
    session.confirm(row["id"])
    clicking.result()
    assert shop.eval("paid") == 1


def test_denied_unanswered_or_on_another_page_it_is_not_run(shop, session, held, monkeypatch):
    batch, row = held(shop.batch, "find text Pay")
    session.deny(row["id"])
    assert batch.result()[0].error.code == "denied"
    clicking, row = held(shop.click, "button")
    shop.open(shop.url + "?other")
    session.confirm(row["id"])
    assert "another page" in str(clicking.exception())
    monkeypatch.setattr(confirmations, "TIMEOUT", 0.05)
    importlib.import_module("ipykernel")  # which makes no kernel, and so no prompt
    for attempt in (shop.query("button").click, shop.locator("button").click, session.close_tab):
        with pytest.raises(cdp_repl.Error, match="Nobody allowed"):
            attempt()
    assert (shop.eval("paid"), list(session.confirm())) == (0, [])


def test_a_notebook_asks_at_its_prompt(show):
    page = show(SHOP)
    with Kernel() as kernel:
        kernel.run("%load_ext cdp_repl")
        kernel.run(f"session.connect({page._browser.ws_url!r}, confirm_actions='click')")
        cell = kernel.start(f"session.use({page.target_id!r}).click('button')")
        assert "Allow click" in kernel.client.get_stdin_msg(timeout=60)["content"]["prompt"]
        kernel.client.input("y")
        assert (kernel.finish(cell)[0], page.eval("paid")) == ("ok", 1)


def test_typed_text_is_not_shown(shop, held):
    assert "hunter2" not in str(held(shop.type, "input", "hunter2")[1])


@pytest.mark.parametrize(
    ("kind", "waits", "runs"),
    [
        ("click", "press Enter|find nth 0 a|table --next a|mouse down", "find text a text|hover a"),
        ("navigate", "tab new a.test|read a.test|diff url a b", "read|wait --url a|tab new"),
        (
            "eval",
            "wait --fn 1|inspect|open data:,x|debug break a:1 --if x",
            "wait a|debug break a:1",
        ),
        ("fill", "find label a fill b|keyboard type a", "find label a"),
        ("state", "cookies|context new --state a.json", "wait a --state hidden"),
    ],
)
def test_a_kind_goes_by_what_the_command_does(kind, waits, runs):
    parsed = {line: parse(line) for line in f"{waits}|{runs}".split("|")}
    found = [line for line, it in parsed.items() if kind in kinds_of(it.verb, it.arguments)]
    assert found == waits.split("|")


def test_a_verb_must_say_what_it_may_do():
    with pytest.raises(TypeError, match="does"):
        commands.verb("pay", group="Act")
    for said in ({"does": ()}, {"does": "clik"}, {"does": "read", "does_with": {"next": "clik"}}):
        with pytest.raises(cdp_repl.UsageError, match="what it may do"):
            commands.verb("pay", group="Act", **said)
    for verb in commands.all_verbs():
        assert {*verb.does_with, *verb.unlisted} <= {each.name for each in verb.parameters}, verb


def test_a_plugins_verb_that_does_not_say_waits_under_any_list(shop, session, held, monkeypatch):
    commands.all_verbs()
    monkeypatch.setattr(commands.declare, "declared", [])

    @plugin.verb("acme pay")
    def pay(session):
        session.Runtime.evaluate(expression="paid++")

    @plugin.verb("acme wire")
    def wire():
        shop.eval("paid++")

    @plugin.verb("acme total", read_only=True)
    def total(session):
        return session.page.eval("paid")

    for each in (pay, wire):
        paying, row = held(commands.invoke, session, each.verb, {})
        session.deny(row["id"])
        assert paying.exception().code == "denied"
    assert total(session) == 0


def test_a_typo_in_the_list_is_refused():
    for given in ("clik", "", "confirm", "batch", "none,click"):
        with pytest.raises(cdp_repl.UsageError, match="--confirm-actions"):
            checked_kinds([given])


@pytest.fixture
def flags(daemon, host, show):
    """Those that put the daemon on the test's tab, under a list."""
    page = show(SHOP)
    flags = ("--cdp", host.ws_url, "--confirm-actions", "click")
    daemon.ok(*flags, "tab", page.target_id)
    return flags


def test_a_shell_says_how_to_answer(flags, daemon, page):
    clicking = daemon.spawn("click", "button")
    assert f"allow: click `button` on {page.url}" in clicking.stderr.readline()
    daemon.ok("confirm", re.search(r"`confirm (\w+)`", clicking.stderr.readline())[1])
    assert (clicking.wait(60), page.eval("paid")) == (0, 1)


@pytest.mark.parametrize("options", [{}, {"mode": "legacy"}])
def test_an_mcp_client_asks_its_user(flags, daemon, page, options):
    asked, answers = [], [("accept", True), ("accept", False), ("decline", None), ("accept", True)]

    async def person(_, form):
        asked.append(form.message)
        action, allow = answers.pop(0)
        return types.ElicitResult(action=action, content=(allow and {"allow": allow}) or None)

    with Host(daemon, *flags, "mcp", elicitation_callback=person, **options) as agent:
        assert "Clicked" in agent.ok("click", target="button")
        assert "A person denied" in agent.fails("eval", js="paid++")
        said = agent.fails(
            "batch", commands=["click button", "get title", "click button"], keep_going=True
        )
    assert re.search(r"(?s)Step 1 .*denied.*Clicked", said)
    assert asked[:2] == [
        f"Allow click `button` on {page.url}?",
        f'Allow eval "paid++" on {page.url}?',
    ]
    assert page.eval("paid") == 2


def test_a_models_verb_that_needs_no_session_waits_too(daemon):
    async def person(_, form):
        return types.ElicitResult(action="decline")

    login = ("--url", "http://localhost/", "--username", "ada", "--password", "hunter2")
    daemon.ok("auth", "save", "kept", *login)
    words = ("--confirm-actions", "state", "mcp", "--tools", "state")
    with Host(daemon, *words, elicitation_callback=person) as agent:
        assert "A person denied" in agent.fails("auth_delete", name="kept")
        assert "ada" in agent.ok("auth_list")


def test_a_model_cannot_answer_for_itself(flags, daemon, page):
    assert "the python tool" in daemon.fails(*flags, "mcp", "--tools", "python")
    # This server has no flag: the session's own list binds it.
    with Host(daemon, "mcp", "--tools", "all,python") as agent:
        press = {"method": "Runtime.evaluate", "params": {"expression": "paid++"}}
        raw = agent.portal.start_task_soon(agent.client.call_tool, "cdp_call", press)
        (row,) = until(lambda: json.loads(daemon.ok("confirm", "--json"))["data"]["requests"])
        assert "no tool" in agent.fails("confirm", id=row["id"])
        for step in (f"confirm {row['id']}", "--confirm-actions none get url"):
            assert "beyond the tools" in agent.fails("batch", commands=[f"batch '{step}'"])
        assert "may not run Python" in agent.fails("python", code=f"session.confirm({row['id']!r})")
        daemon.ok("deny", row["id"])
        assert raw.result(60).is_error
    assert page.eval("paid") == 0
