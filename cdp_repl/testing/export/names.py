"""What the lines of an export share: its variables, secrets and helpers."""

import re
import unicodedata
from collections import Counter

from cdp_repl.commands.actions import MASK
from cdp_repl.testing.export.source import Source, literal


class Names:
    """Gives out names, each once.

    Attributes:
        secrets: The environment variables that the export reads, in order.
    """

    def __init__(self) -> None:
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

    def with_logins(self, text: str) -> Source:
        """Text in which the log has masked the `user:password` of URLs."""
        first, *rest = text.split(f"://{MASK}@")
        source = literal(first + "://" * bool(rest))
        for number, part in enumerate(rest, 1):
            after = "@" + part + "://" * (number < len(rest))
            source += f" + {self.secret('url login')} + {literal(after)}"
        return Source(source)
