"""Writes a call's arguments as C++, as `Packer` turns them into bytes."""

import re
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.export.dialects import Hip, field_of
from hipspec.export.listing import Listing
from hipspec.export.symbols import (
    INT,
    TEXT,
    VOID_POINTER,
    Elements,
    Listed,
    NotExportableError,
    Symbol,
    Token,
    bare,
    element_type,
    is_pointer,
    is_symbolic,
    literal,
    restored,
    symbol,
)
from hipspec.expressions.values import DTYPES, Constant, plain, written
from hipspec.hip.calls.arguments import Memory, Out, Reference, kind_of
from hipspec.hip.calls.packing import dimensions, named_type
from hipspec.hip.calls.unpacking import is_character
from hipspec.hip.catalogue.model import Array, CType, Enum, Pointer, Record, Scalar

CUDA_FUNCTION_TYPES = ("cudaFunction_t", "CUfunction")
_SEQUENCES = (list, tuple, np.ndarray)
_SPARE_ITEMS = 8  # after an input array, so that a count that is too large reads NULLs


class FunctionToken(Token):
    """A kernel or a callback, which has another form for some types."""

    def as_type(self, ctype: CType) -> str | None:
        return None


class Arguments:
    """Those of one call. `results` gets each `Out` with what stands for its value."""

    def __init__(self, listing: Listing, dialect: Hip, topic: str = "") -> None:
        self.results: list[tuple[Out, Any]] = []
        self._listing = listing
        self._dialect = dialect
        self._topic = topic

    def code(self, ctype: CType, value: object, what: str) -> str:
        value = restored(value.address if isinstance(value, Memory) else plain(written(value)))
        if isinstance(value, FunctionToken) and (code := value.as_type(ctype)):
            return code
        if isinstance(value, Symbol):
            return _converted(value, ctype)
        if isinstance(ctype, Record):
            return self._record(ctype, value, what)
        if isinstance(value, Constant):
            name = self._dialect.constant_name(value.name, ctype)
            fits = name in ctype.members if isinstance(ctype, Enum) else isinstance(ctype, Scalar)
            return name if fits else f"({ctype.name}){name}"
        if isinstance(value, int | float | np.floating):
            number = value if isinstance(ctype, Scalar) and ctype.kind == "float" else int(value)
            if is_pointer(ctype) and not number:
                return "nullptr"
            return literal(number) if isinstance(ctype, Scalar) else f"({ctype.name}){literal(number)}"
        if not isinstance(ctype, Pointer):
            raise NotExportableError(f"{what} takes a {ctype.name}, not {kind_of(value)}")
        if isinstance(value, str):
            return literal(value) if ctype.const else f"({ctype.name}){literal(value)}"
        if isinstance(value, Listed) and value.address:
            return f"({ctype.name}){value.address}"
        if isinstance(value, Out):
            return self._result(ctype, value, what)
        reference = value if isinstance(value, Reference) else Reference(value)
        target = self._target(ctype, reference.type, what)
        return _pointer(ctype, target, self._input(target, reference.init, what))

    def _input(self, target: CType, value: Any, what: str) -> str:
        is_dim3 = target.name == "dim3" and isinstance(value, _SEQUENCES) and all(isinstance(x, int) for x in value)
        if isinstance(value, Elements):
            value = [value.at(str(index)) for index in range(value.size)]
        is_array = isinstance(value, _SEQUENCES) and not is_dim3
        ctype = Array(target.name, target, len(value) + _SPARE_ITEMS) if is_array else target
        name = self._listing.declare(f"{self._topic} {_plain(what)}", ctype)
        self._assign(name, ctype, value, what)
        return name if is_array else f"&{name}"

    def _result(self, pointer: Pointer, out: Out, what: str) -> str:
        target = self._target(pointer, out.type, what)
        wish = str(
            out.out or (self._topic if self._topic and what.endswith("ptr") else f"{self._topic} {_plain(what)}")
        )
        count = len(out.init) if out.count is None and isinstance(out.init, _SEQUENCES) else out.count
        if isinstance(count, Symbol) or count == 0:
            if out.init is not None:
                raise NotExportableError(f"{what} has both `init` and a count known only at run time")
            name = self._listing.declare(wish, f"std::vector<{target.name}>")
            length = Symbol(f"Int({name}.size())", INT)
            items = Listed(lambda index: symbol(f"{name}[{index}]", target, blank=True), length, f"{name}.data()")
            self.results.append((out, Symbol(f"text_in({name})", TEXT) if is_character(target) else items))
            return _pointer(pointer, target, f"into({name}, {self.code(INT, count, what)})")
        ctype = target if count is None else Array(target.name, target, int(count))
        name = self._listing.declare(wish, ctype)
        self.results.append((out, symbol(name, ctype, blank=out.init is None)))
        if out.init is not None:
            self._assign(name, ctype, out.init, what)
        return _pointer(pointer, target, f"{'into' if out.init is None else 'updated'}({name})")

    def _target(self, pointer: Pointer, given: CType | str | None, what: str) -> CType:
        if pointer.name == "CUdeviceptr*" and given is None:
            return VOID_POINTER
        target = self.named(given) if isinstance(given, str) else given or pointer.target
        if target is None:
            raise CannotJudgeError(f"{what} is a void*: give a buffer, an address such as ptr(data) + 4, or a type")
        return target

    def named(self, name: str) -> CType:
        ctype = element_type(name) if name in DTYPES else named_type(self._dialect, name)
        if isinstance(ctype, Pointer) and ctype.target:
            return Pointer(f"{self.named(name[:-1]).name}*", ctype.target) if name.endswith("*") else ctype
        return ctype

    def _record(self, record: Record, value: Any, what: str) -> str:
        if record.name == "dim3" and not isinstance(value, dict):
            sizes = list(value) if isinstance(value, _SEQUENCES) else [value]
            sizes = sizes if is_symbolic(sizes) else dimensions(value, what)[: len(sizes)]
            return f"dim3({', '.join(self.code(INT, size, what) for size in sizes)})"
        return self._input(record, value, what).removeprefix("&")

    def _assign(self, place: str, ctype: CType, value: object, what: str) -> None:
        """Variables start as zeros, but for a dim3, whose constructor makes ones."""
        if isinstance(ctype, Record) and isinstance(value, dict):
            ones = {name: (0, 0, 0) for name, field in ctype.fields.items() if field.type.name == "dim3"}
            unset = dict.fromkeys("xyz", 0) if ctype.name == "dim3" else ones
            for field, item in (value | {name: zero for name, zero in unset.items() if name not in value}).items():
                name, field_type = field_of(ctype, field)
                if field == "func" and isinstance(item, Symbol) and item.ctype.name in CUDA_FUNCTION_TYPES:
                    raise NotExportableError("libcudart 13.0 takes no module's function in a kernel node")
                self._assign(f"{place}.{name}", field_type, item, field)
        elif isinstance(ctype, Record) and ctype.name != "dim3" and not isinstance(value, Symbol):
            raise CannotJudgeError(f"{what} takes a {ctype.name}, not {kind_of(value)}")
        elif isinstance(ctype, Array):
            if isinstance(value, Symbol) and value.ctype is TEXT:
                raise NotExportableError(f"{what} is filled from a text known only at run time")
            items = list(value.encode()) if isinstance(value, str) else value
            items = items if isinstance(items, _SEQUENCES) else [value] * ctype.length
            if len(items) > ctype.length:
                raise CannotJudgeError(f"{what} holds {ctype.length} elements, not {len(items)}")
            for index, item in enumerate(items):
                self._assign(f"{place}[{index}]", ctype.element, item, what)
        else:
            self._listing.add(f"{place} = {self.code(ctype, value, what)};")


def _plain(parameter: str) -> str:
    """pNodeParams as node_params."""
    return re.sub("[A-Z]+", r"_\g<0>", re.sub("^p(?=[A-Z])", "", parameter)).lower()


def _converted(value: Symbol, ctype: CType) -> str:
    source = value.ctype
    if isinstance(source, Record):
        wanted = (ctype.target or source) if isinstance(ctype, Pointer) else ctype
        if source.name != wanted.name:
            raise NotExportableError(f"{value.code} is a {source.name}, where a {wanted.name} is needed")
        return f"&{value.code}" if isinstance(ctype, Pointer) else value.code
    if source is TEXT:
        return f"({ctype.name}){value.code}.c_str()"
    if source.name == ctype.name or (isinstance(ctype, Scalar) and not is_pointer(source)):
        return bare(value.code)
    if isinstance(source, Pointer) and not source.const and ctype.name in ("void*", "const void*"):
        return bare(value.code)
    needs_number = is_pointer(source) != is_pointer(ctype)
    return f"({ctype.name}){'(size_t)' * needs_number}{value.code}"


def _pointer(wanted: Pointer, target: CType, code: str) -> str:
    fits = wanted.target is None or wanted.target.name == target.name
    return code if fits else f"({wanted.name}){code}"
