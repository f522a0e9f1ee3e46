title: Each section expects something that a runtime does not do
buffers:
  data: {memory: device, dtype: int32, count: 8, init: arange(8)}
steps:
  - create_graph: g
  - add_node: {name: a, empty: {}}
  - add_node: {name: b, empty: {}, after: a}
sections:
  - name: value
    steps: [check_buffer: {buffer: data, equals: "minimum(arange(8), 6)"}]
  - name: edge
    steps: [check_graph: {edges: b -> a}]
  - name: code
    steps: [{run_graph: g, expect_error: hipErrorInvalidValue}]
  - name: unwritten
    steps:
      - {hipGraphCreate: {pGraph: {out: other}, flags: 77}, expect_error: any}
      - check: other != nullptr
  - name: overrun
    steps: [hipMemcpy: {dst: {out: one, type: int}, src: data, sizeBytes: 8, kind: hipMemcpyDeviceToHost}]
  - name: callback
    steps: [create_callback: {name: idle, steps: [check: userData == nullptr]}]
  - name: crash
    steps: [check: "peek(8, 'int') == 0"]
