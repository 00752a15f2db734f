"""Source maps. Start from `tab.state(SourceMaps)`; the reader loads only when a map does."""

from cdp_repl.devtools.sources.cache import SourceMaps
from cdp_repl.devtools.sources.excerpt import Excerpt
from cdp_repl.devtools.sources.place import Place

__all__ = ["Excerpt", "Place", "SourceMaps"]
