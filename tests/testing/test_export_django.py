"""From exploring a real application to a test that keeps passing."""

import os
import re
import shutil
import subprocess
import sys

import pytest

import cdp_repl
from tests.support.django_admin import USERNAME, DjangoAdmin
from tests.support.pytest_run import run_pytest

CONFTEST = """import shutil, sqlite3, pytest
@pytest.fixture(autouse=True, params=range({runs}))
def fresh_database():
    shutil.copy("fresh.db", {database!r})
    yield
    read = sqlite3.connect({database!r}).execute
    assert read("select name from auth_group").fetchall() == [("Editors",)]
    assert read("select count(*) from auth_group_permissions").fetchone() == (4,)
    assert not read("select * from auth_user where username = 'user0007'").fetchall()
"""


def explore(page, admin):
    """By refs, with a mistake and an idle question, as a person would."""

    def ref(role, name):
        nodes = page.snapshot(interactive=True)
        return next(each.ref for each in nodes if each.role == role and re.match(name, each.name))

    page.open(admin.url)
    page.fill(ref("textbox", "Username"), USERNAME)
    for password in ("mistyped", admin.password):
        page.fill(ref("textbox", "Password"), password)
        page.click(ref("button", "Log in"))
    page.get_attr("[name=csrfmiddlewaretoken]", "value")
    page.click(ref("link", "Add"))
    page.fill(ref("textbox", "Name"), "Editors")
    page.type(ref("textbox", ".*available permissions"), "session")
    page.click(ref("button", "Choose all"))
    page.click(ref("button", "Save$"))
    page.get_text(".success")
    page.click(ref("link", "Users"))
    page.fill(ref("textbox", "Search"), "user0007")
    page.press("Enter")
    page.check(ref("checkbox", "Select this"))
    page.select(ref("combobox", "Action"), "Delete selected users")
    page.click(ref("button", "Go|Run"))
    page.click(ref("button", "Yes"))
    page.get_text(".success")


@pytest.fixture
def busy_processors():
    spin = "import time\nend = time.time() + 600\nwhile time.time() < end: pass"
    spinners = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(os.cpu_count())]
    yield
    for each in spinners:
        with each:
            each.kill()


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("runs", "loaded"), [(2, False), pytest.param(10, True, marks=pytest.mark.wide)]
)
def test_an_exported_test_passes_on_a_fresh_database(tmp_path, request, runs, loaded):
    with DjangoAdmin(users=30) as admin, cdp_repl.launch() as session:
        shutil.copy(admin.database, tmp_path / "fresh.db")
        explore(session.page, admin)
        history = session.history()
        mistake = next(row["step"] for row in history if "secret" in row["code"])
        idle = next(row["step"] for row in history if "csrf" in row["code"])
        steps = f"1-{mistake - 1},{mistake + 2}-{idle - 1},{idle + 1}-"
        export = session.export(tmp_path / "test_admin.py", pytest=True, steps=steps)
        assert (export.checks, export.fragile, export.secrets) == (2, 0, ["SECRET_PASSWORD"])
        assert "def test_admin(cdp_page" in export.code

        conftest = CONFTEST.format(runs=runs, database=str(admin.database))
        (tmp_path / "conftest.py").write_text(conftest)
        if loaded:
            request.getfixturevalue("busy_processors")
        done = run_pytest(
            tmp_path, env=os.environ | {"SECRET_PASSWORD": admin.password}, timeout=500
        )
    assert f"{runs} passed" in done.stdout and done.returncode == 0, done.stdout
