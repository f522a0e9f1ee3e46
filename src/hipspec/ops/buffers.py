"""Making, filling and copying buffers. Memset and memcpy nodes take the same arguments."""

from pathlib import Path
from typing import Any

import numpy as np

from hipspec.errors import CannotJudgeError
from hipspec.executor.buffers import MEMORIES, POISONS, Buffer, as_buffer
from hipspec.executor.run import ScenarioRun
from hipspec.expressions.arithmetic import fitted
from hipspec.expressions.exporting import Export
from hipspec.expressions.values import DTYPES
from hipspec.hip.calls.arguments import Name, Out, integer, kind_of
from hipspec.hip.target import TARGETS
from hipspec.ops.arguments.basic import (
    DATA,
    DIMENSIONS,
    NUMBER,
    NUMBERS,
    Argument,
    fields,
    handle,
    new_name,
    optional,
    word,
)
from hipspec.ops.common import ANY_STREAM
from hipspec.ops.registry import op

BUFFER = Argument(handle("buffer"), "The buffer")
_NAME = Argument(new_name("buffer"), "The name of the new buffer")
_LAYOUT = {
    "memory": Argument(word(MEMORIES, "kind of memory"), "Where it lies"),
    "dtype": Argument(word(DTYPES, "dtype"), "The type of its elements"),
    "count": Argument(DIMENSIONS.obeying({"minimum": 1}), "Its elements, or a shape such as [height, width]"),
}
BUFFER_FIELDS = _LAYOUT | {
    "init": optional(NUMBERS, "One number, or a value for each element; by default poison"),
    "device": optional(NUMBER, "The device to allocate on"),
}
MEMSET_FIELDS = {
    "dst": Argument(handle("buffer"), "A buffer, or an address of bytes"),
    "value": Argument(NUMBER, "What each element becomes"),
    "count": optional(NUMBER, "How many elements; by default all"),
}
MEMCPY_FIELDS = {
    "dst": Argument(handle("buffer"), "A buffer or an address"),
    "src": Argument(handle("buffer"), "A buffer or an address"),
    "bytes": optional(NUMBER, "By default the size of the buffers"),
    "kind": optional(NUMBER, "A hipMemcpyKind; by default from where the buffers lie"),
}


@op(
    "{name: more, memory: device, dtype: int32, count: 8}",
    fields(name=_NAME, **BUFFER_FIELDS),
    can_fail=False,
    export=Export.AS_IS,
)
def create_buffer(run: ScenarioRun, name: Name, init: object = None, device: object = None, **layout: object) -> None:
    """Make a buffer in the middle of a scenario, as `buffers` does at its start."""
    buffer = run.buffer_class.described(run.call, str(name), **layout)
    if not buffer.on_device or TARGETS[run.target].emulated:
        buffer.check_fits_the_host()
    if device is not None:
        current = run.call("hipGetDevice", deviceId=Out())
        run.call("hipSetDevice", deviceId=device)
    buffer.allocate()
    _define(run, name, buffer)
    if run.name_memory and buffer.memory != "host":
        run.name_memory(buffer.address, buffer.name)
    if init is None:
        buffer.fill_bytes(POISONS[len(run.teardown.buffers) % len(POISONS)])
    else:
        buffer.write(init)
    if device is not None:
        run.call("hipSetDevice", deviceId=current)


@op(
    "{name: half, at: ptr(data), memory: device, dtype: int32, count: 32}",
    fields(
        name=_NAME,
        at=Argument(NUMBER, "The address"),
        **_LAYOUT,
        pitch=optional(NUMBER, "The bytes from one row to the next"),
    ),
    can_fail=False,
    export=Export.WRITER,
)
def view_buffer(run: ScenarioRun, name: Name, at: object, pitch: object = None, **layout: object) -> None:
    """Treat memory that something else allocated as a buffer."""
    buffer = run.buffer_class.described(run.call, str(name), **layout)
    buffer.address = at.address if isinstance(at, Buffer) else integer(at, "at")
    buffer.pitch = buffer.width if pitch is None else integer(pitch, "pitch")
    if buffer.pitch < buffer.width:
        raise CannotJudgeError(f"a pitch of {buffer.pitch} is less than the {buffer.width} bytes of a row")
    if not buffer.on_device:
        run.call.allocations.check_host_access(
            buffer.address, (buffer.rows - 1) * buffer.pitch + buffer.width, str(name)
        )
    _define(run, name, buffer)


