title: hipGraphGetEdges lists as many edges as there is room for
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
sections:
  - name: listing
    origin:
      - Unit_hipGraphGetEdges_Positive_Functional
      - Unit_hipGraphGetEdges_Positive_CapturedStream
      - Unit_hipGraphGetEdges_Functionality
      - Contract_GraphTopology_GetEdges_ReturnsDependencyEdge
    matrix: {captured: [false, true], room: [5, 6, 7]}
    steps:
      - use: build_or_capture_sum
      - let:
          edges: [[clear_a, load_a], [clear_b, load_b], [load_a, adder], [load_b, adder], [clear_total, adder],
            [adder, store]]
      - hipGraphGetEdges: {graph: g, from: nullptr, to: nullptr, numEdges: {out: edge_count}}
      - hipGraphGetEdges:
          {graph: g, from: {out: tails, count: room}, to: {out: heads, count: room}, numEdges: {out: n, init: room}}
      - check: edge_count == 6 and n == min(room, 6)
      - repeat: {for: i, in: arange(n), steps: [check: "[tails[i], heads[i]] in edges"]}
      - check: len(unique(tails[:n])) == n  # no node of this graph has two edges out
      - {check: "tails[6] == nullptr and heads[6] == nullptr", when: room == 7}
      - check_graph: {kinds: [memset, memset, kernel, memcpy, memcpy, kernel, memcpy]}
  - name: no edges
    origin: [Unit_hipGraphGetEdges_Positive_Functional, Unit_hipGraphGetEdges_Functionality]
    steps:
      - create_graph: g
      - hipGraphGetEdges: {graph: g, from: nullptr, to: nullptr, numEdges: {out: without_nodes}}
      - add_node: {name: lonely, empty: {}}
      - hipGraphGetEdges: {graph: g, from: nullptr, to: nullptr, numEdges: {out: with_one_node}}
      - check: without_nodes == 0 and with_one_node == 0
  - name: null arguments
    origin: [Unit_hipGraphGetEdges_Negative_Parameters, Unit_hipGraphGetEdges_Negative]
    matrix: {room: [0, 1]}
    steps:
      - use: build_sum
      - hipGraphGetEdges: {graph: nullptr, from: {out: tail}, to: {out: head}, numEdges: {out: n, init: room}}
        expect_error: hipErrorInvalidValue
      - hipGraphGetEdges: {graph: g, from: nullptr, to: {out: head}, numEdges: {out: n, init: room}}
        expect_error: hipErrorInvalidValue
      - hipGraphGetEdges: {graph: g, from: {out: tail}, to: nullptr, numEdges: {out: n, init: room}}
        expect_error: hipErrorInvalidValue
      - hipGraphGetEdges: {graph: g, from: {out: tail}, to: {out: head}, numEdges: nullptr}
        expect_error: hipErrorInvalidValue
