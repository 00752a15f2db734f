"""What a model may touch besides web pages. A page's text can talk it into anything else."""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from cdp_repl.agents.tools import CDP_CALL, PYTHON, Tool
from cdp_repl.browser.file_roots import FileRoots
from cdp_repl.commands import Verb
from cdp_repl.commands.parameters import File, Selector
from cdp_repl.errors import Error
from cdp_repl.files import user_path
from cdp_repl.page.verbs.screenshot import names_a_file
from cdp_repl.text import quoted, shortened
from cdp_repl.urls import full_url

POWERS = ("files", "vault", "python")

# The browser's own pages, such as devtools: and chrome:, can read files, so they are not here.
_WEB_URL = re.compile(r"(https?|wss?|data|blob:https?):|about:blank$", re.IGNORECASE)
_SCHEME = re.compile(r"[a-z][a-z\d+.-]*:", re.IGNORECASE)
_VIEW_SOURCE = re.compile(r"^(view-source:)+", re.IGNORECASE)
_RAW_PATHS = ("files", "paths", "downloadPath")
# These carry commands that we cannot check, or give a page or an extension the browser's rights.
_UNCHECKABLE = (
    "Browser.executeBrowserCommand",
    "Extensions.",
    "Target.exposeDevToolsProtocol",
    "Target.openDevTools",
    "Target.sendMessageToTarget",
)


class Permissions:
    """Unless "files" is allowed, a model gets no path at all or, with `has_roots`, only those."""

    def __init__(self, allowed: Collection[str], *, has_roots: bool = False) -> None:
        self._allowed = set(allowed)
        self._has_roots = has_roots

    def roots(self, given: Sequence[Path]) -> FileRoots | None:
        """The client's folders, or else the working one. None if every file is allowed."""
        if "files" in self._allowed:
            return None
        if given:
            return FileRoots(given)
        # Some clients start a server in the home folder or in /, which would allow everything.
        here = user_path(".")
        return FileRoots([] if FileRoots([here]).contains(Path.home()) else [here])

    def narrowed(self, tool: Tool) -> Tool | None:
        """As much of a tool as may be used; None if that is nothing."""
        allowed = self._allowed | ({"files"} if self._has_roots else set())
        if not _needs(tool) <= allowed:
            return None
        if "files" in allowed:
            return tool
        paths = [each for each in tool.parameters if each.marked(File)]
        if any(each.required or (each.many and not each.flags) for each in paths):
            return None
        return (
            tool.keeping([each for each in tool.parameters if each not in paths]) if paths else tool
        )

    def check(self, verb: Verb, arguments: Mapping[str, Any], roots: FileRoots) -> None:
        """Refuse a parsed command whose paths or URLs lead outside the roots."""
        roots = roots if self._has_roots else FileRoots([])
        for parameter in verb.parameters:
            for word in _texts(arguments.get(parameter.name)):
                if parameter.name in verb.urls:
                    _check_url(full_url(word), roots)
                elif parameter.marked(File) and (
                    names_a_file(word) or not parameter.marked(Selector)
                ):
                    _check_path(user_path(word), roots, whole="upload" in verb.does)

    def check_method(self, method: str, params: Mapping[str, Any], roots: FileRoots) -> None:
        """The same for a raw command."""
        if method.startswith(_UNCHECKABLE):
            raise _refusal(f"{method} could reach any file on this machine", roots)
        for name, word in _fields(params):
            if name in _RAW_PATHS:
                _check_path(Path(word), roots, whole=name != "downloadPath")
            # A browser drops control characters from a URL before it reads the scheme.
            elif name.lower().endswith("url") and _SCHEME.match(re.sub(r"[\0- ]", "", word)):
                _check_url(word, roots)


def _needs(tool: Tool) -> set[str]:
    if tool is PYTHON:
        return {"python"}
    if tool is CDP_CALL:  # the protocol reads files and cookies
        return {"files", "vault"}
    assert tool.verb
    return {tool.verb.touches} if tool.verb.touches else set()


def _texts(value: object) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value]) if each]


def _fields(value: object, name: str = "") -> Iterator[tuple[str, str]]:
    """Each string in some JSON, with the key that it is under."""
    if isinstance(value, Mapping):
        for key, each in value.items():
            yield from _fields(each, key)
    elif isinstance(value, list):
        for each in value:
            yield from _fields(each, name)
    elif isinstance(value, str):
        yield name, value


def _check_url(url: str, roots: FileRoots) -> None:
    shown = _VIEW_SOURCE.sub("", url)
    if not (_WEB_URL.match(shown) or roots.contains_url(shown)):
        raise _refusal(f"{quoted(shortened(url, 200))} is on this machine, not on the web", roots)


def _check_path(path: Path, roots: FileRoots, *, whole: bool) -> None:
    """With `whole`, a folder is read with all that is in it, links included."""
    if not roots.contains(path):
        raise _refusal(f"{quoted(shortened(str(path), 200))} is outside your folders", roots)
    for folder, folders, files in os.walk(path) if whole else ():
        for link in filter(Path.is_symlink, (Path(folder, each) for each in folders + files)):
            if link.is_dir() or not roots.contains(link):
                raise _refusal(f"{quoted(str(link))} is a link out of that folder", roots)


def _refusal(problem: str, roots: FileRoots) -> Error:
    folders = f"You may use what is in {', '.join(roots.folders)}. " if roots.folders else ""
    hint = f"{folders}Only the user can allow more, with --allow files."
    return Error(f"{problem}, and the user has not allowed files.", hint, code="not_allowed")
