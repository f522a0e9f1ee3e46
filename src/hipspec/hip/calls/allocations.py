"""Where a scenario's memory lies, so that the host touches only what is its own.

The runtime is not asked, since a call between two steps would change its last error, and a callback may make none.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hipspec.errors import CannotJudgeError
from hipspec.expressions.values import Address, Constant
from hipspec.hip.calls.arguments import Out, Reference
from hipspec.hip.calls.unpacking import Struct

_ON_THE_HOST = {"hipHostMalloc", "hipHostAlloc", "hipMallocHost", "hipMemAllocHost", "hipMallocManaged"}
_PLACED_BY_A_LOCATION = {"hipMallocFromPoolAsync", "hipMemMap"}
_TAKE_A_LOCATION = {"hipMemPoolCreate", "hipMemCreate", "hipMemGetMemPool", "hipMemGetDefaultMemPool"}
_FREE = {"hipFree", "hipFreeAsync", "hipHostFree", "hipFreeHost", "hipMemUnmap", "hipDeviceReset"}
NOTED = frozenset(
    {"hipMalloc", "hipMallocAsync", "hipExtMallocWithFlags", "hipMallocPitch", "hipMemAllocPitch", "hipMalloc3D"}
    | {"hipGetSymbolAddress", "hipModuleGetGlobal", "hipGraphAddMemAllocNode"}
    | _ON_THE_HOST
    | _PLACED_BY_A_LOCATION
    | _TAKE_A_LOCATION
    | _FREE
)


class KnownAllocation(NamedTuple):
    size: int
    on_device: bool


class Allocations(dict[int, KnownAllocation]):
    """By address."""

    _host_was_named = False  # as a location, so that a pool or a mapping may lie there

    def note(self, function: str, arguments: Mapping[str, object], packed: list[Any], results: list[Any]) -> None:
        """Takes a call of one of `NOTED` that succeeded."""
        if function in _TAKE_A_LOCATION:
            self._host_was_named |= _names_the_host(dict(arguments))
        elif function == "hipDeviceReset":
            self.clear()
        elif function in _FREE:
            self.pop(packed[0], None)
        else:
            address, size = extent(function, arguments, packed, results)
            on_host = (
                function in _ON_THE_HOST
                or (function in _PLACED_BY_A_LOCATION and self._host_was_named)
                or (function == "hipExtMallocWithFlags" and packed[2])  # fine-grained, uncached or a signal
            )
            if isinstance(address, int) and isinstance(size, int):
                self[address] = KnownAllocation(size, not on_host)

    def check_host_access(self, address: int, size: int, what: str) -> None:
        for start, allocation in reversed(list(self.items())):
            if start <= address < start + allocation.size:
                if allocation.on_device:
                    raise CannotJudgeError(
                        f"{what} is in device memory, which the host cannot read; view it with `memory: device`"
                    )
                if address + size > start + allocation.size:
                    raise CannotJudgeError(f"{what} runs past the end of an allocation of {allocation.size} bytes")
                return


def extent(function: str, arguments: Mapping[str, object], packed: list[Any], results: list[Any]) -> tuple[Any, Any]:
    match function, results:
        case "hipMemMap", _:
            return packed[0], packed[1]
        case "hipMallocPitch" | "hipMemAllocPitch", [address, int(pitch)]:
            return address, pitch * packed[3]
        case "hipMalloc3D", [Struct() as made]:
            _, height, depth = memoryview(packed[1]).cast("Q")
            pitch = made.field("pitch")
            return made.field("ptr"), pitch * height * depth if isinstance(pitch, int) else None
        case "hipGraphAddMemAllocNode", [*_, Struct() as parameters]:
            return parameters.field("dptr"), parameters.field("bytesize")
        case "hipModuleGetGlobal", [address, size]:
            return address, size
        case "hipGetSymbolAddress" | "hipModuleGetGlobal", [Address() as address]:
            return address, 1
        case _, [Address() as address] if "size" in arguments:
            return address, packed[1]
    return None, None


def _names_the_host(value: object) -> bool:
    if isinstance(value, Out | Reference):
        return _names_the_host(value.init)
    if isinstance(value, dict):
        return any(map(_names_the_host, value.values()))
    return isinstance(value, Constant) and ("TypeHost" in value.name or "TypeManaged" in value.name)
