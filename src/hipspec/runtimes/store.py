"""The fetched runtimes in the user's cache. A version's folder appears by one rename, so it is whole or absent."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hipspec import paths
from hipspec.errors import NoRuntimeError
from hipspec.runtimes.installation import Installation


def is_version(text: str) -> bool:
    return re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,6}){1,3}", text) is not None


def fetched() -> dict[str, Installation]:
    with _cache() as cache:
        folders = [folder for folder in sorted(cache.iterdir()) if is_version(folder.name)]
        return {folder.name: found for folder in folders if (found := Installation.find(folder))}


def fetch(version: str) -> Installation:
    """The cached runtime of that conda-forge version, downloaded first if need be."""
    with _cache() as cache:
        folder = cache / version
        if found := Installation.find(folder):
            return found
        with _exclusive(folder) as scratch:
            return Installation.find(folder) or _download(version, folder, scratch)


def remove(version: str) -> bool:
    """Deletes a version, with what an interrupted fetch of it left. False if it was not there."""
    with _cache() as cache, _exclusive(cache / version) as scratch:
        return _discard(cache / version, scratch)


def _download(version: str, folder: Path, scratch: Path) -> Installation:
    from hipspec.runtimes import conda

    conda.install(version, scratch / "prefix", final_prefix=folder, downloads=scratch / "downloads")
    _discard(folder, scratch)
    (scratch / "prefix").rename(folder)
    if found := Installation.find(folder):
        return found
    raise NoRuntimeError(f"{conda.PACKAGE} {version} has no libamdhip64.so. Choose another version.")


def _discard(folder: Path, scratch: Path) -> bool:
    present = folder.exists()
    if present:
        folder.rename(scratch / "discarded")
    return present


@contextmanager
def _cache() -> Iterator[Path]:
    try:
        yield paths.cache("runtimes")
    except OSError as error:
        raise NoRuntimeError(
            f"the runtime cache cannot be used: {error}. Set HIPSPEC_CACHE to a writable folder with 1 GB free."
        ) from error


@contextmanager
def _exclusive(folder: Path) -> Iterator[Path]:
    """Locks one version against other processes, and lends an empty scratch folder beside it."""
    import filelock

    lock = filelock.FileLock(folder.with_name(f".{folder.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        print(f"Waiting for another hipspec that is fetching ROCm {folder.name}", file=sys.stderr, flush=True)
        lock.acquire()
    scratch = folder.with_name(f".{folder.name}.partial")
    try:
        shutil.rmtree(scratch, ignore_errors=True)  # left by a process that was killed
        scratch.mkdir()
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        lock.release()
