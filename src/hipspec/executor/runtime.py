"""What a worker knows of its runtime and keeps from one scenario to the next."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from hipspec.executor.programs import Program
from hipspec.hip.backends.base import Backend
from hipspec.hip.calls.arguments import Out
from hipspec.hip.calls.caller import Caller, Library
from hipspec.hip.calls.unpacking import Struct

if TYPE_CHECKING:
    from hipspec.hip.compiler import Binary

HOLD_FLAGS = 1024
# CUDA puts smaller pinned allocations together, and then reports the same flags for all of them.
HOLD_BYTES = 2 << 20


class Runtime:
    """Its calls belong to no scenario, so none of them may be made between two steps."""

    def __init__(self, backend: Backend, target: str, name_memory: Callable[[int, str], None] | None) -> None:
        self.backend = backend
        self.target = target
        self.name_memory = name_memory
        self.library = Library(backend)
        self.call = Caller(self.library)
        self._programs: dict[str, Program] = {}
        self.device_count: int = 0
        if backend.arch:
            self._start()

    def _start(self) -> None:
        self.device_count = self.call("hipGetDeviceCount", count=Out())
        self.properties: Struct = self.call("hipGetDeviceProperties", prop=Out(init={}), deviceId=0)
        self._build_own_kernels()
        if self.backend.unmaps_idle_memory:  # or it would map a block for each scenario's small buffers
            self.call("hipMalloc", ptr=Out(), size=1)

    def _build_own_kernels(self) -> None:
        """The runtime does so for a device's first stream, which is slow. No scenario's timeout should pay."""
        self.call("hipStreamDestroy", stream=self.call("hipStreamCreate", stream=Out()))

    def start_other_devices(self) -> None:
        """The runtime remembers that a thread chose a device, so another thread does it. That one then stays idle."""
        from concurrent.futures import ThreadPoolExecutor

        self._other_thread = ThreadPoolExecutor(1)
        for device in range(1, self.device_count):
            self._other_thread.submit(self.call, "hipSetDevice", deviceId=device).result()
            self._other_thread.submit(self._build_own_kernels).result()

    def program(self, binary: "Binary") -> Program:
        """Loads kernels once, or anew if they have device variables, so that those start from their initial values."""
        if binary.has_state:
            return Program(binary, self.call)
        if binary.key not in self._programs:
            self._programs[binary.key] = Program(binary, self.call)
        return self._programs[binary.key]

    def unload(self, program: object) -> None:
        """Makes the next scenario that needs these kernels load them anew."""
        for key in [key for key, kept in self._programs.items() if kept is program]:
            self._programs.pop(key).registration.unregister()

    @cached_property
    def hold_flags(self) -> int:
        """Gives pinned 32-bit words for streams to wait on."""
        flags = self.call.constant("hipHostMallocPortable")
        address: int = self.call("hipHostMalloc", ptr=Out(), size=HOLD_BYTES, flags=flags)
        return address
