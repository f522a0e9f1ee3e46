blocks:
  # Names `cells`, 1,024 words of type T in the given place (a signal is one word), and `base`, their address for HIP.
  place_cells:
    steps:
      - let: {size: 1 if place == 'signal' else 1024, offsets: "[0] if place == 'signal' else [0, 1, 2, 3, 31, 1023]"}
      - hipMalloc: {ptr: {out: base}, size: size * sizeof(T)}
        when: place == 'device'
      - hipExtMallocWithFlags: {ptr: {out: base}, sizeBytes: 8, flags: hipMallocSignalMemory}
        when: place == 'signal'
      - hipHostRegister: {hostPtr: pageable, sizeBytes: sizeof(pageable), flags: 0}
        when: place in ['registered', 'mapped']
      - let: {base: ptr(pageable)}
        when: place in ['registered', 'mapped']
      - view_buffer: {name: cells, at: base, memory: device, dtype: T, count: size}
        when: place == 'device'
      - view_buffer: {name: cells, at: base, memory: host, dtype: T, count: size}
        when: place != 'device'
      - hipHostGetDevicePointer: {devPtr: {out: base}, hstPtr: pageable, flags: 0}
        when: place == 'mapped'
  wait_and_mark:
    parameters: [mark]
    steps:
      - hipStreamWaitValue32: {stream: s, ptr: base + 4 * offset, value: value, flags: condition, mask: mask}
        when: sizeof(T) == 4
      - hipStreamWaitValue64: {stream: s, ptr: base + 8 * offset, value: value, flags: condition, mask: mask}
        when: sizeof(T) == 8
      - hipStreamWriteValue32: {stream: s, ptr: progress, value: mark, flags: 0}
      - record_event: {event: passed, stream: s}
  # A wait blocks while its word is `unmet` and ends when it becomes `met`. A second wait then does not block at all.
  wait_until_met:
    parameters: [condition, value, mask, unmet, met]
    steps:
      - create_stream: {name: s, flags: hipStreamNonBlocking}
      - create_event: arrived
      - create_event: passed
      - repeat:
          for: offset
          in: offsets
          steps:
            - write_buffer: {buffer: cells, value: unmet}
            - hipStreamWriteValue32: {stream: s, ptr: progress, value: 1, flags: 0}
            - record_event: {event: arrived, stream: s}
            - use: {block: wait_and_mark, with: {mark: 2}}
            - synchronize: arrived
            - {hipEventQuery: {event: passed}, expect_error: hipErrorNotReady}
            - let: {while_unmet: progress}  # judged later, since a failure here would leave the stream waiting
            - write_buffer: {buffer: cells, value: "where(arange(size) == offset, met, unmet)"}
            - synchronize: s
            - check: while_unmet == 1 and progress == 2
            - use: {block: wait_and_mark, with: {mark: 3}}
            - synchronize: s
            - hipEventQuery: {event: passed}
            - check_buffer: {buffer: progress, equals: 3}
