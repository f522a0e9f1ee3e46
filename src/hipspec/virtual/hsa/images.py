"""HSA's image extension. A handle is the address of a descriptor, and an image is plain rows of texels."""

from collections.abc import Sequence

from hipspec.virtual.architectures import Architecture
from hipspec.virtual.hsa import pages
from hipspec.virtual.hsa.abi import U32, HsaError, HsaStatus, read, u32, u64, write, write_word
from hipspec.virtual.images.descriptors import AddressMode, Geometry, Image, Sampler
from hipspec.virtual.images.formats import TexelFormat
from hipspec.virtual.memory import AddressSpace, Allocation

_ALIGNMENT = 256
_SIDE, _LAYERS, _BUFFER_TEXELS = 16384, 8192, 0xFFFF_FFFF
_SLOT_BYTES = 64


def image_attributes(card: Architecture) -> dict[int, bytes]:
    """By hsa_agent_info_t. A card without images still has the extension, which gives hipMallocPitch its pitch."""
    limits = {
        0x3000: u32(_SIDE),  # IMAGE_1D_MAX_ELEMENTS
        0x3001: u32(_SIDE),  # IMAGE_1DA_MAX_ELEMENTS
        0x3002: u32(_BUFFER_TEXELS),  # IMAGE_1DB_MAX_ELEMENTS
        **dict.fromkeys(range(0x3003, 0x3007), u32(_SIDE, _SIDE)),  # IMAGE_2D*_MAX_ELEMENTS
        0x3007: u32(_SIDE, _SIDE, _LAYERS),  # IMAGE_3D_MAX_ELEMENTS
        0x3008: u32(_LAYERS),  # IMAGE_ARRAY_MAX_LAYERS
        0x3009: u32(128),  # MAX_IMAGE_RD_HANDLES
        0x300A: u32(64),  # MAX_IMAGE_RORW_HANDLES
        0x300B: u32(16),  # MAX_SAMPLER_HANDLERS
    }
    return {
        20: bytes([0b10]).ljust(128, b"\0"),  # EXTENSIONS
        0x300C: u32(_ALIGNMENT),  # IMAGE_LINEAR_ROW_PITCH_ALIGNMENT
        **{attribute: value if card.has_images else bytes(len(value)) for attribute, value in limits.items()},
    }


class Images:
    def __init__(self, memory: AddressSpace) -> None:
        self._memory = memory
        self._slots: list[int] = []
        self._descriptors: dict[int, Allocation] = {}

    def hsa_ext_image_data_get_info(self, agent: int, description: int, permission: U32, info: int) -> None:
        image = _described(description, address=0)
        write(info, u64(image.pitch * image.height * image.depth, _ALIGNMENT))

    def hsa_ext_image_create(self, agent: int, description: int, data: int, permission: U32, handle: int) -> None:
        self._create(_described(description, data), handle)

    def hsa_ext_image_create_with_layout(
        self,
        agent: int,
        description: int,
        data: int,
        permission: U32,
        layout: U32,
        row_pitch: int,
        slice_pitch: int,
        handle: int,
    ) -> None:
        image = _described(description, data, row_pitch)
        if slice_pitch not in (0, image.pitch * image.height):
            raise NotImplementedError("images with a gap between their slices")
        self._create(image, handle)

    def hsa_ext_image_destroy(self, agent: int, handle: int) -> None:
        if handle not in self._descriptors:
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        self._memory.remove(self._descriptors.pop(handle))
        self._slots.append(handle)

    def hsa_ext_sampler_create(self, agent: int, description: int, handle: int) -> None:
        coordinates, filtering, mode = read(description, "<3I")
        self._hand_out(_sampler(coordinates, filtering, mode, mode, mode).words(), handle)

    def hsa_ext_sampler_create_v2(self, agent: int, description: int, handle: int) -> None:
        self._hand_out(_sampler(*read(description, "<5I")).words(), handle)

    hsa_ext_sampler_destroy = hsa_ext_image_destroy

    def _create(self, image: Image, handle: int) -> None:
        if not image.address or image.address % _ALIGNMENT:  # the runtime passes on a failed allocation
            raise HsaError(HsaStatus.INVALID_ARGUMENT)
        self._hand_out(image.words(), handle)

    def _hand_out(self, words: Sequence[int], pointer: int) -> None:
        with self._memory.lock:
            if not self._slots:
                page = pages.allocate(pages.SIZE)
                self._slots += range(page, page + pages.SIZE, _SLOT_BYTES)
            handle = self._slots.pop()
            write(handle, u32(*words))
            self._descriptors[handle] = self._memory.add(handle, 4 * len(words), "a descriptor")
        write_word(pointer, handle)


def _described(description: int, address: int, pitch: int = 0) -> Image:
    """Refuses what AMD's cards refuse. What only the virtual GPU lacks must not become an error code of HIP's."""
    geometry, width, height, depth, layers, channel_type, channel_order = read(description, "<I4x4Q2I")
    texel = TexelFormat(channel_type, channel_order)
    if not texel.exists or (texel.is_srgb and geometry == Geometry.BUFFER):
        raise HsaError(HsaStatus.IMAGE_FORMAT_UNSUPPORTED)
    if not texel.is_emulated or geometry > max(Geometry):
        raise NotImplementedError(
            f"images of HSA's geometry {geometry}, channel type {channel_type} and channel order {channel_order}"
        )
    widest = _BUFFER_TEXELS if geometry == Geometry.BUFFER else _SIDE
    if not 0 < width <= widest or height > _SIDE or max(depth, layers) > _LAYERS:
        raise HsaError(HsaStatus.IMAGE_SIZE_UNSUPPORTED)
    row = width * texel.size
    if geometry == Geometry.BUFFER or not pitch:
        pitch = row + -row % _ALIGNMENT
    elif pitch < row or pitch % _ALIGNMENT:
        raise HsaError(HsaStatus.IMAGE_PITCH_UNSUPPORTED)
    return Image(address, Geometry(geometry), texel, width, max(height, 1), max(depth, layers, 1), pitch)


def _sampler(coordinates: int, filtering: int, *modes: int) -> Sampler:
    if max(coordinates, filtering) > 1 or max(modes) > max(AddressMode):
        raise HsaError(HsaStatus.INVALID_ARGUMENT)
    return Sampler(bool(coordinates), bool(filtering), tuple(map(AddressMode, modes)))
