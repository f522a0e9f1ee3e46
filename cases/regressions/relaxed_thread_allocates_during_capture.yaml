title: A thread in relaxed mode may allocate while one of its streams is captured
origin: https://github.com/ROCm/legacy-rocm-build/issues/6681
tags: [regression, capture]
matrix: {flags: [hipStreamDefault, hipStreamNonBlocking]}
blocks:
  the_capture_is_unharmed:
    steps:
      - end_capture: {name: g, stream: captured}
      - check_graph: {node_count: 0}
      - check: address != nullptr
steps:
  - create_stream: {name: captured, flags: flags}
  - create_stream: {name: other, flags: hipStreamNonBlocking}
  - begin_capture: {stream: captured, mode: hipStreamCaptureModeGlobal}
  - hipThreadExchangeStreamCaptureMode: {mode: {out: before, init: hipStreamCaptureModeRelaxed}}
sections:
  - name: by hipMalloc
    steps:
      - hipMalloc: {ptr: {out: address}, size: 256}
      - use: the_capture_is_unharmed
  - name: by hipMallocAsync on another stream
    steps:
      - hipMallocAsync: {dev_ptr: {out: address}, size: 256, stream: other}
        xfail:
          when: platform == 'amd' and hip_version >= (6, 4) and flags == hipStreamDefault
          last_seen: 7.2
          code: hipErrorStreamCaptureUnsupported
          reason: a blocking stream's capture forbids it, whatever the thread's mode
      - use: the_capture_is_unharmed
