title: hipGraphInstantiate makes an independent snapshot of a graph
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
sections:
  - name: an empty graph
    origin: [Unit_hipGraphInstantiate_Basic, Unit_hipGraphInstantiate_Negative]
    steps:
      - create_graph: g
      - hipGraphInstantiate:
          {pGraphExec: {out: exec}, graph: g, pErrorNode: nullptr, pLogBuffer: nullptr, bufferSize: 0}
      - check: exec != nullptr
      - launch_graph: exec
      - synchronize: device
      - hipGraphExecDestroy: {graphExec: exec}
  - name: a redundant edge
    origin: Unit_hipGraphInstantiate_functionalScenarios
    steps:
      - use: build_sum
      - add_edge: load_a -> store
      - use: run_sum
      - check_graph: {edge_count: 7}
  - name: ten executables of one graph
    origin: Unit_hipGraphInstantiate_functionalScenarios
    matrix: {destroy_after_use: [false, true]}
    steps:
      - use: build_sum
      - create_stream: stream
      - repeat: {for: i, in: arange(10), steps: [instantiate: "execs[i]"]}
      - check: len(unique(execs)) == 10 and nullptr not in execs
      - repeat:
          for: exec
          in: execs
          steps:
            - use: {block: launch_sum, with: {executable: exec, queue: stream}}
            - {destroy: exec, when: destroy_after_use}
  - name: later changes to the graph do not reach it
    steps:
      - use: build_sum
      - instantiate: exec
      - set_params: {node: load_a, memcpy: {dst: a_dev, src: b}}
      - destroy_node: store
      - use: {block: launch_sum, with: {executable: exec, queue: nullptr}}
  - name: null arguments
    origin: Unit_hipGraphInstantiate_Negative
    steps:
      - create_graph: g
      - hipGraphInstantiate: {pGraphExec: nullptr, graph: g, pErrorNode: nullptr, pLogBuffer: nullptr, bufferSize: 0}
        expect_error: hipErrorInvalidValue
      - hipGraphInstantiate:
          {pGraphExec: {out: exec}, graph: nullptr, pErrorNode: nullptr, pLogBuffer: nullptr, bufferSize: 0}
        expect_error: hipErrorInvalidValue
  - name: a refusal becomes the last error
    steps:
      - hipGraphInstantiate:
          {pGraphExec: {out: exec}, graph: nullptr, pErrorNode: nullptr, pLogBuffer: nullptr, bufferSize: 0}
        expect_error: hipErrorInvalidValue
      - hipGetLastError: {}
        expect_error: hipErrorInvalidValue
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipSuccess
          reason: null arguments are refused without setting the last error
