"""The packages of each pinned runtime, by exact file and hash. A list is `<source>/<name>.txt` in this folder."""

import re
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent


class Pin(NamedTuple):
    path: str  # below the top of a mirror
    size: int
    sha256: str


def read(source: str, name: str) -> list[Pin]:
    """Returns the packages of one list, or none if there is no such list."""
    file = _FOLDER / source / f"{name}.txt"
    lines = file.read_text().splitlines() if file.exists() else []
    rows = (line.split() for line in lines if not line.startswith("#"))
    return [Pin(path, int(size), sha256) for path, size, sha256 in rows]


def glibc(version: str) -> list[int]:
    """Returns the version of the glibc that a runtime comes with, which is empty if it uses the machine's."""
    found = re.search(r"/libc6_(\d+)\.(\d+)", " ".join(pin.path for pin in read("debian", version)))
    return [int(number) for number in found.groups()] if found else []


def versions() -> list[str]:
    """Returns the pinned versions, newest first."""
    names = (file.stem for file in _FOLDER.glob("*/*.txt") if "-" not in file.stem)
    return sorted(names, key=lambda name: [int(number) for number in name.split(".")], reverse=True)
