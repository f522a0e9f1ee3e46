title: hipGraphInstantiateWithParams reports its outcome in the parameters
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
  - name: running
    origin: [Unit_hipGraphInstantiateWithParams_DependencyGraph, Unit_hipGraphInstantiateWithParams_StreamCapture]
    matrix: {captured: [false, true], flags: [0, hipGraphInstantiateFlagUpload]}
    steps:
      - use: build_or_capture_sum
      - create_stream: stream
      - hipGraphInstantiateWithParams:
          pGraphExec: {out: exec}
          graph: g
          instantiateParams:
            out: params
            init: {flags: flags, uploadStream: stream, errNode_out: adder, result_out: hipGraphInstantiateError}
      - check: exec != nullptr and params.result_out == hipGraphInstantiateSuccess and params.errNode_out == nullptr
      - use: {block: launch_sum, with: {executable: exec, queue: stream}}
  - name: null arguments
    origin: Unit_hipGraphInstantiateWithParams_Negative
    steps:
      - create_graph: g
      - hipGraphInstantiateWithParams: {pGraphExec: nullptr, graph: g, instantiateParams: {flags: 0}}
        expect_error: hipErrorInvalidValue
      - hipGraphInstantiateWithParams: {pGraphExec: {out: exec}, graph: nullptr, instantiateParams: {flags: 0}}
        expect_error: hipErrorInvalidValue
      - hipGraphInstantiateWithParams: {pGraphExec: {out: exec}, graph: g, instantiateParams: nullptr}
        expect_error: hipErrorInvalidValue
  - name: bad flags
    origin: Unit_hipGraphInstantiateWithParams_Negative
    matrix: {flags: [2**20, hipGraphInstantiateFlagUpload | hipGraphInstantiateFlagUseNodePriority]}
    skip: {when: platform == 'nvidia' and flags != 2**20, reason: CUDA lets these two flags be combined}
    steps:
      - create_graph: g
      - hipGraphInstantiateWithParams:
          {pGraphExec: {out: exec}, graph: g, instantiateParams: {out: params, init: {flags: flags}}}
        expect_error: hipErrorInvalidValue
      - check: params.result_out == hipGraphInstantiateError
