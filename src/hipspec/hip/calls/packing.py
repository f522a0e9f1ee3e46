"""Turns values into C arguments."""

import ctypes
import struct
from typing import Any, NamedTuple, Protocol

import numpy as np

from hipspec.errors import CannotJudgeError, CheckFailedError, UnsupportedError
from hipspec.expressions import limits
from hipspec.expressions.values import DTYPES, plain, written
from hipspec.hip.backends.base import Backend
from hipspec.hip.calls.arguments import HostFunction, KernelAddress, Memory, Out, Reference, integer, kind_of
from hipspec.hip.calls.unpacking import BLANK, FLOAT_FORMATS, Struct, refuse_field, unpack
from hipspec.hip.catalogue.model import Array, Callback, CType, Enum, Handle, Pointer, Record, Scalar

_GUARD = BLANK * 64  # after each result, to catch a call that writes too much
_PADDING = bytes(64)  # after each input, so that a count that is too large reads NULLs
_SEQUENCES = (list, tuple, np.ndarray)
_ADDRESSES = (Pointer, Handle, Callback)
_NUMBERS = (Enum, Scalar)


class Vendor(Protocol):
    """Says how a platform lays out HIP's types. It is a backend, or the dialect of an exported program."""

    @property
    def platform(self) -> str: ...
    def type(self, name: str) -> CType: ...


class Pending(NamedTuple):
    """A result that is read after the call."""

    what: str
    out: Out
    type: CType
    memory: "ctypes.Array[ctypes.c_char]"

    def read(self, function: str) -> Any:
        data, size = self.memory.raw, self.type.size
        if data[size:] != _GUARD:
            raise CheckFailedError(f"{function} wrote past the {size} bytes of {self.what}")
        blank = f"{self.out.out or self.what} ({self.what} of {function})" if self.out.init is None else None
        return unpack(self.type, data[:size], blank)


