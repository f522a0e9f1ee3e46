"""Arrays, textures and surfaces. Their texels take their type and their shape from a buffer."""

from typing import Any

from hipspec.errors import CannotJudgeError
from hipspec.executor.buffers import Buffer, as_buffer
from hipspec.executor.builtins import extent, pitched_ptr
from hipspec.executor.run import ScenarioRun
from hipspec.expressions.comparison import truth
from hipspec.expressions.exporting import Export
from hipspec.expressions.values import Address
from hipspec.hip.calls.arguments import NULL, Name, Out, integer
from hipspec.ops.arguments.basic import NUMBER, NUMBERS, Argument, fields, handle, new_name, one_of, optional
from hipspec.ops.registry import op

_CHANNELS = optional(NUMBER, "How many neighbouring elements of the buffer make one texel: 1, 2 or 4; by default 1")
_EVERY_LEVEL = 32
_KINDS = {"i": "hipChannelFormatKindSigned", "u": "hipChannelFormatKindUnsigned", "f": "hipChannelFormatKindFloat"}


@op(
    "{name: picture, from: data, channels: 4}",
    fields(
        name=Argument(new_name("array"), "The name of the new array"),
        from_=optional(handle("buffer"), "The buffer that gives its dtype, shape and contents"),
        like=optional(handle("buffer"), "The buffer that gives only its dtype and shape"),
        channels=_CHANNELS,
        layered=optional(NUMBER, "Whether the first dimension counts layers. Layers of one row have one dimension"),
        flags=optional(NUMBER, "Such as hipArraySurfaceLoadStore"),
    ).obeying(one_of(["from", "like"])),
    export=Export.AS_IS,
)
def create_array(
    run: ScenarioRun,
    name: Name,
    from_: Any = None,
    like: Any = None,
    channels: Any = 1,
    layered: Any = False,
    flags: Any = 0,
) -> None:
    """Make an array of one, two or three dimensions."""
    buffer = as_buffer(like, "like") if from_ is None else as_buffer(from_, "from")
    texel, width = _texels(run, buffer, channels)
    depth, height = (0, 0, *buffer.shape)[-3:-1]
    if truth(layered):
        if not depth:
            raise CannotJudgeError(f"a layered array needs a count of [layers, height, width], unlike {buffer.name}'s")
        flags, height = integer(flags, "flags") | run.call.constant("hipArrayLayered"), height * (height > 1)
    size = {"width": width, "height": height, "depth": depth}
    array = run.call("hipMalloc3DArray", array=Out(name), desc=texel, extent=size, flags=flags)
    if from_ is not None:
        copy_array(run, dst=array, src=buffer, channels=channels)


@op(
    "{dst: copy, src: picture}",
    fields(
        dst=Argument(NUMBER, "An array or a buffer"), src=Argument(NUMBER, "A buffer or an array"), channels=_CHANNELS
    ),
    export=Export.AS_IS,
)
def copy_array(run: ScenarioRun, dst: Any, src: Any, channels: Any = 1) -> None:
    """Copy a whole buffer to or from the first corner of an array, and wait for it."""
    if isinstance(dst, Buffer) == isinstance(src, Buffer):
        raise CannotJudgeError("one of dst and src must be a buffer, and the other an array")
    if isinstance(dst, Buffer):
        buffer, ends = dst, {"srcArray": src, "dstPtr": pitched_ptr(run, dst)}
    else:
        buffer, ends = src, {"dstArray": dst, "srcPtr": pitched_ptr(run, src)}
    direction = "DeviceToDevice" if buffer.on_device else "DeviceToHost" if buffer is dst else "HostToDevice"
    box = extent(run, buffer) | {"width": _texels(run, buffer, channels)[1]}
    run.call("hipMemcpy3D", p=ends | {"extent": box, "kind": run.call.constant(f"hipMemcpy{direction}")})
    run.call("hipStreamSynchronize", stream=NULL)


