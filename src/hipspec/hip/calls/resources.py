"""What a scenario's calls have created, and what they have changed for the whole process."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from hipspec.expressions.values import Address
from hipspec.hip import catalogue
from hipspec.hip.calls.effects import CREATES, DESTROYS, FOLLOWED, NO_EFFECT, UNDONE, ProcessChange
from hipspec.hip.calls.unpacking import Struct

_DESTROYERS = {creator: destroyer for destroyer, creators in CREATES.items() for creator in creators.split()}
_CHANGES = {function: change for change, functions in UNDONE.items() for function in functions.split()}
# A function with no stated effect counts as one that changes the process.
_LEAVE_THE_PROCESS = frozenset([*_DESTROYERS, *DESTROYS, *FOLLOWED, *_CHANGES, *NO_EFFECT])
_SET_THEIR_FIRST_ARGUMENT = ("hipMemPoolSet", "hipStreamSetAttribute", "hipStreamCopyAttributes")
_MOVES_THE_REFERENCES = 1  # hipGraphUserObjectMove
# What these do or report depends on all that the process has run, such as a kernel that printed or recursed.
HISTORY_SENSITIVE = frozenset(
    {"hipDeviceSetLimit", "hipDeviceGetLimit", "hipGetDeviceFlags", "hipDevicePrimaryCtxGetState", "hipMemGetInfo"}
    | {"hipSetValidDevices"}
)
SEES_OTHER_PROCESSES = frozenset({"hipMemGetInfo"})
_HOLD_VIRTUAL_MEMORY = frozenset(
    {"hipMemAddressReserve", "hipMemCreate", "hipMemRetainAllocationHandle", "hipMemMap"}
    | {"hipMemAddressFree", "hipMemRelease", "hipMemUnmap"}
)
NO_CAPTURE_ENDED = ("hipErrorInvalidValue", "hipErrorStreamCaptureWrongThread", "hipErrorStreamCaptureUnmatched")


@dataclass(frozen=True)
class Effects:
    name: str  # without the suffix for the per-thread default stream
    destroyer: str | None
    destroys: bool
    lasting: bool
    change: ProcessChange | None
    is_followed: bool  # false if a call that succeeds leaves nothing to note
    graph: int | None  # the position of the graph whose nodes it gives
    is_per_thread: bool  # it has that suffix

    def stream(self, given: Any) -> Any:
        """Gives the stream that an argument stands for."""
        is_default = self.is_per_thread and given in (None, 0, catalogue.constants["hipStreamLegacy"])
        return catalogue.constants["hipStreamPerThread"] if is_default else given

    def made(self, results: Sequence[object]) -> Any:
        """Gives the one of a call's results that it may have created."""
        return results[-1 if self.name.endswith("LinkCreate") else 0] if results else None

    @property
    def creates(self) -> bool:
        return self.destroyer is not None or (self.graph is not None and "Add" in self.name)


@cache
def effects_of(function: str) -> Effects:
    name = function.removesuffix("_spt")
    known = catalogue.functions.get(function)
    types = [parameter.type.name for parameter in known.parameters] if known else []
    gives_nodes = "hipGraph_t" in types and "hipGraphNode_t*" in types
    graph = types.index("hipGraph_t") if gives_nodes else None
    lasting = name not in _LEAVE_THE_PROCESS
    is_followed = name not in NO_EFFECT or graph is not None
    destroyer, change = _DESTROYERS.get(name), _CHANGES.get(name)
    return Effects(name, destroyer, name in DESTROYS, lasting, change, is_followed, graph, name != function)


