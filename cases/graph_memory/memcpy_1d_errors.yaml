title: 1D memcpy nodes refuse bad arguments and keep their old ones
origin:
  - Unit_hipGraphAddMemcpyNode1D_Negative
  - Unit_hipGraphAddMemcpyNode1D_Negative_Parameters
  - Unit_hipGraphMemcpyNodeSetParams1D_Negative
  - Unit_hipGraphMemcpyNodeSetParams1D_Negative_Parameters
  - Unit_hipGraphExecMemcpyNodeSetParams1D_Negative
  - Unit_hipGraphExecMemcpyNodeSetParams1D_Negative_Parameters
tags: [graph_memory]
include: [common.blocks.yaml]
let:
  kind: hipMemcpyDefault
  values: arange(1, 65)
buffers:
  src: {memory: device, dtype: uint8, count: 64, init: values}
  dst: {memory: device, dtype: uint8, count: 64, init: 0}
  short: {memory: device, dtype: uint8, count: 63}
  pageable: {memory: host, dtype: uint8, count: 64}
steps:
  - create_graph: g
  - add_node: {name: copy, memcpy: {dst: dst, src: src, kind: kind}}
  - instantiate: e
sections:
  - name: a null pointer, or a range that is empty or leaves its allocation
    matrix:
      bad:
        - {dst: nullptr, src: src, count: 64}
        - {dst: dst, src: nullptr, count: 64}
        - {dst: dst, src: src, count: 0}
        - {dst: short, src: src, count: 64}
        - {dst: dst, src: short, count: 64}
        - {dst: short, src: pageable, count: 64}
        - {dst: pageable, src: short, count: 64}
        - {dst: ptr(dst) + 1, src: dst, count: 64}
        - {dst: dst, src: ptr(dst) + 1, count: 64}
    steps:
      - hipGraphAddMemcpyNode1D: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                  dst: bad.dst, src: bad.src, count: bad.count, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipGraphMemcpyNodeSetParams1D: {node: copy, dst: bad.dst, src: bad.src, count: bad.count, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: copy, dst: bad.dst, src: bad.src, count: bad.count,
                                            kind: kind}
        expect_error: hipErrorInvalidValue
      - check_graph: {nodes: [copy]}
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: dst, equals: values}
  - name: a source that starts before its allocation
    steps:
      - hipGraphMemcpyNodeSetParams1D: {node: copy, dst: dst, src: ptr(dst) - 20, count: 64,
                                        kind: hipMemcpyDeviceToDevice}
        expect_error: hipErrorInvalidValue
  - name: a copy onto itself, which only NVIDIA allows
    steps:
      - hipGraphMemcpyNodeSetParams1D: {node: copy, dst: dst, src: dst, count: 64, kind: kind}
        expect_error: {amd: hipErrorInvalidValue}
      - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: copy, dst: dst, src: dst, count: 64, kind: kind}
        expect_error: {amd: hipErrorInvalidValue}
  - name: an unknown kind
    steps:
      - add_node: {name: node, memcpy: {dst: dst, src: src, kind: -1}}
        expect_error: hipErrorInvalidMemcpyDirection
      - hipGraphMemcpyNodeSetParams1D: {node: copy, dst: dst, src: src, count: 64, kind: -1}
        expect_error: hipErrorInvalidMemcpyDirection
  - name: an unknown kind for the executable graph
    steps:
      - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: copy, dst: dst, src: src, count: 64, kind: -1}
        expect_error: hipErrorInvalidMemcpyDirection
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: the kind is refused with the wrong code
  - name: a null handle
    steps:
      - hipGraphMemcpyNodeSetParams1D: {node: nullptr, dst: dst, src: src, count: 64, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: nullptr, dst: dst, src: src, count: 64, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: nullptr, node: copy, dst: dst, src: src, count: 64, kind: kind}
        expect_error: hipErrorInvalidValue
      - hipGraphAddMemcpyNode1D: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
                                  dst: dst, src: src, count: 64, kind: kind}
        expect_error: hipErrorInvalidValue
  - name: a bad graph or dependency list
    steps:
      - use: {block: list_bad_places}
      - repeat:
          for: place
          in: places
          steps:
            - hipGraphAddMemcpyNode1D: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
                                        numDependencies: place.count, dst: dst, src: src, count: 64, kind: kind}
              expect_error: hipErrorInvalidValue
  - name: part of an allocation is no error
    steps:
      - hipGraphMemcpyNodeSetParams1D: {node: copy, dst: dst, src: src, count: 10, kind: kind}
      - add_node: {name: tail, memcpy: {dst: ptr(dst) + 60, src: ptr(src) + 60, bytes: 4, kind: kind}}
      - run_graph: g
      - check_buffer: {buffer: dst, equals: "where((values <= 10) | (values > 60), values, 0)"}
  - name: a kind that does not match two device pointers is no error
    steps:
      - add_node: {name: node, memcpy: {dst: dst, src: src, kind: hipMemcpyHostToDevice}}
      - hipGraphMemcpyNodeSetParams1D: {node: node, dst: dst, src: src, count: 64, kind: hipMemcpyDeviceToHost}
      - check_graph: {nodes: [copy, node]}
