"""The failures of `expect.soft`, which are raised as their test ends."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cdp_repl.text import counted

MAX_SHOWN = 50
_PACKAGE = Path(__file__).parents[2]

# Not a context variable: a route's function asserts on another thread.
_scopes: list[list[str]] = []


def fail_softly(message: str) -> None:
    """Keep a failure for the end of the test. With no test to report it, raise it now."""
    __tracebackhide__ = True
    if not _scopes:
        raise AssertionError(f"{message}\nOutside a pytest test, a soft assertion fails at once.")
    frames = reversed(traceback.extract_stack())
    caller = next(each for each in frames if not Path(each.filename).is_relative_to(_PACKAGE))
    _scopes[-1].append(f"{Path(caller.filename).name}:{caller.lineno}: {message}")


@contextmanager
def collecting_failures() -> Iterator[None]:
    """Raise the block's soft failures as it ends, or add them to the error that ends it."""
    __tracebackhide__ = True
    failures: list[str] = []
    _scopes.append(failures)
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if failures and isinstance(error, AssertionError):
            error.add_note(f"\nBefore this, {_summary(failures)}")
        elif failures:  # also in place of a skip, which would hide them
            raise AssertionError(_summary(failures)) from error
        raise
    finally:
        _scopes.pop()
    if failures:
        raise AssertionError(_summary(failures))


def _summary(failures: list[str]) -> str:
    heading = f"{counted(len(failures), 'soft assertion')} failed:"
    return "\n\n".join([heading, *failures[:MAX_SHOWN]])
