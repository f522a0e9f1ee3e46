"""Replaces this process by a program, with the libraries of the runtime that suits it."""

import os
import re
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from hipspec.errors import NoRuntimeError
from hipspec.hip import runtimes
from hipspec.hip.runtimes import Installation, store
from hipspec.hip.runtimes.installation import running_glibc
from hipspec.native import binaries
from hipspec.native.settings import Settings

_HIP_LIBRARIES = ("amdhip64", "hiprtc", "hiprtc-builtins", "amd_comgr")


def main(text: str) -> NoReturn:
    """Serves audit.c, which passes the HIP library that a process asked for, its file and its arguments."""
    settings = Settings.parse(text)
    library, program, *arguments = sys.argv[1:]
    try:
        start(Path(program), arguments, *prepare(settings, Path(program), library.encode(), is_final=True))
    except (NoRuntimeError, OSError) as error:
        settings.report(str(error))
        os._exit(3)


def original_environment() -> dict[str, str]:
    """Gives the variables that this process started with, without those that Python and hipspec have added."""
    entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    return {name: value for name, is_set, value in (entry.partition("=") for entry in entries) if name and is_set}


def prepare(
    settings: Settings, program: Path, needed: bytes, is_final: bool = False
) -> tuple[list[str], dict[str, str]]:
    """Gives the loader, if the program needs another than its own, and the variables for audit.c and embedding.c.

    `needed` holds names of libraries. Unless the choice is final, one of them may yet ask for another HIP version.
    """
    major = binaries.hip_major(needed)
    runtime = _choose_runtime(settings, program, major)
    system = _choose_system(runtime, program)
    libraries = {"program": str(program), "folder": f"{runtime.library_dir}/"}
    if is_final or major:
        libraries["final"] = "yes"
    for name in _HIP_LIBRARIES:
        libraries |= _names(runtime, name)
    if system.loader or not system.glibc:  # else the machine's is the newer one
        libraries |= _names(system, "stdc++")
    # On a real GPU, a runtime with no HSA of its own leaves the name to the loader's search.
    hsa = {name: name for name in ("libhsa-runtime64.so", "libhsa-runtime64.so.1")} | _names(runtime, "hsa-runtime64")
    libraries |= dict.fromkeys(hsa, settings.table) if settings.emulated else hsa
    # LD_PRELOAD cannot hold a path with a space, so audit.c looks these up too.
    preloads = {os.path.basename(path): path for path in settings.preloads}
    environment = original_environment()
    variables = {
        "LD_AUDIT": settings.audit,
        "LD_PRELOAD": f"{' '.join(preloads)}:{environment.get('LD_PRELOAD', '')}",
        "HIPSPEC_LIBRARIES": "".join(f"\n{name}={path}" for name, path in (libraries | preloads).items()),
        "HIPSPEC_PROGRAM": str(program),
    }
    loader = list(system.loader)
    if loader and (path := environment.get("LD_LIBRARY_PATH")):
        loader[-1] += f":{path}"
    return loader, variables


def start(program: Path, arguments: Sequence[str], loader: Sequence[str], variables: dict[str, str]) -> NoReturn:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and the program would inherit that
        signal.signal(number, signal.SIG_DFL)
    environment = original_environment() | variables
    if loader:
        os.execve(loader[0], [*loader, "--argv0", arguments[0], str(program), *arguments[1:]], environment)
    os.execve(program, list(arguments), environment)


def _choose_runtime(settings: Settings, program: Path, major: int | None) -> Installation:
    pinned = store.pinned_with_compiler(major) if major else None
    if settings.emulated and not settings.rocm and major and not pinned:
        raise NoRuntimeError(
            f"{program} was built for HIP {major}, of which no version is pinned. Name such an installation with "
            "--rocm DIR, or give hipspec the source file."
        )
    runtime = runtimes.locate(settings.rocm or (pinned if settings.emulated else None), settings.emulated)
    if major and not (runtime.library_dir / f"libamdhip64.so.{major}").exists():
        raise NoRuntimeError(
            f"{program} was built for HIP {major}, and the runtime in {runtime.root} is HIP {runtime.version}. "
            f"Give --rocm {pinned or 'another one'}, or give hipspec the source file."
        )
    return runtime


def _choose_system(runtime: Installation, program: Path) -> Installation:
    """Gives the source of the C and C++ libraries. A program from a fetched compiler may need that compiler's."""
    pinned = store.pinned_with_compiler(runtime.major or 0)
    if runtime.glibc or not pinned:
        return runtime
    needed = binaries.system_versions(program)
    glibc = max(([*map(int, re.findall(rb"\d+", name))] for name in needed if name.startswith(b"GLIBC_")), default=[])
    own = runtime.library("stdc++")
    lacking = {name for name in needed - binaries.system_versions(own) if b"CXX" in name} if own else set()
    return store.fetch(pinned) if lacking or glibc > running_glibc() else runtime


def _names(installation: Installation, name: str) -> dict[str, str]:
    """Maps each name by which a library may be asked for to its file."""
    file = installation.library(name)
    names = [f"lib{name}.so", *(path.name for path in installation.library_dir.glob(f"lib{name}.so.*"))]
    return dict.fromkeys(names, str(file)) if file else {}
