title: A disabled copy node still makes the end of its graph wait for its parent
tags: [regression, graph]
kernels: [common.hip]
source: |
  __global__ void slow_writer(int* out, const volatile int* go) {
    while (!*go) {}
    out[threadIdx.x] = 3 * threadIdx.x;
  }
matrix:
  enabled: [1, 0]
xfail:
  when: platform == 'amd' and hip_version <= (6, 4) and not enabled
  reason: the marker that stands in for a disabled 1D copy waits for nothing on other streams
buffers:
  go: {memory: pinned, dtype: int32, count: 1, init: 0}
  slow: {memory: device, dtype: int32, count: 32}
  spare: {memory: device, dtype: int32, count: 32}
  seen: {memory: device, dtype: int32, count: 32}
steps:
  - create_graph: g
  # The order in which nodes are added decides their streams.
  - add_node: {name: last, memcpy: {dst: spare, src: slow}}
  - add_node: {name: writer, kernel: {function: slow_writer, grid: 1, block: 32, args: [slow, go]}}
  - add_node: {name: aside, empty: {}}
  - add_edge: writer -> last
  - create_stream: s
  - instantiate: runnable
  - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: last, isEnabled: enabled}
  - launch_graph: {exec: runnable, stream: s}
  - launch: {function: copy<int>, grid: 1, block: 32, args: [slow, seen, 32], stream: s}
  - write_buffer: {buffer: go, value: 1}
  - synchronize: device
  - check_buffer: {buffer: seen, equals: 3 * arange(32)}