@op(
    "{name: texture, over: picture, address: hipAddressModeBorder}",
    fields(
        name=Argument(new_name("texture"), "The name of the new texture object"),
        over=Argument(NUMBER, "An array, mipmapped or not; or a buffer of one dimension, or a pitched one of two"),
        channels=_CHANNELS,
        address=optional(NUMBERS, "A hipTextureAddressMode, or one for each axis; by default hipAddressModeClamp"),
        filter=optional(NUMBER, "Between texels, and between mipmap levels; by default hipFilterModePoint"),
        read=optional(NUMBER, "By default hipReadModeElementType"),
        normalized=optional(NUMBER, "Whether coordinates run from 0 to 1"),
        srgb=optional(NUMBER, "Whether the texels are sRGB colours, to be made linear"),
    ),
    export=Export.AS_IS,
)
def create_texture(
    run: ScenarioRun,
    name: Name,
    over: Any,
    channels: Any = None,
    address: Any = None,
    filter: Any = None,
    read: Any = None,
    normalized: Any = False,
    srgb: Any = False,
) -> None:
    """Make a texture object."""
    constant = run.call.constant
    if isinstance(over, Buffer):
        resource = _buffer_resource(run, over, 1 if channels is None else channels)
    elif channels is None:
        resource = _array_resource(run, over)
    else:
        raise CannotJudgeError("an array has its channels already; `channels` is for a buffer")
    modes = constant("hipAddressModeClamp") if address is None else address
    sampler = {
        "addressMode": [modes] * 3 if isinstance(modes, int) else modes,
        "filterMode": constant("hipFilterModePoint") if filter is None else filter,
        "readMode": constant("hipReadModeElementType") if read is None else read,
        "normalizedCoords": int(truth(normalized)),
        "sRGB": int(truth(srgb)),
    }
    if _is_mipmapped(over):
        sampler |= {"mipmapFilterMode": sampler["filterMode"], "maxMipmapLevelClamp": _EVERY_LEVEL}
    run.call("hipCreateTextureObject", pTexObject=Out(name), pResDesc=resource, pTexDesc=sampler, pResViewDesc=NULL)


@op(
    "{name: surface, over: picture}",
    fields(
        name=Argument(new_name("surface"), "The name of the new surface object"),
        over=Argument(handle("array"), "An array with the flag hipArraySurfaceLoadStore"),
    ),
    export=Export.AS_IS,
)
def create_surface(run: ScenarioRun, name: Name, over: Any) -> None:
    """Make a surface object."""
    run.call("hipCreateSurfaceObject", pSurfObject=Out(name), pResDesc=_array_resource(run, over))


def _texels(run: ScenarioRun, buffer: Buffer, channels: Any) -> tuple[dict[str, int], int]:
    """Gives the hipChannelFormatDesc of a buffer's texels, and how many are in a row."""
    count = integer(channels, "channels")
    if buffer.dtype.kind not in _KINDS or buffer.dtype.itemsize > 4:
        raise CannotJudgeError(f"no texel has channels of {buffer.dtype}, the dtype of {buffer.name}")
    if count not in (1, 2, 4):
        raise CannotJudgeError(f"a texel has 1, 2 or 4 channels, not {count}")
    if buffer.shape[-1] % count:
        raise CannotJudgeError(f"the {buffer.shape[-1]} elements in a row of {buffer.name} make no texels of {count}")
    bits = dict.fromkeys("xyzw"[:count], 8 * buffer.dtype.itemsize)
    return bits | {"f": run.call.constant(_KINDS[buffer.dtype.kind])}, buffer.shape[-1] // count


def _is_mipmapped(array: object) -> bool:
    return isinstance(array, Address) and array.type is not None and array.type.name == "hipMipmappedArray_t"


def _array_resource(run: ScenarioRun, array: Any) -> dict[str, Any]:
    if _is_mipmapped(array):
        return {"resType": run.call.constant("hipResourceTypeMipmappedArray"), "res": {"mipmap": {"mipmap": array}}}
    return {"resType": run.call.constant("hipResourceTypeArray"), "res": {"array": {"array": array}}}


def _buffer_resource(run: ScenarioRun, buffer: Buffer, channels: Any) -> dict[str, Any]:
    texel, width = _texels(run, buffer, channels)
    match buffer.shape:
        case [_]:
            linear = {"devPtr": buffer, "desc": texel, "sizeInBytes": buffer.width}
            return {"resType": run.call.constant("hipResourceTypeLinear"), "res": {"linear": linear}}
        case [height, _]:
            rows = {"devPtr": buffer, "desc": texel, "width": width, "height": height, "pitchInBytes": buffer.pitch}
            return {"resType": run.call.constant("hipResourceTypePitch2D"), "res": {"pitch2D": rows}}
    raise CannotJudgeError(f"{buffer.name} has three dimensions, and only an array can give a texture so many")
