"""The library that wraps each HIP function, and the layout in which it hands over their arguments."""

import struct
from functools import cache
from pathlib import Path

from hipspec.hip import catalogue
from hipspec.hip.catalogue.model import CType, Enum, Function, Record, Scalar
from hipspec.system.shared_objects import SharedObject

_INTEGERS = {1: "b", 2: "h", 4: "i", 8: "q"}
NAMES = list(catalogue.functions)


def shared_object() -> SharedObject:
    """hipCreateChannelDesc, which returns a struct, only fills that in and is left alone."""
    functions = map(catalogue.functions.__getitem__, NAMES)
    lines = [_line(number, each) for number, each in enumerate(functions) if not isinstance(each.result, Record)]
    records = {each.type.size for name in NAMES for each in catalogue.functions[name].parameters}
    structs = [f"typedef struct {{ char bytes[{size}]; }} bytes{size};" for size in sorted(records)]
    return SharedObject("wrappers", "\n".join([Path(__file__).with_suffix(".c").read_text(), *structs, *lines, ""]))


@cache
def layout(function: Function) -> struct.Struct:
    return struct.Struct("<" + "".join(_format(each.type) for each in function.parameters))


def _line(number: int, function: Function) -> str:
    declared = [f"{_c_type(each.type)} a{index}" for index, each in enumerate(function.parameters)]
    arguments = ", ".join(f"a{index}" for index in range(len(declared)))
    symbol, result = catalogue.api.symbol(function.name), _c_type(function.result) if function.result else "int"
    fields = "".join(f"{each}; " for each in declared)
    return f"WRAP({number}, {symbol}, {result}, ({', '.join(declared) or 'void'}), {fields}, ({arguments}))"


def _c_type(ctype: CType) -> str:
    """No struct that is passed by value holds a float, so its size alone decides how the ABI passes it."""
    if isinstance(ctype, Record):
        return f"bytes{ctype.size}"
    return {"f": "float", "d": "double"}.get(_format(ctype), f"uint{8 * ctype.size}_t")


def _format(ctype: CType) -> str:
    match ctype:
        case Record():
            return f"{ctype.size}s"
        case Scalar(kind="float"):
            return "f" if ctype.size == 4 else "d"
        case Enum() | Scalar(kind="signed" | "char"):
            return _INTEGERS[ctype.size]
    return _INTEGERS[ctype.size].upper()
