"""What the executor tells the supervisor while a scenario runs."""

import ctypes
import os
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import NoReturn

from hipspec.pool.worker import capture
from hipspec.pool.worker.board import Board, State
from hipspec.pool.worker.protocol import Answer, Judged, encode
from hipspec.results import Call, Phase, Result

_LINE_BUFFERED = 1  # _IOLBF


class Reporter:
    def __init__(self, replies: int, board: Board, printed: int) -> None:
        self.step = board.step
        self.calling = board.calling
        self.expecting = board.expecting
        self.enter = board.enter
        self._board = board
        self._printed = printed
        self._replies = os.fdopen(replies, "wb")
        self._sending = threading.RLock()
        self._number: int | None = None
        self._die_if_crashed: Callable[[], None] = lambda: None
        self._libc = ctypes.CDLL(None)
        self.capture_output()
        # Whole lines must not wait in C's buffer, where a crash would lose them.
        self._libc.setvbuf(ctypes.c_void_p.in_dll(self._libc, "stdout"), None, _LINE_BUFFERED, ctypes.c_size_t(0))

    def capture_output(self) -> None:
        os.dup2(self._printed, 1)
        os.dup2(self._printed, 2)

    def handle_crashes(self) -> None:
        from hipspec.pool.worker.post_mortem import PostMortem  # imports numpy, which must come after the runtime

        self._die_if_crashed = PostMortem(self._board, silence=self._sending.acquire).die_if_crashed

    def send(self, message: object) -> None:
        with self._sending:
            self._replies.write(encode(message))
            self._replies.flush()

    def traced(self, call: Call) -> None:
        self.send(call)

    def judged(self, result: Result) -> None:
        self.send(Judged(result))

    def output(self) -> str:
        self._libc.fflush(None)
        return capture.read(self._printed)

    def begin(self, number: int) -> None:
        self._number = number
        self.step(())
        self.calling(None)
        self.expecting()
        self.enter(Phase.PREPARE)
        capture.clear(self._printed)
        self._board.begin(number, State.PREPARING)

    def finish(self, result: Result, retiring: bool) -> None:
        self._die_if_crashed()
        with self._sending:
            if self._number is None:  # a fault that came after its scenario's verdict
                os.write(self._printed, result.message.encode(errors="replace"))
                os._exit(1)
            if not retiring:  # a damaged heap may yet kill it, which is the scenario's crash
                self._board.begin(self._number, State.WAITING)
            self._number = None
            self._libc.fflush(None)
            if output := capture.excerpt(self._printed):
                result = replace(result, output=output)
            self.send(Answer(result, retiring))
            if retiring:
                os._exit(0)

    def abandon(self, result: Result) -> NoReturn:
        self.finish(result, retiring=True)
        raise AssertionError("a retiring worker has exited")
