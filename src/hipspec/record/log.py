"""What a recorded process tells hipspec. It is written as it happens, so that a crash loses nothing."""

from __future__ import annotations

import contextlib
import mmap
import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from hipspec.hip.compiler.binary import KernelSignature

HOST_MEMORIES = ("host", "pinned", "managed")


@dataclass(eq=False)
class Thing:
    """What a case needs a name for: a handle, a callback, or memory, whose kind is a buffer's."""

    kind: str
    start: int = 0
    size: int = 0
    owner: Thing | None = None  # with which it ends
    has_ended: bool = False

    @property
    def is_live(self) -> bool:
        return not self.has_ended and (self.owner is None or self.owner.is_live)


class Ref(NamedTuple):
    """An address, with the thing that it lies in."""

    thing: Thing
    address: int


class New(NamedTuple):
    """A result that is seen for the first time."""

    thing: Thing


class Data(NamedTuple):
    """Bytes in the log's second file, and the addresses among them by offset."""

    offset: int
    size: int
    pointers: tuple[tuple[int, Ref], ...] = ()


class ModuleImage(NamedTuple):
    """A code object that is loaded as a module."""

    data: Data
    is_file: bool


class DeviceSymbol(NamedTuple):
    """A kernel or a device variable of the program."""

    lowered: str
    image: Data
    signature: KernelSignature | None  # of a kernel


class Members(NamedTuple):
    """Plain bytes among a kernel's arguments, and the addresses in them by offset."""

    content: bytes
    pointers: tuple[tuple[int, Ref], ...]


class KernelArguments(NamedTuple):
    kernel: DeviceSymbol
    values: list[Any]
    is_in_module: bool


@dataclass(slots=True)
class OutArgument:
    """An argument that points to a result."""

    init: Any = None
    count: int | None = None
    type: str | None = None


class Span(NamedTuple):
    """Rows of bytes."""

    address: int
    width: int
    rows: int = 1
    pitch: int = 0

    @property
    def end(self) -> int:
        return self.address + (self.rows - 1) * self.pitch + self.width


class ProcessStarted(NamedTuple):
    arch: str | None  # of the virtual GPU
    library: str  # of the runtime
    variables: dict[str, str]  # that steer it


class LoggedCall(NamedTuple):
    """Its arguments are lists and maps as in a case, of numbers, expressions and the classes above."""

    number: int
    thread: int
    function: str
    arguments: dict[str, Any]
    is_busy: bool  # work may be under way: for a query, the work that it asks about


class Return(NamedTuple):
    number: int
    code: str
    results: dict[str, Any]
    unchanged: list[str]  # the results that held the same before, and so may not have been written


class Snapshot(NamedTuple):
    """What the host wrote before a call, or could read after it."""

    number: int
    is_result: bool
    thing: Thing
    span: Span
    data: Data


class Merged(NamedTuple):
    """Pageable memory has proved to be part of something larger."""

    part: Thing
    whole: Thing


class Gap(NamedTuple):
    """Something that a case cannot state."""

    what: str
    is_certain: bool = True  # else it matters only if the case does not reproduce the program


class Stop(NamedTuple):
    """The program goes on, and the log does not."""

    why: str


class Hang(NamedTuple):
    number: int


Event = ProcessStarted | LoggedCall | Return | Snapshot | Merged | Gap | Stop | Hang


class LogWriter:
    def __init__(self, path: Path) -> None:
        # One pickler for all events keeps the identity of each thing.
        self.add = pickle.Pickler(path.open("ab", buffering=0), pickle.HIGHEST_PROTOCOL).dump
        self._bytes = path.with_suffix(".bytes").open("ab")
        self._path, self.stored = path, 0

    def stop(self, why: str) -> None:
        """A log that just ends looks like a whole program, and an empty file can be made even on a full disk."""
        try:
            self.add(Stop(why))
        except OSError:
            self._path.with_suffix(".cut").touch()

    def store(self, content: bytes | bytearray, pointers: tuple[tuple[int, Ref], ...] = ()) -> Data:
        self._bytes.write(content)
        self._bytes.flush()
        self.stored += len(content)
        return Data(self.stored - len(content), len(content), pointers)


class Log:
    def __init__(self, path: Path) -> None:
        self.events = list(_events(path))
        if path.with_suffix(".cut").exists():
            self.events.append(Stop("all from where the log could no longer be written"))
        with path.with_suffix(".bytes").open("rb") as file:
            self._bytes = memoryview(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) if file.read(1) else b"")

    def content(self, data: Data) -> memoryview:
        return self._bytes[data.offset : data.offset + data.size]


def _events(path: Path) -> Iterator[Event]:
    with path.open("rb") as file, contextlib.suppress(EOFError, pickle.UnpicklingError):  # a kill may cut the last one
        load = pickle.Unpickler(file).load
        while True:
            yield load()
