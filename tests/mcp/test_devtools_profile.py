from tests.support.bundlers import build_shop
from tests.support.mcp_client import Host


def test_an_agent_debugs_a_bundle(cli, host, page, site):
    page.open(site.folder(build_shop()) + "index.html")
    with Host(cli, "--cdp", host.ws_url, "mcp", "--tools", "core,devtools") as agent:
        agent.ok("tab", tab=page.target_id)
        assert "src/cart.ts:9" in agent.ok("sources", grep="sum +=")
        agent.ok("debug_break", place="cart.ts:9", condition="!item.price")
        assert "Paused at src/cart.ts:9 in total()" in agent.ok("click", target="#broken")
        assert agent.ok("eval", js="item.name") == '"Elm"'
        assert "debug resume" in agent.fails("snapshot")
        agent.ok("eval", js="item.price = {amount: 1}")
        agent.ok("debug_resume")
    assert page.get_text(".total") == "13"
