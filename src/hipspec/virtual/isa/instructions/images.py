"""Loads, stores and samples through the descriptors of images, and of the buffers behind linear textures."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from hipspec.virtual.faults import MemoryFault
from hipspec.virtual.images import sampling
from hipspec.virtual.images.descriptors import Geometry, Image, Sampler
from hipspec.virtual.images.formats import Channels
from hipspec.virtual.isa.disassembler import Instruction
from hipspec.virtual.isa.instructions.addressing import fault
from hipspec.virtual.isa.instructions.registry import builds, lacking
from hipspec.virtual.isa.operands import registers
from hipspec.virtual.isa.spaces import global_space
from hipspec.virtual.isa.waves import Lanes, Step, Waves
from hipspec.virtual.memory import OutOfBounds, Use, gather, scatter

_SHAPES = {
    "SQ_RSRC_IMG_1D": Geometry.ROW,
    "SQ_RSRC_IMG_2D": Geometry.PLANE,
    "SQ_RSRC_IMG_3D": Geometry.VOLUME,
    "SQ_RSRC_IMG_1D_ARRAY": Geometry.LAYERED_ROW,
    "SQ_RSRC_IMG_2D_ARRAY": Geometry.LAYERED_PLANE,
    "SQ_RSRC_IMG_CUBE": Geometry.LAYERED_PLANE,
}
_LACKING = {"a16", "d16", "r128", "tfe", "lwe", "offen", "offset", "lds"}


@dataclass(frozen=True)
class _Group:
    """The active lanes whose waves hold the same descriptors."""

    waves: Waves
    lanes: Lanes
    """Their places among the active lanes."""
    image: Image
    sampler_words: Sequence[int]

    def values(self, register: int) -> Lanes:
        return self.waves.only_active(self.waves.vectors[register])[self.lanes]

    def load(self, indices: Sequence[Lanes]) -> Channels:
        channels = np.zeros((len(self.lanes), 4), np.uint32)
        with self.waves.cohort.launch.memory.lock:
            is_inside, addresses = self._locate(indices, Use.READ)
            channels[is_inside] = self.image.format.decode(gather(addresses, self.image.format.size))
        return channels

    def store(self, indices: Sequence[Lanes], channels: Channels) -> None:
        with self.waves.cohort.launch.memory.lock:
            is_inside, addresses = self._locate(indices, Use.WRITE)
            scatter(addresses, self.image.format.encode(channels[is_inside]))

    def _locate(self, indices: Sequence[Lanes], use: Use) -> tuple[Lanes, Lanes]:
        """An index after the image's own is a mipmap level, and no image has any but the first."""
        image, size = self.image, self.image.format.size
        rows = [(image.height, image.pitch)] * (image.geometry.axes > 1)
        has_depth = image.geometry.is_layered or image.geometry is Geometry.VOLUME
        # ROCr gives a buffer's length in bytes where the hardware counts texels, so that bound is as far out here.
        length = image.width * (size if image.geometry is Geometry.BUFFER else 1)
        axes = [(length, size), *rows, *[(image.depth, image.height * image.pitch)] * has_depth, (1, 0)]
        is_inside, offsets = np.ones(len(self.lanes), bool), np.zeros(len(self.lanes), np.int64)
        for index, (count, stride) in zip(indices, axes, strict=False):
            is_inside &= (index >= 0) & (index < count)
            offsets += index.astype(np.int64) * stride
        addresses = offsets[is_inside] + image.address
        try:
            return is_inside, global_space(self.waves, addresses, size, use) if len(addresses) else addresses
        except OutOfBounds as stray:
            verb = "wrote" if use is Use.WRITE else "read"
            raise fault(self.waves, int(self.lanes[is_inside][stray.index]), verb, size, str(stray)) from None


