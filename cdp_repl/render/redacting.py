"""Passing every form of every result through its Redactor, so that none has to remember to."""

# The wrappers become methods of the result.
# ruff: noqa: SLF001

import re
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import TYPE_CHECKING, Any

from cdp_repl.redaction import KNOWN, Verbatim, concealing

if TYPE_CHECKING:
    from cdp_repl.render.result import Result

Method = Callable[..., Any]

# One form may be made from another, which then need not be searched twice.
_rendering: ContextVar["Result | None"] = ContextVar("rendering", default=None)
_TAG = re.compile(r"<[^>]*>")


def redact_forms(kind: "type[Result]") -> None:
    """Wrap those of its methods that give text, data or HTML."""
    for name, wrapper in _WRAPPERS.items():
        if method := vars(kind).get(name):
            setattr(kind, name, wrapper(method))


def _plain(method: Method) -> Method:
    @wraps(method)
    def redacted(result: "Result") -> Any:
        if _rendering.get() is result:
            made = method(result)
            return made.shown if isinstance(made, Verbatim) else made
        token = _rendering.set(result)
        try:
            made = method(result)
        finally:
            _rendering.reset(token)
        redactor = result._redactor
        return redactor.text(made) if isinstance(made, str) else redactor.json(made)

    return redacted


def _html(method: Method) -> Method:
    @wraps(method)
    def redacted(result: "Result") -> str | None:
        with concealing():
            if (html := method(result)) is None:
                return None
            html = result._redactor.known(html, "query")  # its markup is full of ordinary words
            if _has_secret(result, _TAG.sub("", html)):  # cut into pieces, as by highlighting
                from cdp_repl.render.html import highlighted

                return highlighted(result._glance(), "text")
            return html

    return redacted


def _rich(method: Method) -> Method:
    @wraps(method)
    def redacted(result: "Result") -> Any:
        from rich.text import Text

        from cdp_repl.render.terminal import unstyled

        drawing, redactor = method(result), result._redactor
        is_safe = not (KNOWN.values(*redactor.kinds) and _has_secret(result, unstyled(drawing)))
        return drawing if is_safe else Text(result._glance())

    return redacted


def _has_secret(result: "Result", text: str) -> bool:
    return result._redactor.known(text) != text


_WRAPPERS = {
    **dict.fromkeys(("to_text", "to_json", "to_envelope", "_glance"), _plain),
    "_repr_html_": _html,
    "__rich__": _rich,
}
