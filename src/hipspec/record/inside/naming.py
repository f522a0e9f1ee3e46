"""Replaces the addresses in a call's arguments and results by the things that they stand for."""

import os
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from hipspec.expressions.values import Address
from hipspec.hip.calls.resources import Effects
from hipspec.hip.catalogue.model import Callback, Handle, Record
from hipspec.hip.compiler.prebuilt import prototype
from hipspec.record.inside import conventions, memory
from hipspec.record.inside.arguments import Text
from hipspec.record.inside.kernels import Code, ProgramKernels
from hipspec.record.inside.things import Things
from hipspec.record.log import (
    DeviceSymbol,
    Gap,
    KernelArguments,
    LogWriter,
    Members,
    ModuleImage,
    New,
    OutArgument,
    Ref,
    Thing,
)

_SPECIAL_STREAMS = {1: "hipStreamLegacy", 2: "hipStreamPerThread"}
_SIGNAL_MEMORY = "hipMallocSignalMemory"
_KINDS = {"graph_node": "node", "graph_exec": "exec", "mem_pool": "pool", "ctx": "context", "texture_object": "texture"}
_KINDS |= {"surface_object": "surface", "mem_generic_allocation_handle": "allocation", "function": "kernel"}
_ALLOCATE = ("hipMemAddressReserve", "hipGraphAddMemAllocNode", "hipGraphAddNode")


@cache
def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


@cache
def _kind(type_name: str) -> str:
    kind = snake_case(type_name.removeprefix("hip").removesuffix("_t"))
    return _KINDS.get(kind, kind)


class Namer:
    """Holds what outlasts a call."""

    def __init__(self, log: LogWriter, things: Things, kernels: ProgramKernels) -> None:
        self.log, self.things, self.kernels = log, things, kernels
        self.modules: dict[Thing, Code] = {}
        self.functions: dict[Thing, DeviceSymbol] = {}
        self.pitches: dict[int, Thing] = {}


