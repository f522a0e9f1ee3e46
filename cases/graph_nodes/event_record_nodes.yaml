title: An event record node records its event once the nodes before it have run
tags: [graph_nodes]
include: [pipeline.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  host_a: {memory: host, dtype: int32, count: n, init: "random(n, -999, 999)"}
  host_b: {memory: host, dtype: int32, count: n, init: arange(n) + 1}
  result: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
blocks:
  add_records:
    steps:
      - use: {block: add_sum, with: {graph: g}}
      - add_node: {name: opening, event_record: {event: start}}
      - add_node: {name: closing, event_record: {event: stop}}
      - add_edge: [opening -> upload_a, opening -> upload_b, download -> closing]
      - instantiate: runnable
  check_timed:
    parameters: [last]
    steps:
      - hipEventElapsedTime: {ms: {out: elapsed}, start: start, stop: last}
      - check: elapsed > 0
steps:
  - create_graph: g
  - create_stream: s
sections:
  - name: alone in its graph, behind other work on the stream
    origin: Unit_hipGraphAddEventRecordNode_Functional_Simple
    steps:
      - create_event: e
      - create_callback: earlier
      - add_node: {name: record, event_record: {event: e}}
      - instantiate: runnable
      - hipLaunchHostFunc: {stream: s, fn: earlier, userData: nullptr}
      - launch_graph: {exec: runnable, stream: s}
      - synchronize: e
      - check: callbacks == [earlier]
  - name: waiting for the last event is enough, at each launch
    origin:
      - Unit_hipGraphAddEventRecordNode_Functional_WithoutFlags
      - Unit_hipGraphAddEventRecordNode_Functional_WithFlags
      - Unit_hipGraphAddEventRecordNode_Functional_ElapsedTime
      - Unit_hipGraphAddEventRecordNode_Functional_TimingDisabled
      - Unit_hipGraphAddEventRecordNode_MultipleRun
    matrix: {flags: [hipEventDefault, hipEventBlockingSync, hipEventDisableTiming]}
    steps:
      - create_event: {name: start, flags: flags}
      - create_event: {name: stop, flags: flags}
      - use: {block: add_records}
      - repeat:
          for: turn
          in: arange(5)
          steps:
            - write_buffer: {buffer: host_b, value: arange(n) * turn}
            - launch_graph: {exec: runnable, stream: s}
            - synchronize: stop
            - check_buffer: {buffer: result, equals: host_a + host_b}
      - {use: {block: check_timed, with: {last: stop}}, when: flags != hipEventDisableTiming}
      - hipEventElapsedTime: {ms: {out: elapsed}, start: start, stop: stop}
        expect_error: hipErrorInvalidHandle
        when: flags == hipEventDisableTiming
  - name: new events in the graph reach later instantiations only
    origin: Unit_hipGraphEventRecordNodeSetEvent_SetEventProperty
    matrix: {flags: [hipEventDefault, hipEventDisableTiming]}
    steps:
      - create_event: start
      - create_event: stop
      - create_event: {name: new_start, flags: flags}
      - create_event: {name: new_stop, flags: flags}
      - use: {block: add_records}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_a + host_b}}
      - use: {block: check_timed, with: {last: stop}}
      - set_params: {node: opening, event_record: {event: new_start}}
      - set_params: {node: closing, event_record: {event: new_stop}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_a + host_b}}
      - hipEventElapsedTime: {ms: {out: elapsed}, start: new_start, stop: new_stop}
        expect_error: hipErrorInvalidHandle
      - run_graph: g
      - {use: {block: check_timed, with: {last: new_stop}}, when: flags == hipEventDefault}
  - name: a new event in the executable graph is recorded instead of the old
    origin: Unit_hipGraphExecEventRecordNodeSetEvent_Functional
    steps:
      - create_event: start
      - create_event: stop
      - create_event: new_stop
      - use: {block: add_records}
      - set_params: {node: closing, exec: runnable, event_record: {event: new_stop}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_a + host_b}}
      - use: {block: check_timed, with: {last: new_stop}}
      - hipEventElapsedTime: {ms: {out: elapsed}, start: start, stop: stop}
        expect_error: hipErrorInvalidHandle
  - name: the new event may be another device's
    origin: Unit_hipGraphExecEventRecordNodeSetEvent_Positive_DifferentDevices
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: 1}
      - create_event: remote
      - hipSetDevice: {deviceId: 0}
      - create_event: start
      - create_event: stop
      - use: {block: add_records}
      - set_params: {node: closing, exec: runnable, event_record: {event: remote}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_a + host_b}}
      - hipEventElapsedTime: {ms: {out: elapsed}, start: start, stop: stop}
        expect_error: hipErrorInvalidHandle
