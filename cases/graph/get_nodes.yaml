title: hipGraphGetNodes lists as many nodes as there is room for
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml, listing.blocks.yaml]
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
      - Unit_hipGraphGetNodes_Positive_Functional
      - Unit_hipGraphGetNodes_Positive_CapturedStream
      - Unit_hipGraphGetNodes_Functional
      - Unit_hipGraphGetNodes_CapturedStream
      - Unit_hipGraphGetNodes_ParamValidation
      - Contract_GraphTopology_GetNodes_ReturnsAddedNodes
    matrix: {captured: [false, true], room: [6, 7, 11]}
    steps:
      - use: build_or_capture_sum
      - hipGraphGetNodes: {graph: g, nodes: nullptr, numNodes: {out: node_count}}
      - check: node_count == 7
      - hipGraphGetNodes: {graph: g, nodes: {out: found, count: room}, numNodes: {out: n, init: room}}
      - use: {block: check_listing, with: {expected: [clear_a, clear_b, clear_total, load_a, load_b, adder, store]}}
      - check_graph: {kinds: [memset, memset, kernel, memcpy, memcpy, kernel, memcpy]}
      - use: run_sum
  - name: an empty graph
    origin: [Unit_hipGraphGetNodes_Positive_Functional, Unit_hipGraphGetNodes_ParamValidation]
    steps:
      - create_graph: g
      - hipGraphGetNodes: {graph: g, nodes: nullptr, numNodes: {out: n, init: 4}}
      - check: n == 0
  - name: null arguments
    origin: [Unit_hipGraphGetNodes_Negative_Parameters, Unit_hipGraphGetNodes_ParamValidation]
    steps:
      - use: build_sum
      - hipGraphGetNodes: {graph: g, nodes: {out: found, count: 7}, numNodes: {out: n, init: 7}}
      - hipGraphGetNodes: {graph: nullptr, nodes: {out: found, count: 7}, numNodes: {out: n, init: 7}}
        expect_error: hipErrorInvalidValue
      - hipGraphGetNodes: {graph: g, nodes: {out: found, count: 7}, numNodes: nullptr}
        expect_error: hipErrorInvalidValue
