"""What the lines of an export share: its variables, secrets and helpers."""

import re
import unicodedata
from collections import Counter

from cdp_repl.redaction import CONTENT, REDACTED
from cdp_repl.testing.export.source import Source, literal
from cdp_repl.urls import full_url


class Names:
    """Gives out names, each once.

    Attributes:
        secrets: The environment variables that the export reads, in order.
        origin: That of the site under test, which the variable `base_url` stands for.
    """

    def __init__(self, origin: str | None = None) -> None:
        self.origin = origin
        self.secrets: list[str] = []
        self._taken: set[str] = set()
        self._counts: Counter[str] = Counter()

    def fresh(self, stem: str) -> str:
        """A name that has not been given before: the stem, then with _2, _3 and so on."""
        name = stem
        while name in self._taken:
            self._counts[stem] += 1
            name = f"{stem}_{self._counts[stem] + 1}"
        self._taken.add(name)
        return name

    def secret(self, label: str, *, is_text: bool = True) -> Source:
        """A new secret. The log cannot tell whether two were the same, so each has its own."""
        plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
        words = re.findall(r"[a-z0-9]+", plain.lower())[:4]
        variable = self.fresh("_".join(["secret", *(words or ["text"])]))
        self.secrets.append(variable.upper())
        return Source(variable if is_text else f"json.loads({variable})")

    def path_of(self, url: str) -> str | None:
        """What follows the origin, if the URL is one of the site under test."""
        whole = full_url(url) if self.origin else ""
        rest = whole.removeprefix(self.origin or "")
        return rest if rest != whole and rest[:1] in ("", "/", "?", "#") else None

    def address(self, url: str) -> Source:
        if (path := self.path_of(url)) is None:
            return self.with_secrets(url)
        return Source(f"base_url + {self.with_secrets(path)}" if path else "base_url")

    def with_secrets(self, text: str) -> Source:
        """Text whose secrets, such as the `user:password` of a URL, come from the environment."""
        before, *rest = CONTENT.text(text).split(REDACTED)
        source = literal(before)
        for after in rest:
            is_login = before.endswith("://") and after.startswith("@")
            name = re.search(r"(\w*)=$|$", before)
            label = "url login" if is_login else (name and name[1]) or "text"
            source += f" + {self.secret(label)}" + (f" + {literal(after)}" if after else "")
            before = after
        return Source(source.removeprefix('"" + '))
