title: After a synchronisation the host sees a kernel's writes, with or without the event's system fence
tags: [event]
skip: {when: "platform == 'nvidia'", reason: these kinds of memory and fence are AMD's}
kernels: [common.hip]
matrix: {fence: [hipEventDefault, hipEventDisableSystemFence]}
blocks:
  square_and_look:
    parameters: [waits]
    steps:
      - view_buffer: {name: seen, at: address, memory: host, dtype: int32, count: 64}
      - repeat:
          for: wait
          in: waits
          steps:
            - hipMemcpy: {dst: address, src: input, sizeBytes: 256, kind: hipMemcpyDefault}
            - launch: {function: square<int>, grid: 1, block: 64, args: [address, address, 64], stream: s}
            - record_event: {event: e, stream: s}
            - {synchronize: s, when: wait == 'stream'}
            - {synchronize: device, when: wait == 'device'}
            - {synchronize: e, when: wait == 'event'}
            - check_buffer: {buffer: seen, equals: arange(64) ** 2}
buffers:
  input: {memory: host, dtype: int32, count: 64, init: arange(64)}
steps:
  - create_stream: s
  - create_event: {name: e, flags: fence}
  # Without its fence, an event promises nothing about memory that is not coherent.
  - let: {fenced: "['stream', 'device', 'event'] if fence == hipEventDefault else ['stream', 'device']"}
sections:
  - name: coherent host memory
    origin:
      - Unit_hipEventCreateWithFlags_DefaultFlg_CohHstMem
      - Unit_hipEventCreateWithFlags_DisableSystemFence_CohHstMem
    steps:
      - hipHostMalloc: {ptr: {out: address}, size: 256, flags: hipHostMallocCoherent}
      - use: {block: square_and_look, with: {waits: "['stream', 'device', 'event']"}}
  - name: host memory that is not coherent
    origin:
      - Unit_hipEventCreateWithFlags_DefaultFlg_NonCohHstMem
      - Unit_hipEventCreateWithFlags_DisableSystemFence_NonCohHstMem
    steps:
      - hipHostMalloc: {ptr: {out: address}, size: 256, flags: hipHostMallocNonCoherent}
      - use: {block: square_and_look, with: {waits: fenced}}
  - name: device memory that the host can read
    skip: {when: not device.isLargeBar, reason: the host cannot read device memory}
    steps:
      - hipMalloc: {ptr: {out: address}, size: 256}
      - use: {block: square_and_look, with: {waits: fenced}}
