title: hipGraphExecNodeSetParams changes a node of the executable graph, and leaves the graph alone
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
blocks:
  check_both:
    parameters: [changed, original]
    steps:
      - use: {block: launch_and_check, with: {exec: runnable, expected: changed}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: original}
steps:
  - create_graph: g
sections:
  - name: a kernel
    steps:
      - use: {block: add_sum, with: {graph: g}}
      - instantiate: runnable
      - hipGraphExecNodeSetParams: {graphExec: runnable, node: compute,
          nodeParams: {type: hipGraphNodeTypeKernel, kernel: {func: function('subtract<int>'), gridDim: 2, blockDim: 32,
            kernelParams: "kernel_params('subtract<int>', a, b, c, n)"}}}
      - use: {block: check_both, with: {changed: host_a - host_b, original: host_a + host_b}}
  - name: a memset
    steps:
      - add_node: {name: fill, memset: {dst: c, value: 3}}
      - add_node: {name: download, after: [fill], memcpy: {dst: result, src: c}}
      - instantiate: runnable
      - hipGraphExecNodeSetParams: {graphExec: runnable, node: fill,
          nodeParams: {type: hipGraphNodeTypeMemset, memset: {dst: c, value: 8, elementSize: 4, width: n, height: 1}}}
      - use: {block: check_both, with: {changed: 8, original: 3}}
  - name: a host function
    steps:
      - create_callback: old
      - create_callback: new
      - add_node: {name: call, host: {function: old}}
      - instantiate: runnable
      - hipGraphExecNodeSetParams: {graphExec: runnable, node: call,
          nodeParams: {type: hipGraphNodeTypeHost, host: {fn: new, userData: c}}}
      - launch_graph: runnable
      - run_graph: g
      - check: callbacks == [new, old]
  - name: bad arguments
    steps:
      - create_callback: idle
      - add_node: {name: call, host: {function: idle}}
      - instantiate: runnable
      - add_node: {name: late, host: {function: idle}}
      - repeat:
          for: bad
          in: [[nullptr, call], [runnable, nullptr], [runnable, late]]
          steps:
            - hipGraphExecNodeSetParams: {graphExec: "bad[0]", node: "bad[1]",
                nodeParams: {type: hipGraphNodeTypeHost, host: {fn: idle}}}
              expect_error: hipErrorInvalidValue
      - hipGraphExecNodeSetParams: {graphExec: runnable, node: call, nodeParams: nullptr}
        expect_error: hipErrorInvalidValue
