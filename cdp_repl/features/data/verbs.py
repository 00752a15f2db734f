"""`table` and `read`."""

from typing import TYPE_CHECKING, Literal

from cdp_repl.errors import UsageError
from cdp_repl.page.dom.locate import Target
from cdp_repl.page.verbs.navigation import full_url
from cdp_repl.verbs import PageHandle, verb
from cdp_repl.wire.deadline import current_deadline

if TYPE_CHECKING:
    from cdp_repl.features.data.reading import Reading
    from cdp_repl.features.data.sheet import Sheet


class Extracting(PageHandle):
    @verb("table", group="See", guard="watch", read_only=True)
    def table(self, target: Target | None = None, *, csv: bool = False) -> "Sheet":
        """Read a table or an ARIA grid as rows, with each spanning cell in every place it covers.

        In Python the result is a list of dicts, with `.to_pandas()` and `.to_csv(path)`.

        Args:
            target: The table, or an element or frame around it; by default the page's largest.
            csv: Give CSV that is safe to open in a spreadsheet.
        """
        from cdp_repl.features.data.tables import read_table

        return read_table(self._tab, target, as_csv=csv)

    @verb("read", group="See", guard="free")
    def read(
        self,
        url: str | None = None,
        *,
        raw: bool = False,
        outline: bool = False,
        llms: Literal["index", "full"] | None = None,
    ) -> "Reading":
        """Give the page as Markdown, with its tables, frames and shadow roots.

        With a URL it uses no browser, and so no scripts or logins: it asks the server for
        Markdown, and if it gets HTML, converts the main part. In Python, the text is `.text`.

        Args:
            url: Fetch this instead of reading the tab.
            raw: Convert nothing: the tab's HTML, or what the server sent.
            outline: Only the headings.
            llms: The site's nearest llms.txt (index) or llms-full.txt (full).
        """
        from cdp_repl.features.data import reading

        if raw and outline:
            raise UsageError("--raw and --outline do not go together.", "Leave one out.")
        if llms not in (None, "index", "full"):
            raise UsageError(f"llms must be index or full, not {llms!r}.")
        until = current_deadline(self._browser.settings.timeout)
        if llms:
            address = self._tab.url if url is None else full_url(url)
            read = reading.read_llms(address, until, full=llms == "full")
        elif url is None:
            read = reading.read_tab(self._tab, raw=raw)
        else:
            read = reading.read_url(full_url(url), until, raw=raw)
        return reading.outline_of(read) if outline else read
