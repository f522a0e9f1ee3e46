"""How much memory this process may still take."""

import re
from contextlib import suppress
from pathlib import Path

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def available_bytes() -> int:
    """Gives the memory that is really left. Linux promises more, and kills a process when the pages are touched."""
    bounds = [int(re.findall(r"MemAvailable: *(\d+)", Path("/proc/meminfo").read_text())[0]) << 10]
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # no such group, or "max"
            bounds.append(int(Path(path).read_text()))
    return min(bounds)
