title: An event wait node holds back the nodes after it until its event has happened
tags: [graph_nodes]
kernels: [common.hip]
let: {n: 100}
buffers:
  pinned_a: {memory: pinned, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
blocks:
  add_graphs:
    parameters: [event]
    steps:
      - create_graph: producer
      - add_node: {name: upload, graph: producer, memcpy: {dst: a, src: pinned_a}}
      - add_node: {name: record, graph: producer, after: [upload], event_record: {event: event}}
      - add_node: {name: double, graph: producer, after: [record],
          kernel: {function: add<int>, grid: 2, block: 32, args: [a, a, b, n]}}
      - create_graph: consumer
      - add_node: {name: wait, graph: consumer, event_wait: {event: event}}
      - add_node: {name: square, graph: consumer, after: [wait],
          kernel: {function: square<int>, grid: 2, block: 32, args: [a, c, n]}}
      - instantiate: {name: producing, graph: producer}
      - instantiate: {name: consuming, graph: consumer}
  # The producer is held back, so a consumer that did not wait would read the input of the turn before.
  run_both:
    parameters: [consumer_stream, turn]
    steps:
      - write_buffer: {buffer: pinned_a, value: arange(n) + turn}
      - hold_stream: s
      - launch_graph: {exec: producing, stream: s}
      - launch_graph: {exec: consuming, stream: consumer_stream}
      - {hipStreamQuery: {stream: consumer_stream}, expect_error: hipErrorNotReady}
      - release_stream: s
      - synchronize: consumer_stream
      - synchronize: s
      - check_buffer: {buffer: c, equals: (arange(n) + turn) ** 2}
      - check_buffer: {buffer: b, equals: (arange(n) + turn) * 2}
steps:
  - create_stream: s
  - create_stream: second
  - create_event: e
sections:
  - name: an event of the same graph
    origin: Unit_hipGraphAddEventWaitNode_Functional_Simple
    steps:
      - create_graph: g
      - add_node: {name: record, event_record: {event: e}}
      - add_node: {name: wait, after: [record], event_wait: {event: e}}
      - add_node: {name: fill, after: [wait], memset: {dst: c, value: 5}}
      - run_graph: {stream: s}
      - check_buffer: {buffer: c, equals: 5}
  - name: an event of another graph, at each launch
    origin:
      - Unit_hipGraphAddEventWaitNode_MultGraphMultStrmDependency
      - Unit_hipGraphAddEventWaitNode_MultGraphOneStrmDependency
      - Unit_hipGraphAddEventWaitNode_differentFlags
      - Unit_hipGraphAddEventWaitNode_MultipleRun
    matrix:
      flags: [hipEventDefault, hipEventBlockingSync, hipEventDisableTiming]
      stream: [s, second]
    steps:
      - create_event: {name: flagged, flags: flags}
      - use: {block: add_graphs, with: {event: flagged}}
      - repeat: {for: i, in: arange(3), steps: [{use: {block: run_both, with: {consumer_stream: stream, turn: i}}}]}
  - name: a new event in the graphs
    origin: Unit_hipGraphEventWaitNodeSetEvent_SetProp
    steps:
      - create_event: {name: new, flags: hipEventBlockingSync}
      - use: {block: add_graphs, with: {event: e}}
      - set_params: {node: record, event_record: {event: new}}
      - set_params: {node: wait, event_wait: {event: new}}
      - use: {block: run_both, with: {consumer_stream: second, turn: 1}}
      - instantiate: {name: producing, graph: producer}
      - instantiate: {name: consuming, graph: consumer}
      - use: {block: run_both, with: {consumer_stream: second, turn: 2}}
  - name: a new event in the executable graphs
    origin: Unit_hipGraphExecEventWaitNodeSetEvent_SetAndVerifyMemory
    steps:
      - create_event: new
      - use: {block: add_graphs, with: {event: e}}
      - use: {block: run_both, with: {consumer_stream: second, turn: 1}}
      - set_params: {node: record, exec: producing, event_record: {event: new}}
      - set_params: {node: wait, exec: consuming, event_wait: {event: new}}
      - use: {block: run_both, with: {consumer_stream: second, turn: 2}}
