title: hipGraphUpload prepares an executable graph without running it
tags: [graph_exec]
kernels: [common.hip]
include: [../graph/sum.blocks.yaml]
matrix: {ordinal: [0, 1]}
skip: {when: ordinal >= device_count, reason: needs two devices}
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200, init: 0}
  a_dev: {memory: device, dtype: int32, count: 200, device: ordinal}
  b_dev: {memory: device, dtype: int32, count: 200, device: ordinal}
  total_dev: {memory: device, dtype: int32, count: 200, device: ordinal}
blocks:
  upload_and_launch:
    steps:
      - instantiate: exec
      - hipGraphUpload: {graphExec: exec, stream: stream}
      - hipStreamSynchronize: {stream: stream}
      - check_buffer: {buffer: total, equals: 0}
      - use: {block: launch_sum, with: {executable: exec, queue: stream}}
steps:
  - hipSetDevice: {deviceId: ordinal}
  - create_stream: created
sections:
  - name: on each kind of stream
    origin:
      - Unit_hipGraphUpload_Functional
      - Unit_hipGraphUpload_Functional_multidevice_test
      - Contract_GraphExecLifecycle_Upload_ThenLaunchSucceeds
    matrix: {captured: [false, true], stream: [created, nullptr, hipStreamPerThread]}
    steps:
      - use: build_or_capture_sum
      - use: upload_and_launch
  - name: on a stream of the first device
    origin: Unit_hipGraphUpload_Functional_multidevice_test
    matrix: {captured: [false, true]}
    steps:
      - hipSetDevice: {deviceId: 0}
      - create_stream: stream
      - hipSetDevice: {deviceId: ordinal}
      - use: build_or_capture_sum
      - instantiate: exec
      - hipGraphUpload: {graphExec: exec, stream: stream}
      - synchronize: stream
      - check_buffer: {buffer: total, equals: 0}
      - use: {block: launch_sum, with: {executable: exec, queue: stream}}  # a fault shows at the launch or after it
        xfail:
          - when: platform == 'amd' and hip_version < (7, 2) and ordinal == 1
            reason: the kernels run on the stream's device, which has no access to their memory
          - when: platform == 'amd' and hip_version >= (7, 2) and ordinal == 1
            last_seen: 7.2
            status: crash
            reason: it crashes on a stream of another device when the graph has several branches
  - name: captured at one priority and uploaded at another
    origin: Unit_hipGraphUpload_Functional_With_Priority_Stream
    steps:
      - hipDeviceGetStreamPriorityRange: {leastPriority: {out: least}, greatestPriority: {out: greatest}}
      - create_stream: {name: slow, priority: least}
      - create_stream: {name: stream, priority: greatest}
      - begin_capture: slow
      - memcpy: {dst: a_dev, src: a, stream: slow}
      - memcpy: {dst: b_dev, src: b, stream: slow}
      - launch: {function: add<int>, grid: 2, block: 64, args: [a_dev, b_dev, total_dev, 200], stream: slow}
      - memcpy: {dst: total, src: total_dev, stream: slow}
      - end_capture: {name: g, stream: slow}
      - use: upload_and_launch
  - name: a null or destroyed executable
    origin: [Unit_hipGraphUpload_Negative_Parameters, Contract_GraphExecLifecycle_InvalidArgs_AreRejected]
    steps:
      - hipGraphUpload: {graphExec: nullptr, stream: created}
        expect_error: hipErrorInvalidValue
      - create_graph: g
      - instantiate: exec
      - hipGraphUpload: {graphExec: exec, stream: nullptr}
      - hipGraphUpload: {graphExec: exec, stream: hipStreamPerThread}
      - destroy: exec
      - hipGraphUpload: {graphExec: exec, stream: hipStreamPerThread}
        expect_error: hipErrorInvalidValue
