"""The state file: Playwright's `storage_state`, with sessionStorage and a version added."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cdp_repl.errors import Error
from cdp_repl.features.network.headers import as_entries
from cdp_repl.features.state.cookie_files import (
    BadRow,
    in_our_terms,
    is_cookies_txt,
    read_cookies_txt,
)
from cdp_repl.files import StrPath, read_text, user_path
from cdp_repl.text import counted, quoted, shortened
from cdp_repl.urls import web_origin
from cdp_repl.wire.connection import Json

VERSION = 1
AREAS = ("localStorage", "sessionStorage")
SAME_SITE = ("Strict", "Lax", "None")
_KNOWN_KEYS = {"version", "cookies", "origins", "leftOut", "origin", "indexedDB", *AREAS}

Items = dict[str, str]
StateSource = StrPath | Mapping[str, Any]


@dataclass
class Stored:
    """Cookies as the file has them, and for each area of storage the items of each origin.

    Attributes:
        indexed_db: The databases of each origin, as the file has them.
        left_out: A phrase for each part of the browser's state that this lacks.
        unsupported: A phrase for each part of the file that we cannot load.
    """

    cookies: list[Json] = field(default_factory=list)
    areas: dict[str, dict[str, Items]] = field(default_factory=lambda: {area: {} for area in AREAS})
    indexed_db: dict[str, list[Json]] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)

    @property
    def origins(self) -> list[str]:
        parts: list[Mapping[str, object]] = [*self.areas.values(), self.indexed_db]
        known = dict.fromkeys(origin for part in parts for origin in part)
        return [origin for origin in known if any(part.get(origin) for part in parts)]

    @property
    def summary(self) -> str:
        origins = counted(len(self.origins), "origin")
        return f"{counted(len(self.cookies), 'cookie')} and the storage of {origins}"

    @property
    def counts(self) -> dict[str, int]:
        return {"cookies": len(self.cookies), "origins": len(self.origins)}

    def to_json(self) -> Json:
        origins = [
            {"origin": origin}
            | {area: as_entries(self.areas[area].get(origin, {}).items()) for area in AREAS}
            | ({"indexedDB": found} if (found := self.indexed_db.get(origin)) else {})
            for origin in self.origins
        ]
        whole = {"version": VERSION, "cookies": self.cookies, "origins": origins}
        return whole | ({"leftOut": self.left_out} if self.left_out else {})

    def to_bytes(self) -> bytes:
        return json.dumps(self.to_json(), indent=2).encode() + b"\n"


def omissions(left_out: list[str], lead: str = "Left out") -> str:
    """A sentence to append to a message, or nothing."""
    more = [f"and {len(left_out) - 5:,} more"] if len(left_out) > 5 else []
    return f" {lead}: {'; '.join(left_out[:5] + more)}." if left_out else ""


class _Malformed(Exception):
    """Its text names the place and never the value, which may be a secret."""


def read_state(source: StateSource) -> Stored:
    """A state file, a dict or another tool's cookies, checked whole before any of it is used."""
    what = "The state" if isinstance(source, Mapping) else str(user_path(source))
    try:
        return _parsed(source if isinstance(source, Mapping) else _decoded(read_text(source)))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        problem = (
            f"its JSON breaks at {place} ({error.msg})" if error.doc.strip() else "it is empty"
        )
    except RecursionError:
        problem = "it is nested too deep"
    except (_Malformed, BadRow) as error:
        problem = str(error)
    hint = "Nothing was loaded or changed. Repair it, or sign in again and run `state save`."
    raise Error(f"{what} is not a usable state file: {problem}.", hint, code="bad_state")


def _decoded(text: str) -> object:
    return read_cookies_txt(text) if is_cookies_txt(text) else json.loads(text)


