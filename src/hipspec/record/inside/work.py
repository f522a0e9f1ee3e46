"""Follows what each call queues, waits for or builds into a graph, so that host memory is looked at in time."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from hipspec.hip.calls.resources import NO_CAPTURE_ENDED, Effects
from hipspec.record.inside import memory
from hipspec.record.inside.copies import CopyAccess, accesses
from hipspec.record.inside.host_memory import HostMemory
from hipspec.record.inside.naming import Naming
from hipspec.record.inside.streams import Clock, Streams
from hipspec.record.inside.things import Things
from hipspec.record.log import HOST_MEMORIES, LogWriter, Span, Thing

_PER_THREAD = 2  # hipStreamPerThread
_ROLES = {
    "launch": r"hipGraphLaunch",
    "build": r"hip(Drv)?Graph(?!Upload|Destroy$|ExecDestroy)",
    "record": r"hipEventRecord",
    "wait": r"hipStreamWaitEvent",
    "finish": r"hip(Stream|Event)(Synchronize|Query)",
    "finish all": r"hip(Device|Ctx)Synchronize|hipDeviceReset|hip(Free|HostFree|FreeHost)$",
    "begin capture": r"hipStreamBeginCapture",
    "end capture": r"hipStreamEndCapture",
    "queue": r".*(Async|Launch|Memcpy|Memset)|hipStream(W\w+Value|BatchMemOp|AddCallback)|hipGraphUpload"
    r"|hipSetupArg|hipLinkAddData",
}
_TOUCHES_MEMORY = re.compile(
    r"Memcpy|Memset|SetupArg|LinkAddData|Value(32|64)|BatchMemOp|hipGraph(Add|Exec)?Node(SetParams)?$"
)
_BYTES_OF_FORMATS = {"8": 1, "16": 2, "HALF": 2}


@cache
def _role(name: str) -> tuple[str, bool]:
    role = next((role for role, pattern in _ROLES.items() if re.match(pattern, name)), "")
    return role, bool(_TOUCHES_MEMORY.search(name)) and "Get" not in name


@dataclass
class _Touched:
    """The host's memory in some work."""

    sources: dict[Span, None] = field(default_factory=dict)
    destinations: dict[Span, None] = field(default_factory=dict)
    by_kernels: dict[Thing, bool] = field(default_factory=dict)  # with whether they may write it
    has_kernels: bool = False

    def add(self, other: "_Touched") -> None:
        self.sources |= other.sources
        self.destinations |= other.destinations
        self.by_kernels |= {
            each: writes or self.by_kernels.get(each, False) for each, writes in other.by_kernels.items()
        }
        self.has_kernels |= other.has_kernels


class Tracker:
    """Holds what outlasts a call."""

    def __init__(self, log: LogWriter, things: Things) -> None:
        self.things, self.streams = things, Streams()
        self.memory = HostMemory(log, things, self.streams)
        self.devices: dict[int, int] = defaultdict(int)  # by thread
        self.element_sizes: dict[int, int] = defaultdict(lambda: 1)  # of arrays
        self.graphs: dict[Thing, _Touched] = defaultdict(_Touched)  # shared by those that are made from each other
        self.holders: set[int] = set()  # the graphs and registrations that may need pageable memory later
        self.registered: dict[int, Span] = {}
        self.copying: set[int] = set()  # the threads that are in a call which touches pageable memory

    @property
    def holds_pageable(self) -> bool:
        return bool(self.holders or self.copying or self.streams.captures or self.memory.is_in_use)

    def join(self, graphs: list[Thing]) -> _Touched:
        joint = self.graphs[graphs[0]]
        for graph in graphs[1:]:
            if (other := self.graphs.setdefault(graph, joint)) is not joint:
                joint.add(other)
                self.graphs.update({each: joint for each, touched in self.graphs.items() if touched is other})
        return joint


