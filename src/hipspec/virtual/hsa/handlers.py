"""The one thread on which the runtime's signal handlers, and through them users' host callbacks, run."""

import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue

_PATIENCE_SECONDS = 0.05


class HandlerThread:
    def __init__(self) -> None:
        self.start()

    def start(self) -> None:
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._unfinished_callbacks: deque[object] = deque()
        self._has_new_calls = False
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
        """Wait for the handlers that have just become due, but not for long: they may be waiting for this thread."""
        if not self._has_new_calls or self.is_current_thread():
            return
        self._has_new_calls = False
        if even_callbacks or not self._unfinished_callbacks:
            finished = threading.Lock()
            finished.acquire()
            self._calls.put(finished.release)
            finished.acquire(timeout=_PATIENCE_SECONDS)

    def _run(self) -> None:
        while True:
            self._calls.get()()
