"""HSA's C conventions: argument types, status codes, and values behind pointers."""

import ctypes
import struct
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Annotated

# A plain `int` parameter is 64 bits and unsigned: a pointer, a handle or a size.
U32 = Annotated[int, ctypes.c_uint32]
I64 = Annotated[int, ctypes.c_int64]
Text = Annotated[bytes, ctypes.c_char_p]

_Visitor = ctypes.CFUNCTYPE(ctypes.c_uint32, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint64)


class HsaStatus(IntEnum):
    SUCCESS = 0
    ERROR = 0x1000
    INVALID_ARGUMENT = 0x1001
    INVALID_ALLOCATION = 0x1003
    OUT_OF_RESOURCES = 0x1008
    RESOURCE_FREE = 0x100A
    INCOMPATIBLE_ARGUMENTS = 0x100D
    INVALID_CODE_OBJECT = 0x1010
    INVALID_SYMBOL_NAME = 0x1013
    VARIABLE_UNDEFINED = 0x1015
    IMAGE_FORMAT_UNSUPPORTED = 0x3000
    IMAGE_SIZE_UNSUPPORTED = 0x3001
    IMAGE_PITCH_UNSUPPORTED = 0x3002


class HsaError(Exception):
    """Ends an HSA function with a status other than success."""

    def __init__(self, status: HsaStatus) -> None:
        self.status = status


def u16(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}H", *values)


def u32(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)


def u64(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}Q", *values)


def boolean(value: bool) -> bytes:
    return bytes([value])


def text(value: str) -> bytes:
    return value.encode() + b"\0"


def write(address: int, value: bytes) -> None:
    (ctypes.c_char * len(value)).from_address(address).raw = value


def write_word(address: int, value: int) -> None:
    ctypes.c_uint64.from_address(address).value = value


def read(address: int, layout: str) -> tuple[int, ...]:
    return struct.unpack(layout, ctypes.string_at(address, struct.calcsize(layout)))


def read_words(address: int, count: int) -> tuple[int, ...]:
    return read(address, f"<{count}Q") if count else ()


def visit(callback: int, calls: Iterable[tuple[int, ...]]) -> int:
    """Serve an `iterate` function: call back once for each item, until the answer is not success."""
    visitor: Callable[..., int] = _Visitor(callback)
    for arguments in calls:
        if status := visitor(*(*arguments, 0)[:3]):
            return status
    return HsaStatus.SUCCESS