class Resources:
    def __init__(self) -> None:
        self.live: dict[int, str] = {}  # each handle with its destroyer, oldest first
        self.destroyers: dict[int, str] = {}  # of the destroyed ones too
        self.capturing: set[int] = set()
        self.borrowed: dict[int, int | None] = {}  # by stream: the existing graph that it last captured into
        self.graph_of: dict[int, int] = {}
        self.device_was_set = False
        self._changed = False
        self.changes: set[ProcessChange] = set()
        self._references = Counter[object]()  # that the scenario holds, to a user object or to virtual memory

    @property
    def process_changed(self) -> bool:
        return self._changed or any(count > 0 for count in self._references.values())

    def succeeded(self, effects: Effects, arguments: Mapping[str, object], packed: Sequence[Any], made: Any) -> None:
        name = effects.name
        self._changed |= effects.lasting
        if effects.change:
            self.changes.add(effects.change)
        returns_borrowed = name == "hipStreamEndCapture" and made == self.borrowed.get(effects.stream(packed[0]))
        if effects.destroyer and not returns_borrowed:
            self._created(effects, packed[0] if name == "hipHostRegister" else made)
        if effects.graph is not None:
            for each in made if isinstance(made, list) else [made]:
                if isinstance(each, Address):
                    self.graph_of[each] = Address(packed[effects.graph])
        if effects.destroys:
            self.live.pop(packed[0], None)
            self._changed |= packed[0] in self.capturing
        if effects.destroys or name == "hipStreamEndCapture":
            self.capturing.discard(effects.stream(packed[0]))
        elif name.startswith("hipStreamBeginCapture"):
            self.capturing.add(stream := effects.stream(packed[0]))
            self.borrowed[stream] = packed[1] if name.endswith("ToGraph") else None
        elif name == "hipSetDevice":
            self.device_was_set = True
        elif name == "hipDeviceReset":
            self.live.clear()
            self.capturing.clear()
        elif name.startswith(_SET_THEIR_FIRST_ARGUMENT):
            self._changed |= packed[0] not in self.live  # a device's own pool or stream
        elif "UserObject" in name or name in _HOLD_VIRTUAL_MEMORY:
            self._count_references(name, packed, made)
        elif name == "hipGraphAddNode" and (not isinstance(node := arguments["nodeParams"], dict) or "alloc" in node):
            self.changes.add(ProcessChange.GRAPH_MEMORY)

    def failed(self, effects: Effects, packed: Sequence[object], code: str) -> None:
        if effects.name == "hipStreamEndCapture" and (stream := effects.stream(packed[0])) in self.capturing:
            self.changes.add(ProcessChange.FAILED_CAPTURE)
            if code not in NO_CAPTURE_ENDED:
                self.capturing.discard(stream)
                self.live.pop(self.borrowed[stream] or 0, None)  # CUDA destroys it with the capture

    def _created(self, effects: Effects, made: object) -> None:
        assert effects.destroyer is not None
        handle = made.field("ptr") if isinstance(made, Struct) else made
        if effects.name.endswith("Async"):
            self.changes.add(ProcessChange.DEFAULT_POOL)
        if effects.name.endswith("Async") and self.capturing:
            # It may belong to a graph, or else to a stream that is not being captured. Either pool must end empty.
            self.changes.add(ProcessChange.GRAPH_MEMORY)
        elif not isinstance(handle, int):
            self._changed = True  # the handle went where it cannot be followed, such as into a buffer
        elif handle:
            self._changed |= handle in self.live  # CUDA numbers textures and surfaces alike
            self.live[handle] = self.destroyers[handle] = effects.destroyer

    def _count_references(self, name: str, packed: Sequence[object], made: object) -> None:
        match name, packed:
            case "hipUserObjectCreate", [_, _, _, int(count), _]:
                self._references[made if isinstance(made, int) else 0] += count
            case "hipUserObjectRetain", [int(handle), int(count)]:
                self._references[handle] += count
            case "hipUserObjectRelease", [int(handle), int(count)]:
                self._references[handle] -= count
            case "hipGraphRetainUserObject", [_, int(handle), int(count), int(flags)] if flags & _MOVES_THE_REFERENCES:
                self._references[handle] -= count
            case "hipMemCreate" | "hipMemRetainAllocationHandle", _:
                self._references["handle", made if isinstance(made, int) else 0] += 1
            case "hipMemRelease", [handle]:
                self._references["handle", handle] -= 1
            case "hipMemAddressReserve" | "hipMemAddressFree", [_, int(size), *_]:
                self._references["reserved bytes"] += size if name == "hipMemAddressReserve" else -size
            case "hipMemMap" | "hipMemUnmap", [_, int(size), *_]:
                self._references["mapped bytes"] += size if name == "hipMemMap" else -size
