"""The browser and the contexts behind the fixtures."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import pytest

from cdp_repl.api import Session
from cdp_repl.api.contexts import Context
from cdp_repl.bridge.server import Server
from cdp_repl.commands import browser_of
from cdp_repl.pytest_plugin.engine import engine_for
from cdp_repl.testing.assertions.pictures import UPDATE_VARIABLE


def bridge_name() -> str:
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    return f"pytest-{worker}" if worker else "pytest"


@contextmanager
def open_session(config: pytest.Config, options: dict[str, Any]) -> Iterator[Session]:
    with ExitStack() as stack:
        session = stack.enter_context(Session())
        if config.getoption("cdp_update_baselines"):
            stack.enter_context(pytest.MonkeyPatch.context()).setenv(UPDATE_VARIABLE, "1")
        if address := config.getoption("cdp_connect"):
            session.connect(address, **options)
        else:
            usual = {
                "headed": config.getoption("cdp_headed"),
                "engine": engine_for(config, options),
            }
            session.launch(**usual | options)
        if config.getoption("cdp_bridge"):
            stack.enter_context(_open_bridge(session))
        yield session


@contextmanager
def open_context(
    config: pytest.Config, session: Session, base_url: str | None
) -> Iterator[Context]:
    state = config.getoption("cdp_state")
    browser_of(session).settings.base_url = base_url
    with session.new_context(state=state and config.invocation_params.dir / state) as context:
        if device := config.getoption("cdp_device"):
            context.emulate.device(device)
        yield context


@contextmanager
def _open_bridge(session: Session) -> Iterator[None]:
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    def shell() -> InteractiveShell:
        names = {"session": session, "page": session.page}
        quiet = Config(HistoryManager={"enabled": False})
        return InteractiveShell.instance(user_ns=names, config=quiet)

    server = Server(shell, session, bridge_name())
    server.start()
    try:
        yield
    finally:
        server.stop()
