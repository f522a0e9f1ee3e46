"""As a worker crashes, or is told that it hangs, it notes its call's arguments and its native stack on the board."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from hipspec.executor.under_way import call_under_way
from hipspec.pool.worker.board import DUMP_SECONDS, DUMP_SIGNAL, Board, Dump
from hipspec.system import backtrace
from hipspec.system.signals import Handler

_FATAL = (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGABRT)
_RELAY_SIGNAL = DUMP_SIGNAL + 1  # from the thread that was told to the one that hangs


class PostMortem:
    """The process is damaged by then, so the verdict is fixed first, and an alarm ends a dump that gets stuck."""

    def __init__(self, board: Board, silence: Callable[[], object]) -> None:
        self._board = board
        self._silence = silence
        self._dying = threading.Lock()
        backtrace.return_addresses()  # the first use loads a library, which a damaged heap would not allow
        self._crashes = Handler(_FATAL, self._crashed)
        self._hangs = Handler((DUMP_SIGNAL, _RELAY_SIGNAL), self._hung)

    def die_if_crashed(self) -> None:
        """Keeps a scenario from passing while another thread is on its way into the handler, or stuck there."""
        if number := self._crashes.received():
            time.sleep(DUMP_SECONDS)
            self._crashed(number)

    def _crashed(self, number: int) -> NoReturn:
        self._die(number, crashed=True)

    def _hung(self, number: int) -> NoReturn:
        calling = [thread for thread, top in sys._current_frames().items() if call_under_way(top)]
        if number == DUMP_SIGNAL and calling and threading.get_ident() not in calling:
            signal.pthread_kill(calling[0], _RELAY_SIGNAL)
            time.sleep(DUMP_SECONDS)
        self._die(signal.SIGKILL, crashed=False)

    def _die(self, number: int, crashed: bool) -> NoReturn:
        try:
            if self._dying.acquire(timeout=DUMP_SECONDS):
                signal.alarm(DUMP_SECONDS)
                note, dump = self._board.freeze(number if crashed else 0), Dump()
                self._silence()
                # A thread of the runtime's own may crash while the scenario's waits in a call.
                tops = (sys._getframe(), *sys._current_frames().values())
                if under_way := next(filter(None, map(call_under_way, tops)), None):
                    note(dump := dump._replace(call=under_way.described(), expected=under_way.expected))
                note(dump._replace(backtrace=backtrace.of_interrupted_code()))
        finally:
            signal.raise_signal(number)
            os._exit(128 + number)
