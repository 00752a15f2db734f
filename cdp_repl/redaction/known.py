"""The secrets that this process knows by their value, and finding them in text."""

import re
import threading
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Literal

from cdp_repl.redaction import spellings
from cdp_repl.secret_names import is_secret_name, may_be_secret_name

REDACTED = "REDACTED"  # plain letters, so that a URL, a form or a cookie stays well-formed
PASSWORD_DOTS = "••••••"  # what a secret field reads as; PASSWORD_MASK in states.js

# stored    a password from the vault or for HTTP authentication, which nothing reveals
# typed     a password, a card number or a code that went into a field
# sent      a credential in a request
# received  a credential in a response; kept apart, as one response may list thousands
Kind = Literal["stored", "typed", "sent", "received"]
# Where an ordinary value, such as "admin" or "2024", is hidden. Each includes those before it.
# query     as a parameter of a URL
# word      as a word of its own, unless it is short
# field     as the whole value of any field
Reach = Literal["query", "word", "field"]

LIMITS: dict[Kind, int] = {"stored": 32, "typed": 32, "sent": 256, "received": 64}
_MIN_LENGTH, _SHORT = 3, 6
_MAX_PASSWORD, _MAX_TOKEN = 256, 16_384  # of a longer one, the start is hidden
_MIN_CUT = 5  # so many characters before an ellipsis are taken for the start of a secret
_ANCHOR, _MAX_LEAD = 12, 64
_PLAIN_RUN = re.compile(r"[A-Za-z0-9_-]+")  # no encoding of ours changes these
_IS_PLAIN = bytes(bool(_PLAIN_RUN.fullmatch(chr(byte))) for byte in range(256))
_FEW = 8  # anchors; for more, it pays to sample a text's long words first
_GRAM = 6
_SAMPLES = re.compile(f"(.{{{_GRAM}}}).?").findall  # one of these falls within any anchor
_CARD = re.compile(r"(\d[ -]?){12,19}")


def _anchor(text: str) -> str:
    """A part that every spelling has, so that a quick search rules most texts out."""
    runs = _PLAIN_RUN.findall(text)
    return max((run[:_ANCHOR] for run in runs), key=len, default="")


def _long_words(text: str) -> str:
    data = text.encode("ascii", "replace")
    plain, words, end = data.translate(_IS_PLAIN) + b"\0", [], 0
    while (start := plain.find(b"\1" * _ANCHOR, end)) >= 0:
        end = plain.find(0, start)
        words.append(data[start:end])
    return b" ".join(words).decode()


class KnownSecret:
    """One value. `field` is the name of the field that it was typed into, if it was."""

    def __init__(self, value: str, kind: Kind, serial: int, field: str | None = None) -> None:
        self.value, self.kind, self.serial, self.field = value, kind, serial, field
        is_password = kind in ("stored", "typed")
        # Other text may well contain "admin" or "2024", and must stay as it is.
        shortest = 12 if value.isalpha() or value.isdigit() else _SHORT
        self.is_ordinary = is_password and len(value) < shortest
        is_encoded = is_password and len(value.encode(errors="surrogatepass")) >= _SHORT
        self._encodings = list(spellings.encodings(value)) if is_encoded else []
        self._anchor = _anchor(value)
        self.anchors = {self._anchor, *map(_anchor, self._encodings)}
        if self.is_ordinary:
            self.anchors.add(_anchor(spellings.as_base64(value)))

    def hide(self, text: str, reach: Reach) -> str:
        if self.is_ordinary:
            text = self._hide_ordinary(text, reach)
        else:
            text = text.replace(self.value, REDACTED)
            if self._anchor in text:
                text = self._anywhere.sub(REDACTED, text)
            if "…" in text:
                text = self._hide_cut(text)
        for each in self._encodings:
            if _anchor(each) in text:
                text = re.sub(spellings.in_base64(each), REDACTED, text)
        return text

    @cached_property
    def _anywhere(self) -> re.Pattern[str]:
        return re.compile(spellings.spelled(self.value))

    @cached_property
    def _ordinary(self) -> dict[Reach, re.Pattern[str]]:
        return {
            "query": re.compile(spellings.as_query_value(self.value)),
            "word": re.compile(spellings.as_word(self.value)),
            "field": re.compile(spellings.as_field(self.value)),
        }

    def _hide_ordinary(self, text: str, reach: Reach) -> str:
        patterns, is_short = self._ordinary, len(self.value) < _SHORT
        if "=" in text or "%3" in text:
            text = patterns["query"].sub(self._parameter, text)
        text = text.replace(f":{self.value}@", f":{REDACTED}@")
        if reach == "field":
            text = patterns["field"].sub(_field, text)
        # Pages and our own messages are full of the words "password" and "secret".
        if reach != "query" and not is_short and not is_secret_name(self.value):
            text = patterns["word"].sub(_field, text)
        return text

    def _parameter(self, found: re.Match[str]) -> str:
        """A card's code of 123 leaves `?id=123` alone."""
        name = found[2].replace("%5B", "[").replace("%5D", "]")
        is_number = self.value.isdigit() and len(self.value) < _SHORT
        is_its_own = self.field in (None, name) or is_secret_name(name) or may_be_secret_name(name)
        return found[1] + REDACTED if is_its_own or not is_number else found[0]

    def _hide_cut(self, text: str) -> str:
        """A long text may have been cut to `start…`, or by V8 to `start…end`, inside the value."""
        value, at = self.value, 0
        while (at := text.find(value[:_MIN_CUT], at)) >= 0:
            end = at
            while end - at < len(value) and text[end : end + 1] == value[end - at]:
                end += 1
            if text.startswith("…", end):
                rest = text[end + 1 :]
                tails = (n for n in range(min(len(value), 100), 3, -1) if rest[:n] == value[-n:])
                text = f"{text[:at]}{REDACTED}…{rest[next(tails, 0) :]}"
            at += 1
        return text


