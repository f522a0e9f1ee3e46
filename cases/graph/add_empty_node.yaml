title: An empty node does nothing but order other nodes
tags: [graph]
kernels: [common.hip]
buffers:
  input: {memory: host, dtype: int32, count: [3, 64]}
  output: {memory: host, dtype: int32, count: [3, 64]}
  work: {memory: device, dtype: int32, count: [3, 64]}
steps:
  - create_graph: g
  - add_node: {name: clear, memset: {dst: work, value: 0}}
sections:
  - name: after another node
    origin: Unit_hipGraphAddEmptyNode_Functional
    steps:
      - hipGraphAddEmptyNode: {pGraphNode: {out: nop}, graph: g, pDependencies: [clear], numDependencies: 1}
      - check: nop != nullptr
      - check_graph: {edges: clear -> nop, kinds: [memset, empty]}
  - name: as a barrier between stages
    origin: Unit_hipGraphAddEmptyNode_BarrierFunc
    steps:
      - repeat:
          for: i
          in: arange(3)
          steps:
            - let: {row: ptr(work) + 256 * i}
            - add_node: {name: "loads[i]", after: [clear],
                memcpy: {dst: row, src: ptr(input) + 256 * i, bytes: 256, kind: hipMemcpyHostToDevice}}
            - add_node: {name: "squares[i]", kernel: {function: square<int>, grid: 1, block: 64, args: [row, row, 64]}}
            - add_node: {name: "stores[i]",
                memcpy: {dst: ptr(output) + 256 * i, src: row, bytes: 256, kind: hipMemcpyDeviceToHost}}
      - hipGraphAddEmptyNode: {pGraphNode: {out: loaded}, graph: g, pDependencies: loads, numDependencies: 3}
      - hipGraphAddEmptyNode: {pGraphNode: {out: squared}, graph: g, pDependencies: squares, numDependencies: 3}
      - repeat: {for: i, in: arange(3), steps: [add_edge: ["loaded -> squares[i]", "squared -> stores[i]"]]}
      - check_graph: {roots: [clear], node_count: 12, edge_count: 15}
      - instantiate: exec
      - create_stream: stream
      - repeat:
          times: 3
          steps:
            - write_buffer: {buffer: input, value: "reshape(random(192, 0, 999), [3, 64])"}
            - launch_graph: {exec: exec, stream: stream}
            - synchronize: stream
            - check_buffer: {buffer: output, equals: input * input}
  - name: null arguments
    origin: Unit_hipGraphAddEmptyNode_NegTest
    steps:
      - hipGraphAddEmptyNode: {pGraphNode: nullptr, graph: g, pDependencies: [clear], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphAddEmptyNode: {pGraphNode: {out: nop}, graph: nullptr, pDependencies: [clear], numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphAddEmptyNode: {pGraphNode: {out: nop}, graph: g, pDependencies: nullptr, numDependencies: 1}
        expect_error: hipErrorInvalidValue
      - check_graph: {nodes: [clear]}
  - name: a repeated or foreign dependency
    steps:
      - add_node: {name: nop, empty: {}, after: [clear, clear]}
        expect_error: hipErrorInvalidValue
      - create_graph: other
      - add_node: {name: stranger, graph: other, empty: {}, after: [clear]}
        expect_error: hipErrorInvalidValue
  - name: a refused node is not added
    steps:
      - add_node: {name: nop, empty: {}, after: [clear, clear]}
        expect_error: hipErrorInvalidValue
      - check_graph: {nodes: [clear]}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          reason: the node is added before its dependencies are checked, and stays
