"""Tab, through IPython's own completer."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from IPython.core.completer import provisionalcompleter

from cdp_repl.commands import ActionLog, all_verbs
from cdp_repl.ipython import session_of
from cdp_repl.ipython.completion.route import complete


def completed(shell, text):
    """What the text would become with each of our completions."""
    shell.Completer.use_jedi = False
    with provisionalcompleter():
        found = list(shell.Completer.completions(text + "\nlater", len(text)))
    return [text[: each.start] + each.text for each in found if each._origin == "cdp_repl"]


# A bar stands for the cursor, and what follows it is the only completion.
ONLY = [
    "session.Netw|ork",
    "session.Page.navigateT|oHistoryEntry",
    "x = [await session.aio.DOM.getDoc|ument",
    "session.page.aio.DOM.getDoc|ument",
    "page.scree|nshot",
    "CDP.Page.FrameI|d",
    "CDP.Page.NavigateR|esult",
    "page.Page.navigate(u|rl=",
    "page.Page.navigate(\n  url=f('a,b)', x=1),  # (\n  tr|ansitionType=",
    "page.Page.navigate(referrer='r', ref|errerPolicy=",
    "page.Page.navigate({'ur|l",
    "page.Page.captureScreenshot(format='j|peg",
    'page.Page.navigate(transitionType="ty|ped',
    "session.Browser.grantPermissions(permissions=['midi', 'geo|location",
    "page.Fetch.enable(patterns=[{'urlPattern': '*', 'requestStage': 'Res|ponse",
    "session.on('Netw|ork.",
    "page.wait_for('Page.loadE|ventFired",
    "session.events.filter('Page.loadE|ventFired",
    "session.call('Page.navigateT|oHistoryEntry",
    "%%cdp\nx = 1\nDOM.getDoc|ument",
    "%%cdp --tab t1\nPage.captureScreenshot(format='w|ebp",
    "%%cdp\nEmul|ation",
    "%%cdp --bat|ch",
    "%%cdp --events Page.loadE|ventFired",
    "%%cdp --batch\nopen x\ntab ne|w",
    "%cdp scree|nshot",
    "cdp scree|nshot",
    "s = %cdp tab new --l|abel",
    "%cdp eval --j|son",
    "%cdp help window n|ew",
    "%cdp Emul|ation.",
    "%cdp Page.navigateT|oHistoryEntry",
    "%cdp Page.navigate url='a b' tr|ansitionType=",
    "%cdp Page.navigate transitionType=ty|ped",
    "%cdp Page.reload ignoreCache=t|rue",
    "%cdp watch Page.loadE|ventFired",
    "%cdp events Page.loadE|ventFired",
    "%cdp doc Page.FrameI|d",
    "%cdp set device iPhone 15 Pro M|ax",
    "page.emulate.device('iPhone 15 Pro M|ax",
    "session.map(f, u, ta|bs=",
    "await page.aio.snapshot(compact=True, inter|active=",
]


def test_each_place_offers_its_one_completion(offline):
    found = {case: completed(offline, case.partition("|")[0]) for case in ONLY}
    assert found == {case: [case.replace("|", "")] for case in ONLY}


def test_an_enum_value_comes_with_its_quotes(offline):
    start = "page.Page.captureScreenshot(format="
    assert completed(offline, start) == [f'{start}"{each}"' for each in ("jpeg", "png", "webp")]


def test_required_parameters_come_first(offline):
    assert completed(offline, "%cdp DOM.setFileInputFiles ")[0].endswith(" files=")


def test_the_wrong_case_is_forgiven(offline):
    assert completed(offline, "session.DOM.getdoc") == ["session.DOM.getDocument"]


def test_every_verb_completes(offline):
    for verb in all_verbs():
        assert f"%cdp {verb.path}" in completed(offline, f"%cdp {verb.path[:-1]}")


def test_other_code_is_left_to_ipython_and_none_of_it_runs(offline, run):
    run("class Mine:\n    ran = False\n    def __getattr__(self, name): Mine.ran = True")
    run("mine = Mine()")
    session = offline.magics_manager.registry["CDPMagics"].session
    for text in ["mine.Page.nav", "mine.on('Pa", "Page.nav", "# session.Pa", "%%cdp --js\nPage.n"]:
        offer = complete(text, offline.user_ns, session)
        assert offer is None or not offer.matches()
    assert run("Mine.ran") is False


def test_tabs_complete_and_no_command_is_sent(shell):
    own = session_of(shell)
    own.new_tab(label="docs")
    sent = len(own._browser.state(ActionLog).history)
    for start in [
        "%cdp tab d",
        "%cdp use d",
        "%cdp tab close d",
        "%%cdp --tab d",
        "session.use('d",
    ]:
        assert completed(shell, start) == [f"{start}ocs"]
    assert f"%cdp use {own.page.id}" in completed(shell, "%cdp use ")
    assert len(own._browser.state(ActionLog).history) == sent


def test_a_role_locator_completes_with_the_roles_and_names_of_the_page(shell, run, site):
    run(f"page.open({site.page('<button>Save</button><a href=/>Home</a>')!r})")
    for start, offered in [
        ('page.get_by_role("', ["button", "link"]),
        ('page.locator("p").first.get_by_role("button", name="', ["Save"]),
    ]:
        assert completed(shell, start) == [start + each for each in offered]


def test_live_refs_complete_with_what_they_are_until_their_page_goes(shell, run, site):
    run(f"page.open({site.page('<button>Save</button><a href=/>Home</a>')!r})")
    assert completed(shell, "%cdp get text @") == []
    run("%cdp snapshot -i")
    for start, typed in [
        ("%cdp get text ", ""),
        ("%cdp snapshot -s ", "@e"),
        ("%%cdp --batch\nhighlight ", "@"),
        ("page.get_text('", ""),
        ('await page.aio.snapshot(selector="', "@e"),
    ]:
        assert completed(shell, start + typed) == [f"{start}@e1", f"{start}@e2"]
    session = shell.magics_manager.registry["CDPMagics"].session
    assert complete("%cdp highlight @e1", {}, session).matches() == [("@e1", "button Save")]
    run("first = session.tab(page.id); session.new_tab()")
    assert completed(shell, "%cdp get text @") == []
    assert len(completed(shell, "first.get_text('@")) == 2
    run("first.open('about:blank')")
    assert completed(shell, "first.get_text('@") == []


def test_after_a_verb_there_is_what_it_takes_and_no_python(offline, tmp_path):
    def everything(text):
        with provisionalcompleter():
            return [each.text for each in offline.Completer.completions(text, len(text))]

    assert {"-i", "--grep"} <= set(flags := everything("%cdp snapshot "))
    assert all(each.startswith("-") for each in flags)
    for text in ("%cdp snapshot --grep ", "%cdp click imp", "%cdp fill @e1 wh", "%%cdp --tab pr"):
        assert everything(text) == []
    (tmp_path / "old logins").mkdir()
    (tmp_path / "old.json").touch()
    assert everything(f"%cdp state load {tmp_path}/ol") == [
        f'"{tmp_path}/old logins/"',
        f"{tmp_path}/old.json",
    ]


def test_refs_come_in_page_order_and_are_found_by_name(shell, run, site):
    run(f"page.open({site.page('<button>Save</button><a href=/>Home</a>')!r}); page.snapshot()")
    run("%cdp eval document.body.insertAdjacentHTML('afterbegin', '<input aria-label=Email>')")
    run("%cdp snapshot -i")
    for typed, offered in [
        ("@", ["@e3", "@e1", "@e2"]),
        ("e2", ["e2"]),
        ("@sav", ["@e1"]),
        ("@em", ["@e3"]),
        ("@e9", []),
    ]:
        assert completed(shell, f"%cdp click {typed}") == [f"%cdp click {each}" for each in offered]


PIECES = [
    *"()[]{}'\",=:.#\\@ \n-",
    *["%cdp ", "%%cdp ", "session", "page", "CDP", ".Page", "Page.navigate", ".on(", "tab", '"""'],
]


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=400,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_completes_without_an_error(offline, text):
    offer = complete(text, offline.user_ns, offline.magics_manager.registry["CDPMagics"].session)
    assert offer is None or text.endswith(offer.fragment)


def test_a_front_end_that_asks_for_one_line_gets_our_words_and_pythons(offline):
    offline.Completer.use_jedi = False
    fragment, words = offline.complete("", line := "%cdp screens", len(line))
    assert [line.removesuffix(fragment) + word for word in words] == ["%cdp screenshot"]
    assert "print" in offline.complete("", "prin", 4)[1]
