"""Compiled kernels on disk. Files appear by a rename, and one that was damaged since counts as absent."""

import hashlib
import json
import os
import time
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from hipspec import paths
from hipspec.compiler.unit import Unit

Stored = tuple[bytes, dict[str, Any]]

_FORMAT = 1
_FAILURE_SECONDS = 120  # long enough for a run's workers to share it, short enough to see a repair


class Entry:
    """A code object and the facts about it."""

    def __init__(self, toolchain: str, unit: Unit) -> None:
        self.image_path = _path([_FORMAT, toolchain, unit.text, dict(unit.headers), unit.options], ".co")
        self._facts_path = self.image_path.with_suffix(".json")

    def read(self) -> Stored | None:
        try:
            facts = json.loads(self._facts_path.read_bytes())
            image = self.image_path.read_bytes()
            return (image, facts) if facts["sha256"] == _digest(image) else None
        except (FileNotFoundError, ValueError):
            return None

    def write(self, image: bytes, facts: dict[str, Any]) -> Stored:
        _replace(self.image_path, image)
        _replace(self._facts_path, json.dumps(facts | {"sha256": _digest(image)}).encode())
        return image, facts

    def lock(self) -> AbstractContextManager[object]:
        import filelock

        return filelock.FileLock(self.image_path.with_suffix(".lock"))


def recent_failure(key: object) -> str | None:
    """The text given to `remember_failure` for this key a short while ago, by any process."""
    path = _path(key, ".failure")
    try:
        return path.read_text("utf-8") if time.time() - path.stat().st_mtime < _FAILURE_SECONDS else None
    except FileNotFoundError:
        return None


def remember_failure(key: object, text: str) -> None:
    _replace(_path(key, ".failure"), text.encode(errors="replace"))


def _path(key: object, suffix: str) -> Path:
    return paths.cache("kernels") / (_digest(json.dumps(key).encode())[:32] + suffix)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _replace(path: Path, content: bytes) -> None:
    partial = path.with_name(f"{path.name}.{os.urandom(6).hex()}.partial")
    partial.write_bytes(content)
    partial.replace(path)
