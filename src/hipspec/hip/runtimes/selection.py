"""Turns `--target` and `--rocm` into a target and an installation."""

import sys
from pathlib import Path

from hipspec.errors import NoRuntimeError
from hipspec.hip.runtimes import machine, pins, store
from hipspec.hip.runtimes.installation import Installation, running_glibc

DEFAULT_VERSION = "7.2.4"
FALLBACK_VERSION = "6.3.3"  # from conda-forge, so it does not depend on Debian's mirrors


def choose_target(requested: str) -> str:
    """A GPU that does not work still gives `amd`: a quiet fall-back would pass a broken machine."""
    if requested != "auto":
        return requested
    return "amd" if machine.has_amd_gpu() else "virtual"


def locate(rocm: str | None, emulated: bool = True) -> Installation:
    """Gives the installation that `rocm` names, a directory or a version to fetch, or else the target's default."""
    if rocm is None:
        return _default() if emulated else _machines_own()
    if store.is_version(rocm):
        return store.fetch(rocm)
    return _in_directory(Path(rocm).expanduser(), "--rocm")


def locate_for_this_process() -> Installation:
    """Returns the newest runtime that loads without its own loader, which only a new process can be given."""
    if pins.glibc(DEFAULT_VERSION) <= running_glibc():
        return _default()
    return store.fetch(next(version for version in pins.versions() if pins.glibc(version) <= running_glibc()))


def _default() -> Installation:
    try:
        return store.fetch(DEFAULT_VERSION)
    except store.FetchError as error:
        print(
            f"warning: {error.problem}\nUsing ROCm {FALLBACK_VERSION} instead of the default, {DEFAULT_VERSION}. "
            f"Name a Debian mirror with HIPSPEC_DEBIAN_MIRROR, or give --rocm {FALLBACK_VERSION} to stop trying.",
            file=sys.stderr,
            flush=True,
        )
        return store.fetch(FALLBACK_VERSION)


def _machines_own() -> Installation:
    # With an installation at hand, the runtime itself says whether there is a GPU: a launcher may emulate one.
    if named := machine.named_directory():
        variable, directory = named
        return _in_directory(directory, variable)
    if found := machine.installations():
        return found[0]
    raise NoRuntimeError(
        machine.gpu_problem()
        or "no ROCm is installed in /opt, /usr or this Python environment. "
        "Install it, name its directory with --rocm or ROCM_PATH, "
        f"or let hipspec fetch one with --rocm {DEFAULT_VERSION}."
    )


def _in_directory(directory: Path, named_by: str) -> Installation:
    try:
        if found := Installation.find(directory):
            return found
        problem = "has no libamdhip64.so in its lib folders" if directory.is_dir() else "is not a directory"
    except (OSError, RuntimeError) as error:  # RuntimeError: a loop of links
        problem = f"cannot be read ({error})"
    raise NoRuntimeError(
        f"{directory} (from {named_by}) {problem}. "
        f"Give --rocm an installation such as /opt/rocm, or a version such as {DEFAULT_VERSION}."
    )
