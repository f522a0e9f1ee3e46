"""The words that describe an image or a sampler, which HSA writes and image instructions take in scalar registers.

The runtime only copies them, so one layout serves every architecture. The fields that AMD's device library reads are
where it expects them: an image's height, depth and last four words, and a sampler's coordinate and filter bits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from hipspec.virtual.images.formats import TexelFormat

_IMAGE_MARK, _SAMPLER_MARK = 0x1A6E, 0x5A3F
"""In the high half of word 3. They tell these descriptors from garbage, and from ones that a kernel made up."""
_UNNORMALIZED, _BILINEAR = 1 << 15, 1 << 20


class Geometry(IntEnum):
    """hsa_ext_image_geometry_t."""

    ROW = 0
    PLANE = 1
    VOLUME = 2
    LAYERED_ROW = 3
    LAYERED_PLANE = 4
    BUFFER = 5

    @property
    def axes(self) -> int:
        """Says how many coordinates are filtered. A layer's is not."""
        return (1, 2, 3, 1, 2, 1)[self]

    @property
    def is_layered(self) -> bool:
        return self in (Geometry.LAYERED_ROW, Geometry.LAYERED_PLANE)


class AddressMode(IntEnum):
    """hsa_ext_sampler_addressing_mode_t."""

    UNDEFINED = 0
    CLAMP = 1
    BORDER = 2
    WRAP = 3
    MIRROR = 4


@dataclass(frozen=True)
class Image:
    """Rows, `pitch` bytes apart. Layers take the place of depth, in a layered row too."""

    address: int
    geometry: Geometry
    format: TexelFormat
    width: int
    height: int = 1
    depth: int = 1
    pitch: int = 0

    def words(self) -> tuple[int, ...]:
        low, high = self.address & 0xFFFF_FFFF, self.address >> 32
        kind = _IMAGE_MARK << 16 | self.geometry << 12 | self.format.channel_order << 4 | self.format.channel_type
        sizes = self.width if self.geometry is Geometry.BUFFER else self.width - 1 | self.height - 1 << 14
        for_kernels = self.format.channel_type, self.format.channel_order, self.width, 0
        return low, high, sizes, kind, self.depth - 1, self.pitch, 0, 0, *for_kernels

    @staticmethod
    def from_words(words: Sequence[int]) -> "Image | None":
        """A buffer's descriptor has four words, and any other eight."""
        low, high, sizes, kind, *rest = words
        if kind >> 16 != _IMAGE_MARK:
            return None
        address, geometry, texel = low | high << 32, Geometry(kind >> 12 & 7), TexelFormat(kind & 15, kind >> 4 & 31)
        if geometry is Geometry.BUFFER:
            return Image(address, geometry, texel, sizes)
        depth, pitch = (rest[0] + 1, rest[1]) if rest else (1, 0)
        return Image(address, geometry, texel, (sizes & 0x3FFF) + 1, (sizes >> 14) + 1, depth, pitch)


@dataclass(frozen=True)
class Sampler:
    is_normalized: bool
    is_linear: bool
    address_modes: tuple[AddressMode, ...]

    def words(self) -> tuple[int, ...]:
        modes = sum(mode << 3 * axis for axis, mode in enumerate(self.address_modes))
        first = modes | _UNNORMALIZED * (not self.is_normalized)
        return first, 0, _BILINEAR * self.is_linear, _SAMPLER_MARK << 16, 0, 0, 0, 0

    @staticmethod
    def from_words(words: Sequence[int]) -> "Sampler | None":
        if words[3] >> 16 != _SAMPLER_MARK:
            return None
        modes = tuple(AddressMode(words[0] >> 3 * axis & 7) for axis in range(3))
        return Sampler(not words[0] & _UNNORMALIZED, bool(words[2] & _BILINEAR), modes)
