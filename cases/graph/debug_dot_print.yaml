title: hipGraphDebugDotPrint writes a DOT file that names every kind of node
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
let:
  path: scratch_file('graph.dot')
steps:
  - use: build_sum
sections:
  - name: with each flag
    matrix:
      flags: [0, hipGraphDebugDotFlagsVerbose, hipGraphDebugDotFlagsKernelNodeParams,
        hipGraphDebugDotFlagsMemcpyNodeParams, hipGraphDebugDotFlagsMemsetNodeParams,
        hipGraphDebugDotFlagsHostNodeParams, hipGraphDebugDotFlagsEventNodeParams,
        hipGraphDebugDotFlagsKernelNodeAttributes]
    steps:
      - create_event: event
      - create_callback: function
      - create_graph: inner
      - add_node: {name: nop, graph: inner, empty: {}}
      - add_node: {name: embedded, graph: g, after: [store], child: {graph: inner}}
      - add_node: {name: on_host, graph: g, host: {function: function}}
      - add_node: {name: record, graph: g, event_record: {event: event}}
      - add_node: {name: wait, graph: g, after: [record], event_wait: {event: event}}
      - hipGraphDebugDotPrint: {graph: g, path: path, flags: flags}
      - check_file:
          path: path
          contains: [digraph, subgraph, "->", MEMCPY, HtoD, DtoH, MEMSET, EMPTY, HOST, EVENT_RECORD, EVENT_WAIT]
      - check_file: {path: path, contains: KERNEL}
        when: flags in [hipGraphDebugDotFlagsVerbose, hipGraphDebugDotFlagsKernelNodeAttributes]
      - use: run_sum
  - name: any flags are accepted
    origin: Unit_hipGraphDebugDotPrint_Argument_Check
    matrix: {flags: [0, hipGraphDebugDotFlagsHandles + 1, 0x7fffffff]}
    steps:
      - create_graph: hollow
      - hipGraphDebugDotPrint: {graph: hollow, path: path, flags: flags}
      - check_file: {path: path, contains: digraph}
  - name: bad arguments
    origin: Unit_hipGraphDebugDotPrint_Argument_Check
    steps:
      - hipGraphDebugDotPrint: {graph: nullptr, path: path, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipGraphDebugDotPrint: {graph: g, path: nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipGraphDebugDotPrint: {graph: g, path: [0], flags: 0}  # the empty string
        expect_error: hipErrorOperatingSystem
