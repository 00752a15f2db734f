import pytest

from cdp_repl import StaleRef
from cdp_repl.page.dom.world import World


@pytest.fixture
def script(tmp_path):
    file = tmp_path / "probe.js"
    file.write_text(
        "api.pick = (css) => document.querySelector(css); api.text = (e) => e.innerText;"
    )
    return file


def test_our_code_ignores_the_pages_globals_and_policy(show, script):
    page = show(
        "<p>hi</p><script nonce=a>document.querySelector = () => null</script>",
        headers={"Content-Security-Policy": "default-src 'none'; script-src 'nonce-a'"},
    )
    world = World.of(page._tab.main_frame)
    world.load(script)
    assert world.call("text", world.handle("pick", "p")) == "hi"
    assert page.eval("typeof api") == "undefined"


def test_a_world_goes_stale_with_its_document(show, script):
    page = show("<p>one</p>")
    world = World.of(page._tab.main_frame)
    world.load(script)
    show("<p>two</p>", cross=True)
    with pytest.raises(StaleRef):
        world.call("pick", "p")
    assert World.of(page._tab.main_frame).alive
