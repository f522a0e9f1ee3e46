title: A child graph of an executable takes its parameters from a graph of the same shape
tags: [graph_exec]
kernels: [common.hip]
include: [../graph/sum.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
blocks:
  one_copy:
    parameters: [into, source]
    steps:
      - add_node: {name: move, graph: into, memcpy: {dst: total_dev, src: source}}
  diamond:  # total_dev = a_dev + source
    parameters: [into, source]
    steps:
      - add_node: {name: top, graph: into, memcpy: {dst: b_dev, src: a_dev}}
      - add_node: {name: left, graph: into, after: [top], memcpy: {dst: b_dev, src: source}}
      - add_node: {name: right, graph: into, after: [top], memcpy: {dst: total_dev, src: a}}
      - add_node: {name: bottom, graph: into, after: [left, right],
          kernel: {function: add<int>, grid: 2, block: 64, args: [b_dev, total_dev, total_dev, 200]}}
  embed_old:
    steps:
      - add_node: {name: load, graph: g, memcpy: {dst: a_dev, src: a}}
      - add_node: {name: embedded, graph: g, after: [load], child: {graph: old}}
      - add_node: {name: store, graph: g, after: [embedded], memcpy: {dst: total, src: total_dev}}
      - instantiate: {name: exec, graph: g}
  yields:
    parameters: [expected]
    steps:
      - launch_graph: {exec: exec, stream: stream}
      - synchronize: stream
      - check_buffer: {buffer: total, equals: expected}
steps:
  - write_buffer: {buffer: b_dev, value: b}
  - create_stream: stream
  - create_graph: g
  - create_graph: old
  - create_graph: new
sections:
  - name: one copy
    origin: Unit_hipGraphExecChildGraphNodeSetParams_BasicFunc
    steps:
      - use: {block: one_copy, with: {into: old, source: a_dev}}
      - use: {block: one_copy, with: {into: new, source: b_dev}}
      - use: embed_old
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: embedded, childGraph: new}
      - use: {block: yields, with: {expected: b}}
      - run_graph: g
      - check_buffer: {buffer: total, equals: a}
  - name: a diamond
    origin: Unit_hipGraphExecChildGraphNodeSetParams_ChildTopology
    steps:
      - use: {block: diamond, with: {into: old, source: a}}
      - use: {block: diamond, with: {into: new, source: b}}
      - use: embed_old
      - use: {block: yields, with: {expected: 2 * a}}
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: embedded, childGraph: new}
      - use: {block: yields, with: {expected: a + b}}
  - name: a refused update changes nothing
    origin: Unit_hipGraphExecChildGraphNodeSetParams_Negative
    steps:
      - use: {block: one_copy, with: {into: old, source: a_dev}}
      - use: {block: one_copy, with: {into: new, source: b_dev}}
      - use: embed_old
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: nullptr, node: embedded, childGraph: new}
        expect_error: hipErrorInvalidValue
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: nullptr, childGraph: new}
        expect_error: hipErrorInvalidValue
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: embedded, childGraph: nullptr}
        expect_error: hipErrorInvalidValue
      # HIP names no error for a graph of another shape.
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: embedded, childGraph: g}
        expect_error: any
      - use: {block: one_copy, with: {into: new, source: b_dev}}
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: embedded, childGraph: new}
        expect_error: any
      - use: {block: yields, with: {expected: a}}
  - name: the same nodes with other edges are refused
    steps:
      - use: {block: diamond, with: {into: old, source: a}}
      - use: {block: diamond, with: {into: new, source: b}}
      - add_edge: {graph: new, edges: top -> bottom}
      - use: embed_old
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: embedded, childGraph: new}
        expect_error: any
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipSuccess
          reason: only the number and types of the nodes are compared
