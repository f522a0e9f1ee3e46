"""The address spaces. Each turns the addresses of the active lanes into checked addresses of this process."""

from collections.abc import Callable

import numpy as np

from hipspec.virtual.isa.waves import MASK32, POISON, Lanes, Waves
from hipspec.virtual.memory import OutOfBounds, Use

Space = Callable[[Waves, Lanes, int, Use], Lanes]

SHARED_APERTURE = 0x1_0000
PRIVATE_APERTURE = 0x2_0000
"""The high words of flat addresses in shared and private memory. They lie above all addresses of the process."""


class Segments:
    """The shared memory of each workgroup of a cohort, or the private memory of each of its lanes."""

    def __init__(self, name: str, size: int, lane_count: int, lanes_per_segment: int) -> None:
        self._name = name
        self._size = size
        self._lanes_per_segment = lanes_per_segment
        self._stride = -(-size // 16) * 16
        self._storage = np.full(lane_count // lanes_per_segment * self._stride // 4, POISON, np.uint32)
        self._address: int = self._storage.ctypes.data

    def resolve(self, slots: Lanes, offsets: Lanes, size: int) -> Lanes:
        if int(offsets.max()) + size > self._size:
            index = int(np.argmax(offsets > self._size - size))
            offset = offsets[index].astype(np.int32)
            raise OutOfBounds(index, f"at offset {offset} of {self._name} ({self._size} bytes)")
        segments = slots if self._lanes_per_segment == 1 else slots // self._lanes_per_segment
        addresses: Lanes = segments * self._stride + offsets + self._address
        return addresses


def global_space(waves: Waves, addresses: Lanes, size: int, use: Use = Use.READ) -> Lanes:
    waves.cohort.launch.memory.check(addresses, size, use)
    return addresses


def shared_space(waves: Waves, offsets: Lanes, size: int, use: Use = Use.READ) -> Lanes:
    return waves.cohort.shared.resolve(waves.only_active(waves.slots), offsets, size)


def private_space(waves: Waves, offsets: Lanes, size: int, use: Use = Use.READ) -> Lanes:
    return waves.cohort.private.resolve(waves.only_active(waves.slots), offsets, size)


def flat_space(waves: Waves, addresses: Lanes, size: int, use: Use = Use.READ) -> Lanes:
    if addresses.max() < SHARED_APERTURE << 32:
        return global_space(waves, addresses, size, use)
    apertures = addresses >> 32
    is_shared, is_private = apertures == SHARED_APERTURE, apertures == PRIVATE_APERTURE
    slots = waves.only_active(waves.slots)
    resolved = addresses.copy()
    for chosen, name in (is_shared, "shared"), (is_private, "private"), (~(is_shared | is_private), None):
        (lanes,) = chosen.nonzero()
        if len(lanes) == 0:
            continue
        try:
            if name is None:
                global_space(waves, addresses[lanes], size, use)
            else:
                resolved[lanes] = getattr(waves.cohort, name).resolve(slots[lanes], addresses[lanes] & MASK32, size)
        except OutOfBounds as stray:
            raise OutOfBounds(int(lanes[stray.index]), str(stray)) from None
    return resolved
