"""Places in code, as people read them."""

import posixpath
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from cdp_repl.devtools.sources.source_map import Source, SourceMap

_ORIGIN = re.compile(r"^[\w+.-]+://(?:\.{1,2}(?=/)|[^/]*)")
# The modules that Node, Deno and workerd bring themselves.
BUILT_IN = "^(node|ext|workerd|(node|cloudflare)-internal|cloudflare):"
# No browser runs these, so a script at such an address was compiled from the file that it names.
_COMPILED = re.compile(
    r"(?!file:)[\w+.-]+://[^?#]*\.(?:m?ts|[jt]sx|vue|svelte|astro|mdx)(?:[?#]|$)"
)
# A path on the disk: by itself, or after the prefix of webpack or of Vite.
_ABSOLUTE = re.compile(r"file:|/|webpack://[^/]*//|https?://[^/]*/@fs(?=/)")
GENERATED = " (generated)"
is_built_in = re.compile(BUILT_IN).match


def file_name(url: str) -> str:
    """A URL's path, without its query and a bundler's prefix: `src/cart.ts`."""
    if url.startswith("data:"):
        return "(data URL)"
    if is_built_in(url):
        return url
    absolute = _ABSOLUTE.match(url)
    path = _ORIGIN.sub("", url).removeprefix("/@fs" if absolute else "")
    path = posixpath.normpath("/" + unquote(path.partition("?")[0]).lstrip("/"))
    return path if absolute else path[1:] or ("(index)" if url else "(unknown)")


def is_generated(url: str, source_map: "SourceMap | None" = None) -> bool:
    """Whether served code has the name of its original, as a development server gives it."""
    return bool(_COMPILED.match(url) or (source_map and file_name(url) in source_map.files))


def served_name(url: str, source_map: "SourceMap | None" = None) -> str:
    """As `file_name`, but never that of an original file."""
    return file_name(url) + (GENERATED if is_generated(url, source_map) else "")


@dataclass(frozen=True)
class Place:
    """A position in an original file, or in a served one where no map covers it.

    Attributes:
        line: Counted from 1, as is `column`.
        name: The original identifier there, if the map gives one.
        source: The original file; None for a served place.
        served_map: For a served place, the map that does not cover it.
    """

    url: str
    line: int
    column: int
    name: str | None = None
    source: "Source | None" = None
    served_map: "SourceMap | None" = field(default=None, repr=False, compare=False)

    @property
    def file(self) -> str:
        return self.source.file if self.source else served_name(self.url, self.served_map)

    @property
    def ignored(self) -> bool:
        """Whether it is the runtime's own, or the map's `ignoreList` marks it as a library's."""
        return self.source.ignored if self.source else bool(is_built_in(self.url))

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"
