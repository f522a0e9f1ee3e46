title: The host sees what kernels write into pinned, managed and fine-grained memory
tags: [memory]
kernels: [common.hip]
blocks:
  # However the host waits, it then sees the kernel's values.
  check_visible:
    parameters: [release]
    steps:
      - view_buffer: {name: data, at: p, memory: pinned, dtype: int32, count: 64}
      - create_stream: s
      - create_event: {name: done, flags: release}
      - repeat:
          for: way
          times: 3
          steps:
            - launch: {function: fill<int>, grid: 1, block: 64, args: [data, -42, 64]}
            - synchronize: device
            - launch: {function: fill<int>, grid: 1, block: 64, args: [data, 13 + way, 64], stream: s}
            - record_event: {event: done, stream: s}
            - {when: way == 0, synchronize: device}
            - {when: way == 1, synchronize: s}
            - {when: way == 2, synchronize: done}
            - check_buffer: {buffer: data, equals: 13 + way}
sections:
  - name: pinned by default
    origin: Unit_hipHostMalloc_Default
    steps:
      - hipHostMalloc: {ptr: {out: p}, size: 256, flags: hipHostMallocDefault}
      - use: {block: check_visible, with: {release: 0}}
  - name: pinned, coherent or not
    origin: [Unit_hipHostMalloc_Coherent, Unit_hipHostMalloc_NonCoherent]
    skip: {when: platform == 'nvidia', reason: these flags are AMD's}
    matrix:
      flags:
        - {memory: hipHostMallocCoherent, event: hipEventReleaseToDevice}
        - {memory: hipHostMallocCoherent, event: hipEventReleaseToSystem}
        - {memory: hipHostMallocNonCoherent, event: hipEventReleaseToSystem}
    steps:
      - hipHostMalloc: {ptr: {out: p}, size: 256, flags: flags.memory}
      - use: {block: check_visible, with: {release: flags.event}}
  - name: mapped operands of a sum
    origin: Unit_hipHostMalloc_Basic
    buffers:
      b: {memory: pinned, dtype: float32, count: 64, init: 2 * arange(64)}
      there: {memory: device, dtype: float32, count: 64}
    steps:
      - hipHostMalloc: {ptr: {out: p}, size: 256, flags: hipHostMallocWriteCombined | hipHostMallocMapped}
      - hipHostMalloc: {ptr: {out: q}, size: 256, flags: hipHostMallocMapped}
      - hipHostGetDevicePointer: {devPtr: {out: mapped_a}, hstPtr: p, flags: 0}
      - hipHostGetDevicePointer: {devPtr: {out: mapped_c}, hstPtr: q, flags: 0}
      - view_buffer: {name: a, at: p, memory: pinned, dtype: float32, count: 64}
      - view_buffer: {name: c, at: q, memory: pinned, dtype: float32, count: 64}
      - write_buffer: {buffer: a, value: arange(64)}
      - memcpy: {dst: there, src: b}
      - launch: {function: add<float>, grid: 1, block: 64, args: [mapped_a, there, mapped_c, 64]}
      - hipMemcpy: {dst: q, src: mapped_c, sizeBytes: 256, kind: hipMemcpyDeviceToHost}
      - synchronize: device
      - check_buffer: {buffer: c, equals: 3 * arange(64)}
  - name: with bad arguments
    origin: [Unit_hipHostMalloc_Negative, Unit_hipHostGetDevicePointer_NullCheck]
    buffers:
      data: {memory: pinned, dtype: int32, count: 1}
    steps:
      - {hipHostGetDevicePointer: {devPtr: nullptr, hstPtr: data, flags: 0}, expect_error: hipErrorInvalidValue}
      - when: platform == 'amd'
        hipHostMalloc: {ptr: {out: p, init: 1}, size: 256, flags: hipHostMallocCoherent | hipHostMallocNonCoherent}
        expect_error: hipErrorInvalidValue
      - {when: platform == 'amd', check: p == 0}
  - name: managed, with a coarse grain
    origin: Unit_hipMallocManaged_CoherentTstWthAdvise
    matrix: {flags: [hipMemAttachGlobal, hipMemAttachHost]}
    steps:
      - hipMallocManaged: {dev_ptr: {out: p}, size: 4, flags: flags}
      - {when: platform == 'amd', hipMemAdvise: {dev_ptr: p, count: 4, advice: hipMemAdviseSetCoarseGrain, device: 0}}
      - view_buffer: {name: cell, at: p, memory: managed, dtype: int32, count: 1}
      - write_buffer: {buffer: cell, value: 9}
      - create_stream: s
      - launch: {function: square<int>, grid: 1, block: 1, args: [cell, cell, 1], stream: s}
      - synchronize: s
      - check_buffer: {buffer: cell, equals: 81}
  - name: device memory has a coarse grain
    origin: Unit_hipMalloc_CoherentTst
    skip: {when: platform == 'nvidia', reason: this attribute is AMD's}
    buffers:
      data: {memory: device, dtype: int32, count: 1}
    steps:
      - hipMemRangeGetAttribute:
          {data: {out: mode, type: int}, data_size: 4, attribute: hipMemRangeAttributeCoherencyMode, dev_ptr: data, count: 4}
      - check: mode == hipMemRangeCoherencyModeCoarseGrain
