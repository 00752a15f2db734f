"""What shows that rows are all there are, or that some are missing.

A sheet is complete only if it has evidence and no gap. Both are sentences for its reader.
"""

import shlex

from cdp_repl.features.data.collected import Collected
from cdp_repl.features.data.listeners import may_load_more
from cdp_repl.features.data.sources import Source
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json

COVERED = "the rows cover the whole scroll range, with no space left undrawn"
FEED_ENDED = "the last scroll started no new load"
_ADVICE = "--all scrolls for the rest."


def judge_drawn(collected: Collected, source: Source) -> None:
    """For the rows that are drawn, with nothing scrolled or clicked."""
    assert collected.latest
    facts = collected.latest.facts
    pages = other_pages(collected, facts["pager"])
    advice = "" if pages and not collected.latest.is_virtual else _ADVICE
    gaps = shortfall(collected, advice)
    kinds = {"rows": facts["reservesRows"], "columns": facts["reservesColumns"]}
    if not gaps and (undrawn := " and ".join(kind for kind in kinds if kinds[kind])):
        gaps.append(f"the list reserves space for {undrawn} that it has not drawn. {advice}")
    elif not gaps and facts["declaredRows"] < 0:  # an unknown number
        gaps.append(f"the grid says that it has more rows than it has drawn. {advice}".strip())
    if facts["loading"] or facts["isLoading"]:
        gaps.append("the page shows that rows are still loading.")
    elif not gaps and facts["endsInEmptyRows"]:
        gaps.append(f"the last rows are blank, and may not have loaded. {advice}".strip())
    count = count_met(collected)
    if not (gaps or pages or count) and may_load_more(source.world, facts):
        gaps.append("the page watches this list's scrolling, and may load more. --all finds out.")
    collected.gaps += gaps + pages
    collected.evidence = count or COVERED


def count_met(collected: Collected) -> str:
    """The evidence of a number of rows that the page gives, if that many were read."""
    assert collected.latest
    facts, read = collected.latest.facts, len(collected.rows)
    # Grids differ on whether they count their headings.
    if 0 < read <= (declared := facts["declaredRows"]) <= collected.written_rows:
        rows = counted(declared, "row")
        return f"the {_kind(facts)} declares {rows}{'' if declared == read else ' in all'}"
    if (total := (facts.get("pager") or {}).get("total")) and total == read:
        return f"the page says that there are {counted(total, 'row')}"
    return ""


def shortfall(collected: Collected, advice: str = "") -> list[str]:
    """A sentence on the rows and columns that the grid declares or shows, but were not read."""
    assert collected.latest
    facts, gaps = collected.latest.facts, []
    if facts.get("hasUnmarkedRows"):
        return ["the grid shows text that is in no row. `extract` reads repeated elements."]
    rows, columns = facts.get("declaredRows", 0), facts.get("declaredColumns", 0)
    if rows > (read := collected.written_rows):
        gaps.append(
            f"the {_kind(facts)} says that it has {counted(rows, 'row')}, and gave {read:,}"
        )
    if columns > (width := len(collected.names)):
        lead = "it also has" if gaps else "the grid says that it has"
        gaps.append(f"{lead} {counted(columns, 'column')}, and gave {width}")
    return [f"{'; '.join(gaps)}. {advice}".strip()] if gaps else []


def other_pages(collected: Collected, pager: Json | None) -> list[str]:
    """A sentence on a pager that was not followed."""
    if not pager or (0 < pager["total"] <= len(collected.rows) and not pager["selector"]):
        return []
    follow = f"`--next {shlex.quote(pager['selector'] or 'SEL')}` follows it."
    if pager["hasNext"]:
        return [f"a pager leads to more rows. {follow}"]
    if pager["hasNext"] is None:
        return [f"what is beside the rows looks like a pager. {follow}"]
    if pager["page"] > 1:
        return [f"this is page {pager['page']} of several."]
    return _fewer_than_total(collected, pager)


def pages_left(collected: Collected, pager: Json | None, *, is_gone: bool) -> list[str]:
    """A sentence on a pager that says it has not ended, though its control led no further."""
    if not pager or 0 < pager["total"] <= len(collected.rows):
        return []
    if pager["countsMore"] or (is_gone and pager["selector"]):
        return [f"after page {collected.pages}, the pager still shows that more rows follow."]
    return _fewer_than_total(collected, pager)


def _fewer_than_total(collected: Collected, pager: Json) -> list[str]:
    if (total := pager["total"]) <= (read := len(collected.rows)):
        return []
    return [f"the page says that there are {counted(total, 'row')}, and gave {read:,}."]


def _kind(facts: Json) -> str:
    return "grid" if "tables" in facts else "list"
