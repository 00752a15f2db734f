"""Verbs on a page that keeps reloading."""

import pytest

from cdp_repl import CDPError, Error, Timeout, UsageError
from cdp_repl.commands import navigated
from cdp_repl.commands.dispatch import run
from cdp_repl.commands.effects import only_reads
from cdp_repl.commands.table import all_verbs, verb_table
from cdp_repl.devtools.sources import verbs as source_verbs
from cdp_repl.wire.deadline import deadline, grace

PAGE = """<link rel=stylesheet href=/a.css><script src=/a.js></script>
<input id=it type=checkbox><table><tr><th>a<tr><td>1</table>
<script>onload = () =>
  sessionStorage.left-- > 0 && setTimeout(() => location.reload(), 20)</script>"""
WORDS = {"target": "#it", "source": "#it", "place": "a.js", "by": "text", "value": "1", "js": "1"}
WORDS |= {"selector": "#it", "path": "file", "baseline": "file", "direction": "up", "key": "a"}
# They would leave the page, stop it, or take seconds to read its whole heap.
LEFT_OUT = ("debug", "heap", "trace", "profiler", "coverage", "inspect", "fetch", "clipboard")


@pytest.fixture
def served(show, site):
    site.page("input { color: red }", "/a.css", headers={"Content-Type": "text/css"})
    script = "addEventListener('click', () => {})"
    site.page(script, "/a.js", headers={"Content-Type": "text/javascript"})
    return show(PAGE)


def start_reloading(page, times):
    page.eval(f"sessionStorage.left = {times}; void setTimeout(onload)")


def outcome(call):
    try:
        return call()
    except Error as error:
        assert not isinstance(error, CDPError), error
        return error


@pytest.mark.parametrize("reads", [True, pytest.param(False, marks=pytest.mark.wide)])
def test_no_verb_gives_a_raw_protocol_error(session, served, reads, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start_reloading(served, 10**6)
    answered = []
    for verb in all_verbs():
        on_page = verb.guard in ("act", "watch", "evaluate", "tab")
        if on_page and not verb.path.startswith(LEFT_OUT) and only_reads(verb, {}) == reads:
            needed = list(verb.signature.parameters.values())[1:]
            words = [WORDS.get(each.name, "1") for each in needed if each.default is each.empty]
            with session.deadline(0.5):
                got = outcome(lambda: run(session, [*verb.path.split(), *words]))  # noqa: B023
            answered.append(not isinstance(got, UsageError))
    assert sum(answered) > 20


@pytest.mark.parametrize(
    ("command", "texts"),
    [("css #it color", ["red"]), ("listeners #it", ["click"]), ("sources", ["a.css", "a.js"])],
)
def test_an_inspector_gives_a_whole_answer_or_says_why_not(session, served, command, texts):
    start_reloading(served, 4)
    while True:
        is_last = outcome(lambda: served.eval("sessionStorage.left")) == "-1"
        got = outcome(lambda: run(session, command).value)
        assert "navigated" in str(got) or all(text in str(got) for text in texts), got
        if is_last:
            break
    assert not isinstance(got, Error)


def test_a_timeout_says_that_the_page_kept_navigating(served):
    def body():
        for _ in range(3):
            served.reload(timeout=30)
        raise Timeout("Timed out.")

    # The reloads get a time of their own, as the verb's has already run out.
    with deadline(0), pytest.raises(Timeout, match="navigated 3 times"):
        navigated.across_navigations(verb_table()["click"], {}, served._tab, grace(30)(body))


@pytest.mark.parametrize(("name", "runs"), [("click", 1), ("css", 2)])
def test_only_a_read_is_run_again(show, name, runs):
    page, calls = show("<p>Still"), []

    def body():
        calls.append(name)
        if len(calls) == 1:
            page.reload()
            page.call("DOM.describeNode", {"nodeId": 999_999})

    got = outcome(lambda: navigated.across_navigations(verb_table()[name], {}, page._tab, body))
    assert len(calls) == runs
    assert got is None if name == "css" else "may have taken effect" in got.message


def test_a_command_that_a_navigation_overtakes_is_run_again(session, served, monkeypatch):
    list_files, calls = source_verbs.tab_files, []

    def overtaken(tab):
        calls.append(tab)
        if len(calls) > 1:
            return list_files(tab)
        served.reload()
        return []

    monkeypatch.setattr(source_verbs, "tab_files", overtaken)
    assert {"a.css", "a.js"} <= {row["file"] for row in run(session, "sources").value}
