"""What a verdict depends on besides the options: the files of its case, the runtime's files, and the environment."""

import hashlib
import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hipspec.hip.target import Target
from hipspec.results import TargetInfo

if TYPE_CHECKING:
    from hipspec.language import Scenario

# The variables of HIP, ROCr, comgr, clang, CUDA, the loader, the allocator and the sanitizers.
_STEERING = re.compile(
    r"HIP(?!SPEC_)|HSA|HCC_|ROC|AMD|GPU_|DEBUG_|OCL_|OPENCL_|PAL_|CQ_|REMOTE_ALLOC|DISABLE_DEFERRED_ALLOC"
    r"|LLVM_|CLANG_|CCC_|DEVICE_LIB_PATH|CPATH|C(PLUS)?_INCLUDE_PATH|CUDA|_*NV(?!M_|IM)"
    r"|LD_|GLIBC_|MALLOC_|\w+SAN_OPTIONS"
)
_LIBRARIES = re.compile(r"lib(amdhip|hip|hsa|amd_comgr|rocprofiler-register|LLVM|clang)")


def digest(*parts: object) -> str:
    """Gives the same on every machine and in every process, for anything whose `repr` is the same."""
    return hashlib.blake2b(ascii(parts).encode(), digest_size=12).hexdigest()


def case_versions(scenarios: Iterable["Scenario"]) -> dict[str, str]:
    """Gives a digest of each case with its blocks, kernels and headers."""
    read = cache(_digest_file)
    cases = {scenario.case.file: scenario.case for scenario in scenarios}
    return {file: digest([read(path) for path in case.inputs]) for file, case in cases.items()}


def runtime_version(target: Target, info: TargetInfo) -> str:
    """Gives a digest that changes when the runtime is rebuilt in place, or is steered in another way."""
    files = [info.path, __file__, *re.split("[: ]", os.environ.get("LD_PRELOAD", ""))]
    if installation := target.installation:
        files += [str(path) for path in installation.library_dir.iterdir() if _LIBRARIES.match(path.name)]
        if headers := installation.include_dir:
            files += [f"{top}/{name}" for top, _, names in os.walk(headers / "hip") for name in names]
    variables = sorted(item for item in os.environ.items() if _STEERING.match(item[0]))
    return digest(info, variables, [_stamp(file) for file in sorted(files)])


def _stamp(file: str) -> tuple[int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _digest_file(path: Path) -> str:
    try:
        # A pipe cannot be read again, so it never counts as unchanged.
        return digest(os.urandom(16) if path.is_fifo() else path.read_bytes())
    except OSError:
        return ""
