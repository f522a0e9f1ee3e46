"""Files in the cache, which only save time: one that is damaged counts as absent, and a failed write is no error."""

import contextlib
import os
import zlib
from pathlib import Path

from hipspec.system import paths

_CHECKSUM_BYTES = 4


def locate(folder: str, name: str) -> Path | None:
    """Gives the file's path, or None if the cache has no such folder and cannot get one."""
    try:
        return paths.cache(folder) / name
    except OSError:
        return None


def read(path: Path | None) -> bytes | None:
    try:
        return path.read_bytes() if path and path.is_file() else None  # a pipe would block
    except OSError:
        return None


def write(path: Path | None, content: bytes) -> Path | None:
    """Replaces the file by a rename, and gives its path if that worked."""
    if path is None:
        return None
    partial = path.with_name(f"{path.name}.{os.urandom(6).hex()}.partial")
    try:
        partial.write_bytes(content)
        return partial.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            partial.unlink()
        return None


def with_checksum(content: bytes) -> bytes:
    return content + zlib.crc32(content, 1).to_bytes(_CHECKSUM_BYTES)  # from 1, or four zeros would be a sound file


def verified(stored: bytes | None) -> bytes | None:
    """Gives the content that was passed to `with_checksum`, or None if it has changed since."""
    content = (stored or b"")[:-_CHECKSUM_BYTES]
    return content if stored == with_checksum(content) else None
