title: A memcpy node that reads a device variable refuses bad arguments
origin:
  - Unit_hipGraphAddMemcpyNodeFromSymbol_Negative
  - Unit_hipGraphAddMemcpyNodeFromSymbol_Negative_Parameters
  - Unit_hipGraphMemcpyNodeSetParamsFromSymbol_Negative
  - Unit_hipGraphMemcpyNodeSetParamsFromSymbol_Negative_Parameters
  - Unit_hipGraphExecMemcpyNodeSetParamsFromSymbol_Negative
  - Unit_hipGraphExecMemcpyNodeSetParamsFromSymbol_Negative_Parameters
tags: [graph_memory]
include: [common.blocks.yaml]
source: |
  __device__ int table[16], other_table[16];
let:
  table: symbol('table')
  kind: hipMemcpyDeviceToDevice
buffers:
  data: {memory: device, dtype: int32, count: 32}
  pageable: {memory: host, dtype: int32, count: 16}
blocks:
  refuse_to_add:
    steps:
      - hipGraphAddMemcpyNodeFromSymbol:
          {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
           dst: bad.dst, symbol: bad.symbol, count: bad.count, offset: bad.offset, kind: bad.kind}
        expect_error: bad.error
  refuse_to_edit:
    steps:
      - hipGraphMemcpyNodeSetParamsFromSymbol:
          {node: copy, dst: bad.dst, symbol: bad.symbol, count: bad.count, offset: bad.offset, kind: bad.kind}
        expect_error: bad.error
  refuse_to_update:
    steps:
      - hipGraphExecMemcpyNodeSetParamsFromSymbol:
          {hGraphExec: e, node: copy,
           dst: bad.dst, symbol: bad.symbol, count: bad.count, offset: bad.offset, kind: bad.kind}
        expect_error: bad.error
steps:
  - create_graph: g
  - hipGraphAddMemcpyNodeFromSymbol: {pGraphNode: {out: copy}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                      dst: data, symbol: table, count: 64, offset: 0, kind: kind}
  - instantiate: e
sections:
  - name: a null pointer, or a range that is empty or leaves the variable
    steps:
      - repeat:
          for: bad
          in:
            - {dst: nullptr, symbol: table, count: 64, offset: 0, kind: kind, error: hipErrorInvalidValue}
            - {dst: data, symbol: nullptr, count: 64, offset: 0, kind: kind, error: hipErrorInvalidSymbol}
            - {dst: data, symbol: table, count: 0, offset: 0, kind: kind, error: hipErrorInvalidValue}
            - {dst: data, symbol: table, count: 65, offset: 0, kind: kind, error: hipErrorInvalidValue}
            - {dst: data, symbol: table, count: 0x7fffffff, offset: 0, kind: kind, error: hipErrorInvalidValue}
            - {dst: data, symbol: table, count: 64, offset: 1, kind: kind, error: hipErrorInvalidValue}
          steps:
            - use: {block: refuse_to_add}
            - use: {block: refuse_to_edit}
            - use: {block: refuse_to_update}
      - check_graph: {nodes: [copy]}
  - name: a symbol in place of the pointer
    steps:
      - repeat:
          for: pointer
          in: [table, symbol('other_table')]
          steps:
            - let: {bad: {dst: pointer, symbol: table, count: 64, offset: 0, kind: kind, error: hipErrorInvalidValue}}
            - use: {block: refuse_to_edit}
            - use: {block: refuse_to_update}
  - name: host memory passed off as device memory
    steps:
      - let:
          bad: {dst: pageable, symbol: table, count: 64, offset: 0, kind: kind, error: "'any'"}
      - use: {block: refuse_to_edit}
      - use: {block: refuse_to_update}
  - name: adding with a kind that is impossible or unknown
    matrix: &wrong_kinds {wrong: [hipMemcpyHostToDevice, -1]}
    steps:
      - let: &with_wrong_kind
          bad: {dst: data, symbol: table, count: 64, offset: 0, kind: wrong, error: hipErrorInvalidMemcpyDirection}
      - use: {block: refuse_to_add}
        xfail: {when: platform == 'amd', last_seen: 7.2, code: hipSuccess, reason: any kind is accepted}
  - name: editing to such a kind
    matrix: *wrong_kinds
    steps:
      - let: *with_wrong_kind
      - use: {block: refuse_to_edit}
  - name: updating to such a kind
    matrix: *wrong_kinds
    steps:
      - let: *with_wrong_kind
      - use: {block: refuse_to_update}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: the kind is refused with the wrong code
  - name: updating to another direction
    steps:
      - let:
          bad: {dst: data, symbol: table, count: 64, offset: 0, kind: hipMemcpyDeviceToHost,
                error: hipErrorInvalidValue}
      - use: {block: refuse_to_update}
  - name: updating to memory of another device
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      far: {memory: device, dtype: int32, count: 16, device: 1}
    steps:
      - let: {bad: {dst: far, symbol: table, count: 64, offset: 0, kind: kind, error: hipErrorInvalidValue}}
      - use: {block: refuse_to_update}
  - name: a null handle, or a node of another graph
    steps:
      - hipGraphMemcpyNodeSetParamsFromSymbol:
          {node: nullptr, dst: data, symbol: table, count: 64, offset: 0, kind: kind}
        expect_error: hipErrorInvalidValue
      - create_graph: other
      - hipGraphAddMemcpyNodeFromSymbol:
          {pGraphNode: {out: foreign}, graph: other, pDependencies: nullptr, numDependencies: 0,
           dst: data, symbol: table, count: 64, offset: 0, kind: kind}
      - repeat:
          for: pair
          in: [[nullptr, copy], [e, nullptr], [e, foreign]]
          steps:
            - hipGraphExecMemcpyNodeSetParamsFromSymbol:
                {hGraphExec: "pair[0]", node: "pair[1]", dst: data, symbol: table, count: 64, offset: 0, kind: kind}
              expect_error: hipErrorInvalidValue
  - name: a bad graph or dependency list
    steps:
      - hipGraphAddMemcpyNodeFromSymbol: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
                                          dst: data, symbol: table, count: 64, offset: 0, kind: kind}
        expect_error: hipErrorInvalidValue
      - use: {block: list_bad_places}
      - repeat:
          for: place
          in: places
          steps:
            - hipGraphAddMemcpyNodeFromSymbol:
                {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after, numDependencies: place.count,
                 dst: data, symbol: table, count: 64, offset: 0, kind: kind}
              expect_error: hipErrorInvalidValue
