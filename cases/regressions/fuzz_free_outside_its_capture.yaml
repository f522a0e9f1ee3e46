title: Memory that a capture allocates cannot be freed in the null stream while the capture lasts
tags: [regression, capture, memory]
steps:
  - create_stream: s
  - begin_capture: s
  - hipMallocAsync: {dev_ptr: {out: p}, size: 64, stream: s}
  - hipFreeAsync: {dev_ptr: p, stream: nullptr}
    expect_error: any
    xfail:
      - when: platform == 'amd' and hip_version <= (6, 3)
        code: hipSuccess
        reason: the free is let through
      - when: platform == 'amd' and hip_version >= (6, 4)
        last_seen: 7.2
        status: crash
        reason: it crashes on memory that the graph has yet to allocate
