title: An event wait node holds its event and dependencies, and refuses bad ones
tags: [graph_nodes]
buffers:
  data: {memory: device, dtype: uint8, count: 16}
steps:
  - create_graph: g
  - create_graph: other
  - add_node: {name: first, graph: g, empty: {}}
  - add_node: {name: stranger, graph: other, empty: {}}
  - create_event: e
  - add_node: {name: wait, graph: g, event_wait: {event: e}}
  - add_node: {name: record, graph: g, event_record: {event: e}}
  - add_node: {name: fill, graph: g, memset: {dst: data, value: 1}}
sections:
  - name: only as many dependencies as were counted
    origin: Unit_hipGraphAddEventWaitNode_Positive_Parameters
    matrix: {count: [0, 1, 2]}
    steps:
      - hipGraphAddEventWaitNode: {pGraphNode: {out: node}, graph: g, pDependencies: [first, fill],
          numDependencies: count, event: e}
      - {check_graph: {graph: g, edge_count: 0}, when: count == 0}
      - {check_graph: {graph: g, edges: first -> node}, when: count == 1}
      - {check_graph: {graph: g, edges: [first -> node, fill -> node]}, when: count == 2}
      - hipGraphNodeGetDependencies: {node: node, pDependencies: nullptr, pNumDependencies: {out: found}}
      - check: found == count
  - name: reading gives the event that was added or set
    origin: [Unit_hipGraphEventWaitNodeGetEvent_Functional, Unit_hipGraphEventWaitNodeSetEvent_SetGet]
    matrix: {flags: [hipEventDefault, hipEventBlockingSync, hipEventDisableTiming]}
    steps:
      - create_event: {name: flagged, flags: flags}
      - add_node: {name: node, graph: g, event_wait: {event: flagged}}
      - hipGraphEventWaitNodeGetEvent: {node: node, event_out: {out: added}}
      - hipGraphEventWaitNodeSetEvent: {node: wait, event: flagged}
      - hipGraphEventWaitNodeGetEvent: {node: wait, event_out: {out: changed}}
      - check: added == flagged and changed == flagged
  - name: setting in an executable graph leaves the graph alone
    origin: Unit_hipGraphExecEventWaitNodeSetEvent_VerifyEventNotChanged
    steps:
      - create_event: another
      - instantiate: {name: runnable, graph: g}
      - hipGraphExecEventWaitNodeSetEvent: {hGraphExec: runnable, hNode: wait, event: another}
      - hipGraphEventWaitNodeGetEvent: {node: wait, event_out: {out: got}}
      - check: got == e
  - name: adding with a bad graph or bad dependencies
    origin: Unit_hipGraphAddEventWaitNode_Negative
    matrix:
      place:
        - {graph: nullptr, after: nullptr, count: 0}
        - {graph: g, after: nullptr, count: 11}
        - {graph: g, after: [first, nullptr], count: 2}
        - {graph: g, after: [first, first], count: 2}
        - {graph: g, after: [stranger], count: 1}
    steps:
      - hipGraphAddEventWaitNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
          numDependencies: place.count, event: e}
        expect_error: hipErrorInvalidValue
  - name: adding with no event or no place for the node
    origin: Unit_hipGraphAddEventWaitNode_Negative
    steps:
      - hipGraphAddEventWaitNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0, event: e}
        expect_error: hipErrorInvalidValue
      - hipGraphAddEventWaitNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          event: nullptr}
        expect_error: hipErrorInvalidValue
  - name: reading and setting with a bad node or no event
    origin: [Unit_hipGraphEventWaitNodeGetEvent_Negative, Unit_hipGraphEventWaitNodeSetEvent_Negative]
    matrix: {node: [nullptr, first, fill, record]}
    steps:
      - {hipGraphEventWaitNodeGetEvent: {node: node, event_out: {out: got}}, expect_error: hipErrorInvalidValue}
      - {hipGraphEventWaitNodeSetEvent: {node: node, event: e}, expect_error: hipErrorInvalidValue}
      - {hipGraphEventWaitNodeGetEvent: {node: wait, event_out: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipGraphEventWaitNodeSetEvent: {node: wait, event: nullptr}, expect_error: hipErrorInvalidValue}
  - name: setting in an executable graph with bad arguments
    origin: Unit_hipGraphExecEventWaitNodeSetEvent_Negative
    steps:
      - instantiate: {name: runnable, graph: g}
      - instantiate: {name: unrelated, graph: other}
      - repeat:
          for: bad
          in: [[nullptr, wait, e], [runnable, nullptr, e], [runnable, wait, nullptr], [unrelated, wait, e],
            [runnable, fill, e], [runnable, record, e]]
          steps:
            - hipGraphExecEventWaitNodeSetEvent: {hGraphExec: "bad[0]", hNode: "bad[1]", event: "bad[2]"}
              expect_error: hipErrorInvalidValue
