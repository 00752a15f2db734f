"""The verb table. It knows our verbs' names from the index, and imports a verb to give it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from cdp_repl.commands._index import VERBS
from cdp_repl.commands.declaration import Verb, declared
from cdp_repl.commands.groups import GROUPS
from cdp_repl.commands.lazy import load
from cdp_repl.commands.plugins import load_verbs


class _Table(Mapping[str, Verb]):
    def __getitem__(self, name: str) -> Verb:
        if module := VERBS.get(name):
            load(module)
        return _by_name(tuple(declared))[name]

    def __contains__(self, name: object) -> bool:
        return name in VERBS or name in _by_name(tuple(declared))

    def __iter__(self) -> Iterator[str]:
        return iter({**VERBS, **_by_name(tuple(declared))})

    def __len__(self) -> int:
        return len([*iter(self)])


def verb_table() -> Mapping[str, Verb]:
    """Every verb, by its path and by each alias."""
    load_verbs()
    return _Table()


def beginnings() -> frozenset[str]:
    """Each run of words with which a verb's name begins, the whole name included."""
    load_verbs()
    return _beginnings(tuple(declared))


def all_verbs() -> list[Verb]:
    """Every verb once, in the order of the manual. This imports them all."""
    rank = {group: number for number, group in enumerate(GROUPS)}
    verbs = dict.fromkeys(verb_table().values())
    return sorted(verbs, key=lambda verb: (rank[verb.group], verb.path))


@lru_cache(1)  # one command asks many times, and an import may yet add verbs
def _by_name(verbs: tuple[Verb, ...]) -> Mapping[str, Verb]:
    return {name: verb for verb in verbs for name in (verb.path, *verb.aliases)}


@lru_cache(1)
def _beginnings(verbs: tuple[Verb, ...]) -> frozenset[str]:
    names = [*VERBS, *_by_name(verbs)]
    return frozenset(x.rsplit(" ", cut)[0] for x in names for cut in range(x.count(" ") + 1))
