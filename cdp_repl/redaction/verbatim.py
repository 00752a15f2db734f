"""Secrets that were asked for by name. Programs and shells get them; IPython does not draw them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from cdp_repl.redaction.known import REDACTED

_concealing: ContextVar[bool] = ContextVar("concealing", default=False)


@contextmanager
def concealing() -> Iterator[None]:
    """Text that is made in this block may be saved, as with a notebook."""
    token = _concealing.set(True)
    try:
        yield
    finally:
        _concealing.reset(token)


def is_concealing() -> bool:
    return _concealing.get()


class Verbatim(str):
    """A string that no Redactor changes. While concealing, `concealed` stands in its place."""

    concealed: str

    def __new__(cls, text: str, concealed: str = REDACTED, *, reveal: bool = False) -> "Verbatim":
        self = super().__new__(cls, text)
        self.concealed = text if reveal else concealed
        return self

    @property
    def shown(self) -> str:
        return self.concealed if is_concealing() else self

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        note = "" if self.concealed == self else "  # print() or --reveal shows it whole"
        printer.text(f"{self.concealed!r}{note}")

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)
