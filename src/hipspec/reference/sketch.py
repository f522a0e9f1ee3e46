"""Builds a whole case around a few steps, by making whatever they mention."""

import re
import textwrap

BUFFER_BYTES = 256
_BUFFERS = {
    "data": "{memory: device, dtype: int32, count: 64, init: arange(64)}",
    "copy": "{memory: device, dtype: int32, count: 64}",
}
_MADE_BY = {
    "g": "create_graph: g",
    "inner": "create_graph: inner",
    **{node: f"add_node: {{name: {node}, graph: g, empty: {{}}}}" for node in "abc"},
    "fill": "add_node: {name: fill, graph: g, memset: {dst: data, value: 7}}",
    "kernel_node": "add_node: {name: kernel_node, graph: g, kernel: {function: nothing, grid: 1, block: 1}}",
    "memcpy_node": "add_node: {name: memcpy_node, graph: g, memcpy: {dst: data, src: copy}}",
    "host_node": "add_node: {name: host_node, graph: g, host: {function: on_done}}",
    "child_node": "add_node: {name: child_node, graph: g, child: {graph: inner}}",
    "record_node": "add_node: {name: record_node, graph: g, event_record: {event: done}}",
    "wait_node": "add_node: {name: wait_node, graph: g, event_wait: {event: done}}",
    "runnable": "instantiate: {name: runnable, graph: g}",
    "s": "create_stream: s",
    "done": "create_event: done",
    "on_done": "create_callback: on_done",
    "module": "hipModuleLoadData: {module: {out: module}, image: code_object()}",
    "pool": "hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: 0}",
}
NAMES = frozenset({*_BUFFERS, *_MADE_BY})
_MENTION = re.compile(r"(?<!\{name: )(?<!\{out: )\b\w+\b(?![:<(])")
_KEY_FOR = {
    r"function\(|function: nothing|code_object\(|<int>": "kernels: [common.hip]",
    r"symbol\(": "source: __device__ int variable[64];",
}


class Sketch:
    def __init__(self, title: str) -> None:
        self.keys = [f"title: {title}"]
        self._buffers: list[str] = []
        self._steps: list[str] = []
        self._made: set[str] = set()

    def add(self, *steps: str) -> "Sketch":
        for step in steps:
            code = re.sub("#.*", "", step)
            if not code.startswith("create_"):
                # An executable graph holds only the nodes that came before it.
                for name in sorted(_MENTION.findall(code), key="runnable".__eq__):
                    self._make(name)
            self.keys += [key for sign, key in _KEY_FOR.items() if re.search(sign, code) and key not in self.keys]
            self._steps.append(f"  - {textwrap.indent(step, '    ').lstrip()}")
        return self

    def _make(self, name: str) -> None:
        if name in NAMES - self._made:
            self._made.add(name)
            if name in _BUFFERS:
                self._buffers.append(f"  {name}: {_BUFFERS[name]}")
            else:
                self.add(_MADE_BY[name])

    def __str__(self) -> str:
        buffers = ["buffers:", *self._buffers] if self._buffers else []
        return "\n".join([*self.keys, *buffers, "steps:", *self._steps, ""])