def _parsed(data: object) -> Stored:
    if isinstance(data, list):
        if not data:
            raise _Malformed("it lists no cookies")
        data = {"cookies": data}
    if not isinstance(data, Mapping) or not data.keys() & {"cookies", "origins"}:
        raise _Malformed('it is not a JSON object with "cookies" and "origins", or a list')
    if data.get("version", VERSION) != VERSION:
        raise _Malformed(f"its version is not {VERSION}, so a newer cdp-repl may have written it")
    stored = Stored([_cookie(each, where) for each, where in _objects(data, "cookies", "")])
    stored.unsupported += _unknown_keys(data)
    for each, where in _objects(data, "origins", ""):
        if not (origin := web_origin(_field(each, "origin", str, where).strip())):
            raise _Malformed(f"{where}origin is not an http or https origin")
        stored.areas["localStorage"].setdefault(origin, {})  # which keeps the file's order
        stored.unsupported += (f"{key} of {origin}" for key in _unknown_keys(each))
        for database, at in _objects(each, "indexedDB", where):
            stored.indexed_db.setdefault(origin, []).append(_database(database, at))
        for area in AREAS:
            for item, at in _objects(each, area, where):
                items = stored.areas[area].setdefault(origin, {})
                items[_field(item, "name", str, at)] = _field(item, "value", str, at)
    if isinstance(notes := data.get("leftOut"), list):
        stored.left_out = [note for note in notes if isinstance(note, str)]
    return stored


def _unknown_keys(holder: Mapping[str, Any]) -> list[str]:
    """Those with content, such as Playwright's `opfs` and `credentials`."""
    found = (key for key, value in holder.items() if value and key not in _KNOWN_KEYS)
    return [quoted(shortened(str(key), 40)) for key in found]


def _database(given: Json, where: str) -> Json:
    name, version = _field(given, "name", str, where), _field(given, "version", float, where)
    if version < 1 or not version.is_integer():
        raise _Malformed(f"{where}version is not a whole number from 1")
    stores = _objects(given, "stores", where)
    for store, at in stores:
        for named, place in [(store, at), *_objects(store, "indexes", at)]:
            _field(named, "name", str, place)
        for record, place in _objects(store, "records", at):
            if not record.keys() & {"value", "valueEncoded"}:
                raise _Malformed(f"{place}value is missing")
    return {"name": name, "version": int(version), "stores": [store for store, _ in stores]}


def _objects(holder: Mapping[str, Any], key: str, where: str) -> list[tuple[Json, str]]:
    found = holder.get(key)
    if found is None:
        return []
    if not isinstance(found, list) or not all(isinstance(each, Mapping) for each in found):
        raise _Malformed(f"{where}{key} is not a list of objects")
    return [(each, f"{where}{key}[{at}].") for at, each in enumerate(found)]


def _field(holder: Json, key: str, kind: type, where: str, default: object = None) -> Any:
    value = default if holder.get(key) is None else holder[key]
    if kind is float and type(value) is int and abs(value) < 2**63:
        value = float(value)
    if not isinstance(value, kind) or (isinstance(value, float) and not math.isfinite(value)):
        noun = {str: "text", bool: "true or false", float: "a number"}[kind]
        raise _Malformed(f"{where}{key} is {'missing' if value is None else f'not {noun}'}")
    return value


def _cookie(given: Json, where: str) -> Json:
    given = in_our_terms(given)
    cookie = {key: _field(given, key, str, where) for key in ("name", "value", "domain")}
    cookie["path"] = _field(given, "path", str, where, "/")
    cookie["expires"] = _field(given, "expires", float, where, -1)
    cookie |= {key: _field(given, key, bool, where, False) for key in ("httpOnly", "secure")}
    cookie["sameSite"] = _field(given, "sameSite", str, where, "Lax").capitalize()
    if cookie["sameSite"] not in SAME_SITE:
        raise _Malformed(f"{where}sameSite is not one of {', '.join(SAME_SITE)}")
    if given.get("partitionKey"):
        cookie["partitionKey"] = _field(given, "partitionKey", str, where)
        cookie["_crHasCrossSiteAncestor"] = bool(given.get("_crHasCrossSiteAncestor", True))
    return cookie
