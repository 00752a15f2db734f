import time

import pytest

from cdp_repl import Timeout
from cdp_repl.commands import run


def test_wait_returns_once_its_condition_holds(show, session, site):
    away = site.page("<p>Welcome back</p>", "/account/home", cross=True)
    for change, command, check in [
        ("p.hidden = false", "wait #p", "!p.hidden"),
        ("shown.hidden = true", "wait #shown --state hidden", "shown.hidden"),
        ("p.id = 'q'", "wait #q --state attached", "q.hidden"),
        ("p.remove()", "wait #p --state detached", "!window.p"),
        ("p.hidden = false", "wait --text 'all  DONE'", "!p.hidden"),
        ("shown.remove()", "wait --text Loading --state hidden", "!window.shown"),
        ("window.app = {ready: []}", "wait --fn app.ready", "!!app"),
        ("window.n = 3", "wait --fn 'async () => window.n > 2'", "n == 3"),
        ("history.pushState(0, '', '/a/b?c=1')", "wait --url **/b?c=*", "!!location.search"),
        (f"location = '{away}'", "wait --url /account --load load", "!window.log"),
        (f"location = '{away}'", "wait --text Welcome", "!window.log"),
    ]:
        page = show("<p id=p hidden>All <b>done</b></p><p id=shown>Loading</p>")
        page.eval(f"setTimeout(() => {{ {change} }}, 150)")
        run(session, command)
        assert page.eval(check) is True, command


def test_a_wait_that_times_out_says_what_it_saw(show, fails):
    page = show("<p hidden>Secret</p><script>/* Script */</script>")
    for condition, said in [
        ({"target": "p"}, "`p` is there, but not visible"),
        ({"text": "Secret"}, '"Secret" was not found'),
        ({"url": "**/other"}, "the URL is http"),
        ({"fn": "app.ready"}, "app is not defined"),
    ]:
        with fails(said, "timeout"):
            page.wait(**condition)


def test_mistakes_fail_at_once(show, session, fails):
    show("")
    for command, said in [
        ("wait", "needs something"),
        ("wait --fn '1 +'", "SyntaxError"),
        ("wait p[", "not a valid"),
        ("wait 5 --text x", "another condition"),
        ("wait --state hidden", "needs a SEL"),
        ("wait -5", "cannot be"),
    ]:
        with fails(said) as caught:
            run(session, command)
        assert "waited" not in caught.value.message


def test_a_time_is_milliseconds_and_may_exceed_the_default_deadline(show, session):
    show("")
    session.timeout, start = 0.2, time.monotonic()
    run(session, "wait 400")
    assert 0.4 <= time.monotonic() - start < 20


def test_a_time_may_not_exceed_a_deadline_that_was_set(show, session):
    page = show("")
    with pytest.raises(Timeout, match=r"2 s does not fit in the deadline of 0\.3 s"):
        run(session, "wait 2000 --timeout 300")
    with pytest.raises(Timeout, match="does not fit"):
        page.wait(2, timeout=0.3)
    with pytest.raises(Timeout, match="does not fit"), session.deadline(0.3):
        page.wait(2)
    assert "does not fit" in run(session, ["batch", "wait 2000", "--timeout", "300"]).text
    assert run(session, "wait 10 --timeout 20000").text == "Waited 0.01 s"


def test_text_is_seen_in_frames_and_closed_shadow_roots(framed):
    page = framed("""<div id=host></div>
        <script>host.attachShadow({mode: 'closed'}).innerHTML = '<p>Stored</p>'</script>""")
    page.frame("main")
    assert str(page.wait(text="Stored")) == 'The text "Stored" shows'


def test_networkidle_waits_for_requests_that_begin_after_the_load(show, site):
    site.route("/data", lambda request: (time.sleep(0.7), request.reply("x")))
    site.route("/events", lambda _: site.closing.wait())
    page = show("""<p onclick="fetch('/data').then(() => log.push(1))">Go</p>
        <script>new EventSource('/events')</script>""")
    page.click("p")
    page.wait(load="networkidle")
    assert page.eval("log") == [1]


def test_a_dialog_ends_a_wait(show, fails):
    page = show("")
    page.eval("setTimeout(() => confirm('Sure?'), 100)")
    with fails("Sure", "dialog_open", within=20):
        page.wait("#never")
