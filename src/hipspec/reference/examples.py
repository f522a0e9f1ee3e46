"""Each op's example as a case that passes."""

from hipspec import ops
from hipspec.reference.sketch import Sketch

_CAPTURING = ("begin_capture: s", "memset: {dst: data, value: 7, stream: s}")
_FILLED = "write_buffer: {buffer: data, value: 7}"
_PICTURE = (_FILLED, "create_array: {name: picture, from: data, flags: hipArraySurfaceLoadStore}")
# For the examples that need more than their names: the steps before, and the other keys of the case.
_BEFORE = {
    "captured_node": _CAPTURING,
    "copy_array": _PICTURE,
    "create_surface": _PICTURE,
    "create_texture": _PICTURE,
    "create_array": (_FILLED,),
    "end_capture": _CAPTURING,
    "check_file": ("hipGraphDebugDotPrint: {graph: g, path: scratch_file('graph.dot'), flags: 0}",),
    "check_graph": ("add_edge: a -> b",),
    "check_output": ("launch: {function: say, grid: 1, block: 1}",),
    "release_stream": ("hold_stream: s",),
    "remove_edge": ("add_edge: a -> b",),
}
_KEYS = {
    "check_output": 'source: |\n  __global__ void say() { printf("first\\nsecond\\n"); }',
    "use": "blocks:\n  fill_node:\n    parameters: [value]\n    steps:\n      - create_graph: g\n"
    "      - create_buffer: {name: data, memory: device, dtype: int32, count: 64}\n"
    "      - add_node: {name: fill, memset: {dst: data, value: value}}",
}


def op_example(name: str) -> str:
    sketch = Sketch(f"An example of {name}")
    sketch.keys += [_KEYS[name]] if name in _KEYS else []
    return str(sketch.add(*_BEFORE.get(name, ()), ops.DECLARED[name].example))
