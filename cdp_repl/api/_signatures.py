# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The verbs with their `timeout`. Only type checkers import this."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Literal

    from cdp_repl.commands.batch import Batch
    from cdp_repl.devtools.a11y.verbs import Violations
    from cdp_repl.devtools.console.listing import Level, Messages
    from cdp_repl.devtools.css.matching import PseudoState
    from cdp_repl.devtools.performance.vitals import Vitals
    from cdp_repl.devtools.sources.excerpt import Excerpt
    from cdp_repl.features.data.reading import Reading
    from cdp_repl.features.data.sheet import Sheet
    from cdp_repl.features.network.fetch_verb import JsonBody
    from cdp_repl.features.network.response import Response
    from cdp_repl.files import StrPath
    from cdp_repl.page.dom.locate import Target
    from cdp_repl.render import Done, Table
    from cdp_repl.wire.connection import Json
    from cdp_repl.wire.deadline import Duration


class Signatures:
    def a11y(
        self,
        *,
        tags: str | None = None,
        selector: Target | None = None,
        axe: StrPath | None = None,
        timeout: Duration | None = None,
    ) -> Violations:
        """Audit the page and its frames for accessibility, with axe-core.

        Args:
            tags: Only the rules with one of these tags, as in wcag2a,wcag2aa.
            selector: (-s) Only this element and what is in it.
            axe: The path of axe.min.js; by default it comes from the npm package.
        """
        raise NotImplementedError

    def batch(
        self,
        *commands: str | Sequence[str],
        bail: bool = False,
        keep_going: bool = False,
        script: str | None = None,
        timeout: Duration | None = None,
    ) -> Batch:
        """Run several commands in order, each with its own deadline.

        With no command, standard input (in Python, `script`) gives them: one a line, or as JSON
        such as [["open", "URL"], ["get", "title"]]. The batch fails if any step does. After a
        failed step, those that only read still run, and the rest are skipped.

        Args:
            commands: Each a whole command, such as "click @e3".
            bail: Stop at the first failure.
            keep_going: Run every step, whatever has failed.
        """
        raise NotImplementedError

    def console(
        self,
        id: str | None = None,
        *,
        after: str | None = None,
        level: Level | None = None,
        grep: str | None = None,
        clear: bool = False,
        timeout: Duration | None = None,
    ) -> Messages:
        """List what the tab, its frames and its workers logged, and the browser's own warnings.

        Args:
            id: Show the objects of this message or error, such as m12, opened and as they are now.
            after: Only the messages that came after the one with this id.
            level: Only the messages of this level and of the more severe ones.
            grep: Only the messages with this in their text or their place, in any letter case.
            clear: Forget the messages after listing them.
        """
        raise NotImplementedError

    def css(
        self,
        target: Target,
        property: str | None = None,
        *,
        pseudo: str | None = None,
        state: PseudoState | None = None,
        timeout: Duration | None = None,
    ) -> Table[Json]:
        """For each CSS property, the declaration that wins, the others, and why one has no effect.

        Args:
            target: A ref or a selector.
            property: Only this one, which may be a shorthand, or a variable as in var(--gap).
            pseudo: A pseudo-element of it, such as before.
            state: As if the element were in this state.
        """
        raise NotImplementedError

    def errors(
        self, *, after: str | None = None, clear: bool = False, timeout: Duration | None = None
    ) -> Messages:
        """List the tab's uncaught exceptions and unhandled rejections, with their stacks.

        Args:
            after: Only the errors that came after the message or error with this id.
            clear: Forget the errors after listing them.
        """
        raise NotImplementedError

    def fetch(
        self,
        url: str,
        *,
        method: str | None = None,
        json: JsonBody = None,
        body: str | bytes | None = None,
        header: Sequence[str] = (),
        headers: Mapping[str, str] | None = None,
        params: Mapping[str, Any] | None = None,
        timeout: Duration | None = None,
    ) -> Response:
        """Send a request with the tab's cookies, proxy and agent, whatever CORS says.

        It also has the tokens that the page's scripts last sent to the same origin.

        Args:
            url: A whole URL, or a path on the tab's site.
            method: By default GET, or POST with a body.
            json: Send this as JSON.
            body: Send this as it is.
            header: As NAME:VALUE.
        """
        raise NotImplementedError

    def inspect(self, *, reveal: bool = False, timeout: Duration | None = None) -> Done:
        """The address of Chrome's own DevTools for the tab. Keep it as you would a password.

        Args:
            reveal: Let IPython draw it.
        """
        raise NotImplementedError

    def issues(self, *, clear: bool = False, timeout: Duration | None = None) -> Table[Json]:
        """List what the browser blocked or warns of, and why: cookies, CORS, CSP, forms and more.

        Args:
            clear: Forget the issues after listing them.
        """
        raise NotImplementedError

    def listeners(
        self, target: Target, *, event: str | None = None, timeout: Duration | None = None
    ) -> Table[Json]:
        """The event handlers of an element and then of its ancestors, with their places.

        Args:
            target: A ref or a selector.
            event: Only those for this event, such as click.
        """
        raise NotImplementedError

    def read(
        self,
        url: str | None = None,
        *,
        raw: bool = False,
        outline: bool = False,
        main: bool = False,
        whole: bool = False,
        llms: Literal["index", "full"] | None = None,
        timeout: Duration | None = None,
    ) -> Reading:
        """Give the page as Markdown, with its tables, frames and shadow roots.

        With a URL it uses no browser, and so no scripts or logins: it asks the server for
        Markdown, and if it gets HTML, converts the main part. In Python, the text is `.text`.

        Args:
            url: Fetch this instead of reading the tab.
            raw: Convert nothing: the tab's HTML, or what the server sent.
            outline: Only the headings.
            main: Only the article, with its title. It is the default for a URL.
            whole: All of a URL's page, with its menus and footer.
            llms: The site's nearest llms.txt (index) or llms-full.txt (full).
        """
        raise NotImplementedError

    def source(
        self, place: str, *, around: int = 10, pretty: bool = False, timeout: Duration | None = None
    ) -> Excerpt:
        """Show an original or served file, or the lines around one.

        Args:
            place: FILE or FILE:LINE, where FILE is any unique ending of a path in `sources`.
            around: How many lines to show on each side of LINE.
            pretty: Format a minified script or style sheet. LINE is then of the formatted text.
        """
        raise NotImplementedError

    def sources(self, *, grep: str | None = None, timeout: Duration | None = None) -> Table[Json]:
        """List the tab's scripts and style sheets, as original files where there is a map.

        Args:
            grep: List the lines that hold this text instead.
        """
        raise NotImplementedError

    def table(
        self,
        target: Target | None = None,
        *,
        csv: bool = False,
        links: bool = False,
        all: bool = False,
        next: Target | None = None,
        pages: int | None = None,
        limit: int | None = None,
        last: bool = False,
        timeout: Duration | None = None,
    ) -> Sheet:
        """Read a table or an ARIA grid as rows, with each spanning cell in every place it covers.

        In Python the result is a list of dicts, with `.complete`, `.to_pandas()` and
        `.to_csv(path)`. At a deadline, it is the rows so far.

        Args:
            target: The table, or an element or frame around it; by default the page's largest.
            csv: Give CSV that is safe to open in a spreadsheet.
            links: Add a column of addresses after each column that has links.
            all: Scroll a virtual grid for every row and column.
            next: Click this pager or "load more" until it ends.
            pages: With --next, the most pages to read.
            limit: The most rows; with --all or --next, 100,000 by default.
            last: Give the rows of the last --all or --next, even if interrupted.
        """
        raise NotImplementedError

    def vitals(self, url: str | None = None, *, timeout: Duration | None = None) -> Vitals:
        """Measure TTFB, FCP, LCP, CLS and INP as they stand now, and what slowed them.

        Args:
            url: A page to load first; by default the one that is open is measured.
        """
        raise NotImplementedError
