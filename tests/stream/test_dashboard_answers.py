"""Commands under --confirm-actions, answered in a second Chromium."""

from cdp_repl.agents.toolbox import Toolbox
from tests.stream.test_dashboard import MARKUP, attach, data, shell  # noqa: F401 (a fixture)
from tests.support.waiting import until


def test_only_the_address_with_the_key_can_answer(shell, session, show, person):  # noqa: F811
    page = show(f"<script>paid = 0</script><button onclick='paid++'>&lt;{MARKUP[1:]}</button>")
    attach(shell, page, session)
    shell.ok("--confirm-actions", "click", "snapshot")

    def press(button, outcome):
        """Again and again, as a question that has just appeared takes no click."""
        click = f"document.querySelector('.questions {button}')?.click()"
        until(lambda: person.page.eval(click) or outcome(), 60)

    clicking = shell.spawn("click", "@e1")
    with_key = data(shell, "dashboard", "start", "--port", "0", "--can-confirm")["url"]
    person.page.open(data(shell, "dashboard", "start")["url"])
    person.reads(".questions", f'click @e1 (button "{MARKUP}")')
    press(".cdp-primary", lambda: "cannot answer" in person.ask(".questions", "it.innerText"))
    person.page.open(with_key)
    press(".deny", clicking.poll)
    assert page.eval("paid") == 0
    clicking = shell.spawn("click", "@e1")
    press(".cdp-primary", lambda: clicking.poll() is not None)
    assert (clicking.returncode, page.eval("paid")) == (0, 1)


def test_a_model_cannot_ask_for_the_key():
    toolbox = Toolbox({"core", "debug"})
    assert "no argument" in toolbox.call("dashboard_start", {"can_confirm": True}).text
    said = toolbox.call("batch", {"commands": ["dashboard start --can-confirm"]}).text
    assert "beyond the tools" in said
