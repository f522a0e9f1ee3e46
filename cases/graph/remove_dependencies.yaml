title: hipGraphRemoveDependencies removes exactly the edges that it is given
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
  - name: some edges, then the rest
    origin:
      - Unit_hipGraphRemoveDependencies_Positive_Functional
      - Unit_hipGraphRemoveDependenciesPositive_CapturedStream
    matrix: {captured: [false, true], at_once: [false, true]}
    steps:
      - use: build_or_capture_sum
      - check_graph: {node_count: 7, edge_count: 6}
      - hipGraphRemoveDependencies:
          {graph: g, from: [load_a, load_b, clear_total], to: [adder, adder, adder], numDependencies: 3}
        when: at_once
      - repeat: {for: tail, in: [load_a, load_b, clear_total], steps: [remove_edge: tail -> adder]}
        when: not at_once
      - check_graph: {node_count: 7, edges: [clear_a -> load_a, clear_b -> load_b, adder -> store]}
      - remove_edge: [clear_a -> load_a, clear_b -> load_b, adder -> store]
      - check_graph: {node_count: 7, edge_count: 0}
  - name: all that hipGraphGetEdges lists
    origin:
      - Unit_hipGraphRemoveDependencies_Positive_Functional
      - Unit_hipGraphRemoveDependenciesPositive_CapturedStream
    matrix: {captured: [false, true]}
    steps:
      - use: build_or_capture_sum
      - hipGraphGetEdges:
          {graph: g, from: {out: tails, count: 6}, to: {out: heads, count: 6}, numEdges: {out: n, init: 6}}
      - hipGraphRemoveDependencies: {graph: g, from: tails, to: heads, numDependencies: n}
      - check_graph: {edge_count: 0, roots: [clear_a, clear_b, clear_total, load_a, load_b, adder, store]}
  - name: an edge is rerouted through a new kernel
    origin: Unit_hipGraphRemoveDependencies_Positive_ChangeComputeFunc
    steps:
      - use: build_sum
      - use: run_sum
      - add_node: {name: squarer, kernel: {function: square<int>, grid: 2, block: 64, args: [b_dev, b_dev, 200]}}
      - remove_edge: load_b -> adder
      - add_edge: load_b -> squarer -> adder
      - check_graph:
          node_count: 8
          edges: [clear_a -> load_a -> adder -> store, clear_b -> load_b -> squarer -> adder, clear_total -> adder]
      - run_graph: g
      - check_buffer: {buffer: total, equals: a + b * b}
  - name: entries beyond the count are ignored
    origin: Unit_hipGraphRemoveDependencies_Positive_Parameters
    steps:
      - use: build_sum
      - hipGraphRemoveDependencies: {graph: g, from: nullptr, to: nullptr, numDependencies: 0}
      - hipGraphRemoveDependencies: {graph: g, from: [adder], to: nullptr, numDependencies: 0}
      - hipGraphRemoveDependencies: {graph: g, from: nullptr, to: [adder], numDependencies: 0}
      - hipGraphRemoveDependencies: {graph: g, from: [adder], to: [store], numDependencies: 0}
      - hipGraphRemoveDependencies: {graph: g, from: [adder], to: [adder], numDependencies: 0}
      - use: check_sum_edges
      - hipGraphRemoveDependencies: {graph: g, from: [clear_a, adder], to: [load_a, store], numDependencies: 1}
      - hipGraphNodeGetDependencies: {node: load_a, pDependencies: nullptr, pNumDependencies: {out: of_load}}
      - hipGraphNodeGetDependencies: {node: store, pDependencies: nullptr, pNumDependencies: {out: of_store}}
      - check: of_load == 0 and of_store == 1
  - name: bad arguments
    origin: Unit_hipGraphRemoveDependencies_Negative_Parameters
    steps:
      - use: build_sum
      - hipGraphRemoveDependencies: {graph: nullptr, from: [adder], to: [store], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphRemoveDependencies: {graph: g, from: nullptr, to: [store], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphRemoveDependencies: {graph: g, from: [adder], to: nullptr, numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphRemoveDependencies: {graph: g, from: nullptr, to: nullptr, numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - remove_edge: load_a -> store
        expect_error: hipErrorInvalidValue
      - remove_edge: store -> adder
        expect_error: hipErrorInvalidValue
      - create_graph: other
      - remove_edge: {graph: other, edges: adder -> store}
        expect_error: hipErrorInvalidValue
      - use: check_sum_edges
      - remove_edge: {graph: g, edges: adder -> store}
      - remove_edge: {graph: g, edges: adder -> store}
        expect_error: hipErrorInvalidValue
  - name: a null node
    steps:
      - use: build_sum
      - hipGraphRemoveDependencies: {graph: g, from: [nullptr], to: [store], numDependencies: 1}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the null pointer}
