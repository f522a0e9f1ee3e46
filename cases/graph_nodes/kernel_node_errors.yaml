title: The kernel node functions refuse missing and mismatched arguments
origin:
  - Unit_hipGraphAddKernelNode_Negative
  - Unit_hipGraphKernelNodeGetParams_Negative
  - Unit_hipGraphKernelNodeSetParams_Negative
  - Unit_hipGraphExecKernelNodeSetParams_Negative
tags: [graph_nodes]
kernels: [common.hip]
buffers:
  data: {memory: device, dtype: int32, count: 32}
steps:
  - create_graph: g
  - create_graph: other
  - add_node: {name: first, graph: g, empty: {}}
  - add_node: {name: stranger, graph: other, empty: {}}
  - add_node: {name: kernel, graph: g, kernel: {function: increment<int>, grid: 1, block: 32, args: [data, 32]}}
  - hipGraphKernelNodeGetParams: {node: kernel, pNodeParams: {out: good}}
  - instantiate: {name: runnable, graph: g}
sections:
  - name: adding with a bad graph or bad dependencies
    matrix:
      place:
        - {graph: nullptr, after: nullptr, count: 0}
        - {graph: g, after: nullptr, count: 11}
        - {graph: g, after: [first, nullptr], count: 2}
        - {graph: g, after: [first, first], count: 2}
        - {graph: g, after: [stranger], count: 1}
    steps:
      - hipGraphAddKernelNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
          numDependencies: place.count, pNodeParams: good}
        expect_error: hipErrorInvalidValue
  - name: adding with no place for the node
    steps:
      - hipGraphAddKernelNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: good}
        expect_error: hipErrorInvalidValue
  - name: adding to a destroyed graph
    skip: {when: "platform == 'nvidia'", reason: CUDA leaves the use of a destroyed graph undefined}
    steps:
      - destroy: other
      - hipGraphAddKernelNode: {pGraphNode: {out: node}, graph: other, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: good}
        expect_error: hipErrorInvalidValue
  - name: no parameters
    steps:
      - hipGraphAddKernelNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - {hipGraphKernelNodeGetParams: {node: kernel, pNodeParams: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipGraphKernelNodeSetParams: {node: kernel, pNodeParams: nullptr}, expect_error: hipErrorInvalidValue}
      - hipGraphExecKernelNodeSetParams: {hGraphExec: runnable, node: kernel, pNodeParams: nullptr}
        expect_error: hipErrorInvalidValue
        when: platform == 'amd'  # CUDA does not check this pointer
  - name: no function
    steps:
      - hipGraphAddKernelNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: {gridDim: 1, blockDim: 32, kernelParams: good.kernelParams}}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidDeviceFunction}
      - hipGraphKernelNodeSetParams: {node: kernel,
          pNodeParams: {gridDim: 1, blockDim: 32, kernelParams: good.kernelParams}}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidDeviceFunction}
      - hipGraphExecKernelNodeSetParams: {hGraphExec: runnable, node: kernel,
          pNodeParams: {gridDim: 1, blockDim: 32, kernelParams: good.kernelParams}}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidDeviceFunction}
  - name: no arguments for a kernel that takes some
    steps:
      - hipGraphAddKernelNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: {func: good.func, gridDim: 1, blockDim: 32}}
        expect_error: hipErrorInvalidValue
      - hipGraphKernelNodeSetParams: {node: kernel, pNodeParams: {func: good.func, gridDim: 1, blockDim: 32}}
        expect_error: hipErrorInvalidValue
      - hipGraphExecKernelNodeSetParams: {hGraphExec: runnable, node: kernel,
          pNodeParams: {func: good.func, gridDim: 1, blockDim: 32}}
        expect_error: hipErrorInvalidValue
  - name: no node, or an empty node
    matrix: {node: [nullptr, first]}
    steps:
      - {hipGraphKernelNodeGetParams: {node: node, pNodeParams: {out: got}}, expect_error: hipErrorInvalidValue}
      - {hipGraphKernelNodeSetParams: {node: node, pNodeParams: good}, expect_error: hipErrorInvalidValue}
  - name: updating an empty node of an executable graph
    steps:
      - hipGraphExecKernelNodeSetParams: {hGraphExec: runnable, node: first, pNodeParams: good}
        expect_error: hipErrorInvalidValue
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          status: [fail, crash]
          reason: the node's kind is not checked, so what lies past the node is taken for a kernel
  - name: updating what was not instantiated
    steps:
      - add_node: {name: late, graph: g, kernel: {function: increment<int>, grid: 1, block: 32, args: [data, 32]}}
      - hipGraphExecKernelNodeSetParams: {hGraphExec: nullptr, node: kernel, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphExecKernelNodeSetParams: {hGraphExec: runnable, node: nullptr, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphExecKernelNodeSetParams: {hGraphExec: runnable, node: late, pNodeParams: good}
        expect_error: hipErrorInvalidValue
