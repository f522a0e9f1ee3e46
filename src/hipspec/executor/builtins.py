"""The names and functions of expressions that need a runtime."""

from __future__ import annotations

import ctypes
import math
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from hipspec.cases import specialised
from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.executor.buffers import as_buffer
from hipspec.expressions import limits
from hipspec.expressions.evaluation import Scope
from hipspec.expressions.functions import Function
from hipspec.expressions.values import DTYPES, Address, Indexed, Values, Version
from hipspec.hip import catalogue
from hipspec.hip.calls import unpacking
from hipspec.hip.calls.arguments import NULL, KernelAddress, Memory, Reference, integer, kind_of
from hipspec.hip.calls.packing import named_type

if TYPE_CHECKING:
    from hipspec.executor.execution import Execution


class RunScope(Scope):
    def __init__(self, run: Execution) -> None:
        self._run = run

    def __missing__(self, name: str) -> Any:
        if name in NAMES:
            return NAMES[name](self._run)
        if name in catalogue.constants:
            return self._run.call.constant(name)
        return super().__missing__(name)

    def function(self, name: str) -> Function:
        return partial(FUNCTIONS[name], self._run) if name in FUNCTIONS else super().function(name)

    def check_readable(self, pointer: Indexed, index: Any) -> None:
        count = index + 1 if isinstance(index, int) else getattr(index, "stop", None)
        if isinstance(pointer, unpacking.TypedAddress) and pointer.type.target and isinstance(count, int):
            size = count * pointer.type.target.size
            self._run.call.allocations.check_host_access(pointer, size, f"what this {pointer.type.name} points to")


def function(run: Execution, name: Any) -> KernelAddress:
    return name if isinstance(name, KernelAddress) else run.program.kernel(specialised(str(name), run.scenario.row))


def symbol(run: Execution, name: str) -> Address:
    address = run.program.symbol(specialised(name, run.scenario.row))
    run.call.labels.name(address, f"symbol('{name}')")
    return address


def kernel_params(run: Execution, kernel: Any, *arguments: Any) -> list[Reference]:
    return run.program.parameters(function(run, kernel), arguments)


def kernel_extra(run: Execution, kernel: Any, *arguments: Any) -> list[Any]:
    packed, size = run.program.packed(function(run, kernel), arguments)
    pointer, length, end = (
        run.call.constant(f"HIP_LAUNCH_PARAM_{mark}") for mark in ("BUFFER_POINTER", "BUFFER_SIZE", "END")
    )
    return [pointer, packed, length, Reference(size, "size_t"), end]


def code_object(run: Execution) -> Address:
    address = Address(ctypes.addressof(run.program.image))
    run.call.labels.name(address, "code_object()")
    return address


def scratch_file(run: Execution, name: str) -> str:
    return str(run.teardown.folder() / Path(name).name)


def ptr(_: Execution, value: Any) -> Address:
    return Address(value.address if isinstance(value, Memory) else integer(value, "ptr"))


def sizeof(run: Execution, value: Any) -> int:
    if not isinstance(value, str):
        buffer = as_buffer(value, "sizeof")
        return buffer.width * buffer.rows
    return np.dtype(value).itemsize if value in DTYPES else named_type(run.runtime.backend, value).size


def pitched_ptr(_: Execution, value: Any) -> dict[str, int]:
    buffer = as_buffer(value, "pitched_ptr")
    height = (1, *buffer.shape)[-2]
    return {"ptr": Address(buffer.address), "pitch": buffer.pitch, "xsize": buffer.width, "ysize": height}


def extent(_: Execution, value: Any) -> dict[str, int]:
    buffer = as_buffer(value, "extent")
    depth, height = (1, 1, *buffer.shape)[-3:-1]
    return {"width": buffer.width, "height": height, "depth": depth}


def peek(run: Execution, address: Any, ctype: Any) -> Any:
    if not isinstance(ctype, str):
        raise CannotJudgeError(f"peek takes the name of a type, not {kind_of(ctype)}")
    if not ptr(run, address):
        raise CheckFailedError("the address to peek at is NULL")
    target = named_type(run.runtime.backend, ctype)
    run.call.allocations.check_host_access(ptr(run, address), target.size, f"the {ctype} to peek at")
    return unpacking.peek(ptr(run, address), target)


def random(run: Execution, count: Any, low: Any = 0.0, high: Any = 1.0) -> Values:
    """Each call draws anew, from a stream that depends on the scenario's name alone."""
    shape = [integer(size, "random") for size in (count if isinstance(count, list | tuple) else [count])]
    limits.check_shape([math.prod(shape)])
    generator = np.random.default_rng([zlib.crc32(run.scenario.name.encode()), next(run.draws)])
    if isinstance(low, int) and isinstance(high, int):
        return generator.integers(low, high, shape, np.uint64 if high > 2**63 else np.int64)
    return generator.uniform(low, high, shape)


NAMES: dict[str, Callable[[Execution], Any]] = {
    "nullptr": lambda run: NULL,
    "platform": lambda run: run.runtime.backend.platform,
    "target": lambda run: run.runtime.target,
    "hip_version": lambda run: Version(run.runtime.backend.hip_version()),
    "device": lambda run: run.runtime.properties,
    "device_count": lambda run: run.runtime.device_count,
    "callbacks": lambda run: list(run.teardown.callbacks_run),
}

FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{each.__name__: each for each in (function, symbol, kernel_params, kernel_extra, code_object)},
    **{each.__name__: each for each in (scratch_file, ptr, sizeof, pitched_ptr, extent, peek, random)},
    "code_object_file": lambda run: str(run.program.binary.path),
    "pitch": lambda run, buffer: as_buffer(buffer, "pitch").pitch,
}
