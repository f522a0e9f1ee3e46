"""What a scenario leaves behind, and its release."""

import ctypes
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hipspec.executor.buffers import Buffer
from hipspec.expressions.values import Address
from hipspec.hip.calls.arguments import HostFunction, Out
from hipspec.hip.calls.caller import Caller, CallFailedError


class Teardown:
    """Shared by all the threads of a scenario."""

    def __init__(self) -> None:
        self.buffers: list[Buffer] = []  # kept alive, since a stream may use one whose name is gone
        self.holds: dict[int, list[ctypes.c_uint32]] = defaultdict(list)
        self.callbacks_run: list[HostFunction] = []
        self.last_checks: list[Callable[[], None]] = []
        self.failures: list[Exception] = []  # met in callbacks, which cannot raise them
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    def folder(self) -> Path:
        self._folder = self._folder or tempfile.TemporaryDirectory(prefix="hipspec-")
        return Path(self._folder.name)

    def release_stream(self, stream: int) -> None:
        for flag in self.holds[stream]:
            flag.value = 1

    def settle(self, call: Caller, device_count: int) -> None:
        """Lets all work end."""
        for stream in self.holds:
            self.release_stream(stream)
        for stream in list(call.resources.capturing):
            with suppress(CallFailedError):  # a capture that was invalidated on purpose ends with an error
                call("hipStreamEndCapture", stream=Address(stream), pGraph=Out())
        if call.resources.device_was_set:
            for device in reversed(range(device_count)):
                call("hipSetDevice", deviceId=device)
                call("hipDeviceSynchronize")
        else:
            call("hipDeviceSynchronize")

    def release(self, call: Caller) -> None:
        if self._folder:
            self._folder.cleanup()
        for handle, destroyer in reversed(list(call.resources.live.items())):
            call.in_order(destroyer, Address(handle))
