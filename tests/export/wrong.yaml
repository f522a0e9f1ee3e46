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
  - name: nan
    steps:
      - create_buffer: {name: reals, memory: device, dtype: float32, count: 2, init: [0, .nan]}
      - check: not any(reals > 1)
  - name: unequal
    steps: [check: "array_equal(mod(data, 7), arange(8))"]
  - name: tolerance
    steps: [check_buffer: {buffer: data, equals: 0, atol: "data[1] * 1000"}]
  - name: empty
    steps:
      - hipGraphGetNodes: {graph: g, nodes: {out: found, count: 2}, numNodes: {out: n, init: 2}}
      - check: found[n:] == found[:n - 2]
  - name: crash
    steps: [check: "peek(8, 'int') == 0"]
