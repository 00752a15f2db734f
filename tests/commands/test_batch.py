import pytest

from cdp_repl import UsageError
from cdp_repl.commands import run


def test_keep_going_runs_every_step_and_fails_as_a_whole(session, page):
    steps = ["eval window.n = 1", "eval nope()", "eval ++n"]
    outcome = run(session, ["batch", *steps, "--keep-going", "--json"])
    assert outcome.failed
    first, second, third = outcome.envelope()
    assert first == {
        "command": ["eval", "window.n", "=", "1"],
        "success": True,
        "result": {"result": 1},
        "error": None,
    }
    assert (second["success"], second["result"], second["code"]) == (False, None, "javascript")
    assert third["result"] == {"result": 2}
    assert "Step 2 (eval nope()) failed: ReferenceError" in outcome.text


def test_after_a_failure_only_steps_that_read_are_run(show):
    page = show("<input type=number value=1000><button onclick='window.paid = 1'>Pay</button>")
    acts = ["click button", "find text Pay", "eval paid = 1", "wait --fn paid=1", "type input 77"]
    acts += ["table --next button", "Runtime.evaluate expression=paid=1", "batch 'click button'"]
    batch = page.batch("fill input 12,50", *acts, "get value input", "find text Pay text")
    assert [step.skipped for step in batch] == [False, *[True] * len(acts), False, False]
    assert (batch.failed, batch.skipped, page.eval("window.paid")) == (True, len(acts), None)
    assert [step.value for step in batch][-2:] == ["1000", "Pay"]
    assert "Step 2 (click button) was skipped." in str(batch)
    assert "77" not in str(batch)
    assert batch.to_envelope()[1]["code"] == "skipped"
    with pytest.raises(UsageError, match="cannot be used together"):
        page.batch("click button", bail=True, keep_going=True)


def test_bail_stops_at_the_first_failure(page):
    batch = page.batch("no-such-verb", "eval window.n = 1", bail=True)
    assert (len(batch), batch.skipped) == (1, 1)
    assert page.eval("window.n") is None


@pytest.mark.parametrize(
    "script",
    [
        "\ufeff# two sums\r\neval 1 + 1\r\n\r\n  eval 'é\u2028'.length + 1\r\n",
        '\ufeff[\r\n["eval", "1 + 1"],\r\n["eval", 3]]\r\n',
        '["eval 1 + 1", "eval 3"]',
    ],
)
def test_standard_input_may_be_lines_or_json_as_people_save_them(session, script):
    assert run(session, ["batch"], lambda: script).text == "2\n3"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("", "no commands"),
        ('[["eval", "window.n = 1"],]', "not valid JSON"),
        ('[["eval", "window.n = 1"], [null]]', "Step 2"),
        ('{"eval": "1"}', "JSON object"),
        ("eval 1".encode("utf-16").decode(errors="replace"), "UTF-8"),
    ],
)
def test_a_bad_script_runs_nothing(page, script, cause):
    with pytest.raises(UsageError, match=cause):
        page.batch(script=script)
    assert page.eval("window.n") is None


def test_the_batch_of_a_tab_stays_in_that_tab(session):
    first = session.tab(session.page.id)
    second = session.new_tab()
    assert not first.batch("eval window.n = 1", "Runtime.evaluate expression=n++").failed
    assert (first.eval("window.n"), second.eval("window.n")) == (2, None)


def test_each_step_has_its_own_deadline(session):
    steps = ["eval await new Promise(() => {})", "eval 1"]
    batch = run(session, ["batch", "--keep-going", "--timeout", "1000", *steps]).value
    assert [step.success for step in batch] == [False, True]
