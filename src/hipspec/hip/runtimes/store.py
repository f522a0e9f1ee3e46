"""The fetched runtimes in the user's cache. A version's folder appears by one rename, so it is whole or absent."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hipspec.errors import NoRuntimeError
from hipspec.hip.runtimes import pins
from hipspec.hip.runtimes.installation import Installation
from hipspec.system import paths

_COMPILER = "-compiler"
_HEADERS_FROM = "6.4.3"
_HEADERS_TRIED = ".headers-tried"


class FetchError(NoRuntimeError):
    def __init__(self, title: str, reason: str, folder: Path) -> None:
        self.problem = f"could not fetch {title}: {reason}"
        super().__init__(
            f"{self.problem}\nThe network is needed once. Try again when it is up, name a mirror with "
            "HIPSPEC_DEBIAN_MIRROR or HIPSPEC_CHANNEL (conda-forge), name an installed ROCm with --rocm DIR, "
            f"or fetch it on another machine and copy its folder to {folder}."
        )


def is_version(text: str) -> bool:
    return re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,6}){1,3}", text) is not None


def fetched() -> dict[str, Installation]:
    with _cache() as cache:
        folders = [folder for folder in sorted(cache.iterdir()) if is_version(folder.name.removesuffix(_COMPILER))]
        return {folder.name: found for folder in folders if (found := Installation.find(folder))}


def fetch(version: str, *, retry_headers: bool = False) -> Installation:
    """Returns the cached runtime of that version, downloaded first if need be."""
    installation = _provide(version, f"ROCm {version}", _install_runtime)
    if retry_headers or not (installation.root / _HEADERS_TRIED).exists():
        _add_headers(version, installation)
    return installation


def _add_headers(version: str, installation: Installation) -> None:
    """Gives a pinned runtime from conda-forge, which packages no HIP headers, those of the nearest Debian release.

    Most kernels need none of them, so a failure is a warning, and runs do not try again.
    """
    if installation.include_dir or not pins.read("conda", version):
        return
    from hipspec.hip.runtimes import debian

    packages = [pin for pin in pins.read("debian", _HEADERS_FROM) if "/libamdhip64-dev_" in pin.path]
    try:
        with _exclusive(installation.root) as scratch:
            try:
                if not installation.include_dir:
                    debian.install(packages, scratch, downloads=scratch / "downloads")
                    (scratch / "usr/include/hip").rename(installation.root / "include/hip")
            except NoRuntimeError:
                (installation.root / _HEADERS_TRIED).touch()
                raise
    except (NoRuntimeError, OSError) as error:
        advice = f"Kernels that include hip_bf16.h or hip_fp8.h need them; try `hipspec runtime fetch {version}`."
        print(f"warning: could not fetch HIP's headers: {error}\n{advice}", file=sys.stderr, flush=True)


def fetch_compiler(version: str) -> Installation:
    """Returns a copy of a Debian runtime that also has hipcc, clang and the C++ library's headers."""
    if not pins.read("debian", version + _COMPILER):
        raise NoRuntimeError(f"no compiler is pinned for ROCm {version}.")
    return _provide(version + _COMPILER, f"the compiler of ROCm {version}", _install_compiler)


def pinned_with_compiler(major: int) -> str | None:
    """Returns the pinned version of that HIP major version for which there is a compiler too."""
    versions = (version for version in pins.versions() if pins.read("debian", version + _COMPILER))
    return next((version for version in versions if version.startswith(f"{major}.")), None)


def remove(version: str) -> bool:
    """Deletes a version and its compiler, with what an interrupted fetch left. Returns whether there was any."""
    removed = False
    for name in (version + _COMPILER, version):
        with _cache() as cache, _exclusive(cache / name) as scratch:
            removed |= _discard(cache / name, scratch)
    return removed


def _provide(name: str, title: str, install: Callable[[Path, Path], None]) -> Installation:
    with _cache() as cache:
        folder = cache / name
        if found := Installation.find(folder):
            return found
        if (os.uname().sysname, os.uname().machine) != ("Linux", "x86_64"):
            raise NoRuntimeError("runtimes can be fetched for Linux on x86-64 only. Name your own with --rocm DIR.")
        with _exclusive(folder) as scratch:
            if found := Installation.find(folder):
                return found
            print(f"Fetching {title} into {folder}", file=sys.stderr, flush=True)
            try:
                install(folder, scratch)
            except NoRuntimeError as error:
                raise FetchError(title, str(error), folder) from error
            _discard(folder, scratch)
            (scratch / "prefix").rename(folder)
        if found := Installation.find(folder):
            return found
        raise NoRuntimeError(f"{title} has no libamdhip64.so. Choose another version.")


def _install_runtime(folder: Path, scratch: Path) -> None:
    if packages := pins.read("debian", folder.name):
        from hipspec.hip.runtimes import debian

        debian.install(packages, scratch / "prefix", downloads=scratch / "downloads")
    else:
        from hipspec.hip.runtimes import conda

        conda.install(folder.name, scratch / "prefix", final_prefix=folder, downloads=scratch / "downloads")


def _install_compiler(folder: Path, scratch: Path) -> None:
    from hipspec.hip.runtimes import debian, relocation

    shutil.copytree(fetch(folder.name.removesuffix(_COMPILER)).root, scratch / "prefix", symlinks=True)
    debian.install(pins.read("debian", folder.name), scratch / "prefix", downloads=scratch / "downloads")
    relocation.wrap_programs(scratch / "prefix")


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
