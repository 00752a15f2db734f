import threading

import pytest

import cdp_repl
from cdp_repl.commands import ActionLog, all_verbs, run
from tests.support.waiting import until


def test_a_verb_gives_a_value_text_and_json(session):
    outcome = run(session, "eval ({a: [1, 'é']}) --json")
    assert outcome.value == {"a": [1, "é"]}
    assert outcome.text == '{"a":[1,"é"]}'
    assert outcome.envelope() == {"success": True, "data": {"result": outcome.value}, "error": None}


def test_a_raw_methods_values_are_typed_by_the_protocol(session):
    outcome = run(session, "Runtime.evaluate expression=[7] returnByValue=true")
    assert outcome.value["result"]["value"] == [7]


def test_a_cut_output_says_so(session):
    text = run(session, "eval 'x'.repeat(500) --max-output 20").text
    assert text == '"' + "x" * 19 + "\n… cut by --max-output: 482 more characters."


def test_a_launch_flag_is_never_silently_ignored(session):
    with pytest.raises(cdp_repl.UsageError, match="already has a browser, without this --profile"):
        run(session, "--profile somewhere tab")


def test_the_cdp_flag_connects_and_may_be_repeated(host):
    with cdp_repl.Session() as session:
        assert [run(session, ["--cdp", host.ws_url, "eval", n]).value for n in "12"] == [1, 2]


def test_a_stuck_verb_delays_the_next_but_not_closing_its_tab(session, site):
    hanging, errors = site.route("/hang", lambda request: site.closing.wait()), []

    def stuck():
        try:
            session.page.open(hanging)
        except cdp_repl.Error as error:
            errors.append(error)

    thread = threading.Thread(target=stuck)
    thread.start()
    until(lambda: site.requests)
    with pytest.raises(cdp_repl.Timeout, match="kept tab t2 busy"):
        run(session, "screenshot --timeout 100")
    run(session, "tab close")
    thread.join(20)
    assert len(errors) == 1


def test_the_log_has_every_door_and_no_secret(session, site):
    url = site.page("<p>hi")
    run(session, ["open", url.replace("//", "//ann:hunter2@")])
    session.page.eval("1")
    session.Input.insertText(text="hunter2")
    with pytest.raises(cdp_repl.JavaScriptError):
        session.page.eval("nope()")
    log = session._browser.state(ActionLog).history.items()[-4:]
    assert [(each.name, each.success) for each in log] == [
        ("open", True),
        ("eval", True),
        ("Input.insertText", True),
        ("eval", False),
    ]
    assert "hunter2" not in repr([vars(each) for each in log])


def test_every_verb_has_help_with_its_grammar():
    for each in all_verbs():
        assert each.summary, each.path
        assert run(None, [*each.path.split(), "--help"]).text.startswith(f"Usage: {each.path}")
