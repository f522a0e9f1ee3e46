"""Signal handlers that run at once, on the thread that was hit. Python's own wait until native code returns."""

import ctypes
import mmap
import signal
from collections.abc import Callable, Iterable

_SA_ONSTACK, _SA_NODEFER, _SA_RESETHAND = 0x08000000, 0x40000000, 0x80000000
_STACK_SIZE = 1 << 20

_libc = ctypes.PyDLL(None)


class _Action(ctypes.Structure):
    _fields_ = (
        ("handler", ctypes.c_void_p),
        ("mask", ctypes.c_char * 128),
        ("flags", ctypes.c_uint),
        ("restorer", ctypes.c_void_p),
    )


class _Stack(ctypes.Structure):
    _fields_ = (("base", ctypes.c_void_p), ("flags", ctypes.c_int), ("size", ctypes.c_size_t))


class Handler:
    """Handles each signal once, after which it has its default action. A sanitizer keeps the signals that it has."""

    def __init__(self, numbers: Iterable[int], handle: Callable[[int], None]) -> None:
        self._function = ctypes.CFUNCTYPE(None, ctypes.c_int)(handle)
        self._stack = mmap.mmap(-1, _STACK_SIZE, mmap.MAP_PRIVATE)  # for when the main thread has overflowed its own
        base = ctypes.addressof(ctypes.c_char.from_buffer(self._stack))
        _libc.sigaltstack(ctypes.byref(_Stack(base, 0, _STACK_SIZE)), None)
        flags = _SA_ONSTACK | _SA_NODEFER | _SA_RESETHAND
        action = _Action(ctypes.cast(self._function, ctypes.c_void_p), b"", flags)
        self._numbers = [number for number in numbers if _has_default_action(number)]
        for number in self._numbers:
            _libc.sigaction(number, ctypes.byref(action), None)

    def received(self) -> int | None:
        """Gives a signal that has come, even if its thread has not got as far as running Python."""
        return next(filter(_has_default_action, self._numbers), None)


def _has_default_action(number: int) -> bool:
    action = _Action()
    _libc.sigaction(number, None, ctypes.byref(action))
    return not action.handler


def describe_exit(code: int) -> str:
    names = {number.value: f"{number.name} ({signal.strsignal(number)})" for number in signal.Signals}
    if code < 0:
        return f"was killed by {names.get(-code, f'signal {-code}')}"
    relayed = names.get(code - 128)  # how a shell passes on its child's signal
    return f"exited with code {code}" + (f", which stands for {relayed}" if relayed else "")
