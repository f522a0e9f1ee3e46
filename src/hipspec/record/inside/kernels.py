"""The program's kernels and device variables, and the arguments that it gives to a kernel."""

import ctypes
import struct
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from hipspec.hip import catalogue
from hipspec.hip.calls.unpacking import FLOAT_FORMATS
from hipspec.hip.compiler import bundle
from hipspec.hip.compiler.binary import KernelParameter
from hipspec.hip.compiler.prebuilt import Contents, prototype
from hipspec.record.inside import memory
from hipspec.record.inside.things import Things
from hipspec.record.log import Data, DeviceSymbol, Gap, LogWriter, Members

_REGISTRATION = struct.Struct("<6Q")  # as in wrappers.c
_FAT_BINARY = 0
_MARKS = {catalogue.constants[f"HIP_LAUNCH_PARAM_{mark}"]: mark for mark in ("BUFFER_POINTER", "BUFFER_SIZE")}


class Code(NamedTuple):
    data: Data
    contents: Contents

    def symbol(self, lowered: str) -> DeviceSymbol:
        is_kernel = lowered in self.contents.kernels
        return DeviceSymbol(lowered, self.data, self.contents.signature(lowered) if is_kernel else None)


class ProgramKernels:
    def __init__(self, log: LogWriter, things: Things, arch: str | None) -> None:
        self._log, self._things, self._arch = log, things, arch
        self._newest = ctypes.c_size_t.in_dll(ctypes.CDLL(None), "hipspec_registered")
        self._seen = 0
        self._bundles: dict[int, Callable[[], Code | None]] = {}
        self._registered: dict[int, Callable[[], DeviceSymbol | None]] = {}
        self.sizes: dict[str, int] = {}  # of variables, by lowered name
        self.code = cache(self._code)

    def at(self, address: int) -> DeviceSymbol | None:
        """Gives what a host address stands for."""
        if self._newest.value != self._seen:
            self._read_registrations()
        return self._registered[address]() if address in self._registered else None

    def image_at(self, address: int) -> Code | None:
        return self.code(bundle.read_whole(lambda size: bytes(memory.read(address, size))))

    def image_in(self, path: str) -> Code | None:
        return self.code(bundle.decompressed(Path(path).read_bytes())) if Path(path).is_file() else None

    def values(self, kernel: DeviceSymbol, array: int, pointer: Callable[[int], Any]) -> list[Any] | None:
        """Reads a `void**` of arguments."""
        assert kernel.signature is not None
        declared = kernel.signature.parameters
        places = memory.read(array, 8 * len(declared)).ljust(8 * len(declared), b"\0")
        contents = [memory.read(at, each.size) for at, each in zip(memoryview(places).cast("Q"), declared, strict=True)]
        if any(len(content) < each.size for content, each in zip(contents, declared, strict=True)):
            return None
        return [self._value(each, bytes(content), pointer) for each, content in zip(declared, contents, strict=True)]

    def packed(self, extra: int) -> Members | None:
        """Reads the block of arguments that `extra` leads to."""
        given = {}
        while (mark := memory.word(extra)) in _MARKS:
            given[_MARKS[mark]], extra = memory.word(extra + 8), extra + 16
        if len(given) < len(_MARKS):
            return None
        return self._members(bytes(memory.read(given["BUFFER_POINTER"], memory.word(given["BUFFER_SIZE"]) % 2**32)))

    def _value(self, declared: KernelParameter, content: bytes, pointer: Callable[[int], Any]) -> Any:
        if declared.kind == "bytes":
            return self._members(content)
        if declared.kind == "float":
            return struct.unpack(FLOAT_FORMATS[declared.size], content)[0]
        number = int.from_bytes(content, "little", signed=declared.kind == "signed")
        if declared.kind == "pointer":
            return pointer(number)
        return next((ref for _, ref in self._things.pointers_in(content)), number)

    def _members(self, content: bytes) -> Members:
        return Members(content, self._things.pointers_in(content))

    def _read_registrations(self) -> None:
        newest = place = self._newest.value
        notes = []
        while place != self._seen:
            place, *note = _REGISTRATION.unpack(ctypes.string_at(place, _REGISTRATION.size))
            notes.append(note)
        self._seen = newest
        for kind, first, second, name, result in reversed(notes):
            if kind == _FAT_BINARY:
                self._bundles[result] = cache(partial(self.image_at, memory.word(first + 8)))
            elif first in self._bundles:
                load = partial(self._symbol, self._bundles[first], name)
                self._registered.setdefault(second, cache(load))

    def _symbol(self, code: Callable[[], Code | None], name: int) -> DeviceSymbol | None:
        if (found := code()) is None:
            return None
        for variable in found.contents.variables:
            if variable.endswith(".managed"):
                shown = prototype(variable).name
                self._log.add(
                    Gap(f"the __managed__ variable {shown}", is_certain=False)
                )  # a kernel that uses it faults
        self.sizes |= found.contents.variables
        return found.symbol(memory.text(name))

    def _code(self, image: bytes) -> Code | None:
        """Signatures are the same on all architectures, but each may have kernels of its own."""
        images = bundle.code_objects(image) or {"": image}
        suited = [each for target, each in images.items() if self._arch and bundle.runs_on(target, self._arch)]
        try:
            contents = Contents.of((suited or [*images.values()])[0])
        except Exception:  # it is no code object, which the runtime will say too
            return None
        return Code(self._log.store(image), contents)
