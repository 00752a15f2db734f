"""--extension, --device, --color-scheme, --download-path, and `open --headers`."""

import json

import pytest

import cdp_repl
from tests.support.waiting import until

MANIFEST = {"manifest_version": 3, "name": "Mark", "version": "1"}
MANIFEST["content_scripts"] = [{"matches": ["http://127.0.0.1/*"], "js": ["mark.js"]}]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("options")
    (folder / "an extension").mkdir()
    (folder / "an extension/manifest.json").write_text(json.dumps(MANIFEST))
    (folder / "an extension/mark.js").write_text("document.title = 'Marked'")
    return folder


@pytest.fixture(scope="module")
def launched(_own_home, folder):
    options = {"extension": folder / "an extension", "download_path": folder / "new/downloads"}
    with cdp_repl.launch(device="iPhone 15", color_scheme="dark", **options) as session:
        yield session


def test_an_extension_runs(launched, site):
    launched.page.open(site.page("<title>Plain</title>"))
    until(lambda: launched.page.get_title() == "Marked")


def test_an_extension_that_cannot_load_fails_the_launch(folder, tmp_path):
    with pytest.raises(cdp_repl.UsageError, match=r"no manifest\.json"):
        cdp_repl.launch(extension=[tmp_path])
    with pytest.raises(cdp_repl.UsageError, match="cannot be enforced with --extension"):
        cdp_repl.launch(extension=[folder / "an extension"], allowed_domains="localhost")
    (tmp_path / "manifest.json").write_text("{}")
    with cdp_repl.Session() as session:
        with pytest.raises(cdp_repl.Error, match="did not load the extension"):
            session.launch(extension=[tmp_path])
        assert not session.connected


def test_the_device_and_the_scheme_hold_in_every_context(launched, site):
    url = site.page("<meta name=viewport content='width=device-width'>")
    asked = "[innerWidth, matchMedia('(prefers-color-scheme: dark)').matches]"
    first = launched.tab(launched.page.id)
    first.open(url)
    with launched.new_context() as context:
        assert first.eval(asked) == context.new_tab(url).eval(asked) == [393, True]
    assert all(
        "iPhone" in each.headers["User-Agent"] for each in site.requests if each.path[1] == "p"
    )


def test_downloads_reach_the_folder_and_overwrite_nothing(launched, site, folder, tmp_path):
    downloads = folder / "new/downloads"
    (downloads / "a.txt").write_text("mine")
    url = site.page(f"<a href={site.page('theirs')} download=a.txt>Get</a>")
    launched.page.open(url)
    launched.page.download("a", tmp_path / "taken.txt")
    launched.page.click("a")
    until((downloads / "a (1).txt").exists)
    with launched.new_context() as context:
        context.new_tab(url).click("a")
        until((downloads / "a (2).txt").exists)
    found = {each.name: each.read_text() for each in downloads.iterdir()}
    assert found == {"a.txt": "mine", "a (1).txt": "theirs", "a (2).txt": "theirs"}


def test_headers_go_to_their_origin_and_no_other(page, site):
    site.page("", "/away", status=302, headers={"Location": site.url("/landed", cross=True)})
    html = (
        f"<img src=/own><img src=/away><img src={site.url('/other', cross=True)}><img src=/routed>"
    )
    page.network.route("*/routed", lambda route: route.continue_(headers={"X-Route": "1"}))
    page.open(site.page(html, "/home"), headers={"Authorization": "Bearer t0ps3cret"})
    page.open(site.page("", "/later"))
    page.open(site.page("", "/ended"), headers={})
    seen = {each.path: each.headers["Authorization"] for each in site.requests}
    seen.pop("/favicon.ico", None)
    assert {path for path, value in seen.items() if value} == {
        *("/home", "/own", "/away", "/routed", "/later")
    }
    assert {"/landed", "/other", "/ended"} <= seen.keys()
    assert "t0ps3cret" not in str(page.network.request(page.network.requests()[0].id))
