"""The supervisor's line to the copy of its first worker from which later ones are forked."""

import ctypes
import os
import socket
from collections.abc import Sequence
from typing import NamedTuple

_SET_CHILD_SUBREAPER = 36  # for prctl
_ANSWER_SECONDS = 30


class Forked(NamedTuple):
    """As much of a `Popen` as a worker needs."""

    pid: int

    def wait(self, timeout: float) -> int:
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


class Template:
    """The copy exits when this line closes, as it does however the supervisor dies."""

    def __init__(self) -> None:
        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        self._line, self._their_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._line.settimeout(_ANSWER_SECONDS)

    def take_their_end(self) -> list[int]:
        """One descriptor for the first worker, and none for any other."""
        return [] if self._their_end.fileno() < 0 else [self._their_end.detach()]

    def fork(self, descriptors: Sequence[int], temporary_folder: str) -> Forked | None:
        """Returns a new worker with these files and this TMPDIR, or None if there is no copy."""
        if self._their_end.fileno() >= 0:
            return None
        try:
            socket.send_fds(self._line, [os.fsencode(temporary_folder)], descriptors)
            pid, adopted = self._line.recv(32), self._line.recv(32)
        except OSError:
            self.close()
            return None
        return Forked(int(pid)) if adopted else None

    def close(self) -> None:
        self._line.close()
        self._their_end.close()
