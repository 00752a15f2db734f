"""Values cross between Python and a page that has replaced or deleted its built-ins."""

from datetime import UTC, datetime

import pytest

import cdp_repl

MOMENT = datetime(2020, 1, 2, tzinfo=UTC)
TEXT = 'a "quote", a \\, a\nbreak, a \0, 😀 and half of one: \ud83d'
SAMPLE = """<p id=p>hi</p><script>
const text = 'a "quote", a \\\\, a\\nbreak, a \\0, \\ud83d\\ude00 and half of one: \\ud83d';
const loop = {};
loop.self = loop;
window.sample = {
  list: [1, [true, null], { $: 2 }], [text]: text, long: text.repeat(20), loop,
  set: new Set([1, 2]), map: new Map([["k", [3]]]), date: new Date(1577923200000),
  bytes: new Uint8Array([4, 5]), error: new RangeError("no"), symbol: Symbol("s"),
  own: new (class { toJSON() { return 6 } })(), instance: new (class Map { zoom = { at: 7 } })(),
  nodes: document.querySelectorAll("p"),
};
</script>"""
EXPECTED = {
    "list": [1, [True, None], {"$": 2}],
    TEXT: TEXT,
    "long": TEXT * 20,
    "loop": {"self": "[Circular]"},
    "set": {1, 2},
    "map": {"k": [3]},
    "date": MOMENT,
    "bytes": [4, 5],
    "error": "RangeError: no",
    "symbol": "Symbol(s)",
    "own": 6,
    "instance": {"zoom": {"at": 7}},
}
GLOBALS = "Set Map WeakSet Array Object JSON Promise Symbol Reflect Date Uint8Array String isNaN"
EACH_GLOBAL = f"for (const name of {GLOBALS.split()})"
EACH_METHOD = """
  const owners = [Array, Array.prototype, Object, String.prototype, RegExp.prototype, JSON, Promise,
    Object.prototype, Function.prototype, Reflect];
  const found = owners.flatMap((owner) => Reflect.ownKeys(owner)
    .filter((key) => typeof Object.getOwnPropertyDescriptor(owner, key).value === "function")
    .filter((key) => key !== "constructor" && !(owner === Function.prototype && key === "toString"))
    .map((key) => ({ owner, key })));
  for (let at = 0, each; (each = found[at++]); )"""
CHANGES = {
    "nothing": "",
    "globals replaced": f"{EACH_GLOBAL} window[name] = function () {{}}",
    "globals deleted": f"{EACH_GLOBAL} delete window[name]",
    "methods replaced": f"{EACH_METHOD} each.owner[each.key] = () => 'wrong'",
    "methods deleted": f"{EACH_METHOD} delete each.owner[each.key]",
    "no forEach": "Set.prototype.forEach = Map.prototype.forEach = () => {}",
    "no iterators": "delete Set.prototype[Symbol.iterator]; delete Map.prototype[Symbol.iterator]",
    "no then": "delete Promise.prototype.then",
    "prototypes extended": """
      for (const type of [Object, Array, String, Number, Date]) type.prototype.toJSON = () => "x";
      Object.prototype.extra = Array.prototype.each = 1""",
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_result_is_the_same_whatever_the_page_did_to_its_built_ins(show, change):
    page = show(f"{SAMPLE}<script>{{ {CHANGES[change]} }}; window.changed = true</script>")
    assert page.eval("changed") is True
    got = page.eval("sample")
    assert [each.name for each in got.pop("nodes")] == ["hi"]
    assert got == EXPECTED
    assert page.eval("async (a, b) => [await a, b]", {"k": [1]}, TEXT) == [{"k": [1]}, TEXT]
    assert page.eval("return [await 1]") == [1]


@pytest.mark.parametrize("change", ["globals replaced", "globals deleted"])
@pytest.mark.parametrize(
    ("value", "name"), [({1}, "Set"), (MOMENT, "Date"), (b"a", "Uint8Array")], ids=repr
)
def test_an_argument_that_the_page_cannot_make_is_refused(show, change, value, name):
    page = show(f"<script>{CHANGES[change]}</script>")
    with pytest.raises(cdp_repl.JavaScriptError, match=f"replaced or deleted {name}"):
        page.eval("(value) => value", value)


def test_a_set_that_cannot_be_read_is_an_error_and_not_empty(show):
    page = show(f"<script>{CHANGES['no forEach']}; {CHANGES['no iterators']}</script>")
    with pytest.raises(cdp_repl.JavaScriptError, match="what reads a Set"):
        page.eval("new Set([1])")
