"""Reads C values."""

import ctypes
import struct
from dataclasses import dataclass
from typing import Any, NoReturn

from hipspec.diagnostics import did_you_mean
from hipspec.errors import CannotJudgeError, CheckFailedError, UnsupportedError
from hipspec.expressions import limits
from hipspec.expressions.values import Address, Constant, Fielded, Indexed, Unwritten
from hipspec.hip import catalogue
from hipspec.hip.catalogue.model import Array, CType, Enum, Pointer, Record, Scalar

BLANK = b"\xa5"  # fills a result before the call
FLOAT_FORMATS = {2: "e", 4: "f", 8: "d"}
_SMALLEST_TELLING_SIZE = 4  # fewer blank bytes could well be a real result


@dataclass(frozen=True)
class Struct(Fielded):
    record: Record
    data: bytes
    blank: str | None = None

    def field(self, name: str) -> Any:
        field = self.record.fields.get(name) or refuse_field(self.record, name)
        data = self.data[field.offset : field.offset + field.type.size]
        value = unpack(field.type, data, self.blank and f"{self.blank}.{name}")
        if field.bits and isinstance(value, int):
            return value >> field.bits[0] & (1 << field.bits[1]) - 1
        return value


class TypedAddress(Address, Indexed):
    type: Pointer

    def item(self, index: object) -> Any:
        target = self.type.target
        assert target is not None
        if not self:
            raise CheckFailedError(f"a {self.type.name} is NULL")
        if isinstance(index, int) and index >= 0:
            return peek(self + index * target.size, target)
        if isinstance(index, slice) and isinstance(index.stop, int) and index.stop >= 0:
            limits.check_shape([index.stop])
            return [self.item(position) for position in range(index.stop)[index]]
        raise CannotJudgeError("a pointer has no length: write p[0] or p[:count]")


def peek(address: int, ctype: CType) -> Any:
    return unpack(ctype, ctypes.string_at(address, ctype.size))


def unpack(ctype: CType, data: bytes, blank: str | None = None) -> Any:
    """Reads a C value. `blank` names it if its memory was blank before the call."""
    if isinstance(ctype, Record):
        return Struct(ctype, data, blank)
    if isinstance(ctype, Array) and not is_character(ctype.element):
        size = ctype.element.size
        return [
            unpack(ctype.element, data[index * size : (index + 1) * size], blank and f"{blank}[{index}]")
            for index in range(ctype.length)
        ]
    if blank and len(data) >= _SMALLEST_TELLING_SIZE and not data.strip(BLANK):
        return Unwritten(blank)
    if isinstance(ctype, Array):
        return data.partition(b"\0")[0].decode(errors="backslashreplace")
    if isinstance(ctype, Scalar) and ctype.kind == "float":
        return struct.unpack(FLOAT_FORMATS[ctype.size], data)[0]
    signed = isinstance(ctype, Enum) or (isinstance(ctype, Scalar) and ctype.kind == "signed")
    return typed(ctype, int.from_bytes(data, "little", signed=signed))


def typed(ctype: CType, number: int) -> Any:
    if isinstance(ctype, Scalar):
        return number
    if isinstance(ctype, Enum):
        return Constant(number, member_name(ctype, number))
    target = ctype.target if isinstance(ctype, Pointer) else None
    if number and target and is_character(target):
        return ctypes.string_at(number).decode(errors="backslashreplace")
    address = TypedAddress(number) if target else Address(number)
    address.type = ctype
    return address


def member_name(enum: Enum, number: int) -> str:
    return next((name for name, value in enum.members.items() if value == number), str(number))


def is_character(ctype: CType) -> bool:
    return isinstance(ctype, Scalar) and ctype.kind == "char"


def refuse_field(record: Record, name: str) -> NoReturn:
    declared = catalogue.types.get(record.name)
    if isinstance(declared, Record) and name in declared.fields:
        raise UnsupportedError(f"this runtime has no counterpart to {record.name}.{name}")
    raise CannotJudgeError(f"{record.name} has no field '{name}'{did_you_mean(name, record.fields)}")