class Packer:
    """Packs the arguments of one call. Their memory goes to `kept`, since HIP may read it long after the call."""

    def __init__(self, backend: Backend, kept: list[object]) -> None:
        self._backend = backend
        self._kept = kept
        self.pending: list[Pending] = []

    def argument(self, ctype: CType, value: object, what: str) -> int | float | bytes:
        if isinstance(ctype, _ADDRESSES):
            return self._address(ctype, value, what)
        if isinstance(value, int) and (type(ctype) is Enum or (type(ctype) is Scalar and ctype.kind != "float")):
            return _fitted(ctype, value, what)
        if isinstance(ctype, Record):
            return self._record(ctype, value, what)
        if isinstance(ctype, Array):
            return self._array(ctype, value, what)
        if isinstance(ctype, Scalar) and ctype.kind == "float":
            number = plain(written(value))
            return float(number if isinstance(number, float | np.floating) else integer(number, what))
        return _fitted(ctype, integer(value, what), what)

    def _bytes(self, ctype: CType, value: object, what: str) -> bytes:
        packed = self.argument(ctype, value, what)
        if isinstance(packed, int):
            return (packed % (1 << 8 * ctype.size)).to_bytes(ctype.size, "little")
        try:
            return packed if isinstance(packed, bytes) else struct.pack(FLOAT_FORMATS[ctype.size], packed)
        except OverflowError:
            raise CannotJudgeError(f"{value} does not fit {what}, which is {ctype.name}") from None

    def _address(self, ctype: Pointer | Handle | Callback, value: object, what: str) -> int:
        if isinstance(value, int):
            if isinstance(value, KernelAddress) and ctype.name == "hipFunction_t":
                if value.function is None:
                    raise UnsupportedError(f"{self._backend.runtime_version()} lacks hipGetFuncBySymbol")
                return value.function
            if isinstance(value, HostFunction):
                return value.variants.get(ctype.name, value)
            return _fitted(ctype, value, what)
        if isinstance(value, Memory):
            return value.address
        if not isinstance(ctype, Pointer):
            return _fitted(ctype, integer(value, what), what)
        if isinstance(value, Out):
            return self._result(ctype, value, what)
        if isinstance(value, str):
            return ctypes.addressof(self._allocate(value.encode() + _PADDING))
        reference = value if isinstance(value, Reference) else Reference(written(value))
        target = self._target(ctype, reference.type, what)
        if isinstance(reference.init, _SEQUENCES) and not _is_dim3(target, reference.init):
            target = Array(target.name, target, len(reference.init))
        return ctypes.addressof(self._allocate(self._bytes(target, reference.init, what) + _PADDING))

    def _result(self, pointer: Pointer, out: Out, what: str) -> int:
        target = self._target(pointer, out.type, what)
        if out.count is not None or isinstance(out.init, _SEQUENCES):
            count = len(out.init) if out.count is None else integer(out.count, "count")
            if count < 0:
                raise CannotJudgeError(f"the count of {what} is negative")
            limits.check_shape([count, target.size])
            target = Array(target.name, target, count)
        data = BLANK * target.size if out.init is None else self._bytes(target, out.init, what)
        memory = self._allocate(data + _GUARD)
        self.pending.append(Pending(what, out, target, memory))
        return ctypes.addressof(memory)

    def _target(self, pointer: Pointer, given: CType | str | None, what: str) -> CType:
        target = named_type(self._backend, given) if isinstance(given, str) else given or pointer.target
        if target is None:
            raise CannotJudgeError(f"{what} is a void*: give a buffer, an address such as ptr(data) + 4, or a type")
        return target

    def _record(self, record: Record, value: object, what: str) -> bytes:
        if isinstance(value, Struct) and value.record.name == record.name:
            same_layout = value.record is record
            value = value.data if same_layout else {name: value.field(name) for name in record.fields}
        elif record.name == "dim3" and not isinstance(value, dict):
            value = dict(zip("xyz", dimensions(value, what), strict=True))
        if isinstance(value, bytes):
            return value
        if not isinstance(value, dict):
            raise CannotJudgeError(f"{what} takes a {record.name}, not {kind_of(written(value))}")
        data = bytearray(record.size)
        for name, item in value.items():
            field = record.fields.get(name) or refuse_field(record, name)
            place = slice(field.offset, field.offset + field.type.size)
            if field.bits:
                first, width = field.bits
                item = int.from_bytes(data[place], "little") | integer(item, name) % (1 << width) << first
            data[place] = self._bytes(field.type, item, f"{what}.{name}")
        return bytes(data)

    def _array(self, array: Array, value: object, what: str) -> bytes:
        items = value.encode() if isinstance(value, str) else value
        if not isinstance(items, (*_SEQUENCES, bytes)):
            items = [value] * array.length
        if len(items) > array.length:
            raise CannotJudgeError(f"{what} holds {array.length} elements, not {len(items)}")
        data = b"".join(self._bytes(array.element, item, f"{what}[{index}]") for index, item in enumerate(items))
        return data.ljust(array.size, b"\0")

    def _allocate(self, data: bytes) -> "ctypes.Array[ctypes.c_char]":
        memory = (ctypes.c_char * len(data)).from_buffer_copy(data)
        self._kept.append(memory)
        return memory


def named_type(vendor: Vendor, name: str) -> CType:
    """Gives a C type or a dtype."""
    if name.endswith("*") and name != "void*":
        return Pointer(name, named_type(vendor, name[:-1]))
    try:
        return vendor.type(DTYPES.get(name, name))
    except KeyError:
        raise CannotJudgeError(f"there is no C type '{name}'") from None


def dimensions(value: object, what: str) -> list[int]:
    sizes = list(value) if isinstance(value, _SEQUENCES) else [value]
    if not 1 <= len(sizes) <= 3:
        raise CannotJudgeError(f"{what} takes a number or a list of up to three")
    return [integer(size, what) for size in sizes] + [1] * (3 - len(sizes))


def _is_dim3(ctype: CType, items: Any) -> bool:
    return ctype.name == "dim3" and all(isinstance(item, int) for item in items)


def _fitted(ctype: CType, number: int, what: str) -> int:
    """As in C, -1 may stand for an unsigned type's largest value, and 0xFFFFFFFF for an enum's -1."""
    bits = 8 * ctype.size
    if not -(1 << bits - 1) <= number < 1 << bits:
        raise CannotJudgeError(f"{number} does not fit {what}, which is {ctype.name}")
    return number if isinstance(ctype, _NUMBERS) else number % (1 << bits)
