"""The names and functions of expressions that need a runtime."""

import math
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from hipspec.cases import specialised
from hipspec.errors import CannotJudgeError, CheckFailedError
from hipspec.executor.buffers import as_buffer
from hipspec.executor.run import ScenarioRun
from hipspec.expressions import limits
from hipspec.expressions.c_names import C_SIZES
from hipspec.expressions.evaluation import Scope
from hipspec.expressions.exporting import Export
from hipspec.expressions.functions import Declared, Function, size_of
from hipspec.expressions.values import Address, Indexed, Values
from hipspec.hip import catalogue
from hipspec.hip.calls import unpacking
from hipspec.hip.calls.arguments import NULL, KernelAddress, Memory, Reference, integer, kind_of
from hipspec.hip.calls.packing import named_type


class RunScope(Scope):
    def __init__(self, run: ScenarioRun) -> None:
        self._run = run

    def __missing__(self, name: str) -> Any:
        if name in NAMES:
            return NAMES[name](self._run)
        if name in catalogue.constants:
            return self._run.call.constant(name)
        return name if is_c_type(name) else super().__missing__(name)

    def function(self, name: str) -> Function:
        return partial(FUNCTIONS[name].compute, self._run) if name in FUNCTIONS else super().function(name)

    def check_readable(self, pointer: Indexed, index: object) -> None:
        count = index + 1 if isinstance(index, int) else getattr(index, "stop", None)
        if isinstance(pointer, unpacking.TypedAddress) and pointer.type.target and isinstance(count, int):
            size = count * pointer.type.target.size
            self._run.call.allocations.check_host_access(pointer, size, f"what this {pointer.type.name} points to")


def is_c_type(name: str) -> bool:
    """Such a name may stand bare in `sizeof`."""
    return name in C_SIZES or name in catalogue.types


def function(run: ScenarioRun, name: object) -> KernelAddress:
    return name if isinstance(name, KernelAddress) else run.program.kernel(specialised(str(name), run.scenario.row))


def symbol(run: ScenarioRun, name: str) -> Address:
    address = run.program.symbol(specialised(name, run.scenario.row))
    run.call.labels.name(address, f"symbol('{name}')")
    return address


def kernel_params(run: ScenarioRun, kernel: object, *arguments: object) -> object:
    return run.program.parameters(function(run, kernel), arguments)


def kernel_extra(run: ScenarioRun, kernel: object, *arguments: object) -> list[Any]:
    packed, size = run.program.packed(function(run, kernel), arguments)
    pointer, length, end = (
        run.call.constant(f"HIP_LAUNCH_PARAM_{mark}") for mark in ("BUFFER_POINTER", "BUFFER_SIZE", "END")
    )
    return [pointer, packed, length, Reference(size, "size_t"), end]


def code_object(run: ScenarioRun) -> Address:
    address = run.program.code_object()
    run.call.labels.name(address, "code_object()")
    return address


def scratch_file(run: ScenarioRun, name: str) -> str:
    return str(run.teardown.folder() / Path(name).name)


def data_file(run: ScenarioRun, name: str) -> str:
    return str((run.scenario.case.inputs[0].parent / name).absolute())


def load(run: ScenarioRun, name: str) -> Values:
    """Gives the array of a file in numpy's format, or the bytes of any other."""
    path = data_file(run, name)
    try:
        array = np.asarray(np.lib.format.open_memmap(path, "r") if name.endswith(".npy") else np.memmap(path, mode="r"))
    except (OSError, ValueError, EOFError) as error:
        raise CannotJudgeError(f"cannot load {name}: {error}") from None
    if array.dtype.kind not in "iuf" or not array.dtype.isnative:
        raise CannotJudgeError(f"{name} holds {array.dtype}, which is no dtype of a buffer")
    limits.check_shape(array.shape)
    return array


def ptr(_: ScenarioRun, value: object) -> Address:
    return Address(value.address if isinstance(value, Memory) else integer(value, "ptr"))


def sizeof(run: ScenarioRun, value: object) -> int:
    if not isinstance(value, str):
        buffer = as_buffer(value, "sizeof")
        return buffer.width * buffer.rows
    return size_of(value) or named_type(run.vendor, value).size


def pitched_ptr(_: ScenarioRun, value: object) -> dict[str, int]:
    buffer = as_buffer(value, "pitched_ptr")
    height = (1, *buffer.shape)[-2]
    return {"ptr": Address(buffer.address), "pitch": buffer.pitch, "xsize": buffer.width, "ysize": height}


def extent(_: ScenarioRun, value: object) -> dict[str, int]:
    buffer = as_buffer(value, "extent")
    depth, height = (1, 1, *buffer.shape)[-3:-1]
    return {"width": buffer.width, "height": height, "depth": depth}


def peek(run: ScenarioRun, address: object, ctype: object) -> Any:
    if not isinstance(ctype, str):
        raise CannotJudgeError(f"peek takes the name of a type, not {kind_of(ctype)}")
    if not ptr(run, address):
        raise CheckFailedError("the address to peek at is NULL")
    target = named_type(run.vendor, ctype)
    run.call.allocations.check_host_access(ptr(run, address), target.size, f"the {ctype} to peek at")
    return unpacking.peek(ptr(run, address), target)


def random(run: ScenarioRun, count: object, low: Any = 0.0, high: Any = 1.0) -> Values:
    """Each call draws anew, from a stream that depends on the scenario's name alone."""
    shape = [integer(size, "random") for size in (count if isinstance(count, list | tuple) else [count])]
    limits.check_shape([math.prod(shape)])
    generator = np.random.default_rng([zlib.crc32(run.scenario.name.encode()), next(run.draws)])
    if isinstance(low, int) and isinstance(high, int):
        return generator.integers(low, high, shape, np.uint64 if high > 2**63 else np.int64)
    return generator.uniform(low, high, shape)


NAME_A_FILE = ("load", "data_file")

NAMES: dict[str, Callable[[ScenarioRun], Any]] = {
    "nullptr": lambda run: NULL,
    "platform": lambda run: run.vendor.platform,
    "target": lambda run: run.target,
    "hip_version": lambda run: run.hip_version(),
    "device": lambda run: run.device(),
    "device_count": lambda run: run.device_count(),
    "callbacks": lambda run: run.callbacks(),
}

FUNCTIONS: dict[str, Declared] = {
    "function": Declared(function, Export.AS_IS),
    "symbol": Declared(symbol, Export.AS_IS),
    "kernel_params": Declared(kernel_params, Export.AS_IS),
    "kernel_extra": Declared(kernel_extra, Export.AS_IS),
    "code_object": Declared(code_object, Export.AS_IS),
    "code_object_file": Declared(lambda run: run.program.code_object_file(), Export.AS_IS),
    "pitch": Declared(lambda run, buffer: as_buffer(buffer, "pitch").pitch, Export.AS_IS),
    "sizeof": Declared(sizeof, Export.AS_IS),
    "pitched_ptr": Declared(pitched_ptr, Export.AS_IS),
    "extent": Declared(extent, Export.AS_IS),
    "random": Declared(random, Export.AS_IS),
    "load": Declared(load, Export.AS_IS),
    "data_file": Declared(data_file, Export.AS_IS),
    "ptr": Declared(ptr, Export.WRITER),
    "peek": Declared(peek, Export.WRITER),
    "output": Declared(lambda run: run.observer.output()),
    "scratch_file": Declared(scratch_file, Export.WRITER),
}
