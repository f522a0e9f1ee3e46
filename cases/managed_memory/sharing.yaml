title: Managed memory is shared by the host, streams, devices and threads
tags: [memory]
kernels: [common.hip]
skip: {when: not device.concurrentManagedAccess, reason: the host and devices cannot use managed memory at once}
let: {n: 64, x: arange(n) + 3}
blocks:
  allocate:
    parameters: [flags]
    steps:
      - hipMallocManaged: {dev_ptr: {out: p}, size: 4 * n, flags: flags}
      - view_buffer: {name: input, at: p, memory: managed, dtype: int32, count: n}
      - write_buffer: {buffer: input, value: x}
  # A new stream of the current device squares `input` twice, into memory of that kind.
  check_squares:
    parameters: [memory, d]
    steps:
      - hipSetDevice: {deviceId: d}
      - create_stream: own
      - create_buffer: {name: out, memory: memory, dtype: int32, count: n, device: d}
      - hipMemset: {dst: out, value: 0, sizeBytes: 4 * n}
      - repeat: {times: 2, steps: [launch: {function: square<int>, grid: 1, block: n, args: [input, out, n], stream: own}]}
      - synchronize: own
      - check_buffer: {buffer: out, equals: x * x}
sections:
  - name: with each flag, in streams of each device
    origin:
      - Unit_hipMallocManaged_Basic
      - Unit_hipMallocManaged_FlgParam
      - Unit_hipMallocManaged_AccessMultiStream
      - Unit_hipMallocManaged_TwoPointers
    matrix: {attached: [hipMemAttachGlobal, hipMemAttachHost], result: [device, managed]}
    steps:
      - use: {block: allocate, with: {flags: attached}}
      - repeat: {for: i, times: 4, steps: [use: {block: check_squares, with: {memory: result, d: i % device_count}}]}
  - name: allocated on one device and copied on each
    origin: Unit_hipMallocManaged_DeviceContextChange
    matrix: {owner: [0, 1], user: [0, 1]}
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      here: {memory: host, dtype: int32, count: n, init: x}
      there: {memory: device, dtype: int32, count: n, device: user}
    steps:
      - create_buffer: {name: input, memory: managed, dtype: int32, count: n, device: owner}
      - hipSetDevice: {deviceId: user}
      - hipMemcpy: {dst: input, src: here, sizeBytes: 4 * n, kind: hipMemcpyHostToDevice}
      - check_buffer: {buffer: input, equals: x}
      - hipMemcpy: {dst: there, src: input, sizeBytes: 4 * n, kind: hipMemcpyDeviceToDevice}
      - check_buffer: {buffer: there, equals: x}
      - use: {block: check_squares, with: {memory: "'device'", d: user}}
  - name: in chunks, each in a stream of its own
    origin: [Unit_hipMallocManaged_MultiChunkSingleDevice, Unit_hipMallocManaged_MultiChunkMultiDevice]
    matrix: {devices: [1, 2]}
    skip: {when: devices > device_count, reason: needs two devices}
    steps:
      - use: {block: allocate, with: {flags: hipMemAttachGlobal}}
      - repeat:
          for: i
          times: 4
          steps:
            - hipSetDevice: {deviceId: i % devices}
            - create_stream: streams[i]
            - create_buffer: {name: "parts[i]", memory: device, dtype: int32, count: 16, device: i % devices}
      - repeat:
          for: i
          times: 4
          steps:
            - hipSetDevice: {deviceId: i % devices}
            - launch: {function: square<int>, grid: 1, block: 16, args: [p + 64 * i, "parts[i]", 16], stream: "streams[i]"}
      - repeat:
          for: i
          times: 4
          steps:
            - synchronize: streams[i]
            - check_buffer: {buffer: "parts[i]", equals: "square(x[16 * i:16 * i + 16])"}
  - name: read by the host while a kernel reads it
    origin: Unit_hipMallocManaged_HostDeviceConcurrent
    steps:
      - use: {block: allocate, with: {flags: hipMemAttachGlobal}}
      - threads:
          for: t
          times: 2
          steps:
            - {when: t == 0, repeat: {times: 5, steps: [check_buffer: {buffer: input, equals: x}]}}
            - {when: t == 1, use: {block: check_squares, with: {memory: "'device'", d: 0}}}
  - name: threads share an input
    origin:
      - Unit_hipMallocManaged_MultiThrdMultiStrm
      - Unit_hipMallocManaged_MultiKrnlComnHmm
      - Unit_hipMallocManaged_MultiKrnlComnMalloc
    matrix: {source: [managed, device], result: [managed, device]}
    buffers:
      input: {memory: source, dtype: int32, count: n, init: x}
    steps:
      - threads: {times: 3, steps: [use: {block: check_squares, with: {memory: result, d: 0}}]}
  - name: threads run different kernels on one input
    origin: Unit_hipMallocManaged_TwoKrnlsComnHmmMem
    buffers:
      input: {memory: device, dtype: int32, count: n, init: x}
      sums: {memory: managed, dtype: int32, count: n}
    steps:
      - create_stream: s
      - threads:
          for: t
          times: 2
          steps:
            - {when: t == 0, use: {block: check_squares, with: {memory: "'managed'", d: 0}}}
            - {when: t == 1, launch: {function: add<int>, grid: 1, block: n, args: [input, input, sums, n], stream: s}}
      - synchronize: s
      - check_buffer: {buffer: sums, equals: 2 * x}
  - name: some threads allocate and free while others compute
    origin: Unit_hipMallocManaged_MultiThread
    matrix: {attached: [hipMemAttachGlobal, hipMemAttachHost]}
    steps:
      - threads:
          for: t
          times: 4
          steps:
            - hipSetDevice: {deviceId: t // 2 % device_count}
            - repeat:
                times: 2
                steps:
                  - use: {block: allocate, with: {flags: attached}}
                  - when: t % 2 == 0
                    use:
                      block: check_squares
                      with: {memory: "'device' if attached == hipMemAttachGlobal else 'managed'", d: t // 2 % device_count}
                  - hipFree: {ptr: p}
  - name: a thread for each device advises, prefetches and computes
    origin: Unit_hipMallocManaged_MGpuMThread
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - use: {block: allocate, with: {flags: hipMemAttachGlobal}}
      - repeat:
          for: advice
          in: [hipMemAdviseSetReadMostly, hipMemAdviseSetPreferredLocation, hipMemAdviseSetAccessedBy, 0]
          steps:
            - threads:
                for: t
                times: 2
                steps:
                  - hipSetDevice: {deviceId: t}
                  - {when: advice != 0, hipMemAdvise: {dev_ptr: p, count: 4 * n, advice: advice, device: t}}
                  - {when: advice == 0, hipMemPrefetchAsync: {dev_ptr: p, count: 4 * n, device: t, stream: nullptr}}
                  - use: {block: check_squares, with: {memory: "'managed'", d: t}}
  - name: attached to all streams after it was the host's
    origin: [Unit_hipStreamAttachMemAsync_Positive_AttachGlobal, Contract_StreamAttach_NullStream_AttachGlobal_Succeeds]
    steps:
      - use: {block: allocate, with: {flags: hipMemAttachHost}}
      - hipStreamAttachMemAsync: {stream: nullptr, dev_ptr: p, length: 0, flags: hipMemAttachGlobal}
      - synchronize: nullptr
      - repeat:
          for: i
          times: 4
          steps:
            - hipSetDevice: {deviceId: i % device_count}
            - create_stream: streams[i]
            - launch: {function: fill<int>, grid: 1, block: 1, args: [p + 4 * i, -i, 1], stream: "streams[i]"}
      - repeat: {for: each, in: streams, steps: [synchronize: each]}
      - check_buffer: {buffer: input, equals: "where(arange(n) < 4, -arange(n), x)"}
  - name: the host uses what is attached elsewhere while a kernel runs
    origin: [Unit_hipStreamAttachMemAsync_Positive_AttachHost, Unit_hipStreamAttachMemAsync_Positive_AttachSingle]
    matrix: {attached: [hipMemAttachHost, hipMemAttachSingle]}
    buffers:
      everywhere: {memory: managed, dtype: int32, count: 1}
    steps:
      - create_stream: one
      - create_stream: two
      - use: {block: allocate, with: {flags: hipMemAttachGlobal if attached == hipMemAttachHost else hipMemAttachHost}}
      - hipStreamAttachMemAsync: {stream: one, dev_ptr: p, length: 0, flags: attached}
      - when: attached == hipMemAttachSingle
        launch: {function: increment<int>, grid: 1, block: n, args: [input, n], stream: one}
      - synchronize: one
      - launch: {function: fill<int>, grid: 1, block: 1, args: [everywhere, 32, 1], stream: two}
      - check_buffer: {buffer: input, equals: x + (attached == hipMemAttachSingle)}
      - write_buffer: {buffer: input, value: 128}
      - synchronize: two
      - check: everywhere == 32 and input == 128
