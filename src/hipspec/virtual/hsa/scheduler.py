"""Runs the work of all queues and copy engines, one slice at a time.

Waking another thread costs more than a small kernel does, so work runs on whichever thread has reason to want it:
the one that submits it gives it a head start, and one that waits for it drives it on. A thread of the device's own
takes over only when the host does neither.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from operator import attrgetter

from hipspec.virtual.hsa.ordering import EagerOrder, SeededOrder
from hipspec.virtual.hsa.signals import Signals
from hipspec.virtual.hsa.work import Work

_HEAD_START_SLICES = 3
_MOST_TIMES_PASSED_OVER = 200
_QUIET_SECONDS = 0.05
_LONGEST_REST_SECONDS = 0.002


class _Step(Enum):
    IDLE = auto()
    ENDED = auto()
    GOES_ON = auto()
    SPINS = auto()


class Scheduler:
    def __init__(self, signals: Signals, on_error: Callable[[BaseException], None]) -> None:
        self.order = EagerOrder()
        self._signals = signals
        self._on_error = on_error
        self._lanes: dict[Hashable, deque[Work]] = {}
        self._drivers = 0
        self._host_calls = 0
        self._polls = 0
        self.start()

    def start(self) -> None:
        self._lock = threading.Lock()
        self._changed = threading.Condition(self._lock)
        self._has_leftovers = threading.Event()
        threading.Thread(target=self._run_leftovers, name="virtual GPU", daemon=True).start()

    def reseed(self, seed: int | None) -> None:
        with self._lock:
            self.order = EagerOrder() if seed is None else SeededOrder(seed)
            self._polls = 0

    def submit(self, lane: Hashable, work: Work) -> None:
        """Queue `work` behind the other work of its lane. Call `run_ahead` afterwards."""
        with self._lock:
            work.rank = self.order.first_rank(lane)
            self._lanes.setdefault(lane, deque()).append(work)
            self._host_calls += 1
            self._polls = 0

    def run_ahead(self) -> None:
        """Give a head start to whatever has become runnable, as far as the order allows."""
        # A handler runs at no fixed moment, so it must not draw on a seed.
        if not (self.order.holds_back and self._signals.handlers.is_current_thread()):
            while self._lanes and self.order.runs_ahead() and self._step(head_start=True) is not _Step.IDLE:
                pass
        with self._lock:
            self._changed.notify_all()
            if self._lanes:
                self._has_leftovers.set()

    def settle(self) -> None:
        """Let the work that was held back, and the handlers that wait for it, run before the process ends."""
        self.reseed(None)
        self.run_ahead()

    def poll(self) -> None:
        """The host has looked at unfinished work. If it keeps looking, work that was held back moves on."""
        if self.order.holds_back and not self._signals.handlers.is_current_thread():
            self._host_calls += 1
            self._polls += 1
            if self._polls > self.order.polls_before_progress:
                self._step()

    def drive(self, is_done: Callable[[], bool], seconds: float) -> None:
        """Run work on this thread until `is_done()`, or for about `seconds`."""
        deadline = time.monotonic() + seconds
        with self._lock:
            self._drivers += 1
        try:
            while not is_done() and (remaining := deadline - time.monotonic()) > 0:
                step = self._step()
                if step is _Step.IDLE:
                    self._sleep_until_changed(is_done, min(remaining, _QUIET_SECONDS))
                elif step is not _Step.ENDED:
                    time.sleep(0)  # lets other host threads have the GIL and the lock
        finally:
            with self._lock:
                self._drivers -= 1
                self._host_calls += 1

    def _sleep_until_changed(self, is_done: Callable[[], bool], seconds: float) -> None:
        with self._lock:
            if not is_done() and not any(self._runnable()):
                self._changed.wait(seconds)

    def _runnable(self) -> Iterator[tuple[Hashable, Work]]:
        for lane, queued in self._lanes.items():
            for position, work in enumerate(queued):
                if position and work.waits_for_earlier:
                    break
                if work.is_ready():
                    yield lane, work
                if work.blocks_later:
                    break

    def _step(self, head_start: bool = False) -> _Step:
        with self._lock:
            lane_of = {
                work: lane
                for lane, work in self._runnable()
                if not head_start or (work.slices < _HEAD_START_SLICES and not work.is_spinning)
            }
            if not lane_of:
                return _Step.IDLE
            work = _choose(list(lane_of))
            step = self._advance(lane_of[work], work)
        # The runtime frees things in its handlers, and a race between them and the program would make verdicts flaky.
        # Under a seed, what a user's callback does must also fall at the same place in the order on every run.
        self._signals.handlers.let_finish(even_callbacks=self.order.holds_back)
        return step

    def _advance(self, lane: Hashable, work: Work) -> _Step:
        work.started_ns = work.started_ns or time.monotonic_ns()
        work.slices += 1
        has_ended = work.advance()
        self._signals.wake_listeners()
        if not has_ended:
            work.rank = self.order.last_rank()
            return _Step.SPINS if work.is_spinning else _Step.GOES_ON
        work.on_end()
        self._lanes[lane].remove(work)
        if not self._lanes[lane]:
            del self._lanes[lane]
        if work.completion_signal:
            self._signals.complete(work.completion_signal, work.started_ns)
        if self._drivers:
            self._changed.notify_all()
        return _Step.ENDED

    def _run_leftovers(self) -> None:
        try:
            while self._has_leftovers.wait():
                self._run_while_host_is_away()
                with self._lock:
                    if not self._lanes:
                        self._has_leftovers.clear()
        except BaseException as error:
            self._on_error(error)

    def _run_while_host_is_away(self) -> None:
        """The host may be watching memory, or waiting for a handler, neither of which the device can see."""
        calls = self._host_calls
        if self.order.holds_back:
            time.sleep(_QUIET_SECONDS)
        while not self._drivers and (calls == self._host_calls or not self.order.holds_back):
            started = time.monotonic()
            step = self._step()
            if step is _Step.IDLE:
                break
            if step is not _Step.ENDED:
                worked = time.monotonic() - started
                # Without a rest, each call that the host makes would wait out a whole turn of the GIL.
                time.sleep(_LONGEST_REST_SECONDS if step is _Step.SPINS else min(worked, _LONGEST_REST_SECONDS))
        time.sleep(_LONGEST_REST_SECONDS)


def _choose(runnable: list[Work]) -> Work:
    """The lowest rank, unless other work is starving behind a host that keeps submitting."""
    if len(runnable) == 1:
        return runnable[0]
    for work in runnable:
        work.passed_over += 1
    chosen = max(runnable, key=attrgetter("passed_over"))
    if chosen.passed_over <= _MOST_TIMES_PASSED_OVER:
        chosen = min(runnable, key=attrgetter("rank"))
    chosen.passed_over = 0
    return chosen
