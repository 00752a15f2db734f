"""Keeping secrets out of what leaves the package.

Results, errors and stream messages pass through a Redactor by themselves. Code that meets a secret
only has to make it known; code that writes a file of page data chooses a Redactor for it.
"""

from cdp_repl.redaction.known import KNOWN, PASSWORD_DOTS, REDACTED
from cdp_repl.redaction.redactor import (
    CONTENT,
    DATA,
    DEFAULT,
    EXACT,
    REPLAYABLE,
    REVEALED,
    Redactor,
)
from cdp_repl.redaction.verbatim import Verbatim, concealing, is_concealing

__all__ = [
    "CONTENT",
    "DATA",
    "DEFAULT",
    "EXACT",
    "KNOWN",
    "PASSWORD_DOTS",
    "REDACTED",
    "REPLAYABLE",
    "REVEALED",
    "Redactor",
    "Verbatim",
    "concealing",
    "is_concealing",
]
