"""Run HIP API tests written in YAML on a real runtime."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import os

    from hipspec.virtual import VirtualGpu


def use_virtual_gpu(arch: str = "gfx1030", rocm: str | os.PathLike[str] | None = None) -> VirtualGpu:
    """Make hip-python run AMD's runtime on the virtual GPU, for the rest of this process.

    Call it before importing numpy and before the first HIP call. `rocm` is an installation's directory or a
    version. The default is the newest pinned version that this process's glibc can load, fetched on first use.
    Raises `NoRuntimeError`.
    """
    from hipspec import runtimes

    installation = runtimes.locate_for_this_process() if rocm is None else runtimes.locate(str(rocm), "virtual")
    gpu = runtimes.load(installation, virtual_arch=arch)
    assert gpu is not None
    return gpu
