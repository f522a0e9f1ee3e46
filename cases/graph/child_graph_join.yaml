title: A child graph that joins two branches starts only when both have ended
tags: [graph]
source: |
  // Lingers, so that a successor that starts too early is seen.
  __global__ void watch(volatile int* flag, int* seen) {
    for (int turn = 0; turn < 2000 && !*flag; ++turn) {}
    *seen = *flag;
  }
  __global__ void raise_flag(int* flag) { *flag = 1; }
buffers:
  flag: {memory: device, dtype: int32, count: 1, init: 0}
  seen: {memory: device, dtype: int32, count: 1}
  other: {memory: device, dtype: int32, count: 1}
steps:
  - create_graph: inner
  - add_node: {name: raiser, graph: inner, kernel: {function: raise_flag, grid: 1, block: 1, args: [flag]}}
  - create_graph: g
  - add_node: {name: quick, graph: g, kernel: {function: raise_flag, grid: 1, block: 1, args: [other]}}
  - add_node: {name: slow, graph: g, kernel: {function: watch, grid: 1, block: 1, args: [flag, seen]}}
  - add_node: {name: embedded, graph: g, after: [quick, slow], child: {graph: inner}}
  - create_stream: stream
  - run_graph: {graph: g, stream: stream}
  - check_buffer: {buffer: flag, equals: 1}
  - check_buffer: {buffer: seen, equals: 0}
    xfail:
      when: platform == 'amd' and hip_version <= (6, 3)
      reason: the child waits only for the branch that shares its internal stream
