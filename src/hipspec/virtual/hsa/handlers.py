"""The one thread on which the runtime's signal handlers, and through them users' host callbacks, run."""

import threading
import time
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue

from hipspec.virtual.hsa import host

_LOOK_SECONDS = 0.001
_LOOKS_AT_A_BLOCKED_HANDLER = 3
_PATIENCE_SECONDS = 0.05
"""Of the handlers' processor time."""


class HandlerThread:
    def __init__(self) -> None:
        self.start()

    def start(self) -> None:
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._unfinished_callbacks: deque[object] = deque()
        self._has_new_calls = False
        self.yields = 0
        """Counts the times that a handler has spun, as it does for a lock."""
        self._thread = threading.Thread(target=self._run, name="virtual GPU handlers", daemon=True)
        self._thread.start()

    def call_soon(self, handler: Callable[[], None], runs_callback: bool) -> None:
        self._calls.put(handler)
        if runs_callback:
            self._unfinished_callbacks.append(handler)
            self._calls.put(self._unfinished_callbacks.popleft)
        self._has_new_calls = True

    def is_current_thread(self) -> bool:
        return threading.get_ident() == self._thread.ident

    def let_finish(self, even_callbacks: bool) -> None:
        """Wait for the handlers that have just become due, unless they are blocked, maybe by this thread."""
        if not self._has_new_calls or self.is_current_thread():
            return
        self._has_new_calls = False
        if even_callbacks or not self._unfinished_callbacks:
            finished = threading.Lock()
            finished.acquire()
            self._calls.put(finished.release)
            self._wait_unless_blocked(finished)

    def _wait_unless_blocked(self, finished: "threading.Lock") -> None:
        assert self._thread.ident is not None and self._thread.native_id is not None
        clock = time.pthread_getcpuclockid(self._thread.ident)
        deadline, looks, yields = time.clock_gettime(clock) + _PATIENCE_SECONDS, 0, self.yields
        while not finished.acquire(timeout=_LOOK_SECONDS):
            looks = looks + 1 if host.is_asleep(self._thread.native_id) or yields != self.yields else 0
            yields = self.yields
            if looks == _LOOKS_AT_A_BLOCKED_HANDLER or time.clock_gettime(clock) > deadline:
                return

    def _run(self) -> None:
        while True:
            self._calls.get()()
