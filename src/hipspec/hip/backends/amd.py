"""AMD's HIP runtime, through hip-python's C layer."""

import ctypes
import re
import struct
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.errors import CannotJudgeError, NoRuntimeError, UnsupportedError
from hipspec.hip import capsules, catalogue, compiler, runtimes
from hipspec.hip.backends import native
from hipspec.hip.backends.base import Binding, Registration
from hipspec.hip.catalogue.model import CType, Enum, Field, Function, Pointer, Record
from hipspec.hip.runtimes.loading import load_compiler
from hipspec.hip.target import Target
from hipspec.system import elf

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu

# Before HIP 7 these take a struct of their own, with the fields of hipMemsetParams at other offsets.
DRIVER_MEMSET_FUNCTIONS = ("hipDrvGraphAddMemsetNode", "hipDrvGraphExecMemsetNodeSetParams")
_DRIVER_MEMSET_OFFSETS = {"dst": 0, "pitch": 8, "value": 16, "elementSize": 20, "width": 24, "height": 32}
_DRIVER_MEMSET_SIZE = 40
_SYMBOL = struct.Struct("<I2xH16x")  # name and section
_PUBLIC = re.compile(rb"hip(rtc)?[A-Z]\w*")


def open_backend(target: Target) -> "tuple[AmdBackend, VirtualGpu | None]":
    assert target.installation is not None
    virtual_arch = target.arch if target.capabilities.emulated else None
    gpu = runtimes.load(target.installation, virtual_arch=virtual_arch, needs_a_device=target.needs_a_device)
    return AmdBackend(target), gpu


