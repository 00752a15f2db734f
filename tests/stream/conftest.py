from contextlib import ExitStack, contextmanager

import pytest

import cdp_repl
from cdp_repl import commands
from cdp_repl.stream.config import Encoding
from tests.support.nginx import BROWSER_FLAGS
from tests.support.person import Person
from tests.support.stream import GREEN, Watcher


@pytest.fixture
def watch(session):
    """Turns the stream on, and gives a new client at each call."""
    with ExitStack() as stack:

        def connect(query="", of=session, **options):
            watcher = Watcher(of.stream.enable().port, query, **options)
            stack.callback(watcher.close)
            return watcher

        yield connect


@pytest.fixture
def refused_starts(monkeypatch):
    """In its block Chrome refuses to start a screencast, as it may between two documents."""

    @contextmanager
    def refusing():
        with monkeypatch.context() as patch:
            patch.setattr(Encoding, "as_params", lambda _: {"quality": "not a number"})
            yield

    return refusing


@pytest.fixture(scope="session")
def second_browser(_own_home):
    with cdp_repl.launch(args=["--disable-gpu"]) as second:
        yield second


@pytest.fixture
def person(second_browser):
    tab = second_browser.new_tab()
    yield Person(tab)
    second_browser.close_tab(tab)


@pytest.fixture
def remote_person(_own_home):
    """One whose browser reaches the names of `tests.support.nginx`, which it takes for remote."""
    with cdp_repl.launch(args=BROWSER_FLAGS) as remote:
        yield Person(remote.page)


@pytest.fixture
def view(session, show, person):
    """Shows HTML on a green ground, and gives the driven page once the person sees it."""

    def open_view(html):
        page = show(f"{html}<style>html {{ background: rgb{GREEN} }}</style>")
        person.page.open(commands.run(session, "view").data["url"])
        person.sees(GREEN)
        return page

    return open_view