@op(
    "{buffer: data, value: arange(64)}",
    fields(buffer=BUFFER, value=Argument(NUMBERS, "One number, or a value for each element")),
    can_fail=False,
    export=Export.AS_IS,
)
def write_buffer(run: ScenarioRun, buffer: object, value: object) -> None:
    """Replace a buffer's contents."""
    as_buffer(buffer, "buffer").write(value)


@op(
    "{path: scratch_file('data.bin'), content: data}",
    fields(
        path=Argument(NUMBER, "A scratch_file(...)"),
        content=Argument(DATA, "A buffer, whose bytes are written, or a text"),
    ),
    can_fail=False,
)
def write_file(run: ScenarioRun, path: object, content: object) -> None:
    """Make a file for HIP to read."""
    if Path(str(path)).parent != run.teardown.folder():
        raise CannotJudgeError("path takes a scratch_file(...)")
    data = content.encode() if isinstance(content, str) else as_buffer(content, "content").read().tobytes()
    try:
        Path(str(path)).write_bytes(data)
    except OSError as error:
        raise CannotJudgeError(f"cannot write the scratch file: {error.strerror}") from None


@op("{dst: data, value: 7}", fields(**MEMSET_FIELDS, stream=ANY_STREAM), export=Export.AS_IS)
def memset(run: ScenarioRun, stream: object = None, **fill: object) -> None:
    """Set each element of a buffer, asynchronously if there is a stream."""
    given = memset_parameters(**fill)
    function = f"hipMemsetD{8 * given['elementSize']}"
    count = given["width"] if given["height"] == 1 else given["pitch"] * given["height"] // given["elementSize"]
    _on_stream(run, function, stream, given["dst"], given["value"], count)


@op("{dst: copy, src: data}", fields(**MEMCPY_FIELDS, stream=ANY_STREAM), export=Export.AS_IS)
def memcpy(run: ScenarioRun, stream: object = None, **copy: object) -> None:
    """Copy a buffer, asynchronously if there is a stream."""
    _on_stream(run, "hipMemcpy", stream, *memcpy_arguments(run, **copy))


def memset_parameters(dst: Any, value: Any, count: Any = None) -> dict[str, Any]:
    """Gives the fields of a hipMemsetParams."""
    is_buffer = isinstance(dst, Buffer)
    if count is None and not is_buffer:
        raise CannotJudgeError("a memset of an address needs a `count`")
    element = fitted(value, dst.dtype if is_buffer else np.dtype(np.uint8))
    if element.ndim:
        raise CannotJudgeError(f"value takes one number, not {kind_of(value)}")
    data = element.tobytes()
    size = min(len(data), 4)
    if data[:size] != data[-size:]:
        raise CannotJudgeError("HIP sets at most 4 bytes at a time, so both halves of a 64-bit value must be the same")
    in_rows = count is None and dst.pitch != dst.width
    elements = dst.shape[-1] if in_rows else dst.count if count is None else integer(count, "count")
    return {
        "dst": dst,
        "value": int.from_bytes(data[:size], "little"),
        "elementSize": size,
        "width": elements * len(data) // size,
        "height": dst.rows if in_rows else 1,
        "pitch": dst.pitch if in_rows else 0,
    }


def memcpy_arguments(
    run: ScenarioRun, dst: object, src: object, bytes: object = None, kind: object = None
) -> tuple[Any, ...]:
    buffers = [side for side in (dst, src) if isinstance(side, Buffer)]
    if bytes is None:
        if len({(buffer.size, buffer.pitch - buffer.width) for buffer in buffers}) != 1:
            raise CannotJudgeError("give `bytes`: dst and src are not buffers of one size and pitch")
        bytes = buffers[0].size
    if kind is None:
        places = ["Device" if buffer.on_device else "Host" for buffer in buffers if buffer.memory != "managed"]
        kind = run.call.constant(f"hipMemcpy{places[1]}To{places[0]}" if len(places) == 2 else "hipMemcpyDefault")
    return dst, src, bytes, kind


def _define(run: ScenarioRun, name: Name, buffer: Buffer) -> None:
    run.teardown.buffers.append(buffer)
    run.define(name, buffer)


def _on_stream(run: ScenarioRun, function: str, stream: object, *arguments: object) -> None:
    if stream is None:
        run.call.in_order(function, *arguments)
    else:
        run.call.in_order(f"{function}Async", *arguments, stream)
