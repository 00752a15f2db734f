"""The files of a tab: the originals where there is a map, and else what was served."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.sources.cache import SourceMaps
from cdp_repl.devtools.sources.place import GENERATED, file_name, served_name
from cdp_repl.devtools.sources.versions import file_key
from cdp_repl.errors import CDPError, TabGone, UsageError, did_you_mean

if TYPE_CHECKING:
    from cdp_repl.devtools.sources.source_map import SourceMap

# What a development server wraps in a script when a module imports it.
_IMPORTED_ASSETS = (".css", ".scss", ".sass", ".less", ".json", ".svg")


@dataclass(frozen=True)
class File:
    """`bundle` is the served file whose map names it; `read` gives None if it cannot be had."""

    file: str
    url: str
    bundle: str
    ignored: bool
    read: Callable[[], str | None]


def script_name(url: str, source_map: "SourceMap | None") -> str:
    is_asset = file_name(url).endswith(_IMPORTED_ASSETS)
    return file_name(url) + GENERATED if is_asset else served_name(url, source_map)


def _style_sheets(tab: Tab) -> Iterator[str]:
    for channel in (each for each in tab.channels if each.shows_documents):
        with suppress(CDPError, TabGone):
            trees = [channel.call("Page.getResourceTree")["frameTree"]]
            for tree in trees:
                trees += tree.get("childFrames", [])
                yield from (x["url"] for x in tree["resources"] if x["type"] == "Stylesheet")


def tab_files(tab: Tab) -> list[File]:
    """The newest version of each served file and of each original."""
    maps = tab.state(SourceMaps)

    def served_text(url: str) -> str | None:
        return served.text if (served := maps.served(url)) else None

    newest = {file_key(each.url): each for each in maps.scripts()}
    scripts = sorted(newest.values(), key=lambda each: int(each.id))
    loaded = [(x.url, script_name, maps.map_for(x.url, x.map_url, x.hash)) for x in scripts]
    loaded += [(url, served_name, maps.map_for(url)) for url in _style_sheets(tab)]
    served: dict[str, File] = {}
    originals: dict[str, File] = {}
    for url, name_of, source_map in loaded:
        name = name_of(url, source_map)
        served[file_key(url)] = File(name, url, "", False, partial(served_text, url))
        for source in source_map.sources if source_map else ():
            if (key := file_key(source.url)) not in originals or source.content is not None:
                read = partial(maps.content, source, url)
                originals[key] = File(source.file, source.url, url, source.ignored, read)
    return [*served.values(), *originals.values()]


def find_file(files: list[File], ending: str) -> File:
    """The one file with this URL or path, or whose path ends so. Originals come first."""
    found = [each for each in files if ending in (each.url, each.file)] or [
        each
        for each in files
        if any(
            f"/{name}".endswith("/" + ending.removeprefix("./"))
            for name in (each.file, each.file.removesuffix(GENERATED))
        )
    ]
    found = [each for each in found if each.bundle] or found
    if len(found) == 1:
        return found[0]
    if found:
        choices = ", ".join(each.url for each in found[:5])
        raise UsageError(
            f"{len(found)} files end in {ending}.", f"Give more of the path: {choices}"
        )
    near = did_you_mean(ending, (each.file.rpartition("/")[2] for each in files))
    raise UsageError(f"The page has no file {ending}.", f"{near} `sources` lists them.".strip())
