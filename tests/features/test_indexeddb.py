import json

import pytest
from playwright.sync_api import sync_playwright

import cdp_repl

APP = """<script src=/dexie.js></script><script>
const db = new Dexie('app')
db.version(2).stores({users: '++id, &mail, *tags, [a+b]', outside: ''})
async function fill() {
    const loop = {n: NaN}; loop.self = loop
    await db.users.add({mail: 'é@x', tags: ['t'], a: 1, b: 2, at: new Date(5), loop,
        none: undefined, bytes: new Uint16Array([1, 500]), map: new Map([[1, new Set([2n])]])})
    await db.outside.bulkPut([null, {token: 't0k'}], [new Date(7), ['k', 1]])
}
async function read() {
    const user = await db.users.where('[a+b]').equals([1, 2]).first()
    return String([user.mail, +user.at, user.loop.self.self.n, 'none' in user, user.bytes[1],
        user.map.get(1).has(2n), await db.users.where('tags').equals('t').count(),
        await db.outside.get(new Date(7)) === null, (await db.outside.get(['k', 1])).token])
}</script>"""
EXPECTED = "é@x,5,NaN,true,500,true,1,true,t0k"


@pytest.fixture
def app(site, npm_package):
    site.folder(npm_package("dexie@4") / "dexie" / "dist")
    return site.page(APP)


def test_indexeddb_moves_to_and_from_playwright(session, page, app, tmp_path):
    ours, theirs = tmp_path / "ours.json", tmp_path / "theirs.json"
    page.open(app)
    page.eval("fill()")
    page.open("about:blank")
    page.state.save(ours)
    with sync_playwright() as playwright:
        browser = playwright.chromium.connect_over_cdp(session.ws_url)
        context = browser.new_context(storage_state=ours)
        tab = context.new_page()
        tab.goto(app)
        assert tab.evaluate("read()") == EXPECTED
        context.storage_state(path=theirs, indexed_db=True)
        context.close()
    with session.new_context(state=theirs) as other:
        tab = other.new_tab(app)
        assert tab.eval("read()") == EXPECTED


def test_what_cannot_be_carried_is_said(page, app, tmp_path):
    file = tmp_path / "state.json"
    page.open(app)
    page.eval("fill().then(() => db.outside.put(new Blob(['x']), 'photo'))")
    assert 'records with a Blob in "app"' in str(page.state.save(file))
    assert "saved without: the records with a Blob" in str(page.state.load(file))
    assert page.eval("read()") == EXPECTED
    state = json.loads(file.read_text())
    (database,) = state["origins"][0]["indexedDB"]
    database["version"] = 1
    assert 'Left out: "app"' in str(page.state.load(state))
    database["stores"][0]["records"] = [{}]
    with pytest.raises(cdp_repl.Error, match=r"records\[0\].value is missing"):
        page.state.load(state)
