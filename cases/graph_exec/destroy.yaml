title: Destroying an executable graph disturbs neither its graph nor a launch under way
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
steps:
  - use: build_sum
  - instantiate: exec
  - create_stream: stream
sections:
  - name: after its graph
    origin: [Unit_hipGraphExecDestroy_Positive_Basic, Unit_hipGraphLaunch_Negative]
    steps:
      - check: exec != nullptr
      - use: {block: launch_sum, with: {executable: exec, queue: stream}}
      - destroy: g
      - use: {block: launch_sum, with: {executable: exec, queue: stream}}
      - hipGraphExecDestroy: {graphExec: exec}
  - name: before its graph
    steps:
      - hipGraphExecDestroy: {graphExec: exec}
      - use: run_sum
  - name: right after a launch
    steps:
      - launch_graph: {exec: exec, stream: stream}
      - hipGraphExecDestroy: {graphExec: exec}
      - synchronize: stream
      - check_buffer: {buffer: total, equals: a + b}
  - name: a null executable
    origin: Unit_hipGraphExecDestroy_Negative_Parameters
    steps:
      - hipGraphExecDestroy: {graphExec: nullptr}
        expect_error: hipErrorInvalidValue
