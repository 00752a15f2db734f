"""Connecting to a runtime, its start and its exit, and what it cannot do."""

import pytest

import cdp_repl
from cdp_repl.browser.file_roots import FileRoots, model_roots
from cdp_repl.commands import run
from cdp_repl.commands.dispatch import invoke
from cdp_repl.commands.table import all_verbs
from cdp_repl.wire.deadline import bind_context_var
from tests.support.runtimes import kinds, run_by_itself, started
from tests.support.waiting import until

CAN_WAIT = kinds("node", "node-cjs", "node-26", "deno")


@pytest.mark.parametrize("kind", CAN_WAIT)
def test_a_waiting_process_is_paused_at_its_start_and_runs_once_we_leave(attach, session, kind):
    process = attach(kind, "--inspect-brk")
    assert session.page.debugger.wait().file.endswith(".ts")
    assert session.page.eval("typeof shop") == "undefined"
    session.page.debugger.break_at("prices.ts:14")
    session.close()
    assert process.stdout.readline().startswith("ordered")


@pytest.mark.parametrize("kind", CAN_WAIT)
def test_a_program_that_ends_exits_while_we_are_connected(attach, session, page, kind):
    process = attach(kind)
    run_by_itself(page, process, "shop.stop()")
    assert process.wait(20) == 0
    with pytest.raises(cdp_repl.NotConnected, match="has exited") as raised:
        page.eval("1")
    assert raised.value.code == "exited"
    assert not session.connected
    assert page.console()[0].original.endswith("prices.ts:38")


def test_a_crash_gives_its_code_and_its_error(attach, page):
    process = attach()
    page.debugger.break_at(exceptions="uncaught")
    run_by_itself(page, process, "shop.order(-1)")
    assert page.debugger.wait().reason == "Uncaught RangeError: negative total"
    page.debugger.resume()
    assert process.wait(20) == 1
    with pytest.raises(cdp_repl.NotConnected, match="exited with code 1"):
        page.click("a")
    (error,) = page.errors()
    assert error.text == "Uncaught RangeError: negative total"
    assert error.original.endswith("prices.ts:17")


@pytest.mark.parametrize("kind", kinds("node", "deno"))
def test_a_short_program_is_covered_from_its_start_to_its_end(attach, page, kind):
    process = attach(kind, "--inspect-brk")
    page.debugger.wait()
    page.coverage.start()
    page.debugger.resume()
    process.stdout.readline()
    run_by_itself(page, process, "shop.stop()")
    until(lambda: page._browser.runtime.has_ended)
    (prices,) = (each for each in page.coverage.stop() if each.file.endswith("prices.ts"))
    assert (prices.hits[14], prices.hits[23]) == (1, 0)
    assert process.wait(20) == 0


def test_a_killed_process_is_reported_and_no_browser_takes_its_place(attach, session, page):
    attach().kill()
    until(lambda: not session.connected)
    with pytest.raises(cdp_repl.NotConnected, match="connection to the process was lost"):
        page.open("about:blank")


@pytest.mark.parametrize("kind", kinds("node", "deno", "workerd"))
def test_raw_commands_and_events_have_a_session_of_their_own(attach, session, page, kind):
    attach(kind)
    with session.expect("Runtime.consoleAPICalled", lambda got: got["args"][0]["value"] == "raw"):
        assert session.Runtime.evaluate(expression="console.log('raw'), 7")["result"]["value"] == 7
    page.debugger.break_at("prices.ts:23", log="receipt.total")
    assert not session.events.filter("Debugger.*")
    session.Debugger.enable()
    assert session.events.filter("Debugger.scriptParsed")
    assert session.Debugger.disable() == session.Runtime.disable() == {}
    page.eval("console.log('ours')")
    assert page.console()[-1].text == "ours"
    assert page.debugger.breakpoints()[0]["bound"]
    with pytest.raises(cdp_repl.CDPError, match="wasn't found"):
        session.Page.reload()


def test_a_raw_disable_takes_its_own_breakpoints_and_leaves_ours(attach, session, page):
    attach()
    page.debugger.break_at("prices.ts:23")
    session.Debugger.enable()
    function = session.Runtime.evaluate(expression="shop.spin")["result"]["objectId"]
    session.Debugger.setBreakpointOnFunctionCall(objectId=function)
    session.Debugger.disable()
    assert page.eval("shop.spin(2)") == 1
    page.sources()  # which turns the debugger on and off, in a third session
    with pytest.raises(cdp_repl.PagePaused, match=r"prices\.ts:23"):
        page.eval("shop.refund({ total: 1 })")


def test_every_verb_that_needs_a_page_says_so(attach, session):
    attach()
    verbs = [x for x in all_verbs() if x.needs_page and x.owner and x.guard != "steps"]
    assert {"open", "click", "cookies", "tab new", "css"} <= {each.path for each in verbs}
    for verb in verbs:
        required = [x for x in verb.signature.parameters.values() if x.default is x.empty][1:]
        named = {x.name: "x" for x in required if x.kind not in (x.VAR_POSITIONAL, x.VAR_KEYWORD)}
        with pytest.raises(cdp_repl.Error, match=r"needs a page, and node\.js/\S+ has none"):
            invoke(session, verb, named)
    with pytest.raises(cdp_repl.Error, match="--event` needs a page"):
        run(session, "debug break --event click")


def test_it_is_reached_by_its_socket_too_but_takes_no_option_of_a_browser(attach, session):
    process = attach()
    url = str.__str__(session.ws_url)
    assert "dist/main.mjs" in session.connect(url).message
    assert "dist/main.mjs" in run(session, "tab").text
    with pytest.raises(cdp_repl.Error, match="--user-agent needs a page"):
        session.connect(process.port, user_agent="x")
    assert not session.connected


def test_a_model_that_is_kept_to_its_folders_may_not_connect(session, service):
    with started("node", service) as process, bind_context_var(model_roots, FileRoots([service])):
        with pytest.raises(cdp_repl.Error, match="--allow files"):
            session.connect(process.port)
        assert not session.connected


@pytest.mark.wide
def test_one_of_several_targets_is_chosen_and_connecting_again_works(attach, session):
    process = attach("workerd")
    with pytest.raises(cdp_repl.UsageError, match=r"(?s)2 targets.*--target.*shop.*stock"):
        session.connect(process.port)
    for _ in range(2):
        assert session.connect(process.port, target="stock").message.endswith("worker stock.")
        assert session.page.eval("shop.first") == 4


@pytest.mark.wide
def test_a_process_that_blocks_for_long_is_not_given_up(attach, page):
    attach()
    blocks = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 8000)"
    assert page.eval(blocks, timeout=30) == "timed-out"


@pytest.mark.wide
def test_the_shell_has_it(cli, service):
    with started("node", service) as process:
        assert "Connected to node.js" in cli.ok("connect", str(process.port))
        assert cli.ok("eval", "shop.order(2)") == "8"
        assert "needs a page" in cli.fails("snapshot")
