title: An event record node holds its event and dependencies, and refuses bad ones
tags: [graph_nodes]
buffers:
  data: {memory: device, dtype: uint8, count: 16}
steps:
  - create_graph: g
  - create_graph: other
  - add_node: {name: first, graph: g, empty: {}}
  - add_node: {name: stranger, graph: other, empty: {}}
  - create_event: e
  - add_node: {name: record, graph: g, event_record: {event: e}}
  - add_node: {name: wait, graph: g, event_wait: {event: e}}
  - add_node: {name: fill, graph: g, memset: {dst: data, value: 1}}
sections:
  - name: only as many dependencies as were counted
    origin: Unit_hipGraphAddEventRecordNode_Positive_Parameters
    matrix: {count: [0, 1, 2]}
    steps:
      - hipGraphAddEventRecordNode: {pGraphNode: {out: node}, graph: g, pDependencies: [first, fill],
          numDependencies: count, event: e}
      - {check_graph: {graph: g, edge_count: 0}, when: count == 0}
      - {check_graph: {graph: g, edges: first -> node}, when: count == 1}
      - {check_graph: {graph: g, edges: [first -> node, fill -> node]}, when: count == 2}
      - hipGraphNodeGetDependencies: {node: node, pDependencies: nullptr, pNumDependencies: {out: found}}
      - check: found == count
  - name: reading gives the event that was added or set
    origin: [Unit_hipGraphEventRecordNodeGetEvent_Functional, Unit_hipGraphEventRecordNodeSetEvent_SetGet]
    matrix: {flags: [hipEventDefault, hipEventBlockingSync, hipEventDisableTiming]}
    steps:
      - create_event: {name: flagged, flags: flags}
      - add_node: {name: node, graph: g, event_record: {event: flagged}}
      - hipGraphEventRecordNodeGetEvent: {node: node, event_out: {out: added}}
      - hipGraphEventRecordNodeSetEvent: {node: record, event: flagged}
      - hipGraphEventRecordNodeGetEvent: {node: record, event_out: {out: changed}}
      - check: added == flagged and changed == flagged
  - name: setting in an executable graph leaves the graph alone
    origin: Unit_hipGraphExecEventRecordNodeSetEvent_VerifyEventNotChanged
    steps:
      - create_event: another
      - instantiate: {name: runnable, graph: g}
      - hipGraphExecEventRecordNodeSetEvent: {hGraphExec: runnable, hNode: record, event: another}
      - hipGraphEventRecordNodeGetEvent: {node: record, event_out: {out: got}}
      - check: got == e
  - name: adding with a bad graph or bad dependencies
    origin: Unit_hipGraphAddEventRecordNode_Negative
    matrix:
      place:
        - {graph: nullptr, after: nullptr, count: 0}
        - {graph: g, after: nullptr, count: 11}
        - {graph: g, after: [first, nullptr], count: 2}
        - {graph: g, after: [first, first], count: 2}
        - {graph: g, after: [stranger], count: 1}
    steps:
      - hipGraphAddEventRecordNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
          numDependencies: place.count, event: e}
        expect_error: hipErrorInvalidValue
  - name: adding with no event or no place for the node
    origin: Unit_hipGraphAddEventRecordNode_Negative
    steps:
      - hipGraphAddEventRecordNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
          event: e}
        expect_error: hipErrorInvalidValue
      - hipGraphAddEventRecordNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          event: nullptr}
        expect_error: hipErrorInvalidValue
  - name: reading and setting with a bad node or no event
    origin: [Unit_hipGraphEventRecordNodeGetEvent_Negative, Unit_hipGraphEventRecordNodeSetEvent_Negative]
    matrix: {node: [nullptr, first, fill, wait]}
    steps:
      - {hipGraphEventRecordNodeGetEvent: {node: node, event_out: {out: got}}, expect_error: hipErrorInvalidValue}
      - {hipGraphEventRecordNodeSetEvent: {node: node, event: e}, expect_error: hipErrorInvalidValue}
      - {hipGraphEventRecordNodeGetEvent: {node: record, event_out: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipGraphEventRecordNodeSetEvent: {node: record, event: nullptr}, expect_error: hipErrorInvalidValue}
  - name: setting in an executable graph with bad arguments
    origin: Unit_hipGraphExecEventRecordNodeSetEvent_Negative
    steps:
      - instantiate: {name: runnable, graph: g}
      - instantiate: {name: unrelated, graph: other}
      - repeat:
          for: bad
          in: [[nullptr, record, e], [runnable, nullptr, e], [runnable, record, nullptr], [unrelated, record, e],
            [runnable, fill, e], [runnable, wait, e]]
          steps:
            - hipGraphExecEventRecordNodeSetEvent: {hGraphExec: "bad[0]", hNode: "bad[1]", event: "bad[2]"}
              expect_error: hipErrorInvalidValue
