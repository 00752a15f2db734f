"""The files of a tab: the originals where there is a map, and else what was served."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.sources.cache import SourceMaps
from cdp_repl.devtools.sources.place import file_name
from cdp_repl.errors import CDPError, TabGone, UsageError, did_you_mean


@dataclass(frozen=True)
class File:
    """`bundle` is the served file whose map names it; `read` gives None if it cannot be had."""

    file: str
    url: str
    bundle: str
    ignored: bool
    read: Callable[[], str | None]


def _style_sheets(tab: Tab) -> Iterator[str]:
    for channel in (each for each in tab.channels if each.shows_documents):
        with suppress(CDPError, TabGone):
            trees = [channel.call("Page.getResourceTree")["frameTree"]]
            for tree in trees:
                trees += tree.get("childFrames", [])
                yield from (x["url"] for x in tree["resources"] if x["type"] == "Stylesheet")


def tab_files(tab: Tab) -> list[File]:
    """Each served file, followed by its originals."""
    maps = tab.state(SourceMaps)

    def served_text(url: str) -> str | None:
        return served.text if (served := maps.served(url)) else None

    files: dict[str, File] = {}
    known = {script.url: script.map_url for script in maps.scripts()}
    for url in dict.fromkeys([*known, *_style_sheets(tab)]):
        files.setdefault(url, File(file_name(url), url, "", False, partial(served_text, url)))
        source_map = maps.map_for(url, known.get(url))
        for source in source_map.sources if source_map else ():
            # A development server gives a compiled file the address of its original.
            if source.url == url or source.url not in files:
                read = partial(maps.content, source, url)
                files[source.url] = File(source.file, source.url, url, source.ignored, read)
    return list(files.values())


def find_file(files: list[File], ending: str) -> File:
    """The one file with this URL or path, or whose path ends so."""
    found = [each for each in files if ending in (each.url, each.file)] or [
        each for each in files if f"/{each.file}".endswith("/" + ending.removeprefix("./"))
    ]
    found = [each for each in found if each.bundle] or found
    if len(found) == 1:
        return found[0]
    if found:
        choices = ", ".join(each.url for each in found[:5])
        raise UsageError(f"{len(found)} files end in {ending}.", f"Give more of one: {choices}")
    near = did_you_mean(ending, (each.file.rpartition("/")[2] for each in files))
    raise UsageError(f"The page has no file {ending}.", f"{near} `sources` lists them.".strip())
