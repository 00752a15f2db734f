"""Places in code, as people read them."""

import posixpath
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from cdp_repl.devtools.sources.source_map import Source

_ORIGIN = re.compile(r"^[\w+.-]+://(?:\.{1,2}(?=/)|[^/]*)")


def file_name(url: str) -> str:
    """A URL's path, without its query and a bundler's prefix: `src/cart.ts`."""
    if url.startswith("data:"):
        return "(data URL)"
    path = unquote(_ORIGIN.sub("", url).partition("?")[0])
    path = posixpath.normpath("/" + path.lstrip("/"))
    return path if url.startswith("file:") else path[1:] or ("(index)" if url else "(unknown)")


@dataclass(frozen=True)
class Place:
    """A position in an original file, or in a served one where no map covers it.

    Attributes:
        line: Counted from 1, as is `column`.
        name: The original identifier there, if the map gives one.
        source: The original file; None for a served place.
    """

    url: str
    line: int
    column: int
    name: str | None = None
    source: "Source | None" = None

    @property
    def file(self) -> str:
        return self.source.file if self.source else file_name(self.url)

    @property
    def ignored(self) -> bool:
        """Whether the map's `ignoreList` marks it as a library's."""
        return bool(self.source and self.source.ignored)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"
