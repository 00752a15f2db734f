"""The `fails` fixture, for errors that come only after waiting."""

from contextlib import contextmanager

import pytest

from cdp_repl import Error
from cdp_repl.wire.deadline import NotYet

ATTEMPTS = 4
RETRYING = ("page.dom.locate", "page.verbs.wait", "page.input.watcher", "features.data.sources")


def give_up_soon(check, default=None):
    """As `retry`, but by a count: a short deadline would fail on a busy machine."""
    for _ in range(ATTEMPTS):
        try:
            return check()
        except NotYet as not_yet:
            obstacle = not_yet.obstacle
    raise obstacle


@pytest.fixture
def fails(session):
    """Expects an error, without waiting long for an obstacle to go. `within` is a real deadline."""

    @contextmanager
    def expecting(pattern, code=None, within=None):
        with pytest.MonkeyPatch.context() as patch, session.deadline(within or 20):
            for module in () if within else RETRYING:
                patch.setattr(f"cdp_repl.{module}.retry", give_up_soon)
            with pytest.raises(Error, match=pattern) as caught:
                yield caught
        assert code in (None, caught.value.code)

    return expecting
