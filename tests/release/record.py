"""Record a release in tests/release/COMMIT: its surface, its stored files and its exports.

Run `python -m tests.release.record`. For a checkout other than this one, run
`PYTHONPATH=/path/to/release:$PWD python -P -m tests.release.record`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import cdp_repl
from tests.release import surface
from tests.release.manual import Manual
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
from tests.support.cli import Cli
from tests.support.site import Site


def write_exports(session, release):
    page = session.page
    page.open(f"{SHOP}/in")
    page.fill(page.find("label", "Email"), USERNAME)
    page.fill(page.find("label", "Password"), PASSWORD)
    page.press("Enter")
    page.wait(text="Welcome")
    page.get_text("h1")
    page.select(page.find("role", "combobox"), "Large")
    page.check(page.find("role", "checkbox"))
    page.is_checked("[name=wrap]")
    page.type(page.find("label", "Note"), "No bag")
    page.click(page.find("role", "link"))
    session.use("t2")
    page.get_text("h1")
    session.use("t1")
    session.call("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
    page.eval("Intl.DateTimeFormat().resolvedOptions().timeZone")
    page.click(page.find("role", "button", name="Order"))
    page.get_title()
    session.export(release / "order_script.py")
    session.export(release / "order_pytest.py", pytest=True)


def write_state(session, release):
    page = session.page
    page.open(f"{HELP}/terms")
    page.eval("localStorage.topic = 'returns'")
    page.open(f"{SHOP}/terms")
    page.eval("document.cookie = 'theme=dark; SameSite=Strict; Secure'")
    page.eval("document.cookie = 'elsewhere=1; Path=/home'")
    page.eval("document.cookie = 'lasting=1; Max-Age=999999999'")
    for storage, items in ((page.local_storage, LOCAL), (page.session_storage, SESSION)):
        for key, value in items.items():
            storage.set(key, value)
    session.state.save(release / "state.json")


def write_vault(auth):
    login = {"url": f"{SHOP}/in", "username": USERNAME, "password": PASSWORD}
    auth.save("key-in-file", **login)
    os.environ["CDP_REPL_VAULT_KEY"] = VAULT_KEY
    selectors = {"username_selector": "#who", "password_selector": "#word"}
    auth.save("key-in-environment", **login, **selectors, submit_selector="#go")


def main():
    root = Path(cdp_repl.__file__).parents[1]
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=root, text=True)
    release = Path(__file__).with_name(commit[:7])
    if release.exists():
        sys.exit(f"{release} exists. A release is recorded once.")
    release.mkdir()
    with tempfile.TemporaryDirectory() as name, Site() as site:
        home = Path(name)
        os.environ.pop("CDP_REPL_VAULT_KEY", None)
        os.environ |= {
            "CDP_REPL_HOME": name,
            "CDP_REPL_SESSION": "shop",
            "IPYTHONDIR": name,
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
        }
        shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
        surface.save(Manual(root).narrow(surface.read(shell, Cli(home))), release)
        os.environ["CDP_REPL_BROWSER"] = str(Shop(site, home).browser)
        with cdp_repl.launch() as session:
            write_exports(session, release)
            write_state(session, release)
            write_vault(session.auth)
            session.map(heading, [f"{SHOP}/terms"], checkpoint=release / "checkpoint.db")
        with cdp_repl.launch(state=release / "state.json", restore=True) as session:
            session.page.open(f"{SHOP}/terms")
        shutil.copytree(home / "data", release / "data", ignore=shutil.ignore_patterns("*.lock"))
    print(f"Recorded {root} in {release}.")


if __name__ == "__main__":
    main()
