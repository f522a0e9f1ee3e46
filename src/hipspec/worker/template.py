"""A copy of a worker that has run no scenario, from which later workers are forked.

Starting AMD's runtime takes half a second, and a fork a hundredth. Only the virtual GPU allows it, because that device
is nothing but memory of the process.
"""

import gc
import os
import socket
import tempfile
import threading
from collections.abc import Sequence
from importlib import import_module

_PATH_MAX = 4096
# The first worker imports these only if it must.
_NEEDED_LATER = (
    "hipspec.virtual.isa",
    "hipspec.compiler.pipeline",
    "hipspec.compiler.hiprtc",
    "hipspec.compiler.static",
)


def leave_template(line: int, descriptors: Sequence[int]) -> bool:
    """Returns false in this worker, and true in each later one, with its own files in place of `descriptors`."""
    with socket.socket(fileno=line) as supervisor:
        # A thread that the runtime has started would be missing in the copies.
        if len(os.listdir("/proc/self/task")) != threading.active_count() or os.fork():
            return False
        os.setsid()
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (1, 2, *descriptors):
            os.dup2(nothing, descriptor)
        while True:
            folder, received, *_ = socket.recv_fds(supervisor, _PATH_MAX, len(descriptors) + 1)
            if not received:
                os._exit(0)
            for module in _NEEDED_LATER:
                import_module(module)
            gc.freeze()
            if _fork_orphan(supervisor):
                for given, descriptor in zip(received, descriptors, strict=False):  # the last is only to be kept open
                    os.dup2(given, descriptor)
                    os.close(given)
                os.environ["TMPDIR"] = tempfile.tempdir = os.fsdecode(folder)
                return True
            for given in received:
                os.close(given)


def _fork_orphan(supervisor: socket.socket) -> bool:
    """The supervisor adopts orphans, and can then wait for this one as for any other worker."""
    if parent := os.fork():
        os.waitpid(parent, 0)
        supervisor.send(b"adopted")
        return False
    if worker := os.fork():
        os.setpgid(worker, worker)
        supervisor.send(str(worker).encode())
        os._exit(0)
    return True
