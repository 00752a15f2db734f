"""Decoding a source map's `mappings` with array operations: a large map has millions of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

_DIGITS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_MORE, _COMMA, _SEMICOLON, _INVALID = 32, 64, 65, 255
_CODES = bytes((_DIGITS + b",;").find(byte) % 256 for byte in range(256))
_MAX_DIGITS = 4096  # a number may be padded with zeros
_MAX_VALUE = 2**31 - 1
_BLOCK = 2**17  # characters decoded at once, so that the work stays in the processor's cache


class Segments(NamedTuple):
    """Parallel arrays. `generated` is `line << 32 | column`; -1 stands for no source or name."""

    generated: Ints
    source: NDArray[np.int32]
    line: NDArray[np.int32]
    column: NDArray[np.int32]
    name: NDArray[np.int32]


def joined(parts: list[Segments]) -> Segments:
    """One after another, in generated order."""
    parts = parts or [decode("", 0, 0)]
    arrays = [np.concatenate(each) for each in zip(*parts, strict=True)]
    if (arrays[0][1:] < arrays[0][:-1]).any():
        order = arrays[0].argsort(kind="stable")
        arrays = [each[order] for each in arrays]
    return Segments(*arrays)


def decode(mappings: str, sources: int, names: int) -> Segments:
    """Raises ValueError for what ECMA-426 does not allow."""
    codes = (mappings + ";").encode("ascii", "replace").translate(_CODES)
    if _INVALID in codes:
        raise ValueError("`mappings` has a character that is not base64")
    decoder, parts, start = _Decoder(sources, names), [], 0
    while start < len(codes):
        comma = codes.find(_COMMA, start + _BLOCK)
        end = comma + 1 if comma >= 0 else len(codes)
        parts.append(decoder.block(np.frombuffer(codes, np.uint8, end - start, start)))
        start = end
    return joined(parts)


class _Decoder:
    """Holds the running totals between blocks, each of which ends with a separator."""

    def __init__(self, sources: int, names: int) -> None:
        self._limits = (_MAX_VALUE, sources - 1, _MAX_VALUE, _MAX_VALUE, names - 1)
        self._totals = [0] * 5
        self._line = 0
        self._after_comma = False

    def block(self, codes: NDArray[np.uint8]) -> Segments:
        tokens, values = _numbers(codes)
        ends = np.flatnonzero(tokens >= _COMMA)
        counts = np.diff(ends, prepend=-1) - 1
        ends_line = tokens[ends] == _SEMICOLON
        begins_line = np.concatenate(([not self._after_comma], ends_line[:-1]))
        is_blank = (counts == 0) & begins_line & ends_line
        if not (is_blank | (counts == 1) | (counts == 4) | (counts == 5)).all():
            raise ValueError("a segment of `mappings` does not have 1, 4 or 5 fields")
        lines = ends_line.cumsum() - ends_line + self._line
        self._line += int(ends_line.sum())
        self._after_comma = not ends_line[-1]
        starts = ends - counts
        if is_blank.any():
            starts, counts, lines, begins_line = (
                each[~is_blank] for each in (starts, counts, lines, begins_line)
            )
        columns = self._columns(values[starts], begins_line)
        source, line, column, name = (self._field(n, values, starts, counts) for n in (1, 2, 3, 4))
        return Segments(lines << 32 | columns, source, line, column, name)

    def _columns(self, steps: Ints, begins_line: NDArray[np.bool_]) -> Ints:
        totals = steps.cumsum()
        bases = np.concatenate(([-self._totals[0]], (totals - steps)[begins_line]))
        return self._checked(0, totals - bases[begins_line.cumsum()])

    def _field(self, number: int, values: Ints, starts: Ints, counts: Ints) -> NDArray[np.int32]:
        present = counts > number
        totals = (values.take(starts + number, mode="clip") * present).cumsum()
        totals += self._totals[number]
        self._checked(number, totals[present])
        return np.where(present, totals, -1).astype(np.int32)

    def _checked(self, number: int, totals: Ints) -> Ints:
        if totals.size:
            if totals.min() < 0 or totals.max() > self._limits[number]:
                raise ValueError("a position, source or name in `mappings` is out of range")
            self._totals[number] = int(totals[-1])
        return totals


def _numbers(codes: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], Ints]:
    """The last character of each number or separator, and the numbers' signed values."""
    last = np.flatnonzero((codes & _MORE) == 0)
    tokens = codes[last]
    values = tokens.astype(np.int64)
    # Index -1 is the block's last character, which is a separator.
    longer = np.flatnonzero(codes[last - 1] & _MORE)
    if (tokens[longer] >= _COMMA).any():
        raise ValueError("a number in `mappings` is cut short")
    for back in range(1, _MAX_DIGITS):
        if not longer.size:
            return tokens, (values >> 1) * (1 - 2 * (values & 1))
        at = last[longer] - back
        values[longer] = grown = values[longer] << 5 | codes[at] & 31
        if grown.max() >> 32:
            break
        longer = longer[(codes[at - 1] & _MORE) > 0]
    raise ValueError("a number in `mappings` does not fit in 32 bits")