class Naming:
    """Names one call."""

    def __init__(self, namer: Namer, effects: Effects, given: dict[str, Any]) -> None:
        self._namer, self._things, self._effects, self._given = namer, namer.things, effects, given
        self.handles: list[Thing] = []  # among the arguments, and then among the results
        self.kernel_memory: dict[Thing, bool] = {}  # what kernels are given, and whether they may write it
        self.runs_kernel = False
        self._code: Code | None = None
        self.arguments: dict[str, Any] = self._named(given, "")

    def _named(self, value: Any, name: str) -> Any:
        kind = type(value)
        if kind is int:
            pitch = self._namer.pitches.get(value) if "itch" in name else None
            return Ref(pitch, pitch.start) if pitch and pitch.is_live else value
        if kind is Address:
            return self._address(value, name)
        if kind is dict:
            named = {key: self._named(item, key) for key, item in value.items() if not _holds_arguments(key, item)}
            if len(named) < len(value):
                return {key: named[key] if key in named else self._kernel_arguments(value, key) for key in value}
            return named
        if kind is list:
            return [self._named(item, name) for item in value]
        if kind is OutArgument:
            return OutArgument(self._named(value.init, name), value.count, value.type)
        return self._text(value, name) if kind is Text else value

    def _text(self, text: str, name: str) -> Any:
        if name in conventions.IMAGE_FILES and (code := self._namer.kernels.image_in(text)):
            self._code = code
            return ModuleImage(code.data, is_file=True)
        if name == "path" and os.path.basename(text) and os.access(os.path.dirname(text) or ".", os.W_OK):
            return f"scratch_file({os.path.basename(text)!a})"
        return {"text": os.fsencode(text).decode(errors="replace")}

    def _address(self, address: Address, name: str) -> Any:
        ctype = address.type
        assert ctype is not None
        if not address:
            return "nullptr" if not isinstance(ctype, Record) else {}
        if isinstance(ctype, Handle | Record | Callback):
            return self._handle(address, name)
        if name in conventions.IMAGES and (code := self._namer.kernels.image_at(address)):
            self._code = code
            return ModuleImage(code.data, is_file=False)
        if symbol := self._namer.kernels.at(address):
            return symbol
        return self._pointer(address)

    def _handle(self, address: Address, name: str) -> Any:
        assert address.type is not None
        thing = self._things.handles.get(address)
        if thing is None and isinstance(address.type, Callback):
            self._namer.log.add(Gap("the body of a callback, in whose place the case has one that does nothing"))
            thing = self._things.add_handle(Thing("callback", int(address)))
        if thing:
            self.handles.append(thing)
            return Ref(thing, thing.start)
        if address.type.name == "hipStream_t" and address in _SPECIAL_STREAMS:
            return _SPECIAL_STREAMS[address]
        if isinstance(address.type, Record) or memory.read(address, 1):
            what = f"the {address.type.name} that {self._effects.name} takes as `{name}`, which no recorded call gave"
            self._namer.log.add(Gap(what))
        return {} if isinstance(address.type, Record) else self._namer.kernels.at(address) or self._pointer(address)

    def _pointer(self, address: int) -> Any:
        thing = self._things.memory_at(address) or self._things.handles.get(address)
        if thing is None and memory.read(address, 1):
            thing = self._things.pageable(int(address), address + 1)
        if thing:
            return Ref(thing, int(address))
        return "nullptr" if not address else int(address) - (1 << 64) * (address >= 1 << 63)

    def _kernel_arguments(self, given: Mapping[str, Any], key: str) -> Any:
        kernels, address = self._namer.kernels, given[key]
        target = next((given[each] for each in conventions.KERNELS if each in given), 0)
        handle = self._things.handles.get(target)
        kernel = self._namer.functions.get(handle) if handle else kernels.at(target)
        self.runs_kernel = True
        if key == "extra" and (block := kernels.packed(address)):
            self._note(block, writes=True)
            return block
        values = kernels.values(kernel, address, self._pointer) if kernel and kernel.signature else None
        if kernel is None or values is None or key == "extra":
            if kernel:
                self._namer.log.add(Gap(f"the arguments that {self._effects.name} is given, which cannot be read"))
            return ["nullptr"]
        for value, spelling in zip(values, (*prototype(kernel.lowered).types, *[""] * len(values)), strict=False):
            self._note(value, writes=not spelling.endswith("const*"))
        return KernelArguments(kernel, values, is_in_module=bool(handle and handle.owner))

    def _note(self, value: Any, writes: bool) -> None:
        refs = [ref for _, ref in value.pointers] if isinstance(value, Members) else [value]
        for ref in refs:
            if isinstance(ref, Ref):
                self.kernel_memory[ref.thing] = writes or self.kernel_memory.get(ref.thing, False)

    def results(self, found: dict[str, Any], succeeded: bool, owner: Thing | None) -> dict[str, Any]:
        """None stands for an address that has no name, and needs none."""
        others = [each for each in self.handles if each.kind != "node"]
        self._owner = owner or next(iter(others), None) or next((each.owner for each in self.handles), None)
        self._found, self._is_first = found, succeeded
        return {name: self._result(value, name, is_whole=True) for name, value in found.items()}

    def _result(self, value: Any, name: str, is_whole: bool = False) -> Any:
        if isinstance(value, dict):
            return {key: self._result(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [self._result(item, name) for item in value]
        if isinstance(value, Text):
            return repr(str(value))
        if name == "pitch" and self._effects.destroyer:
            allocation = self._things.memory_at(_first_address(self._found))
            self._namer.pitches[value] = pitch = Thing("pitch", value, owner=allocation)
            return New(pitch)
        if not isinstance(value, Address):
            return value
        if not value:
            return "nullptr"
        is_first, self._is_first = self._is_first, False
        if isinstance(value.type, Handle | Record | Callback):
            return self._new_handle(value, is_made=is_first and self._effects.creates)
        is_made = (is_first and bool(self._effects.destroyer)) or (name == "dptr" and self._effects.name in _ALLOCATE)
        thing = self._things.memory_at(value)
        if not is_made and self._effects.name not in _ALLOCATE[:1]:
            if thing and thing.is_live and (value < thing.start + thing.size or not is_whole):
                return Ref(thing, int(value))
            if symbol := self._namer.kernels.at(value):
                return symbol
            if not is_whole or self._effects.name in conventions.GIVE_FUNCTIONS:
                return None
        return New(self._things.add_memory(Thing(self._memory_kind(), int(value), self._size() or 1)))

    def _new_handle(self, address: Address, is_made: bool) -> Any:
        assert address.type is not None
        thing = self._things.handles.get(address)
        if thing and thing.is_live and not is_made:
            return Ref(thing, thing.start)
        if isinstance(address.type, Callback):
            return None
        if address.type.name == "hipStream_t" and address in _SPECIAL_STREAMS:
            return _SPECIAL_STREAMS[address]
        owner = None if self._effects.destroyer else self._owner
        thing = self._things.add_handle(Thing(_kind(address.type.name), int(address), owner=owner))
        self.handles.append(thing)
        self._note_code(thing)
        return New(thing)

    def _note_code(self, thing: Thing) -> None:
        namer, given = self._namer, self._given
        name = given.get("kname") or given.get("name")
        if self._code:
            namer.modules[thing] = self._code
        elif thing.owner in namer.modules and isinstance(name, Text):
            namer.functions[thing] = namer.modules[thing.owner].symbol(name)
        elif symbol := namer.functions.get(thing.owner or thing) or namer.kernels.at(given.get("symbolPtr", 0)):
            namer.functions[thing] = symbol

    def _memory_kind(self) -> str:
        if self._effects.name == "hipMallocManaged":
            return "managed"
        is_pinned = self._effects.destroyer == "hipHostFree" or self._given.get("flags") == _SIGNAL_MEMORY
        return "pinned" if is_pinned else "device"

    def _size(self) -> int:
        given, found = self._given, self._found
        if "pitch" in found:
            return int(found["pitch"] * given["height"])
        if "pitchedDevPtr" in found:
            return int(
                found["pitchedDevPtr"]["pitch"] * given["extent"].get("height", 0) * given["extent"].get("depth", 0)
            )
        if node := found.get("pNodeParams") or found.get("nodeParams"):
            return int(node.get("alloc", node).get("bytesize", 0))
        if isinstance(symbol := self.arguments.get("symbol"), DeviceSymbol):
            return self._namer.kernels.sizes.get(symbol.lowered, 0)
        if host := self._things.memory_at(given.get("hstPtr", 0)):
            return int(host.start + host.size - given["hstPtr"])
        return int(given.get("size") or given.get("sizeBytes") or found.get("bytes") or 0)


def _holds_arguments(key: str, value: object) -> bool:
    return (key in conventions.KERNEL_ARGUMENTS or key == "extra") and isinstance(value, Address) and bool(value)


def _first_address(found: dict[str, Any]) -> int:
    first = next(iter(found.values()))
    return int(first["ptr"] if isinstance(first, dict) else first)
