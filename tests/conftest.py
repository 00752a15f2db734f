"""One real browser for the whole run, a fresh tab for each test, and pages from loopback."""

import os
import signal

import pytest

import cdp_repl
from cdp_repl.browser.closing import close_tabs
from cdp_repl.redaction import KNOWN
from tests.support import npm
from tests.support.cli import Cli
from tests.support.site import Site

pytest_plugins = ["tests.support.failing", "tests.support.shell"]


def pytest_configure():
    # A shell's background job ignores SIGINT, and so would every process that a test interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """Keep the tests away from the user's settings, sockets and stored data."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("CDP_REPL_")]:
            if name != "CDP_REPL_BROWSER":
                patch.delenv(name)
        patch.setenv("CDP_REPL_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("IPYTHONDIR", str(tmp_path_factory.mktemp("ipython")))
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
        yield


@pytest.fixture(autouse=True)
def _no_known_secrets():
    """They belong to the process, so one test's password would be hidden in the next."""
    KNOWN.clear()


@pytest.fixture(scope="session")
def host(_own_home):
    """The session that owns the shared browser. Tests use `session` or `page`."""
    with cdp_repl.launch(args=["--site-per-process", "--disable-gpu"]) as owner:
        yield owner


@pytest.fixture
def session(host):
    """A new session, connected to the shared browser, with a new blank tab as its t2."""
    before = {info["targetId"] for info in host.list_page_targets()}
    with cdp_repl.connect(host.ws_url) as fresh:
        fresh.new_tab()
        yield fresh
    host.Target.getTargets()  # after which it has heard of every new tab
    tabs = host._browser.live.tabs.copy().values()
    close_tabs(host._browser, [tab for tab in tabs if tab.target_id not in before])
    host.call("Storage.clearCookies")


@pytest.fixture
def page(session):
    return session.page


@pytest.fixture
def own_session(_own_home):
    """A session with a browser to itself, for tests that launch, kill or reconfigure one."""
    with cdp_repl.launch(args=["--site-per-process", "--disable-gpu"]) as own:
        yield own


@pytest.fixture
def session_on_port(_own_home):
    """As `own_session`, with Chrome's own debugging port and what that serves over HTTP."""
    with cdp_repl.launch(args=["--remote-debugging-port=0", "--disable-gpu"]) as own:
        yield own


@pytest.fixture
def site():
    """A loopback server of its own, and so an origin with empty storage."""
    with Site() as served:
        yield served


@pytest.fixture
def show(page, site):
    """Open HTML in the tab, and give the page."""

    def open_html(html, **options):
        page.open(site.page(html, **options))
        return page

    return open_html


@pytest.fixture
def cli(tmp_path):
    """`cli(*words)` runs cdp-repl in tmp_path, in a new session that is stopped afterwards."""
    with Cli(tmp_path) as fresh:
        yield fresh


@pytest.fixture(scope="module")
def daemon(_own_home, tmp_path_factory):
    """As `cli`, but the tests of a file share one daemon, which saves its start."""
    with Cli(tmp_path_factory.mktemp("cwd")) as shared:
        shared.ok("--start")
        yield shared


@pytest.fixture(scope="session")
def npm_package():
    """Gives the node_modules folder that holds the named packages."""
    return npm.install
