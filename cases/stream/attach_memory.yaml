title: Managed memory can be attached to a stream
tags: [stream]
kernels: [common.hip]
buffers:
  shared: {memory: managed, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: created
sections:
  - name: the whole of it, by its length or by 0
    matrix: {length: [0, 256], scope: [hipMemAttachGlobal, hipMemAttachHost, hipMemAttachSingle]}
    steps:
      - hipStreamAttachMemAsync: {stream: created, dev_ptr: shared, length: length, flags: scope}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [shared, 64], stream: created}
        when: scope != hipMemAttachHost
      - synchronize: created
      - check_buffer: {buffer: shared, equals: arange(64) + (0 if scope == hipMemAttachHost else 1)}
  - name: bad arguments
    matrix: {s: [created, hipStreamPerThread]}
    steps:
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: nullptr, length: 256, flags: hipMemAttachSingle}
        expect_error: hipErrorInvalidValue
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: shared, length: 255, flags: hipMemAttachSingle}
        expect_error: hipErrorInvalidValue
      - hipStreamAttachMemAsync: {stream: s, dev_ptr: shared, length: 256, flags: hipMemAttachSingle | hipMemAttachHost}
        expect_error: hipErrorInvalidValue
  - name: the null stream cannot have it to itself
    steps:
      - hipStreamAttachMemAsync: {stream: nullptr, dev_ptr: shared, length: 256, flags: hipMemAttachSingle}
        expect_error: hipErrorInvalidValue
