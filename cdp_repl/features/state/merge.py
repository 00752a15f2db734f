"""A three-way merge of states, for sessions that save to one file."""

from typing import Any, NamedTuple

from cdp_repl.features.state.format import AREAS, Stored

# The kind of an item, its site, and what else tells it from the others there.
_Key = tuple[Any, ...]
_COOKIE_IDENTITY = ("domain", "name", "path", "partitionKey", "_crHasCrossSiteAncestor")


class Merged(NamedTuple):
    """`has_conflict` is true if some value of ours was left out for a different one of theirs."""

    stored: Stored
    has_conflict: bool


def merge(base: Stored, ours: Stored, theirs: Stored) -> Merged:
    """Apply to `theirs` what has changed from `base` to `ours`, where they have not changed it."""
    old, own, saved = _items(base), _items(ours), _items(theirs)
    merged, has_conflict = {}, False
    for key in [*(key for key in saved if key not in own), *own]:  # the newest origins come last
        was, mine, other = (_content(key, items) for items in (old, own, saved))
        # A cookie whose expiry alone was renewed must not bring back a value that they replaced.
        takes_ours = other in (was, mine) and own.get(key) != old.get(key)
        if other is None and mine != was:  # a new login outweighs their sign-out
            takes_ours = True
        has_conflict |= not takes_ours and mine not in (None, was, other)
        if key in (source := own if takes_ours else saved):
            merged[key] = source[key]
    return Merged(_stored(merged, ours.left_out), has_conflict)


def _content(key: _Key, items: dict[_Key, Any]) -> object:
    return items[key]["value"] if key[0] == "cookie" and key in items else items.get(key)


def _items(stored: Stored) -> dict[_Key, Any]:
    items: dict[_Key, Any] = {
        ("cookie", *map(cookie.get, _COOKIE_IDENTITY)): cookie for cookie in stored.cookies
    }
    for origin in stored.origins:
        for area in AREAS:
            for name, value in stored.areas[area].get(origin, {}).items():
                items[area, origin, name] = value
        for database in stored.indexed_db.get(origin, ()):
            items["indexedDB", origin, database["name"]] = database
    return items


def _stored(items: dict[_Key, Any], left_out: list[str]) -> Stored:
    stored = Stored(left_out=left_out)
    for (kind, site, name, *_), value in items.items():
        if kind == "cookie":
            stored.cookies.append(value)
            continue
        stored.areas["localStorage"].setdefault(site, {})  # which sets the order of origins
        if kind in AREAS:
            stored.areas[kind].setdefault(site, {})[name] = value
        else:
            stored.indexed_db.setdefault(site, []).append(value)
    return stored
