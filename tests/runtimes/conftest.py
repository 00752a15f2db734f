from contextlib import ExitStack

import pytest

import cdp_repl
from tests.support import runtimes


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    return runtimes.build(tmp_path_factory.mktemp("service").resolve())


@pytest.fixture
def session():
    """Not connected, so these tests need no browser."""
    with cdp_repl.Session() as unconnected:
        yield unconnected


@pytest.fixture
def attach(session, service, monkeypatch):
    """Start a kind of runtime, connect, and give its process."""
    monkeypatch.chdir(service)  # where workerd's modules are looked for
    with ExitStack() as stack:

        def start(kind="node", flag="--inspect", folder=service):
            process = stack.enter_context(runtimes.started(kind, folder, flag))
            stack.callback(session.close)
            target = "shop" if kind == "workerd" else None
            session.connect(process.port, target=target)
            return process

        yield start
