"""What a worker starts with: its command and its environment variables."""

import os
import re
import sys
from itertools import takewhile

from hipspec.errors import NoRuntimeError
from hipspec.supervisor.jobs import Setup

# The runtime's default is 4. Streams beyond that share queues, and a held stream then blocks an unrelated one.
_HARDWARE_QUEUES = "32"


def python_command(setup: Setup) -> list[str]:
    """Returns the launcher, the runtime's own loader if it needs one, and Python."""
    installation = setup.target.installation
    has_loader = any(os.path.basename(word).startswith("ld-linux") for word in setup.launcher)
    loader = installation.loader if installation and not has_loader else ()  # one loader cannot start another
    return [*setup.launcher, *loader, os.path.realpath(sys.executable)]


def variables(setup: Setup, device: int | None) -> dict[str, str]:
    # A loader needs the real executable to find its libraries; PYTHONEXECUTABLE keeps the virtual environment.
    environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONEXECUTABLE": sys.executable}
    if setup.target.name == "amd":
        environment.setdefault("GPU_MAX_HW_QUEUES", _HARDWARE_QUEUES)
    if device is not None:
        environment |= _only_device(setup.target.name, device)
    return environment


def _only_device(target: str, device: int) -> dict[str, str]:
    """Narrows the visible devices to one of those that the user or a scheduler has granted.

    The first variable that is set counts, even if it is empty, and its list ends at the first invalid entry.
    ROCR_VISIBLE_DEVICES acts a layer below HIP, which numbers only what that leaves, so it stays as it is.
    """
    names = ["CUDA_VISIBLE_DEVICES"] if target == "nvidia" else ["HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"]
    name = next((name for name in names if name in os.environ), None)
    if name is None:
        return {names[0]: str(device)}
    valid = re.compile(r"\s*([0-9]+|(GPU|MIG)-.+)" if target == "nvidia" else r"0|[1-9][0-9]*|GPU-.+")
    granted = list(dict.fromkeys(takewhile(valid.fullmatch, os.environ[name].strip('"').split(","))))
    if device >= len(granted):
        raise NoRuntimeError(f"there is no device {device} within {name}={os.environ[name]}")
    return {name: granted[device]}
