"""What a scenario's calls have created, and what they have changed for the whole process."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from hipspec import catalogue
from hipspec.calls.unpacking import Struct
from hipspec.expressions.values import Address

_CREATED_BY = {
    "hipGraphDestroy": "hipGraphCreate hipGraphClone hipStreamEndCapture",
    "hipGraphExecDestroy": "hipGraphInstantiate hipGraphInstantiateWithFlags hipGraphInstantiateWithParams",
    "hipStreamDestroy": "hipStreamCreate hipStreamCreateWithFlags hipStreamCreateWithPriority "
    "hipExtStreamCreateWithCUMask",
    "hipEventDestroy": "hipEventCreate hipEventCreateWithFlags hipIpcOpenEventHandle",
    "hipFree": "hipMalloc hipExtMallocWithFlags hipMallocManaged hipMallocPitch hipMemAllocPitch hipMalloc3D "
    "hipMallocAsync hipMallocFromPoolAsync",
    "hipHostFree": "hipHostMalloc hipHostAlloc hipMallocHost hipMemAllocHost",
    "hipHostUnregister": "hipHostRegister",
    "hipFreeArray": "hipMallocArray hipMalloc3DArray",
    "hipArrayDestroy": "hipArrayCreate hipArray3DCreate",
    "hipModuleUnload": "hipModuleLoad hipModuleLoadData hipModuleLoadDataEx hipModuleLoadFatBinary",
    "hipLibraryUnload": "hipLibraryLoadData hipLibraryLoadFromFile",
    "hipMemPoolDestroy": "hipMemPoolCreate",
}
_DESTROYERS = {creator: destroyer for destroyer, creators in _CREATED_BY.items() for creator in creators.split()}
_OTHER_DESTROYERS = ("hipFreeAsync", "hipFreeHost")
# What these change outlives the scenario, or they make something that is not tracked here.
_LASTING = re.compile(
    r"hip(DeviceReset|DeviceSet|SetDeviceFlags|SetValidDevices|DeviceEnablePeer|DeviceDisablePeer|Ctx(?!Get)|GreenCtx"
    r"|DevicePrimaryCtx(?!Get)|FuncSet|KernelSet|MemSetMemPool|ThreadExchange|MemAddressReserve|MemCreate|MemImport"
    r"|MemPoolImport|IpcOpenMem|ConfigureCall|SetupArgument|Profiler|Ext\w+Logging|GraphAddMemAllocNode|.*Tex|.*Surf)"
)
# What these do or report depends on all that the process has run, such as a kernel that printed or recursed.
SENSE_HISTORY = frozenset(
    {"hipDeviceSetLimit", "hipDeviceGetLimit", "hipGetDeviceFlags", "hipDevicePrimaryCtxGetState", "hipMemGetInfo"}
    | {"hipDeviceGetGraphMemAttribute", "hipDeviceGetDefaultMemPool", "hipDeviceGetMemPool", "hipMemGetDefaultMemPool"}
)
_NO_CAPTURE_ENDED = ("hipErrorInvalidValue", "hipErrorStreamCaptureWrongThread", "hipErrorStreamCaptureUnmatched")


@dataclass(frozen=True)
class Effects:
    name: str  # without the suffix for the per-thread default stream
    destroyer: str | None
    destroys: bool
    lasting: bool
    graph: int | None  # the position of the graph whose nodes it gives

    @property
    def creates(self) -> bool:
        return self.destroyer is not None or (self.graph is not None and "Add" in self.name)


@cache
def effects_of(function: str) -> Effects:
    name = function.removesuffix("_spt")
    types = [parameter.type.name for parameter in catalogue.functions[function].parameters]
    gives_nodes = "hipGraph_t" in types and "hipGraphNode_t*" in types
    destroys = name in _CREATED_BY or name in _OTHER_DESTROYERS
    graph = types.index("hipGraph_t") if gives_nodes else None
    return Effects(name, _DESTROYERS.get(name), destroys, bool(_LASTING.match(name)), graph)


class Resources:
    def __init__(self) -> None:
        self.live: dict[int, str] = {}  # each handle with its destroyer, oldest first
        self.destroyers: dict[int, str] = {}  # of the destroyed ones too
        self.capturing: set[int] = set()
        self.borrowed: dict[int, int | None] = {}  # by stream: the existing graph that it last captured into
        self.graph_of: dict[int, int] = {}
        self.device_was_set = False
        self.process_changed = False

    def succeeded(self, effects: Effects, arguments: Mapping[str, Any], packed: Sequence[Any], made: Any) -> None:
        """`made` is the call's first result."""
        name = effects.name
        self.process_changed |= effects.lasting
        returns_borrowed = name == "hipStreamEndCapture" and made == self.borrowed.get(packed[0])
        if effects.destroyer and not returns_borrowed:
            self._created(effects, packed[0] if name == "hipHostRegister" else made)
        if effects.graph is not None:
            for node in made if isinstance(made, list) else [made]:
                if isinstance(node, Address):
                    self.graph_of[node] = Address(packed[effects.graph])
        if effects.destroys:
            self.live.pop(packed[0], None)
            self.process_changed |= packed[0] in self.capturing
        if effects.destroys or name == "hipStreamEndCapture":
            self.capturing.discard(packed[0])
        elif name.startswith("hipStreamBeginCapture"):
            self.capturing.add(packed[0])
            self.borrowed[packed[0]] = packed[1] if name.endswith("ToGraph") else None
        elif name == "hipSetDevice":
            self.device_was_set = True
        elif name == "hipDeviceReset":
            self.live.clear()
            self.capturing.clear()
        elif name.startswith("hipMemPoolSet"):
            self.process_changed |= packed[0] not in self.live  # a device's own pool
        elif name == "hipGraphAddNode":
            self.process_changed |= not isinstance(arguments["nodeParams"], dict) or "alloc" in arguments["nodeParams"]

    def failed(self, effects: Effects, packed: Sequence[Any], code: str) -> None:
        if effects.name == "hipStreamEndCapture" and packed[0] in self.capturing:
            self.process_changed = True  # some releases never quite recover from a capture that went wrong
            if code not in _NO_CAPTURE_ENDED:
                self.capturing.discard(packed[0])
                self.live.pop(self.borrowed[packed[0]] or 0, None)  # CUDA destroys it with the capture

    def _created(self, effects: Effects, made: Any) -> None:
        assert effects.destroyer is not None
        handle = made.field("ptr") if isinstance(made, Struct) else made
        if effects.name.endswith("Async") and self.capturing:
            self.process_changed = True  # the allocation belongs to a graph
        elif isinstance(handle, int) and handle:
            self.live[handle] = self.destroyers[handle] = effects.destroyer
