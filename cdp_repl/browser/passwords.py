"""The passwords that a session was given or has typed, and hiding them by their value."""

import base64
import re
import threading
from collections.abc import Hashable, Iterator

HIDDEN = "REDACTED"  # plain letters, so that a URL, a form or a cookie stays well-formed
MAX_PASSWORDS = 32
_MAX_LENGTH = 256  # of a longer one, the start is hidden
_PERCENT = "%(?:25){0,3}"  # a URL in a URL is escaped again
_BACKSLASH = rf"(?:\\|{_PERCENT}5[Cc])"
_QUOTE = rf'{_BACKSLASH}{{0,7}}(?:"|{_PERCENT}22)'
_VALUE_START = (
    rf"=|{_PERCENT}3[Dd]|(?::|{_PERCENT}3[Aa]|[\[,]) ?{_QUOTE}|\": ?(?=\d)|\r\n\r\n|>(?=[^<]*</)|^"
)
_VALUE_END = rf"[&#;,}}<\r\n]|{_PERCENT}26|{_QUOTE}|$"
_ESCAPES = {"\t": "t", "\n": "n", "\r": "r"}
_ENTITIES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos"}


def _character(char: str) -> str:
    """A pattern for one character as URLs, JSON and markup spell it, also inside one another."""
    if char.isascii() and char.isalnum():
        return char
    units = char.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    encodings = {char.encode(errors="surrogatepass"), char.encode("cp1252", "ignore")} - {b""}
    bare = [re.escape(char)]
    bare += ["".join(f"{_PERCENT}(?i:{byte:02x})" for byte in each) for each in encodings]
    bare += [rf"\+|{_PERCENT}2[Bb]"] * (char == " ")
    # Bytes that are not UTF-8 reach us as surrogates.
    bare += [re.escape(each.decode(errors="surrogateescape")) for each in encodings]
    spelled = "|".join(dict.fromkeys(bare))
    entity = f"#0*{ord(char)}|#(?i:x0*{ord(char):x})|{_ENTITIES.get(char, '(?!)')}"
    ways = [
        "".join(f"{_BACKSLASH}{{1,4}}u(?i:{unit})" for unit in units),
        f"&(?:{entity});|{_PERCENT}26{_PERCENT}23{ord(char)}{_PERCENT}3B",
        f"{_BACKSLASH}{{0,7}}(?:{spelled})" if char in "\"\\/'" else spelled,
    ]
    ways += [f"{_BACKSLASH}{{1,4}}{_ESCAPES[char]}"] if char in _ESCAPES else []
    return f"(?>{'|'.join(ways)})" if char not in "\\%&" else f"(?:{'|'.join(ways)})"


def _spelled(text: str) -> str:
    return "".join(map(_character, text))


def _in_base64(encoded: str) -> str:
    either = {"+": f"(?:-|{_character('+')})", "/": f"(?:_|{_character('/')})"}
    return "".join(either.get(char, char) for char in encoded)


def _patterns(password: str, anywhere: bool) -> Iterator[str]:
    data = password.encode(errors="surrogatepass")
    if anywhere:
        yield f"(){_spelled(password)}"
    else:
        whole = _in_base64(base64.b64encode(data).decode().rstrip("="))
        value = f"{_spelled(password)}|{whole}(?:=|%3D){{0,2}}"
        yield f"({_VALUE_START})(?:{value})(?={_VALUE_END})"
    if len(data) >= 6:
        yield from (f"(){each}" for each in {data.hex(), data.hex().upper()})
        for offset in range(3):  # in longer base64, the letters that depend on it alone
            encoded = base64.b64encode(bytes(offset) + data).decode()
            own = encoded[(offset * 8 + 5) // 6 : (offset + len(data)) * 8 // 6]
            yield f"(){_in_base64(own)}"


def _is_distinctive(password: str) -> bool:
    """Whether other text is unlikely to hold it, as it does "admin" or "2024"."""
    return len(password) >= (12 if password.isalpha() or password.isdigit() else 6)


class KnownPasswords:
    """Kept as `browser.state(KnownPasswords)`: the newest MAX_PASSWORDS of each kind.

    Attributes:
        version: Goes up whenever they change.
    """

    def __init__(self) -> None:
        self.version = 0
        self._given: dict[str, None] = {}
        self._typed: dict[str, None] = {}
        self._field: Hashable = None
        self._so_far = ""
        self._compiled: dict[bool, list[re.Pattern[str]]] = {}
        self._lock = threading.Lock()

    def add(self, password: str) -> None:
        """One that is never shown, such as the vault's."""
        with self._lock:
            self._keep(self._given, password)

    def add_typed(self, text: str, field: Hashable, *, replaces: bool = False) -> None:
        """Text for a password field, which continues what that field got last."""
        text = text.partition("\n")[0]
        with self._lock:
            before = "" if replaces or field != self._field else self._so_far
            if len(text) == 1:  # key by key, its beginnings would push out the others
                self._typed.pop(before, None)
            elif before:
                self._keep(self._typed, text)
            self._field, self._so_far = field, (before + text)[:_MAX_LENGTH]
            self._keep(self._typed, self._so_far)

    @property
    def values(self) -> list[str]:
        return [*self._given.copy(), *self._typed.copy()]

    def hide(self, text: str, *, typed: bool = True) -> str:
        """A short or plain password is hidden only where it is the whole value of a field."""
        if self._given or self._typed:
            for pattern in self._all_patterns(typed):
                text = pattern.sub(rf"\1{HIDDEN}", text)
        return text

    def _keep(self, passwords: dict[str, None], password: str) -> None:
        if password := password[:_MAX_LENGTH]:
            passwords.pop(password, None)
            passwords[password] = None
            if len(passwords) > MAX_PASSWORDS:
                del passwords[next(iter(passwords))]
            self._compiled = {}
            self.version += 1

    def _all_patterns(self, typed: bool) -> list[re.Pattern[str]]:
        with self._lock:
            if typed not in self._compiled:
                anywhere = {each: _is_distinctive(each) for each in self._typed if typed}
                anywhere |= {each: len(each) >= 4 for each in self._given}
                self._compiled[typed] = [
                    re.compile(pattern)
                    for password in sorted(anywhere, key=len, reverse=True)
                    for pattern in _patterns(password, anywhere[password])
                ]
            return self._compiled[typed]
