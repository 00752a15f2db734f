import json
from urllib.parse import urlsplit

import pytest

import cdp_repl
from cdp_repl.commands import run
from cdp_repl.devtools.performance.profiler import hottest_functions
from cdp_repl.devtools.performance.trace_summary import TraceSummary
from tests.support.bundlers import build_shop

BUSY = """<h1>Busy</h1><script>
function grind(ms) { for (let n = 0, end = Date.now() + ms; n % 1e5 || Date.now() < end; n++); }
function checkout() { performance.mark('påid ✓'); grind(150); }
</script>"""
# The Performance panel that ships in the browser, given the file as its Load button would.
LOAD_IN_DEVTOOLS = """async (text) => {
  const { TimelinePanel } = await import('./panels/timeline/timeline.js');
  const panel = TimelinePanel.TimelinePanel.instance();
  const { ModelUpdateEvent } = (await import('./models/trace/trace.js')).TraceModel;
  const model = panel.model, before = model.size();
  const parsed = new Promise((done) =>
    model.addEventListener(ModelUpdateEvent.eventName, () => model.size() > before && done()));
  await panel.loadFromFile(new File([text], 'recording.json'));
  await parsed;
  const { Samples, UserTimings } = model.parsedTrace().data;
  const profiles = [...Samples.profilesInProcess.values()].flatMap((each) => [...each.values()]);
  const nodes = profiles.flatMap((each) => each.parsedProfile.nodes());
  return {
    functions: nodes.map((each) => each.callFrame.functionName),
    marks: UserTimings.performanceMarks.map((each) => each.name),
  };
}"""


@pytest.mark.wide
def test_devtools_opens_traces_and_profiles(session_on_port, site, tmp_path):
    page = session_on_port.page
    page.trace.start(screenshots=True)
    page.open(site.page(BUSY))
    page.eval("setTimeout(checkout); await new Promise((done) => setTimeout(done))")
    trace = page.trace.stop(tmp_path / "a trâce.json")
    page.open(site.page(BUSY, cross=True))  # V8 would charge an optimised loop to its caller
    page.profiler.start()
    page.eval("checkout()")
    profile = page.profiler.stop(tmp_path / "page.cpuprofile")

    assert {each["step"]: each["selfMs"] for each in trace}["Run callbacks"] >= 140
    assert "over 50 ms; the longest took" in str(trace)
    by_name = {each["function"]: each for each in profile}
    assert by_name["checkout"]["totalMs"] >= by_name["grind"]["totalMs"] > 50
    assert by_name["grind"]["line"] == 2

    address = urlsplit(session_on_port.ws_url).netloc
    session_on_port.timeout = 90
    devtools = session_on_port.new_tab(
        f"http://{address}/devtools/devtools_app.html?panel=timeline"
    )
    devtools.eval("while (!globalThis.UI?.panels?.timeline) await new Promise(setTimeout)")
    opened = devtools.eval(LOAD_IN_DEVTOOLS, trace.path.read_text())
    assert "grind" in opened["functions"]
    assert "påid ✓" in opened["marks"]
    assert "grind" in devtools.eval(LOAD_IN_DEVTOOLS, profile.path.read_text())["functions"]


@pytest.mark.parametrize(("kind", "key"), [("trace", "traceEvents"), ("profiler", "samples")])
def test_a_bad_path_loses_no_recording(show, session, tmp_path, kind, key):
    page = show(BUSY)
    with pytest.raises(cdp_repl.UsageError, match=f"`{kind} start` first"):
        run(session, [kind, "stop", str(tmp_path / "early.json")])
    run(session, f"{kind} start")
    with pytest.raises(cdp_repl.UsageError, match="already running"):
        run(session, f"{kind} start")
    page.eval("checkout()")
    with pytest.raises(cdp_repl.Error, match="Cannot write"):
        run(session, [kind, "stop", str(tmp_path)])
    saved = run(session, [kind, "stop", str(tmp_path / "kept.json"), "--json"]).data["path"]
    assert json.loads((tmp_path / saved).read_text())[key]


def test_a_trace_names_the_costly_functions_by_their_original_names(page, site, tmp_path):
    page.open(site.folder(build_shop()) + "index.html")
    page.trace.start()
    page.eval("await new Promise((done) => setTimeout(() => done(shop.spin(300))))")
    trace = page.trace.stop(tmp_path / "trace.json")
    (spin,) = (row for row in trace.functions if row["function"] == "spin")
    assert spin["url"].endswith(".ts") and spin["totalMs"] > 100
    assert "spin" in str(trace) and "spin" in trace._repr_html_()
    assert trace.to_json()["functions"] == trace.functions.to_records()


def test_a_trace_whose_tab_was_closed_says_so_and_can_start_again(own_session, tmp_path):
    own_session.new_tab().trace.start()
    own_session.close_tab()
    with pytest.raises(cdp_repl.Error, match="its trace was lost"):
        own_session.page.trace.stop(tmp_path / "lost.json")
    own_session.page.trace.start()
    assert own_session.page.trace.stop(tmp_path / "next.json").path.stat().st_size


def test_a_profile_goes_on_after_a_move_to_another_site(show, site, tmp_path):
    page = show("<p>first")
    page.profiler.start()
    page.open(site.page(f"{BUSY}<script>checkout()</script>", cross=True))
    profile = page.profiler.stop(tmp_path / "moved.cpuprofile")
    assert "grind" in [each["function"] for each in profile]
    assert "moved to another process" in str(profile)


def test_a_recursive_call_counts_once_in_its_total():
    def node(number, name, *children):
        frame = {"functionName": name, "url": "a.js", "lineNumber": 0, "columnNumber": 0}
        return {"id": number, "callFrame": frame, "children": children}

    nodes = [node(1, "(root)", 2), node(2, "walk", 3), node(3, "walk", 4), node(4, "leaf")]
    profile = {"nodes": nodes, "startTime": 0, "samples": [2, 3, 4, 1], "timeDeltas": [1000] * 4}
    rows = [(row["function"], row["selfMs"], row["totalMs"]) for row in hottest_functions(profile)]
    assert rows == [("walk", 2, 3), ("leaf", 1, 1)]


@pytest.mark.parametrize("chunk", [1, 7, 10_000])
def test_a_step_counts_without_the_steps_inside_it_however_the_trace_is_cut(chunk):
    def event(name, pid=1, **fields):
        return json.dumps({"name": name, "pid": pid, "tid": 1, **fields}, separators=(",", ":"))

    events = [
        *(event("thread_name", pid, args={"name": "CrRendererMain"}) for pid in (1, 2)),
        event("TracingStartedInBrowser", args={"data": {"frames": [{"processId": 1}]}}),
        event("Layout", ts=10_000, dur=20_000),
        event("RunTask", ts=0, dur=70_000),
        event("RunTask", pid=2, ts=0, dur=900_000),
    ]
    text, summary = ('{"traceEvents":[\n' + ",\n".join(events) + "],\n}").encode(), TraceSummary()
    for start in range(0, len(text), chunk):
        summary.feed(text[start : start + chunk])
    rows, note = summary.finish()
    assert [(row["step"], row["selfMs"]) for row in rows] == [("Other work", 50), ("Layout", 20)]
    assert note == "1 task over 50 ms; the longest took 70 ms."
