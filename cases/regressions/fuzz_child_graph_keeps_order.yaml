title: A child graph on a side branch keeps its place in the order
tags: [regression, graph]
xfail:
  when: platform == 'amd' and hip_version <= (6, 4)
  reason: a node does not wait for a child graph that the runtime put on another stream
kernels: [common.hip]
source: |
  __global__ void slow_writer(int* out, const volatile int* go) {
    while (!*go) {}
    out[threadIdx.x] = 3 * threadIdx.x;
  }
buffers:
  go: {memory: pinned, dtype: int32, count: 1, init: 0}
  slow: {memory: device, dtype: int32, count: 32}
  seen: {memory: device, dtype: int32, count: 32}
steps:
  - create_graph: inner
  - add_node: {name: writer, graph: inner, kernel: {function: slow_writer, grid: 1, block: 32, args: [slow, go]}}
  - create_graph: g
  # The order in which nodes are added decides their streams.
  - add_node: {name: aside, graph: g, empty: {}}
  - add_node: {name: reader, graph: g, kernel: {function: copy<int>, grid: 1, block: 32, args: [slow, seen, 32]}}
  - add_node: {name: child, graph: g, child: {graph: inner}}
  - add_edge: child -> reader
  - create_stream: s
  - instantiate: {name: runnable, graph: g}
  - launch_graph: {exec: runnable, stream: s}
  - write_buffer: {buffer: go, value: 1}
  - synchronize: device
  - check_buffer: {buffer: seen, equals: 3 * arange(32)}
