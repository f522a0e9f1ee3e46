"""Reads what a program or library was built for."""

import re
from pathlib import Path

from hipspec.system.elf import section


def dynamic_names(file: Path) -> bytes:
    return section(file, b".dynstr")


def hip_major(names: bytes) -> int | None:
    found = re.search(rb"lib(?:amdhip64|hiprtc)\.so\.(\d+)", names)
    return int(found[1]) if found else None


def system_versions(file: Path) -> set[bytes]:
    """Gives the symbol versions of the C and C++ libraries that a file needs or defines."""
    return set(re.findall(rb"(?<=\0)(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+(?=\0)", dynamic_names(file)))
