title: Managed memory is shared by the host and kernels, wherever it is attached or prefetched
tags: [memory]
kernels: [common.hip]
skip: {when: not device.managedMemory, reason: the device has no managed memory}
buffers:
  data: {memory: managed, dtype: int32, count: 1024, init: arange(1024)}
steps:
  - create_stream: s
sections:
  - name: attached to a stream
    origin:
      - Unit_hipStreamAttachMemAsync_Positive_Basic
      - Contract_ManagedMemory_MallocManaged_ReturnsUsablePointer
      - Contract_ManagedMemory_FreeManagedPointer_Succeeds
      - Contract_StreamAttach_ManagedOnCreatedStream_Succeeds
    matrix: {first: [hipMemAttachGlobal, hipMemAttachHost], then: [hipMemAttachGlobal, hipMemAttachSingle]}
    steps:
      - hipMallocManaged: {dev_ptr: {out: p}, size: 400, flags: first}
      - view_buffer: {name: ints, at: p, memory: managed, dtype: int32, count: 100}
      - write_buffer: {buffer: ints, value: arange(100)}
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: p, length: 0, flags: then}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [ints, 100], stream: s}
      - synchronize: s
      - check_buffer: {buffer: ints, equals: arange(100) + 1}
      - hipFree: {ptr: p}
  - name: prefetched to each device and back
    origin: [Unit_hipMemPrefetchAsync_Basic, Contract_ManagedMemory_PrefetchAsync_SucceedsWhenSupported]
    matrix: {d: [0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: d}
      - create_stream: own
      - hipMemPrefetchAsync: {dev_ptr: data, count: 4096, device: d, stream: own}
      - launch: {function: increment<int>, grid: 2, block: 64, args: [data, 1024], stream: own}
      - hipMemPrefetchAsync: {dev_ptr: data, count: 4096, device: hipCpuDeviceId, stream: own}
      - synchronize: own
      - check_buffer: {buffer: data, equals: arange(1024) + 1}
  - name: allocating with bad arguments
    origin: Unit_hipMallocManaged_Negative
    matrix: {flags: [hipMemAttachGlobal, hipMemAttachHost], unknown: [0, 145, hipMemAttachGlobal | hipMemAttachHost]}
    steps:
      - {hipMallocManaged: {dev_ptr: nullptr, size: 1024, flags: flags}, expect_error: hipErrorInvalidValue}
      - {hipMallocManaged: {dev_ptr: nullptr, size: 0, flags: unknown}, expect_error: hipErrorInvalidValue}
      - {hipMallocManaged: {dev_ptr: {out: p}, size: 1024, flags: unknown}, expect_error: hipErrorInvalidValue}
      - {hipMallocManaged: {dev_ptr: {out: p}, size: 0, flags: flags}, expect_error: {amd: hipErrorInvalidValue}}
  - name: prefetching with bad arguments
    steps:
      - {hipMemPrefetchAsync: {dev_ptr: nullptr, count: 4096, device: 0, stream: s}, expect_error: hipErrorInvalidValue}
      - {hipMemPrefetchAsync: {dev_ptr: data, count: 0, device: 0, stream: s}, expect_error: hipErrorInvalidValue}
      - {hipMemPrefetchAsync: {dev_ptr: data, count: 4097, device: 0, stream: s}, expect_error: hipErrorInvalidValue}
      - hipMemPrefetchAsync: {dev_ptr: data, count: 4096, device: device_count, stream: s}
        expect_error: hipErrorInvalidDevice
  - name: attaching with bad arguments
    steps:
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: nullptr, length: 0, flags: hipMemAttachSingle}
        expect_error: hipErrorInvalidValue
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: data, length: 2048, flags: hipMemAttachSingle}
        expect_error: hipErrorInvalidValue
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: data, length: 0, flags: hipMemAttachGlobal | hipMemAttachHost}
        expect_error: hipErrorInvalidValue
      - hipStreamAttachMemAsync: {stream: nullptr, dev_ptr: data, length: 0, flags: hipMemAttachSingle}
        expect_error: hipErrorInvalidValue
