"""The messages between the supervisor and a worker, and how they travel on a pipe."""

import pickle
import struct
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hipspec.hip.target import Target
from hipspec.results import Result, TargetInfo

if TYPE_CHECKING:
    from hipspec.language import Case

_LENGTH = struct.Struct("<Q")
READ_SIZE = 1 << 16


class Open(NamedTuple):
    """The first request."""

    target: Target
    check_health: bool


class Keep(NamedTuple):
    """A case for later requests to refer to. It replaces the one in that slot."""

    slot: int
    case: "Case"


class Execute(NamedTuple):
    number: int
    slot: int
    scenario: int
    seed: int | None
    trace: bool
    pictures: bool


class Ready(NamedTuple):
    info: TargetInfo
    pid: int


class Unusable(NamedTuple):
    reason: str


class Judged(NamedTuple):
    """The oldest request has its verdict. This result stands if the worker does not live to finish it."""

    result: Result


class Answer(NamedTuple):
    """The result of the oldest request. Before it come the scenario's traced calls, as bare `Call`s."""

    result: Result
    retiring: bool


def encode(message: object) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return _LENGTH.pack(len(body)) + body


class Decoder:
    """Puts messages together again from the pieces in which they arrive."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> Iterator[object]:
        self._buffer += data
        while len(self._buffer) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(self._buffer)[0]
            if len(self._buffer) < end:
                return
            message = pickle.loads(self._buffer[_LENGTH.size : end])
            del self._buffer[:end]
            yield message
