"""Data in which one object occurs many times, as in a JavaScript framework's state.

JSON would write it in full each time, which can take more memory than there is.
"""

from collections import deque
from typing import Any

from cdp_repl.render.result import as_json, as_text
from cdp_repl.text import counted, quoted, shortened

MAX_PRINTED = 50_000  # characters
_MIN_LEVELS, _MAX_LEVELS = 4, 9
_MAX_PATH = 200
_SMALL = 40  # characters, below which a repeat is shorter than a note of it
_MAX_REPEATED = 1_000_000


def each_once(value: Any, levels: int | None = None) -> Any:
    """A copy in which a list or a dict stands in full only where it is nearest to the top.

    Elsewhere it is a note such as `[Same as .rows[0]]`, and below `levels` an ellipsis.
    """
    sizes, paths, top = dict[int, int](), dict[int, str](), [value]
    waiting: deque[tuple[Any, Any, str, int]] = deque([(top, 0, "", 0)])
    while waiting:
        owner, key, path, level = waiting.popleft()
        item = owner[key]
        if not isinstance(item, dict | list) or _size(item, sizes) < _SMALL:
            continue
        if id(item) in paths:
            owner[key] = f"[Same as {shortened(paths[id(item)] or '.', _MAX_PATH)}]"
        elif levels is not None and level >= levels:
            owner[key] = "[…]" if isinstance(item, list) else "{…}"
        else:
            paths[id(item)] = path
            owner[key] = copy = item.copy()
            steps = range(len(item)) if isinstance(item, list) else item
            waiting += ((copy, each, path + _step(each), level + 1) for each in steps)
    return top[0]


def in_full_if_possible(value: Any) -> Any:
    """For programs, which want each repeat, unless the repeats would outgrow the data tenfold."""
    if (size := _size(value, {})) <= _MAX_REPEATED:
        return value
    once = each_once(value)
    return value if size <= 10 * _size(once, {}) else once


def bounded_json(value: Any) -> str:
    """JSON for a person or a model to read. Too much is cut at the bottom, and then at the end."""
    whole = text = as_json(each_once(value))
    if len(whole) <= MAX_PRINTED:
        return whole
    for levels in range(_MIN_LEVELS, _MAX_LEVELS):
        cut = as_json(each_once(value, levels))
        if len(cut) > MAX_PRINTED and levels > _MIN_LEVELS:
            break
        text = cut
    return (
        f"{shortened(text, MAX_PRINTED)}\n… cut from {counted(len(whole), 'character')}. "
        "Ask for a part or for `--preview`; `--json` gives all."
    )


def _size(value: Any, sizes: dict[int, int]) -> int:
    """About how long its JSON is."""
    if not isinstance(value, dict | list):
        return len(value) + 3 if isinstance(value, str) else 4
    if id(value) not in sizes:
        sizes[id(value)] = 0  # it may be within itself
        items = [*value, *value.values()] if isinstance(value, dict) else value
        sizes[id(value)] = 2 + sum([_size(each, sizes) for each in items])
    return sizes[id(value)]


def _step(key: object) -> str:
    if isinstance(key, int):
        return f"[{key}]"
    name = as_text(key)
    return f".{name}" if name.isidentifier() else f"[{quoted(name)}]"
