"""Reads a call's arguments and results into lists and maps, as a case writes them. Addresses stay as they are."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from hipspec.expressions.values import Address
from hipspec.hip import catalogue
from hipspec.hip.calls.unpacking import is_character, member_name, unpack
from hipspec.hip.catalogue.model import Array, CType, Enum, Function, Parameter, Pointer, Record, Scalar
from hipspec.record.inside import conventions, memory
from hipspec.record.log import OutArgument

_LONGEST_ARRAY = 1 << 16


class Text(str):
    """A C string, where any other text is an expression."""


class Awaited(NamedTuple):
    address: int
    type: CType
    length: int | None
    before: bytearray


class Reader:
    """Reads one call."""

    def __init__(self, function: Function, values: tuple[Any, ...]) -> None:
        self._function = function
        self.given = {each.name: value for each, value in zip(function.parameters, values, strict=True)}
        self.unchanged: list[str] = []
        self._awaited: dict[str, Awaited] = {}
        enums = (each for each in function.parameters if isinstance(each.type, Enum))
        self._choice = next((str(self._value(each.type, self.given[each.name])) for each in enums), "")
        self.arguments = {each.name: self._argument(each) for each in function.parameters}

    def results(self, succeeded: bool) -> dict[str, Any]:
        """After a failure, gives only those that have changed."""
        found = {}
        for name, (address, ctype, count, before) in self._awaited.items():
            content = memory.read(address, len(before))
            if content == before and not succeeded:
                continue
            if content == before and count is None:
                self.unchanged.append(name)
            if count is None:
                found[name] = self._read(ctype, content, name, is_result=True)
            elif is_character(ctype):
                found[name] = Text(content.partition(b"\0")[0].decode(errors="backslashreplace"))
            else:
                filled = min(count, self._length(name, self.given) or 0) if name != "data" else count
                found[name] = self._items(ctype, content[: filled * ctype.size], is_result=True)
        if listed := found.get("dependencies_out"):
            content = memory.read(listed, 8 * found.get("numDependencies_out", 0))
            found["dependencies_out"] = self._items(catalogue.types["hipGraphNode_t"], content)
        return found

    def _argument(self, parameter: Parameter) -> Any:
        name, ctype, value = parameter.name, parameter.type, self.given[parameter.name]
        if not isinstance(ctype, Pointer) or not value:
            return self._value(ctype, value, name)
        if ctype.target is None:
            held = conventions.untyped(self._function.name, name, self.given, self._choice)
            if held is None:
                return self._value(ctype, value)
            spelling, count = held
            target, way = catalogue.types[spelling], "in" if "Set" in self._function.name else "out"
        elif (way := conventions.direction(self._function, parameter)) == "in":
            return self._pointed_to(ctype, value, name, self.given)
        else:
            target, spelling, count = ctype.target, None, self._length(name, self.given)
        content = memory.read(value, target.size * (1 if count is None else count))
        if len(content) < target.size and count != 0:
            return self._value(ctype, value)
        if way == "in":
            return {"type": spelling, "init": self._read(target, content)}
        self._awaited[name] = Awaited(value, target, count, content)
        return OutArgument(self._read(target, content) if way == "both" else None, count, spelling)

    def _pointed_to(self, pointer: Pointer, address: int, name: str, beside: Mapping[str, Any]) -> Any:
        target = pointer.target
        if target is None or name in ("extra", *conventions.KERNEL_ARGUMENTS) or not memory.read(address, 1):
            return self._value(pointer, address)
        if is_character(target):
            return Text(memory.text(address))
        if (count := self._length(name, beside)) is not None:
            return self._items(target, memory.read(address, count * target.size))
        value = self._read(target, memory.read(address, target.size).ljust(target.size, b"\0"))
        return value if isinstance(value, dict) else [value]

    def _length(self, name: str, beside: Mapping[str, Any]) -> int | None:
        holder = next((each for each in conventions.LENGTHS.get(name, ()) if each in beside), None)
        if holder is None:
            return None
        is_pointer = any(each.name == holder and isinstance(each.type, Pointer) for each in self._function.parameters)
        return max(0, min(memory.word(beside[holder]) if is_pointer else beside[holder], _LONGEST_ARRAY))

    def _items(self, ctype: CType, content: bytes | bytearray, is_result: bool = False) -> list[Any]:
        starts = range(0, len(content) - ctype.size + 1, ctype.size)
        return [self._read(ctype, content[start : start + ctype.size], is_result=is_result) for start in starts]

    def _read(self, ctype: CType, content: bytes | bytearray, name: str = "", is_result: bool = False) -> Any:
        if isinstance(ctype, Record):
            return self._record(ctype, content, is_result)
        if isinstance(ctype, Array) and not is_character(ctype.element):
            return self._items(ctype.element, content, is_result)
        if isinstance(ctype, Array):
            return Text(unpack(ctype, bytes(content)))
        if isinstance(ctype, Scalar | Enum):
            return self._value(ctype, unpack(ctype, bytes(content)), name)
        address = int.from_bytes(content, "little")
        is_text = address and isinstance(ctype, Pointer) and ctype.target and is_character(ctype.target)
        return Text(memory.text(address)) if is_text else self._value(ctype, address)

    def _record(self, record: Record, content: bytes | bytearray, is_result: bool) -> Any:
        if list(record.fields) == ["reserved"]:  # a handle for other processes
            return self._value(catalogue.types["void*"], int.from_bytes(content, "little"), shown=record)
        if record.name == "dim3" and not is_result:
            return _dimensions(content)
        if record.name == "hipDeviceProp_t" and is_result:
            return {}
        first = next(iter(record.fields.values()))
        if isinstance(first.type, Enum):
            member = member_name(first.type, int.from_bytes(content[:4], "little"))
            self._choice = member if conventions.is_choice(member) or record.size > 32 else self._choice
        fields = {}
        for name in conventions.fields_in_use(record, self._choice):
            field = record.fields[name]
            part = content[field.offset : field.offset + field.type.size]
            if not field.bits and (is_result or any(part) or (isinstance(field.type, Enum) and field is first)):
                fields[name] = self._read(field.type, part, name, is_result)
        if is_result:
            return fields
        for name, value in fields.items():
            if isinstance(ctype := record.fields[name].type, Pointer) and isinstance(value, Address):
                fields[name] = self._pointed_to(ctype, value, name, {"count": 0, "numAttrs": 0} | fields)
        return fields

    def _value(self, ctype: CType, value: Any, name: str = "", shown: CType | None = None) -> Any:
        match ctype:
            case Scalar():
                is_flags = name in ("flags", "flagsPtr") and isinstance(value, int)
                return conventions.flags_by_name(self._function.name, value) if is_flags else value
            case Enum():
                return _enumerator(ctype, int(value))
            case Record():
                return self._record(ctype, value, is_result=False)
        address = Address(value)
        address.type = shown or ctype
        return address


@cache
def _enumerator(enum: Enum, number: int) -> str | int:
    member = member_name(enum, number)
    return member if member in enum.members else number


def _dimensions(content: bytes | bytearray) -> int | list[int]:
    x, y, z = memoryview(content).cast("I")
    return [x, y, z] if z != 1 else [x, y] if y != 1 else x
