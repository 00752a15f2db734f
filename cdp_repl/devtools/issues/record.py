"""Keeping the issues of each tab. All of it runs on the pump."""

from collections import OrderedDict
from weakref import ref

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.overrides import Command
from cdp_repl.devtools.issues.wording import Reported, of_cookie, of_issue
from cdp_repl.features.network.blocked_cookies import not_stored
from cdp_repl.wire.connection import Json

MAX_ISSUES = 1000
_MAX_UNTOLD = 3


class TabIssues(OrderedDict[object, Reported]):
    """Kept as `tab.state(TabIssues)`. One that comes again takes the place of the earlier."""

    dropped = 0


def record_issues(browser: Browser) -> None:
    browser.overrides.recording.append(lambda _: [Command("Audits.enable", {})])
    browser.listen_to_all("Audits.issueAdded", _added)
    browser.listen_to_all("Network.responseReceivedExtraInfo", _answered)


def _added(channel: TargetChannel, params: Json) -> None:
    if issue := of_issue(params["issue"]):
        _keep(channel, issue)


def _answered(channel: TargetChannel, params: Json) -> None:
    """Chrome raises an issue for only a few of the reasons for which it refuses a cookie."""
    for cookie in not_stored(params):
        _keep(channel, of_cookie(cookie, params["requestId"]))


def _keep(channel: TargetChannel, issue: Reported) -> None:
    for tab in channel.tabs:
        frame = tab.frames.get(issue.frame_id or channel.target_id)
        if frame and issue.node:
            issue.frame, issue.loader_id = ref(frame), frame.loader_id
        issues, key = tab.state(TabIssues), (issue.text, issue.stack, issue.node)
        issues.pop(key, None)
        issues[key] = issue
        if len(issues) > MAX_ISSUES:
            issues.popitem(last=False)
            issues.dropped += 1
        notes, note = tab.state(TabActivity).unreported["notes"], {"text": f"Issue: {issue.text}"}
        if issue.breaks_page and len(notes) < _MAX_UNTOLD and note not in notes:
            notes.append(note)
