"""What each release wrote, opened and run by today's code."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

import cdp_repl
from tests.release.shop import (
    HELP,
    LOCAL,
    PASSWORD,
    SESSION,
    SHOP,
    USERNAME,
    VAULT_KEY,
    Shop,
    heading,
)
from tests.release.surface import RELEASES

CHECKPOINTS = [file for release in RELEASES for file in release.glob("checkpoint.db")]
SIGNED_IN = {"who": [USERNAME], "word": [PASSWORD]}
ORDERED = {"size": ["Large"], "wrap": ["on"], "note": ["No bag"]}


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def home(request, tmp_path, monkeypatch):
    """A copy of the release's files, as CDP_REPL_HOME."""
    copy = shutil.copytree(request.param, tmp_path / "home")
    monkeypatch.setenv("CDP_REPL_HOME", str(copy))
    monkeypatch.setenv("CDP_REPL_SESSION", "shop")
    return copy


@pytest.fixture
def shop(site, tmp_path, monkeypatch):
    served = Shop(site, tmp_path)
    monkeypatch.setenv("CDP_REPL_BROWSER", str(served.browser))
    return served


def assert_has_the_state(session, shop, file):
    page = session.page
    stored = {each["name"]: each for each in json.loads(file.read_text())["cookies"]}
    # Chrome lets no cookie last over 400 days, so this one ends while the file is still kept.
    lasting = {"lasting=1"} if stored["lasting"]["expires"] > time.time() else set()
    page.open(f"{SHOP}/terms")
    assert shop.cookies_sent == {"sid=made-up", "theme=dark", *lasting}
    assert set(page.eval("document.cookie").split("; ")) == {"theme=dark", *lasting}
    assert page.eval("cookieStore.get('theme').then(it => [it.sameSite, it.secure])") == [
        "strict",
        True,
    ]
    assert page.eval("[{...localStorage}, {...sessionStorage}]") == [LOCAL, SESSION]
    page.open(f"{HELP}/terms")
    assert page.eval("[document.cookie, {...localStorage}]") == ["", {"topic": "returns"}]
    page.open(f"{SHOP}/home")  # last, as only an open page's sessionStorage is saved again
    assert "elsewhere=1" in page.eval("document.cookie")


def test_a_state_file(home, shop):
    with cdp_repl.launch(state=home / "state.json") as session:
        assert_has_the_state(session, shop, home / "state.json")


def test_a_restore_file_and_what_it_is_saved_again_as(home, shop):
    for _ in range(2):
        with cdp_repl.launch(restore=True) as session:
            assert_has_the_state(session, shop, home / "state.json")


def test_a_vault(home, shop, monkeypatch):
    monkeypatch.setenv("CDP_REPL_VAULT_KEY", VAULT_KEY)
    with cdp_repl.launch() as session:
        for name in ("key-in-file", "key-in-environment"):
            session.auth.login(name)
            assert session.page.eval("document.title") == "Order"
            assert shop.forms.pop() == SIGNED_IN
        shown = session.auth.show("key-in-environment").data
    selectors = [shown[f"{field}_selector"] for field in ("username", "password", "submit")]
    assert selectors == ["#who", "#word", "#go"]


@pytest.mark.parametrize("file", CHECKPOINTS, ids=lambda file: file.parent.name)
def test_a_checkpoint_of_map(file, shop, site, tmp_path):
    with cdp_repl.launch() as session, pytest.warns(UserWarning, match="which function"):
        urls = [f"{SHOP}/terms", f"{SHOP}/home"]
        visits = session.map(heading, urls, checkpoint=shutil.copy(file, tmp_path))
    assert [each.value for each in visits] == [{"heading": "Terms"}, {"heading": "Welcome"}]
    assert "/terms" not in [each.path for each in site.requests]


def run_python(home, *words):
    variables = os.environ | {"SECRET_PASSWORD": PASSWORD}
    options = {"cwd": home, "env": variables, "capture_output": True, "text": True, "timeout": 120}
    done = subprocess.run([sys.executable, *words], **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_an_exported_script(home, shop):
    printed = run_python(home, "order_script.py")
    assert printed.splitlines() == ["Welcome", "True", "Terms", "Asia/Tokyo", "Done"]
    assert shop.forms == [SIGNED_IN, ORDERED]


def test_an_exported_test(home, shop):
    assert "1 passed" in run_python(home, "-m", "pytest", "order_pytest.py")
    assert shop.forms == [SIGNED_IN, ORDERED]
