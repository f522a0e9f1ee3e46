title: hipDeviceSynchronize waits for every stream of the current device
tags: [devices]
kernels: [common.hip]
matrix: {d: [0, 1]}
skip: {when: d >= device_count, reason: needs two devices}
buffers:
  first: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
  second: {memory: pinned, dtype: int32, count: 64, init: 100 + arange(64)}
blocks:
  held_increment:
    parameters: [s, address]
    steps:
      - hipMalloc: {ptr: {out: data}, size: 256}
      - memcpy: {dst: data, src: address, bytes: 256, kind: hipMemcpyHostToDevice, stream: s}
      - hold_stream: s
      - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
      - memcpy: {dst: address, src: data, bytes: 256, kind: hipMemcpyDeviceToHost, stream: s}
steps:
  - hipSetDevice: {deviceId: d}
  - create_stream: blocking
sections:
  - name: with no work
    origin: Unit_hipDeviceSynchronize_Positive_Empty_Streams
    steps:
      - hipDeviceSynchronize: {}
  - name: the null stream
    origin: Unit_hipDeviceSynchronize_Positive_Nullstream
    steps:
      - use: {block: held_increment, with: {s: nullptr, address: ptr(first)}}
      - check_buffer: {buffer: first, equals: arange(64)}
      - release_stream: nullptr
      - hipDeviceSynchronize: {}
      - check_buffer: {buffer: first, equals: arange(64) + 1}
  - name: blocking and non-blocking streams
    origin: Unit_hipDeviceSynchronize_Functional
    steps:
      - create_stream: {name: non_blocking, flags: hipStreamNonBlocking}
      - use: {block: held_increment, with: {s: blocking, address: ptr(first)}}
      - use: {block: held_increment, with: {s: non_blocking, address: ptr(second)}}
      - check_buffer: {buffer: second, equals: arange(64) + 100}
      - release_stream: blocking
      - release_stream: non_blocking
      - hipDeviceSynchronize: {}
      - check_buffer: {buffer: first, equals: arange(64) + 1}
      - check_buffer: {buffer: second, equals: arange(64) + 101}
