title: hipGraphAddDependencies adds exactly the edges that it is given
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
steps:
  - use: sum_nodes
sections:
  - name: one at a time
    origin: [Unit_hipGraphAddDependencies_Positive_Functional, Unit_hipGraphAddDependencies_Functional]
    let:
      tails: [clear_a, clear_b, load_a, load_b, clear_total, adder]
      heads: [load_a, load_b, adder, adder, adder, store]
    steps:
      - repeat:
          for: i
          in: arange(6)
          steps:
            - hipGraphAddDependencies: {graph: g, from: ["tails[i]"], to: ["heads[i]"], numDependencies: 1}
            - check_graph: {edge_count: i + 1}
      - use: check_sum_edges
      - use: run_sum
  - name: all at once
    origin: Unit_hipGraphAddDependencies_Positive_Functional
    steps:
      - hipGraphAddDependencies:
          graph: g
          from: [clear_a, clear_b, load_a, load_b, clear_total, adder]
          to: [load_a, load_b, adder, adder, adder, store]
          numDependencies: 6
      - use: check_sum_edges
      - use: run_sum
  - name: a count of zero ignores the arrays
    origin: [Unit_hipGraphAddDependencies_Positive_Parameters, Unit_hipGraphAddDependencies_NegTest]
    steps:
      - hipGraphAddDependencies: {graph: g, from: nullptr, to: nullptr, numDependencies: 0}
      - hipGraphAddDependencies: {graph: g, from: [adder], to: nullptr, numDependencies: 0}
      - hipGraphAddDependencies: {graph: g, from: nullptr, to: [adder], numDependencies: 0}
      - hipGraphAddDependencies: {graph: g, from: [adder], to: [store], numDependencies: 0}
      - hipGraphAddDependencies: {graph: g, from: [adder], to: [adder], numDependencies: 0}
      - check_graph: {edge_count: 0}
  - name: entries beyond the count are ignored
    origin: [Unit_hipGraphAddDependencies_Positive_Parameters, Contract_GraphNodeTypes_AddDependencies_CreatesEdge]
    steps:
      - hipGraphAddDependencies: {graph: g, from: [clear_a, load_a], to: [load_a, adder], numDependencies: 1}
      - check_graph: {edges: clear_a -> load_a}
      - hipGraphNodeGetDependencies: {node: load_a, pDependencies: nullptr, pNumDependencies: {out: of_load}}
      - hipGraphNodeGetDependencies: {node: adder, pDependencies: nullptr, pNumDependencies: {out: of_adder}}
      - check: of_load == 1 and of_adder == 0
  - name: null arguments
    origin: [Unit_hipGraphAddDependencies_Negative_Parameters, Unit_hipGraphAddDependencies_NegTest]
    steps:
      - hipGraphAddDependencies: {graph: nullptr, from: [adder], to: [store], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphAddDependencies: {graph: g, from: nullptr, to: [store], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphAddDependencies: {graph: g, from: [adder], to: nullptr, numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphAddDependencies: {graph: g, from: nullptr, to: nullptr, numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphAddDependencies: {graph: g, from: [nullptr], to: [store], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphAddDependencies: {graph: g, from: [adder], to: [nullptr], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - check_graph: {edge_count: 0}
  - name: a count that runs past the last node
    origin: Unit_hipGraphAddDependencies_Negative_Parameters
    steps:
      - hipGraphAddDependencies: {graph: g, from: [adder, nullptr], to: [store, nullptr], numDependencies: 2}
        expect_error: hipErrorInvalidValue
  - name: a loop, a repeated edge and a node of another graph
    origin: [Unit_hipGraphAddDependencies_Negative_Parameters, Unit_hipGraphAddDependencies_NegTest]
    steps:
      - add_edge: adder -> store
      - add_edge: adder -> store
        expect_error: hipErrorInvalidValue
      - add_edge: adder -> adder
        expect_error: hipErrorInvalidValue
      - create_graph: other
      - add_node: {name: stranger, graph: other, empty: {}}
      - add_edge: {graph: g, edges: stranger -> adder}
        expect_error: hipErrorInvalidValue
      - add_edge: {graph: g, edges: adder -> stranger}
        expect_error: hipErrorInvalidValue
      - check_graph: {graph: g, edges: adder -> store}
