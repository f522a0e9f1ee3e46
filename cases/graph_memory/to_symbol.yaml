title: A memcpy node writes the part of a device variable that it was last told to
origin:
  - Unit_hipGraphAddMemcpyNodeToSymbol_Positive_Basic
  - Unit_hipGraphMemcpyNodeSetParamsToSymbol_Positive_Basic
  - Unit_hipGraphExecMemcpyNodeSetParamsToSymbol_Positive_Basic
tags: [graph_memory]
include: [common.blocks.yaml]
source: |
  template <class T> __device__ T single;
  template <class T> __constant__ T constant_single;
  template <class T> __device__ T row[5];
  template <class T> __constant__ T constant_row[5];
  __device__ int decoy[16];
matrix:
  T: [int8, int32, float32, float64]
  route:
    - {memory: device, kind: hipMemcpyDeviceToDevice}
    - {memory: device, kind: hipMemcpyDefault}
    - {memory: pinned, kind: hipMemcpyHostToDevice}
    - {memory: pinned, kind: hipMemcpyDefault}
buffers:
  src: {memory: route.memory, dtype: T, count: 5, init: [11, 12, 13, 14, 15]}
blocks:
  expect_values:
    steps:
      - write_buffer: {buffer: variable, value: 0}
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: variable, equals: part.gives}
steps:
  - repeat:
      for: part
      in:
        - {of: symbol('single<T>'), first: 0, count: 1, gives: [11]}
        - {of: symbol('constant_single<T>'), first: 0, count: 1, gives: [11]}
        - {of: symbol('row<T>'), first: 0, count: 5, gives: [11, 12, 13, 14, 15]}
        - {of: symbol('row<T>'), first: 2, count: 3, gives: [0, 0, 11, 12, 13]}
        - {of: symbol('constant_row<T>'), first: 0, count: 5, gives: [11, 12, 13, 14, 15]}
        - {of: symbol('constant_row<T>'), first: 2, count: 3, gives: [0, 0, 11, 12, 13]}
      steps:
        - let: {size: part.count * sizeof(T), offset: part.first * sizeof(T), kind: route.kind}
        - hipGetSymbolAddress: {devPtr: {out: address}, symbol: part.of}
        - view_buffer: {name: variable, at: address, memory: device, dtype: T, count: part.first + part.count}
        - create_graph: g
        - hipGraphAddMemcpyNodeToSymbol:
            {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
             symbol: part.of, src: src, count: size, offset: offset, kind: kind}
        - instantiate: {name: e, graph: g}
        - use: {block: expect_values}
        - create_graph: g
        - hipGraphAddMemcpyNodeToSymbol:
            {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
             symbol: symbol('decoy'), src: ptr(src) + 1, count: 2, offset: 3, kind: kind}
        - instantiate: {name: e, graph: g}
        - hipGraphExecMemcpyNodeSetParamsToSymbol:
            {hGraphExec: e, node: node, symbol: part.of, src: src, count: size, offset: offset, kind: kind}
        - use: {block: expect_values}
        - hipGraphMemcpyNodeSetParamsToSymbol:
            {node: node, symbol: part.of, src: src, count: size, offset: offset, kind: kind}
        - instantiate: {name: e, graph: g}
        - use: {block: expect_values}
