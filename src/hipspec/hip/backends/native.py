"""Calls C functions at known addresses, by their catalogued signatures."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

from hipspec.hip.catalogue.model import CType, Enum, Function, Record, Scalar

_SIGNED = {1: ctypes.c_int8, 2: ctypes.c_int16, 4: ctypes.c_int32, 8: ctypes.c_int64}
_UNSIGNED = {1: ctypes.c_uint8, 2: ctypes.c_uint16, 4: ctypes.c_uint32, 8: ctypes.c_uint64}
_FLOATS = {4: ctypes.c_float, 8: ctypes.c_double}


def invoker(address: int, function: Function) -> Callable[..., Any]:
    """Takes and returns numbers, and `bytes` for a struct. ctypes releases the GIL for the call."""
    types = [_c_type(parameter.type) for parameter in function.parameters]
    result = None if function.result is None else _c_type(function.result)
    call = ctypes.CFUNCTYPE(result, *types)(address)
    if isinstance(function.result, Record):
        return lambda *arguments: bytes(call(*arguments))
    return call


def _c_type(declared: CType) -> Any:
    match declared:
        case Record():
            return _struct(declared.size)
        case Scalar(kind="float"):
            return _FLOATS[declared.size]
        case Enum() | Scalar(kind="signed" | "char"):
            return _SIGNED[declared.size]
        case _:
            return _UNSIGNED[declared.size]


@cache
def _struct(size: int) -> type[ctypes.Structure]:
    """No struct that is passed by value holds a float, so its size alone decides how the ABI passes it."""

    class Words(ctypes.Structure):
        _fields_ = [(f"word{index}", ctypes.c_uint32) for index in range(size // 4)]

        @classmethod
        def from_param(cls, value: bytes) -> "Words":
            return cls.from_buffer_copy(value)

    return Words
