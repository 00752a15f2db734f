"""A tool call on its thread, with its progress and the questions that it has for a person."""

import asyncio
import secrets
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.session import ServerSession
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from cdp_repl.commands import confirmations
from cdp_repl.commands.confirmations import MAX_WAITING, Question
from cdp_repl.errors import Error
from cdp_repl.mcp import roots
from cdp_repl.render import progress
from cdp_repl.wire.deadline import bind_context_var, cancellable

Work = Callable[[], types.CallToolResult]
Answer = Callable[[bool], object]
Outcome = types.CallToolResult | types.InputRequiredResult

_ALLOW = "allow"
# With a field, as some clients accept an empty form without showing it.
_FORM = {
    "type": "object",
    "properties": {_ALLOW: {"type": "boolean", "title": "Allow it", "default": False}},
    "required": [_ALLOW],
}


class Calls:
    """Since 2026-07-28 a server asks by ending the request, and the client sends it again."""

    def __init__(self) -> None:
        self._suspended: dict[str, tuple[_Call, Answer]] = {}

    async def run(self, context: Any, request: types.CallToolRequestParams, work: Work) -> Outcome:
        if request.request_state in (None, roots.ASKED):
            call = _Call(work, context.session)
        elif suspended := self._suspended.pop(str(request.request_state), None):
            call, answer = suspended
            call.session = context.session
            await _pass_on((request.input_responses or {}).get(_ALLOW), answer)
        else:
            raise MCPError(types.INVALID_PARAMS, "No call waits under that request state.")
        try:
            return await self._follow(call, context)
        except BaseException:
            call.cancel.set()  # if the client gave up, so does the session
            raise

    def cancel_all(self) -> None:
        for call, _ in self._suspended.values():
            call.cancel.set()

    async def _follow(self, call: "_Call", context: Any) -> Outcome:
        session = context.session
        forms = session.client_capabilities and session.client_capabilities.elicitation
        can_ask = bool(forms and (forms.form is not None or forms.url is None))
        # A question stays open only until the call goes on, as a person may answer elsewhere.
        asking: asyncio.Task[None] | None = None
        try:
            while asked := await call.questions.get():
                question, answer = asked
                if asking:
                    asking.cancel()
                if not can_ask:
                    print(question.notice, file=sys.stderr, flush=True)
                elif session.protocol_version in MODERN_PROTOCOL_VERSIONS:
                    return self._suspend(call, question, answer)
                else:
                    asking = asyncio.create_task(_elicit(context, question, answer))
        finally:
            if asking:
                asking.cancel()
        return await call.result

    def _suspend(self, call: "_Call", question: Question, answer: Answer) -> Outcome:
        if len(self._suspended) >= MAX_WAITING:  # the client never came back for these
            self._suspended.pop(next(iter(self._suspended)))[0].cancel.set()
        self._suspended[state := secrets.token_urlsafe()] = call, answer
        form = types.ElicitRequestFormParams(message=_message(question), requested_schema=_FORM)
        asked = types.ElicitRequest(params=form)
        return types.InputRequiredResult(input_requests={_ALLOW: asked}, request_state=state)


class _Call:
    """One call, which may outlast the request that began it.

    Attributes:
        questions: Each with the way to answer it, and then None once there is a result.
    """

    def __init__(self, work: Work, session: ServerSession) -> None:
        self.session = session
        self.cancel = threading.Event()
        self.questions = asyncio.Queue[tuple[Question, Answer] | None]()
        self._done = 0
        self._loop = asyncio.get_running_loop()
        thread = anyio.to_thread.run_sync(self._run, work, abandon_on_cancel=True)
        self.result = asyncio.create_task(thread)
        self.result.add_done_callback(self._ended)

    def _run(self, work: Work) -> types.CallToolResult:
        with (
            cancellable(self.cancel),
            bind_context_var(progress.listener, self),
            bind_context_var(confirmations.asker, self._ask),
        ):
            return work()

    def _ended(self, result: "asyncio.Task[types.CallToolResult]") -> None:
        if not result.cancelled():
            result.exception()  # nobody awaits a call that was given up
        self.questions.put_nowait(None)

    def _ask(self, question: Question, answer: Answer) -> None:
        self._loop.call_soon_threadsafe(self.questions.put_nowait, (question, answer))

    def show_progress(self, done: int, total: int, text: str) -> None:
        if done > self._done:  # the protocol wants it to grow each time
            self._done = done
            anyio.from_thread.run(self.session.report_progress, done, total or None, text)

    def on_interrupt(self, words: Sequence[str]) -> None:
        """A call that is cancelled gets no answer, so the client has to ask."""


def _message(question: Question) -> str:
    return f"Allow {question.text}?"


async def _elicit(context: Any, question: Question, answer: Answer) -> None:
    with suppress(MCPError):  # it can still be answered at a terminal
        said = await context.session.elicit_form(_message(question), _FORM, context.request_id)
        await _pass_on(said, answer)


async def _pass_on(said: object, answer: Answer) -> None:
    is_accepted = isinstance(said, types.ElicitResult) and said.action == "accept"
    content = said.content if isinstance(said, types.ElicitResult) else None
    with suppress(Error):  # the session has gone, which the call itself reports
        await asyncio.to_thread(answer, is_accepted and (content or {}).get(_ALLOW) is True)
