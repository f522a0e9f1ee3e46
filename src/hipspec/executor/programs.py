"""A case's kernels, registered with the runtime as those of a program built by hipcc are."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from hipspec.errors import CannotJudgeError, UnsupportedError
from hipspec.expressions.values import DTYPES, NUMPY_DTYPES, Address, is_narrow, plain
from hipspec.hip.calls.arguments import KernelAddress, Memory, Out, Reference, integer, kind_of
from hipspec.hip.calls.caller import Caller
from hipspec.hip.catalogue.model import CType, Field, Pointer, Record, Scalar

if TYPE_CHECKING:
    from hipspec.hip.compiler import Binary, KernelParameter

_POINTER = Pointer("void*", None)
_KINDS: dict[str, Any] = {"i": "signed", "u": "unsigned", "f": "float"}
_SCALARS = {
    (_KINDS[dtype.kind], dtype.itemsize): Scalar(DTYPES[dtype.name], _KINDS[dtype.kind], dtype.itemsize)
    for dtype in map(np.dtype, NUMPY_DTYPES)
} | {("bool", 1): Scalar("bool", "bool", 1)}


class Program:
    def __init__(self, binary: Binary, call: Caller) -> None:
        self.binary = binary
        self.registration = call.library.backend.register(binary)
        self._kernels = {name: self._load(name, call) for name in binary.kernels}

    def _load(self, name: str, call: Caller) -> KernelAddress:
        """Loads a kernel now. Between two steps, that could wait for a stream that a later step releases."""
        kernel = KernelAddress(self.registration.stub(name))
        kernel.name = name
        try:
            kernel.function = call("hipGetFuncBySymbol", functionPtr=Out(), symbolPtr=kernel)
        except UnsupportedError:
            kernel.function = None
        return kernel

    def kernel(self, name: str) -> KernelAddress:
        if name not in self._kernels:
            raise CannotJudgeError(f"the kernel '{name}' was not compiled: write its name out, or put it in a matrix")
        return self._kernels[name]

    def symbol(self, name: str) -> Address:
        if name not in self.binary.variables:
            raise CannotJudgeError(f"the variable '{name}' was not compiled: write its name out, or put it in a matrix")
        return Address(self.registration.symbol(name))

    @cached_property
    def _image(self) -> ctypes.Array[ctypes.c_char]:
        return ctypes.create_string_buffer(self.binary.image)

    def code_object(self) -> Address:
        return Address(ctypes.addressof(self._image))

    def code_object_file(self) -> str:
        return str(self.binary.path)

    def parameters(self, kernel: KernelAddress, values: Sequence[object]) -> list[Reference]:
        """Gives a `void**` with a pointer to each argument, in the type that the kernel declares."""
        declared = self.binary.kernels[kernel.name].parameters
        if len(values) != len(declared):
            raise CannotJudgeError(f"{kernel.name} takes {len(declared)} arguments, not {len(values)}")
        return [
            _argument(parameter, value, f"argument {position} of {kernel.name}")
            for position, (parameter, value) in enumerate(zip(declared, values, strict=True), 1)
        ]

    def packed(self, kernel: KernelAddress, values: Sequence[object]) -> tuple[Reference, int]:
        """Gives all the arguments in one block of memory, and its size."""
        alignments = [parameter.alignment for parameter in self.binary.kernels[kernel.name].parameters]
        return _struct(self.parameters(kernel, values), alignments)


def _argument(parameter: KernelParameter, value: object, what: str) -> Reference:
    if parameter.kind == "bytes":
        members = [_member(item, what) for item in (value if isinstance(value, list) else [value])]
        struct, size = _struct(members, [_type(member).size for member in members], parameter.size)
        if _aligned(size, parameter.alignment) != parameter.size:
            raise CannotJudgeError(f"{what} has {parameter.size} bytes, and its members fill {size}")
        return struct
    if parameter.kind == "pointer":
        if not isinstance(value, int | Memory):
            raise CannotJudgeError(f"{what} takes a buffer or an address such as ptr(data) + 4, not {kind_of(value)}")
        return Reference(value, _POINTER)
    scalar = _SCALARS[parameter.kind, parameter.size]
    if parameter.kind != "float":
        bits = 1 if parameter.kind == "bool" else 8 * parameter.size
        lowest = -(1 << bits - 1) if parameter.kind == "signed" else 0
        if not lowest <= integer(value, what) < lowest + (1 << bits):
            raise CannotJudgeError(f"{value} does not fit {what}, which is {scalar.name}")
    elif not isinstance(plain(value), float | np.floating):
        value = integer(value, what)
    return Reference(value, scalar)


def _member(value: object, what: str) -> Reference:
    """Types a struct's member by its value, since the compiler does not say what a struct holds."""
    if isinstance(value, Memory | Address):
        return Reference(value, _POINTER)
    if isinstance(value, np.generic) and is_narrow(value):
        value = value.view(f"u{value.itemsize}")
    if isinstance(value, np.number):
        return Reference(value, _SCALARS[_KINDS[value.dtype.kind], value.itemsize])
    raise CannotJudgeError(f"{what} is a struct: list its members with their types, such as [int32(1), float32(2)]")


def _struct(members: Sequence[Reference], alignments: Sequence[int], room: int = 0) -> tuple[Reference, int]:
    fields, end = {}, 0
    for position, (member, alignment) in enumerate(zip(members, alignments, strict=True)):
        field = fields[f"m{position}"] = Field(_type(member), _aligned(end, alignment))
        end = field.offset + field.type.size
    values = {name: member.init for name, member in zip(fields, members, strict=True)}
    return Reference(values, Record("struct", max(end, room), fields)), end


def _type(reference: Reference) -> CType:
    assert isinstance(reference.type, CType)
    return reference.type


def _aligned(offset: int, alignment: int) -> int:
    return offset + -offset % alignment
