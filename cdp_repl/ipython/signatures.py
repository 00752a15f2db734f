"""Our signatures as `?` and Shift-Tab show them: as they were written, without the verbs' marks."""

import inspect
from collections.abc import Callable
from functools import wraps
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, get_args, get_origin

from cdp_repl.commands.parameters import Selector


class _AsWritten(str):
    __repr__ = str.__str__


def readable(method: Callable[..., Any]) -> Callable[..., Any]:
    """A function that stands for a method, with its docstring and source."""
    signature = inspect.signature(method)
    parameters = [
        each.replace(annotation=_shown(each.annotation)) for each in signature.parameters.values()
    ]
    takes_any = parameters and parameters[-1].kind is inspect.Parameter.VAR_KEYWORD
    if hasattr(method, "verb") and "timeout" not in signature.parameters and not takes_any:
        kind, seconds = inspect.Parameter.KEYWORD_ONLY, _AsWritten("float | None")
        parameters.append(inspect.Parameter("timeout", kind, default=None, annotation=seconds))

    @wraps(method)
    def stand_in(*args: object, **options: object) -> Any:
        return method(*args, **options)

    returned = _shown(signature.return_annotation)
    vars(stand_in)["__signature__"] = inspect.Signature(parameters, return_annotation=returned)
    return stand_in


def _shown(annotation: Any) -> Any:
    return annotation if annotation is inspect.Parameter.empty else _AsWritten(_text(annotation))


def _text(kind: Any) -> str:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        is_selector = any(each is Selector or isinstance(each, Selector) for each in args)
        return "str | Element | Locator" if is_selector else _text(args[0])
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_text, args))).replace("ElementBase", "Element")
    if origin is Literal:
        return " | ".join(map(repr, args))
    if origin:
        return f"{_text(origin)}[{', '.join(map(_text, args))}]"
    if isinstance(kind, list):
        return f"[{', '.join(map(_text, kind))}]"
    if isinstance(kind, ForwardRef):
        return kind.__forward_arg__
    words = {None: "None", NoneType: "None", ...: "..."}
    return words.get(kind) or getattr(kind, "__name__", str(kind))
