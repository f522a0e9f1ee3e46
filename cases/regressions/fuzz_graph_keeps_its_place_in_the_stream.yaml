title: Every branch of a graph runs after the stream's earlier work and before its later work
tags: [regression, graph]
kernels: [common.hip]
source: |
  __global__ void slow_writer(int* out, const volatile int* go) {
    while (!*go) {}
    for (volatile int turn = 0; turn < 1000; turn = turn + 1) {}  // time for a reader that did not wait
    out[threadIdx.x] = 3 * threadIdx.x;
  }
buffers:
  go: {memory: pinned, dtype: int32, count: 1, init: 0}
  slow: {memory: pinned, dtype: int32, count: 32}
  spare: {memory: device, dtype: int32, count: 32}
  seen: {memory: device, dtype: int32, count: 32}
blocks:
  launch_with_a_slow_leaf:
    steps:
      - add_node: {name: root, empty: {}}
      - add_node: {name: fork, kernel: {function: copy<int>, grid: 1, block: 32, args: [slow, spare, 32]}}
      - add_node: {name: join, after: [root, fork], empty: {}}
      - add_node: {name: aside, after: [fork], empty: {}}
      - add_node: {name: leaf, after: [fork], kernel: {function: slow_writer, grid: 1, block: 32, args: [slow, go]}}
      - instantiate: runnable
      - launch_graph: {exec: runnable, stream: s}
steps:
  - create_stream: s
  - create_graph: g
sections:
  - name: each root waits for a kernel
    steps:
      - add_node: {name: first, kernel: {function: copy<int>, grid: 1, block: 32, args: [slow, spare, 32]}}
      - add_node: {name: second, kernel: {function: copy<int>, grid: 1, block: 32, args: [slow, seen, 32]}}
      - instantiate: runnable
      - launch: {function: slow_writer, grid: 1, block: 32, args: [slow, go], stream: s}
      - launch_graph: {exec: runnable, stream: s}
      - write_buffer: {buffer: go, value: 1}
      - synchronize: device
      - check: all(spare == 3 * arange(32)) and all(seen == 3 * arange(32))
        xfail: &early_root
          when: platform == 'amd' and hip_version >= (7, 2)
          last_seen: 7.2
          reason: a root on another internal stream does not wait for the stream of the launch
  - name: a kernel waits for each leaf
    steps:
      - use: launch_with_a_slow_leaf
      - launch: {function: copy<int>, grid: 1, block: 32, args: [slow, seen, 32], stream: s}
      - write_buffer: {buffer: go, value: 1}
      - synchronize: device
      - check_buffer: {buffer: seen, equals: 3 * arange(32)}
  - name: a synchronisation waits for each leaf
    steps:
      - use: launch_with_a_slow_leaf
      - write_buffer: {buffer: go, value: 1}
      - synchronize: s
      - check_buffer: {buffer: slow, equals: 3 * arange(32)}
  - name: a second launch waits for each leaf of the first
    steps:
      - use: launch_with_a_slow_leaf
      - launch_graph: {exec: runnable, stream: s}
      - write_buffer: {buffer: go, value: 1}
      - synchronize: s
      - check_buffer: {buffer: spare, equals: 3 * arange(32)}
        xfail: *early_root
