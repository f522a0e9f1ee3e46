"""Turns the generated description of an API into model objects, each on first use."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hipspec.hip.catalogue.model import (
    Array,
    Callback,
    CType,
    Enum,
    Field,
    Function,
    Handle,
    Parameter,
    Pointer,
    Record,
    Scalar,
)

T = TypeVar("T")
Entry = dict[str, Any]  # one type or function, as stored
VARIANT = "@"  # what follows it in a type's key tells apart layouts that share a name


class Route(NamedTuple):
    """The CUDA function that a HIP function is mapped onto."""

    name: str
    library: str
    nulls: tuple[int, ...]  # the positions of the parameters that HIP lacks


class Lazy(Mapping[str, T]):
    """Builds each value once, so that its identity is stable."""

    def __init__(self, entries: Mapping[str, Entry], build: Callable[[str, Entry], T]) -> None:
        self._entries = entries
        self._build = build
        self.built: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name in self.built:
            return self.built[name]
        return self.built.setdefault(name, self._build(name, self._entries[name]))

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class Api:
    """Entries refer to types by their C spelling, such as `const hipGraphNode_t*` or `int[3]`."""

    def __init__(self, stored: Entry) -> None:
        self.entries = stored  # for the generators in this package
        self.version: tuple[int, ...] = tuple(stored.get("version", ()))
        self.macros: Mapping[str, int] = stored["macros"]
        self.types: Lazy[CType] = Lazy(stored["types"], self._named_type)
        self.functions: Lazy[Function] = Lazy(stored["functions"], self._function)
        self.constants: Mapping[str, int] = stored["macros"] | {
            name: value for entry in stored["types"].values() for name, value in entry.get("members", {}).items()
        }
        self._derived: dict[str, CType] = {}

    @classmethod
    def load(cls, path: Path) -> "Api":
        return cls(json.loads(path.read_bytes()))

    def symbol(self, function: str) -> str:
        """Gives the name under which the library exports a function."""
        return str(self.entries["functions"][function].get("symbol", function))

    def route(self, function: str) -> Route | None:
        """In a mapping onto CUDA, it is None for a function that an adapter stands for."""
        entry = self.entries["functions"][function]
        return Route(entry["cuda"], entry["library"], tuple(entry["nulls"])) if "cuda" in entry else None

    def cuda_name(self, type_name: str) -> str | None:
        name: str | None = self.entries["types"].get(type_name, {}).get("cuda")
        return name

    def members(self, enum: str) -> Mapping[str, int]:
        ctype = self.types.get(enum)
        return ctype.members if isinstance(ctype, Enum) else {}

    def spelt(self, spelling: str) -> CType:
        if not spelling.endswith(("*", "]")):
            return self.types[spelling]
        if spelling not in self._derived:
            self._derived.setdefault(spelling, self._derived_type(spelling))
        return self._derived[spelling]

    def _derived_type(self, spelling: str) -> CType:
        name = re.sub(rf"{VARIANT}[\w.]+", "", spelling)
        if spelling.endswith("]"):
            element, _, length = spelling[:-1].rpartition("[")
            return Array(name, self.spelt(element), int(length))
        target = spelling[:-1]
        if target.endswith("*"):  # a leading const belongs to the innermost target
            return Pointer(name, self.spelt(target))
        bare = target.removeprefix("const ")
        return Pointer(name, None if bare == "void" else self.types[bare], const=bare != target)

    def _named_type(self, key: str, entry: Entry) -> CType:
        name = key.partition(VARIANT)[0]
        match entry["is"]:
            case "scalar":
                return Scalar(name, entry["kind"], entry["size"])
            case "enum":
                return Enum(name, entry["members"])
            case "handle":
                return Handle(name)
            case "address":
                return Pointer(name, None)
            case "callback":
                return Callback(name, self._parameters(entry))
            case "alias":
                return self.spelt(entry["of"])
            case _:
                return self._record(key, name, entry)

    def _record(self, key: str, name: str, entry: Entry) -> Record:
        fields: dict[str, Field] = {}
        record = Record(name, entry["size"], fields)
        if any(spelling == f"{key}*" for spelling, *_ in entry["fields"].values()):
            self.types.built[key] = record  # a linked list must find itself
        for field, (spelling, offset, *bits) in entry["fields"].items():
            fields[field] = Field(self.spelt(spelling), offset, (bits[0], bits[1]) if bits else None)
        return record

    def _parameters(self, entry: Entry) -> tuple[Parameter, ...]:
        return tuple(Parameter(name, self.spelt(spelling)) for name, spelling in entry["parameters"].items())

    def _function(self, name: str, entry: Entry) -> Function:
        result = None if entry["result"] == "void" else self.spelt(entry["result"])
        return Function(name, self._parameters(entry), result)
