title: A host function runs in its stream's order
tags: [stream]
kernels: [common.hip]
buffers:
  input: {memory: pinned, dtype: int32, count: 128, init: arange(128)}
  output: {memory: pinned, dtype: int32, count: 128}
blocks:
  square_and_inspect:
    parameters: [s, row]
    steps:
      - hipMallocAsync: {dev_ptr: {out: data}, size: 256, stream: s}
      - memcpy: {dst: data, src: ptr(input) + 256 * row, bytes: 256, kind: hipMemcpyHostToDevice, stream: s}
      - launch: {function: square<int>, grid: 1, block: 64, args: [data, data, 64], stream: s}
      - memcpy: {dst: ptr(output) + 256 * row, src: data, bytes: 256, kind: hipMemcpyDeviceToHost, stream: s}
      - hipLaunchHostFunc: {stream: s, fn: inspect, userData: row}
      - hipFreeAsync: {dev_ptr: data, stream: s}
steps:
  - create_stream: created
sections:
  - name: it is given its data
    origin: [Unit_hipLaunchHostFunc_basic, Contract_StreamCallbacks_LaunchHostFunc_InvokesExactlyOnce]
    steps:
      - create_callback: {name: inspect, steps: [check: userData == 0xFFFFFFFF]}
      - hipLaunchHostFunc: {stream: created, fn: inspect, userData: 0xFFFFFFFF}
      - synchronize: created
      - check: callbacks == [inspect]
  - name: on each kind of stream
    origin: Unit_hipLaunchHostFunc_streams
    matrix: {s: [created, nullptr, hipStreamPerThread]}
    steps:
      - create_callback: {name: inspect, steps: [check: "output[:64] == arange(64) ** 2"]}
      - use: {block: square_and_inspect, with: {s: s, row: 0}}
      - hipStreamSynchronize: {stream: s}
      - check: callbacks == [inspect]
  - name: on two streams at once
    origin:
      - Unit_hipLaunchHostFunc_multistreams
      - Unit_hipLaunchHostFunc_Samepriority
      - Unit_hipLaunchHostFunc_Diffpriority
    matrix: {kind: [hipStreamDefault, hipStreamNonBlocking], priorities: [[0, 0], [-100, 100]]}
    steps:
      - create_callback:
          name: inspect
          steps: [check: "output[64 * userData:64 * userData + 64] == (arange(64) + 64 * userData) ** 2"]
      - create_stream: {name: first, flags: kind, priority: "priorities[0]"}
      - create_stream: {name: second, flags: kind, priority: "priorities[1]"}
      - use: {block: square_and_inspect, with: {s: first, row: 0}}
      - use: {block: square_and_inspect, with: {s: second, row: 1}}
      - synchronize: first
      - synchronize: second
      - check: callbacks == [inspect, inspect]
  - name: on each device
    origin: Unit_hipLaunchHostFunc_multidevice
    matrix: {ordinal: [0, 1]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - create_stream: local
      - create_callback: {name: inspect, steps: [check: "output[:64] == arange(64) ** 2"]}
      - use: {block: square_and_inspect, with: {s: local, row: 0}}
      - synchronize: local
      - check: callbacks == [inspect]
  - name: several run in the order of their launch
    origin: Contract_StreamCallbacks_LaunchHostFunc_OrdersBeforeLaterWork
    steps:
      - create_callback: first
      - create_callback: second
      - hold_stream: created
      - repeat:
          for: each
          in: [second, first, second]
          steps: [hipLaunchHostFunc: {stream: created, fn: each, userData: nullptr}]
      - check: callbacks == []
      - release_stream: created
      - synchronize: created
      - check: callbacks == [second, first, second]
  - name: no function
    origin: Unit_hipLaunchHostFunc_Negative
    steps:
      - {hipLaunchHostFunc: {stream: created, fn: nullptr, userData: nullptr}, expect_error: hipErrorInvalidValue}
