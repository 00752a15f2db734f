"""What a failing test's report says of its pages."""

import dataclasses
import re
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

import pytest

from cdp_repl.api import Page, Session
from cdp_repl.api.contexts import Context
from cdp_repl.errors import Error
from cdp_repl.pytest_plugin.browser import bridge_name
from cdp_repl.redaction import CONTENT, DEFAULT
from cdp_repl.text import counted, printable, shortened
from cdp_repl.wire.deadline import grace

MAX_TABS = 3
MAX_LINES = 40
_PART_TIMEOUT = 5  # seconds; the page may be why the test failed
_URL = re.compile(r"https?://[^\s\"')]+")


def describe_failure(
    item: pytest.Item, session: Session, context: Context
) -> list[tuple[str, str]]:
    """Report sections, one for each of the context's newest tabs."""
    try:
        with grace(_PART_TIMEOUT):
            pages = [session.tab(row["tabId"]) for row in context.tabs()[-MAX_TABS:]]
    except Error as error:
        return [("cdp_repl", error.message)]
    sections = []
    for page in pages:
        text = _URL.sub(lambda found: DEFAULT.url(found[0]), _describe_page(item, page))
        sections.append((f"cdp_repl tab {page.id}", printable(DEFAULT.text(text))))
    return sections


def redact_report(report: pytest.TestReport) -> None:
    """pytest prints a test's source, its arguments and what its assertions compared."""
    report.longrepr = _redacted(report.longrepr)
    report.sections = _redacted(report.sections)


def _redacted(part: Any) -> Any:
    if isinstance(part, str):
        return CONTENT.text(part)
    if type(part) in (list, tuple):
        return type(part)(map(_redacted, part))
    if dataclasses.is_dataclass(part):  # the parts of a traceback, as pytest will print it
        vars(part).update({name: _redacted(each) for name, each in vars(part).items()})
    return part


def _describe_page(item: pytest.Item, page: Page) -> str:
    def errors() -> list[str]:
        logged = [each for each in page.console() if each.type == "error"]
        messages = [each for each in (*logged, *page.errors()) if each.source != "network"]
        return [f"{each.text} ({each.place})" if each.place else each.text for each in messages]

    def failed_requests() -> list[str]:
        return [
            f"{each.method} {each.url} {each.status or each.failure}"
            for each in page.network.requests(status="failed,4xx,5xx")
            if not each.url.endswith("/favicon.ico")
        ]

    picture = output_path(item, f"-{page.id}.png")
    parts = [
        f"URL: {page.url}",
        _part("Snapshot", lambda: str(page.snapshot(interactive=True)).splitlines()),
        _part("Console errors", errors),
        _part("Failed requests", failed_requests),
        _part("Screenshot", lambda: [str(page.screenshot(None, picture).path)]),
    ]
    if item.config.getoption("cdp_bridge") and item.config.getoption("usepdb"):
        parts.append(f"From a shell: cdp-repl --session {bridge_name()} snapshot -i")
    return "\n".join(filter(None, parts))


def _part(title: str, read: Callable[[], Iterable[str]]) -> str:
    try:
        with grace(_PART_TIMEOUT):
            lines = list(read())
    except Error as error:
        return f"{title}: not available. {error.message}"
    shown = [shortened(line, 300) for line in lines[:MAX_LINES]]
    if more := len(lines) - len(shown):
        shown.append(f"… and {counted(more, 'more line')}")
    return "\n  ".join([f"{title}:", *shown]) if shown else ""


def output_path(item: pytest.Item, ending: str) -> Path:
    # The parameters in a test's id may be long, or secret.
    stem = re.sub(r"\W+", "-", item.name.partition("[")[0])[:80]
    digest = sha256(item.nodeid.encode()).hexdigest()[:8]
    folder: Path = item.config.invocation_params.dir / item.config.getoption("cdp_output")
    return folder / f"{stem}-{digest}{ending}"