class _Operands:
    def __init__(self, instruction: Instruction, has_sampler: bool) -> None:
        self._is_buffer = instruction.name.startswith("buffer")
        data, address, *descriptors = instruction.operands
        has_offset = self._is_buffer and (descriptors[1] not in ("0", "null") or "idxen" not in instruction.modifiers)
        if has_offset or instruction.modifiers.keys() & _LACKING:
            raise lacking(instruction)
        if (dim := instruction.modifiers.get("dim")) and dim not in _SHAPES:
            raise lacking(instruction)
        self._shape = _SHAPES.get(dim or "")
        self._declares_layer = "da" in instruction.modifiers
        self._has_level = instruction.name.endswith("_mip")
        self._gradient_words = {"image_sample_d": 1, "image_sample_d_g16": 0.5}.get(instruction.name, 0)
        self.data = registers(data).first
        mask = instruction.number("dmask") or (1 << registers(data).count) - 1
        self.channels = [channel for channel in range(4) if mask >> channel & 1]
        # gfx9's text names only the first of the registers, and later ones' may name each.
        *separate, last = map(registers, address[1:-1].split(", ") if address[0] == "[" else [address])
        self._addresses = [each.first for each in separate] + list(range(last.first, last.first + 16))
        self._scalars = [
            range(each.first, each.first + each.count) for each in map(registers, descriptors[: 1 + has_sampler])
        ]

    def groups(self, waves: Waves) -> Iterator[_Group]:
        scalars = [waves.scalars[number] for numbers in self._scalars for number in numbers]
        table = np.stack([np.broadcast_to(value, waves.count) for value in scalars], axis=1)
        kinds, kind_of_wave = np.unique(table, axis=0, return_inverse=True)
        kind_of_lane = waves.only_active(kind_of_wave.ravel().repeat(waves.wave_size))
        split = len(self._scalars[0])
        for kind in np.unique(kind_of_lane):
            lanes, words = np.flatnonzero(kind_of_lane == kind), kinds[kind].tolist()
            image = Image.from_words(words[:split])
            if image is None or (image.geometry is Geometry.BUFFER) != self._is_buffer:
                wanted = "over linear memory" if self._is_buffer else "over an array or pitched memory"
                raise _misuse(waves, lanes, f"something that is not a texture or surface {wanted}")
            yield _Group(waves, lanes, image, words[split:])

    def coordinates(self, group: _Group) -> list[Lanes]:
        """Gives as many as the image takes, and then any level. Those that the instruction lacks are 0."""
        geometry = group.image.geometry
        if self._shape is None:
            axes, given = geometry.axes, min(geometry.axes + self._declares_layer, 3)
        else:
            axes, given = self._shape.axes, self._shape.axes + self._shape.is_layered
        gradients = 2 * math.ceil(axes * self._gradient_words)
        values = [group.values(number) for number in self._addresses[gradients:][: given + self._has_level]]
        if geometry is Geometry.LAYERED_ROW and self._shape is Geometry.LAYERED_PLANE:
            return [values[0], *values[2:]]  # the runtime's copies take every image for layered planes
        padded = [*values[:given], *[np.zeros_like(values[0])] * 2]
        return padded[: geometry.axes + geometry.is_layered] + values[given:]


def _misuse(waves: Waves, lanes: Lanes, what: str) -> MemoryFault:
    return MemoryFault(f"{waves.cohort.thread_name(waves, int(lanes[0]))} used {what}")


def _reading(operands: _Operands, columns: Sequence[int], read: Callable[[_Group], Channels]) -> Step:
    def step(waves: Waves) -> None:
        results = np.empty((len(waves.only_active(waves.lane_ids)), 4), np.uint32)
        for group in operands.groups(waves):
            results[group.lanes] = read(group)
        for register, column in enumerate(columns, start=operands.data):
            waves.write_active(register, np.ascontiguousarray(results[:, column]))

    return step


@builds("image_load image_load_mip")
@builds("buffer_load_format_x buffer_load_format_xy buffer_load_format_xyz buffer_load_format_xyzw")
def _load(instruction: Instruction) -> Step:
    operands = _Operands(instruction, has_sampler=False)
    return _reading(operands, operands.channels, lambda group: group.load(operands.coordinates(group)))


@builds("image_store image_store_mip")
@builds("buffer_store_format_x buffer_store_format_xy buffer_store_format_xyz buffer_store_format_xyzw")
def _store(instruction: Instruction) -> Step:
    operands = _Operands(instruction, has_sampler=False)

    def step(waves: Waves) -> None:
        for group in operands.groups(waves):
            channels = np.zeros((len(group.lanes), 4), np.uint32)
            for register, channel in enumerate(operands.channels, start=operands.data):
                channels[:, channel] = group.values(register)
            group.store(operands.coordinates(group), channels)

    return step


def _sampled(operands: _Operands, unit: Callable[..., Channels], group: _Group) -> Channels:
    sampler = Sampler.from_words(group.sampler_words)
    if sampler is None:
        raise _misuse(group.waves, group.lanes, "something that has no sampler, such as a surface, as a texture")
    coordinates = [each.view(np.float32) for each in operands.coordinates(group)]
    return unit(group.image, sampler, coordinates, group.load)


@builds("image_sample image_sample_lz image_sample_l image_sample_d image_sample_d_g16")
def _sample(instruction: Instruction) -> Step:
    """With one mipmap level, and one filter for shrinking and enlarging, a level or a gradient changes nothing."""
    operands = _Operands(instruction, has_sampler=True)
    return _reading(operands, operands.channels, partial(_sampled, operands, sampling.sample))


@builds("image_gather4 image_gather4_lz")
def _gather(instruction: Instruction) -> Step:
    operands = _Operands(instruction, has_sampler=True)
    unit = partial(sampling.gather4, channel=operands.channels[0])
    return _reading(operands, range(4), partial(_sampled, operands, unit))
