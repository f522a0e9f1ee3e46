title: A memcpy node reads the part of a device variable that it was last told to
origin:
  - Unit_hipGraphAddMemcpyNodeFromSymbol_Positive_Basic
  - Unit_hipGraphMemcpyNodeSetParamsFromSymbol_Positive_Basic
  - Unit_hipGraphExecMemcpyNodeSetParamsFromSymbol_Positive_Basic
tags: [graph_memory]
include: [common.blocks.yaml]
source: |
  template <class T> __device__ T single = 7;
  template <class T> __constant__ T constant_single = 8;
  template <class T> __device__ T row[5] = {11, 12, 13, 14, 15};
  template <class T> __constant__ T constant_row[5] = {21, 22, 23, 24, 25};
  __device__ int decoy[16];
matrix:
  T: [int8, int32, float32, float64]
  route:
    - {memory: device, kind: hipMemcpyDeviceToDevice}
    - {memory: device, kind: hipMemcpyDefault}
    - {memory: pinned, kind: hipMemcpyDeviceToHost}
    - {memory: pinned, kind: hipMemcpyDefault}
buffers:
  dst: {memory: route.memory, dtype: T, count: 5}
blocks:
  expect_values:
    steps:
      - write_buffer: {buffer: dst, value: 0}
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: dst, equals: part.gives}
steps:
  - repeat:
      for: part
      in:
        - {of: symbol('single<T>'), first: 0, count: 1, gives: [7, 0, 0, 0, 0]}
        - {of: symbol('constant_single<T>'), first: 0, count: 1, gives: [8, 0, 0, 0, 0]}
        - {of: symbol('row<T>'), first: 0, count: 5, gives: [11, 12, 13, 14, 15]}
        - {of: symbol('row<T>'), first: 2, count: 3, gives: [13, 14, 15, 0, 0]}
        - {of: symbol('constant_row<T>'), first: 0, count: 5, gives: [21, 22, 23, 24, 25]}
        - {of: symbol('constant_row<T>'), first: 2, count: 3, gives: [23, 24, 25, 0, 0]}
      steps:
        - let: {size: part.count * sizeof(T), offset: part.first * sizeof(T), kind: route.kind}
        - create_graph: g
        - hipGraphAddMemcpyNodeFromSymbol:
            {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
             dst: dst, symbol: part.of, count: size, offset: offset, kind: kind}
        - instantiate: {name: e, graph: g}
        - use: {block: expect_values}
        - create_graph: g
        - hipGraphAddMemcpyNodeFromSymbol:
            {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
             dst: ptr(dst) + 1, symbol: symbol('decoy'), count: 2, offset: 3, kind: kind}
        - instantiate: {name: e, graph: g}
        - hipGraphExecMemcpyNodeSetParamsFromSymbol:
            {hGraphExec: e, node: node, dst: dst, symbol: part.of, count: size, offset: offset, kind: kind}
        - use: {block: expect_values}
        - hipGraphMemcpyNodeSetParamsFromSymbol:
            {node: node, dst: dst, symbol: part.of, count: size, offset: offset, kind: kind}
        - instantiate: {name: e, graph: g}
        - use: {block: expect_values}
