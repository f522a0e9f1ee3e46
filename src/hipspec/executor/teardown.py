"""What a scenario leaves behind, and its release."""

import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.executor.buffers import Buffer
from hipspec.expressions.values import Address
from hipspec.hip.calls.arguments import HostFunction
from hipspec.hip.calls.caller import Caller

if TYPE_CHECKING:
    from hipspec.executor.processes import OtherProcess


class Teardown:
    """Shared by all the threads of a scenario."""

    def __init__(self) -> None:
        self.buffers: list[Buffer] = []  # kept alive, since a stream may use one whose name is gone
        self.holds: dict[int, list[Callable[[], None]]] = defaultdict(list)  # what releases each stream
        self.processes: dict[str, OtherProcess] = {}
        self.first: list[Callable[[], None]] = []  # ends what may still use this process's memory
        self.callbacks_run: list[HostFunction] = []
        self.last_checks: list[Callable[[], None]] = []
        self.failures: list[Exception] = []  # met in callbacks, which cannot raise them
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    def folder(self) -> Path:
        self._folder = self._folder or tempfile.TemporaryDirectory(prefix="hipspec-")
        return Path(self._folder.name)

    def release_stream(self, stream: int) -> None:
        for release in self.holds[stream]:
            release()

    def release(self, call: Caller) -> None:
        if self._folder:
            self._folder.cleanup()
        for handle, destroyer in reversed(list(call.resources.live.items())):
            call.in_order(destroyer, Address(handle))
