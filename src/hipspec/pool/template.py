"""The pool's line to the template process: a copy of its first worker, from which later ones are forked."""

import os
import pickle
import signal
import socket
import subprocess
import time
from collections.abc import Sequence

from hipspec.pool.worker.template import Ask

_ANSWER_SECONDS = 30
_POLL_SECONDS = 0.0005


class Template:
    """The template exits when this line closes, as it does however the pool's process dies."""

    def __init__(self) -> None:
        self._line, self._their_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._line.settimeout(_ANSWER_SECONDS)

    def take_their_end(self) -> list[int]:
        """Gives one descriptor for the first worker, and none for any other."""
        return [] if self._their_end.fileno() < 0 else [self._their_end.detach()]

    def fork(self, descriptors: Sequence[int], temporary_folder: str) -> "Forked | None":
        """Returns a new worker with these files and this TMPDIR, or None if there is no template."""
        if self._their_end.fileno() >= 0:
            return None
        pid = self.ask(Ask.FORK, temporary_folder, descriptors)
        return Forked(pid, self) if pid else None

    def ask(self, what: Ask, about: int | str, descriptors: Sequence[int] = ()) -> int | None:
        """Returns None if the template is gone."""
        try:
            socket.send_fds(self._line, [pickle.dumps((what, about))], descriptors, socket.MSG_NOSIGNAL)
            return int(self._line.recv(32))
        except (OSError, ValueError):
            self.close()
            return None

    def close(self) -> None:
        self._line.close()
        self._their_end.close()


class Forked:
    """A child of the template, which waits for it in the pool's place."""

    def __init__(self, pid: int, template: Template) -> None:
        self.pid = pid
        self._template = template

    def has_exited(self) -> bool:
        exited = self._template.ask(Ask.HAS_EXITED, self.pid)
        return not os.path.exists(f"/proc/{self.pid}/exe") if exited is None else bool(exited)

    def wait(self, timeout: float) -> int:
        deadline = time.monotonic() + timeout
        while not self.has_exited():
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("worker", timeout)
            time.sleep(_POLL_SECONDS)
        code = self._template.ask(Ask.REAP, self.pid)
        return -signal.SIGKILL if code is None else code
