import time

import pytest

from cdp_repl.commands import run
from tests.support.waiting import until


def slow(site, body, seconds=0.15, cross=False):
    """The URL of a page that takes its time."""
    path = f"/slow{len(body)}"
    return site.route(path, lambda got: (time.sleep(seconds), got.reply(body)), cross)


def hanging(site):
    return site.route("/hang", lambda _: site.closing.wait())


def loads_late(site, cross=False):
    image = slow(site, "")
    return slow(site, f"<title>Next</title><img src={image}><body onload='ok = 1'>", cross=cross)


def test_an_action_waits_for_the_navigation_that_it_causes(session, show, site):
    url = loads_late(site)
    for html, command in [
        (f"<a href={url}>Go</a>", "click a"),
        (f"<a href={loads_late(site, cross=True)}>Go</a>", "click a"),
        (f"<form action={url} method=post><input></form>", "type input 'x\n'"),
        (f"<form action={url}><input autofocus></form>", "press Enter"),
        (f"<p onclick=\"setTimeout(() => location = '{url}')\">Go", "click p"),
        (f"<select onchange=\"location = '{url}'\"><option>a<option>b</select>", "select select b"),
        (f"<input type=checkbox onchange=\"location = '{url}'\">", "check input"),
        (f"<a href={site.page(f'<script>location = {url!r}</script>')}>Go</a>", "click a"),
        (f"<a href={site.page(f'<meta http-equiv=refresh content=0;{url}>')}>Go</a>", "click a"),
    ]:
        page = show(html)
        went = run(session, command).value.navigation
        assert (went.title, went.status, page.eval("window.ok")) == ("Next", 200, 1), html


def test_what_does_not_leave_the_page_returns_at_once(show, site):
    page = show(f"""<a id=hash href=#x>a</a> <a id=empty href={site.page("", status=204)}>b</a>
        <a id=js href="javascript:void 0">c</a>
        <a id=push href=/no onclick="history.pushState(0, '', '/app'); return false">e</a>
        <a id=stopped href=/stopped>f</a> <a id=routed href=/routed>g</a><script>
        navigation.onnavigate = (e) => {{ if (e.destination.url.endsWith('stopped')) return false;
          if (e.destination.url.endsWith('routed')) e.intercept() }}</script>""")
    assert page.click("#hash").navigation.url.endswith("#x")
    for link in ("#empty", "#js", "#stopped"):
        assert page.click(link).navigation is None
    assert page.click("#push").navigation.url == site.url("/app")
    assert page.click("#routed").navigation.url == site.url("/routed")


def test_a_link_that_fails_says_so(show, site):
    broken = site.route("/broken", lambda request: request.connection.shutdown(2))
    assert show("<a href=/missing>Go</a>").click("a").navigation.status == 404
    assert "did not load: net::ERR_EMPTY_RESPONSE" in str(
        show(f"<a href={broken}>Go</a>").click("a")
    )


def test_a_link_to_a_silent_server_says_that_it_was_clicked(show, site, fails):
    page = show(f"<a href={hanging(site)}>Go</a>")
    with fails('Clicked .*"Go".*, but .*/hang gave no answer', "timeout", within=1.5):
        page.click("a")
    assert page.open(site.page("<title>Fine</title>")).title == "Fine"


def test_open_gives_up_on_a_silent_server_and_leaves_the_tab_usable(show, site, fails):
    page = show("<title>Here</title>")
    with fails("/hang gave no answer", "timeout", within=0.5):
        page.open(hanging(site))
    assert page.get_title() == "Here"


def test_open_names_the_request_that_holds_up_the_load(page, site, fails):
    url = site.page(f"<title>Slow</title><img src={hanging(site)}>")
    assert page.open(url, wait="domcontentloaded").title == "Slow"
    with fails("has not reached load .* in flight, first .*/hang", within=1):
        page.open(url)


def test_a_link_in_a_frame_or_aimed_at_one_is_waited_for(show, site):
    url = loads_late(site, cross=True)
    page = show(
        f"<a href={url} target=f>Go</a><iframe name=f srcdoc='<a href={url}>In</a>'></iframe>"
    )
    assert page.click("a").navigation.url == url
    page.reload()
    page.frame("iframe")
    assert page.click("a").navigation.title == "Next"
    assert page.eval("ok") == 1


