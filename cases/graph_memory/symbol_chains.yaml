title: Data passes through a device variable between the nodes of a graph
tags: [graph_memory]
include: [common.blocks.yaml]
source: |
  __device__ int global_table[64];
  __constant__ int constant_table[64];
  __global__ void read_table(bool constant, int* out) {
    out[threadIdx.x] = (constant ? constant_table : global_table)[threadIdx.x];
  }
  __global__ void negate_into_table(const int* in) { global_table[threadIdx.x] = -in[threadIdx.x]; }
matrix:
  constant: [false, true]
let:
  values: random(64, 1, 1000000)
  table: symbol('constant_table') if constant else symbol('global_table')
  kind: hipMemcpyDeviceToDevice
buffers:
  input: {memory: host, dtype: int32, count: 64, init: values}
  staged: {memory: device, dtype: int32, count: 64}
  decoy: {memory: device, dtype: int32, count: 64, init: 0}
  result: {memory: device, dtype: int32, count: 64}
  output: {memory: host, dtype: int32, count: 64}
blocks:
  store:
    parameters: [src]
    steps:
      - create_graph: g
      - add_node: {name: up, memcpy: {dst: staged, src: input}}
      - hipGraphAddMemcpyNodeToSymbol: {pGraphNode: {out: store}, graph: g, pDependencies: [up], numDependencies: 1,
                                        symbol: table, src: src, count: 256, offset: 0, kind: kind}
  load:
    parameters: [dst, direction]
    steps:
      - hipGraphAddMemcpyNodeFromSymbol: {pGraphNode: {out: load}, graph: g, pDependencies: [store], numDependencies: 1,
                                          dst: dst, symbol: table, count: 256, offset: 0, kind: direction}
  read_by_kernel:
    steps:
      - add_node: {name: read, after: [store],
                   kernel: {function: read_table, grid: 1, block: 64, args: [constant, result]}}
      - add_node: {name: down, after: [read], memcpy: {dst: output, src: result}}
sections:
  - name: straight back to the host
    origin:
      - Unit_hipGraphAddMemcpyNodeToSymbol_GlobalMemory
      - Unit_hipGraphAddMemcpyNodeToSymbol_GlobalConstMemory
      - Unit_hipGraphAddMemcpyNodeFromSymbol_GlobalMemory
      - Unit_hipGraphAddMemcpyNodeFromSymbol_GlobalConstMemory
    steps:
      - use: {block: store, with: {src: staged}}
      - use: {block: load, with: {dst: output, direction: hipMemcpyDeviceToHost}}
      - check_graph: {edges: up -> store -> load}
      - run_graph: g
      - check_buffer: {buffer: output, equals: values}
  - name: on a peer device
    origin:
      - Unit_hipGraphAddMemcpyNodeToSymbol_GlobalMemoryPeerDevice
      - Unit_hipGraphAddMemcpyNodeToSymbol_GlobalConstMemoryPeerDevice
      - Unit_hipGraphAddMemcpyNodeFromSymbol_GlobalMemoryPeerDevice
      - Unit_hipGraphAddMemcpyNodeFromSymbol_GlobalConstMemoryPeerDevice
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - use: {block: enable_peer, with: {first: 1}}
      - use: {block: store, with: {src: staged}}
      - use: {block: load, with: {dst: output, direction: hipMemcpyDeviceToHost}}
      - run_graph: g
      - check_buffer: {buffer: output, equals: values}
  - name: a kernel reads what was stored
    origin: Unit_hipGraphAddMemcpyNodeToSymbol_MemcpyToSymbolNodeWithKernel
    steps:
      - use: {block: store, with: {src: staged}}
      - use: {block: read_by_kernel}
      - run_graph: g
      - check_buffer: {buffer: output, equals: values}
  - name: a kernel reads what was loaded
    origin: Unit_hipGraphAddMemcpyNodeFromSymbol_GlobalMemoryWithKernel
    steps:
      - use: {block: store, with: {src: staged}}
      - use: {block: load, with: {dst: result, direction: kind}}
      - add_node: {name: work, after: [load], kernel: {function: negate_into_table, grid: 1, block: 64, args: [result]}}
      - add_node: {name: down, after: [work], memcpy: {dst: output, src: result}}
      - run_graph: g
      - check_buffer: {buffer: output, equals: values}
      - launch: {function: read_table, grid: 1, block: 64, args: [false, result]}
      - check_buffer: {buffer: result, equals: -values}
  - name: the source is edited
    origin: Unit_hipGraphMemcpyNodeSetParamsToSymbol_Functional
    steps:
      - use: {block: store, with: {src: decoy}}
      - hipGraphMemcpyNodeSetParamsToSymbol:
          {node: store, symbol: table, src: staged, count: 256, offset: 0, kind: kind}
      - use: {block: read_by_kernel}
      - run_graph: g
      - check_buffer: {buffer: output, equals: values}
  - name: the source is updated after instantiation
    origin: Unit_hipGraphExecMemcpyNodeSetParamsToSymbol_Functional
    steps:
      - use: {block: store, with: {src: decoy}}
      - use: {block: read_by_kernel}
      - instantiate: e
      - hipGraphExecMemcpyNodeSetParamsToSymbol:
          {hGraphExec: e, node: store, symbol: table, src: staged, count: 256, offset: 0, kind: kind}
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: output, equals: values}
      - run_graph: g
      - check_buffer: {buffer: output, equals: 0}
  - name: the destination is edited
    origin: Unit_hipGraphMemcpyNodeSetParamsFromSymbol_Functional
    steps:
      - use: {block: store, with: {src: staged}}
      - use: {block: load, with: {dst: decoy, direction: kind}}
      - hipGraphMemcpyNodeSetParamsFromSymbol:
          {node: load, dst: result, symbol: table, count: 256, offset: 0, kind: kind}
      - add_node: {name: down, after: [load], memcpy: {dst: output, src: result}}
      - run_graph: g
      - check: all(output == values) and all(decoy == 0)
  - name: the destination is updated after instantiation
    origin: Unit_hipGraphExecMemcpyNodeSetParamsFromSymbol_Functional
    steps:
      - use: {block: store, with: {src: staged}}
      - use: {block: load, with: {dst: decoy, direction: kind}}
      - add_node: {name: down, after: [load], memcpy: {dst: output, src: result}}
      - instantiate: e
      - hipGraphExecMemcpyNodeSetParamsFromSymbol:
          {hGraphExec: e, node: load, dst: result, symbol: table, count: 256, offset: 0, kind: kind}
      - use: {block: launch_and_wait}
      - check: all(output == values) and all(decoy == 0)
      - run_graph: g
      - check_buffer: {buffer: decoy, equals: values}
