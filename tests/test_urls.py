import fnmatch
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cdp_repl
from cdp_repl import expect
from cdp_repl.browser.allowed_domains import AllowedDomains
from cdp_repl.urls import UrlMatcher, origin_of, web_origin

SCHEMES = ["http://", "https://", "HTTPS://", "https:/", "http:\\\\", " https://", "ftp://"]
LOGINS = ["", "", "", "ann@", "a.test:80@", "a.test\\@", "a@b@", "a.test#@", "a.test?@"]
LABELS = ["shop", "Shop", "faß", "βόλος", "bücher", "BÜCHER", "xn--bcher-kva", "日本", "a_b", "a-"]
LABELS += ["\uff41b", "a\u00adb", "%61", "a\tb", "☃", "0x7f", "1", "017", "256", "a<"]
HOSTS = ["[::1]", "[0:0::0:1]", "[::FFFF:1.2.3.4]", "[::1", "2130706433", "127.1", "", "a.test."]
PORTS = ["", "", "", ":", ":80", ":443", ":0443", ":8080", ":65536", ":x"]
WORDS = [
    "café",
    "au lait",
    "日本",
    "a|b",
    "[1]",
    "it's",
    '"q"',
    "<b>",
    "a^b",
    "`",
    "a@b",
    "x",
    "50%",
]
IN_CHROME = "urls => urls.map(url => URL.parse(url)).map(url => url && [url.origin, url.href])"


def test_origins_and_the_fence_read_a_host_as_chrome_does(page):
    pick = random.Random(20).choice

    def host():
        name = pick([".", ".", "\u3002"]).join(pick(LABELS) for _ in range(pick([1, 2, 3])))
        return pick([name, name, name, pick(HOSTS)])

    urls = [pick(SCHEMES) + pick(LOGINS) + host() + pick(PORTS) + "/" for _ in range(3000)]
    fence, valid = AllowedDomains(["nowhere.test"]), 0
    for url, parsed in zip(urls, page.eval(IN_CHROME, urls), strict=True):
        origin = parsed[0] if parsed and parsed[0].startswith("http") else None
        assert web_origin(url) == origin, url
        if origin:
            valid += 1
            assert f"//{fence.outside_host(url)}" in origin.replace("[", ""), url
    assert valid > 1000


def test_a_pattern_as_typed_matches_the_url_that_chrome_makes_of_it(page):
    pick = random.Random(20).choice
    hosts = ["shop.test", "bücher.test", "faß.test", "www.日本.test:8080"]
    parts = [(pick(hosts), f"/{pick(WORDS)}/{pick(WORDS)}", pick(WORDS)) for _ in range(300)]
    typed = [f"https://{host}{path}?q={query}" for host, path, query in parts]
    for (host, path, query), whole, (_, url) in zip(
        parts, typed, page.eval(IN_CHROME, typed), strict=True
    ):
        for pattern in (whole, url, f"**{path}", f"*{host}/*", f"q={query}", f"{{{path},/no}}"):
            matches = UrlMatcher(pattern)
            assert matches(url), pattern
            assert any(fnmatch.fnmatchcase(url, glob) for glob in matches.for_chrome), pattern
        assert UrlMatcher(whole, exact=True)(url)
        assert not UrlMatcher(f"**{path}z")(url)


def test_a_sharp_s_is_another_site():
    assert origin_of("faß.de") == "https://xn--fa-hia.de"
    assert not UrlMatcher("https://faß.de/*")("https://fass.de/")


@pytest.mark.parametrize(
    ("pattern", "matches"),
    [
        ("**/api/*", True), ("/api/*.{json,xml}", True), ("api", True), ("*.json", True),
        ("*?page=2", True), ("*#top", True), ("https://Shop.test:443/*", True),
        ("*.js", False), ("https://other.test/*", False), ("/v2/*", False), ("api%2Fteas", False),
    ],
)  # fmt: skip
def test_patterns(pattern, matches):
    assert UrlMatcher(pattern)("https://shop.test/api/teas.json?page=2#top") is matches


def test_an_escaped_path_in_a_query_is_not_that_path():
    assert not UrlMatcher("/home")("https://shop.test/login?next=%2Fhome")


@settings(derandomize=True, max_examples=300)
@given(st.text("ab*", max_size=7).filter(lambda glob: "*" in glob), st.text("ab", max_size=7))
def test_a_glob_agrees_with_fnmatch(glob, text):
    assert UrlMatcher(glob)(text) is fnmatch.fnmatchcase(text, glob)


@pytest.mark.parametrize("pattern", ["/café au lait/*", "**/café au lait/{7,8}"])
def test_every_verb_reads_a_pattern_alike(page, site, pattern):
    page.network.route(pattern, body="mock")
    page.open(site.url("/café au lait/7?tab=1#top"))
    assert page.eval("document.body.textContent") == "mock"
    page.wait(url=pattern)
    expect(page).to_have_url(pattern)
    assert page.network.wait(pattern).id == page.network.requests(filter=pattern)[0].id
    expect(page).to_have_url("/café au lait/7?tab=1#top")
    expect(page).not_to_have_url("/café au lait")
    with pytest.raises(cdp_repl.Timeout):
        page.wait(url="**/{8,9}", timeout=0.1)
