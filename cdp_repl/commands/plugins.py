"""Finding and loading plugins. Whatever one does as it loads, the rest goes on."""

import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from cdp_repl.commands._index import VERBS
from cdp_repl.commands.declaration import Verb, declared
from cdp_repl.errors import Error, UsageError
from cdp_repl.text import printable, quoted

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

Kind = Literal["verbs", "providers", "credentials"]

_PATH = re.compile(r"[a-z][a-z\d-]*( [a-z][a-z\d-]*)*")
_NOUNS = {"providers": "browser provider", "credentials": "credential source"}
_loading = threading.RLock()
_verb_plugins: "list[Plugin] | None" = None
_accepted: set[Verb] = set()


@dataclass(frozen=True)
class RemoteBrowser:
    """What a provider yields: a ws://, wss:// or http:// URL, and the headers that it needs."""

    url: str = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Credentials:
    """What a credential source returns. `url` is the login page that they are for."""

    username: str
    password: str = field(repr=False)
    url: str


@dataclass
class Plugin:
    """One entry point, and what came of loading it."""

    name: str
    kind: Kind
    package: str
    verbs: list[str] = field(default_factory=list)
    problem: str | None = None


def _entry_points(kind: Kind) -> list["EntryPoint"]:
    from importlib.metadata import entry_points

    return sorted(entry_points(group=f"cdp_repl.{kind}"), key=lambda each: each.name)


def _describe(entry: "EntryPoint", kind: Kind) -> Plugin:
    return Plugin(
        entry.name, kind, f"{entry.dist.name} {entry.dist.version}" if entry.dist else "unknown"
    )


def _cause(error: BaseException) -> str:
    return error.message if isinstance(error, Error) else f"{type(error).__name__}: {error}"


def _load(entry: "EntryPoint") -> Any:
    with redirect_stdout(sys.stderr):  # standard output may be JSON, or an MCP client's
        return entry.load()


def _package_of(verb: Verb) -> str:
    return verb.function.__module__.partition(".")[0]


def _check(verb: Verb, others: list[Verb]) -> None:
    taken = {*VERBS, *(name for other in others for name in (other.path, *other.aliases))}
    for name in (verb.path, *verb.aliases):
        if not _PATH.fullmatch(name):
            raise Error(f"{quoted(name)} is not lower-case words, as a verb's name must be.")
        # `open sesame` would take a word away from `open URL`.
        if clash := next((each for each in taken if f"{name} ".startswith(f"{each} ")), None):
            raise Error(f"Its verb `{name}` would hide the verb `{clash}`.")
    if not verb.summary:
        raise Error(f"Its verb `{verb.path}` has no docstring, which help is made from.")
    verb.parameters  # noqa: B018 (a signature that cannot be read fails here, not in `help`)


def _load_verbs(entry: "EntryPoint") -> Plugin:
    plugin, package = _describe(entry, "verbs"), entry.value.partition(":")[0].partition(".")[0]
    # The user may have imported the package already, so its verbs need not be the newest.
    before = [each for each in declared if _package_of(each) != package or each in _accepted]

    def own() -> list[Verb]:
        return [each for each in declared if each not in before and _package_of(each) != "cdp_repl"]

    try:
        _load(entry)
        for each in own():
            _check(each, [other for other in declared if other not in own()])
    except (Exception, SystemExit) as error:
        plugin.problem, refused = _cause(error), own()
        declared[:] = [each for each in declared if each not in refused]
        notice = f"cdp-repl: the plugin {plugin.name} is left out. {plugin.problem}"
        print(printable(notice), file=sys.stderr)
    _accepted.update(own())
    plugin.verbs = [each.path for each in own()]
    return plugin


def load_verbs() -> list[Plugin]:
    """Import the plugins that have verbs, once. Each adds all of its verbs or none."""
    global _verb_plugins
    with _loading:
        if _verb_plugins is None:
            _verb_plugins = []  # first, as a plugin may itself ask for the verb table
            _verb_plugins.extend(map(_load_verbs, _entry_points("verbs")))
        return _verb_plugins


def survey() -> list[Plugin]:
    """Every entry point, each tried."""
    found = load_verbs().copy()
    for kind in ("providers", "credentials"):
        for entry in _entry_points(kind):
            found.append(plugin := _describe(entry, kind))
            try:
                if not callable(_load(entry)):
                    plugin.problem = f"{entry.value} is not a function."
            except (Exception, SystemExit) as error:
                plugin.problem = _cause(error)
    return found


def names(kind: Kind) -> list[str]:
    return [each.name for each in _entry_points(kind)]


def _find(kind: Kind, name: str, others: Iterable[str] = ()) -> "EntryPoint":
    entries = {each.name: each for each in _entry_points(kind)}
    if name in entries:
        return entries[name]
    known = ", ".join([*entries, *others])
    hint = f"Installed: {known}." if known else "Install a plugin that adds one."
    raise UsageError(f"There is no {_NOUNS[kind]} {quoted(name)}.", hint, code="no_plugin")


@contextmanager
def _blaming(kind: Kind, name: str) -> Iterator[None]:
    try:
        yield
    except Error:
        raise
    except (Exception, SystemExit) as error:
        message = f"The {_NOUNS[kind]} {name} failed with {_cause(error)}"
        raise Error(message, "`plugin list` names its package.", code="plugin") from error


def credentials(source: str, item: str) -> Credentials:
    """Ask a credential source for a login."""
    entry = _find("credentials", source)
    with _blaming("credentials", source):
        found = _load(entry)(item)
        if not isinstance(found, Credentials):
            raise TypeError(f"it gave a {type(found).__name__}, not Credentials.")
    return found


@contextmanager
def provided_browser(name: str, others: Iterable[str] = ()) -> Iterator[RemoteBrowser]:
    """Hold a provider's browser for a block. `others` are offered if there is no such plugin.

    Leave the block without an error: a provider without `finally` must still get to clean up.
    """
    entry = _find("providers", name, others)
    with _blaming("providers", name):
        provider: Callable[[], AbstractContextManager[object]] = _load(entry)
        with provider() as remote:
            if isinstance(remote, RemoteBrowser):
                yield remote
                return
        raise TypeError(f"it gave a {type(remote).__name__}, not a RemoteBrowser.")
