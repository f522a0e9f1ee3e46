title: New arguments reach an instantiated kernel node, whether or not its packet was captured
origin: https://github.com/ROCm/clr/issues/42
tags: [regression, graph]
matrix:
  captures: [0, 1]
env: {DEBUG_CLR_GRAPH_PACKET_CAPTURE: captures}
kernels: [common.hip]
buffers:
  first: {memory: device, dtype: int32, count: 8, init: 0}
  second: {memory: device, dtype: int32, count: 8, init: 0}
steps:
  - create_stream: s
  - create_graph: g
  - add_node: {name: filling, kernel: {function: fill<int>, grid: 1, block: 8, args: [first, 1, 8]}}
  - instantiate: runnable
  - set_params: {node: filling, exec: runnable, kernel: {function: fill<int>, grid: 1, block: 8, args: [second, 2, 8]}}
  - launch_graph: {exec: runnable, stream: s}
  - synchronize: s
  - check: first == 0 and second == 2