def test_back_and_forward_cross_documents_routes_and_frames(page, site, fails):
    inner = site.page(f"<a href={site.page('two', '/two')}>Go</a>", "/one")
    first = page.open(site.page("<title>A</title>")).url
    second = page.open(site.page(f"<title>B</title><iframe src={inner}></iframe>", cross=True)).url
    page.eval("onpopstate = () => document.title = location.pathname")
    assert page.pushstate("/route").title == "/route"
    assert page.back().url == second
    page.frame("iframe")
    page.click("a")
    page.back()
    page.frame("iframe")
    assert page.get_url() == inner
    assert (page.back().url, page.get_title()) == (first, "A")
    assert page.forward().url == second
    page.open(first)
    with fails("no later page", "no_history"):
        page.forward()
    with fails("not on the page's origin"):
        page.pushstate(second)


def test_a_page_that_returns_from_the_cache_takes_actions(show, site):
    page = show(f"<a href={site.page('next')}>Go</a><button onclick='log.push(1)'>Add</button>")
    page.click("a")
    page.back()
    page.click("button")
    assert page.eval("log") == [1]


def test_reload_loads_anew_and_revives_a_crashed_tab(show, session):
    page = show("<title>Here</title>")
    page.eval("log.push(1)")
    assert (page.reload().status, page.eval("log")) == (200, [])
    session.submit("Page.crash").exception()
    assert page.reload().title == "Here"


def test_an_action_reports_the_error_that_it_causes_and_no_older_one(show):
    page = show("<script>old()</script><button onclick='missing()'>Go</button>")
    assert page.click("button").errors == ["ReferenceError: missing is not defined"]


@pytest.mark.parametrize("launched", [False, True], ids=["connected", "launched"])
def test_a_popup_is_a_tab_that_has_loaded_and_does_not_take_over(request, site, launched):
    session = request.getfixturevalue("own_session" if launched else "session")
    page, url = session.page, loads_late(site)
    html = f"""<a id=a href={url} target=_blank>a</a> <a id=b href={url}>b</a>
        <p id=c onclick="window.open('{url}', '', 'width=300')">c</p>
        <p id=d onclick="window.open().document.write('<script>ok = 1</script>')">d</p>"""
    page.open(site.page(html))
    home = page.id
    for target, button in [("#a", "left"), ("#b", "middle"), ("#c", "left"), ("#d", "left")]:
        [tab] = page.click(target, button=button).tabs
        assert (session.tab(tab["tabId"]).eval("window.ok"), page.id) == (1, home), target


def test_a_popup_that_closes_itself_hands_back_to_its_opener(show, site, session):
    popup = site.page("<button onclick='opener.log.push(1); window.close()'>Allow</button>")
    page = show(f"<button onclick=\"window.open('{popup}')\">Sign in</button>")
    session.use(page.click("button").tabs[0]["tabId"])
    assert "closed itself" in str(page.click("button"))
    assert page.eval("log") == [1]


def test_a_call_in_flight_fails_as_its_tab_closes(show, session, fails):
    page = show("<button onclick='window.open()'>Open</button>")
    popup = session.tab(page.click("button").tabs[0]["tabId"])
    with fails("was closed"):
        popup.eval("new Promise(() => close())")


def test_frame_scopes_the_verbs_until_the_page_changes(show, site, fails):
    deepest = site.page("<title>Deep</title><p>deep</p><script>who = 'deep'</script>")
    inner = site.page(f"<p>inner</p><iframe src={deepest}></iframe>", cross=True)
    page = show(f"<p>top</p><iframe src={inner}></iframe>")
    with fails("is not a frame"):
        page.frame("p")
    page.frame("iframe")
    assert page.get_text("p") == "inner"
    page.frame("iframe")
    assert (page.eval("who"), page.get_title(), page.get_text("p")) == ("deep", "Deep", "deep")
    page.reload()
    assert page.get_text("p") == "top"


def test_frame_waits_for_a_frame_that_is_lazy_or_slow(show, site):
    url = slow(site, "<script>who = 'inner'</script>", cross=True)
    page = show(f"<div style='height: 20000px'></div><iframe loading=lazy src={url}></iframe>")
    page.frame("iframe")
    assert page.eval("who") == "inner"


