"""Pairs HIP's types with CUDA's: the result has HIP's names, and CUDA's layouts and values."""

import re
from collections.abc import Iterable, Mapping

from hipspec.hip import catalogue
from hipspec.hip.catalogue.cuda import exceptions
from hipspec.hip.catalogue.model import Array, Callback, CType, Enum, Handle, Pointer, Record, Scalar
from hipspec.hip.catalogue.store import VARIANT, Entry

_STORED: dict[str, Entry] = catalogue.api.entries["types"]


class MismatchError(Exception):
    """The two types cannot stand for each other."""


def stem(name: str) -> str:
    """Gives what is left of a name without its vendor, case and underscores."""
    name = exceptions.NAMES.get(name, name)
    for hip, cuda in exceptions.SPELLINGS.items():
        name = name.replace(f"hip{hip}", f"cuda{cuda}")
    name = re.sub(r"^(hip|HIP|cuda|CUDA|CU)|_t$|Hip|_HIP_|Cuda|_CUDA_", "", name)
    return name.replace("_", "").lower()


def namesakes(hip_names: Iterable[str], cuda_names: Iterable[str]) -> dict[str, str]:
    """Of several CUDA names that fit, the first is taken."""
    by_stem = {stem(name): name for name in reversed(list(cuda_names))}
    return {name: by_stem[stem(name)] for name in hip_names if stem(name) in by_stem}


class Pairing:
    """A HIP type may meet several CUDA types. The first goes by the plain name, and the others are its variants."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self._values = values
        self._types: dict[str, Entry] = {
            name: entry for name, entry in _STORED.items() if entry["is"] in ("scalar", "handle", "address")
        }
        self._partners: dict[str, str] = {}
        self._types["hipError_t"] = {"is": "enum", "members": self._errors()}

    def values_of(self, names: Iterable[str]) -> dict[str, int]:
        return {hip: self._values[cuda] for hip, cuda in namesakes(names, self._values).items()}

    def pair_namesakes(self, cuda_types: Mapping[str, CType]) -> None:
        """Gives hipX its plain name for the runtime's cudaX, before any function pairs it with another version."""
        ours = (name for name in catalogue.types if name.startswith("hip"))
        names = namesakes(ours, (name for name in cuda_types if name.startswith("cuda")))
        pairs = [(catalogue.types[name], cuda_types[other]) for name, other in names.items()]
        pairs = [(hip, cuda) for hip, cuda in pairs if isinstance(hip, Enum | Record) and type(hip) is type(cuda)]
        self._partners |= {hip.name: cuda.name for hip, cuda in pairs}
        for hip, cuda in pairs:
            self.pair(hip, cuda)

    def finish(self) -> dict[str, Entry]:
        """Gives the paired types, with the aliases of them, and the enums of flags, which no signature names."""
        for name, entry in _STORED.items():
            if name not in self._types and (members := self.values_of(entry.get("members", ()))):
                self._types[name] = {"is": "enum", "members": members}
        return self._types | {name: entry for name, entry in _STORED.items() if entry.get("of") in self._types}

    def pair(self, hip: CType, cuda: CType) -> str:
        """Gives the spelling of the paired type."""
        match hip, cuda:
            case Enum(name="hipError_t"), Enum():
                return hip.name
            case Scalar(), Scalar() if (hip.kind == "float") == (cuda.kind == "float"):
                return cuda.name
            case Scalar(size=4), Enum():
                return hip.name
            case Enum(), Scalar(size=4):
                return cuda.name
            case Handle() | Pointer(target=None), Handle() | Pointer() | Scalar(size=8):
                return hip.name
            case Pointer(target=target, const=const), Pointer(target=cuda_target) if target and cuda_target:
                return f"{'const ' if const else ''}{self.pair(target, cuda_target)}*"
            case Array(), Array():
                return f"{self.pair(hip.element, cuda.element)}[{cuda.length}]"
            case (Enum(), Enum()) | (Record(), Record()) | (Callback(), Callback()):
                return self._named(hip, cuda)
        raise MismatchError(f"{hip.name} is not {cuda.name}")

    def _named(self, hip: CType, cuda: CType) -> str:
        first = self._partners.setdefault(hip.name, cuda.name)
        name = hip.name if first == cuda.name else f"{hip.name}{VARIANT}{cuda.name}"
        if name not in self._types:
            self._types[name] = {}  # reserved, for a struct that points to itself
            self._types[name] = self._entry(hip, cuda) | {"cuda": cuda.name}
        return name

    def _entry(self, hip: CType, cuda: CType) -> Entry:
        if isinstance(hip, Enum) and isinstance(cuda, Enum):
            members = namesakes(hip.members, cuda.members)
            return {"is": "enum", "members": {name: cuda.members[other] for name, other in members.items()}}
        if isinstance(hip, Record) and isinstance(cuda, Record):
            return {"is": "record", "size": cuda.size, "fields": self._fields(hip, cuda)}
        return _STORED[hip.name]  # a callback, which takes the same in both

    def _fields(self, hip: Record, cuda: Record) -> dict[str, list[str | int]]:
        fields: dict[str, list[str | int]] = {}
        for name, other in namesakes(hip.fields, cuda.fields).items():
            try:
                fields[name] = [self.pair(hip.fields[name].type, cuda.fields[other].type), cuda.fields[other].offset]
            except MismatchError:
                continue
        return fields

    def _errors(self) -> dict[str, int]:
        """The runtime and the driver give an error the same number. One that HIP has no name for keeps CUDA's."""
        hip = catalogue.types["hipError_t"]
        assert isinstance(hip, Enum)
        members = self.values_of(hip.members)
        for name, value in self._values.items():
            if name.startswith(("cudaError", "CUDA_ERROR_")) and value not in members.values():
                members[name] = value
        return members
