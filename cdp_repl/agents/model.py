"""A language model behind an OpenAI-compatible endpoint."""

import json
import os
import threading
from concurrent.futures import Future, wait
from typing import Any, NamedTuple

from cdp_repl.errors import Error, Timeout, UsageError, missing_extra
from cdp_repl.text import shortened, without_credentials
from cdp_repl.wire.deadline import Deadline, block

PATIENCE = 300  # seconds for one reply; a local model on a CPU needs minutes
_HINTS = {
    401: "Check OPENAI_API_KEY.",
    404: "Check --model and the base URL, which often ends in /v1.",
    429: "Wait a little, or check the account's quota.",
}
_CHECK_URL = "Check --base-url or OPENAI_BASE_URL, and that the server is running."

Message = dict[str, Any]


class Call(NamedTuple):
    id: str
    name: str
    arguments: str


class Turn(NamedTuple):
    """One reply. `message` goes back whole, as some providers sign their own fields in it."""

    message: Message
    text: str
    calls: list[Call]
    was_cut: bool


class Model:
    def __init__(self, name: str | None, base_url: str | None, effort: str | None) -> None:
        self._effort = effort
        self.notes: list[str] = []  # for the user, who has not yet been told
        self.name = name or os.environ.get("CDP_REPL_MODEL", "").strip()
        if not self.name:
            raise UsageError("No model is named.", "Give --model NAME, or set CDP_REPL_MODEL.")
        base_url = base_url or os.environ.get("OPENAI_BASE_URL", "").strip() or None
        if base_url and not base_url.startswith(("http://", "https://")):
            raise UsageError("The base URL is not an http or https URL.", _CHECK_URL)
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (self._key or base_url):
            hint = "Set it, or name a server that needs none with --base-url."
            raise UsageError("OPENAI_API_KEY is not set.", hint)
        try:
            from openai import OpenAI
        except ImportError as error:
            raise missing_extra("chat", "`chat`") from error
        self._client = OpenAI(api_key=self._key or "none", base_url=base_url, timeout=PATIENCE)
        self._where = without_credentials(str(self._client.base_url))

    def close(self) -> None:
        self._client.close()

    def reply(self, messages: list[Message], functions: list[dict[str, Any]]) -> Turn:
        request = {"model": self.name, "messages": messages.copy(), "tools": functions}
        # On a thread, so that this one stays open to Ctrl-C and cancellation.
        turn = Future[Turn]()
        threading.Thread(target=self._settle, args=(turn, request), daemon=True).start()
        if not block(lambda seconds: bool(wait([turn], seconds).done), Deadline.after(PATIENCE)):
            raise Timeout(f"{self._where} gave no reply in {PATIENCE} s.", _CHECK_URL)
        return turn.result()

    def _settle(self, turn: Future[Turn], request: dict[str, Any]) -> None:
        try:
            turn.set_result(self._ask(request))
        except Exception as error:
            turn.set_exception(error)

    def _ask(self, request: dict[str, Any]) -> Turn:
        import openai

        effort: dict[str, Any] = {"reasoning_effort": self._effort} if self._effort else {}
        try:
            body = self._client.chat.completions.with_raw_response.create(**request, **effort).text
        except openai.APIStatusError as error:
            # Some models reason by default, and take tools at this endpoint only if they do not.
            if (
                not effort
                and error.status_code == 400
                and "reasoning_effort" in error.response.text
            ):
                self._effort = "none"
                self.notes.append("The endpoint asked for it, so reasoning is now off.")
                return self._ask(request)
            said = f"answered HTTP {error.status_code}: {self._quoted(error.response.text)}"
            raise self._failure(said, _HINTS.get(error.status_code, "")) from None
        except openai.APIError as error:
            raise self._failure(
                f"cannot be reached: {error.__cause__ or error}", _CHECK_URL
            ) from None
        try:
            return _turn(json.loads(body)["choices"][0])
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self._failure(
                f"gave no chat completion: {self._quoted(body)}", _CHECK_URL
            ) from None

    def _quoted(self, body: str) -> str:
        return shortened(body.replace(self._key, "[the key]") if self._key else body, 400).strip()

    def _failure(self, what: str, hint: str) -> Error:
        return Error(f"{self._where} {what}", hint, code="model")


def _text(content: Any) -> str:
    """Content is a string, or a list of parts, of which reasoning is one kind."""
    if isinstance(content, str):
        return content
    said = (each for each in content if each.get("type") in ("text", "refusal"))
    return "".join(each[each["type"]] for each in said)


def _turn(choice: dict[str, Any]) -> Turn:
    message = {key: value for key, value in choice["message"].items() if value not in (None, [])}
    calls = []
    for number, call in enumerate(message.get("tool_calls", ())):
        arguments = call["function"].get("arguments") or "{}"
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        calls.append(
            Call(call.setdefault("id", f"call_{number}"), str(call["function"]["name"]), text)
        )
    text = _text(message.get("content") or message.get("refusal") or "").strip()
    was_cut = choice.get("finish_reason") in ("length", "content_filter")
    return Turn({"role": "assistant", "content": None, **message}, text, calls, was_cut)
