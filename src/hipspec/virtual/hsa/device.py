"""Puts the parts of the virtual GPU together behind the jump table."""

import atexit
import os
import random
import signal
import sys
import threading
from collections.abc import Callable

from hipspec.virtual.architectures import Architecture
from hipspec.virtual.code_object import CodeObject
from hipspec.virtual.faults import Fault, Unimplemented
from hipspec.virtual.hsa import blits, host
from hipspec.virtual.hsa.abi import read
from hipspec.virtual.hsa.access import AgentView
from hipspec.virtual.hsa.agents import Agents
from hipspec.virtual.hsa.copies import Copies
from hipspec.virtual.hsa.executables import Executables
from hipspec.virtual.hsa.images import Images
from hipspec.virtual.hsa.ipc import SharedMemory
from hipspec.virtual.hsa.jump_table import SONAME, JumpTable
from hipspec.virtual.hsa.managed import ManagedMemory
from hipspec.virtual.hsa.mappings import Mappings
from hipspec.virtual.hsa.ordering import DemandOrder, EagerOrder, SeededOrder
from hipspec.virtual.hsa.packets import RunningKernel
from hipspec.virtual.hsa.pools import Pools
from hipspec.virtual.hsa.queues import Queue, Queues
from hipspec.virtual.hsa.scheduler import Scheduler
from hipspec.virtual.hsa.signal_api import SignalApi
from hipspec.virtual.hsa.signals import Signals
from hipspec.virtual.memory import AddressSpace
from hipspec.virtual.races.detector import Detector, Race

_KERNEL_OBJECT = "<32xQ"


class VirtualGpu:
    """The virtual devices of this process. `hipspec.virtual.install` makes them."""

    def __init__(self, architecture: Architecture, devices: int) -> None:
        self.on_fault: Callable[[Fault], None] = _print_fault
        """Called once, on the thread that meets the first fault. If it returns, the process aborts."""
        self.takes_short_cuts = True
        """Set it to false to have the runtime's own copy and fill kernels interpreted too."""
        self._first_fault = threading.Lock()
        self._random: random.Random | None = None
        self._memory = memory = AddressSpace()
        self._detector = detector = Detector(memory)
        self._holds_back = self._sees_yields = False
        self._signals = signals = Signals(memory, detector)
        self._scheduler = scheduler = Scheduler(signals, detector, self._fail)
        self.architecture = architecture
        agents = Agents(architecture, devices)
        self._views = {gpu.handle: AgentView(memory, detector, gpu.handle) for gpu in agents.gpus}
        copies = Copies(AgentView(memory, detector, None), signals, scheduler)
        queues = Queues(memory, signals, scheduler, self._launch)
        self._managed = ManagedMemory(memory, copies)
        self._executables = Executables(architecture, memory, self._managed)
        mappings = Mappings(agents, memory)
        pools = Pools(agents, memory, self._managed, mappings)
        memory_services: list[object] = [pools, mappings, self._managed, copies]
        memory_services += Images(memory), SharedMemory(agents, memory, pools)
        signal_api = SignalApi(signals, scheduler, detector, queues.doorbells)
        self._table = JumpTable([agents, signal_api, queues, self._executables, *memory_services], self._fail)
        atexit.register(scheduler.settle)  # runs before the jump table leaves Python

    def reseed(self, seed: int | None) -> None:
        """Choose the order of work that HIP leaves unordered: the default, or one drawn from `seed`."""
        self._random = None if seed is None else random.Random(seed)
        order = SeededOrder(seed) if seed is not None else DemandOrder() if self._holds_back else EagerOrder()
        if order.holds_back and not self._sees_yields:
            self._sees_yields = True
            atexit.register(host.intercept_yields(SONAME, self._on_yield))
        self._scheduler.reorder(order)

    def check_races(self, on_race: Callable[[Race], None] | None, seed: int | None = None) -> None:
        """From now on hold work back until the host waits for it, and call `on_race`, if any, with each race.

        The runtime must be loaded. `on_race` runs inside a call of the runtime, and so must not make one.
        """
        self._holds_back = True
        self.reseed(seed)
        self._detector.on_race = on_race

    def release_held_work(self) -> list[object]:
        """Give the kernels and copies that the host has not waited for a head start. Returns their labels."""
        labels = [task.label for task in self._scheduler.unfinished()]
        try:
            self._scheduler.release()
        except BaseException as error:
            self._fail(error)
        return labels

    def label(self, label: object, has_peers: bool = False) -> None:
        """Say that this thread begins another step of its program. A race gives back the labels of its work.

        With `has_peers`, other processes may act on this one's work, and answer, in the middle of a step.
        """
        self._detector.label(label, self._signals.handlers.is_current_thread(), has_peers)

    def add_part(self, address: int, size: int, name: str) -> None:
        """Give exact bounds to memory that the runtime has handed out from a larger allocation."""
        with self._memory.lock:
            self._memory.parts.add(address, size, name, self._detector.submitted)

    def free_part(self, address: int) -> None:
        """Make it a fault for work that is submitted from now on to touch this part."""
        with self._memory.lock:
            self._memory.parts.free(address, self._detector.submitted)

    def forget_parts(self) -> None:
        with self._memory.lock:
            self._memory.parts.forget()

    def resume_after_fork(self) -> None:
        """Give a child process the device's threads. The device must have been idle at the fork."""
        self._signals.handlers.start()
        self._scheduler.start()

    def name_memory(self, address: int, name: str) -> None:
        """Have faults call the allocation around `address` by this name."""
        self._memory.name(address, name)

    def _launch(self, queue: Queue, index: int) -> RunningKernel | None:
        self._managed.forget_freed()
        packet, memory = queue.slot(index), self._views[queue.agent]
        (kernel,) = read(packet, _KERNEL_OBJECT)
        if self._detector.is_recording:
            self._detector.running.name = self._kernel_name(kernel)
        short_cut = self._executables.short_cuts.get(kernel)
        if short_cut and self.takes_short_cuts and short_cut.take(memory, packet):
            return None
        from hipspec.virtual.isa import Dispatch  # slow to import, and many programs launch no kernel

        return Dispatch(
            memory,
            packet,
            queue_address=queue.allocation.address,
            dispatch_id=index,
            cooperative=queue.is_cooperative,
            random=self._random,
        )

    def _kernel_name(self, kernel: int) -> str:
        allocation = self._memory.find(kernel)
        code = allocation and allocation.owner
        found = code.kernel_at.get(kernel) if isinstance(code, CodeObject) else None
        return blits.describe(found.name) if found else ""

    def _on_yield(self) -> int:
        try:
            self._scheduler.host_yields()
        except BaseException as error:
            self._fail(error)
        return 0

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):  # it cannot travel through the runtime's frames to the program
            os._exit(128 + signal.SIGINT)
        self._first_fault.acquire()  # a second thread with a fault stays here until the process ends
        try:
            self.on_fault(_as_fault(error))
        finally:
            os.abort()


def _as_fault(error: BaseException) -> Fault:
    if isinstance(error, Fault):
        return error
    if isinstance(error, NotImplementedError):
        return Unimplemented(f"the virtual GPU lacks {error}")
    import traceback

    return Unimplemented("the virtual GPU itself failed:\n" + "".join(traceback.format_exception(error)))


def _print_fault(fault: Fault) -> None:
    print(f"hipspec: virtual GPU: {fault}", file=sys.stderr, flush=True)
