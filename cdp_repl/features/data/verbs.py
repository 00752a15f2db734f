"""`table`, `extract` and `read`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, overload

from cdp_repl.commands import PageHandle, verb
from cdp_repl.commands.parameters import PythonOnly
from cdp_repl.errors import UsageError
from cdp_repl.features.data.collect import Options, collect, last_rows
from cdp_repl.features.data.proposals import propose
from cdp_repl.features.data.sources import ItemSource, TableSource, parse_fields
from cdp_repl.page.dom.locate import Target
from cdp_repl.urls import full_url
from cdp_repl.wire.deadline import current_deadline

if TYPE_CHECKING:
    from cdp_repl.features.data.proposals import Proposals
    from cdp_repl.features.data.reading import Reading
    from cdp_repl.features.data.sheet import Sheet


class Extracting(PageHandle):
    @verb(
        "table",
        group="See",
        does="read",
        does_with={"all": "interact", "next": "click"},
        guard="watch",
        brief="Read a table or grid as rows. all: scroll for every row. next: the selector of"
        " a pager to follow, for at most `pages`.",
        unlisted=("limit", "last"),
    )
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
    ) -> "Sheet":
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

        if last:
            return last_rows(self._browser, as_csv=csv)
        source = TableSource(self._tab, target, links=links)
        return collect(source, Options(all, next, pages, limit, csv))

    @overload
    def extract(self) -> "Proposals": ...
    @overload
    def extract(self, *, last: Literal[True], csv: bool = False) -> "Sheet": ...
    @overload
    def extract(
        self,
        target: Target,
        *columns: str,
        fields: Mapping[str, str] | None = None,
        csv: bool = False,
        all: bool = False,
        next: Target | None = None,
        pages: int | None = None,
        limit: int | None = None,
        last: Literal[False] = False,
        **named: str,
    ) -> "Sheet": ...
    @verb(
        "extract",
        group="See",
        does="read",
        does_with={"all": "interact", "next": "click"},
        guard="watch",
        brief="Read repeated elements as rows. columns: name=h3, url=a@href. With no target, "
        "propose some. all, next: as for table.",
        unlisted=("csv", "limit", "last"),
    )
    def extract(
        self,
        target: Target | None = None,
        *columns: str,
        fields: Annotated[Mapping[str, str] | None, PythonOnly] = None,
        csv: bool = False,
        all: bool = False,
        next: Target | None = None,
        pages: int | None = None,
        limit: int | None = None,
        last: bool = False,
        **named: str,
    ) -> "Sheet | Proposals":
        """Read repeated elements, such as cards, as rows. With no argument, propose what there is.

        A field is a selector inside each match, with @attribute if not its text, and [] for a list
        of every match. Links are absolute, and a missing field is None. In Python, fields are
        keywords or `fields={...}`, and the result is like that of `table`.

        Args:
            target: What each row comes from.
            columns: NAME=FIELD, as in name=h3, url=a@href or id=@id; by default all that differ.
            csv: Give CSV that is safe to open in a spreadsheet.
            all: Scroll down a feed or a virtual list, for at most 10,000 rows by default.
            next: Click this pager or "load more" until it ends.
            pages: With --next, the most pages to read.
            limit: The most rows; with --next, 100,000 by default.
            last: Give the rows of the last --all or --next, even if interrupted.
        """

        if last:
            return last_rows(self._browser, as_csv=csv)
        options = Options(all, next, pages, limit, csv)
        wanted = parse_fields(columns, [*(fields or {}).items(), *named.items()])
        if target is not None:
            return collect(ItemSource(self._tab, target, wanted), options)
        if wanted or options.is_long or csv or limit:
            hint = "Run `extract` alone to get suggestions."
            raise UsageError("`extract` needs a selector for the elements that repeat.", hint)
        return propose(self._tab)

    @verb(
        "read",
        group="See",
        does="read",
        guard="free",
        brief="The page as Markdown; or a url, fetched without the browser. raw: HTML. "
        "outline: headings only. llms: the site's llms.txt.",
    )
    def read(
        self,
        url: str | None = None,
        *,
        raw: bool = False,
        outline: bool = False,
        main: bool = False,
        whole: bool = False,
        llms: Literal["index", "full"] | None = None,
    ) -> "Reading":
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
        from cdp_repl.features.data import reading

        if raw and outline:
            raise UsageError("--raw and --outline cannot be used together.", "Leave one out.")
        if main and (raw or whole):
            other = "--raw" if raw else "--whole"
            raise UsageError(f"--main and {other} cannot be used together.", "Leave one out.")
        if llms not in (None, "index", "full"):
            raise UsageError(f"llms must be index or full, not {llms!r}.")
        until = current_deadline(self._browser.settings.timeout)
        domains = self._browser.allowed_domains
        if llms:
            address = self._tab.url if url is None else full_url(url)
            read = reading.read_llms(address, until, domains, full=llms == "full")
        elif url is None:
            read = reading.read_tab(self._tab, raw=raw, main=main)
        else:
            read = reading.read_url(full_url(url), until, domains, raw=raw, main=not whole)
        return reading.outline_of(read) if outline else read
