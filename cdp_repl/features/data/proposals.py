"""What `extract` gives with no argument: the page's repeated structures."""

import keyword
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import StaleRef
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.world import JSHandle, World
from cdp_repl.render import Column, Result, Table
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import NotYet, retry

if TYPE_CHECKING:
    from rich.console import RenderableType

# The method's own parameters, which a field given as a keyword cannot be called.
_RESERVED = {"all", "csv", "fields", "last", "limit", "next", "pages", "self", "target", "timeout"}
_COLUMNS = (
    Column("selector", "key"),
    Column("count", "number"),
    Column("fields", hidden=True),
    Column("sample"),
    Column("command", "code"),
    Column("python", hidden=True),
)


@dataclass(frozen=True)
class Proposal:
    """One repeated structure. `page.extract(it.selector, fields=it.fields)` reads it.

    Attributes:
        sample: The first one's row.
        share: How much of the page's text they hold, from 0 to 1.
        is_menu: They are in a menu, a header or a footer.
    """

    selector: str
    count: int
    fields: dict[str, str]
    sample: dict[str, str]
    share: float
    is_menu: bool

    @property
    def command(self) -> str:
        """The line that extracts it, for a shell or a magic."""
        words = [self.selector, *(f"{name}={field}" for name, field in self.fields.items())]
        return f"extract {shlex.join(words)}"

    @property
    def python(self) -> str:
        fields = "".join(f", {name}={quoted(field)}" for name, field in self.fields.items())
        return f"page.extract({quoted(self.selector)}{fields})"


class Proposals(Table[Proposal]):
    """The page's repeated structures, the most promising first."""

    def __init__(self, proposals: Iterable[Proposal]) -> None:
        super().__init__(proposals, _COLUMNS, noun="proposal")

    def to_text(self) -> str:
        blocks = []
        for each in self:
            width = max(map(len, each.sample))
            lines = [f"{each.count:,} of `{each.selector}`, such as:"]
            lines += [
                f"  {name:{width}}  {shortened(' '.join(value.split()), 80)}".rstrip()
                for name, value in each.sample.items()
            ]
            blocks.append("\n".join([*lines, each.command]))
        nothing = "Nothing repeats three times or more outside tables. `table` reads a table."
        return "\n\n".join(blocks) or nothing

    def _glance(self) -> str:
        return str(self)

    def __rich__(self) -> "RenderableType":
        return Result.__rich__(self)

    def _repr_html_(self) -> None:
        return None


def propose(tab: Tab) -> Proposals:
    def attempt() -> Proposals:
        try:
            find_closed_roots(tab.scope.channel)
            return proposals_in(World.of(tab.scope), None)
        except StaleRef as navigated:
            raise NotYet(navigated) from None

    return retry(attempt, tab.browser.settings.timeout)


def proposals_in(world: World, scope: JSHandle | None) -> Proposals:
    def proposal(found: Json) -> Proposal:
        fields = named_fields(found["fields"])
        sample = dict(zip(fields, (each["sample"] for each in found["fields"]), strict=True))
        facts = found["count"], fields, sample, min(found["share"], 1), found["isMenu"]
        return Proposal(found["selector"], *facts)

    return Proposals(map(proposal, world.call("proposeItems", scope)))


def named_fields(found: Iterable[Json]) -> dict[str, str]:
    """Each field as `extract` takes it, under a name of its own that can be a keyword."""
    fields: dict[str, str] = {}
    for each in found:
        name, number = each["name"], 1
        while name in fields or name in _RESERVED or keyword.iskeyword(name):
            number += 1
            name = f"{each['name']}{number}"
        attribute = each["attribute"] and f"@{each['attribute']}"
        fields[name] = f"{each['selector']}{attribute}" or "."
    return fields
