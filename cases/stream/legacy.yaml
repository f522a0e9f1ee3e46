title: hipStreamLegacy is another name for the null stream
tags: [stream]
kernels: [common.hip]
buffers:
  input: {memory: host, dtype: int32, count: 64, init: arange(64)}
  output: {memory: host, dtype: int32, count: 64}
sections:
  - name: a chain of copies
    origin: Unit_hipMemcpyAsync_H2H-H2D-D2H-H2PinMem
    matrix: {by_way_of: [host, pinned, device]}
    buffers:
      first: {memory: by_way_of, dtype: int32, count: 64}
      second: {memory: by_way_of, dtype: int32, count: 64}
    steps:
      - let:
          there: hipMemcpyHostToDevice if by_way_of == 'device' else hipMemcpyHostToHost
          across: hipMemcpyDeviceToDevice if by_way_of == 'device' else hipMemcpyHostToHost
          back: hipMemcpyDeviceToHost if by_way_of == 'device' else hipMemcpyHostToHost
      - hipMemcpyWithStream: {dst: first, src: input, sizeBytes: 256, kind: there, stream: hipStreamLegacy}
      - hipMemcpyWithStream: {dst: second, src: first, sizeBytes: 256, kind: across, stream: hipStreamLegacy}
      - hipMemcpyWithStream: {dst: output, src: second, sizeBytes: 256, kind: back, stream: hipStreamLegacy}
      - check_buffer: {buffer: output, equals: arange(64)}
  - name: prefetching managed memory
    buffers:
      shared: {memory: managed, dtype: int32, count: 64, init: arange(64)}
    steps:
      - hipMemPrefetchAsync: {dev_ptr: shared, count: 256, device: 0, stream: hipStreamLegacy}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [shared, 64]}
      - hipMemPrefetchAsync: {dev_ptr: shared, count: 256, device: hipCpuDeviceId, stream: hipStreamLegacy}
      - hipStreamSynchronize: {stream: hipStreamLegacy}
      - check_buffer: {buffer: shared, equals: arange(64) + 1}
  - name: a query sees the null stream's work
    steps:
      - hold_stream: nullptr
      - {hipStreamQuery: {stream: hipStreamLegacy}, expect_error: hipErrorNotReady}
      - release_stream: nullptr
      - hipStreamSynchronize: {stream: hipStreamLegacy}
      - hipStreamQuery: {stream: hipStreamLegacy}
  - name: it has the null stream's priority
    steps:
      - hipStreamGetPriority: {stream: hipStreamLegacy, priority: {out: priority}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          status: crash
          reason: it takes the constant for a stream's address
      - check: priority == 0
  - name: it has the null stream's flags
    steps:
      - hipStreamGetFlags: {stream: hipStreamLegacy, flags: {out: flags}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          status: crash
          reason: it takes the constant for a stream's address
      - check: flags == hipStreamDefault
  - name: it has the null stream's device
    steps:
      - hipStreamGetDevice: {stream: hipStreamLegacy, device: {out: owner}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          status: crash
          reason: it takes the constant for a stream's address
      - check: owner == 0
