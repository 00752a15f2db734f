"""The installed command, under the SDK's own client."""

import base64
import io
import json

import pytest
from PIL import Image

from cdp_repl.commands import all_verbs
from tests.support.kernel import Kernel
from tests.support.mcp_client import Host
from tests.support.waiting import until

FORM = """<title>Form</title><label>Name <input id=name></label>
<button onclick="document.title = 'Hi ' + document.querySelector('input').value">Greet</button>"""


@pytest.fixture(scope="module")
def core(daemon, host):
    with Host(daemon, "--cdp", host.ws_url, "--max-output", "2000", "mcp") as client:
        yield client


@pytest.fixture(scope="module")
def everything(daemon, host):
    with Host(daemon, "--cdp", host.ws_url, "mcp", "--tools", "all", mode="legacy") as client:
        yield client


@pytest.fixture
def form(core, show):
    """The test's own tab, made the daemon's active one too."""
    page = show(FORM)
    core.ok("tab", tab=page.target_id)
    return page


def test_the_core_list_is_whole_and_small(core):
    tools = core.tools()
    wanted = """open back forward reload close snapshot screenshot read click fill type press check
        uncheck select scroll wait get_text get_url get_title eval tab tab_new tab_close
        table extract hover upload get_attr get_value find find_nth dialog_accept dialog_dismiss
        batch"""
    assert set(wanted.split()) <= tools.keys()
    assert tools.keys() == {each.path.replace(" ", "_") for each in all_verbs() if each.brief}
    sent = [each.model_dump(by_alias=True, exclude_none=True) for each in tools.values()]
    assert len(json.dumps({"tools": sent}, separators=(",", ":")).encode()) <= 10_000
    assert tools["snapshot"].annotations.read_only_hint
    assert not tools["eval"].annotations


def test_a_form_is_filled_in_by_refs(core, form):
    lines = core.ok("snapshot", interactive=True).splitlines()
    field, button = ("@" + line.partition("ref=")[2].rstrip("]") for line in lines)
    core.ok("fill", target=field, text="--json  Zoë")
    core.ok("click", target=button)
    assert form.eval("document.querySelector('input').value") == "--json  Zoë"
    assert core.ok("get_title") == form.eval("document.title") == "Hi --json Zoë"


def test_a_screenshot_is_an_image(core, form, daemon):
    form.eval("document.body.style.background = 'rgb(0, 128, 0)'")
    said, picture = core.call("screenshot", path="my shot.jpg").content
    image = Image.open(io.BytesIO(base64.b64decode(picture.data)))
    assert (picture.mime_type, image.format) == ("image/jpeg", "JPEG")
    assert image.getpixel((300, 300)) == pytest.approx((0, 128, 0), abs=3)
    assert json.loads(said.text)["path"] == str(daemon.cwd / "my shot.jpg")
    form.eval("document.body.style.height = '9000px'")
    _, picture, note = core.call("screenshot", full=True).content
    image = Image.open(io.BytesIO(base64.b64decode(picture.data)))
    assert (image.height, image.getpixel((100, 1900))[:3]) == (2000, (0, 128, 0))
    assert f"to {image.width}x2000" in note.text


def test_an_argument_that_core_does_not_list_is_still_taken(core, everything, form):
    assert "count" not in core.tools()["click"].input_schema["properties"]
    assert everything.tools()["click"].input_schema["properties"]["count"]["description"]
    form.eval(
        "void (document.querySelector('button').onclick = event => document.title = event.detail)"
    )
    core.ok("click", target="button", count=3)
    assert form.get_title() == "3"


def test_a_failure_is_a_tool_error_with_its_hint(core, form):
    assert "snapshot" in core.fails("click", target="@e999")
    assert "snapshot" in core.fails("screenshot", target="@e999")
    assert "Did you mean target?" in core.fails("click", targets="@e1")
    assert "needs url" in core.fails("open")
    assert "whole number" in core.fails("snapshot", depth="deep")
    assert "no tool" in core.fails("python", code="1")
    assert "beyond the tools" in core.fails("batch", commands=["eval ran = 1", "install"])
    assert form.eval("typeof ran") == "undefined"


def test_long_and_broken_text_arrives_cut_and_whole(core, form):
    assert "cut by --max-output" in core.ok("eval", js="'x'.repeat(5000)")
    assert core.ok("eval", js=r"'\ud800é'") == r'"\ud800é"'


def test_giving_up_on_a_call_stops_it_in_the_session(core, form, daemon):
    never = "new Promise(() => document.title = 'waiting')"
    waiting = core.portal.start_task_soon(core.client.call_tool, "eval", {"js": never})
    until(lambda: form.eval("document.title") == "waiting")
    assert core.ok("get_title") == "waiting"
    waiting.cancel()
    until(lambda: daemon.status()["running"] == 0)


def test_the_protocol_is_searched_called_and_heard(everything, form):
    assert "Emulation.setTimezoneOverride" in everything.ok("cdp_search", words="timezone")
    assert "timezoneId" in everything.ok("cdp_doc", name="Emulation.setTimezoneOverride")
    everything.ok("cdp_call", method="Runtime.enable")
    said = everything.ok(
        "cdp_call", method="Runtime.evaluate", params={"expression": "console.log(x = 42)", "y": 1}
    )
    assert form.eval("x") == 42
    assert 'no "y"' in said
    assert '"value":42' in everything.ok("cdp_events", pattern="Runtime.consoleAPICalled")
    assert "doc Page.navigate" in everything.fails("cdp_call", method="Page.navigate")


def test_all_runs_no_python_and_no_program(everything):
    tools = everything.tools()
    assert "python" not in tools
    assert not {"executable_path", "args"} & tools["launch"].input_schema["properties"].keys()
    assert "not a method" in everything.fails("cdp_call", method="Some.variable")


def test_an_agent_works_in_a_notebooks_browser(daemon, show):
    page = show(FORM)
    with Kernel() as kernel, Host(daemon, "mcp", "--tools", "core,python") as agent:
        kernel.run("%load_ext cdp_repl\n%cdp bridge start --session notebook")
        kernel.run(f"session.connect({page._browser.ws_url!r}); session.use({page.target_id!r})")
        kernel.run("%cdp snapshot -i\nwho = 'Ada'")
        agent.ok("fill", target="@e1", text="Ada", session="notebook")
        assert kernel.value("page.eval('document.querySelector(`input`).value') == who") == "True"
        assert agent.ok("python", code="seen = who * 2; seen", session="notebook") == "AdaAda"
        assert kernel.value("seen") == "'AdaAda'"
        assert "NameError" in agent.fails("python", code="who + '!'")


def test_a_wrong_profile_is_named_and_the_end_of_input_ends_it(daemon):
    assert "Did you mean network?" in daemon.fails("mcp", "--tools", "core,netwrk")
    assert daemon.ok("mcp") == ""


def test_it_starts_a_daemon_with_its_own_flags(cli):
    with Host(cli, "--idle-timeout", "2s", "mcp") as agent:
        assert "No browser" in agent.ok("close")
        until(lambda: not cli.status()["ok"])
