"""Turns `--target` and `--rocm` into a target and an installation."""

from pathlib import Path

from hipspec.errors import NoRuntimeError
from hipspec.runtimes import machine, store
from hipspec.runtimes.installation import Installation

PINNED_VERSION = "6.3.3"


def choose_target(requested: str) -> str:
    """A GPU that does not work still gives `amd`: a quiet fall-back would pass a broken machine."""
    if requested != "auto":
        return requested
    return "amd" if machine.has_amd_gpu() else "virtual"


def locate(rocm: str | None, target: str) -> Installation:
    """The installation that `rocm` names, a directory or a version to fetch, or else the target's default."""
    if rocm is None:
        return _machines_own() if target == "amd" else store.fetch(PINNED_VERSION)
    if store.is_version(rocm):
        return store.fetch(rocm)
    return _in_directory(Path(rocm).expanduser(), "--rocm")


def _machines_own() -> Installation:
    # With an installation at hand, the runtime itself says whether there is a GPU: a launcher may emulate one.
    if named := machine.named_directory():
        variable, directory = named
        return _in_directory(directory, variable)
    if found := machine.installations():
        return found[0]
    raise NoRuntimeError(
        machine.gpu_problem()
        or "no ROCm is installed in /opt or /usr. Install it, name its directory with --rocm or ROCM_PATH, "
        f"or let hipspec fetch one with --rocm {PINNED_VERSION}."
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
        f"Give --rocm an installation such as /opt/rocm, or a conda-forge version such as {PINNED_VERSION}."
    )
