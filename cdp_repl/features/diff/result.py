"""What every comparison has in common."""

from cdp_repl.redaction import CONTENT
from cdp_repl.render import Result


class Diff(Result):
    """A comparison.

    Attributes:
        changed: Whether it found a difference. A shell then gets the exit status 1.
    """

    changed: bool
    _redactor = CONTENT

    @property
    def failed(self) -> bool:
        return self.changed

    def _repr_html_(self) -> str:
        raise NotImplementedError
