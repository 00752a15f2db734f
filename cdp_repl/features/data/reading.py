"""`read`: the text of the page in a tab, or of a URL."""

from contextlib import suppress
from html import escape
from urllib.parse import urljoin, urlsplit

from cdp_repl.browser.allowed_domains import AllowedDomains
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import CDPError, Error, StaleRef, TabGone, Timeout
from cdp_repl.features.data import markdown
from cdp_repl.features.data.source_html import parse_source
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import owner_id
from cdp_repl.page.dom.refs import Document
from cdp_repl.page.snapshot.capture import FRAME_TIMEOUT
from cdp_repl.page.verbs.partial_text import CANVAS_NOTE, undrawn_note
from cdp_repl.redaction import DATA
from cdp_repl.render import Text
from cdp_repl.text import counted, without_credentials
from cdp_repl.wire.deadline import Deadline, NotYet, current_deadline, deadline, retry


class Reading(Text):
    """A page's text.

    Attributes:
        text: All of it.
        url: Where it came from, after any redirects.
        title: The page's title; "" if it was not HTML.
        source: "page" for a tab, or else the media type that the server sent.
        note: What the text lacks, if anything. It is printed first.
    """

    _redactor = DATA

    def __init__(
        self, text: str, url: str, title: str, source: str, language: str, note: str = ""
    ) -> None:
        super().__init__(text, language)
        self.note, self.url, self.title, self.source = note, url, title, source

    def to_text(self) -> str:
        return f"{self.note}\n\n{self.text}" if self.note else self.text


def _left_out_note(words: int, whole: str) -> str:
    around = f"{counted(words, 'word')} around it"
    return f"(The main part, without {around}. `{whole}` gives all.)" if words else ""


def outline_of(read: Reading) -> Reading:
    text = markdown.outline(read.text) or "(no headings)"
    return Reading(text, read.url, read.title, read.source, "markdown", read.note)


def read_tab(tab: Tab, *, raw: bool, main: bool) -> Reading:
    def attempt() -> Reading:
        frame = tab.scope
        try:
            if raw:
                title, html = Document.of(frame).world.call("source")
                return Reading(html, tab.shown(frame.url), title, "page", "html")
            title, html, undrawn = _drawn(frame, set())
        except StaleRef as navigated:
            raise NotYet(navigated) from None
        text, left_out = markdown.to_markdown(markdown.parse_drawn(html, title), main=main)
        notes = (
            undrawn and undrawn_note(undrawn, "a list or an editor"),
            _left_out_note(left_out, "read"),
            "<!--canvas-->" in html and CANVAS_NOTE,
        )
        note = "\n".join(each for each in notes if each)
        return Reading(text, tab.shown(frame.url), title, "page", "markdown", note)

    tab.ready()
    tab.check_usable()
    return retry(attempt, tab.browser.settings.timeout)


def _drawn(frame: Frame, surveyed: set[TabChannel]) -> tuple[str, str, float]:
    """A frame's title, its HTML with that of its frames, and the share that is not drawn."""
    document = Document.of(frame)
    if frame.channel not in surveyed:
        surveyed.add(frame.channel)
        find_closed_roots(frame.channel)
    title, html, undrawn = document.world.call("prose")
    for child in frame.children:
        with suppress(CDPError, StaleRef):  # it was removed just now
            if (place := f"<!--frame {owner_id(document, child)}-->") in html:
                inner, share = _framed(child, surveyed)
                html, undrawn = html.replace(place, inner), max(undrawn, share)
    return title, html, undrawn


def _framed(frame: Frame, surveyed: set[TabChannel]) -> tuple[str, float]:
    apart = frame.parent and frame.channel is not frame.parent.channel
    remaining = current_deadline(frame.tab.browser.settings.timeout).remaining
    html, undrawn = "", 0.0
    trouble = "failed to load" if frame.failed else "" if frame.url else "not loaded"
    try:
        if not frame.failed:
            with deadline(min(FRAME_TIMEOUT, remaining / 2) if apart else None):
                _, html, undrawn = _drawn(frame, surveyed)
    except Timeout:
        if not apart:
            raise
        trouble = "not responding"
    except (StaleRef, TabGone):
        frame.tab.check_usable()
        trouble = "gone"
    if trouble := trouble or ("still loading" if frame.loading else ""):
        html += f"<p>(frame {escape(without_credentials(frame.url))}: {trouble})</p>"
    return html, undrawn


def read_url(
    url: str, until: Deadline, domains: AllowedDomains | None, *, raw: bool, main: bool
) -> Reading:
    from cdp_repl.features.data.fetch import fetch

    got = fetch(url, until, domains)
    if raw or not got.is_html:
        language = "html" if got.is_html else "json" if "json" in got.media_type else "markdown"
        return Reading(got.text, got.url, "", got.media_type, language)
    document = parse_source(got.text, got.url)
    title = " ".join(head.text.split()) if (head := document.select_one("head > title")) else ""
    text, left_out = markdown.to_markdown(document, main=main)
    if not text:
        message = (
            f"{without_credentials(got.url)} has no text in its HTML. Its scripts may add some."
        )
        raise Error(message, "Use `open URL`, and then `read`.", code="no_text")
    note = _left_out_note(left_out, "--whole")
    return Reading(text, got.url, title, got.media_type, "markdown", note)


def read_llms(url: str, until: Deadline, domains: AllowedDomains | None, *, full: bool) -> Reading:
    """The llms.txt that is nearest to a page, from its folder up to the site's root."""
    from cdp_repl.features.data.fetch import HttpError, fetch

    name, parts = "llms-full.txt" if full else "llms.txt", urlsplit(url)
    folders = [each for each in parts.path.split("/") if each]
    if folders and folders[-1].lower().endswith((".html", ".htm", ".md", ".txt", ".php")):
        folders.pop()
    for depth in range(len(folders), -1, -1):
        place = parts._replace(path="/".join(["", *folders[:depth], name]), query="", fragment="")
        try:
            got = fetch(place.geturl(), until, domains)
        except HttpError as error:
            if error.status not in (404, 410) and not depth:
                raise
        else:
            if not got.is_html:  # many sites answer any address with their front page
                return Reading(got.text, got.url, "", got.media_type, "markdown")
    root = without_credentials(urljoin(url, "/"))
    message = f"There is no {name} from {without_credentials(url)} up to {root}."
    raise Error(message, "`read URL` gives the page itself.", code="not_found")
