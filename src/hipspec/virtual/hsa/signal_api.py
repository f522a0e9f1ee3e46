"""The HSA functions on signals. A wait or a poll is what tells the scheduler that the host needs a result."""

from collections.abc import Callable

from hipspec.virtual.hsa.abi import I64, U32, u64, write, write_word
from hipspec.virtual.hsa.scheduler import Scheduler
from hipspec.virtual.hsa.signals import CONDITIONS, VALUE_OFFSET, Signals, Watch
from hipspec.virtual.races.detector import Detector

_NOT_EQUAL = 1
_LONGEST_POLL_NS = 1_000_000


class SignalApi:
    def __init__(
        self, signals: Signals, scheduler: Scheduler, detector: Detector, doorbells: dict[int, Callable[[], None]]
    ) -> None:
        self._signals = signals
        self._scheduler = scheduler
        self._detector = detector
        self._doorbells = doorbells

    def hsa_signal_create(self, value: I64, consumer_count: U32, consumers: int, signal: int) -> None:
        write_word(signal, self._signals.create(value))

    def hsa_amd_signal_create(self, value: I64, count: U32, consumers: int, attributes: int, signal: int) -> None:
        self.hsa_signal_create(value, count, consumers, signal)

    def hsa_signal_destroy(self, signal: int) -> None:
        self._signals.destroy(signal)

    def hsa_amd_signal_value_pointer(self, signal: int, pointer: int) -> None:
        self._signals.flags.add(signal)
        write_word(pointer, signal + VALUE_OFFSET)

    def hsa_signal_load_relaxed(self, signal: int) -> int:
        value = self._signals.load(signal)
        self._detector.host_reads(signal)
        if value > 0:
            self._scheduler.poll(signal)
        return value

    def hsa_signal_silent_store_relaxed(self, signal: int, value: I64) -> None:
        self._signals.reset(signal, value)

    def hsa_signal_store_screlease(self, signal: int, value: I64) -> None:
        if ring := self._doorbells.get(signal):
            ring()
        else:
            self._signals.note_host_write(signal)
            self._signals.store(signal, value)
            self._signals.wake_listeners()
        self._scheduler.run_ahead()

    def hsa_signal_add_relaxed(self, signal: int, amount: I64) -> None:
        self._signals.note_host_write(signal)
        self._signals.add(signal, amount)
        self._scheduler.run_ahead()

    def hsa_signal_subtract_relaxed(self, signal: int, amount: I64) -> None:
        self.hsa_signal_add_relaxed(signal, -amount)

    def hsa_signal_wait_scacquire(self, signal: int, condition: U32, value: I64, timeout_ns: int) -> int:
        def is_done() -> bool:
            return CONDITIONS[condition](self._signals.load(signal), value)

        if condition == _NOT_EQUAL:
            # Only the runtime's listener for printf waits for any change. It always does, and needs no result.
            self._signals.listen(is_done, timeout_ns / 1e9)
        elif timeout_ns <= _LONGEST_POLL_NS:
            # A timeout is only a hint, and work done against the clock would differ from run to run.
            self._scheduler.poll(signal)
        else:
            self._scheduler.drive(signal, is_done, timeout_ns / 1e9)
        found = self._signals.load(signal)
        self._detector.host_reads(signal)
        return found

    def hsa_amd_signal_async_handler(self, signal: int, condition: U32, value: I64, handler: int, data: int) -> None:
        self._signals.watch(signal, Watch(condition, value, handler, data))

    def hsa_amd_profiling_get_async_copy_time(self, signal: int, times: int) -> None:
        write(times, u64(*self._signals.times(signal)))

    def hsa_amd_profiling_get_dispatch_time(self, agent: int, signal: int, times: int) -> None:
        self.hsa_amd_profiling_get_async_copy_time(signal, times)

    def hsa_amd_profiling_async_copy_enable(self) -> None:
        """Times are always recorded."""

    # The GIL orders all accesses, so the variants for other memory orders are the same functions.
    hsa_signal_load_scacquire = hsa_signal_load_relaxed
    hsa_signal_store_relaxed = hsa_signal_store_screlease
    hsa_signal_wait_relaxed = hsa_signal_wait_scacquire
    hsa_amd_profiling_set_profiler_enabled = hsa_amd_profiling_async_copy_enable
