"""What an action says of the messages and requests that it brought about."""

import threading

import pytest


@pytest.mark.parametrize(
    ("html", "script", "line"),
    [
        ("<p id=out role=alert>", "out.textContent = 'No room'", 'Alert: "No room"'),
        ("<p id=out role=status>", "out.textContent = 'Saved'", 'Status: "Saved"'),
        ("<p id=out role=alert hidden>No room", "out.hidden = false", 'Alert: "No room"'),
        ("<p id=out style=color:#c00>", "out.textContent = 'No room'", 'Shown in red: "No room"'),
        ("<dialog id=out aria-label=Sure>Really?", "out.showModal()", '"Sure" "Really?"'),
        (
            "<input id=out aria-label=Age aria-describedby=why><p id=why>Too low",
            "out.ariaInvalid = true",
            '"Age": "Too low"',
        ),
    ],
)
def test_a_click_names_what_it_brought_up(show, html, script, line):
    done = show(f'<button onclick="{script}">Save</button>{html}').click("button")
    assert len(done.notices) == 1
    assert str(done).endswith(line)


def test_what_showed_before_is_not_told_unless_it_is_raised_again(show):
    page = show("""<p id=out role=alert>No room</p><button>Other</button>
        <button onclick="out.textContent = 'No room'">Save</button>""")
    assert not page.click("text=Other").notices
    assert page.click("text=Save").notices == [{"kind": "alert", "text": "No room"}]


def test_keys_and_text_bring_up_messages_too(show):
    page = show("""<input oninput="out.textContent = 'Too short'"
        onkeydown="out.textContent = 'Not sent'"><p id=out role=alert>""")
    assert "Too short" in str(page.fill("input", "a"))
    assert "Not sent" in str(page.press("Enter"))


def test_an_alert_on_the_page_that_a_form_loads_is_told(show, site):
    answer = site.page("<p role=alert>Wrong password")
    assert "Wrong password" in str(show(f"<form action={answer}><button>Go").click("button"))


def test_a_request_in_flight_is_named_and_not_waited_for(show, site):
    may_answer = threading.Event()
    for path in ("/poll", "/save"):
        site.route(path, lambda request: may_answer.wait(60) and request.reply())
    page = show("""<button onclick="fetch('/save', {method: 'POST'})">Save</button>
        <script>fetch('/poll')</script>""")
    try:
        done = page.click("button")
    finally:
        may_answer.set()
    assert done.requests == [{"method": "POST", "url": site.url("/save")}]
    assert "Still in flight: POST" in str(done)
