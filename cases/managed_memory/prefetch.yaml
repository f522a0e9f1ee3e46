title: A prefetch is work in its stream, and keeps the data
tags: [memory]
kernels: [common.hip]
include: [advice.blocks.yaml]
skip: {when: not device.concurrentManagedAccess, reason: the device cannot prefetch}
let: {n: 1026, none: hipInvalidDeviceId}
buffers:
  data: {memory: managed, dtype: int32, count: n, init: arange(n)}
steps:
  - create_stream: own
sections:
  - name: it does not make the host wait
    origin: Unit_hipMemPrefetchAsync_Sync_Behavior
    matrix: {s: [nullptr, hipStreamPerThread, own]}
    steps:
      - hold_stream: s
      - hipMemPrefetchAsync: {dev_ptr: data, count: 4096, device: 0, stream: s}
      - {hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}
      - release_stream: s
      - synchronize: s
      - use: {block: read_state, with: {bytes: 4096}}
      - check: last == 0
  - name: of a size that is no multiple of a page
    origin: Unit_hipMemPrefetchAsync_NonPageSz
    let: {s: own}
    steps:
      - use: {block: prefetch, with: {d: 0}}
      - launch: {function: square<int>, grid: 3, block: 512, args: [data, data, n], stream: s}
      - synchronize: s
      - check_buffer: {buffer: data, equals: arange(n) ** 2}
  - name: the operands of a timed kernel, there and back
    origin: Unit_hipMallocManaged_Advanced
    let: {s: nullptr}
    buffers:
      other: {memory: managed, dtype: int32, count: 64, init: 7}
      sums: {memory: managed, dtype: int32, count: 64}
    steps:
      - use: {block: advise, with: {advice: hipMemAdviseSetReadMostly, d: hipCpuDeviceId}}
      - hipMemPrefetchAsync: {dev_ptr: other, count: sizeof(other), device: 0, stream: s}
      - use: {block: prefetch, with: {d: 0}}
      - use: {block: check_state, with: {expected: [1, none, 0, none]}}
      - create_event: start
      - create_event: stop
      - record_event: start
      - launch: {function: add<int>, grid: 1, block: 64, args: [data, other, sums, 64]}
      - record_event: stop
      - hipMemPrefetchAsync: {dev_ptr: other, count: sizeof(other), device: hipCpuDeviceId, stream: s}
      - synchronize: device
      - hipEventElapsedTime: {ms: {out: took}, start: start, stop: stop}
      - check: took >= 0 and other == 7 and sums == arange(64) + 7
