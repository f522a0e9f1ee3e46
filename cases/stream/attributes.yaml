title: A stream keeps its policy of synchronisation, and hands it on
tags: [stream]
kernels: [common.hip]
include: [work.blocks.yaml]
let:
  attribute: hipLaunchAttributeSynchronizationPolicy
steps:
  - create_stream: first
  - create_stream: second
sections:
  - name: work completes under each policy
    origin: [Unit_hipStreamSetAttribute_hipStreamGetAttribute_Basic, Contract_StreamAttributes_SyncPolicy_RoundTrips]
    matrix:
      policy: [hipSyncPolicyAuto, hipSyncPolicySpin, hipSyncPolicyYield, hipSyncPolicyBlockingSync]
    buffers:
      input: {memory: host, dtype: int32, count: 64, init: arange(64)}
      data: {memory: device, dtype: int32, count: 64}
      output: {memory: host, dtype: int32, count: 64}
    steps:
      - hipStreamSetAttribute: {stream: first, attr: attribute, value: {syncPolicy: policy}}
      - hipStreamGetAttribute: {stream: first, attr: attribute, value_out: {out: got}}
      - check: got.syncPolicy == policy
      - use: {block: square_row, with: {s: first, row: 0}}
      - synchronize: first
      - check_buffer: {buffer: output, equals: arange(64) ** 2}
  - name: copied to another stream
    origin: [Unit_hipStreamCopyAttributes_Basic, Contract_StreamAttributes_CopyAttributes_PropagatesToDestination]
    matrix:
      route:
        - {src: first, dst: second, policy: hipSyncPolicySpin}
        - {src: nullptr, dst: hipStreamLegacy, policy: hipSyncPolicyYield}
        - {src: hipStreamPerThread, dst: second, policy: hipSyncPolicyBlockingSync}
    steps:
      - hipStreamSetAttribute: {stream: route.src, attr: attribute, value: {syncPolicy: route.policy}}
      - hipStreamCopyAttributes: {dst: route.dst, src: route.src}
      - hipStreamGetAttribute: {stream: route.dst, attr: attribute, value_out: {out: got}}
      - check: got.syncPolicy == route.policy
  - name: its priority is an attribute too
    origin: Contract_StreamAttributes_Priority_RoundTrips
    steps:
      - hipDeviceGetStreamPriorityRange: {leastPriority: {out: low}, greatestPriority: {out: high}}
      - create_stream: {name: urgent, priority: high}
      - hipStreamGetAttribute: {stream: urgent, attr: hipLaunchAttributePriority, value_out: {out: got}}
      - check: got.priority == high
  - name: no such attribute or policy
    origin: &refusals [Unit_hipStreamGetAttribute_Negative, Unit_hipStreamSetAttribute_Negative]
    steps:
      - {hipStreamGetAttribute: {stream: first, attr: -1, value_out: {out: got}}, expect_error: hipErrorInvalidValue}
      - hipStreamSetAttribute: {stream: first, attr: -1, value: {syncPolicy: hipSyncPolicyAuto}}
        expect_error: hipErrorInvalidValue
      - {hipStreamSetAttribute: {stream: first, attr: attribute, value: {syncPolicy: -1}}, expect_error: hipErrorInvalidValue}
  - name: no value, or no such stream
    origin: *refusals
    skip: {when: platform == 'nvidia', reason: CUDA does not check these pointers}
    steps:
      - {hipStreamGetAttribute: {stream: first, attr: attribute, value_out: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipStreamSetAttribute: {stream: first, attr: attribute, value: nullptr}, expect_error: hipErrorInvalidValue}
      - hipStreamGetAttribute: {stream: -1, attr: attribute, value_out: {out: got}}
        expect_error: hipErrorInvalidResourceHandle
      - hipStreamSetAttribute: {stream: -1, attr: attribute, value: {syncPolicy: hipSyncPolicyAuto}}
        expect_error: hipErrorInvalidResourceHandle
