"""Actions on MUI, Ant Design, react-select, select2, Choices, Inputmask and dnd-kit."""

from pathlib import Path

import pytest

from tests.support.npm import bundle, install
from tests.support.site import Site

PACKAGES = (
    *("react@19", "react-dom@19", "@mui/material@9", "@emotion/react@11", "@emotion/styled@11"),
    *("antd@6", "react-select@5", "select2@4", "jquery@3", "inputmask@5"),
    *("@dnd-kit/core@6", "@dnd-kit/sortable@10", "choices.js@11"),
)
STYLES = ("select2/dist/css/select2.css", "choices.js/public/assets/styles/choices.css")
COMBOBOX = "#widget [role=combobox]"


@pytest.fixture(scope="module")
def app():
    source = Path(__file__).with_name("kits").joinpath("app.jsx").read_text(encoding="utf-8")
    modules = install(*PACKAGES, "esbuild@0.28")
    styles = "".join((modules / each).read_text(encoding="utf-8") for each in STYLES)
    with Site() as site:
        headers = {"Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "max-age=600"}
        site.page(bundle(source, *PACKAGES, minify=True), "/app.js", headers=headers)
        yield site.page(
            f"<!doctype html><style>{styles}</style>"
            "<div id=root></div><script src=/app.js></script>"
        )


@pytest.fixture
def kit(page, app):
    def open_widget(name):
        page.open(f"{app}#{name}")
        page.wait("#widget > *", state="attached")
        return page

    return open_widget


@pytest.mark.parametrize(
    "name",
    [
        "mui",
        "muiAuto",
        "ant",
        "antSearch",
        "antTree",
        "react",
        "reactPlain",
        "reactLate",
        "select2",
        "choices",
    ],
)
def test_select_chooses_one_option(kit, name):
    page = kit(name)
    done = page.select(COMBOBOX, "Oak")
    assert page.eval("state") == "w1"
    assert done.message.startswith('Selected "Oak" in @')
    assert str(done) == done.message
    page.select("#widget", "red oak" if name != "reactLate" else "Red oak")
    assert page.eval("state") == "w2"
    page.select(COMBOBOX, "Red oak")
    assert page.eval("state") == "w2"


@pytest.mark.parametrize(
    "name",
    ["muiMany", "muiAutoMany", "antMany", "antTreeMany", "reactMany", "select2Many", "choicesMany"],
)
def test_select_makes_several_options_the_whole_choice(kit, name):
    page = kit(name)
    page.select(COMBOBOX, "Oak", "Teak")
    assert sorted(page.eval("state")) == ["w1", "w3"]
    page.select(COMBOBOX, "Teak")
    assert page.eval("state") == ["w3"]
    page.select(COMBOBOX)
    assert page.eval("state") == []


@pytest.mark.parametrize("name", ["muiAuto", "ant", "react", "select2"])
def test_select_goes_by_index_and_clears(kit, name):
    page = kit(name)
    page.select(COMBOBOX, index=3)
    assert page.eval("state") == "w3"
    assert page.select(COMBOBOX).message.startswith("Cleared")
    assert page.eval("state") is None


@pytest.mark.parametrize("name", ["antVirtual", "antVirtualSearch"])
def test_select_finds_an_option_far_down_a_virtual_list(kit, name):
    page = kit(name)
    page.select(COMBOBOX, "Plank 300")
    assert page.eval("state") == "p300"
    page.select(COMBOBOX, index=40)
    assert page.eval("state") == "p40"


def test_select_on_a_hidden_select_works_its_widget(kit):
    page = kit("select2")
    assert page.select("select", "w3").data == {"values": ["w3"]}
    assert page.eval("state") == "w3"


def test_select_fails_if_the_widget_keeps_its_choice(kit, fails):
    page = kit("muiStubborn")
    with fails('did not take the choice: "Oak" did not stay chosen. It shows "Ash"', "unchanged"):
        page.select(COMBOBOX, "Oak")


@pytest.mark.parametrize("name", ["mui", "muiAuto"])
def test_a_missing_option_leaves_the_widget_as_it_was(kit, fails, name):
    page = kit(name)
    with fails('no option "Elm" .it has "Ash", "Oak"', "no_option", within=4):
        page.select(COMBOBOX, "Elm")
    assert page.eval("state") == "w0"
    assert page.get_attr(COMBOBOX, "aria-expanded") == "false"


@pytest.mark.parametrize("name", ["mui", "ant", "reactPlain"])
def test_a_click_opens_a_list_and_says_no_more(kit, name):
    page = kit(name)
    done = page.click(COMBOBOX)
    assert str(done) == done.message
    assert page.get_attr(COMBOBOX, "aria-expanded") == "true"


@pytest.mark.parametrize("name", ["mui", "ant", "react", "select2"])
def test_the_snapshot_of_an_open_list_offers_what_can_be_clicked(kit, name):
    page = kit(name)
    page.click(COMBOBOX)
    page.wait(text="Teak")
    for node in page.snapshot(interactive=True):
        assert node.name != "w1"  # Ant Design's stand-ins
        if node.name == "Teak":
            teak = node
    page.click(f"@{teak.ref}")
    assert page.eval("state") == "w3"


@pytest.mark.parametrize(
    ("name", "value"),
    [("muiSlider", 3217), ("muiUpright", 73), ("antSlider", 100), ("antReversed", 7)],
)
def test_fill_sets_a_slider_that_commits_on_release(kit, name, value):
    page = kit(name)
    page.fill("#widget :is([role=slider], [type=range])", str(value))
    assert page.eval("state") == value


@pytest.mark.parametrize("verb", ["type", "fill"])
@pytest.mark.parametrize(
    ("name", "text", "held"),
    [("phone", "5550100123", "+1 (555) 010-0123"), ("day", "19072031", "19/07/2031")],
)
def test_a_mask_takes_its_digits(kit, verb, name, text, held):
    page = kit(name)
    getattr(page, verb)("#widget input", text)
    page.wait(fn=f"state === {held!r}")


def test_fill_goes_through_the_calendar_of_a_read_only_field(kit):
    page = kit("antDay")
    for day, shown in (("2031-07-30", "30/07/2031"), ("2029-12-01", "01/12/2029")):
        assert page.fill("#widget input", day).notes == [f'It shows "{shown}".']
        assert page.eval("state") == shown


def test_fill_spreads_a_code_and_replaces_it(kit):
    page = kit("code")
    for code in ("4821", "9073"):
        page.find_and("first", "#widget input", "fill", code)
        assert page.eval("state") == code


@pytest.mark.parametrize("name", ["rows", "heldRows"])
def test_drag_reorders_rows(kit, name):
    page = kit(name)
    done = page.drag("#Ash", "#Teak")
    assert page.eval("state") == ["Oak", "Teak", "Ash", "Pinned"]
    assert not done.notes


def test_a_drag_that_moved_nothing_fails(kit, fails):
    page = kit("rows")
    with fails("moved nothing: no drag began", "unchanged"):
        page.drag("#Pinned", "#Ash")
    with fails("moved nothing: the page reacted", "unchanged"):
        page.drag("#Ash", "[aria-label=Note]")
    assert page.eval("state") == ["Ash", "Oak", "Teak", "Pinned"]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("snackbar", 'Alert: "Could not save"'),
        ("dialog", "Overwrite the draft?"),
        ("antMessage", 'Alert: "Could not save"'),
        ("antForm", "Invalid field"),
    ],
)
def test_a_click_tells_what_it_brought_up(kit, name, said):
    assert said in str(kit(name).click("text=Save"))
