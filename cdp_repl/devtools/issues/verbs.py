"""The `issues` verb."""

from contextlib import suppress

from cdp_repl.browser.stack_mapper import StackMapper
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.issues.record import TabIssues
from cdp_repl.devtools.issues.wording import Reported
from cdp_repl.errors import CDPError, StaleRef, Timeout
from cdp_repl.features.network.log import RequestLog
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.refs import Document
from cdp_repl.redaction import DEFAULT
from cdp_repl.render import Column, Table
from cdp_repl.text import counted, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

_PAGE_TIMEOUT = 2  # seconds; the issues matter more than their elements


def _where(row: Json) -> str:
    url = shortened(row["url"] or "", 100)
    request = f"{row['request']} {url}" if row["request"] else "" if row["place"] else url
    return ", ".join(filter(None, [row["element"], request, row["place"]]))


_COLUMNS = (
    Column("level", "key"),
    Column("kind", "dim"),
    Column("text"),
    Column("place", "dim", show=_where, title="where"),
    *(Column(name, hidden=True) for name in ("element", "request", "url")),
)


class IssueVerbs(PageHandle):
    @verb(
        "issues",
        group="Debug",
        does="read",
        does_with={"clear": "change"},
        guard="tab",
        replayed=False,
    )
    def issues(self, *, clear: bool = False) -> Table[Json]:
        """List what the browser blocked or warns of, and why: cookies, CORS, CSP, forms and more.

        Args:
            clear: Forget the issues after listing them.
        """
        tab = self._tab
        with suppress(Timeout), deadline(_PAGE_TIMEOUT):
            tab.ready()  # a tab that was just attached to is still replaying them
        kept = tab.state(TabIssues)
        issues, dropped = sorted(kept.copy().values(), key=lambda each: each.level), kept.dropped
        if clear:
            kept.clear()
            kept.dropped = 0
        rows = [_row(tab, each) for each in issues]
        with suppress(Timeout), deadline(_PAGE_TIMEOUT):
            for row, issue in zip(rows, issues, strict=True):
                row["element"] = _element(issue) if tab.can_answer else None
        note = f"{counted(dropped, 'older issue')} dropped." if dropped else ""
        return Table(rows, _COLUMNS, noun="issue", note=note)


def _row(tab: Tab, issue: Reported) -> Json:
    request = tab.browser.state(RequestLog).current(issue.request_id)
    while issue.kind == "cookie" and request and request.redirected_from:
        if issue.text in map(str, request.blocked_cookies):
            break
        request = request.redirected_from
    place = issue.stack and tab.browser.state(StackMapper).place(tab, issue.stack)
    return {
        "level": issue.level,
        "kind": issue.kind,
        "text": issue.text,
        "place": place or issue.stack.removeprefix("at ").rpartition(":")[0] or None,
        "element": None,
        "request": request and request.id,
        "url": DEFAULT.url(request.url if request else issue.url) or None,
    }


def _element(issue: Reported) -> str | None:
    frame = issue.frame and issue.frame()
    if frame and frame.loader_id == issue.loader_id:
        with suppress(CDPError, StaleRef):
            document = Document.of(frame)
            identity = document.world.call("identify", document.world.adopt(issue.node))
            return str(ElementHandle(document, *identity))
    return None
