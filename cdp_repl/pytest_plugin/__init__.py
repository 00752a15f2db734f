"""Fixtures for pytest. Until a test asks for one, nothing else of cdp_repl is imported."""

import sys
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from cdp_repl.api import Page, Session
    from cdp_repl.api.contexts import Context

_CONTEXT: "pytest.StashKey[tuple[Session, Context]]" = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("cdp_repl").addoption
    add("--cdp-headed", action="store_true", help="Show the browser.")
    add("--cdp-base-url", metavar="URL", help='What page.open("/path") goes to.')
    add("--cdp-device", metavar="NAME", help="Act as a device that `cdp-repl devices` lists.")
    add("--cdp-state", metavar="FILE", help="Start each test with this state file.")
    add("--cdp-connect", metavar="ADDRESS", help="Use a running browser: a port or a URL.")
    add("--cdp-bridge", action="store_true", help="Let `cdp-repl --session pytest` use the page.")
    add("--cdp-update-baselines", action="store_true", help="Rewrite screenshot baselines.")
    add("--cdp-output", metavar="DIR", default="test-results", help="For pictures and timelines.")
    add("--cdp-engine", choices=("chrome", "headless-shell"), help="By default the shell, if any.")
    kept = "The tests that leave a timeline. With `on`, each step also has its snapshot."
    add("--cdp-timeline", choices=("on", "off", "failures"), default="failures", help=kept)
    parser.addini("cdp_base_url", "The default of --cdp-base-url.")


def pytest_report_header(config: pytest.Config) -> str | None:
    # With xdist, this process never sees the tests.
    return _browser_line(config) if config.getoption("numprocesses", None) else None


def pytest_report_collectionfinish(config: pytest.Config, items: list[pytest.Item]) -> list[str]:
    is_used = any("cdp_session" in getattr(item, "fixturenames", ()) for item in items)
    return [_browser_line(config)] if is_used else []


def _browser_line(config: pytest.Config) -> str:
    from cdp_repl.pytest_plugin.engine import browser_line

    return browser_line(config)


@pytest.fixture(scope="session")
def cdp_launch_options() -> dict[str, object]:
    """Keywords for `launch` or `connect`. Override it to give your own."""
    return {}


@pytest.fixture(scope="session")
def cdp_session(
    pytestconfig: pytest.Config, cdp_launch_options: dict[str, object]
) -> "Iterator[Session]":
    """One browser for the run or, with xdist, for each worker."""
    from cdp_repl.pytest_plugin.browser import open_session

    with open_session(pytestconfig, cdp_launch_options) as session:
        yield session


@pytest.fixture
def cdp_base_url(pytestconfig: pytest.Config) -> str | None:
    """What a path is joined to. Override it to give the address of a server that you start."""
    given: str = pytestconfig.getoption("cdp_base_url") or pytestconfig.getini("cdp_base_url")
    return given or None


@pytest.fixture
def cdp_context(
    request: pytest.FixtureRequest, cdp_session: "Session", cdp_base_url: str | None
) -> "Iterator[Context]":
    """A fresh context, which is closed after the test."""
    from cdp_repl.pytest_plugin.browser import open_context
    from cdp_repl.pytest_plugin.timelines import recording

    with (
        open_context(request.config, cdp_session, cdp_base_url) as context,
        recording(request.node, cdp_session),
    ):
        request.node.stash[_CONTEXT] = cdp_session, context
        yield context
    del request.node.stash[_CONTEXT]


@pytest.fixture
def cdp_page(cdp_context: "Context") -> "Page":
    """A blank tab in the test's context."""
    return cdp_context.new_tab()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    __tracebackhide__ = True
    if "cdp_repl.testing.assertions" not in sys.modules:
        return (yield)
    from cdp_repl.testing.assertions.soft import collecting_failures

    with collecting_failures():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and report.when != "teardown" and (held := item.stash.get(_CONTEXT, None)):
        from cdp_repl.pytest_plugin.failures import describe_failure
        from cdp_repl.pytest_plugin.timelines import save_timeline

        crash = getattr(report.longrepr, "reprcrash", None)
        report.sections += save_timeline(item, crash.message if crash else "The test failed.")
        report.sections += describe_failure(item, *held)
    if report.failed and "cdp_session" in getattr(item, "fixturenames", ()):
        from cdp_repl.pytest_plugin.failures import redact_report

        redact_report(report)
    return report
