import os
import signal
import threading

import pytest

from cdp_repl import Cancelled, Error, NavigationError, Timeout, UsageError
from tests.support.waiting import until


def title(page):
    return page.get_title()


def open_tabs(session):
    targets = session.Target.getTargets()["targetInfos"]
    return {each["targetId"] for each in targets if each["type"] == "page"}


def test_results_keep_their_order_and_pages_load_side_by_side(session, site):
    together, seen = threading.Barrier(3, timeout=60), set()

    def meet(page):
        together.wait()
        seen.add(page.id)
        return page.get_title()

    before, active = open_tabs(session), session.page.id
    urls = [site.page(f"<title>{number}</title>") for number in range(6)]
    visits = session.map(meet, iter(urls), tabs=3)
    assert visits.values == list("012345")
    assert list(visits.to_pandas()["url"]) == urls
    assert len(seen) == 6
    assert (open_tabs(session), session.page.id, session.page.url) == (
        before,
        active,
        "about:blank",
    )


def test_each_failure_is_kept_with_its_url_and_spoils_no_other(session, site):
    def work(page):
        page.eval("window.act?.()")
        return 1 / len(page.get_title())

    good = site.page("<title>ok</title>")
    bad = [
        site.url("/missing"),
        site.route("/drop", lambda request: setattr(request, "close_connection", True)),
        site.page("no title"),
        site.page("<script>act = () => confirm('Sure?')</script>"),
    ]
    before = open_tabs(session)
    visits = session.map(work, [url for each in bad for url in (each, good)], tabs=1)
    assert [visit.value for visit in visits[1::2]] == [0.5] * 4
    assert [visit.url for visit in visits.failures] == bad
    missing, dropped, raised, blocked = (visit.error for visit in visits.failures)
    assert (visits[0].status, missing.code, blocked.code) == (404, "http_error", "dialog_open")
    assert isinstance(dropped, NavigationError)
    assert isinstance(raised, ZeroDivisionError)
    assert "4 of 8 pages failed" in repr(visits)
    with pytest.raises(Error, match="HTTP 404"):
        _ = visits.values
    assert open_tabs(session) == before


def test_a_page_that_hangs_meets_its_timeout_and_its_tab_is_closed(session, site):
    before = open_tabs(session)
    url = site.page("<script>for (;;);</script>", cross=True)
    for timeout in (0.04, 0.06, 0.08, 0.1, 0.5):  # the short ones close it as it navigates
        [visit] = session.map(title, [url], timeout=timeout)
        assert isinstance(visit.error, Timeout)
    assert open_tabs(session) == before


def test_a_tab_starts_each_url_afresh_shares_logins_and_takes_its_popups_along(session, show, site):
    show("<script>document.cookie = 'user=ada'</script>")
    url, before = site.page("<script>first = location.hash</script>"), open_tabs(session)

    def work(page):
        count = len(session.tabs())
        popup = {"expression": "void open('about:blank')", "userGesture": True}
        page.Runtime.evaluate(popup)
        until(lambda: len(session.tabs()) > count)
        return page.eval("new Promise(requestAnimationFrame).then(() => first + document.cookie)")

    assert session.map(work, [f"{url}#a", f"{url}#b"], tabs=1).values == [
        "#auser=ada",
        "#buser=ada",
    ]
    assert open_tabs(session) == before


def test_ctrl_c_leaves_no_tab_or_thread_and_keeps_what_was_done(session, site):
    def hang(request):
        until(lambda: session.last_map[0].ok)
        os.kill(os.getpid(), signal.SIGINT)
        site.closing.wait()

    urls = [site.page("<title>done</title>"), site.route("/hang", hang), site.page("", "/never")]
    before = open_tabs(session)
    with pytest.raises(KeyboardInterrupt):
        session.map(title, urls, tabs=1)
    assert open_tabs(session) == before
    until(lambda: "cdp-repl map" not in [thread.name for thread in threading.enumerate()])
    done, *rest = session.last_map
    assert done.value == "done"
    assert [type(visit.error) for visit in rest] == [Cancelled] * 2
    assert "/never" not in [request.path for request in site.requests]


def test_mistakes_are_refused_before_any_page_opens(session):
    async def awaits(page):
        pass

    for arguments, options, said in [
        ((["a"], title), {}, "a function of a page"),
        ((title, "a"), {}, "a list of URLs"),
        ((title, [None]), {}, "must be a string"),
        ((awaits, ["a"]), {}, "blocking"),
        ((title, ["a"]), {"tabs": 0}, "from 1 to"),
        ((title, ["a"]), {"timeout": -1}, "timeout"),
        ((title, ["a"]), {"executor": 4}, "Dask Client"),
    ]:
        with pytest.raises(UsageError, match=said):
            session.map(*arguments, **options)
    assert session.map(title, []) == []
