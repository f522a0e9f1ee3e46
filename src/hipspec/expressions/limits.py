"""How large an expression and its values may be. Each size is checked before the memory is taken."""

import math
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError

MAX_LENGTH = 10_000
MAX_DEPTH = 100
MAX_INTEGER_BITS = 1024
# Integers beyond 64 bits are Python objects, each many times larger and slower than an element of an ordinary array.
MAX_WIDE_ELEMENTS = 2**20
MAX_ELEMENTS = 2**28
_WORK_OF_A_WIDE_INTEGER = 10
max_elements = ContextVar("max_elements", default=MAX_ELEMENTS)


def check_shape(shape: Iterable[float]) -> None:
    count = math.prod(max(size, 1) for size in shape)  # an empty axis is summed away, and the others remain
    if count > max_elements.get():
        raise CannotJudgeError(
            f"an array of {min(count, 1e30):.15g} elements is past the limit of {max_elements.get()}"
        )


def work(value: Any, of_an_item: int = 1) -> int:
    """Weighs a value by the time that it takes to compute with it, as so many elements of an array."""
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return of_an_item + sum(work(item, of_an_item) for item in items)
    if hasattr(value, "shape"):
        is_wide = isinstance(value, np.ndarray) and value.dtype == object
        return int(math.prod(max(size, 1) for size in value.shape)) * (_WORK_OF_A_WIDE_INTEGER if is_wide else 1)
    return of_an_item + (len(value) // 8 if isinstance(value, str) else 0)


def check_bits(bits: float) -> None:
    if bits > MAX_INTEGER_BITS:
        raise CannotJudgeError(f"an integer would be past the limit of {MAX_INTEGER_BITS} bits")
