import base64
import json

import pytest

import cdp_repl
from cdp_repl.commands import run
from tests.support.waiting import until

MOBILE = '<meta name=viewport content="width=device-width">'
SCREEN = "[innerWidth, innerHeight, devicePixelRatio, navigator.maxTouchPoints]"


@pytest.fixture
def echo(site):
    return site.route("/echo", lambda request: request.reply(json.dumps(dict(request.headers))))


def sent_headers(page, url):
    return page.eval("url => fetch(url).then(reply => reply.json())", url)


def test_a_viewport_holds_in_other_sites_and_new_tabs(session, show, site):
    page = show("")
    before = page.eval(SCREEN)
    run(session, "set viewport 800 600 2")
    assert page.eval(SCREEN) == [800, 600, 2, 0]
    page.open(site.page("", cross=True))
    assert page.eval(SCREEN) == [800, 600, 2, 0]
    assert session.new_tab(site.page("")).eval(SCREEN) == [800, 600, 2, 0]
    run(session, "set reset")
    until(lambda: page.eval(SCREEN) == before)


def test_a_device_has_its_screen_touch_and_user_agent(session, show, echo):
    run(session, "set device iphone 15")
    page = show(MOBILE)
    assert page.eval(SCREEN) == [393, 852, 3, 5]
    assert "iPhone" in sent_headers(page, echo)["User-Agent"]
    session.emulate.device("Pixel 7", landscape=True)
    page = show(MOBILE)
    assert page.eval(SCREEN) == [915, 412, 2.625, 5]
    assert page.eval("navigator.userAgentData.mobile")
    session.emulate.viewport(1000, 700)
    assert "Mobile" not in show(MOBILE).eval("navigator.userAgent")


def test_a_pinned_page_emulates_only_its_tab(session, site):
    phone, desk = session.new_tab(), session.new_tab()
    phone.emulate.device("iPhone SE")
    for tab in (phone, desk):
        tab.open(site.page(MOBILE))
    assert ["iPhone" in tab.eval("navigator.userAgent") for tab in (phone, desk)] == [True, False]


def test_conditions_reach_a_cross_site_frame(session, show, site, echo):
    for line in (
        "media dark reduced-motion",
        "timezone Asia/Tokyo",
        "locale de-DE",
        """headers '{"X-Team": "qa"}'""",
    ):
        run(session, f"set {line}")
    facts = """[matchMedia('(prefers-color-scheme: dark) and (prefers-reduced-motion)').matches,
      new Date(0).getHours(), (1.5).toLocaleString(), navigator.language,
      (await (await fetch('/echo')).json())['X-Team']]"""
    frame = site.page(f"<script type=module>parent.postMessage({facts}, '*')</script>", cross=True)
    page = show(f"<script>onmessage = e => heard = e.data</script><iframe src={frame}></iframe>")
    assert (
        until(lambda: page.eval("self.heard"))
        == page.eval(facts)
        == [True, 9, "1,5", "de-DE", "qa"]
    )
    assert "qa" not in str(session.emulate.show())
    run(session, "set headers {}")
    assert "X-Team" not in sent_headers(page, echo)


def test_geo_needs_no_prompt(session, show):
    run(session, "set geo -33.86 -151.2")
    asked = (
        "new Promise((found, refused) => navigator.geolocation.getCurrentPosition(found, refused))"
    )
    assert show("").eval(
        f"const {{coords}} = await {asked}; [coords.latitude, coords.longitude]"
    ) == [-33.86, -151.2]
    session.emulate.reset()


def test_offline(session, show, echo):
    page = show("")
    state = f"[navigator.onLine, await fetch('{echo}').then(() => true, () => false)]"
    run(session, "set offline on")
    session.Network.enable()
    session.Network.disable()
    assert page.eval(state) == [False, False]
    run(session, "set offline off")
    assert page.eval(state) == [True, True]


def test_throttling_delays_requests_and_survives_being_offline(session, show, echo):
    page = show("")
    timed = "{ const start = Date.now(); await fetch('/echo'); Date.now() - start }"
    for line in ("network slow-4g", "cpu 2", "offline on", "offline off"):
        run(session, f"set {line}")
    assert page.eval(timed) >= 550
    assert {row["setting"]: row["value"] for row in session.emulate.show()} == {
        "network": "slow-4g",
        "cpu": 2,
    }
    run(session, "set network off")
    run(session, "set cpu 1")
    assert session.emulate.show() == []
    until(lambda: page.eval(timed) < 550)


def test_credentials_answer_a_challenge_once_and_only_where_allowed(session, page, site):
    def guarded(request):
        if request.headers["Authorization"] == f"Basic {base64.b64encode(b'ann:s3cret').decode()}":
            request.reply("in")
        else:
            request.reply("out", 401, {"WWW-Authenticate": 'Basic realm="x"'})

    url = site.route("/private", guarded)
    run(session, "set credentials ann wrong")
    assert page.open(url).status == 401
    session.emulate.credentials("ann", "s3cret", origin=site.url())
    assert page.open(site.url("/private", cross=True)).status == 401
    assert page.open(url).status == 200
    assert "s3cret" not in str(session.emulate.show())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("device iPhone 99", "Did you mean"),
        ("viewport 0 600", "cannot be 0x600"),
        ("cpu 0.5", "from 1"),
        ("network 2g", "slow-3g"),
        ("geo 91 0", "not a position"),
        ("media dark light", "dark or light"),
        ("timezone Mars/Olympus", "refused"),
        ("headers [1]", "JSON object"),
        ("""headers '{"A": "1\\r\\nB: 2"}'""", "one line"),
    ],
)
def test_a_bad_value_changes_nothing(session, line, cause):
    with pytest.raises(cdp_repl.UsageError, match=cause):
        run(session, f"set {line}")
    assert session.emulate.show() == []
