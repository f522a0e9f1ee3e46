"""Runs in a HIP program's own process, at its first HSA call, and switches the virtual GPU on."""

import gc
import importlib
import os
import re
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec import virtual
from hipspec.errors import NoRuntimeError
from hipspec.hip.compiler import bundle
from hipspec.hip.target import DEFAULT_ARCH
from hipspec.native.settings import Settings
from hipspec.system import libc
from hipspec.system.elf import section
from hipspec.virtual.architectures import ARCHITECTURES

if TYPE_CHECKING:
    from hipspec.virtual import VirtualGpu
    from hipspec.virtual.races.detector import Race


def main(text: str) -> None:
    settings = Settings.parse(text)
    was_collecting = gc.isenabled()
    gc.disable()  # start-up makes much that lasts and no garbage
    try:
        gpu = _install(settings) if settings.emulated else None
        for module, argument in settings.extensions:
            importlib.import_module(module).start(argument, gpu)
    except (ImportError, SyntaxError) as error:
        settings.report(
            f"the virtual GPU cannot run in this program's Python {sys.version.split()[0]}: {error}\n"
            "Install hipspec into that Python's environment, and use that copy."
        )
        os._exit(3)
    except NoRuntimeError as error:
        settings.report(str(error))
        os._exit(3)
    if was_collecting:
        gc.enable()


def _install(settings: Settings) -> "VirtualGpu":
    gpu = virtual.install(_choose_architecture(settings.arch))
    gpu.on_fault = lambda fault: settings.report(f"virtual GPU: {fault}", fault.signature)
    gpu.check_races(None if settings.allows_races else partial(_report_race, settings), settings.seed)
    os.register_at_fork(after_in_child=gpu.resume_after_fork)
    libc.at_exit(gpu.release_held_work)  # not every runtime waits at exit, and that work may hold a fault
    return gpu


def _report_race(settings: Settings, race: "Race") -> None:
    settings.report(f"virtual GPU: {race}\nIf the program races on purpose, give --allow-races.", race.signature)
    os.abort()


def _choose_architecture(asked: str | None) -> str:
    """Gives an architecture for which the program and all its libraries have code."""
    candidates = [asked] if asked else list(dict.fromkeys([DEFAULT_ARCH, *ARCHITECTURES]))
    for file in _loaded_files():
        targets = _gpu_targets(file)
        served = [arch for arch in ARCHITECTURES if any(bundle.runs_on(target, arch) for target in targets)]
        if not targets or "amdgcnspirv" in targets:  # the runtime compiles that for any GPU
            continue
        if not set(candidates) & set(served):
            advice = f"Give --arch {served[0]}, or build" if asked and served else "Build"
            raise NoRuntimeError(
                f"{file} has code for {', '.join(sorted(targets))}, and none for {' or '.join(candidates)}. "
                f"{advice} it with --offload-arch={candidates[0]}, or give hipspec the source file."
            )
        candidates = [arch for arch in candidates if arch in served]
    return candidates[0]


def _gpu_targets(file: Path) -> set[str]:
    """Gives the GPU targets of a file's first offload bundle, without unpacking the rest, which may take gigabytes."""
    return bundle.targets(partial(section, file, b".hip_fatbin"))


def _loaded_files() -> list[Path]:
    mappings = os.fsdecode(Path("/proc/self/maps").read_bytes())
    return [Path(file) for file in dict.fromkeys(re.findall(r" r-xp [^/\n]*(/.*)", mappings))]
