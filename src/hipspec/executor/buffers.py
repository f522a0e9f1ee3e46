"""Typed memory on the host or on a device."""

import ctypes
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from hipspec.diagnostics import did_you_mean
from hipspec.errors import CannotJudgeError
from hipspec.executor.host_memory import available_bytes
from hipspec.expressions import limits
from hipspec.expressions.arithmetic import fitted
from hipspec.expressions.values import DTYPES, Address, Values, dtype_named
from hipspec.hip.calls.allocations import KnownAllocation
from hipspec.hip.calls.arguments import Memory, Out, integer, kind_of
from hipspec.hip.calls.caller import Caller

MEMORIES = ("device", "host", "pinned", "managed", "pitched")
# As any dtype these are large and finite, and as a signed one negative.
POISONS = range(0xD0, 0xF8)
_LARGEST_COPIED_FILL = 1 << 20
_SURE_TO_FIT = 16 << 20
_ADDRESS_SPACE = 1 << 57


@dataclass(eq=False)
class Buffer(Memory):
    call: Caller
    name: str
    memory: str
    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    address: int = 0
    pitch: int = 0  # the bytes from one row to the next

    @classmethod
    def described(cls, call: Caller, name: str, memory: object, dtype: object, count: object) -> "Buffer":
        sizes = count if isinstance(count, list | tuple) else [count]
        shape = tuple(integer(size, "count") for size in sizes)
        if not 1 <= len(shape) <= 3 or min(shape) < 1:
            raise CannotJudgeError(f"the count of {name} must be 1 or more, in up to three dimensions, not {count}")
        buffer = cls(call, name, _one_of(memory, MEMORIES), dtype_named(_one_of(dtype, DTYPES)), shape)
        buffer.pitch = buffer.width
        if buffer.size >= _ADDRESS_SPACE:
            raise CannotJudgeError(f"{name} is larger than the address space")
        return buffer

    @property
    def count(self) -> int:
        return math.prod(self.shape)

    @property
    def width(self) -> int:
        """Gives the bytes of a row."""
        return self.shape[-1] * self.dtype.itemsize

    @property
    def rows(self) -> int:
        return math.prod(self.shape[:-1])

    @property
    def size(self) -> int:  # type: ignore[override]
        return self.rows * self.pitch

    @property
    def on_device(self) -> bool:
        return self.memory in ("device", "pitched")

    def check_fits_the_host(self) -> None:
        """Each byte of a buffer is written at once, so it needs real memory."""
        if self.size > _SURE_TO_FIT and self.size > (available := available_bytes()):
            raise CannotJudgeError(
                f"{self.name} takes {self.size >> 20} MiB, past the limit of the {available >> 20} MiB available"
            )

    def allocate(self) -> None:
        call = self.call
        match self.memory:
            case "host":
                limits.check_shape(self.shape)
                self.address = call.guards.allocate(self.name, self.size)
                call.allocations[self.address] = KnownAllocation(self.size, on_device=False)
            case "device":
                self.address = call("hipMalloc", ptr=Out(), size=self.size)
            case "pinned":
                self.address = call("hipHostMalloc", ptr=Out(), size=self.size, flags=0)
            case "managed":
                flags = call.constant("hipMemAttachGlobal")
                self.address = call("hipMallocManaged", dev_ptr=Out(), size=self.size, flags=flags)
            case "pitched":
                self.address, self.pitch = call.in_order("hipMallocPitch", Out(), Out(), self.width, self.rows)

    def fill_bytes(self, byte: int) -> None:
        if not self.on_device:
            ctypes.memset(self.address, byte, self.size)
        elif self.size <= _LARGEST_COPIED_FILL and self.call.library.backend.has_slow_fills:
            source, kind = Staging(np.full(self.size, byte, np.uint8)), self.call.constant("hipMemcpyHostToDevice")
            self.call("hipMemcpy", dst=self, src=source, sizeBytes=self.size, kind=kind)
            self._wait()
        else:
            self._memset(byte)

    def _memset(self, byte: int) -> None:
        self.call("hipMemset", dst=self, value=byte, sizeBytes=self.size)
        self._wait()

    def write(self, value: object) -> None:
        array = fitted(value, self.dtype)
        if array.ndim and array.shape not in (self.shape, (self.count,)):
            raise CannotJudgeError(f"{self.name} has {self.count} elements, and the value has {array.size}")
        array = array.reshape(self.shape) if array.ndim else array
        if not self.on_device:
            self._in_place()[...] = array
        elif not array.ndim and len(set(array.tobytes())) == 1:
            self.fill_bytes(array.tobytes()[0])
        else:
            limits.check_shape(self.shape)
            source = np.ascontiguousarray(np.broadcast_to(array, self.shape))
            self._copy(self, self.pitch, Staging(source), self.width, "hipMemcpyHostToDevice")
            self._wait()

    def read(self) -> Values:
        if not self.on_device:
            return self._in_place()
        limits.check_shape(self.shape)
        copy = np.empty(self.shape, self.dtype)
        # Memory that numpy reuses may hold the right answer already, which a copy that does nothing would leave there.
        copy.view(np.uint8).fill(POISONS.stop)
        self._copy(Staging(copy), self.width, self, self.pitch, "hipMemcpyDeviceToHost")
        return copy

    def _in_place(self) -> Values:
        memory = memoryview((ctypes.c_char * self.size).from_address(self.address))
        rows = np.ndarray((self.rows, self.shape[-1]), self.dtype, memory, strides=(self.pitch, self.dtype.itemsize))
        return rows.reshape(self.shape)

    def _copy(self, to: Memory, to_pitch: int, source: Memory, source_pitch: int, direction: str) -> None:
        kind = self.call.constant(direction)
        if self.pitch == self.width:
            self.call("hipMemcpy", dst=to, src=source, sizeBytes=self.size, kind=kind)
        else:
            self.call.in_order("hipMemcpy2D", to, to_pitch, source, source_pitch, self.width, self.rows, kind)

    def _wait(self) -> None:
        """Waits for a fill or a small copy, which a non-blocking stream would not wait for."""
        self.call("hipStreamSynchronize", stream=Address(0))


class Staging(Memory):
    """An array of hipspec's own, on its way to or from a device."""

    name = "(staging)"

    def __init__(self, array: Values) -> None:
        self._array = array
        self.address, self.size, self.shape = array.ctypes.data, array.nbytes, array.shape

    def read(self) -> Values:
        return self._array


def as_buffer(value: object, what: str) -> Buffer:
    if not isinstance(value, Buffer):
        raise CannotJudgeError(f"{what} takes a buffer, not {kind_of(value)}")
    return value


def _one_of(word: Any, choices: Any) -> str:
    if not isinstance(word, str) or word not in choices:
        raise CannotJudgeError(f"{kind_of(word)} is none of {', '.join(choices)}{did_you_mean(word, choices)}")
    return word
