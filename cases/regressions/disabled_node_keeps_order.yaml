title: A disabled node still orders its parent before its child
origin: https://github.com/ROCm/clr/commit/e0e63eb0
tags: [regression, graph]
kernels: [common.hip]
source: |
  __global__ void slow_writer(int* out, const volatile int* go) {
    while (!*go) {}
    out[threadIdx.x] = 3 * threadIdx.x;
  }
matrix:
  # The order of a node's parents decides which of them shares its stream.
  writer_first: [true, false]
buffers:
  go: {memory: pinned, dtype: int32, count: 1, init: 0}
  slow: {memory: device, dtype: int32, count: 32}
  quick: {memory: device, dtype: int32, count: 32}
  sums: {memory: device, dtype: int32, count: 32}
steps:
  - create_graph: g
  - add_node: {name: other_parent, memset: {dst: quick, value: 1000}}
    when: not writer_first
  - add_node: {name: writer, kernel: {function: slow_writer, grid: 1, block: 32, args: [slow, go]}}
  - add_node: {name: other_parent, memset: {dst: quick, value: 1000}}
    when: writer_first
  - add_node: {name: middle, after: [writer], kernel: {function: increment<int>, grid: 1, block: 32, args: [slow, 32]}}
  - add_node:
      name: reader
      after: [middle, other_parent]
      kernel: {function: add<int>, grid: 1, block: 32, args: [slow, quick, sums, 32]}
  - instantiate: runnable
  - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: middle, isEnabled: 0}
  - launch_graph: runnable
  - write_buffer: {buffer: go, value: 1}
  - synchronize: device
  - check_buffer: {buffer: sums, equals: 3 * arange(32) + 1000}
