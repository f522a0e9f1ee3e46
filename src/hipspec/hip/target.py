"""The targets, what each can do, and the runtime and device that a worker uses."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hipspec.hip.runtimes import Installation

DEFAULT_ARCH = "gfx1030"
DEFAULT_TIMEOUT = 60.0


@dataclass(frozen=True)
class Capabilities:
    platform: str  # whose behaviour a case expects
    backend: str  # the module of hipspec.hip.backends whose `open_backend` starts it
    compiler: str
    visibility_variables: tuple[str, ...]  # they choose devices, and the first that is set counts
    device_pattern: str  # a valid entry in such a variable
    runs_rocm: bool = False
    emulated: bool = False  # the device is memory of the process, so workers can be forked and run side by side
    environment: Mapping[str, str] = field(default_factory=dict)  # defaults for its workers

    def conflict(self, wanted: Collection[str], present: Collection[str]) -> str | None:
        """Says why a case may not set these variables: it would reach devices that it was not granted."""
        choosing = {*self.visibility_variables, *["ROCR_VISIBLE_DEVICES"] * self.runs_rocm}
        if self.emulated or choosing.isdisjoint(wanted) or choosing.isdisjoint(present):
            return None
        return f"it chooses the visible devices, which {min(choosing.intersection(present))} has done already"


_HIP_VISIBILITY = ("HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"), r"0|[1-9][0-9]*|GPU-.+"
TARGETS = {
    # The runtime's default is 4 queues. Streams beyond that share them, and a held stream then blocks an unrelated one.
    "amd": Capabilities("amd", "amd", "hiprtc", *_HIP_VISIBILITY, True, environment={"GPU_MAX_HW_QUEUES": "32"}),
    "virtual": Capabilities("amd", "amd", "hiprtc", *_HIP_VISIBILITY, True, emulated=True),
    "nvidia": Capabilities("nvidia", "nvidia.backend", "NVRTC", ("CUDA_VISIBLE_DEVICES",), r"\s*([0-9]+|(GPU|MIG)-.+)"),
}
PLATFORMS = tuple(dict.fromkeys(each.platform for each in TARGETS.values()))


@dataclass(frozen=True)
class Target:
    name: str
    installation: "Installation | None" = None  # for a target that runs ROCm
    arch: str = DEFAULT_ARCH  # of an emulated device
    needs_a_device: bool = True  # a scenario's other process may hide them all on purpose

    @property
    def capabilities(self) -> Capabilities:
        return TARGETS[self.name]
