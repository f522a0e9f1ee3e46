title: A destroyed node is gone from its graph, with its edges and its work
tags: [core, graph]
kernels: [common.hip]
let: {n: 1024}
buffers:
  a_host: {memory: host, dtype: int32, count: n, init: "random(n, -1000, 1000)"}
  b_host: {memory: host, dtype: int32, count: n, init: "random(n, 1, 1000)"}
  stale_host: {memory: host, dtype: int32, count: n, init: "random(n, -1000, 0)"}
  sum_host: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n, init: arange(n)}
  b: {memory: device, dtype: int32, count: n}
  total: {memory: device, dtype: int32, count: n}
steps:
  - create_graph: g
sections:
  - name: a NULL node
    origin: Unit_hipGraphDestroyNode_Negative
    steps:
      - destroy_node: nullptr
        expect_error: hipErrorInvalidValue
  - name: the only node
    origin: Unit_hipGraphDestroyNode_BasicFunctionality
    steps:
      - add_node: {name: clear, memset: {dst: a, value: 0}}
      - destroy_node: clear
      - check_graph: {nodes: []}
      - run_graph: g
      - check_buffer: {buffer: a, equals: arange(n)}
  - name: a node that a kernel waits for
    origin: Unit_hipGraphDestroyNode_DestroyDependencyNode
    steps:
      - add_node: {name: load_a, memcpy: {dst: a, src: a_host}}
      - add_node: {name: load_b, memcpy: {dst: b, src: b_host}}
      - add_node: {name: spoil_b, after: load_b, memcpy: {dst: b, src: stale_host}}
      - add_node:
          name: add
          after: [load_a, load_b, spoil_b]
          kernel: {function: add<int>, grid: 4, block: 256, args: [a, b, total, n]}
      - add_node: {name: store, after: add, memcpy: {dst: sum_host, src: total}}
      - destroy_node: spoil_b
      - check_graph: {nodes: [load_a, load_b, add, store], edges: [load_a -> add -> store, load_b -> add]}
      - create_stream: s
      - run_graph: {stream: s}
      - check_buffer: {buffer: sum_host, equals: a_host + b_host}
