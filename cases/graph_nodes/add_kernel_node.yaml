title: A kernel node runs a registered kernel or a module's function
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
source: |
  extern "C" __global__ void difference(const int* a, const int* b, int* out) {
    out[threadIdx.x] = a[threadIdx.x] - b[threadIdx.x];
  }
blocks:
  add_from_module:
    parameters: [graph]
    steps:
      - hipGraphAddKernelNode: {pGraphNode: {out: compute}, graph: graph, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: {func: loaded, gridDim: 1, blockDim: n, kernelParams: "kernel_params('difference', a, b, c)"}}
  run_it_or_its_clone:
    steps:
      - {clone_graph: {name: clone, graph: g}, when: cloned == 1}
      - run_graph: {graph: clone if cloned else g}
      - check_buffer: {buffer: result, equals: host_a - host_b}
steps:
  - hipModuleLoadData: {module: {out: module}, image: code_object()}
  - hipModuleGetFunction: {function: {out: loaded}, module: module, kname: {text: difference}}
  - create_graph: g
sections:
  - name: a module's function, in a graph and in its clone
    origin: Unit_hipGraphAddKernelNode_moduleLoadKernelFn_graphNclonedGraph
    matrix: {cloned: [0, 1]}
    steps:
      - use: {block: add_copies, with: {graph: g}}
      - use: {block: add_from_module, with: {graph: g}}
      - use: {block: connect, with: {graph: g}}
      - use: {block: run_it_or_its_clone}
  - name: a module's function in a child graph
    origin: Unit_hipGraphAddKernelNode_moduleLoadKernelFn_childGraph
    matrix: {cloned: [0, 1]}
    steps:
      - create_graph: inner
      - use: {block: add_from_module, with: {graph: inner}}
      - use: {block: add_copies, with: {graph: g}}
      - add_node: {name: compute, graph: g, child: {graph: inner}}
      - use: {block: connect, with: {graph: g}}
      - use: {block: run_it_or_its_clone}
  - name: a captured launch of a module's function
    origin: Unit_hipGraphAddKernelNode_moduleLoadKernelFn_streamCapture
    steps:
      - create_stream: s
      - begin_capture: s
      - memcpy: {dst: a, src: host_a, stream: s}
      - memcpy: {dst: b, src: host_b, stream: s}
      - hipModuleLaunchKernel: {f: loaded, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: n, blockDimY: 1,
          blockDimZ: 1, sharedMemBytes: 0, stream: s, kernelParams: "kernel_params('difference', a, b, c)",
          extra: nullptr}
      - memcpy: {dst: result, src: c, stream: s}
      - end_capture: {name: captured, stream: s}
      - check_graph: {graph: captured, node_count: 4, edge_count: 3}
      - run_graph: captured
      - check_buffer: {buffer: result, equals: host_a - host_b}
  - name: changing from one sort of function to the other and back
    origin: Unit_hipGraphAddKernelNode_moduleLoadKernelFn_kernelFnUpdate
    steps:
      - use: {block: add_copies, with: {graph: g}}
      - use: {block: add_from_module, with: {graph: g}}
      - use: {block: connect, with: {graph: g}}
      - hipGraphKernelNodeSetParams: {node: compute, pNodeParams: {func: function('add<int>'), gridDim: 2, blockDim: 32,
          kernelParams: "kernel_params('add<int>', a, b, c, n)"}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a + host_b}
      - hipGraphKernelNodeSetParams: {node: compute, pNodeParams: {func: loaded, gridDim: 1, blockDim: n,
          kernelParams: "kernel_params('difference', a, b, c)"}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a - host_b}
