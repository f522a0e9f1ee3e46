"""A worker as the operating system sees it: a process group, two pipes and some shared memory."""

import contextlib
import fcntl
import os
import signal
import subprocess
from collections.abc import Iterator, Sequence

from hipspec.errors import NoRuntimeError
from hipspec.pool import environment
from hipspec.pool.jobs import Setup
from hipspec.pool.template import Forked, Template
from hipspec.pool.worker import capture
from hipspec.pool.worker.board import Board
from hipspec.pool.worker.protocol import READ_SIZE, Decoder, encode
from hipspec.pool.worker.template import has_exited
from hipspec.system import libc, scratch

_SECONDS_TO_DIE = 10  # a process that waits in a GPU driver can outlast SIGKILL


class Process:
    def __init__(self, setup: Setup, device: int | None, template: Template | None) -> None:
        variables = environment.variables(setup, device)
        self._cleanup = contextlib.ExitStack()
        try:
            self._folder = str(self._cleanup.enter_context(scratch.folder()).path)
        except OSError as error:
            raise NoRuntimeError(f"cannot make a worker's temporary folder: {error}") from error
        their_requests, self.requests = os.pipe()
        self.replies, their_replies = os.pipe()
        their_lifeline, self._lifeline = os.pipe()
        shared = libc.memory_file("hipspec-board")
        self.board = Board(shared)
        self.printed = capture.create()
        self.launcher_printed = capture.create()
        self.unsent = bytearray()
        self.hung_up = False
        self._decoder = Decoder()
        arguments = (their_requests, their_replies, shared, self.printed)
        try:
            forked = template and template.fork([*arguments, their_lifeline], self._folder)
            self._child = forked or self._start(setup, variables, arguments, their_lifeline, template)
            _kill_group_on_close(their_lifeline, self._child.pid)
        except OSError as error:
            self.close()
            raise NoRuntimeError(f"cannot start a worker: {error}") from error
        finally:
            for descriptor in (their_requests, their_replies, their_lifeline, shared):
                os.close(descriptor)
        os.set_blocking(self.requests, False)
        os.set_blocking(self.replies, False)

    def _start(
        self,
        setup: Setup,
        variables: dict[str, str],
        arguments: Sequence[int],
        lifeline: int,
        template: Template | None,
    ) -> "subprocess.Popen[bytes]":
        line = template.take_their_end() if template else []
        python = environment.python_command(setup)
        try:
            return subprocess.Popen(
                [*python, "-P", "-u", "-m", "hipspec.pool.worker", *map(str, [*arguments, *line])],
                stdin=subprocess.DEVNULL,
                stdout=self.launcher_printed,
                stderr=self.launcher_printed,
                pass_fds=(*arguments, *line, lifeline),
                env=variables | {"TMPDIR": self._folder},
                start_new_session=True,
            )
        finally:
            for descriptor in line:
                os.close(descriptor)

    @property
    def group(self) -> int:
        return self._child.pid

    def send(self, message: object) -> None:
        self.unsent += encode(message)

    def flush(self) -> None:
        """Never blocks: the worker may hang with its pipe full."""
        try:
            if self.unsent:
                del self.unsent[: os.write(self.requests, self.unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.unsent.clear()

    def receive(self) -> Iterator[object]:
        with contextlib.suppress(BlockingIOError):
            while data := os.read(self.replies, READ_SIZE):
                yield from self._decoder.feed(data)
                if len(data) < READ_SIZE:
                    return
            self.hung_up = True

    def ask_to_exit(self) -> None:
        self.unsent.clear()
        os.close(self.requests)
        self.requests = -1

    def has_exited(self) -> bool:
        return self._child.has_exited() if isinstance(self._child, Forked) else has_exited(self._child.pid)

    def start_killing(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._child.pid, signal.SIGKILL)

    def kill(self) -> int:
        """End the whole group. Gives the exit code, or minus the signal."""
        self.start_killing()
        try:
            return self._child.wait(_SECONDS_TO_DIE)
        except subprocess.TimeoutExpired:
            return -signal.SIGKILL

    def close(self) -> None:
        self._cleanup.close()
        self.board.close()
        for descriptor in (self.requests, self.replies, self._lifeline, self.printed, self.launcher_printed):
            if descriptor >= 0:
                os.close(descriptor)


def _kill_group_on_close(pipe: int, group: int) -> None:
    """Have the kernel kill the group when the pipe's other end closes, as it does however the supervisor dies."""
    fcntl.fcntl(pipe, fcntl.F_SETOWN, -group)
    fcntl.fcntl(pipe, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)
