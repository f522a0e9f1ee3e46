"""Which texels a sample reads, and how it mixes them."""

import itertools
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from hipspec.virtual.faults import Unimplemented
from hipspec.virtual.images.descriptors import AddressMode, Image, Sampler
from hipspec.virtual.images.formats import Channels

Indices = NDArray[np.int64]
Coordinates = Sequence[NDArray[np.float32]]
"""One for each axis of the image, and then its layer if it has layers."""
Fetch = Callable[[Sequence[Indices]], Channels]
"""Reads the texels at indices in the same order, and gives zeros outside the image."""

_STEPS = 256
"""Coordinates are rounded to this many steps in a texel. AMD's device library relies on the rounding."""
_FARTHEST = 2.0**40


def sample(image: Image, sampler: Sampler, coordinates: Coordinates, fetch: Fetch) -> Channels:
    positions = _positions(image, sampler, coordinates)
    read = _reader(image, sampler, coordinates, fetch)
    if not sampler.is_linear:
        return read([position // _STEPS for position in positions])
    if not image.format.reads_as_float:
        raise Unimplemented("the virtual GPU lacks the linear filtering of integers, which has no defined result")
    firsts, fractions = zip(*(np.divmod(position - _STEPS // 2, _STEPS) for position in positions), strict=True)
    total = np.zeros((len(positions[0]), 4))
    for corner in itertools.product((0, 1), repeat=len(positions)):
        shares = [fraction if far else _STEPS - fraction for fraction, far in zip(fractions, corner, strict=True)]
        weight = np.prod(np.array(shares) / _STEPS, axis=0)[:, None]
        texels = read([first + far for first, far in zip(firsts, corner, strict=True)]).view(np.float32)
        total += np.where(weight > 0, texels, 0) * weight  # an infinite texel of no weight must not give NaN
    return total.astype(np.float32).view(np.uint32)


def gather4(image: Image, sampler: Sampler, coordinates: Coordinates, fetch: Fetch, channel: int) -> Channels:
    """Gives one channel of the four texels that a linear filter would mix, anticlockwise from the lower left."""
    x, y = ((position - _STEPS // 2) // _STEPS for position in _positions(image, sampler, coordinates))
    read = _reader(image, sampler, coordinates, fetch)
    return np.stack([read(corner)[:, channel] for corner in ([x, y + 1], [x + 1, y + 1], [x + 1, y], [x, y])], axis=1)


def _positions(image: Image, sampler: Sampler, coordinates: Coordinates) -> list[Indices]:
    scales = (image.width, image.height, image.depth) if sampler.is_normalized else (1, 1, 1)
    return [_rounded(coordinates[axis], scales[axis] * _STEPS) for axis in range(image.geometry.axes)]


def _rounded(values: NDArray[np.float32], scale: int) -> Indices:
    scaled = np.clip(np.nan_to_num(values).astype(np.float64) * scale, -_FARTHEST, _FARTHEST)
    rounded: Indices = np.floor(scaled + 0.5).astype(np.int64)
    return rounded


def _reader(image: Image, sampler: Sampler, coordinates: Coordinates, fetch: Fetch) -> Fetch:
    """Applies the address modes, and adds the layer."""
    layer = [np.clip(_rounded(coordinates[-1], 1), 0, image.depth - 1)] if image.geometry.is_layered else []
    sizes = image.width, image.height, image.depth
    return lambda indices: fetch([*map(_addressed, indices, sizes, sampler.address_modes), *layer])


def _addressed(indices: Indices, size: int, mode: AddressMode) -> Indices:
    match mode:
        case AddressMode.CLAMP:
            return np.clip(indices, 0, size - 1)
        case AddressMode.BORDER:
            return indices
        case AddressMode.MIRROR:
            return np.minimum(indices % (2 * size), ~indices % (2 * size))
        case AddressMode.WRAP | AddressMode.UNDEFINED:
            return indices % size
