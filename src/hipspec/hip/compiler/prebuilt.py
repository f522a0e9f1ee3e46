"""Code objects that a case brings in place of source. Their signatures come from metadata and mangled names."""

import hashlib
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgpack  # type: ignore[import-untyped]
from elftools.elf.elffile import ELFFile

from hipspec.hip.compiler import bundle, symbols
from hipspec.hip.compiler.binary import Binary, DeviceVariable, KernelParameter, KernelSignature, Kind
from hipspec.hip.compiler.diagnostics import CompileError
from hipspec.hip.compiler.request import Request
from hipspec.system.elf import demangled

_NT_AMDGPU_METADATA = 32
_SIZES = {"char": 1, "short": 2, "int": 4, "long": 8, "long long": 8}
_SCALARS: dict[str, tuple[Kind, int]] = {
    **{name: ("signed", size) for name, size in (_SIZES | {"signed char": 1}).items()},
    **{f"unsigned {name}": ("unsigned", size) for name, size in _SIZES.items()},
    "bool": ("bool", 1),
    "_Float16": ("float", 2),
    "__half": ("float", 2),
    "float": ("float", 4),
    "double": ("float", 8),
}


class Prototype(NamedTuple):
    name: str  # as in C++, without the parameters
    types: tuple[str, ...]  # empty for a name that is not mangled


@dataclass(frozen=True)
class Contents:
    """What a code object holds, by lowered name."""

    target: str
    kernels: Mapping[str, Sequence[Mapping[str, Any]]]  # the metadata of each declared parameter
    variables: Mapping[str, int]  # their sizes

    @classmethod
    def of(cls, image: bytes) -> "Contents":
        elf: Any = ELFFile(io.BytesIO(image))
        notes = [note for note in elf.get_section_by_name(".note").iter_notes() if note.n_type == _NT_AMDGPU_METADATA]
        metadata = [msgpack.unpackb(note.n_descdata) for note in notes]
        kernels = {
            kernel[".name"]: [each for each in kernel.get(".args", []) if not each[".value_kind"].startswith("hidden")]
            for part in metadata
            for kernel in part["amdhsa.kernels"]
        }
        exported = elf.get_section_by_name(".dynsym").iter_symbols()
        variables = {
            symbol.name: symbol["st_size"]
            for symbol in exported
            if symbol["st_info"]["type"] == "STT_OBJECT" and not symbol.name.endswith(".kd")
        }
        return cls(bundle.architecture(metadata[0]["amdhsa.target"]), kernels, variables)

    def signature(self, lowered: str) -> KernelSignature:
        declared, types = self.kernels[lowered], prototype(lowered).types
        if len(types) != len(declared):
            types = ("",) * len(declared)
        return KernelSignature(lowered, tuple(map(_parameter, declared, types)))

    def lookup(self, name: str, among: Mapping[str, object]) -> list[str]:
        """Gives the lowered names that a name in C++, or a lowered one, may stand for."""
        if name in among:
            return [name]
        return [each for each in among if prototype(each).name.replace(" ", "") == name.replace(" ", "")]


def load(request: Request, architectures: Sequence[str]) -> Binary:
    """Takes each kernel and variable from the first file that has it."""
    kernels, variables = list(request.kernels), list(request.variables)
    parts = [_part(path, architectures, kernels, variables) for path in request.code_objects]
    for role, missing in (("kernel", kernels), ("device variable", variables)):
        if missing:
            raise CompileError(f"the code objects have no {role} '{missing[0]}'")
    return Binary(
        " ".join(part.key for part in parts),
        parts[0].image,
        None,
        {name: kernel for part in parts for name, kernel in part.kernels.items()},
        {name: variable for part in parts for name, variable in part.variables.items()},
        any(part.has_state for part in parts),
        tuple(parts),
    )


def _part(path: Path, architectures: Sequence[str], kernels: list[str], variables: list[str]) -> Binary:
    """Removes the names that it finds from the two lists."""
    try:
        image = bundle.decompressed(path.read_bytes())
        images = bundle.code_objects(image) or {Contents.of(image).target: image}
        suited = [[each for target, each in images.items() if bundle.runs_on(target, arch)] for arch in architectures]
        contents = Contents.of(suited[0][0]) if all(suited) else None
    except Exception as error:  # the readers of ELF, msgpack and bundles each have errors of their own
        raise CompileError(f"{path} is not a code object for an AMD GPU: {error}") from None
    if contents is None:
        raise CompileError(f"{path} has code for {', '.join(images)}, and the GPU is {' and '.join(architectures)}")

    def take(wanted: list[str], among: Mapping[str, object]) -> dict[str, str]:
        found = {name: lowered for name in wanted if (lowered := contents.lookup(name, among))}
        for name, lowered in found.items():
            if len(lowered) > 1:
                raise CompileError(f"'{name}' is overloaded in {path}; write one of {', '.join(lowered)}")
            wanted.remove(name)
        return {name: lowered for name, [lowered] in found.items()}

    signatures = {name: contents.signature(each) for name, each in take(kernels, contents.kernels).items()}
    sizes = contents.variables
    own = {name: DeviceVariable(each, sizes[each]) for name, each in take(variables, sizes).items()}
    key = hashlib.sha256(image + repr([*signatures, *own]).encode()).hexdigest()
    return Binary(key, image, None, signatures, own, symbols.has_state(symbols.data_symbols(suited[0][0])))


def _parameter(declared: Mapping[str, Any], spelling: str) -> KernelParameter:
    size, offset = declared[".size"], declared[".offset"]
    bare = re.sub(r" ?\b(const|volatile|restrict)\b", "", spelling)
    if declared[".value_kind"] == "global_buffer":
        return KernelParameter("pointer", size, size, *_SCALARS.get(bare.removesuffix("*"), (None, None)))
    # The metadata has no alignment, but the largest that the offset and the size allow gives the same layout.
    return KernelParameter(_SCALARS.get(bare, ("bytes",))[0], size, (offset | size) & -(offset | size))


@cache
def prototype(lowered: str) -> Prototype:
    # A static variable's name ends in a mark of its translation unit, which C++ does not know.
    text = demangled(lowered.partition(".")[0]).replace("(anonymous namespace)::", "")
    types, depth, end = [], 0, len(text) - 1
    for place in reversed(range(len(text) * text.endswith(")"))):
        depth += (text[place] in ")>]}") - (text[place] in "(<[{")
        if depth == 0 or (depth == 1 and text[place] == ","):
            types.append(text[place + 1 : end].strip())
            end = place
        if depth == 0:
            return Prototype(text[:place].removeprefix("void "), tuple(filter(None, reversed(types))))
    return Prototype(text, ())
