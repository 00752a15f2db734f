"""A site's caches and IndexedDB as tables, and clearing all that it has stored."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from cdp_repl.browser.frames import Frame
from cdp_repl.commands import verb
from cdp_repl.errors import Error, JavaScriptError, UsageError
from cdp_repl.features.namespace import Namespace
from cdp_repl.features.state.cookies import covers
from cdp_repl.features.state.indexeddb import MAX_DATABASE_SIZE
from cdp_repl.features.state.jar import Jar
from cdp_repl.features.state.storage import in_frame
from cdp_repl.features.state.values import Values
from cdp_repl.page.dom.world import World
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted, shortened
from cdp_repl.urls import host_of, web_origin
from cdp_repl.wire.connection import Json

_CLEARED_TYPES = "cache_storage,file_systems,indexeddb,local_storage,service_workers"
_CACHES = (Column("cache", "key"), Column("entries", "number"))
_ENTRIES = (
    Column("url", "key"),
    Column("status", "number"),
    Column("type"),
    Column("stored", "dim", lambda row: f"{datetime.fromtimestamp(row['stored']):%Y-%m-%d %H:%M}"),
)
_DATABASES = (
    Column("database", "key"),
    Column("version", "number"),
    Column("stores", show=lambda row: ", ".join(row["stores"])),
)
_STORES = (
    Column("store", "key"),
    Column("records", "number"),
    Column("keyPath", "code", title="key path"),
    Column("indexes", show=lambda row: ", ".join(row["indexes"])),
)
_RECORDS = (Column("key", "key"), Column("value", "code"))


class SiteData(Namespace):
    """What the origin of the page, or of the chosen frame, has stored."""

    @verb("storage caches", group="State", does=("read", "state"), touches="vault")
    def caches(self, name: str | None = None, *, limit: int = 1000) -> Table[Json]:
        """List the site's Cache Storage, from which a service worker answers requests.

        Args:
            name: List the responses in this cache. A unique part of its name is enough.
            limit: The most responses to list.
        """
        frame = self._frame()
        ids = _cache_ids(frame)

        def entries(cache: str, count: int) -> Json:
            asked = {"cacheId": ids[cache], "skipCount": 0, "pageSize": count}
            return frame.channel.call("CacheStorage.requestEntries", asked)

        if name is None:
            rows = [
                {"cache": each, "entries": int(entries(each, 1)["returnCount"])} for each in ids
            ]
            return Table(rows, _CACHES, noun="cache")
        found = entries(_chosen(name, list(ids), "cache"), _checked(limit))
        rows = [_entry(each) for each in found["cacheDataEntries"]]
        return Table(rows, _ENTRIES, noun="response", note=_cut(len(rows), found["returnCount"]))

    @verb("storage indexeddb", group="State", does=("read", "state"), touches="vault")
    def indexeddb(
        self,
        database: str | None = None,
        store: str | None = None,
        *,
        limit: int = 1000,
        reveal: bool = False,
    ) -> Table[Json]:
        """List the site's IndexedDB databases, the stores of one, or a store's records as JSON.

        Args:
            database: Its name, or a unique part of that.
            store: Likewise.
            limit: The most records to list.
            reveal: Let IPython draw the values.
        """
        frame = self._frame()
        databases = _ask(frame, "listDatabases")
        if database is None:
            return Table(databases, _DATABASES, noun="database")
        stores = {each["database"]: each["stores"] for each in databases}
        database = _chosen(database, list(stores), "database")
        if store is None:
            return Table(_ask(frame, "listStores", database), _STORES, noun="store")
        store = _chosen(store, stores[database], "store")
        found = _ask(frame, "listRecords", database, store, _checked(limit), MAX_DATABASE_SIZE)
        note = _cut(len(found["records"]), found["total"], limit)
        return Values(found["records"], _RECORDS, noun="record", reveal=reveal, note=note)

    @verb("storage clear", group="State", does="state", touches="vault")
    def clear(self, *, keep_cookies: bool = False) -> Done:
        """Remove the site's service workers, caches, IndexedDB, web storage, files and cookies.

        Args:
            keep_cookies: Leave its cookies, and so a login that rests on them.
        """
        frame, jar = self._frame(), Jar(self._context)
        origin, before = web_origin(frame.url), _counts(frame)
        for area in ("localStorage", "sessionStorage"):  # here, so that --restore hears of it
            items = in_frame(frame, area, "read")
            in_frame(frame, area, "remove", items)
            before[f"{area} item"] = len(items)
        asked = {"storageKey": _storage_key(frame), "storageTypes": _CLEARED_TYPES}
        frame.channel.call("Storage.clearDataForStorageKey", asked)
        host = host_of(frame.url)
        if cookies := [] if keep_cookies else [each for each in jar.all() if covers(each, host)]:
            jar.remove(cookies)
        before["cookie"] = len(cookies)
        message = f"Cleared {origin}: {_listed(before) or 'nothing was found'}."
        if left := _listed(_counts(frame)):
            message = f"Not proved: {origin} still has {left}, or an open page has stored more."
        if before["service worker"]:
            message += " The open page keeps its worker until `reload`."
        return Done(message, origin=origin, removed=before, proved=not left)

    def _frame(self) -> Frame:
        frame = self._tab.scope
        if not web_origin(frame.url) or frame.failed:
            message = f"{shortened(frame.url, 80)} is not a page of a site, so it has no site data."
            raise Error(message, "Open a page of the site first.", code="storage")
        return frame


def _storage_key(frame: Frame) -> str:
    """Its origin and, in a cross-site frame, its partition."""
    return str(frame.channel.call("Storage.getStorageKey", {"frameId": frame.id})["storageKey"])


def _cache_ids(frame: Frame) -> dict[str, str]:
    asked = {"storageKey": _storage_key(frame)}
    caches = frame.channel.call("CacheStorage.requestCacheNames", asked)["caches"]
    return {each["cacheName"]: each["cacheId"] for each in caches}


def _entry(entry: Json) -> Json:
    headers = {each["name"].lower(): each["value"] for each in entry["responseHeaders"]}
    return {
        "url": entry["requestURL"],
        "status": entry["responseStatus"] or None,  # an opaque response has none
        "type": headers.get("content-type", "").partition(";")[0],
        "stored": entry["responseTime"],
    }


def _ask(frame: Frame, function: str, *args: object) -> Any:
    try:
        return World.of(frame).call(function, *args)
    except JavaScriptError as error:
        reason = error.message.partition("\n")[0]
        message = f"Cannot read the storage of {web_origin(frame.url)}: {reason}"
        raise Error(message, code="storage") from None


def _counts(frame: Frame) -> dict[str, int]:
    workers, databases = _ask(frame, "countSiteData")
    return {"service worker": workers, "cache": len(_cache_ids(frame)), "database": databases}


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def _chosen(asked: str, names: Sequence[str], noun: str) -> str:
    found = [asked] if asked in names else [each for each in names if asked in each]
    if len(found) == 1:
        return found[0]
    listed = ", ".join(map(quoted, (found or names)[:20]))
    message = f"{'Several' if found else 'No'} {noun}s match {quoted(asked)}."
    raise Error(
        message, f"Choose from {listed}." if listed else "There are none.", code="not_found"
    )


def _checked(limit: int) -> int:
    if not 0 < limit < 2**31:
        raise UsageError(f"--limit cannot be {limit}.", "Give a number above 0.")
    return limit


def _cut(count: int, total: float, limit: int | None = None) -> str:
    if count >= total:
        return ""
    is_full = limit is not None and count < limit
    why = f"they fill {MAX_DATABASE_SIZE // 10**6} MB" if is_full else "--limit gives more"
    return f"These are the first {count:,} of {total:,.0f}; {why}."