def test_alerts_are_accepted_and_reported(page, site):
    url = site.page("<script>alert('Hi')</script><p onclick='alert(1); alert(2)'>Go</p>")
    assert 'Accepted the alert "Hi"' in str(page.open(url))
    assert [each["message"] for each in page.click("p").dialogs] == ["1", "2"]
    assert not page.dialog_status()
    assert page.dialog_status().last_accepted["message"] == "2"


def test_a_confirm_returns_control_wherever_it_opens(show, session, fails):
    ask = "log.push(confirm('Sure?'))"
    for html, command in [
        (f'<p onmousedown="{ask}">Go', "click p"),
        (f'<p onclick="setTimeout(() => {ask})">Go', "click p"),
        (f'<p onmouseenter="this.onmouseenter = null; {ask}" style="margin: 99px">Go', "hover p"),
        (f'<input oninput="{ask}">', "fill input x"),
        (f'<input onkeydown="{ask}" autofocus>', "press Control"),
        (f'<input type=checkbox onclick="{ask}">', "check input"),
        (f'<select onchange="{ask}"><option>a<option>b</select>', "select select b"),
    ]:
        page = show(html)
        assert 'A confirm "Sure?" is open' in run(session, command).text, html
        for blocked in ("snapshot", "click p", "eval 1", "wait p", "reload"):
            with fails('confirm dialog: "Sure', "dialog_open"):
                run(session, blocked)
        assert page.dialog_status().dialog["type"] == "confirm"
        page.dialog_accept()
        assert page.eval("log") == [True], html


def test_an_answer_waits_for_a_dialog_that_is_on_a_timer(show):
    page = show("<p onclick='setTimeout(() => log.push(confirm(1)), 150)'>Go</p>")
    page.click("p")
    page.dialog_accept()
    assert page.eval("log") == [True]


def test_a_form_that_the_browser_holds_back_says_why(show):
    page = show("<form><label>Name<input required></label><button>Go</button></form>")
    assert "blocked by @e" in str(page.click("button"))
    assert page.fill("input", "Ada").notes == []


def test_a_dialog_during_a_load_returns_control(page, site):
    assert page.open(site.page("<script>got = prompt('Name?', 'Ada')</script>")).dialogs[0]["open"]
    page.dialog_accept()
    assert page.eval("got") == "Ada"


def test_an_answer_waits_for_what_it_sets_off(show, site, fails):
    page = show(f"""<form action={loads_late(site)} onsubmit="return confirm(1) && confirm(2)">
        <button>Go</button></form>""")
    page.click("button")
    with fails("takes no text"):
        page.dialog_accept("yes")
    assert page.dialog_accept().dialogs[0]["message"] == "2"
    assert page.dialog_accept().navigation.title == "Next"
    with fails("No dialog is open", "no_dialog"):
        page.dialog_dismiss()


def test_a_dialog_in_a_frame_or_a_popup_hangs_nothing(framed, site, session, fails):
    page = framed("<p onclick='tell(confirm(1))'>Go</p>")
    assert page.click("p").dialogs[0]["open"]
    page.dialog_dismiss()
    page.frame("main")
    assert until(lambda: page.eval("log")) == [False]
    asking = site.page("<script>opener.log.push(confirm('Popup?'))</script>")
    page.eval(f"() => {{ document.body.onclick = () => window.open('{asking}') }}")
    popup = session.tab(page.click("body").tabs[0]["tabId"])
    with fails(f"Tab {popup.id} is blocked", "dialog_open"):
        page.eval("1")
    page.dialog_accept()
    assert page.eval("log") == [False, True]


def test_a_leave_page_prompt_is_accepted_only_if_leaving_was_asked_for(show, site, session):
    away = site.page("<title>Away</title>")
    html = f"<input><a href={away}>Go</a><script>onbeforeunload = () => 'Unsaved'</script>"
    for command in (f"open {away}", "click a", "reload", "back"):
        page = show(html)
        page.type("input", "x")
        assert "Accepted the leave-page dialog" in run(session, command).text, command
    page = show(html)
    page.type("input", "x")
    page.eval(f"setTimeout(() => location = '{away}', 300)")
    until(page.dialog_status)
    page.dialog_dismiss()
    assert page.get_value("input") == "x"
    session.close_tab()
