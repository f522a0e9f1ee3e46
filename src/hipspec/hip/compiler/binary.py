"""What a compilation gives: a code object, and how to call its kernels."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

Kind = Literal["bytes", "pointer", "signed", "unsigned", "float", "bool"]


@dataclass(frozen=True)
class KernelParameter:
    """An enum counts as its underlying integer, and a struct or vector as `bytes`."""

    kind: Kind
    size: int
    alignment: int
    element_kind: Kind | None = None  # what a pointer points to; None for void and incomplete types
    element_size: int | None = None


@dataclass(frozen=True)
class KernelSignature:
    lowered_name: str
    parameters: tuple[KernelParameter, ...]


@dataclass(frozen=True)
class DeviceVariable:
    lowered_name: str
    size: int


@dataclass(frozen=True)
class Binary:
    key: str  # the same for every build of one request
    image: bytes  # a code object, or an offload bundle of several
    cached_file: Path | None
    kernels: Mapping[str, KernelSignature]
    variables: Mapping[str, DeviceVariable]
    has_state: bool  # it has device globals that can be written, so a loaded copy must not be shared by scenarios
    parts: tuple["Binary", ...] = ()  # the files of a case that brings code objects; `image` is the first

    @property
    def path(self) -> Path:
        """Gives a file that holds `image`."""
        return self.cached_file or _unnamed_file(self.image)


@cache
def _unnamed_file(content: bytes) -> Path:
    """Makes a file that lasts as long as this process."""
    import tempfile

    with tempfile.TemporaryFile() as file:
        file.write(content)
        return Path(f"/proc/self/fd/{os.dup(file.fileno())}")
