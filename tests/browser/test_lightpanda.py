import json
from pathlib import Path

import psutil
import pytest

import cdp_repl
from cdp_repl.browser import lightpanda
from cdp_repl.commands import all_verbs, run

FORM = """<title>Order</title><style>.gone { display: none }</style>
<h1>Order</h1><button class=gone>Hidden</button>
<form action=/done><label>Name <input name=who></label>
<label><input type=checkbox name=gift> Gift</label>
<select name=tea><option>green<option>black</select><button>Send</button></form>
<table><tr><th>Tea<th>Price<tr><td>Sencha<td>4</table><script>console.log('ready')</script>"""


@pytest.fixture
def panda():
    with cdp_repl.launch(engine="lightpanda") as session:
        yield session


def test_a_form_is_seen_filled_and_sent(panda, site):
    site.page("<title>Thanks</title>", "/done")
    page = panda.page
    page.open(site.page(FORM))
    refs = {node.name: f"@{node.ref}" for node in page.snapshot(interactive=True)}
    assert "Hidden" not in refs
    assert page.table() == [{"Tea": "Sencha", "Price": "4"}]
    assert "# Order" in page.read().text
    assert "ready" in str(page.console())
    page.fill(refs["Name"], "Ada")
    page.check(refs["Gift"])
    page.select("select", "black")
    page.click(refs["Send"])
    page.wait(url="**/done*")
    assert site.requests[-1].path == "/done?who=Ada&gift=on&tea=black"


def test_routes_headers_and_cookies_reach_the_page_and_the_server(panda, site):
    page = panda.page
    page.network.route("**/api", body="routed")
    run(panda, ["set", "headers", '{"X-Tea": "1"}'])
    page.open(site.page("<p>Shop"))
    page.cookies.set("cart", "7")
    assert page.eval("(await fetch('/api')).text()") == "routed"
    page.reload()
    assert [site.requests[-1].headers[name] for name in ("X-Tea", "Cookie")] == ["1", "cart=7"]


def test_a_confirm_that_it_answers_itself_is_reported_and_blocks_nothing(panda, site):
    page = panda.page
    page.open(site.page("<button onclick=\"window.said = confirm('Sure?')\">Go</button>"))
    assert 'Dismissed the confirm "Sure?"' in str(page.click("button"))
    assert page.eval("said") is False


@pytest.mark.parametrize(
    "command", ["screenshot", "get box p", "set media dark", "back", "tab new", "trace start"]
)
def test_what_it_cannot_do_is_refused(panda, site, command):
    panda.page.open(site.page("<p>Shop"))
    with pytest.raises(cdp_repl.Error, match="does not work in Lightpanda") as refused:
        run(panda, command)
    assert refused.value.code == "unsupported"


def test_saved_state_says_which_site_is_missing(panda, site, tmp_path):
    page = panda.page
    page.open(site.page("<script>localStorage.tea = 'green'</script>"))
    page.state.save(tmp_path / "one.json")
    [origin] = json.loads((tmp_path / "one.json").read_text())["origins"]
    assert origin["localStorage"] == [{"name": "tea", "value": "green"}]
    page.open(site.page("<p>Elsewhere", cross=True))
    assert f"went unread ({origin['origin']})" in str(page.state.save(tmp_path / "two.json"))


def test_it_runs_without_telemetry_and_ends_with_its_session():
    with cdp_repl.launch(engine="lightpanda"):
        family = psutil.Process().children(recursive=True)
        [engine] = [each for each in family if each.name() == "lightpanda"]
        assert engine.environ()["LIGHTPANDA_DISABLE_TELEMETRY"] == "true"
    assert not engine.is_running()


def test_each_refused_verb_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "setup.md").read_text()
    refused = [verb for verb in all_verbs() if verb.needs]
    assert {verb.needs for verb in refused} == set(lightpanda.LACKS)
    for verb in refused:
        assert f"`{verb.path}`" in manual or f"`{verb.path.split()[0]}`" in manual, verb.path
