"""A copy of a worker that has run no scenario, from which later workers are forked.

Starting AMD's runtime takes half a second, and a fork a hundredth. Only the virtual GPU allows it, because that device
is nothing but memory of the process.
"""

import gc
import os
import pickle
import socket
import tempfile
import threading
from collections.abc import Callable, Sequence
from enum import Enum, auto
from importlib import import_module

_LONGEST_REQUEST = 1 << 13
_FORKS_BEFORE_WARMING_UP = 3  # a run with fewer would not win the time back
# The first worker imports these only if it must.
_NEEDED_LATER = (
    "hipspec.virtual.isa",
    "hipspec.hip.compiler.pipeline",
    "hipspec.hip.compiler.hiprtc",
    "hipspec.hip.compiler.static",
)


class Ask(Enum):
    FORK = auto()
    HAS_EXITED = auto()
    REAP = auto()


def leave_template(line: int, descriptors: Sequence[int], warm_up: Callable[[], None]) -> bool:
    """Returns false in this worker, and true in each later one, with its own files in place of `descriptors`."""
    with socket.socket(fileno=line) as supervisor:
        # A thread that the runtime has started would be missing in the copies.
        if len(os.listdir("/proc/self/task")) != threading.active_count() or os.fork():
            return False
        os.setsid()
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (1, 2, *descriptors):
            os.dup2(nothing, descriptor)
        forks = 0
        while True:
            request, received, *_ = socket.recv_fds(supervisor, _LONGEST_REQUEST, len(descriptors) + 1)
            if not request:
                os._exit(0)
            what, about = pickle.loads(request)
            if what is Ask.FORK:
                os.environ["TMPDIR"] = tempfile.tempdir = about  # the compiler needs it to warm up, too
                if (forks := forks + 1) == _FORKS_BEFORE_WARMING_UP:
                    warm_up()
            if what is Ask.HAS_EXITED:
                answer = int(has_exited(about))
            elif what is Ask.REAP:
                answer = os.waitstatus_to_exitcode(os.waitpid(about, 0)[1])
            elif not (answer := _fork(received, descriptors)):
                return True
            supervisor.send(str(answer).encode())


def has_exited(child: int) -> bool:
    """It leaves the child unreaped, so that the number of its group cannot pass to another process."""
    return os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None


def _fork(received: Sequence[int], descriptors: Sequence[int]) -> int:
    for module in _NEEDED_LATER:
        import_module(module)
    gc.freeze()
    if worker := os.fork():
        os.setpgid(worker, worker)
        for given in received:
            os.close(given)
        return worker
    for given, descriptor in zip(received, descriptors, strict=False):  # the last is only to be kept open
        os.dup2(given, descriptor)
        os.close(given)
    return 0
