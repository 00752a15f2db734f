"""Why LCP was late, and what pushed each layout shift, in words.

A request counts as coming before another if it ended at most 200 ms earlier, not counting long
scripts. A shift is blamed on an earlier element whose size changed by about the same distance; if
there is none, as when a margin changed, none is named.
"""

from collections.abc import Iterator
from html.parser import HTMLParser

from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.sources.place import file_name
from cdp_repl.errors import Error
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.network.timing import phases
from cdp_repl.render import Column, Table
from cdp_repl.text import counted, shortened
from cdp_repl.urls import parse_url
from cdp_repl.wire.connection import Json

_NOTABLE_MS, _NOTABLE_SHARE = 100, 0.1  # a shorter phase, or a smaller part of LCP, is no cause
_REACTION_MS = 200  # how soon something must follow a response to be put down to it
_CLOCK_SLACK_MS = 3  # between the times of requests and those of the page
_DEPENDENCIES = ("script", "stylesheet", "font", "fetch", "xhr")
_MAX_CHAIN, _MAX_SHIFTS = 4, 10
_LOW_PRIORITIES = ("VeryLow", "Low", "Medium")
_DIRECTIONS = {"height": ("up", "down"), "width": ("left", "right")}


def value_text(row: Json) -> str:
    if row["value"] is None:
        return "-"
    return f"{row['value']:.3f}" if row["metric"] == "CLS" else f"{row['value']:,.0f} ms"


_COLUMNS = (
    Column("metric", "key"),
    Column("value", "number", value_text, title="cost"),
    Column("cause"),
    *(Column(name, hidden=True) for name in ("phase", "moved", "pushedBy")),
)


def cause_table(tab: Tab, measured: Json) -> Table[Json]:
    """The costliest first: of LCP's phases, and then of the shifts."""
    load, log = tab.main_frame.loader_id, tab.browser.state(RequestLog)
    requests = [each for each in log.requests() if each.page_load == load]
    measured = measured | {"requests": list(_dependencies(requests, measured["timeOrigin"]))}
    late = _LateLcp(tab, measured, requests).causes() if "LCP" in measured["metrics"] else ()
    rows = [
        {"metric": "LCP", "value": measured["lcpPhases"][phase], "phase": phase, "cause": cause}
        for phase, cause in late
    ]
    shifts = sorted(measured["shifts"], key=lambda each: -each["value"])
    rows.sort(key=lambda row: -row["value"])
    rows += [_shift_row(each, measured) for each in shifts[:_MAX_SHIFTS]]
    rest = max(len(shifts) - _MAX_SHIFTS, 0) + measured["droppedShifts"]
    notes = [f"{counted(rest, 'smaller shift')} not shown."] if rest else []
    if any(each["time"] <= measured["watchedFrom"] for each in shifts):
        notes.append("`vitals URL` finds what pushed the shifts of the load.")
    empty = dict.fromkeys(column.name for column in _COLUMNS)
    return Table([empty | row for row in rows], _COLUMNS, noun="cause", note=" ".join(notes))


def document_request(tab: Tab) -> RecordedRequest | None:
    """The last step of the request for the page that a tab shows."""
    return tab.browser.state(RequestLog).current(tab.main_frame.loader_id)


def _dependencies(requests: list[RecordedRequest], time_origin: float) -> Iterator[Json]:
    """What a page may wait for, on its clock. A response that it never reads has no end."""
    for each in requests:
        if each.type in _DEPENDENCIES and (each.answered or each.error):
            start = each.started * 1000 - time_origin
            yield {"url": each.url, "start": start, "end": start + sum(phases(each).values())}


def _name(url: str) -> str:
    return shortened(file_name(url), 60)


