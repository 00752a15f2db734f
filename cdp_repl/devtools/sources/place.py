"""Places in code, as people read them."""

import posixpath
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from cdp_repl.devtools.sources.source_map import Source

_ORIGIN = re.compile(r"^[\w+.-]+://(?:\.{1,2}(?=/)|[^/]*)")
# The modules that Node, Deno and workerd bring themselves.
BUILT_IN = "^(node|ext|workerd|(node|cloudflare)-internal|cloudflare):"
is_built_in = re.compile(BUILT_IN).match


def file_name(url: str) -> str:
    """A URL's path, without its query and a bundler's prefix: `src/cart.ts`."""
    if url.startswith("data:"):
        return "(data URL)"
    if is_built_in(url):
        return url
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
        """Whether it is the runtime's own, or the map's `ignoreList` marks it as a library's."""
        return self.source.ignored if self.source else bool(is_built_in(self.url))

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"
