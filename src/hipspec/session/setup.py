"""Turns the target options into what a pool needs."""

import math
import os
import shlex
from collections.abc import Sequence

from hipspec.diagnostics import did_you_mean
from hipspec.errors import UsageError
from hipspec.hip.runtimes import DEFAULT_VERSION, choose_target, locate, store
from hipspec.hip.target import DEFAULT_ARCH, DEFAULT_TIMEOUT, TARGETS, Target
from hipspec.pool.jobs import Setup
from hipspec.session.options import StrPath
from hipspec.virtual.architectures import ARCHITECTURES


def make_setup(
    target: str = "auto",
    arch: str | None = None,
    rocm: StrPath | None = None,
    launcher: str | Sequence[str] = (),
    devices: Sequence[int] = (),
    workers: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    isolate: bool = False,
) -> Setup:
    """Finds the runtime, and fetches it if need be."""
    name = choose_target(target)
    for what, word, choices in (("target", name, TARGETS), ("architecture", arch or DEFAULT_ARCH, ARCHITECTURES)):
        if word not in choices:
            raise UsageError(f"there is no {what} '{word}'{did_you_mean(word, choices)}")
    capabilities = TARGETS[name]
    if arch and not capabilities.emulated:
        raise UsageError(f"--arch chooses the virtual GPU, but the target is {name}; add --target virtual")
    if rocm and not capabilities.runs_rocm:
        raise UsageError(f"--rocm does not apply to the target {name}")
    if not 0 < timeout < math.inf or (workers is not None and workers < 1) or min(devices, default=0) < 0:
        raise UsageError("timeout and workers must be above zero, and devices count from 0")

    named = None if rocm is None else os.fspath(rocm)
    installation = locate(named, capabilities.emulated) if capabilities.runs_rocm else None
    chosen = Target(name, installation, arch or DEFAULT_ARCH)
    command = tuple(shlex.split(launcher) if isinstance(launcher, str) else launcher)
    given = {
        "--target": name,
        "--arch": arch,
        "--rocm": named or _fallback_in_use(chosen),
        "--launcher": shlex.join(command),
        "--devices": ",".join(map(str, devices)),
        "--timeout": timeout != DEFAULT_TIMEOUT and f"{timeout:g}",
    }
    rerun_options = tuple(word for option, value in given.items() if value for word in (option, value))
    return Setup(chosen, command, workers, timeout, isolate, tuple(dict.fromkeys(devices)), rerun_options)


def _fallback_in_use(target: Target) -> str | None:
    if not target.capabilities.emulated:
        return None
    version = next((name for name, found in store.fetched().items() if found == target.installation), None)
    return None if version == DEFAULT_VERSION else version