class _LateLcp:
    def __init__(self, tab: Tab, measured: Json, requests: list[RecordedRequest]) -> None:
        self._measured, self._phases = measured, measured["lcpPhases"]
        self._time, self._image = measured["metrics"]["LCP"]["value"], measured["lcpImage"]
        self._requests, self._document = requests, document_request(tab)

    def causes(self) -> Iterator[tuple[str, str]]:
        """Each with its phase."""
        if self._is_notable("timeToFirstByte"):
            redirects = self._measured["redirects"]
            after = f", after {counted(redirects, 'redirect')}" if redirects else ""
            yield "timeToFirstByte", f"The HTML was slow to begin{after}."
        if self._image:
            yield from self._image_causes()
        if self._is_notable("elementRenderDelay"):
            yield "elementRenderDelay", self._render_delay()

    def _is_notable(self, phase: str) -> bool:
        return bool(self._phases.get(phase, 0) >= max(_NOTABLE_MS, _NOTABLE_SHARE * self._time))

    def _image_causes(self) -> Iterator[tuple[str, str]]:
        image, name = self._image, _name(self._image["url"])
        is_late, is_slow = map(self._is_notable, ("resourceLoadDelay", "resourceLoadDuration"))
        facts = ["has loading=lazy"] if image["isLazy"] else []
        if self._document and _is_absent(image["url"], self._document):
            finder = "CSS names it" if image["initiator"] == "css" else "a script added it"
            facts.append(f"is not in the HTML ({finder})")
        if is_late and (waited := self._waited_for(image["start"], 0)):
            facts.append(f"was requested {waited}")
        if (queued := image["asked"] - image["start"]) >= _NOTABLE_MS:
            facts.append(f"waited {queued:,.0f} ms to be sent")
        request = next((each for each in self._requests if each.url == image["url"]), None)
        if (is_late or is_slow) and request and request.priority in _LOW_PRIORITIES:
            facts.append(f"began at {request.priority} priority (no fetchpriority=high)")
        if facts or is_late:
            yield "resourceLoadDelay", f"{name} {'; '.join(facts) or 'was requested late'}."
        if is_slow:
            size = f" ({image['bytes'] / 1000:,.0f} kB)" if image["bytes"] else ""
            waiting = phases(request)["wait"] if request else 0
            part = f": {waiting:,.0f} ms until its first byte" if waiting >= _NOTABLE_MS else ""
            yield "resourceLoadDuration", f"{name}{size} was slow to load{part}."

    def _render_delay(self) -> str:
        ready = self._time - self._phases["elementRenderDelay"]
        blocking = [each for each in self._measured["blocking"] if ready < each["end"] < self._time]
        facts = []
        if last := max(blocking, key=lambda each: each["end"], default=None):
            facts.append(f"{_name(last['url'])} blocked rendering until {last['end']:,.0f} ms")
            ready = last["end"]
        if waited := self._waited_for(self._time, ready):
            facts.append(f"the element was drawn {waited}")
        return f"{'; '.join(facts) or 'the element was drawn late, for no cause that was seen'}."

    def _waited_for(self, moment: float, since: float) -> str:
        """The chain of requests that ended just before a moment, and the script that ran then."""
        chain: list[Json] = []
        at = moment
        while len(chain) < _MAX_CHAIN and (last := _just_before(at, since, self._measured)):
            chain.insert(0, last)
            at = last["start"]
        steps = [f"{_name(each['url'])} (done at {each['end']:,.0f} ms)" for each in chain]
        if (busy := _script_time(since, moment, self._measured)) >= _NOTABLE_MS:
            steps.append(f"{busy:,.0f} ms of long scripts")
        return f"after {', then '.join(steps)}" if steps else ""


def _script_time(start: float, end: float, measured: Json) -> float:
    spans = ((each["start"], each["start"] + each["ms"]) for each in measured["scripts"])
    return float(sum(max(0, min(to, end) - max(since, start)) for since, to in spans))


def _just_before(moment: float, since: float, measured: Json) -> Json | None:
    ended = [
        each
        for each in measured["requests"]
        if since + _CLOCK_SLACK_MS < each["end"] <= moment + _CLOCK_SLACK_MS
        and each["start"] < moment
    ]
    last: Json | None = max(ended, key=lambda each: each["end"], default=None)
    if not last:
        return None
    idle = moment - last["end"] - _script_time(last["end"], moment, measured)
    return last if idle <= _REACTION_MS else None


class _NamedImages(HTMLParser):
    """The image URLs that a browser finds in HTML without running scripts or applying CSS."""

    _INERT = ("noscript", "template")

    def __init__(self) -> None:
        super().__init__()
        self.urls: list[str] = []
        self.base = ""
        self._inert = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inert += tag in self._INERT
        if tag == "base":
            self.base = self.base or dict(attrs).get("href") or ""
        elif tag in ("img", "source", "link", "video", "image", "input") and not self._inert:
            for name, value in attrs:
                if value and name in ("src", "href", "xlink:href", "poster"):
                    self.urls.append(value)
                elif value and name in ("srcset", "imagesrcset"):
                    for word in value.split():  # a URL may have commas, and so may follow one
                        self.urls += [word.rstrip(","), word.partition(",")[2]]

    def handle_endtag(self, tag: str) -> None:
        self._inert = max(0, self._inert - (tag in self._INERT))


def _is_absent(url: str, page: RecordedRequest) -> bool:
    """Whether the document, as the server sent it, is known not to name an image."""
    if page.state != "finished" or url == page.url:
        return False
    found = _NamedImages()
    try:
        found.feed(page.body_now().text(page.charset))
    except Error:  # its body was not kept
        return False
    base = parse_url(found.base, page.url)
    named = (parse_url(each, base.href if base else page.url) for each in found.urls)
    return not any(each and each.href.partition("#")[0] == url.partition("#")[0] for each in named)


def _shift_row(shift: Json, measured: Json) -> Json:
    by, push = shift["by"], shift["push"]
    how = f"{_DIRECTIONS[shift['side']][by > 0]} {abs(by):.0f} px" if by else "into or out of view"
    steps = f" in {shift['count']} steps" if shift["count"] > 1 else ""
    text = f"{shift['moved'] or 'Something'} moved {how}{steps} at {shift['time']:,.0f} ms"
    if push:
        text += f": {_push_text(push)}"
    if not (push and push.get("unsized")) and (
        last := _just_before(shift["time"], _painted(measured), measured)
    ):
        text += f", just after {_name(last['url'])} loaded"
    about = {"moved": shift["moved"], "pushedBy": push and push["name"]}
    return {"metric": "CLS", "value": shift["value"], "cause": f"{text}.", **about}


def _painted(measured: Json) -> float:
    """What had loaded by the first paint cannot have moved it."""
    return float(measured["metrics"].get("FCP", {}).get("value", 0))


def _push_text(push: Json) -> str:
    name, size = push["name"], f"{abs(push['by']):.0f} px"
    match push["change"]:
        case "animated":
            return "its position is animated, where a transform would not count"
        case "removed":
            return f"{name} ({size}) was removed"
        case "appeared":
            return f"{name} ({size}) was inserted before it"
    unsized = ", which has no width and height," if push["unsized"] else ""
    return f"{name}{unsized} {'grew' if push['by'] > 0 else 'shrank'} by {size}"
