title: A graph may hold a cycle, but cannot be instantiated until the cycle is gone
tags: [graph]
buffers:
  input: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  output: {memory: host, dtype: int32, count: 200}
  first: {memory: device, dtype: int32, count: 200}
  second: {memory: device, dtype: int32, count: 200}
blocks:
  is_refused:
    parameters: [cyclic]
    steps:
      - hipGraphInstantiate:
          {pGraphExec: {out: exec}, graph: cyclic, pErrorNode: nullptr, pLogBuffer: nullptr, bufferSize: 0}
        expect_error: hipErrorInvalidValue
      - hipGraphInstantiateWithFlags: {pGraphExec: {out: exec}, graph: cyclic, flags: 0}
        expect_error: hipErrorInvalidValue
steps:
  - create_graph: g
  - repeat: {for: i, in: arange(7), steps: [add_node: {name: "n[i]", empty: {}}]}
sections:
  - name: two nodes
    origin: Unit_hipGraphInstantiate_InvalidCyclicGraph
    steps:
      - add_edge: n[0] -> n[1] -> n[0]
      - use: {block: is_refused, with: {cyclic: g}}
      - clone_graph: clone
      - use: {block: is_refused, with: {cyclic: clone}}
  - name: on one of two branches
    origin: Unit_hipGraphInstantiate_InvalidCyclicGraph
    steps:
      - add_edge: ["n[0] -> n[1] -> n[2] -> n[3] -> n[6]", "n[0] -> n[4] -> n[5] -> n[6]", "n[3] -> n[0]"]
      - use: {block: is_refused, with: {cyclic: g}}
      - clone_graph: clone
      - use: {block: is_refused, with: {cyclic: clone}}
  - name: in a child graph
    origin: Unit_hipGraphInstantiate_InvalidCyclicGraph
    steps:
      - add_edge: ["n[0] -> n[1] -> n[2] -> n[3]", "n[2] -> n[1]"]
      - create_graph: parent
      - add_node: {name: before, graph: parent, empty: {}}
      - add_node: {name: embedded, graph: parent, after: [before], child: {graph: g}}
      - add_node: {name: behind, graph: parent, after: [embedded], empty: {}}
      - use: {block: is_refused, with: {cyclic: parent}}
        xfail:
          when: platform == 'amd' and hip_version >= (6, 4)
          last_seen: 7.2
          code: hipSuccess
          reason: a cycle in a child graph is accepted
  - name: only an edge of the cycle breaks it
    origin: [Unit_hipGraph_BasicCyclic1, Unit_hipGraph_BasicCyclic2, Unit_hipGraph_BasicCyclic3]
    steps:
      - add_edge: ["n[4] -> n[3] -> n[0] -> n[1] -> n[2] -> n[0]", "n[4] -> n[5]"]
      - use: {block: is_refused, with: {cyclic: g}}
      - remove_edge: n[4] -> n[3]
      - use: {block: is_refused, with: {cyclic: g}}
      - remove_edge: n[2] -> n[0]
      - run_graph: g
  - name: a rewired chain of copies runs
    origin: [Unit_hipGraph_BasicCyclic4, Unit_hipGraph_BasicCyclic5]
    matrix: {had_cycle: [false, true]}
    steps:
      - add_node: {name: store, memcpy: {dst: output, src: second}}
      - add_node: {name: move, memcpy: {dst: second, src: first}}
      - add_node: {name: load, memcpy: {dst: first, src: input}}
      - add_edge: load -> n[0] -> move -> store -> n[1] -> n[2]
      - {add_edge: "n[2] -> store", when: had_cycle}
      - remove_edge: load -> n[0] -> move
      - destroy_node: n[0]
      - add_edge: load -> move
      - {remove_edge: "n[2] -> store", when: had_cycle}
      - check_graph: {edges: "load -> move -> store -> n[1] -> n[2]"}
      - run_graph: g
      - check_buffer: {buffer: output, equals: input}
  - name: its nodes can still be listed
    steps:
      - add_edge: n[0] -> n[1] -> n[0]
      - hipGraphGetNodes: {graph: g, nodes: nullptr, numNodes: {out: node_count}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: it sorts the nodes topologically, which a cycle prevents
      - check: node_count == 7
