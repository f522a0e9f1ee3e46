"""Values as text that is the same in every run: pointers as a buffer plus an offset, and handles by name."""

from typing import Any

import numpy as np

from hipspec.expressions.values import Address, Constant, Unwritten
from hipspec.hip.calls.arguments import KernelAddress, Memory, Name, Out, Reference
from hipspec.hip.calls.unpacking import Struct
from hipspec.hip.catalogue.model import Array, Callback, CType, Handle, Pointer, Record

_SHOWN_ITEMS = 8
_SHOWN_CHARACTERS = 1000
_POINTER_SIZE = 8
_LOWEST_ADDRESS = 1 << 16


class Labels:
    def __init__(self) -> None:
        self._names: dict[int, str] = {0: "nullptr"}
        self._buffers: list[Memory] = []
        self._opaque: dict[bytes, str] = {}  # structs that are only bytes, such as IPC handles
        self._unnamed = 0

    def name(self, value: Any, name: Name | str) -> None:
        """A handle keeps its first name."""
        if isinstance(value, Memory):
            self._buffers.append(value)
        elif isinstance(value, Struct) and value.record.fields.keys() == {"reserved"}:
            self._opaque.setdefault(value.data, str(name))
        elif isinstance(value, Address) and value not in self._names and not self._in_buffer(value):
            self._names[value] = str(name)

    def forget(self, address: int) -> None:
        """The runtime has made something new there."""
        if address:
            self._names.pop(address, None)

    def text(self, value: Any) -> str:
        match value:
            case Constant() | Memory():
                return value.name
            case KernelAddress():
                return f"function('{value.name}')"
            case Address():
                return self._known(value) or self._number(value)
            case int():
                return (value >= _LOWEST_ADDRESS and self._known(value)) or str(value)
            case Unwritten():
                return "(not written)"
            case Out(init=None):
                return f"&{value.out or 'result'}"
            case Out() | Reference():
                return f"&{self.text(value.init)}"
            case Struct() if value.record.fields.keys() == {"reserved"}:
                return self._opaque.setdefault(value.data, f"{value.record.name} #{len(self._opaque) + 1}")
            case Struct():
                return self.text({name: value.field(name) for name in self._shown_fields(value)})
            case dict():
                return "{" + ", ".join(f"{name}: {self.text(item)}" for name, item in value.items()) + "}"
            case np.ndarray():
                return self._list(list(value.flat[:_SHOWN_ITEMS]), value.size)
            case list() | tuple():
                return self._list(value[:_SHOWN_ITEMS], len(value))
            case str():
                return repr(value[:_SHOWN_CHARACTERS]) + "..." * (len(value) > _SHOWN_CHARACTERS)
        return str(value)

    def _shown_fields(self, value: Struct) -> list[str]:
        """Leaves out the members of a union that would show the bits of a known address as a number."""
        fields = value.record.fields
        addresses = [
            offset
            for offset in _pointer_offsets(value.record)
            if (address := int.from_bytes(value.data[offset : offset + _POINTER_SIZE], "little"))
            and self._known(address)
        ]
        return [
            name
            for name, field in fields.items()
            if _is_shown(name, field.type)
            and all(
                offset - field.offset in _pointer_offsets(field.type)
                for offset in addresses
                if field.offset - _POINTER_SIZE < offset < field.offset + field.type.size
            )
        ]

    def _list(self, first: Any, count: int) -> str:
        more = [f"... {count} in all"] if count > _SHOWN_ITEMS else []
        return f"[{', '.join([*map(self.text, first), *more])}]"

    def _known(self, address: int) -> str | None:
        return self._in_buffer(address) or self._names.get(address)

    def _in_buffer(self, address: int) -> str | None:
        for buffer in reversed(self._buffers):
            if 0 <= (offset := address - buffer.address) < buffer.size:
                return f"{buffer.name} + {offset}" if offset else buffer.name
        return None

    def _number(self, address: int) -> str:
        if address < _LOWEST_ADDRESS:
            return str(address)
        self._unnamed += 1
        return self._names.setdefault(address, f"#{self._unnamed}")


def _pointer_offsets(ctype: CType) -> set[int]:
    if isinstance(ctype, Record):
        return {field.offset + inner for field in ctype.fields.values() for inner in _pointer_offsets(field.type)}
    return {0} if isinstance(ctype, Pointer | Handle | Callback) else set()


def _is_shown(name: str, ctype: object) -> bool:
    # Text is read lazily through a pointer, which in a union may be none.
    is_text_pointer = isinstance(ctype, Pointer) and ctype.target is not None and ctype.target.name == "char"
    return not is_text_pointer and not (isinstance(ctype, Array) and "reserved" in name.lower())
