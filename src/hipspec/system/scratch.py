"""Temporary folders that go away however their process ends."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Folder:
    path: Path
    keeper: int
    """The folder stays until every process has closed this descriptor. Pass it to a child that writes there."""


@contextmanager
def folder() -> Iterator[Folder]:
    """Makes a folder, and a shell to remove it. The shell has its own session, so a kill of the group spares it."""
    path = Path(tempfile.gettempdir(), f"hipspec-{os.urandom(8).hex()}")
    with subprocess.Popen(
        ["/bin/sh", "-c", 'read _; command -p rm -rf "$0"', path],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={},
        start_new_session=True,
    ) as remover:
        assert remover.stdin
        path.mkdir(mode=0o700)
        yield Folder(path, remover.stdin.fileno())
