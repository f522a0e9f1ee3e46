"""Gives parsed declarations their public names, and the sizes and offsets of the 64-bit Linux ABI."""

import json
import re
from collections.abc import Mapping

from hipspec.hip.catalogue.generate.pxd import Aggregate, Declarations, Signature
from hipspec.hip.catalogue.store import Entry

_INTEGERS = {"short": 2, "int": 4, "long": 8, "long long": 8}
SCALARS = {
    **{name: ("signed", size) for name, size in _INTEGERS.items()},
    **{f"unsigned {name}": ("unsigned", size) for name, size in _INTEGERS.items()},
    **{f"int{size * 8}_t": ("signed", size) for size in (1, 2, 4, 8)},
    **{f"uint{size * 8}_t": ("unsigned", size) for size in (1, 2, 4, 8)},
    "signed char": ("signed", 1),
    "unsigned char": ("unsigned", 1),
    "size_t": ("unsigned", 8),
    "uintptr_t": ("unsigned", 8),
    "float": ("float", 4),
    "double": ("float", 8),
    "bool": ("bool", 1),
    "char": ("char", 1),
}
_POINTER_SIZE = 8
_ENUM_SIZE = 4
_TAG = re.compile(r"_(st|t|enum|e|union)$")  # a type so named goes by its typedef


def split(spelling: str) -> tuple[str, str, str]:
    """`const int*` as its qualifier, its base type, and its stars or array bounds."""
    match = re.fullmatch(r"(const |)([^*\[]+)(.*)", spelling)
    assert match is not None
    return match[1], match[2], match[3]


def enum_values(module: object) -> dict[str, int]:
    """A `.pxd` file names an enum's members; only the binding's Python layer has their values."""
    enums = (getattr(value, "__members__", {}) for value in vars(module).values() if isinstance(value, type))
    return {name: int(member) for members in enums for name, member in members.items()}


def render(stored: Entry) -> str:
    """JSON with a line for each entry, so that a change gives a readable diff."""

    def section(value: object) -> str:
        if not isinstance(value, dict):
            return json.dumps(value)
        return "{\n" + ",\n".join(f"  {json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()) + "\n }"

    return "{\n" + ",\n".join(f" {json.dumps(key)}: {section(value)}" for key, value in stored.items()) + "\n}\n"


class Layout:
    """`types` grows as types are spelt. `values` has the value of each enum member."""

    def __init__(self, declared: Declarations, values: Mapping[str, int]) -> None:
        self._declared = declared
        self._values = values
        self._public: dict[str, str] = {}
        self._alignments: dict[str, int] = {}
        for name, target in declared.typedefs.items():
            if _TAG.search(target) and (target in declared.aggregates or target in declared.enums):
                self._public.setdefault(target, name)
        self.types: dict[str, Entry] = {
            name: {"is": "scalar", "kind": kind, "size": size} for name, (kind, size) in SCALARS.items()
        }
        self.types["void*"] = {"is": "address"}

    def signature(self, signature: Signature) -> Entry:
        parameters = {parameter.name: self.spell(parameter.type) for parameter in signature.parameters}
        return {"parameters": parameters, "result": self.spell(signature.result)}

    def spell(self, spelling: str, place: str | None = None) -> str:
        """Gives a type's public spelling. One that has no name in C is named after its place, as in `outer.field`."""
        qualifier, base, suffix = split(spelling)
        nameless = place is not None and re.search(r"_(union|struct)_\d+$|_union_hip|_anon_", base)
        name = place if place and nameless else self._public.get(base, base)
        if name != "void" and name not in self.types:
            self.types[name] = {}  # reserved, for a struct that points to itself
            self.types[name] = self._entry(name, self._tag(base))
        return qualifier + name + suffix

    def _tag(self, name: str) -> str:
        target = self._declared.typedefs.get(name, name)
        return target if self._public.get(target) == name else name

    def _entry(self, name: str, tag: str) -> Entry:
        declared = self._declared
        if tag in declared.enums:
            return {"is": "enum", "members": {member: self._values[member] for member in declared.enums[tag]}}
        if tag in declared.aggregates:
            size, self._alignments[name], fields = self._lay_out(name, declared.aggregates[tag])
            return {"is": "record", "size": size, "fields": fields}
        if tag in declared.callbacks:
            return {"is": "callback", **self.signature(declared.callbacks[tag])}
        target = declared.typedefs[tag]
        _, base, suffix = split(target)
        if target == "void*":
            return {"is": "address"}
        if suffix == "*" and base in declared.aggregates:
            first = next(other for other, same in declared.typedefs.items() if split(same)[1:] == (base, "*"))
            return {"is": "handle"} if first == name else {"is": "alias", "of": self.spell(first)}
        return {"is": "alias", "of": self.spell(target)}

    def _lay_out(self, name: str, aggregate: Aggregate) -> tuple[int, int, dict[str, list[str | int]]]:
        fields: dict[str, list[str | int]] = {}
        end_bit, alignment = 0, 1
        for member in aggregate.members:
            start_bit = 0 if aggregate.is_union else end_bit
            if member.name:
                spelling = self.spell(member.type, f"{name}.{member.name}")
                size, member_alignment = self._measure(spelling)
                inner: dict[str, list[str | int]] = {member.name: [spelling, 0]}
            else:
                size, member_alignment, inner = self._lay_out(name, self._declared.aggregates[member.type])
            alignment = max(alignment, member_alignment)
            if member.bits:  # HIP's bit-fields all fit one unit
                fields[member.name] = [spelling, 0, start_bit, member.bits]
                end_bit = start_bit + member.bits
                continue
            offset = _round_up(start_bit // 8, member_alignment)
            fields |= {field: [kind, offset + int(within)] for field, (kind, within) in inner.items()}
            end_bit = max(end_bit, (offset + size) * 8)
        return _round_up(end_bit, alignment * 8) // 8, alignment, fields

    def _measure(self, spelling: str) -> tuple[int, int]:
        """Size and alignment."""
        if spelling.endswith("]"):
            element, _, length = spelling[:-1].rpartition("[")
            size, alignment = self._measure(element)
            return size * int(length), alignment
        entry = {"is": "address"} if spelling.endswith("*") else self.types[spelling]
        if entry["is"] == "alias":
            return self._measure(entry["of"])
        size = int(entry.get("size", _ENUM_SIZE if entry["is"] == "enum" else _POINTER_SIZE))
        return size, self._alignments.get(spelling, size)


def _round_up(number: int, multiple: int) -> int:
    return -(-number // multiple) * multiple