class CallWork:
    """Follows one call. It is made before the arguments are named, since a copy shows how large pageable memory is."""

    def __init__(self, tracker: Tracker, function: str, effects: Effects, thread: int, given: dict[str, Any]) -> None:
        self._tracker, self._streams, self._memory = tracker, tracker.streams, tracker.memory
        self._function, self._effects, self._thread, self._given = function, effects, thread, given
        self._role, touches_memory = _role(effects.name)
        self._touched = _Touched()
        self._awaited: Clock = {}  # as the call begins, since other threads may queue more
        self._spans: dict[Span, bool] = {}
        self._in_reach: set[Span] = set()  # of kernels that were not given them
        self._before: dict[Span, bytearray | None] = {}
        self._stream = self._find_stream() if self._role else None
        if effects.name == "hipHostRegister":
            self._claim(CopyAccess(given["hostPtr"], Span(int(given["hostPtr"]), given["sizeBytes"]), False))
        for access in accesses(effects.name, given, tracker.element_sizes.__getitem__) if touches_memory else ():
            if self._claim(access):
                (self._touched.destinations if access.writes else self._touched.sources)[access.span] = None

    @property
    def is_busy(self) -> bool:
        if self._role == "finish":
            return bool(self._awaited)
        return bool(self._streams.unfinished or self._streams.captures)

    @property
    def capture(self) -> Thing | None:
        """Gives what owns the nodes that a capturing stream reports."""
        return self._streams.captures.get(self._find_stream()) if "CaptureInfo" in self._function else None

    def begin(self, number: int, naming: Naming) -> None:
        touched = self._touched
        for span in self._memory.awaited:
            self._memory.state_writes(number, span)
        if self._role == "finish":
            self._awaited = self._streams.ahead_of(self._event() or self._stream)
        elif self._role == "finish all":
            self._awaited = self._streams.on_device(self._tracker.devices[self._thread])
        touched.by_kernels = {
            each: writes for each, writes in naming.kernel_memory.items() if each.kind in HOST_MEMORIES
        }
        touched.has_kernels = naming.runs_kernel or ("Launch" in self._function and "HostFunc" not in self._function)
        if self._role == "launch" and naming.handles:
            touched = self._touched = self._tracker.graphs[naming.handles[0]]
        if self._role not in ("launch", "queue") or self._stream in self._streams.captures:
            return
        self._spans = dict.fromkeys(touched.sources, False) | dict.fromkeys(touched.destinations, True)
        if self._spans:  # a copy that blocks waits for all before it
            self._awaited = self._streams.ahead_of(self._stream)
        for span in touched.sources:
            self._memory.state_writes(number, span)
        if self._role == "launch":
            self._before = {span: memory.read_span(span) for span in touched.destinations}
        for span, writes in self._kernel_spans():
            self._memory.state_writes(number, span)
            self._spans[span] = writes or self._spans.get(span, False)
            self._before.pop(span, None)

    def end(self, number: int, code: str, naming: Naming) -> None:
        streams, tracker = self._streams, self._tracker
        tracker.copying.discard(self._thread)
        if self._role == "end capture" and code not in NO_CAPTURE_ENDED:
            graphs = [each for each in naming.handles if each.kind == "graph"]
            if (capture := streams.end_capture(self._stream)) and graphs:
                capture.owner = graphs[0]
                tracker.join([capture, *graphs])
        if code != "hipSuccess":
            for span in self._spans:  # a case leaves out the writes before a call that fails
                if thing := self._memory.holder(span.address):
                    self._memory.forget(thing)
            return
        self._follow_lifetimes(naming)
        if capture := self.capture:  # the program may add nodes to the graph that it is told of
            tracker.join([capture, *(each for each in naming.handles if each.kind == "graph")])
        match self._role:
            case "queue" | "launch" if self._stream in streams.captures:
                tracker.graphs[streams.captures[self._stream]].add(self._touched)
            case "queue" | "launch":
                self._queue(number, naming)
            case "build":
                owners = (each.owner if each.kind == "node" else each for each in naming.handles)
                if graphs := [each for each in owners if each and each.kind in ("graph", "exec", "capture")]:
                    tracker.join(graphs).add(self._touched)
            case "begin capture":
                streams.captures[self._stream] = capture = Thing("capture")
                tracker.join([capture, *(each for each in naming.handles if each.kind == "graph")])
            case "record":
                streams.record(self._event(), self._stream)
            case "wait":
                streams.wait(self._stream, self._event())
            case "finish":
                streams.finish(self._awaited)
                self._memory.state_results(number)
            case "finish all" if self._given.get("ptr", True):
                streams.finish(self._awaited)
                self._memory.state_results(number)
                if self._effects.destroys and not tracker.holds_pageable:
                    self._memory.forget_pageable()  # the program probably frees that too, and uses it for other things

    def _queue(self, number: int, naming: Naming) -> None:
        listed = [each for each in naming.handles if each.kind == "stream"]
        clock: Clock = {}
        for stream in listed if "MultiDevice" in self._function else [self._stream]:
            clock |= self._streams.enqueue(stream)
        for event in (each for each in naming.handles if each.kind == "event"):
            self._streams.record(event, self._stream)
        waits = (
            bool(self._spans) and self._role == "queue" and not re.search("Async|Launch|Value|MemOp", self._function)
        )
        for span, writes in self._spans.items():
            is_staged = self._role == "queue" and not self._touched.has_kernels and self._is_pageable(span)
            waits |= is_staged and writes
            if writes or not is_staged:
                self._memory.queued(number, span, writes, clock, self._before.get(span), span not in self._in_reach)
            if not writes and re.search("WaitValue|MemOp", self._function):
                self._memory.awaited[span] = clock
        if waits:
            self._streams.finish(self._awaited | clock)
            self._memory.state_results(number)

    def _kernel_spans(self) -> Iterator[tuple[Span, bool]]:
        reachable = dict.fromkeys(self._memory.reachable, True) if self._touched.has_kernels else {}
        for thing, writes in (self._touched.by_kernels | reachable).items():
            if thing.is_live and (thing.kind != "host" or not self._is_pageable(Span(thing.start, thing.size))):
                span = Span(thing.start, thing.size)
                if thing not in self._touched.by_kernels and span not in self._spans:
                    self._in_reach.add(span)
                yield span, writes

    def _is_pageable(self, span: Span) -> bool:
        holder, registered = self._memory.holder(span.address), self._tracker.registered.values()
        is_registered = any(each.address < span.end and span.address < each.end for each in registered)
        return holder is not None and holder.kind == "host" and not is_registered

    def _claim(self, access: CopyAccess) -> bool:
        """Says whether the memory is the host's, and makes a buffer of it if it is pageable."""
        things, span = self._tracker.things, access.span
        thing = things.memory_at(access.base)
        if thing and thing.kind != "host" and thing.is_live and access.base < thing.start + thing.size:
            return thing.kind in HOST_MEMORIES
        if span.width > 0 and memory.read(access.base, 1) and memory.read(span.end - 1, 1):
            things.pageable(int(access.base), span.end, self._tracker.holds_pageable)
            self._tracker.copying.add(self._thread)
            return True
        return False

    def _follow_lifetimes(self, naming: Naming) -> None:
        tracker, given, name = self._tracker, self._given, self._effects.name
        device = tracker.devices[self._thread]
        if self._effects.destroys:
            address = next(iter(given.values()))
            tracker.holders.discard(address)
            if name == "hipHostUnregister":
                tracker.registered.pop(address, None)
            elif thing := next(iter(naming.handles), None) or tracker.things.memory_at(address):
                thing.has_ended = True
                self._memory.forget(thing)
                if thing.kind == "stream":
                    self._streams.end_capture(thing)
        elif name == "hipGraphDestroyNode":
            naming.handles[0].has_ended = True
        elif name == "hipHostRegister":
            tracker.registered[given["hostPtr"]] = Span(int(given["hostPtr"]), given["sizeBytes"])
            tracker.holders.add(given["hostPtr"])
        elif name == "hipDeviceReset":
            tracker.things.end_all()
        elif name == "hipSetDevice":
            tracker.devices[self._thread] = given["deviceId"]
        elif self._effects.destroyer and naming.handles:
            made = naming.handles[-1]
            if made.kind == "stream":
                self._streams.add(made, device, is_blocking=given.get("flags") != "hipStreamNonBlocking")
            elif made.kind in ("graph", "exec"):
                tracker.holders.add(made.start)
            elif made.kind == "array":
                tracker.element_sizes[made.start] = _element_size(given)

    def _find_stream(self) -> Hashable:
        given = self._given["config"] if isinstance(self._given.get("config"), dict) else self._given
        address, device = given.get("stream") or given.get("hStream") or 0, self._tracker.devices[self._thread]
        if address == _PER_THREAD or (not address and self._function.endswith("_spt")):
            return self._streams.add(("thread", self._thread, device), device, is_blocking=True)
        return self._tracker.things.handles.get(address) or self._streams.null(device)

    def _event(self) -> Thing | None:
        return self._tracker.things.handles.get(self._given.get("event", 0))


def _element_size(given: dict[str, Any]) -> int:
    if described := given.get("pAllocateArray"):
        digits = re.search(r"\d+|HALF|$", str(described.get("Format")))
        return _BYTES_OF_FORMATS.get(digits[0] if digits else "", 4) * int(described.get("NumChannels", 1))
    return sum(given["desc"].get(axis, 0) for axis in "xyzw") // 8
