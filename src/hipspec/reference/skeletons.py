"""A case to start from. For a HIP function, its arguments are guessed from their types and names."""

import keyword
import re
import textwrap

from hipspec.executor import builtins
from hipspec.hip import catalogue
from hipspec.hip.catalogue import docs
from hipspec.hip.catalogue.model import Array, Callback, CType, Enum, Handle, Parameter, Pointer, Record
from hipspec.reference import sketch

STARTER = """\
title: A kernel node squares each element
origin: the bug report or the test that this covers
matrix:
  count: [1, 100]
source: |
  __global__ void square(int* data) { data[threadIdx.x] *= data[threadIdx.x]; }
buffers:
  data: {memory: device, dtype: int32, count: count, init: arange(count) + 2}
steps:
  - create_graph: g
  - add_node: {name: squaring, kernel: {function: square, grid: 1, block: count, args: [data]}}
  - run_graph: g
  - check_buffer: {buffer: data, equals: (arange(count) + 2) ** 2}
"""
_Value = str | dict[str, "_Value"]
_WIDTH = 120
_BY_TYPE = {
    "hipGraph_t": "g",
    "hipGraphNode_t": "a",
    "hipGraphExec_t": "runnable",
    "hipStream_t": "s",
    "hipEvent_t": "done",
    "hipModule_t": "module",
    "hipMemPool_t": "pool",
    "hipFunction_t": "function('nothing')",
    "hipMemcpyKind": "hipMemcpyDefault",
    "hipMemcpySrcAccessOrder": "hipMemcpySrcAccessOrderStream",
    "hipMemLocationType": "hipMemLocationTypeDevice",
    "hipMemAllocationType": "hipMemAllocationTypePinned",
    "dim3": "1",
}
_BY_NAME = {
    "childGraph": "inner",
    "kernelParams": "nullptr",
    "args": "nullptr",
    "extra": "nullptr",
    "userData": "nullptr",
    "image": "code_object()",
    "elementSize": "1",
    "count": "64",
    "symbol": "symbol('variable')",
}
_NODES = {
    "KernelNode": "kernel_node",
    "Enabled": "kernel_node",
    "MemsetNode": "fill",
    "MemcpyNode": "memcpy_node",
    "HostNode": "host_node",
    "ChildGraphNode": "child_node",
    "EventRecordNode": "record_node",
    "EventWaitNode": "wait_node",
}
_GIVES_A_LIST = re.compile("hipGraph(Node)?Get(Edges|Nodes|RootNodes|Dependencies|DependentNodes)")
_COUNTS_A_BATCH = re.compile("count|num[A-Z]\\w*|num_\\w*")
_KERNEL = re.compile("f|func|function_address|hostFunction")
_BYTES = re.compile("size|sizeBytes|bytesize|ByteCount|len|[ds]?pitch|width")
_ONE = re.compile(r"height|depth|(grid|block)Dim[XYZ]|blockSize")


def function_skeleton(name: str) -> str:
    function, doc = catalogue.functions[name], docs.describe(name)
    lines = [f"{name}:" if function.parameters else f"{name}: {{}}"]
    for parameter in function.parameters:
        about = doc.parameters[parameter.name]
        value = _argument(name, parameter, about.direction)
        lines += _lines(parameter.name, value, f"{parameter.type.name}: {about.text}".rstrip(": "))
    if function.result and not function.codes:
        lines = [f"{name}:", *lines[1:], *_lines("return", "{out: result}", function.result.name)]
    elif doc.errors:
        lines.append(f"# expect_error: {doc.errors[0]}")
    before = ["begin_capture: s"] * name.startswith("hipStreamEndCapture")
    return str(sketch.Sketch(f"{name} succeeds").add(*before, "\n".join(lines)))


def type_example(ctype: CType) -> str:
    """Gives a value of that type, as an argument."""
    return textwrap.dedent("\n".join(_lines("argument", _value("", ctype), "")))


def _argument(function: str, parameter: Parameter, direction: str | None) -> _Value:
    name, ctype = parameter.name, parameter.type
    if ctype.name == "hipGraphNode_t":
        return next((node for kind, node in _NODES.items() if kind in function), "a")
    if "Batch" in function and _COUNTS_A_BATCH.fullmatch(name):
        return "1"
    if not isinstance(ctype, Pointer) or not ctype.target or _BY_NAME.get(name) == "nullptr":
        return _value(name, ctype)
    if ctype.const and ctype.target.name == "char":
        return f"{{text: {'nothing' if name == 'kname' else name}}}"
    if (ctype.const or direction in ("in", "inout")) and isinstance(ctype.target, Record):
        return _value(name, ctype.target)
    if ctype.const or direction == "in":
        return (
            f"[{_value(name.removesuffix('s'), ctype.target)}]"
            if "Batch" in function and not ctype.const
            else "nullptr"
        )
    taken = keyword.iskeyword(name) or name in sketch.NAMES or name in builtins.NAMES
    count = ", count: 256" if ctype.target.name == "char" else ""
    if direction == "inout":
        count = f", init: {_value(name, ctype.target)}"
    if _GIVES_A_LIST.fullmatch(function):
        count = ", init: 8" if ctype.target.name == "size_t" else ", count: 8"
    return f"{{out: {name}{'_result' if taken else ''}{count}}}"


def _value(name: str, ctype: CType) -> _Value:
    if known := _BY_NAME.get(name) or _BY_TYPE.get(ctype.name):
        return known
    match ctype:
        case Record():
            return _fields(ctype) or "{}"
        case Enum():
            return next(iter(ctype.members), "0")
        case Callback():
            return "on_done"
        case Pointer(target=None):
            return "function('nothing')" if _KERNEL.fullmatch(name) else "copy" if "src" in name.lower() else "data"
        case Pointer() | Handle():
            return "nullptr"
        case Array():
            return "[]"
    return str(sketch.BUFFER_BYTES) if _BYTES.fullmatch(name) else "1" if _ONE.fullmatch(name) else "0"


def _fields(record: Record) -> dict[str, _Value]:
    """Of a union, gives the first member alone."""
    values, end = {}, 0
    for name, field in record.fields.items():
        if field.offset >= end and not name.startswith(("reserved", "_", "pad")):
            values[name], end = _value(name, field.type), field.offset + field.type.size
    return values


def _lines(key: str, value: _Value, comment: str) -> list[str]:
    line = f"  {key}:" if isinstance(value, dict) else f"  {key}: {value}"
    line += f"  # {textwrap.shorten(comment, _WIDTH - 8 - len(line), placeholder='...')}" if comment else ""
    fields = value.items() if isinstance(value, dict) else ()
    return [line, *(f"  {inner}" for name, item in fields for inner in _lines(name, item, ""))]
