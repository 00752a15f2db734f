"""The verb table."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from cdp_repl.commands.declaration import Verb, declared
from cdp_repl.commands.groups import GROUPS
from cdp_repl.commands.plugins import load_verbs

_loaders: list[Callable[[], object]] = []


def verb_table() -> Mapping[str, Verb]:
    """Every verb, by its path and by each alias."""
    return _index(_loaded())[0]


def beginnings() -> frozenset[str]:
    """Each run of words with which a verb's name begins, the whole name included."""
    return _index(_loaded())[1]


def add_loader(load: Callable[[], object]) -> None:
    """Register a function that declares verbs. It runs once, before the table is next read."""
    if load not in _loaders:
        _loaders.append(load)


@cache
def _run_once(load: Callable[[], object]) -> None:
    load()


def _loaded() -> tuple[Verb, ...]:
    for load in _loaders:
        _run_once(load)
    load_verbs()
    return tuple(declared)


@lru_cache(1)  # one command asks many times, and a plugin may yet add verbs
def _index(verbs: tuple[Verb, ...]) -> tuple[Mapping[str, Verb], frozenset[str]]:
    table = {name: verb for verb in verbs for name in (verb.path, *verb.aliases)}
    starts = (name.rsplit(" ", cut)[0] for name in table for cut in range(name.count(" ") + 1))
    return table, frozenset(starts)


def all_verbs() -> list[Verb]:
    """Every verb once, in the order of the manual."""
    rank = {group: number for number, group in enumerate(GROUPS)}
    verbs = dict.fromkeys(verb_table().values())
    return sorted(verbs, key=lambda verb: (rank[verb.group], verb.path))
