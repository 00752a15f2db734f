"""The results of acting and navigating: what was done, and what followed."""

from dataclasses import dataclass, field, replace
from typing import Any

from cdp_repl.render import Result, Stacked, Text, as_data
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json


def dialog_line(dialog: Json) -> str:
    if dialog["type"] == "beforeunload":
        what = "leave-page dialog"
    else:
        what = f"{dialog['type']} {quoted(dialog['message'])}"
    if not dialog["open"]:
        return f"{'Dismissed' if dialog.get('dismissed') else 'Accepted'} the {what}"
    text = " [TEXT]" * (dialog["type"] == "prompt")
    return f"A {what} is open: `dialog accept{text}` or `dialog dismiss`"


def _notice_line(notice: Json) -> str:
    kind, text, name = notice["kind"], notice["text"], notice.get("name")
    element = f"@{notice.get('ref')}{f' {quoted(shortened(name, 60))}' if name else ''}"
    if kind == "invalid":
        return f"Invalid field {element}{f': {quoted(text)}' if text else ''}"
    if kind == "dialog":
        return f"Dialog opened: {element}{f' {quoted(text)}' if text and text != name else ''}"
    return f"{'Shown in red' if kind == 'red' else kind.capitalize()}: {quoted(text)}"


@dataclass(repr=False, kw_only=True)
class SideEffects(Result):
    """The side effects of a command. `--json` leaves out the lists that are empty.

    Attributes:
        tabs: The tabs that the page opened, each with `tabId` and `url`.
        downloads: The downloads that began, each with `name` and `url`.
        dialogs: Each with `type`, `message`, and `open` if it still needs an answer.
        errors: The page's uncaught errors.
        error_places: The original `file:line` of each of them that a source map covers.
        notes: Anything else that is worth knowing, such as that the tab closed itself.
        paused: Where a debugger has paused the page, if one has.
        stop: The lines around that place and the locals, if the debugger is ours.
        snapshot: With `snapshot=True`, what changed since the last `snapshot -i`.
    """

    tabs: list[Json] = field(default_factory=list)
    downloads: list[Json] = field(default_factory=list)
    dialogs: list[Json] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    error_places: dict[str, str] = field(default_factory=dict)
    paused: str | None = None
    stop: Result | None = None
    notes: list[str] = field(default_factory=list)
    snapshot: Result | None = None

    def _side_effect_lines(self) -> list[str]:
        return [
            *self.notes,
            *(f"New tab {tab['tabId']}: {tab['url']}" for tab in self.tabs),
            *(f"Download began: {quoted(each['name'])}" for each in self.downloads),
            *(
                f"Page error: {error}"
                + (f" ({at})" if (at := self.error_places.get(error)) else "")
                for error in self.errors
            ),
            *map(dialog_line, self.dialogs),
            *([self.stop.to_text()] if self.stop else []),
            *([self.snapshot.to_text()] if self.snapshot is not None else []),
        ]

    def to_cut_text(self, limit: int) -> str | None:
        """For `--max-output`: its snapshot is cut as one alone would be."""
        if not (cut := getattr(self.snapshot, "to_cut_text", None)):
            return None
        head = str(replace(self, snapshot=None))
        rest = len(head) < limit and cut(limit - len(head))
        return f"{head}\n{rest}" if rest else None

    def _parts(self) -> Stacked:
        assert self.stop
        return Stacked(Text(replace(self, stop=None).to_text()), self.stop)

    def __rich__(self) -> Any:
        return self._parts().__rich__() if self.stop else super().__rich__()

    def _repr_html_(self) -> str | None:
        return self._parts().to_html() if self.stop else None

    def to_json(self) -> dict[str, Any]:
        facts = super().to_json()
        if not self.paused:
            del facts["paused"]
        if not self.stop:
            del facts["stop"]
        if self.snapshot is None:
            del facts["snapshot"]
        return {name: value for name, value in facts.items() if value not in ([], {})}


@dataclass(repr=False)
class Loaded(SideEffects):
    """A page that has loaded. `status` is None where no HTTP response was seen."""

    url: str
    title: str
    status: int | None

    def to_text(self) -> str:
        status = f"HTTP {self.status}  " if self.status else ""
        return "\n".join(
            filter(None, [self.title, f"{status}{self.url}", *self._side_effect_lines()])
        )


@dataclass(repr=False)
class ActionResult(SideEffects):
    """A finished action.

    Attributes:
        ref: The ref of the element that it was done to.
        navigation: Where the tab, or the frame that was acted in, went.
        data: Facts of the verb's own, such as a download's `path`.
        notices: What the page brought up, each with its `text` and a `kind`: alert, status,
            dialog, invalid (a field) or red (a text). A dialog or a field has a `ref` and a `name`.
        requests: The `method` and `url` of each of its requests that is still in flight.
        sockets: The URL of each WebSocket on which it sent a frame that has no answer yet.
    """

    message: str
    ref: str | None = None
    navigation: Loaded | None = None
    data: Json = field(default_factory=dict)
    notices: list[Json] = field(default_factory=list, kw_only=True)
    requests: list[Json] = field(default_factory=list, kw_only=True)
    sockets: list[str] = field(default_factory=list, kw_only=True)

    def to_text(self) -> str:
        lines = [self.message]
        if page := self.navigation:
            status = f" (HTTP {page.status})" if page.status else ""
            title = f" {quoted(page.title)}" if page.title else ""
            lines.append(f"Navigated to {page.url}{status}{title}")
        lines += map(_notice_line, self.notices)
        if self.requests:
            first, more = self.requests[0], len(self.requests) - 1
            others = f", and {more} more" if more else ""
            lines.append(f"Still in flight: {first['method']} {first['url']}{others}")
        lines += [f"No answer yet on the WebSocket {url}" for url in self.sockets]
        return "\n".join([*lines, *self._side_effect_lines()])

    def to_json(self) -> dict[str, Any]:
        facts = super().to_json()
        facts.pop("data", None)
        known = {name: value for name, value in facts.items() if value is not None}
        return {"message": self.message, **known, **as_data(self.data)}
