"""A file in memory that takes what a process prints. It cannot grow, so endless output fills no disk."""

import os

from hipspec.system import libc

CAPACITY = 16 << 20
REPORTED = 64 << 10


def create() -> int:
    descriptor = libc.memory_file("hipspec-output")
    os.ftruncate(descriptor, CAPACITY)
    libc.seal_size(descriptor)
    return descriptor


def clear(descriptor: int) -> None:
    os.lseek(descriptor, 0, os.SEEK_SET)


def read(descriptor: int) -> str:
    """All processes share the file's position, which is how much has been printed."""
    size = os.lseek(descriptor, 0, os.SEEK_CUR)
    return os.pread(descriptor, size, 0).decode(errors="replace") if size else ""


def excerpt(descriptor: int) -> str:
    """Gives the start and the end, for a report."""
    text = read(descriptor)
    if len(text) <= REPORTED:
        return text
    half = REPORTED // 2
    return f"{text[:half]}\n[{len(text) - REPORTED} characters left out]\n{text[-half:]}"
