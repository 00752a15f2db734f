import os
import signal
import subprocess
import sys

import pytest

import cdp_repl
from tests.support.foreign import foreign_browser
from tests.support.waiting import until

DRAFT = """<textarea></textarea><a href=/away>Away</a>
<script>onbeforeunload = (e) => e.preventDefault()</script>"""


@pytest.fixture(scope="module")
def address():
    with foreign_browser() as url:
        yield url


@pytest.fixture
def draft(address, site):
    """A session that has attached to a tab with unsaved work."""
    site.page("<title>away</title>", "/away")
    with cdp_repl.connect(address) as person:
        person.new_tab(site.page(DRAFT)).type("textarea", "unsaved")
        person.page.click("textarea")
    with cdp_repl.connect(address) as session:
        target = session.page.target_id
        yield session
    with cdp_repl.connect(address) as person:
        person.close_tab(target, force=True)


def test_connect_takes_the_front_tab_also_among_lookalikes(address, site):
    url = site.page("alike")
    with cdp_repl.connect(address) as person:
        tabs = [person.new_tab(url) for _ in range(4)]
        for front in (tabs[1], tabs[3], tabs[0]):
            person.Target.activateTarget(targetId=front.target_id)
            with cdp_repl.connect(address) as session:
                assert session.page.target_id == front.target_id


@pytest.mark.parametrize("verb", ["open", "reload", "back"])
def test_a_persons_unsaved_work_is_kept(draft, site, verb):
    page = draft.page
    with pytest.raises(cdp_repl.DialogOpen, match=r"(?s)unsaved work.*tab new.*dialog accept"):
        getattr(page, verb)(*[site.url("/away")] * (verb == "open"))
    assert page.get_value("textarea") == "unsaved"
    assert page.url in [each["url"] for each in draft.list_page_targets()]
    loader = page.Page.getFrameTree()["frameTree"]["frame"]["loaderId"]
    assert page.dialog_accept().navigation
    assert page.Page.getFrameTree()["frameTree"]["frame"]["loaderId"] != loader


def test_closing_a_persons_tab_keeps_unsaved_work(draft, address):
    tab = draft.tab(draft.page.id)
    draft.new_tab()
    with cdp_repl.connect(address) as other:  # which has never used that tab
        for session in (draft, other):
            with pytest.raises(cdp_repl.DialogOpen, match=r"(?s)was kept.*--force"):
                session.close_tab(tab.target_id)
            draft._browser.wait_until(lambda: not tab._tab.dialog, "the other session's answer")
            assert tab.get_value("textarea") == "unsaved"


def test_a_persons_tab_closes_if_its_page_does_not_object(address, site):
    with cdp_repl.connect(address) as person, cdp_repl.connect(address) as session:
        plain, blocked = (person.new_tab(site.page("<p>", cross=cross)) for cross in (0, 1))
        until(lambda: blocked.target_id in [each["targetId"] for each in session.tabs()])
        session.close_tab(plain.target_id)
        session.tab(blocked.target_id).eval("void setTimeout(() => confirm('Sure?'), 200)")
        until(session.tab(blocked.target_id).dialog_status)
        with pytest.raises(cdp_repl.DialogOpen, match=r"(?s)Sure.*--force"):
            session.close_tab(blocked.target_id)
        session.close_tab(blocked.target_id, force=True)
        left = {each["targetId"] for each in session.list_page_targets()}
        assert not left & {plain.target_id, blocked.target_id}


def test_a_page_that_the_person_goes_to_later_is_theirs_too(draft, address, site):
    later = site.page(DRAFT, "/later")
    with cdp_repl.connect(address) as person:
        person.page.eval("onbeforeunload = null")
        person.page.open(later)
        person.page.type("textarea", "newer")
    until(lambda: draft.page.url == later)
    with pytest.raises(cdp_repl.DialogOpen, match="unsaved work"):
        draft.page.open(site.url("/away"))
    assert draft.page.get_value("textarea") == "newer"


def test_a_click_asks_too_and_an_explicit_accept_leaves(draft, site):
    page = draft.page
    assert page.click("a").dialogs[0]["open"]
    page.dialog_accept()
    page.wait(fn="document.title == 'away'")
    page.open(site.page(DRAFT))
    page.click("textarea")
    assert page.open(site.url("/away")).title == "away"  # that draft was our own


def test_leaving_dismisses_the_prompt_that_we_caused(draft, address, site):
    assert draft.page.click("a").dialogs[0]["open"]
    draft.close()
    with cdp_repl.connect(address) as person:
        assert person.page.get_value("textarea") == "unsaved"


def test_a_persons_own_navigation_keeps_its_prompt(draft, address, site):
    draft.page.open(draft.page.url + "#here")
    with cdp_repl.connect(address) as other:
        other.submit("Page.navigate", {"url": site.url("/away")})
        until(draft.page.dialog_status)
        draft.page.dialog_dismiss()
    assert draft.page.get_value("textarea") == "unsaved"


def test_a_persons_tab_works_while_python_is_suspended(address, site):
    script = {"Content-Type": "text/javascript"}
    for kind in ("dedicated", "shared", "service"):
        site.page(f"fetch('/ran-{kind}')", f"/{kind}.js", headers=script)
    frame = site.page("<script>fetch('/ran-frame')</script>", cross=True)
    program = f"""import cdp_repl
session = cdp_repl.connect({address!r})
session.emulate.offline()
session.emulate.reset()
print(session.page.get_title(), flush=True)
input()"""
    with cdp_repl.connect(address) as person:
        page = person.new_tab(site.page("<title>theirs</title>"))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", program], **pipes) as python:
            try:
                assert python.stdout.readline() == "theirs\n"
                os.kill(python.pid, signal.SIGSTOP)
                page.eval(f"""new Worker('/dedicated.js'); new SharedWorker('/shared.js');
                    navigator.serviceWorker.register('/service.js');
                    document.body.innerHTML = '<iframe src="{frame}"></iframe>'""")
                until(lambda: len({r.path for r in site.requests if "/ran-" in r.path}) == 4)
            finally:
                python.kill()


def test_a_setting_reaches_a_popup_before_it_loads(address, site):
    echo = site.route("/echo", lambda request: request.reply(request.headers.get("X-Team", "none")))
    with cdp_repl.connect(address) as session:
        session.page.open(site.page(f"<a href={echo} target=_blank rel=opener>Pop</a>"))
        session.emulate.headers({"X-Team": "qa"})
        popup = session.tab(session.page.click("a").tabs[0]["tabId"])
        session.emulate.reset()
        assert popup.get_text("body") == "qa"


def test_holding_new_tabs_does_not_undo_the_settings_of_old_ones(address, site):
    with cdp_repl.connect(address) as session:
        page = session.new_tab(site.page("hi"))
        page.network.route("**/other", abort=True)
        page.eval("(url) => fetch(url).then((r) => r.text())", site.page("kept", "/data"))
        assert page.network.wait("/data").text() == "kept"
        session.network.unroute()
        session.emulate.offline()
        assert [page.eval("navigator.onLine") for _ in range(20)] == [False] * 20
