import json
import re
from importlib.metadata import entry_points
from pathlib import Path

import pexpect

from tests.support.cli import Cli
from tests.support.pytest_run import pytest_command, run_pytest


def passes(folder, source, *words):
    (folder / "test_it.py").write_text(f"from cdp_repl import expect\n{source}")
    done = run_pytest(folder, *words)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_pytest_finds_the_plugin_by_itself():
    assert "cdp_repl.pytest_plugin" in [each.value for each in entry_points(group="pytest11")]


def test_each_test_gets_a_fresh_context_with_the_options(tmp_path, site):
    site.page("<h1>Home</h1>", "/home")
    cookie = {"name": "who", "value": "ann", "domain": "127.0.0.1", "path": "/"}
    (tmp_path / "ann.json").write_text(json.dumps({"cookies": [cookie], "origins": []}))
    source = """import pytest
@pytest.mark.parametrize("run", range(4))
def test_it(cdp_page, cdp_session, run):
    cdp_page.open("/home")
    expect(cdp_page.get_by_role("heading")).to_have_text("Home")
    seen = cdp_page.eval("[document.cookie, localStorage.length, navigator.maxTouchPoints]")
    assert seen == ["who=ann", 0, 5]
    cdp_page.eval("document.cookie = 'left=over'; localStorage.left = 'over'")
    assert len(cdp_session.contexts()) == 2
"""
    options = ["--cdp-base-url", site.url(), "--cdp-state=ann.json", "--cdp-device", "Pixel 7"]
    assert "4 passed" in passes(tmp_path, source, "-n2", *options)


def test_it_works_beside_pytest_playwright(tmp_path, site):
    source = f"""import pytest
@pytest.fixture(scope="session")
def browser(playwright, cdp_session):
    return playwright.chromium.connect_over_cdp(cdp_session.ws_url)
def test_it(page, cdp_page):
    page.goto({site.page("<title>Theirs</title>")!r})
    cdp_page.open({site.page("<title>Ours</title>")!r})
    expect(cdp_page).to_have_title("Ours")
    assert page.title() == "Theirs"
"""
    assert "1 passed" in passes(tmp_path, source)


def test_a_run_that_uses_no_fixture_imports_nothing_else(tmp_path):
    (tmp_path / "test_it.py").write_text("""import sys
def test_it():
    assert {m for m in sys.modules if "cdp_repl" in m} == {"cdp_repl", "cdp_repl.pytest_plugin"}
""")
    done = run_pytest(tmp_path)
    assert done.returncode == 0, done.stdout


def test_an_attached_browser_is_left_as_it_was(tmp_path, host):
    before = {each["targetId"] for each in host.list_page_targets()}
    source = "def test_it(cdp_page):\n    assert cdp_page.eval('6 * 7') == 42"
    passes(tmp_path, source, "--cdp-connect", host.ws_url)
    assert {each["targetId"] for each in host.list_page_targets()} == before


def test_a_failure_is_reported_with_the_page_and_no_secret(tmp_path, site):
    url = site.page("""<input type=password aria-label=Key><button onclick="
      const key = document.querySelector('input').value;
      console.error('Refused', key); fetch('/pay?token=tok-123&k=' + key)">Pay</button>""")
    (tmp_path / "test_it.py").write_text(f"""from cdp_repl import expect
def sign_in(page):
    page.get_by_label("Key").fill("correct" + "-horse")
def test_it(cdp_page):
    cdp_page.open({url!r})
    sign_in(cdp_page)
    cdp_page.get_by_role("button").click()
    cdp_page.network.wait("/pay")
    expect.soft(cdp_page.get_by_text("Paid")).to_be_visible(timeout=0.1)
    expect.soft(cdp_page).to_have_title("Thanks", timeout=0.1)
""")
    report = run_pytest(tmp_path).stdout
    for part in ("to be visible", 'button "Pay"', "Refused", "/pay?token=REDACTED", " 404"):
        assert part in report
    assert "2 soft assertions failed" in report and "1 failed" in report
    assert "correct-horse" not in report and "tok-123" not in report
    assert Path(re.search(r"\S+\.png", report)[0]).read_bytes().startswith(b"\x89PNG")


def test_a_shell_can_look_at_the_page_that_pdb_holds(tmp_path, site, monkeypatch):
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # that of this run
    url = site.page("<title>Broken</title>")
    (tmp_path / "test_it.py").write_text(f"def test_it(cdp_page):\n  cdp_page.open({url!r})\n  1/0")
    program, *words = pytest_command("--pdb", "--cdp-bridge")
    with pexpect.spawn(program, words, cwd=tmp_path, timeout=120, encoding="utf-8") as run:
        run.expect_exact("(Pdb)")
        shell = Cli(tmp_path, "pytest")
        assert shell.ok("get", "title") == "Broken"
        assert shell.ok("page.url") == url
        run.sendline("cdp_page.get_title()")
        run.expect_exact("'Broken'")
        run.sendline("continue")
        run.expect_exact("1 failed")
