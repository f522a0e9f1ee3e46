"""Puts the parts of the virtual GPU together behind the jump table."""

import atexit
import os
import random
import signal
import sys
import threading
from collections.abc import Callable

from hipspec.virtual.architectures import Architecture
from hipspec.virtual.faults import Fault, Unimplemented
from hipspec.virtual.hsa.abi import read
from hipspec.virtual.hsa.access import AgentView
from hipspec.virtual.hsa.agents import Agents
from hipspec.virtual.hsa.copies import Copies
from hipspec.virtual.hsa.executables import Executables
from hipspec.virtual.hsa.images import Images
from hipspec.virtual.hsa.ipc import SharedMemory
from hipspec.virtual.hsa.jump_table import JumpTable
from hipspec.virtual.hsa.managed import ManagedMemory
from hipspec.virtual.hsa.mappings import Mappings
from hipspec.virtual.hsa.packets import RunningKernel
from hipspec.virtual.hsa.pools import Pools
from hipspec.virtual.hsa.queues import Queue, Queues
from hipspec.virtual.hsa.scheduler import Scheduler
from hipspec.virtual.hsa.signal_api import SignalApi
from hipspec.virtual.hsa.signals import Signals
from hipspec.virtual.memory import AddressSpace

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
        self._signals = signals = Signals(memory)
        self._scheduler = scheduler = Scheduler(signals, self._fail)
        agents = Agents(architecture, devices)
        self._views = {gpu.handle: AgentView(memory, gpu.handle) for gpu in agents.gpus}
        copies = Copies(memory, signals, scheduler)
        queues = Queues(memory, signals, scheduler, self._launch)
        self._executables = Executables(architecture, memory)
        self._managed = ManagedMemory(memory, copies)
        pools = Pools(agents, memory, self._managed)
        memory_services: list[object] = [pools, Mappings(agents, memory), self._managed, copies]
        memory_services += Images(memory), SharedMemory(agents, memory, pools)
        signal_api = SignalApi(signals, scheduler, queues.doorbells)
        self._table = JumpTable([agents, signal_api, queues, self._executables, *memory_services], self._fail)
        atexit.register(scheduler.settle)  # runs before the jump table leaves Python

    def reseed(self, seed: int | None) -> None:
        """Choose the order of work that HIP leaves unordered: the fastest one, or one drawn from `seed`."""
        self._random = None if seed is None else random.Random(seed)
        self._scheduler.reseed(seed)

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
