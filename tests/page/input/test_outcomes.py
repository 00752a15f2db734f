"""What an action or a wait says of things that happen beside it or after it."""

import threading
import time

import pytest
from websockets.sync.server import serve

from cdp_repl import Error
from cdp_repl.commands.dispatch import gives_up_early
from cdp_repl.wire.deadline import bind_context_var

AMOUNT = """<form action=/saved><input id=a name=a aria-label=Amount {}="value = '125,00'">
    <input id=b><button>Save</button></form>"""


@pytest.mark.parametrize("event", ["onblur", "onchange"])
def test_the_action_that_leaves_a_field_says_that_its_value_changed(show, event):
    page = show(AMOUNT.format(event))
    leavers = [
        lambda: page.press("Tab"),
        lambda: page.fill("#b", "x"),
        lambda: page.click("button"),
    ]
    for leave in leavers:  # the last one loads another page
        assert "changed" not in str(page.fill("#a", "12.5"))
        first = str(leave()).partition("\n")[0]
        assert first.endswith(
            '"Amount") lost the focus, the page changed it from "12.5" to "125,00"'
        )


def test_a_change_that_leaving_did_not_cause_is_not_reported_nor_is_a_secret(show):
    page = show("""<input id=a><button onclick="a.value = ''">Send</button>
        <input id=p type=password onblur="value = value.toUpperCase()">""")
    page.fill("#a", "hello")
    page.press("Backspace")
    assert "changed" not in str(page.click("button"))
    page.type("#p", "hunter2")
    assert str(page.press("Tab")).endswith("the page changed its value")


def test_a_hidden_copy_of_a_message_is_no_second_match(show):
    page = show("""<div aria-live=polite style="position: absolute; width: 1px; height: 1px;
        overflow: hidden"><p style="width: 90px">Saved</p></div>
        <p onclick="log.push(1)">Saved</p>""")
    page.click("text=Saved")
    assert page.eval("log") == [1]


def test_text_shows_in_a_disabled_field_but_not_in_one_that_takes_input(show):
    page = show("""<input disabled value=Total><input value=Typed><input disabled hidden value=Away>
        <input disabled type=password value=hunter2>
        <div style="height: 30px; overflow: hidden"><div style="height: 30px">Head</div><p>Body""")
    for text in ("total", "Head"):
        page.wait(text=text)
    for text in ("Typed", "Away", "hunter2", "Body"):
        page.wait(text=text, state="hidden")


def test_syntax_colouring_is_no_notice(show):
    page = show("""<button onclick="for (const each of document.querySelectorAll('div'))
        each.innerHTML = `<span style='color: #c00'>${each.id}</span>`">Go</button>
        <div id=editable contenteditable></div><div id=string style="white-space: pre"></div>
        <div id=Refused></div>""")
    assert page.click("button").notices == [{"kind": "red", "text": "Refused"}]


def test_a_result_names_a_socket_frame_that_has_no_answer(show):
    with serve(lambda socket: list(socket), "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}/"
        page = show(f"""<script>socket = new WebSocket("{url}")</script>
            <button onclick="socket.send('save')">Save</button><p>Idle</p>""")
        page.wait(fn="socket.readyState == 1")
        assert f"\nNo answer yet on the WebSocket {url}" in str(page.click("button"))
        assert page.click("p").sockets == []
        page.eval("socket.close()")


def test_stable_waits_for_streamed_text_to_end(show, fails):
    page = show("""<p id=reply></p><p id=clock></p><script>
        const timer = setInterval(
            () => (reply.textContent += "x").length < 12 || clearInterval(timer), 60);
        setInterval(() => clock.textContent = performance.now(), 20)</script>""")
    page.wait("#reply", stable=0.7)
    assert page.get_text("#reply") == "x" * 12
    with fails("the page's text has not stayed the same", within=1.5):
        page.wait(stable=0.7)


def test_an_agents_action_gives_up_early_only_on_a_page_at_rest(show, monkeypatch):
    monkeypatch.setattr("cdp_repl.page.dom.stillness.STUCK_SECONDS", 0.6)
    page = show("""<button id=b disabled>Go</button><p id=note></p><script>count = (n) =>
        n ? setTimeout(count, 100, (note.textContent = n) - 1) : b.disabled = false</script>""")
    with bind_context_var(gives_up_early, True):
        with pytest.raises(Error, match=r"is disabled; the page has not changed for 0\.6 s"):
            page.click("#b")
        with pytest.raises(Error, match=r"is disabled; waited 1\.5 s"):
            page.click("#b", timeout=1.5)
        page.eval("count(15)")
        page.click("#b")


@pytest.mark.wide
def test_the_shell_gives_up_early(cli, site):
    cli.ok("open", site.page("<button disabled>Go</button>"))
    began = time.monotonic()
    assert "the page has not changed for 5 s" in cli("click", "button").stderr
    assert time.monotonic() - began < 25


OPENERS = {
    "open": "open(url)",
    "noopener": "open(url, '_blank', 'noopener')",
    "revoked": "open(url), URL.revokeObjectURL(url)",
    "link": "Object.assign(document.createElement('a'), {href: url, target: '_blank'}).click()",
    "waiting tab": "tab.location = url",
}


KINDS = ["application/pdf", "", "text/html", "text/plain", "text/csv"]


@pytest.mark.parametrize(("opener", "kind"), list(zip(OPENERS, KINDS, strict=True)))
def test_download_saves_a_blob_that_opens_in_a_new_tab(show, site, tmp_path, opener, kind):
    content = b"%PDF-1.4 \xff\x00 report"
    site.route("/file", lambda request: site.closing.wait(0.1) or request.reply(content))
    page = show(f"""<meta http-equiv=Content-Security-Policy content="connect-src 'self'">
        <button>Report</button><script>document.querySelector("button").onclick =
        async () => {{ const tab = {"open()" if "tab" in opener else 0};
            const bytes = await (await fetch("/file")).arrayBuffer();
            const url = URL.createObjectURL(new Blob([bytes], {{type: "{kind}"}}));
            {OPENERS[opener]} }}</script>""")
    page.download("button", tmp_path / "out", timeout=10)
    assert (tmp_path / "out").read_bytes() == content
