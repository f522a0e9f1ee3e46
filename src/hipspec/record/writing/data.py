"""Writes the contents of memory as the shortest expression that gives exactly those values."""

import hashlib
import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from hipspec.expressions.values import Values
from hipspec.record.writing.formulas import called, formula

_SHORT_LIST, _LONGEST_LIST, _LONGEST_TEXT = 16, 128, 400
_MOST_RUNS = 6
_PIECE = 1 << 16
_SAMPLE_BYTES = 1 << 16


class SideFiles:
    """The files in a folder beside the case. A name holds a digest, so no other data is ever replaced."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.contents: dict[str, Values | memoryview] = {}

    def add(self, stem: str, suffix: str, content: Values | memoryview) -> str:
        digest = hashlib.sha256(content.data if isinstance(content, np.ndarray) else content).hexdigest()
        name = f"{self._folder}/{stem}-{digest[:10]}{suffix}"
        self.contents[name] = content
        return name


class _Rule(NamedTuple):
    values: Callable[[Values], Values]  # of the indices
    written: Any


def describe(array: Values, files: SideFiles) -> Any:
    if _is_constant(array) and _prints_exactly(array[:1]):
        return number(array[0])
    for rule in _rules(array):
        if (exact := _agrees(array, rule)) is not None:
            return rule.written if exact else called(array.dtype.name, rule.written)
    listed = [number(each) for each in array] if array.size <= _LONGEST_LIST and _prints_exactly(array) else []
    if 0 < len(listed) <= _SHORT_LIST:
        return listed
    changes = _bits(array)[1:] != _bits(array)[:-1]
    ends = np.flatnonzero(changes) + 1 if np.count_nonzero(changes) < _MOST_RUNS else None
    if ends is not None and _prints_exactly(firsts := array[[0, *ends]]):
        written = called("repeat", [number(each) for each in firsts], np.diff([0, *ends, array.size]).tolist())
        return called(array.dtype.name, written) if array.dtype.kind == "f" else written
    if listed and len(str(listed)) <= _LONGEST_TEXT:
        return listed
    return f"load({files.add(array.dtype.name, '.npy', array)!r})"


def number(value: Any) -> int | float | str:
    """Gives a float with the fewest digits that tell it from the others of its type, and a whole one as an integer."""
    if isinstance(value, int | np.integer):
        return int(value)
    if not math.isfinite(value):
        return str(value)
    is_whole = value == int(value) and abs(float(value)) < 2**24 and (value or math.copysign(1, value) > 0)
    return int(value) if is_whole else float(str(value))


def guess_dtype(content: memoryview | bytes, size: int) -> str:
    """Gives the dtype in which the bytes look most like numbers that a program would use."""
    sample = np.frombuffer(content[:_SAMPLE_BYTES], np.uint8)
    if size % 4 or len(sample) % 4 or (sample[0] and not np.diff(sample).any()):
        return "uint8"
    words = sample.view(np.int32)
    if size % 8 == 0 and len(words) % 2 == 0 and words[1::2].any():
        has_floats = _are_ordinary(sample.view(np.float32)) and words[::2].any()
        if _are_ordinary(sample.view(np.float64)) and not has_floats and (len(words) > 2 or words[0]):
            return "float64"
    if words.any() and _are_ordinary(sample.view(np.float32)):
        return "float32"
    return "uint8" if len(sample) > 8 and (np.diff(sample) == 1).mean() > 0.9 else "int32"


def guess_number(content: bytes) -> tuple[str, int | float | str]:
    """Gives the dtype and the value of 1, 2, 4 or 8 bytes."""
    is_float = len(content) >= 4 and any(content) and _are_ordinary(np.frombuffer(content, f"f{len(content)}"))
    dtype = f"{'float' if is_float else 'int' if len(content) >= 4 else 'uint'}{8 * len(content)}"
    return dtype, number(np.frombuffer(content, dtype)[0])


def _are_ordinary(floats: Values) -> bool:
    with np.errstate(all="ignore"):
        return bool((((abs(floats) > 1e-12) & (abs(floats) < 1e15)) | (_bits(floats) == 0)).all())


def _is_constant(array: Values) -> bool:
    pieces = (array[start : start + _PIECE].tobytes() for start in range(0, array.size, _PIECE))
    return all(piece == array[:1].tobytes() * (len(piece) // array.itemsize) for piece in pieces)


def _bits(array: Values) -> Values:
    return array.view(f"u{array.itemsize}")


def _prints_exactly(array: Values) -> bool:
    """A NaN has bits that its name does not give."""
    return array.dtype.kind != "f" or not np.isnan(array).any()


def _rules(array: Values) -> Iterator[_Rule]:
    count, head = array.size, array[:_PIECE]
    if not _prints_exactly(head):
        return
    first = number(head[0])
    if count < 4 or isinstance(first, str) or not np.isfinite(head).all() or abs(float(head.max())) >= 2**53:
        return
    indices = called("arange", count)
    step = number(head[1] - head[0] if array.dtype.kind == "f" else int(head[1]) - int(head[0]))
    if isinstance(step, str) or abs(step) >= 2**32 or abs(first) >= 2**53:
        return
    if isinstance(step, float) or isinstance(first, float):  # the rounding of the first two must not be taken for it
        step = float(f"{step:.{np.finfo(array.dtype).precision - 1}g}")
        step = int(step) if step.is_integer() else step
    yield _Rule(lambda index: index * step + first, formula(indices, " * ", step, " + ", first))
    if count > 8:
        yield _Rule(lambda index: index**2 * step + first, formula(indices, " ** 2 * ", step, " + ", first))
    for period in (np.flatnonzero(head[1 : count // 2 + 1] == head[0])[:8] + 1).tolist():
        written = formula(indices, " % ", period, " * ", step, " + ", first)
        yield _Rule(lambda index: index % period * step + first, written)  # noqa: B023
        if period <= _SHORT_LIST and count % period == 0 and count > 8:
            turn = [number(each) for each in head[:period]]
            yield _Rule(lambda index: np.array(turn)[index % period], called("tile", turn, count // period))  # noqa: B023


def _agrees(array: Values, rule: _Rule) -> bool | None:
    """Gives None if the rule does not give the values, and False if it does only after a cast."""
    is_exact = True
    for start in range(0, array.size, _PIECE):
        piece = array[start : start + _PIECE]
        values = rule.values(np.arange(start, start + piece.size))
        with np.errstate(all="ignore"):
            if not np.array_equal(_bits(values.astype(array.dtype)), _bits(piece)):
                return None
        is_exact = is_exact and np.array_equal(values, piece)
    return is_exact
