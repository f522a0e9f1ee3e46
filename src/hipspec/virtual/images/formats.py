"""How texels lie in memory, and how they become the four 32-bit channels that a kernel sees."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Channels = NDArray[np.uint32]
"""The bits of red, green, blue and alpha: a row for each texel."""

_TYPES = {
    0: "i1",
    1: "i2",
    2: "u1",
    3: "u2",
    8: "i1",
    9: "i2",
    10: "i4",
    11: "u1",
    12: "u2",
    13: "u4",
    14: "f2",
    15: "f4",
}
"""By hsa_ext_image_channel_type_t. The first four are normalised."""
_UNORM_INT8, _LAST_NORMALIZED = 2, 3
_R, _RG, _RGBA, _SRGBA = 1, 3, 8, 14
_COUNTS = {_R: 1, _RG: 2, _RGBA: 4, _SRGBA: 4}
"""By hsa_ext_image_channel_order_t."""
_ORDERS_OF_NO_CARD = (2, 4, 7, 12, 13, 15, 19)
_RGB, _PACKED_TYPES = 6, (5, 6, 7)


@dataclass(frozen=True)
class TexelFormat:
    channel_type: int
    channel_order: int

    @property
    def is_emulated(self) -> bool:
        return self.channel_type in _TYPES and self.channel_order in _COUNTS

    @property
    def exists(self) -> bool:
        """It is false for what AMD's cards refuse, such as three channels of a byte each."""
        if self.is_srgb:
            return self.channel_type == _UNORM_INT8
        if self.channel_order == _RGB:
            return self.channel_type in _PACKED_TYPES
        return self.channel_order not in _ORDERS_OF_NO_CARD

    @property
    def is_srgb(self) -> bool:
        return self.channel_order == _SRGBA

    @property
    def reads_as_float(self) -> bool:
        return self._is_normalized or self._dtype.kind == "f"

    @property
    def size(self) -> int:
        return self._dtype.itemsize * self._count

    def decode(self, texels: NDArray[Any]) -> Channels:
        stored = texels.view(self._dtype).reshape(-1, self._count)
        channels = np.zeros((len(stored), 4), np.float32 if self.reads_as_float else np.int64)
        channels[:, 3] = 1
        channels[:, : self._count] = np.maximum(stored / self._largest, -1) if self._is_normalized else stored
        if self.is_srgb:
            colours = stored[:, :3] / self._largest
            channels[:, :3] = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
        return channels.view(np.uint32) if self.reads_as_float else channels.astype(np.uint32)

    def encode(self, channels: Channels) -> NDArray[Any]:
        """Gives one item for each texel. A value that the format cannot hold becomes the nearest that it can."""
        kind = "f4" if self.reads_as_float else f"{self._dtype.kind}4"
        values = np.ascontiguousarray(channels[:, : self._count]).view(kind)
        if self._is_normalized:
            values = np.rint(np.clip(np.nan_to_num(values), -1, 1) * self._largest)
        if self._dtype.kind != "f":
            values = np.clip(values, np.iinfo(self._dtype).min, self._largest)
        return values.astype(self._dtype).view(f"V{self.size}").ravel()

    @property
    def _dtype(self) -> np.dtype[Any]:
        return np.dtype(_TYPES[self.channel_type])

    @property
    def _count(self) -> int:
        return _COUNTS[self.channel_order]

    @property
    def _is_normalized(self) -> bool:
        return self.channel_type <= _LAST_NORMALIZED

    @property
    def _largest(self) -> int:
        return int(np.iinfo(self._dtype).max)
