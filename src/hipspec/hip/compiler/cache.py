"""Compiled kernels and recent failures, on disk. What the disk does not take is kept for this process alone."""

import contextlib
import fcntl
import hashlib
import json
import os
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hipspec.hip.compiler.unit import Unit
from hipspec.system import cache_files

_FORMAT = 2
_FAILURE_SECONDS = 120  # long enough for a run's workers to share it, short enough to see a repair

_unwritten: dict[str, bytes] = {}


@dataclass(frozen=True)
class CompilerOutput:
    image: bytes
    lowered: Mapping[str, str]  # for each of the unit's names
    has_state: bool
    other_inputs: tuple[str, ...] = ()  # the files that the compiler opened by itself, which the key does not cover


class CacheEntry:
    """A code object and the facts about it."""

    def __init__(self, toolchain: str, unit: Unit) -> None:
        self.key = _key([toolchain, unit.text, dict(unit.headers), unit.options])

    @property
    def image_path(self) -> Path | None:
        return None if f"{self.key}.co" in _unwritten else _locate(f"{self.key}.co")

    def read(self) -> CompilerOutput | None:
        facts, image = _read_record(f"{self.key}.facts"), _read(f"{self.key}.co")
        if facts and image and facts["sha256"] == _digest(image):
            return CompilerOutput(image, facts["lowered"], facts["has_state"])
        return None

    def write(self, output: CompilerOutput) -> None:
        facts = {"lowered": dict(output.lowered), "has_state": output.has_state, "sha256": _digest(output.image)}
        _write(f"{self.key}.co", output.image)
        _write_record(f"{self.key}.facts", facts, output.other_inputs)

    @contextlib.contextmanager
    def lock(self) -> Iterator[None]:
        """Keeps other workers from compiling the same unit. Where it cannot be had, each compiles its own."""
        with contextlib.ExitStack() as stack:
            if path := _locate(f"{self.key}.lock"):
                with contextlib.suppress(OSError):
                    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
                    stack.callback(os.close, descriptor)
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield


def recent_failure(key: object) -> list[Any] | None:
    """Gives the arguments of the error that any process remembered for this key a short while ago."""
    record = _read_record(f"{_key(key)}.failure")
    return record["arguments"] if record and 0 <= time.time() - record["time"] < _FAILURE_SECONDS else None


def remember_failure(key: object, error: Exception, other_inputs: Iterable[str] = ()) -> None:
    _write_record(f"{_key(key)}.failure", {"arguments": error.args, "time": time.time()}, other_inputs)


def stamp(path: str | Path) -> str:
    """Describes a file in a way that any edit changes, even one that puts its modification time back."""
    try:
        status = os.stat(path)
    except OSError:
        return "absent"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _read_record(name: str) -> dict[str, Any] | None:
    if (content := cache_files.verified(_read(name))) is None:
        return None
    record: dict[str, Any] = json.loads(content)
    return record if all(stamp(path) == then for path, then in record["stamps"].items()) else None


def _write_record(name: str, record: dict[str, Any], inputs: Iterable[str]) -> None:
    stamps = {path: stamp(path) for path in inputs}
    _write(name, cache_files.with_checksum(json.dumps(record | {"stamps": stamps}).encode()))


def _read(name: str) -> bytes | None:
    return _unwritten.get(name) or cache_files.read(_locate(name))


def _write(name: str, content: bytes) -> None:
    if cache_files.write(_locate(name), content):
        _unwritten.pop(name, None)
    else:
        _unwritten[name] = content


def _locate(name: str) -> Path | None:
    return cache_files.locate("kernels", name)


def _key(parts: object) -> str:
    return _digest(json.dumps([_FORMAT, parts]).encode())[:32]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
