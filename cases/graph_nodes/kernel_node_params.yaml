title: A kernel node's parameters can be read back and replaced
tags: [graph_nodes]
include: [pipeline.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  host_a: {memory: host, dtype: int32, count: n, init: "random(n, -999, 999)"}
  host_b: {memory: host, dtype: int32, count: n, init: arange(n) + 1}
  result: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
steps:
  - create_graph: g
  - use: {block: add_sum, with: {graph: g}}
sections:
  - name: reading gives what was last set
    origin: Unit_hipGraphKernelNodeGetParams_Functional
    steps:
      - hipGraphAddKernelNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: {func: function('add<int>'), gridDim: [2, 3, 4], blockDim: [5, 6, 7], sharedMemBytes: 64,
            kernelParams: "kernel_params('add<int>', a, b, c, n)"}}
      - hipGraphKernelNodeGetParams: {node: node, pNodeParams: {out: got}}
      - check: got.func == function('add<int>') and got.sharedMemBytes == 64 and got.extra == nullptr
      - check: (got.gridDim.x, got.gridDim.y, got.gridDim.z) == (2, 3, 4)
      - check: (got.blockDim.x, got.blockDim.y, got.blockDim.z) == (5, 6, 7)
      - use: {block: check_arguments, with: {expected: [ptr(a), ptr(b), ptr(c), n]}}
      - hipGraphKernelNodeSetParams: {node: node, pNodeParams: {func: function('subtract<int>'), gridDim: [4, 3, 2],
          blockDim: [7, 6, 5], kernelParams: "kernel_params('subtract<int>', c, a, b, 9)"}}
      - hipGraphKernelNodeGetParams: {node: node, pNodeParams: {out: got}}
      - check: got.func == function('subtract<int>') and got.sharedMemBytes == 0 and got.extra == nullptr
      - check: (got.gridDim.x, got.gridDim.y, got.gridDim.z) == (4, 3, 2)
      - check: (got.blockDim.x, got.blockDim.y, got.blockDim.z) == (7, 6, 5)
      - use: {block: check_arguments, with: {expected: [ptr(c), ptr(a), ptr(b), 9]}}
  - name: setting changes later instantiations only
    origin: Unit_hipGraphKernelNodeSetParams_Functional
    steps:
      - instantiate: earlier
      - set_params: {node: compute, kernel: {function: subtract<int>, grid: 1, block: 64, args: [b, a, c, n]}}
      - instantiate: later
      - use: {block: launch_and_check, with: {exec: later, expected: host_b - host_a}}
      - use: {block: launch_and_check, with: {exec: earlier, expected: host_a + host_b}}
  - name: setting another function with the node's own arguments
    origin: Unit_hipGraphKernelNodeGetSetParams_Functional
    steps:
      - hipGraphKernelNodeGetParams: {node: compute, pNodeParams: {out: got}}
      - hipGraphKernelNodeSetParams: {node: compute, pNodeParams: {func: function('subtract<int>'),
          gridDim: got.gridDim, blockDim: got.blockDim, kernelParams: got.kernelParams}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a - host_b}
  - name: setting in an executable graph leaves the graph alone
    origin: Unit_hipGraphExecKernelNodeSetParams_Functional
    steps:
      - instantiate: runnable
      - set_params: {node: compute, exec: runnable,
          kernel: {function: subtract<int>, grid: 1, block: 64, args: [b, a, c, n]}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_b - host_a}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a + host_b}
blocks:
  check_arguments:
    parameters: [expected]
    steps:
      - repeat: {for: i, in: arange(4), steps: [{check: "peek(got.kernelParams[i], 'size_t') == expected[i]"}]}
