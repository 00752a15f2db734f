import json
import random
import time
from http.cookiejar import MozillaCookieJar

import pytest

from cdp_repl.features.state.format import read_state
from cdp_repl.features.state.jar import as_cookiejar, has_expired

LATER, PAST = int(time.time()) + 3600, 1_500_000_000
COOKIES_TXT = f"""# Netscape HTTP Cookie File
# A comment

127.0.0.1\tFALSE\t/\tFALSE\t{LATER}\tlasting\ta b
#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tsid\t1
127.0.0.1\tTRUE\t/\tFALSE\t0\tempty\t
127.0.0.1\tFALSE\t/\tFALSE\t{PAST}\told\t1
shop.test\tTRUE\t/cart\tTRUE\t{LATER}\twide\t1
"""


def as_json(expiry_key, same_site, wide):
    here = {"domain": "127.0.0.1", "path": "/", "sameSite": same_site}
    return json.dumps(
        [
            here | {"name": "lasting", "value": "a b", expiry_key: LATER},
            here | {"name": "sid", "value": "1", "httpOnly": True},
            here | {"name": "empty", "value": "", "sameSite": None},
            here | {"name": "old", "value": "1", expiry_key: PAST},
            {"name": "wide", "value": "1", "path": "/cart", "secure": True, expiry_key: LATER}
            | wide,
        ]
    )


FILES = {
    "cookies.txt": COOKIES_TXT,
    "Cookie-Editor": as_json(
        "expirationDate", "unspecified", {"domain": "shop.test", "hostOnly": False}
    ),
    "Selenium with Firefox": as_json("expiry", "None", {"domain": ".shop.test"}),
}


@pytest.fixture
def read(tmp_path):
    def cookies_in(text):
        (tmp_path / "cookies").write_bytes(text.encode())
        return read_state(tmp_path / "cookies").cookies

    return cookies_in


@pytest.mark.parametrize("tool", FILES)
def test_cookies_of_other_tools_load_or_stay_expired(session, show, tmp_path, tool):
    page, file = show(""), tmp_path / "cookies"
    file.write_text(FILES[tool])
    assert "1 cookie had expired" in str(session.state.load(file))
    assert page.eval("document.cookie.split('; ').sort()") == ["empty=", "lasting=a b"]
    found = {each["name"]: each for each in page.cookies.get(all=True)}
    assert found.keys() == {"lasting", "sid", "empty", "wide"}
    assert (found["sid"]["httpOnly"], found["sid"]["expires"]) == (True, -1)
    wide = found["wide"]
    assert (wide["domain"], wide["path"], wide["secure"]) == (".shop.test", "/cart", True)
    assert round(wide["expires"]) == LATER


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\t", "    "),
        lambda text: text.replace("\t\n", "\n"),
        lambda text: text.partition("\n\n")[2].replace("TRUE", "true"),
    ],
)
def test_cookies_txt_reads_the_same_after_an_editor(read, change):
    assert read(change(COOKIES_TXT)) == read(COOKIES_TXT)


@pytest.mark.parametrize("expiry", [PAST * 1000, (PAST + 11_644_473_600) * 10**6])
def test_an_expiry_in_a_browsers_own_units_stays_past(read, expiry):
    assert has_expired(*read(f"a.test\tFALSE\t/\tFALSE\t{expiry}\told\t1"))


def test_what_python_writes_as_cookies_txt_reads_back(read, tmp_path):
    pick, jar = random.Random(19).choice, MozillaCookieJar()
    cookies = [
        {
            "name": f"{pick(['a', 'TRUE', '#', '1'])}{number}",
            "value": pick(["", "1", "a b", '"q"', "x=y#z", "FALSE"]),
            "domain": pick(["a.test", ".a.test"]),
            "path": pick(["/", "/a b"]),
            "expires": pick([-1, LATER]),
            "httpOnly": False,
            "secure": pick([True, False]),
            "sameSite": "Lax",
        }
        for number in range(200)
    ]
    for cookie in as_cookiejar(cookies):
        jar.set_cookie(cookie)
    jar.save(tmp_path / "theirs", ignore_discard=True)
    found = read((tmp_path / "theirs").read_text())
    assert {each["name"]: each for each in found} == {each["name"]: each for each in cookies}


def test_what_cannot_be_loaded_is_named(session, site):
    origin = {"origin": site.url(""), "localStorage": [], "opfs": [{"path": "a"}]}
    said = str(session.state.load({"origins": [origin], "credentials": [{"id": "s3cret"}]}))
    assert f'"credentials"; "opfs" of {site.url("")}' in said
    assert "Not loaded" not in str(session.state.load({"cookies": [], "credentials": []}))
