"""The one thread on which the runtime's signal handlers, and through them users' host callbacks, run."""

import threading
from collections.abc import Callable
from queue import SimpleQueue

_PATIENCE_SECONDS = 0.05


class HandlerThread:
    def __init__(self) -> None:
        self._calls: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._has_new_calls = False
        self._thread = threading.Thread(target=self._run, name="virtual GPU handlers", daemon=True)
        self._thread.start()

    def call_soon(self, handler: Callable[[], None]) -> None:
        self._calls.put(handler)
        self._has_new_calls = True

    def is_current_thread(self) -> bool:
        return threading.get_ident() == self._thread.ident

    def let_finish(self) -> None:
        """Wait for the handlers that have just become due, but not for long: a user's callback may block."""
        if self._has_new_calls and not self.is_current_thread():
            self._has_new_calls = False
            finished = threading.Event()
            self._calls.put(finished.set)
            finished.wait(_PATIENCE_SECONDS)

    def _run(self) -> None:
        while True:
            self._calls.get()()
