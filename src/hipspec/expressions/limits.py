"""How large an expression and its values may be. Each size is checked before the memory is taken."""

import math
from collections.abc import Iterable
from contextvars import ContextVar

from hipspec.errors import CannotJudgeError

MAX_LENGTH = 10_000
MAX_DEPTH = 100
MAX_INTEGER_BITS = 1024
# Integers beyond 64 bits are Python objects, each many times larger and slower than an element of an ordinary array.
MAX_WIDE_ELEMENTS = 2**20
MAX_ELEMENTS = 2**28
max_elements = ContextVar("max_elements", default=MAX_ELEMENTS)


def check_shape(shape: Iterable[float]) -> None:
    count = math.prod(max(size, 1) for size in shape)  # an empty axis is summed away, and the others remain
    if count > max_elements.get():
        raise CannotJudgeError(
            f"an array of {min(count, 1e30):.15g} elements is past the limit of {max_elements.get()}"
        )


def check_bits(bits: float) -> None:
    if bits > MAX_INTEGER_BITS:
        raise CannotJudgeError(f"an integer would be past the limit of {MAX_INTEGER_BITS} bits")
