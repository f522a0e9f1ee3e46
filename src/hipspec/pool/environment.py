"""What a worker starts with: its command and its environment variables."""

import os
import re
import sys
from itertools import takewhile

from hipspec.errors import NoRuntimeError
from hipspec.hip.target import Capabilities
from hipspec.pool.jobs import Setup


def python_command(setup: Setup) -> list[str]:
    """Returns the launcher, the runtime's own loader if it needs one, and Python."""
    installation = setup.target.installation
    has_loader = any(os.path.basename(word).startswith("ld-linux") for word in setup.launcher)
    loader = installation.loader if installation and not has_loader else ()  # one loader cannot start another
    return [*setup.launcher, *loader, os.path.realpath(sys.executable)]


def variables(setup: Setup, device: int | None) -> dict[str, str]:
    # A loader needs the real executable to find its libraries; PYTHONEXECUTABLE keeps the virtual environment.
    capabilities = setup.target.capabilities
    environment = {"OPENBLAS_NUM_THREADS": "1", **capabilities.environment, **os.environ, **dict(setup.environment)}
    environment["PYTHONEXECUTABLE"] = sys.executable
    if device is not None:
        environment |= _only_device(capabilities, device)
    return environment


def _only_device(capabilities: Capabilities, device: int) -> dict[str, str]:
    """Narrows the visible devices to one of those that the user or a scheduler has granted.

    The first variable that is set counts, even if it is empty, and its list ends at the first invalid entry.
    ROCR_VISIBLE_DEVICES acts a layer below HIP, which numbers only what that leaves, so it stays as it is.
    """
    names = capabilities.visibility_variables
    name = next((name for name in names if name in os.environ), None)
    if name is None:
        return {names[0]: str(device)}
    valid = re.compile(capabilities.device_pattern)
    granted = list(dict.fromkeys(takewhile(valid.fullmatch, os.environ[name].strip('"').split(","))))
    if device >= len(granted):
        raise NoRuntimeError(f"there is no device {device} within {name}={os.environ[name]}")
    return {name: granted[device]}
