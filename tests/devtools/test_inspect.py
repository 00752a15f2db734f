import json
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cdp_repl.agents.toolbox import Toolbox
from tests.support.waiting import until

DEVTOOLS = "devtools://devtools"
ALL_TEXT = """{
  const text = (node) => node.data ?? [node.shadowRoot ?? "", ...node.childNodes ?? []].map(
    (each) => each && text(each)).join("");
  text(document.body)
}"""


def socket_of(page):
    return "ws://" + urlsplit(page.inspect().data["url"]).query.removeprefix("ws=")


def test_a_second_browser_shows_the_tab_in_devtools(own_session, session, site):
    page = own_session.page
    page.open(site.page("<!doctype html><h1 id=inspected-heading>Oak</h1>"))
    session.page.Page.navigate(url=page.inspect().data["url"])
    until(lambda: "inspected-heading" in session.page.eval(ALL_TEXT), seconds=90)
    assert page.get_text("h1") == "Oak"


def test_the_address_is_for_devtools_alone_and_ends_with_its_tab(session, site):
    page = session.new_tab()
    page.open(site.page("<title>Mine</title>"))
    url = socket_of(page)
    assert url == socket_of(page) != socket_of(session.new_tab())
    guessed = url.rpartition("/")[0] + "/" + page.target_id
    for address, origin in [(url, site.url("")), (url, None), (guessed, DEVTOOLS)]:
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, origin=origin, proxy=None)
    with connect(url, origin=DEVTOOLS, proxy=None) as client:
        asked = {"method": "Runtime.evaluate", "params": {"expression": "document.title"}}
        client.send(json.dumps({"id": 1, **asked}))
        assert json.loads(client.recv(30))["result"]["result"]["value"] == "Mine"
        session.call("Target.closeTarget", {"targetId": page.target_id})
        with pytest.raises(ConnectionClosed):
            for _ in range(9):
                client.recv(30)


@pytest.mark.parametrize("profile", ["debug", "devtools"])
def test_a_model_gets_the_inspectors_but_this_address_only_if_it_may_read_files(profile):
    tools = Toolbox([profile], allowed=()).tools
    assert {"css", "listeners", "a11y", "heap_diff"} <= tools.keys()
    assert "inspect" not in tools
    assert "inspect" in Toolbox([profile], allowed=["files"]).tools
