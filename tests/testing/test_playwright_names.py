"""Each of Playwright's names is ours too, or an error says what to write or that there is none."""

import inspect
import re

import pytest
from playwright import sync_api as playwright

import cdp_repl
from cdp_repl import UsageError, expect
from cdp_repl.commands.playwright_names import EVENTS, NAMES
from cdp_repl.types import LocatorAssertions, PageAssertions

CLASSES = {
    "Page": cdp_repl.Page,
    "Locator": cdp_repl.Locator,
    "Route": cdp_repl.Route,
    "LocatorAssertions": LocatorAssertions,
    "PageAssertions": PageAssertions,
    "Expect": type(expect),
}
# Each of its objects inherits these, and of ours only a page has events.
EMITTER = {"on", "once", "remove_listener"}


def public(kind):
    return {name for name in dir(kind) if not name.startswith("_")}


@pytest.mark.parametrize("name", CLASSES)
def test_every_name_is_the_same_redirected_or_absent(name):
    ours = CLASSES[name]
    theirs = public(getattr(playwright, name)) - (EMITTER if name != "Page" else set())
    assert not public(ours) & NAMES[name].keys(), "a redirect that can never be reached"
    for lacking in sorted(theirs - public(ours)):
        with pytest.raises(AttributeError, match=r"Playwright's name\. (Here, write|.*no equival)"):
            getattr(object.__new__(ours), lacking)


def test_what_an_error_says_to_write_exists(page, session):
    locator = page.locator("p")
    roots = {"page": page, "session": session, "locator": locator}
    roots |= {"expect(page)": expect(page), "expect(locator)": expect(locator)}
    spellings = [each for table in (*NAMES.values(), EVENTS) for each in table.values() if each]
    uses = re.findall(
        r"(expect\(\w+\)|\bpage|\bsession|\blocator)((?:\.\w+)+)(?:\(([^()]*)\))?",
        "\n".join(spellings).replace("page.locator(selector)", "locator"),
    )
    assert len(uses) > 100
    for root, path, arguments in uses:
        found = roots[root]
        for name in path[1:].split("."):
            found = getattr(found, name)
        for keyword in re.findall(r"(\w+)=", arguments):
            assert keyword in inspect.signature(found).parameters, (path, keyword)
    for event in re.findall(r'\.(?:on|expect)\("(?!Domain)([\w.]+)"', "\n".join(spellings)):
        assert event in cdp_repl.schema.event_names()


def test_a_name_leads_to_ours_and_a_typo_is_still_a_typo(page):
    with pytest.raises(AttributeError, match=r"write: page\.open\(url\)"):
        page.goto("about:blank")
    with pytest.raises(AttributeError, match=r"page\.open"):
        page.aio.goto("about:blank")
    with pytest.raises(AttributeError, match=r"expect\(page\)\.not_to_match_snapshot"):
        expect(page).not_to_match_aria_snapshot("- button")
    with pytest.raises(AttributeError, match="has no attribute 'clikc'"):
        page.locator("p").clikc()


def test_each_keyword_of_a_shared_method_is_taken_or_refused_at_once(page):
    locator = page.locator("p")
    subjects = {"Page": page, "Locator": locator, "LocatorAssertions": expect(locator)}
    refused = 0
    for kind, subject in subjects.items():
        theirs = getattr(playwright, kind)
        for name in sorted(public(theirs) & public(type(subject))):
            if not inspect.isfunction(method := getattr(theirs, name)) or name == "on":
                continue
            ours = inspect.signature(getattr(subject, name)).parameters
            for keyword, parameter in inspect.signature(method).parameters.items():
                if parameter.kind is parameter.KEYWORD_ONLY and keyword not in (*ours, "timeout"):
                    with pytest.raises(UsageError, match=f"no keyword `{keyword}`.\n.*It takes"):
                        getattr(subject, name)(**{keyword: True})
                    refused += 1
    assert refused > 50


def test_an_event_that_can_never_fire_is_refused(page):
    signature = inspect.getsource(playwright.Page).split("def once")[0]
    theirs = set(re.findall(r'Literal\["(\w+)"\]', signature))
    assert {"pageerror", "dialog"} <= theirs
    for name in (*theirs, "click", "page.error", "Oops"):
        with pytest.raises(UsageError):
            page.on(name, print)
    with pytest.raises(UsageError, match=r"Runtime\.exceptionThrown"):
        page.wait_for("pageerror")
    page.on("Newer.thingHappened", print)()
