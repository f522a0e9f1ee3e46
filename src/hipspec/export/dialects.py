"""How HIP's functions, types and constants are spelt in a program for AMD, and in one for CUDA."""

import re
from dataclasses import replace
from typing import NamedTuple

from hipspec.errors import UnsupportedError, UsageError
from hipspec.hip import catalogue
from hipspec.hip.backends.amd import DRIVER_MEMSET_FUNCTIONS
from hipspec.hip.calls.unpacking import refuse_field
from hipspec.hip.catalogue.cuda.types import namesakes
from hipspec.hip.catalogue.model import CType, Enum, Function, Pointer, Record
from hipspec.hip.catalogue.store import Api


class Spelt(NamedTuple):
    """`function` has HIP's parameters, with the vendor's types. `nulls` are where the vendor takes more."""

    function: Function
    nulls: tuple[int, ...] = ()


class Hip:
    """To ops and expressions, a dialect stands where a backend does."""

    platform = "amd"
    tells_hip_version = True
    threads_need_a_context = False  # before they call the driver
    api: Api = catalogue.api

    def function(self, name: str) -> Spelt:
        _require_a_header(name)
        function = self.api.functions[name]
        if name not in DRIVER_MEMSET_FUNCTIONS:
            return Spelt(function)
        current = self.type("hipMemsetParams")
        pointer = Pointer("const DriverMemsetParams*", replace(current, name="DriverMemsetParams"), const=True)
        parameters = tuple(
            replace(each, type=pointer) if getattr(each.type, "target", None) is current else each
            for each in function.parameters
        )
        return Spelt(replace(function, parameters=parameters))

    def type(self, name: str) -> CType:
        return self.api.types[name]

    def constant(self, name: str) -> int:
        return self.api.constants[name]

    def constant_name(self, name: str, enum: CType | None = None) -> str:
        """Spells a constant, as a member of `enum` if it has one of that name."""
        return name


class Cuda(Hip):
    """The mapping says what corresponds. It holds no CUDA names but those of functions, so they are paired anew."""

    platform = "nvidia"
    tells_hip_version = False
    threads_need_a_context = True

    def __init__(self) -> None:
        from hipspec.hip.backends.nvidia.cuda import MAPPING
        from hipspec.hip.catalogue.cuda import declarations

        try:
            self._cuda, values = declarations.read()
        except ImportError as error:
            raise UsageError(f"--cuda needs cuda-bindings ({error}): pip install 'hipspec[nvidia]'") from None
        self.api = Api.load(MAPPING)
        errors = {
            code: name for name, code in reversed(values.items()) if name.startswith(("cudaError", "cudaSuccess"))
        }
        self._constants = namesakes(self.api.constants, values)
        self._constants |= {
            name: errors[code] for name, code in self.api.members("hipError_t").items() if code in errors
        }

    def function(self, name: str) -> Spelt:
        _require_a_header(name)
        if name not in self.api.functions:
            raise _lacks(name)
        mapped, route = self.api.functions[name], self.api.route(name)
        if route is None:  # an adapter, which cuda_adapters.h has under HIP's name
            parameters = tuple(replace(each, type=self._counterpart(each.type)) for each in mapped.parameters)
            return Spelt(replace(mapped, parameters=parameters))
        native = self._cuda.functions[route.name]
        given = (each for position, each in enumerate(native.parameters) if position not in route.nulls)
        parameters = tuple(
            replace(ours, type=theirs.type) for ours, theirs in zip(mapped.parameters, given, strict=True)
        )
        return Spelt(replace(native, parameters=parameters), route.nulls)

    def type(self, name: str) -> CType:
        return self._counterpart(catalogue.types[name])

    def constant(self, name: str) -> int:
        if name not in self.api.constants:
            raise _lacks(name)
        return self.api.constants[name]

    def constant_name(self, name: str, enum: CType | None = None) -> str:
        members = namesakes([name], enum.members) if isinstance(enum, Enum) else {}
        if members and isinstance(enum, Enum) and enum.members[members[name]] == self.constant(name):
            return members[name]
        return self._constants.get(name) or str(self.constant(name))

    def _counterpart(self, hip: CType) -> CType:
        if isinstance(hip, Pointer):
            target = hip.target and self._counterpart(hip.target)
            return replace(hip, name=f"{'const ' * hip.const}{target.name if target else 'void'}*", target=target)
        if not hip.name.lower().startswith("hip"):
            return hip
        named = self.api.cuda_name(hip.name)
        if not (found := named or namesakes([hip.name], self._cuda.types).get(hip.name)):
            raise _lacks(hip.name)
        return self._cuda.types[found]


def field_of(record: Record, name: str) -> tuple[str, CType]:
    """Gives the field of either vendor's struct that HIP calls `name`."""
    is_cuda = record.name.lower().startswith("cu")
    spelt = namesakes([name], record.fields).get(name, name) if is_cuda else name
    if spelt not in record.fields and is_cuda:
        raise _lacks(f"the field {name} in {record.name}")
    return spelt, (record.fields.get(spelt) or refuse_field(record, name)).type


def _require_a_header(function: str) -> None:
    if re.search("^hiprtc|R0000|GL|hipGetCmdName|TracerCallback", function):
        raise UnsupportedError(f"{function} has no form in C++ here: an exported program uses the runtime API alone")


def _lacks(name: str) -> UnsupportedError:
    return UnsupportedError(f"CUDA has no counterpart to {name}")
