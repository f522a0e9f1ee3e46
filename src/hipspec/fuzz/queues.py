"""The moves that queue work on streams, take memory from pools and use a second device."""

from typing import Any

from hipspec.fuzz.graphs import ELEMENTS, MEMORY_OF, NodeWork, first_contents
from hipspec.fuzz.shrink.drafts import Draft
from hipspec.fuzz.timeline import FAR_STREAM, NULL_STREAM, STREAMS, Timeline

FAR_BUFFER = "e"
_POOL = {"allocType": "hipMemAllocationTypePinned", "location": {"type": "hipMemLocationTypeDevice", "id": 0}}
_KEEP_ALL = {"attr": "hipMemPoolAttrReleaseThreshold", "value": {"type": "uint64_t", "init": 1 << 30}}


class NotAllowedError(Exception):
    pass


def require(condition: object) -> None:
    if not condition:
        raise NotAllowedError


class QueuedWork:
    """Work is allowed only where it follows all that it conflicts with, so its result is known when it is queued."""

    def __init__(self) -> None:
        self.timeline = Timeline()
        self.streams = [*STREAMS, NULL_STREAM]
        self.pooled: list[str] = []
        self._has_pool = False
        self._contents = first_contents()
        self._steps: list[Draft] = [{"create_stream": stream} for stream in STREAMS]
        self._steps += [{"create_event": "joint"}, {"create_event": "reached"}]

    def enqueue(self, stream: str, work: NodeWork) -> None:
        touched = {work.dst, work.src} - {""}
        require(work.dst and touched <= self._contents.keys())
        # Without peer access, only a copy reaches the other device's memory, and never that of a pool.
        is_far = stream == FAR_STREAM
        foreign = {name for name in touched if MEMORY_OF.get(name) != "pinned" and (name == FAR_BUFFER) != is_far}
        require(not foreign or (work.kind == "memcpy" and touched.isdisjoint(self.pooled)))
        self._queue(work, stream)
        self._steps += _on_its_device(stream, queued(work, stream))

    def wait(self, waiter: str, stream: str) -> None:
        require({waiter, stream} <= set(self.streams) and waiter not in (stream, NULL_STREAM))
        self.timeline.wait(waiter, stream)
        self._steps += waiting(waiter, stream, "reached_far" if stream == FAR_STREAM else "reached")

    def synchronize(self, stream: str) -> None:
        require(stream in self.timeline.busy_streams())
        self.timeline.finish(stream)
        self._step("synchronize", stream)
        self._steps += self._checks(everything=not self.timeline.busy_streams())

    def second_device(self) -> None:
        require(FAR_STREAM not in self.streams)
        self.streams.append(FAR_STREAM)
        self._contents[FAR_BUFFER] = values = [900 + index for index in range(ELEMENTS)]
        self._step("skip", {"when": "device_count < 2", "reason": "needs two devices"})
        self._step("create_buffer", {"name": FAR_BUFFER, **buffer("device"), "init": list(values), "device": 1})
        self._steps += _on_its_device(FAR_STREAM, {"create_stream": FAR_STREAM}, {"create_event": "reached_far"})

    def create_pool(self, keeps_memory: bool) -> None:
        require(not self._has_pool)
        self._has_pool = True
        self._step("hipMemPoolCreate", {"mem_pool": {"out": "pool"}, "pool_props": _POOL})
        if keeps_memory:
            self._step("hipMemPoolSetAttribute", {"mem_pool": "pool", **_KEEP_ALL})

    def trim_pool(self) -> None:
        require(self._has_pool)
        self._step("hipMemPoolTrimTo", {"mem_pool": "pool", "min_bytes_to_hold": 0})

    def allocate(self, stream: str, name: str, value: int) -> None:
        """It takes the program's own pool once there is one."""
        require(stream != FAR_STREAM)
        self._contents[name] = [0] * ELEMENTS
        self.pooled.append(name)
        arguments = {"dev_ptr": {"out": f"{name}_address"}, "size": 4 * ELEMENTS, "stream": stream}
        if self._has_pool:
            self._step("hipMallocFromPoolAsync", arguments | {"mem_pool": "pool"})
        else:
            self._step("hipMallocAsync", arguments)
        self._step("view_buffer", {"name": name, "at": f"{name}_address", **buffer("device")})
        self.enqueue(stream, NodeWork("memset", name, value=value))

    def release(self, stream: str, name: str) -> None:
        require(name in self.pooled and stream != FAR_STREAM)
        require(not self.timeline.obstacles(NodeWork("memset", name), stream))
        self._queue(NodeWork("empty"), stream)
        self.pooled.remove(name)
        del self._contents[name]
        self._step("hipFreeAsync", {"dev_ptr": f"{name}_address", "stream": stream})

    def _queue(self, work: NodeWork, stream: str) -> None:
        require(stream in self.streams and not self.timeline.obstacles(work, stream))
        self.timeline.add(work, stream)
        work.run(self._contents)

    def _last_waits(self) -> list[Draft]:
        waits = [{"synchronize": stream} for stream in self.timeline.busy_streams()]
        return waits and waits + self._checks(everything=True)

    def _checks(self, everything: bool) -> list[Draft]:
        """Reading device memory waits for the streams, and so would hide work that is still running."""
        pinned = [name for name, memory in MEMORY_OF.items() if memory == "pinned"]
        names = dict.fromkeys([*pinned, *self._contents]) if everything else filter(self.timeline.is_settled, pinned)
        return [{"check_buffer": {"buffer": name, "equals": list(self._contents[name])}} for name in names]

    def _step(self, op: str, arguments: Any) -> None:
        self._steps.append({op: arguments})


def buffer(memory: str) -> Draft:
    return {"memory": memory, "dtype": "uint32", "count": ELEMENTS}


def as_node(work: NodeWork) -> Draft:
    kinds = {
        "empty": {},
        "child": {"graph": work.src},
        "memset": {"dst": work.dst, "value": work.value},
        "memcpy": {"dst": work.dst, "src": work.src, "bytes": 4 * work.count},
        "kernel": {"function": "mix", "grid": 1, "block": work.count, "args": [work.dst, work.src, work.value]},
    }
    return {work.kind: kinds[work.kind]}


def queued(work: NodeWork, stream: str) -> Draft:
    return {"launch" if work.kind == "kernel" else work.kind: as_node(work)[work.kind] | {"stream": stream}}


def waiting(waiter: str, stream: str, event: str = "joint") -> list[Draft]:
    return [{"record_event": {"event": event, "stream": stream}}, {"wait_event": {"event": event, "stream": waiter}}]


def _on_its_device(stream: str, *steps: Draft) -> list[Draft]:
    if stream != FAR_STREAM:
        return list(steps)
    return [{"hipSetDevice": {"deviceId": 1}}, *steps, {"hipSetDevice": {"deviceId": 0}}]
