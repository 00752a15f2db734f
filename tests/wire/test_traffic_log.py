import logging

import pytest

import cdp_repl
from cdp_repl.wire.traffic_log import log

SECRET = "hunter2"


@pytest.fixture
def lines(monkeypatch):
    kept, handler = [], logging.Handler()
    handler.emit = lambda record: kept.append(record.getMessage())
    monkeypatch.setattr(log, "handlers", [handler])
    return kept


def test_the_log_shows_the_traffic_and_no_secret(host, page, site, lines, monkeypatch):
    url = site.page("<input type=password>")
    with cdp_repl.connect(host.ws_url):
        assert lines == []
    monkeypatch.setenv("CDP_REPL_DEBUG", "wire")
    with cdp_repl.connect(host.ws_url) as session:
        session.use(page.target_id)
        session.Network.enable()
        session.Network.setExtraHTTPHeaders(headers={"type": SECRET, "X-UserId": SECRET})
        session.Network.setCookie(name="sid", value=SECRET, url=url)
        session.page.open(f"{url}?token={SECRET}#{SECRET}")
        session.page.fill("input", SECRET)
        session.page.press("q")
        session.page.eval(f"fetch('', {{method: 'POST', body: '{SECRET}'}}).then(() => 0)")
        session.page.eval(f"console.log({{id: '{SECRET}'}}); ({{type: '{SECRET}', id: 424242}})")
        session.Storage.getCookies()
    logged = "\n".join(lines)
    assert any(line.startswith("->") and "Page.navigate" in line and url in line for line in lines)
    assert any(line.startswith("<-") and "Page.loadEventFired" in line for line in lines)
    assert "Input.dispatchKeyEvent" in logged
    for hidden in (SECRET, '"id": 424242', "KeyQ", "VirtualKeyCode"):
        assert hidden not in logged


def test_a_daemon_logs_its_traffic_to_its_own_file(cli):
    cli.ok("open", "about:blank", env={"CDP_REPL_DEBUG": "wire"})
    assert '"method": "Page.navigate"' in cli.ok("--logs")
