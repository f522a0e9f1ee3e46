"""Which runtime and device a worker uses."""

from dataclasses import dataclass

from hipspec.runtimes import Installation


@dataclass(frozen=True)
class Target:
    name: str  # amd, virtual or nvidia
    installation: Installation | None = None  # None for nvidia
    arch: str = "gfx1030"  # of the virtual GPU