def _field(found: re.Match[str]) -> str:
    is_json_number = found.string[: found.end(1)][-3:].rstrip().endswith('":')
    return found[1] + (f'"{REDACTED}"' if is_json_number else REDACTED)


class KnownSecrets:
    """The newest values of each kind.

    They belong to the process, as results and errors outlive their browser.

    Attributes:
        serial: That of the newest one.
    """

    def __init__(self) -> None:
        self.serial = 0
        self._lock = threading.RLock()
        self.clear()

    def clear(self) -> None:
        with self._lock:
            self._kinds: dict[Kind, dict[str, KnownSecret]] = {kind: {} for kind in LIMITS}
            self._indexes: dict[Sequence[Kind], _Index] = {}
            self._element: Hashable = None
            self._so_far = ""

    def add(self, value: str, kind: Kind, field: str | None = None) -> None:
        value = value[: _MAX_PASSWORD if kind in ("stored", "typed") else _MAX_TOKEN]
        if len(value) < _MIN_LENGTH or REDACTED in value or value in REDACTED:
            return
        with self._lock:
            known = self._kinds[kind]
            if not (secret := known.pop(value, None)) or secret.field != field:
                self.serial += 1
                secret, self._indexes = KnownSecret(value, kind, self.serial, field), {}
            known[value] = secret
            if len(known) > LIMITS[kind]:
                del known[next(iter(known))]

    def add_typed(
        self, text: str, element: Hashable, field: str = "", *, replaces: bool = False
    ) -> None:
        """Text for a secret field, which continues what that element got last."""
        text = text.partition("\n")[0]
        with self._lock:
            before = "" if replaces or element != self._element else self._so_far
            if len(text) == 1:  # key by key, its beginnings would push out the others
                for each in _forms(before):
                    self._kinds["typed"].pop(each, None)
                self._indexes = {}
            elif before:
                self.add(text, "typed", field)
            self._element, self._so_far = element, (before + text)[:_MAX_PASSWORD]
            for each in _forms(self._so_far):
                self.add(each, "typed", field)

    def values(self, *kinds: Kind) -> list[str]:
        with self._lock:
            return [value for kind in kinds for value in self._kinds[kind]]

    def candidates(self, text: str, kinds: tuple[Kind, ...], after: int = 0) -> list[KnownSecret]:
        """Those that may be in the text, longest first. `after` leaves out older serials."""
        if (index := self._indexes.get(kinds)) is None:
            with self._lock:
                secrets = [each for kind in kinds for each in self._kinds[kind].values()]
                index = self._indexes[kinds] = _Index(secrets)
        return [each for each in index.candidates(text) if each.serial > after]


class _Index:
    def __init__(self, secrets: list[KnownSecret]) -> None:
        self._secrets = secrets
        anchors = {anchor for each in secrets for anchor in each.anchors}
        self._long = [each for each in anchors if len(each) == _ANCHOR]
        self._short = [each for each in anchors if len(each) < _ANCHOR]
        self._by_gram: dict[str, list[str]] = {}
        for anchor in self._long:
            for at in range(_ANCHOR - _GRAM + 1):
                self._by_gram.setdefault(anchor[at : at + _GRAM], []).append(anchor)

    def candidates(self, text: str) -> Sequence[KnownSecret]:
        found = [each for each in self._short if each in text]
        if len(self._long) <= _FEW:
            found += [each for each in self._long if each in text]
        elif len(text) >= _ANCHOR and (words := _long_words(text)):
            grams = self._by_gram.keys() & _SAMPLES(words)
            found += [each for gram in grams for each in self._by_gram[gram] if each in words]
        secrets = {
            each for each in (self._secrets if found else ()) if not each.anchors.isdisjoint(found)
        }
        if self._secrets and "…" in text:  # a cut may have fallen before the anchor ends
            cuts = " ".join(part[-_MAX_LEAD:] for part in text.split("…")[:-1])
            secrets |= {each for each in self._secrets if each.value[:_MIN_CUT] in cuts}
        return sorted(secrets, key=lambda each: (-len(each.value), each.serial))


def _forms(typed: str) -> Iterator[str]:
    """A page regroups a card's number."""
    yield typed
    if _CARD.fullmatch(typed):
        digits = re.sub(r"\D", "", typed)
        yield digits
        is_amex = len(digits) == 15
        yield " ".join(
            (digits[:4], digits[4:10], digits[10:]) if is_amex else re.findall(".{1,4}", digits)
        )


KNOWN = KnownSecrets()