class AmdBackend:
    """It asks the runtime all it needs at the start, since any later call would erase what hipGetLastError reports."""

    platform = "amd"
    has_slow_fills = True
    recovers_from_captures = False
    unmaps_idle_memory = False

    def __init__(self, target: Target) -> None:
        assert target.installation is not None
        self.target = target
        self._installation = installation = target.installation
        self._layer = import_module("rocm.bindings.cyhip")
        self.library = str(installation.library("amdhip64"))
        self._symbols = ctypes.CDLL(self.library)
        self._version: tuple[int, ...] = ()
        self._version = self._ask_version()
        devices = range(self._count_devices())
        self._architectures = tuple(dict.fromkeys(map(self._ask_architecture, devices)))

    @property
    def arch(self) -> str:
        return next(iter(self._architectures), "")

    def runtime_version(self) -> str:
        return "HIP " + (".".join(map(str, self._version)) or self._installation.version)

    def release(self) -> tuple[int, ...]:
        return self._version

    def hip_version(self) -> tuple[int, ...]:
        return self._version

    def bind(self, function: str) -> Binding:
        declared = signature(function, self._version)
        if function not in self._layer.__pyx_capi__:
            return self.bind_declared(declared)
        # hip-python would answer a missing symbol with an error code of its own making.
        if not hasattr(self._symbols, catalogue.api.symbol(function)):
            raise self._lacks(function)
        return Binding(declared, native.invoker(capsules.address(self._layer, function), declared))

    def bind_declared(self, function: Function) -> Binding:
        library = self._hiprtc if function.name.startswith("hiprtc") else self._symbols
        if not hasattr(library, function.name):
            raise self._lacks(function.name)
        return Binding(
            function, native.invoker(ctypes.cast(library[function.name], ctypes.c_void_p).value or 0, function)
        )

    def exports(self) -> list[str]:
        libraries = filter(None, map(self._installation.library, ("amdhip64", "hiprtc")))
        symbols = {name for library in libraries for name in exported_functions(library)}
        renamed = {catalogue.api.symbol(name): name for name in catalogue.functions}
        return sorted({renamed.get(symbol, symbol) for symbol in symbols})

    @cached_property
    def _hiprtc(self) -> ctypes.CDLL:
        try:
            load_compiler(self._installation)
        except NoRuntimeError as error:
            raise CannotJudgeError(str(error)) from None
        return ctypes.CDLL(str(self._installation.library("hiprtc")))

    def _lacks(self, function: str) -> UnsupportedError:
        return UnsupportedError(f"{self.runtime_version()} lacks {function}")

    def type(self, name: str) -> CType:
        return catalogue.types[name]

    def constant(self, name: str) -> int:
        return catalogue.constants[name]

    def build(self, request: compiler.Request) -> "compiler.Binary":
        """Builds for every architecture present: the runtime refuses a program that leaves one device out."""
        from hipspec.hip.compiler import bundle

        if request.code_objects:
            from hipspec.hip.compiler import prebuilt

            return prebuilt.load(request, self._architectures)
        return bundle.combine({each.arch: compiler.build(request.on(self.platform), each) for each in self._toolchains})

    def register(self, binary: "compiler.Binary") -> Registration:
        from hipspec.hip.compiler import static

        kind = static.JointRegistration if binary.parts else static.HipRegistration
        return kind(binary, self._installation, self.arch)

    @cached_property
    def _toolchains(self) -> "list[compiler.Hiprtc]":
        return [compiler.Hiprtc(self._installation, arch) for arch in self._architectures]

    def _count_devices(self) -> int:
        try:
            return self._ask_number("hipGetDeviceCount")
        except NoRuntimeError:
            if self.target.needs_a_device:
                raise
            return 0

    def _ask_version(self) -> tuple[int, ...]:
        number = self._ask_number("hipRuntimeGetVersion")
        return number // 10_000_000, number // 100_000 % 100, number % 100_000

    def _ask_number(self, function: str) -> int:
        number = ctypes.c_int()
        self._ask(function, ctypes.addressof(number))
        return number.value

    def _ask_architecture(self, device: int) -> str:
        record = _record("hipDeviceProp_t")
        properties = ctypes.create_string_buffer(record.size)
        self._ask("hipGetDeviceProperties", ctypes.addressof(properties), device)
        return ctypes.string_at(ctypes.addressof(properties) + record.fields["gcnArchName"].offset).decode()

    def _ask(self, function: str, *arguments: int) -> None:
        try:
            binding = self.bind(function)
        except UnsupportedError as error:
            raise NoRuntimeError(f"{error}. hipspec needs HIP 6.0 or later: name one with --rocm.") from error
        if code := binding.invoke(*arguments):
            assert isinstance(binding.function.result, Enum)
            name = next((name for name, value in binding.function.result.members.items() if value == code), code)
            raise NoRuntimeError(
                f"{self.library} does not start: {function} returned {name}. Set AMD_LOG_LEVEL=3 to see why."
            )


def exported_functions(library: Path) -> list[str]:
    names, symbols = elf.section(library, b".dynstr"), elf.section(library, b".dynsym")
    defined = (at for at, section in _SYMBOL.iter_unpack(symbols) if section)
    return [name[0].decode() for at in defined if (name := _PUBLIC.match(names, at))]


def signature(name: str, version: tuple[int, ...]) -> Function:
    """Gives a function as that version of HIP declares it."""
    function = catalogue.functions[name]
    if name not in DRIVER_MEMSET_FUNCTIONS or version >= (7,):
        return function
    current = _record("hipMemsetParams")
    fields = {field: Field(current.fields[field].type, offset) for field, offset in _DRIVER_MEMSET_OFFSETS.items()}
    older = Record(current.name, _DRIVER_MEMSET_SIZE, fields)
    parameters = tuple(
        replace(parameter, type=replace(parameter.type, target=older))
        if isinstance(parameter.type, Pointer) and parameter.type.target is current
        else parameter
        for parameter in function.parameters
    )
    return replace(function, parameters=parameters)


def _record(name: str) -> Record:
    record = catalogue.types[name]
    assert isinstance(record, Record)
    return record
