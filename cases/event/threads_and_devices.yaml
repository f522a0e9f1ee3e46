title: A thread for each device times its own copies and kernel, in two rounds
origin: [Unit_hipEventMGpuMThreads_1, Unit_hipEventMGpuMThreads_2, Unit_hipEventMGpuMThreads_3]
tags: [event]
kernels: [common.hip]
buffers:
  rows: {memory: host, dtype: int32, count: 64 * device_count, init: arange(64 * device_count)}
blocks:
  lap:
    steps:
      - record_event: stops[d]
      - synchronize: stops[d]
      - hipEventElapsedTime: {ms: {out: "times[d]"}, start: "starts[d]", stop: "stops[d]"}
      - check: times[d] > 0
      - record_event: starts[d]
  round:
    steps:
      - hipSetDevice: {deviceId: d}
      - create_event: starts[d]
      - create_event: stops[d]
      - hipMalloc: {ptr: {out: "data[d]"}, size: 256}
      - record_event: starts[d]
      - memcpy: {dst: "data[d]", src: ptr(rows) + 256 * d, bytes: 256, kind: hipMemcpyHostToDevice}
      - use: lap
      - launch: {function: increment<int>, grid: 1, block: 64, args: ["data[d]", 64]}
      - use: lap
      - memcpy: {dst: ptr(rows) + 256 * d, src: "data[d]", bytes: 256, kind: hipMemcpyDeviceToHost}
      - use: lap
steps:
  - repeat: {times: 2, steps: [threads: {for: d, in: arange(device_count), steps: [use: round]}]}
  - check_buffer: {buffer: rows, equals: arange(64 * device_count) + 2}
