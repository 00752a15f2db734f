import pytest

import cdp_repl


def test_use_takes_every_way_to_name_a_tab(session, site):
    session.page.open(site.page("<title>Quarterly report</title>", path="/report"))
    other = session.new_tab(site.page("<title>Inbox</title>"), label="mail")
    info = next(each for each in session.list_page_targets() if each["title"] == "Quarterly report")
    for name in (info, info["targetId"], "t2", "/report", "quarterly"):
        session.use("mail")
        assert session.page.target_id == other.target_id
        session.use(name)
        assert (
            session.Runtime.evaluate(expression="document.title")["result"]["value"]
            == info["title"]
        )
    with pytest.raises(cdp_repl.UsageError, match="2 tabs match"):
        session.use(str(site.port))


def test_a_tabs_page_keeps_to_its_tab(session, site):
    first = session.tab("t2")
    session.new_tab(site.page("<title>second</title>"))
    first.Runtime.evaluate(expression="document.title = 'first'")
    assert (first.eval("document.title"), session.page.eval("document.title")) == (
        "first",
        "second",
    )


def test_with_no_tab_the_browser_still_answers(session):
    session.use(None)
    assert session.session_id is None
    assert session.Browser.getVersion()["product"]
    with pytest.raises(cdp_repl.NotConnected, match="No tab is active"):
        session.page.eval("1")


def test_internal_pages_are_not_page_targets(session):
    session.new_tab("chrome://version")
    assert not [each for each in session.list_page_targets() if each["url"].startswith("chrome:")]


def test_a_session_that_the_user_attached_can_be_called(session):
    attached = session.Target.attachToTarget(targetId=session.page.target_id, flatten=True)
    answer = session.call("Runtime.evaluate", {"expression": "9"}, attached["sessionId"])
    assert answer["result"]["value"] == 9


def test_looking_at_a_session_sends_nothing(session):
    next_number = session._browser.live.connection.next_number
    before = next_number()
    for thing in (session, session.page, session.aio, session.page.aio):
        repr(thing)
        for name in dir(thing):
            member = getattr(thing, name, None)
            assert name == "js" or repr(member)  # printing a live object must ask for its preview
    assert next_number() == before + 1


def test_an_unconnected_session_says_how_to_get_a_browser():
    with pytest.raises(cdp_repl.NotConnected, match="launch"):
        cdp_repl.Session().Page.reload()


def test_the_event_history_filters_and_converts(session, site):
    with session.expect("Page.loadEventFired"):
        session.page.open(site.page("<p>hi"))
    loads = session.events.filter("Page.load*", tab="t2", last=600)
    assert list(loads.to_pandas()["method"]) == ["Page.loadEventFired"]
    assert not session.events.filter("Page.load*", since=loads[0].time + 1)
    session.events.clear()
    assert not session.events.filter("Page.load*")


def test_the_first_navigation_of_a_new_tab_loses_no_event(session, site):
    for _ in range(5):
        session.new_tab()
        session.Page.navigate(url=site.page("<p>hi"))
        assert session.wait_for("Page.loadEventFired")["timestamp"]


def test_a_tab_that_closes_as_we_attach_is_reported_as_closed(session):
    target = session.Target.createTarget(url="about:blank")["targetId"]
    tabs = session._browser.live.tabs
    session._browser.wait_until(lambda: target in tabs, "the tab")
    tab = tabs.pop(target)  # so that word of its end cannot arrive first
    with session.expect("Target.targetDestroyed", lambda gone: gone["targetId"] == target):
        session.Target.closeTarget(targetId=target)
    with pytest.raises(cdp_repl.TabGone, match="was closed"):
        tab.attach()


def test_a_closing_tab_is_not_taken_for_a_new_one(own_session):
    ids = []
    for _ in range(3):
        ids.append(own_session.new_tab().id)
        own_session.close_tab()
    assert ids == ["t2", "t3", "t4"]
