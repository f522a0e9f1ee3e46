"""What this machine has of its own: AMD GPUs, their driver, and ROCm installations."""

import importlib
import os
from pathlib import Path

from hipspec.hip.runtimes.installation import Installation

PCI_DEVICES = Path("/sys/bus/pci/devices")
DRIVER = Path("/dev/kfd")
RENDER_NODES = Path("/dev/dri")
WSL_DRIVER = Path("/dev/dxg")

_AMD_GRAPHICS = "0x1002"
_GPU_CLASSES = ("0x03", "0x12")  # display controllers, and the accelerators that Instinct cards call themselves


def amd_gpus() -> list[str]:
    """Gives the PCI address of each AMD GPU, whether or not a driver has taken it."""
    return sorted(
        vendor.parent.name
        for vendor in PCI_DEVICES.glob("*/vendor")
        if vendor.read_text().strip() == _AMD_GRAPHICS
        and vendor.with_name("class").read_text().startswith(_GPU_CLASSES)
    )


def has_amd_gpu() -> bool:
    # A sandbox may pass the driver through and hide the PCI bus.
    # WSL shows any vendor's GPU as the same device, so there an installed ROCm is the sign of AMD's.
    return DRIVER.exists() or bool(amd_gpus() or (WSL_DRIVER.exists() and (named_directory() or installations())))


def gpu_problem() -> str | None:
    """Why ROCm cannot reach an AMD GPU here and what to do about it, as far as the machine shows."""
    if WSL_DRIVER.exists() and not DRIVER.exists():
        return None if _may_open(WSL_DRIVER) else f"this user may not open {WSL_DRIVER}, WSL's way to the GPU."
    if not has_amd_gpu():
        return (
            f"this machine has no AMD GPU: there is none on the PCI bus, and no {DRIVER}. "
            "Use --target virtual to run AMD's runtime on the virtual GPU."
        )
    if not DRIVER.exists():
        return (
            f"this machine has an AMD GPU ({', '.join(amd_gpus())}) but no {DRIVER}. Load the amdgpu driver; "
            f"give a container --device {DRIVER} --device {RENDER_NODES}; or use --target virtual."
        )
    if not _may_open(DRIVER):
        return f"this user may not open {DRIVER}. Join the group that owns it (render, or video) and log in again."
    if not any(_may_open(node) for node in RENDER_NODES.glob("renderD*")):
        return (
            f"this user can open no {RENDER_NODES}/renderD* device. "
            f"Join the render group, or give the container --device {RENDER_NODES}."
        )
    return None


def _may_open(device: Path) -> bool:
    return os.access(device, os.R_OK | os.W_OK)


def named_directory() -> tuple[str, Path] | None:
    """Gives the environment variable that selects a ROCm, as hip-python reads them, and its value."""
    return next(((name, Path(os.environ[name])) for name in ("ROCM_PATH", "ROCM_HOME") if os.environ.get(name)), None)


def installations() -> list[Installation]:
    """Gives the installations in the usual places, the preferred one first."""
    directories = [Path("/opt/rocm"), *sorted(Path("/opt").glob("rocm-*"), reverse=True), Path("/usr")]
    if conda := os.environ.get("CONDA_PREFIX"):
        directories.insert(0, Path(conda))
    directories[:0] = _installed_by_pip()
    return list(dict.fromkeys(found for directory in directories if (found := Installation.find(directory))))


def _installed_by_pip() -> list[Path]:
    """Returns the library folder of AMD's `rocm` wheels in this Python environment, if they are there."""
    try:
        return [Path(library).parent for library in importlib.import_module("rocm_sdk").find_libraries("amdhip64")]
    except (ImportError, OSError):  # also when rocm_sdk is there without the wheel that has the runtime
        return []
