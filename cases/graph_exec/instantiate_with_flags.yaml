title: hipGraphInstantiateWithFlags takes flags, and hipGraphExecGetFlags gives them back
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
    origin:
      - Unit_hipGraphInstantiateWithFlags_DependencyGraph
      - Unit_hipGraphInstantiateWithFlags_StreamCapture
      - Contract_GraphExecLifecycle_InstantiateWithFlags_ZeroFlag_LaunchSucceeds
    matrix:
      captured: [false, true]
      flags: [0, hipGraphInstantiateFlagAutoFreeOnLaunch, hipGraphInstantiateFlagUseNodePriority]
    steps:
      - use: build_or_capture_sum
      - hipGraphInstantiateWithFlags: {pGraphExec: {out: exec}, graph: g, flags: flags}
      - use: {block: launch_sum, with: {executable: exec, queue: trunk if captured else nullptr}}
  - name: while a peer device is current
    origin:
      - Unit_hipGraphInstantiateWithFlags_DependencyGraphDeviceCtxtChg
      - Unit_hipGraphInstantiateWithFlags_StreamCaptureDeviceContextChg
    skip: {when: device_count < 2, reason: needs two devices}
    matrix: {captured: [false, true]}
    steps:
      - use: build_or_capture_sum
      - hipSetDevice: {deviceId: 1}
      - hipDeviceEnablePeerAccess: {peerDeviceId: 0, flags: 0}
      - hipGraphInstantiateWithFlags: {pGraphExec: {out: exec}, graph: g, flags: 0}
      - use: {block: launch_sum, with: {executable: exec, queue: trunk if captured else nullptr}}
        xfail:
          - when: platform == 'amd' and hip_version >= (7, 2) and captured
            last_seen: 7.2
            status: crash
            reason: it crashes on a stream of another device when the graph has several branches
          - when: platform == 'amd' and hip_version >= (7, 2) and not captured
            last_seen: 7.2
            reason: a copy on the stream of the graph's device waits for a marker that precedes its parent node
  - name: freeing on launch keeps the memory in use level
    origin: Unit_hipGraphInstantiateWithFlags_FlagAutoFreeOnLaunch_check
    steps:
      - create_graph: g
      - add_node: {name: allocate, alloc: {out: address, bytes: 2**21}}
      - hipGraphInstantiateWithFlags:
          {pGraphExec: {out: exec}, graph: g, flags: hipGraphInstantiateFlagAutoFreeOnLaunch}
      - create_stream: stream
      - repeat:
          for: i
          in: arange(3)
          steps:
            - launch_graph: {exec: exec, stream: stream}
            - synchronize: stream
            - hipDeviceGraphMemTrim: {device: 0}
            - hipDeviceGetGraphMemAttribute:
                {device: 0, attr: hipGraphMemAttrUsedMemCurrent, value: {out: "used[i]", type: size_t}}
            - hipDeviceGetGraphMemAttribute:
                {device: 0, attr: hipGraphMemAttrReservedMemCurrent, value: {out: "reserved[i]", type: size_t}}
            - check: used[i] == used[0] >= 2**21 and reserved[i] == reserved[0]
      - hipFree: {ptr: address}
  - name: bad arguments
    origin: [Unit_hipGraphInstantiateWithFlags_Negative, Contract_GraphExecLifecycle_InvalidArgs_AreRejected]
    steps:
      - create_graph: g
      - hipGraphInstantiateWithFlags: {pGraphExec: nullptr, graph: g, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipGraphInstantiateWithFlags: {pGraphExec: {out: exec}, graph: nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipGraphInstantiateWithFlags:  # uploading needs a stream, which only hipGraphInstantiateWithParams takes
          pGraphExec: {out: exec}
          graph: g
          flags: hipGraphInstantiateFlagUpload | hipGraphInstantiateFlagUseNodePriority
        expect_error: hipErrorInvalidValue
  - name: reading the flags
    origin:
      - Contract_GraphExecLifecycle_ExecGetFlags_ReflectsZero
      - Contract_GraphExecLifecycle_ExecGetFlags_ReflectsAutoFreeOnLaunch
    matrix: {flags: [0, hipGraphInstantiateFlagAutoFreeOnLaunch, hipGraphInstantiateFlagUseNodePriority]}
    steps:
      - use: build_sum
      - hipGraphInstantiateWithFlags: {pGraphExec: {out: exec}, graph: g, flags: flags}
      - hipGraphExecGetFlags: {graphExec: exec, flags: {out: reported}}
      - check: reported == flags
        xfail:
          when: platform == 'nvidia' and flags == hipGraphInstantiateFlagUseNodePriority
          reason: CUDA 13 leaves this flag out
  - name: reading the flags with null arguments
    origin: Contract_GraphExecLifecycle_InvalidArgs_AreRejected
    steps:
      - create_graph: g
      - instantiate: exec
      - hipGraphExecGetFlags: {graphExec: nullptr, flags: {out: reported}}
        expect_error: hipErrorInvalidValue
      - hipGraphExecGetFlags: {graphExec: exec, flags: nullptr}
        expect_error: hipErrorInvalidValue
