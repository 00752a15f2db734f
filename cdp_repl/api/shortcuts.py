"""`cdp_repl.launch` and `cdp_repl.connect`, which make a session and get it a browser."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any, Concatenate, ParamSpec

from cdp_repl.api.session import Session

Arguments = ParamSpec("Arguments")


def _in_new_session(
    start: Callable[Concatenate[Session, Arguments], Any],
) -> Callable[Arguments, Session]:
    @wraps(start)
    def started(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Session:
        session = Session()
        start(session, *args, **kwargs)
        return session

    method = signature(start)
    without_self = list(method.parameters.values())[1:]
    vars(started)["__signature__"] = method.replace(
        parameters=without_self, return_annotation=Session
    )
    return started


connect = _in_new_session(Session.connect)
launch = _in_new_session(Session.launch)
