"""Why a command failed, in a form that those who watch the session may be shown."""

from collections.abc import Iterable
from typing import NamedTuple

from cdp_repl.errors import Error
from cdp_repl.text import quoted, shortened

_MAX_MESSAGE = 400
_WITHHELD = "The cause is not shown, as it may quote a secret."
_MARK = "_is_logged"


class Failure(NamedTuple):
    code: str | int
    message: str


def failure_of(error: BaseException, secrets: Iterable[object] = ()) -> Failure:
    """The line of an error that gives its cause. The error counts as logged from here on."""
    vars(error)[_MARK] = True
    if not isinstance(error, Error):
        code, line = "python", f"{type(error).__name__}: {error}".partition("\n")[0]
        return _screened(code, line.removesuffix(": "), secrets)
    # A snippet's error is a traceback, which ends with the cause.
    return _screened(error.code, error.message.split("\n")[-(error.code == "python")], secrets)


def _screened(code: str | int, line: str, secrets: Iterable[object]) -> Failure:
    starts = (str(each)[:20] for each in secrets if each)  # an error may have cut a long one
    is_quoted = any(each in line or quoted(each)[1:-1] in line for each in starts)
    return Failure(code, _WITHHELD if is_quoted else shortened(line, _MAX_MESSAGE))


def is_logged(error: BaseException) -> bool:
    """Whether the log has it, or the error that it rewords."""
    return any(hasattr(each, _MARK) for each in (error, error.__context__))
