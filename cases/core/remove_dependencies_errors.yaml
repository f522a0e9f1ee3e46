title: hipGraphRemoveDependencies refuses what is no edge of the graph
origin: Unit_hipGraphRemoveDependencies_Negative
tags: [core, graph]
buffers:
  data: {memory: device, dtype: uint8, count: 1024}
steps:
  - create_graph: g
  - create_event: {name: before, flags: hipEventDisableTiming}
  - create_event: {name: after, flags: hipEventDisableTiming}
  - add_node: {name: start, event_record: {event: before}}
  - add_node: {name: clear, memset: {dst: data, value: 0}}
  - add_node: {name: end, event_record: {event: after}}
  - add_node: {name: loner, empty: {}}
  - add_edge: start -> clear -> end
sections:
  - name: a NULL argument
    matrix:
      given:
        - {graph: nullptr, tails: [start], heads: [clear]}
        - {graph: g, tails: nullptr, heads: [clear]}
        - {graph: g, tails: [start], heads: nullptr}
        - {graph: nullptr, tails: [start], heads: nullptr}
    steps:
      - hipGraphRemoveDependencies: {graph: given.graph, from: given.tails, to: given.heads, numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - check_graph: {edges: start -> clear -> end}
  - name: nodes with no edge between them
    matrix: {head: [loner, end]}
    steps:
      - remove_edge: start -> head
        expect_error: hipErrorInvalidValue
      - check_graph: {edges: start -> clear -> end}
  - name: a node of another graph
    steps:
      - create_graph: other
      - add_node: {name: stranger, graph: other, empty: {}}
      - remove_edge: start -> stranger
        expect_error: hipErrorInvalidValue
      - check_graph: {graph: g, edges: start -> clear -> end}
  - name: the same edge twice
    steps:
      - remove_edge: start -> clear
      - remove_edge: start -> clear
        expect_error: hipErrorInvalidValue
      - check_graph: {edges: clear -> end}
