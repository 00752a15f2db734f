"""The checks themselves: each kind of break is reported, and growth is not."""

import copy
import json
from pathlib import Path

import pytest

import cdp_repl
from tests.release import compatible, python_api, surface
from tests.release.manual import Manual

RELEASED = surface.load(Path(__file__).with_name("67a8030"))
CHECKS = {
    "python": compatible.python_breaks,
    "verbs": compatible.verb_breaks,
    "tools": compatible.tool_breaks,
}
GONE = object()


def breaks_after(path, value):
    """Set or delete one item in a copy of the release's surface, and compare the two."""
    part, *keys, last = path.split("/")
    changed = holder = copy.deepcopy(RELEASED[part])
    for key in keys:
        holder = holder[key]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return "\n".join(CHECKS[part](RELEASED[part], changed))


@pytest.mark.parametrize(
    ("new", "complaint"),
    [
        ("(a, b=1, *, c=None)", ""),
        ("(a, b=1, d=2, *, e=3, c=None)", ""),
        ("(a=0, b=1, c=None, **more)", ""),
        ("(a, *, c=None)", "b is gone"),
        ("(first, b=1, *, c=None)", "a is gone; first is new and required"),
        ("(a, d=2, b=1, *, c=None)", "b has moved"),
        ("(a, *, b=1, c=None)", "b has moved"),
        ("(a, /, b=1, *, c=None)", "a is gone; a is new and required"),
        ("(a, b=True, *, c=None)", ""),
        ("(a, b=1, *, c)", "c is now required"),
        ("(a, b=1, *, c=None, d)", "d is new and required"),
    ],
)
def test_signatures(new, complaint):
    assert "; ".join(compatible.signature_breaks("(a, b=1, *, c=None)", new)) == complaint


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("python/cdp_repl/launch", GONE, "launch is gone"),
        ("python/Network/route", GONE, "Network: route is gone"),
        ("python/Loaded/status", GONE, "Loaded: status is gone"),
        ("python/Page/click/gives", [], "it gives no Acted"),
        ("python/Page/url/call", "()", "Page.url: a method became"),
        ("python/Page.aio/click/async", GONE, "awaited"),
        ("python/Session/timeout/settable", GONE, "cannot be set"),
        ("python/Timeout/(bases)/names", ["Error"], "TimeoutError is gone"),
        ("python/Timeout/code/value", "late", "no longer 'timeout'"),
        ("verbs/get title", GONE, "get title is gone"),
        ("verbs/open/aliases", [], "goto is gone"),
        ("verbs/snapshot/flags/-i", GONE, "-i is gone"),
        ("verbs/snapshot/flags/-i", "N", "-i took no value"),
        ("verbs/click/flags/--button", "left|right", "--button took"),
        ("verbs/click/required", ["--button"], "now required"),
        ("verbs/drag/words", ["TARGET", "SOURCE"], "SOURCE is now TARGET"),
        ("verbs/tab/words", ["TAB"], "[TAB] is now TAB"),
        ("verbs/back/words", ["STEPS"], "new and required"),
        ("tools/click", GONE, "click is gone"),
        ("tools/click/profiles", ["all"], "core is gone"),
        ("tools/click/properties/target", GONE, "target is gone"),
        ("tools/click/properties/target/type", "integer", "target was"),
        ("tools/click/properties/button/enum", ["left"], "button was"),
        ("tools/click/required", ["target", "button"], "now required"),
    ],
)
def test_a_break_is_reported(path, value, complaint):
    assert complaint in breaks_after(path, value)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("python/Page/new", {"call": "(a)"}),
        ("verbs/new", RELEASED["verbs"]["back"]),
        ("verbs/back/words", ["[STEPS]"]),
        ("verbs/click/flags/--force", ""),
        ("verbs/click/flags/--button", "left|right|middle|back"),
        ("tools/click/properties/force", {"type": "boolean"}),
        ("tools/click/properties/button/enum", ["left", "right", "middle", "back"]),
    ],
)
def test_growth_is_not(path, value):
    assert breaks_after(path, value) == ""


def test_a_private_class_may_be_renamed():
    renamed = json.dumps(RELEASED["python"]).replace('"Acted"', '"ActionResult"')
    assert "ActionResult" in renamed
    assert compatible.python_breaks(RELEASED["python"], json.loads(renamed)) == []


def test_a_change_to_the_code_itself_is_seen(monkeypatch):
    # This also imports the awaitable twins, which would keep the patch if imported under it.
    before = compatible.python_breaks(RELEASED["python"], python_api.read())
    monkeypatch.setattr(type(cdp_repl.Session().network), "routes", lambda self, tab: None)
    found = compatible.python_breaks(RELEASED["python"], python_api.read())
    assert "Network.routes: tab is new and required" in set(found) - set(before)


def test_only_what_the_manual_shows_is_recorded(tmp_path):
    (tmp_path / "README.md").write_text(
        "Call `launch().go(1, fast=True)`, and stop. It may be `late`."
    )
    types = {
        "cdp_repl": {"launch": {"call": "()", "gives": ["Car"]}, "Bus": {"gives": ["Bus"]}},
        "Car": {"go": {"call": "(a, b=1, *, fast=False, loud=False)"}, "stop": {"call": "()"}},
        "Bus": {"go": {"call": "()"}},
    }
    whole = {"magics": {}, "errors": {"codes": ["late", "lost"]}, "tools": {}, "python": types}
    narrowed = Manual(tmp_path).narrow(whole)
    assert narrowed["errors"] == {"codes": ["late"]}
    assert narrowed["python"] == {
        "cdp_repl": {"launch": {"call": "()", "gives": ["Car"]}},
        "Car": {"go": {"call": "(a, *, fast=...)"}},
    }
