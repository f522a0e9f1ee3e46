"""Loads a code object (an AMDGPU ELF file) into memory, as the HSA loader does, and answers questions about it."""

import ctypes
import io
import mmap
import struct
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgpack  # type: ignore[import-untyped]
from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from hipspec.virtual.architectures import ARCHITECTURES, Architecture
from hipspec.virtual.faults import Unimplemented
from hipspec.virtual.memory import AddressSpace

_NT_AMDGPU_METADATA = 32
_STT_OBJECT = 1
_R_AMDGPU_ABS64 = 3
_R_AMDGPU_RELATIVE64 = 13
_PRELOAD_PROLOGUE = 256
"""The bytes before a kernel's start that serve firmware which cannot preload arguments."""
_SYMBOL = struct.Struct("<IBxHQQ")
_RELOCATION = struct.Struct("<QIIq")
_DESCRIPTOR = struct.Struct("<III4xq24xIIHH4x")


class InvalidCodeObject(Exception):
    """The bytes are not a code object for a GPU that the virtual device can be."""


@dataclass(frozen=True)
class Variable:
    name: str
    address: int
    size: int


@dataclass(frozen=True)
class Kernel:
    """A kernel's descriptor (see "Kernel Descriptor" in LLVM's AMDGPUUsage) and its entry in the metadata note."""

    name: str
    symbol: str
    """The name that HSA knows it by, which ends in ".kd"."""
    address: int
    """Of the descriptor: the `kernel_object` of a dispatch packet."""
    entry: int
    group_segment_size: int
    private_segment_size: int
    kernarg_segment_size: int
    kernarg_segment_alignment: int
    uses_dynamic_stack: bool
    resources1: int
    resources2: int
    properties: int
    preloaded_words: range
    """The words of its arguments that a wave finds in registers."""
    metadata: dict[str, Any]


@dataclass(frozen=True)
class _Symbol:
    name: str
    offset: int
    size: int
    is_data: bool
    is_defined: bool


class CodeObject:
    """One loaded copy, with variables of its own. It is in `memory`, as its allocation's owner, until `unload`.

    `kernels` (by symbol, "name.kd") and `variables` (by name) are what HSA calls the executable's symbols.
    `externals` gives the addresses of variables that the code object uses and does not define.
    """

    def __init__(self, image: bytes, memory: AddressSpace, externals: dict[str, int] | None = None) -> None:
        self.image = image
        self._file = _parse(image)
        self.architecture = self._file.architecture
        self.size = self._file.size
        self.contents = mmap.mmap(-1, self.size, flags=mmap.MAP_PRIVATE)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self.contents))
        for offset, data in self._file.segments:
            self.contents[offset : offset + len(data)] = data
        self._relocate(externals or {})

        data_symbols = {each.name: each for each in self._file.symbols if each.is_data and each.is_defined}
        self.kernels = {
            entry[".symbol"]: self._kernel(entry, data_symbols.pop(entry[".symbol"]).offset)
            for entry in self._file.metadata.get("amdhsa.kernels", [])
        }
        self.variables = {
            name: Variable(name, self.address + symbol.offset, symbol.size) for name, symbol in data_symbols.items()
        }
        self.kernel_at = {kernel.address: kernel for kernel in self.kernels.values()}
        self.decoded: dict[int, Any] = {}
        """The interpreter's instructions by address, which live as long as this copy does."""
        self._memory = memory
        self._allocation = memory.add(self.address, self.size, "the module's code and variables", owner=self)

    def unload(self) -> None:
        self._memory.remove(self._allocation)

    def _relocate(self, externals: dict[str, int]) -> None:
        for offset, kind, symbol_index, addend in self._file.relocations:
            symbol = self._file.symbols[symbol_index]
            if kind not in (_R_AMDGPU_ABS64, _R_AMDGPU_RELATIVE64):
                raise Unimplemented(f"the virtual GPU lacks ELF relocation type {kind}")
            if kind == _R_AMDGPU_RELATIVE64 or symbol.is_defined:
                base = self.address + symbol.offset
            elif symbol.name in externals:
                base = externals[symbol.name]
            else:
                raise InvalidCodeObject(f"the symbol {symbol.name} is undefined")
            struct.pack_into("<Q", self.contents, offset, base + addend)

    def _kernel(self, metadata: dict[str, Any], offset: int) -> Kernel:
        group, private, kernarg, entry, resources1, resources2, properties, preload = _DESCRIPTOR.unpack_from(
            self.contents, offset
        )
        return Kernel(
            name=metadata[".name"],
            symbol=metadata[".symbol"],
            address=self.address + offset,
            entry=self.address + offset + entry + (_PRELOAD_PROLOGUE if preload & 0x7F else 0),
            group_segment_size=group,
            private_segment_size=private,
            kernarg_segment_size=kernarg,
            kernarg_segment_alignment=max(16, metadata[".kernarg_segment_align"]),
            uses_dynamic_stack=metadata.get(".uses_dynamic_stack", False),
            resources1=resources1,
            resources2=resources2,
            properties=properties,
            preloaded_words=range(preload >> 7, (preload >> 7) + (preload & 0x7F)),
            metadata=metadata,
        )


class _File:
    """What all loaded copies of an image have in common."""

    def __init__(self, image: bytes) -> None:
        elf: Any = ELFFile(io.BytesIO(image))
        self.architecture = _architecture(elf["e_flags"] & 0xFF)
        loadable = list(elf.iter_segments("PT_LOAD"))
        self.size: int = max(segment["p_vaddr"] + segment["p_memsz"] for segment in loadable)
        self.segments: list[tuple[int, bytes]] = [(segment["p_vaddr"], segment.data()) for segment in loadable]

        sections = {section.name: section for section in elf.iter_sections()}
        self.symbols = [
            _Symbol(sections[".dynstr"].get_string(name), offset, size, info & 0xF == _STT_OBJECT, section != 0)
            for name, info, section, offset, size in _SYMBOL.iter_unpack(sections[".dynsym"].data())
        ]
        self.relocations = list(
            _RELOCATION.iter_unpack(sections[".rela.dyn"].data() if ".rela.dyn" in sections else b"")
        )
        self.metadata: dict[str, Any] = {"amdhsa.kernels": []}
        for note in sections[".note"].iter_notes():
            if note["n_type"] == _NT_AMDGPU_METADATA:
                self.metadata["amdhsa.kernels"] += msgpack.unpackb(note["n_descdata"])["amdhsa.kernels"]


@lru_cache(maxsize=64)
def _parse(image: bytes) -> _File:
    try:
        return _File(image)
    except (ELFError, KeyError, ValueError, struct.error) as error:
        raise InvalidCodeObject(f"not an AMDGPU code object: {error}") from error


def _architecture(machine: int) -> Architecture:
    for architecture in ARCHITECTURES.values():
        if machine in architecture.elf_machines:
            return architecture
    raise InvalidCodeObject(f"the code object is for another GPU (ELF machine {machine:#x})")
