"""The runtime's own comgr library, which knows the instruction sets of its time."""

import ctypes
import re
from pathlib import Path

from hipspec.errors import NoRuntimeError
from hipspec.virtual.architectures import ARCHITECTURES, Architecture
from hipspec.virtual.faults import Unimplemented


def loaded_comgr() -> ctypes.CDLL:
    """HIP loads comgr before it launches anything, and only that copy is sure to suit the process."""
    mapped = re.search(r"/.*/libamd_comgr\.so[.\d]*$", Path("/proc/self/maps").read_text(), re.MULTILINE)
    if mapped is None:
        raise Unimplemented("the virtual GPU needs the runtime's libamd_comgr, which is not loaded")
    return ctypes.CDLL(mapped[0])


def refuse_if_too_new(arch: str) -> None:
    """HIP crashes as it starts on a GPU that its comgr does not know."""
    if arch in ARCHITECTURES and not _is_known(ARCHITECTURES[arch]):
        known = ", ".join(name for name, each in ARCHITECTURES.items() if _is_known(each))
        raise NoRuntimeError(f"This ROCm is older than {arch}. Choose a newer one, or one of {known}.")


def _is_known(architecture: Architecture) -> bool:
    comgr, metadata = loaded_comgr(), ctypes.c_uint64()
    if comgr.amd_comgr_get_isa_metadata(architecture.isa_name.encode(), ctypes.byref(metadata)):
        return False
    comgr.amd_comgr_destroy_metadata(metadata)
    return True
