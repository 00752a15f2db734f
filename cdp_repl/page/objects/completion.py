"""What may follow unfinished JavaScript. V8 holds each evaluation free of side effects."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from pygments.lexers.javascript import JavascriptLexer

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, JavaScriptError
from cdp_repl.page.objects import console_helpers, names
from cdp_repl.page.objects.access import realm_in
from cdp_repl.page.objects.evaluate import Evaluation
from cdp_repl.page.objects.jsobject import JSObject
from cdp_repl.page.objects.peeking import names_of, peek
from cdp_repl.page.objects.realm import Realm
from cdp_repl.wire.deadline import deadline

_CLOSERS = {")": "(", "]": "[", "}": "{"}
_CONTINUES = re.compile(r"(?!\+\+|--)[-.,=<>+*/%&|?:!^]+")
_KEYWORDS = sorted(names.RESERVED | {"async", "of", "undefined"})


class Token(NamedTuple):
    """`kind` is `comment`, `string`, `quote` for one that is not closed, or else `code`."""

    start: int
    text: str
    kind: str


def _tokens(js: str) -> list[Token]:
    """Without white space. A template's text is in pieces, with its code between them."""
    found: list[Token] = []
    for start, token_type, text in JavascriptLexer().get_tokens_unprocessed(js):
        kinds = set(token_type)
        if "Error" in kinds and text in "'\"":
            return [*found, Token(start, js[start:], "quote")]
        if text == "." and found and (found[-1].text, found[-1].start) == ("?", start - 1):
            found[-1] = Token(start - 1, "?.", "code")
        elif text.strip():
            named = "comment" if "Comment" in kinds else "string" if "String" in kinds else "code"
            found.append(Token(start, text, "code" if "Interpol" in kinds else named))
    return found


def is_unfinished(js: str) -> bool:
    """Whether a prompt should wait for another line."""
    tokens = [each for each in _tokens(js) if each.kind != "comment"]
    code = [each.text for each in tokens if each.kind == "code"]
    depth = sum((text in ("(", "[", "{", "${")) - (text in _CLOSERS) for text in code)
    in_template = sum(each.text == "`" for each in tokens) % 2
    is_cut = bool(tokens) and tokens[-1].kind == "code" and _CONTINUES.fullmatch(tokens[-1].text)
    return depth > 0 or bool(in_template) or bool(is_cut)


def complete(tab: Tab, js: str) -> tuple[str, dict[str, str]]:
    """The end of `js` that is being typed, and the words for it, each with its kind."""
    tokens, fragment = _tokens(js), ""
    last = tokens[-1] if tokens else Token(0, "", "code")
    is_at_end = last.start + len(last.text) == len(js)
    if last.kind == "quote" and len(tokens) > 2 and tokens[-2].text == "[":
        keys = _properties(tab, js, tokens[:-2])
        plain = (key for key in keys if key.isprintable() and not set(key) & set("\"'\\"))
        return last.text[1:], {key: keys[key] for key in plain}
    if last.kind != "code" and is_at_end:
        return "", {}
    if is_at_end and names.is_identifier(last.text):
        fragment = tokens.pop().text
    if tokens and tokens[-1].text in (".", "?."):
        found = names.worth_offering(_properties(tab, js, tokens[:-1]), fragment)
    else:
        found = dict.fromkeys(console_helpers.NAMES, "function")
        with suppress(Error), deadline(names.TIMEOUT):
            found = names.of_globals(realm_in(tab)) | found
        found |= dict.fromkeys(_KEYWORDS, "keyword")
    return fragment, {name: kind for name, kind in found.items() if names.is_identifier(name)}


def _properties(tab: Tab, js: str, tokens: list[Token]) -> dict[str, str]:
    with suppress(Error), deadline(names.TIMEOUT):
        value = _value(realm_in(tab), js, _last_expression(tokens))
        if isinstance(value, JSObject):
            return names_of(value)
    return {}


def _last_expression(tokens: list[Token]) -> list[Token]:
    """The chain of names, calls and indexes that the tokens end with."""
    at, depth, needs_more = len(tokens), 0, True
    while at:
        text, kind = tokens[at - 1].text, tokens[at - 1].kind
        if kind == "code" and text in _CLOSERS and (depth or needs_more):
            depth += 1
        elif depth:
            depth -= kind == "code" and text in ("(", "[", "{", "${")
        elif text in (".", "?."):
            needs_more = True
        elif needs_more and (kind == "string" or _is_name(tokens, at - 1)):
            needs_more = False
        elif text != "new":
            break
        at -= 1
    return tokens[at:]


def _is_name(tokens: list[Token], at: int) -> bool:
    text, is_property = tokens[at].text, at > 0 and tokens[at - 1].text in (".", "?.")
    return names.is_identifier(text) and (is_property or text == "this" or names.is_variable(text))


def _value(realm: Realm, js: str, chain: list[Token]) -> Any:
    if not chain:
        return None
    source = js[chain[0].start : chain[-1].start + len(chain[-1].text)]
    options = console_helpers.options_for(realm, source) | names.PURE
    with suppress(JavaScriptError), Evaluation(realm, of_object=True) as run:
        found = run.read_global(source, timeout=names.SCRIPT_TIMEOUT * 1000, **options)
        if "objectId" not in found and found.get("value") is not None:
            boxed = f"Object({json.dumps(found['value'])})"
            found = run.read_global(boxed, **names.PURE)
        return run.keep(found)
    # The last step may have side effects, as a store's proxy has, and a plain value behind it.
    texts = [each.text for each in chain]
    if len(chain) > 2 and texts[-2] in (".", "?."):
        owner, key = _value(realm, js, chain[:-2]), texts[-1]
    elif len(chain) > 3 and texts[-3::2] == ["[", "]"]:
        owner, key = _value(realm, js, chain[:-3]), texts[-2].strip("\"'")
    else:
        return None
    return peek(owner, key) if isinstance(owner, JSObject) else None
