"""Hardware queues: rings of packets that the runtime writes, and a doorbell that it rings for them."""

import itertools
import struct
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from hipspec.virtual.hsa import packets, pages
from hipspec.virtual.hsa.abi import U32, write, write_word
from hipspec.virtual.hsa.scheduler import Scheduler
from hipspec.virtual.hsa.signals import Signals
from hipspec.virtual.hsa.work import Lane
from hipspec.virtual.memory import AddressSpace, Allocation

_COOPERATIVE_TYPE = 2
_KERNEL_DISPATCH_FEATURE = 1
_HSA_QUEUE = struct.Struct("<IIQQI4xQ")


@dataclass(eq=False)
class Queue:
    """One page for the amd_queue_t, whose address is the handle, and then the ring."""

    agent: int
    allocation: Allocation
    slots: int
    doorbell: int
    is_cooperative: bool
    write_index: int = 0
    decoded_index: int = 0
    read_index: int = 0
    ended_early: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.lane = Lane(self)

    def slot(self, index: int) -> int:
        return self.allocation.address + pages.SIZE + index % self.slots * packets.SIZE

    def retire(self, index: int) -> None:
        packets.invalidate(self.slot(index))
        self.ended_early.add(index)
        while self.read_index in self.ended_early:
            self.ended_early.remove(self.read_index)
            self.read_index += 1


class Queues:
    def __init__(
        self,
        memory: AddressSpace,
        signals: Signals,
        scheduler: Scheduler,
        launch: Callable[[Queue, int], packets.RunningKernel | None],
    ) -> None:
        self.doorbells: dict[int, Callable[[], None]] = {}
        self._memory = memory
        self._signals = signals
        self._scheduler = scheduler
        self._launch = launch
        self._queues: dict[int, Queue] = {}
        self._ids = itertools.count()
        self._write_lock = threading.Lock()
        self._decode_lock = threading.Lock()

    def hsa_queue_create(
        self, agent: int, slots: U32, kind: U32, callback: int, data: int, private: U32, group: U32, handle: int
    ) -> None:
        size = pages.SIZE + slots * packets.SIZE
        allocation = self._memory.add(pages.allocate(size), size, "a hardware queue")
        queue = Queue(agent, allocation, slots, self._signals.create(0), is_cooperative=kind == _COOPERATIVE_TYPE)
        header = _HSA_QUEUE.pack(kind, _KERNEL_DISPATCH_FEATURE, queue.slot(0), queue.doorbell, slots, next(self._ids))
        write(allocation.address, header)
        self._queues[allocation.address] = queue
        self.doorbells[queue.doorbell] = partial(self._take_packets, queue)
        write_word(handle, allocation.address)

    def hsa_queue_destroy(self, handle: int) -> None:
        queue = self._queues.pop(handle)
        self._scheduler.drive(queue, lambda: queue.read_index == queue.decoded_index, seconds=float("inf"))
        del self.doorbells[queue.doorbell]
        self._signals.destroy(queue.doorbell)
        self._memory.remove(queue.allocation)
        pages.release(handle, queue.allocation.size)

    def hsa_queue_add_write_index_screlease(self, handle: int, count: int) -> int:
        queue = self._queues[handle]
        with self._write_lock:
            queue.write_index += count
            return queue.write_index - count

    def hsa_queue_load_write_index_relaxed(self, handle: int) -> int:
        return self._queues[handle].write_index

    def hsa_queue_load_read_index_relaxed(self, handle: int) -> int:
        queue = self._queues[handle]
        if queue.write_index - queue.read_index >= queue.slots - 1:  # the host is spinning for a free slot
            self._scheduler.poll(queue)
        return queue.read_index

    def hsa_amd_queue_set_priority(self) -> None:
        """Priorities and masks of compute units change only the speed of work."""

    hsa_amd_queue_cu_set_mask = hsa_amd_queue_set_priority
    hsa_queue_add_write_index_relaxed = hsa_queue_add_write_index_screlease
    hsa_queue_load_write_index_scacquire = hsa_queue_load_write_index_relaxed
    hsa_queue_load_read_index_scacquire = hsa_queue_load_read_index_relaxed

    def _take_packets(self, queue: Queue) -> None:
        with self._decode_lock:
            # A slot whose last packet has not ended still looks published.
            while (index := queue.decoded_index) < min(queue.write_index, queue.read_index + queue.slots):
                packet = packets.decode(queue.slot(index), self._signals, partial(self._launch, queue, index))
                if packet is None:
                    return
                packet.on_end = partial(queue.retire, index)  # until then its kernel may read the slot
                queue.decoded_index += 1
                self._scheduler.submit(queue.lane, packet)
