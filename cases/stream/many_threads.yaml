title: Threads make, use and destroy streams at the same time
tags: [stream]
kernels: [common.hip]
blocks:
  churn:
    parameters: [rounds, burst]
    steps:
      - repeat:
          times: rounds
          steps:
            - repeat: {for: i, times: burst, steps: [create_stream: "streams[8 * t + i]"]}
            - repeat: {for: i, times: burst, steps: [destroy: "streams[8 * t + i]"]}
  # The copies are in `s` and the kernel in the null stream, which a blocking stream keeps in order.
  add_twice:
    parameters: [s, copies]
    steps:
      - create_buffer: {name: a, memory: pinned, dtype: float32, count: 64}
      - create_buffer: {name: data, memory: device, dtype: float32, count: 64}
      - create_buffer: {name: doubled, memory: pinned, dtype: float32, count: 64}
      - repeat:
          for: turn
          times: 2
          steps:
            - write_buffer: {buffer: a, value: arange(64) + turn}
            - {memcpy: {dst: data, src: a, stream: s}, when: copies == 'async'}
            - {memcpy: {dst: data, src: a}, when: copies == 'sync'}
            - launch: {function: add<float>, grid: 1, block: 64, args: [data, data, data, 64]}
            - {memcpy: {dst: doubled, src: data, stream: s}, when: copies == 'async'}
            - {memcpy: {dst: doubled, src: data}, when: copies == 'sync'}
            - synchronize: device
            - check_buffer: {buffer: doubled, equals: 2 * (arange(64) + turn)}
sections:
  - name: bursts of several sizes
    origin:
      - Unit_hipMultiThreadDevice_Streams
      - Unit_hipMultiThreadDevice_SerialPyramid
      - Unit_hipMultiThreadDevice_ParallelPyramid
    matrix: {together: [false, true]}
    steps:
      - repeat:
          for: batch
          in: "[[0, 1, 2]] if together else [[0], [1], [2]]"
          steps: [threads: {for: t, in: batch, steps: [use: {block: churn, with: {rounds: 2 ** t, burst: 4 >> t}}]}]
      - hipGetLastError: {}
  - name: while another waits for the device
    origin: Unit_hipMultiThreadDevice_NearZero
    steps:
      - threads:
          for: t
          times: 3
          steps:
            - {use: {block: churn, with: {rounds: 5, burst: 1}}, when: t < 2}
            - {repeat: {times: 20, steps: [synchronize: device]}, when: t == 2}
  - name: copies of either kind around a kernel in the null stream
    origin: Unit_hipMultiThreadStreams1_AsyncSync
    matrix: {copies: [async, sync]}
    steps:
      - create_stream: created
      - use: {block: add_twice, with: {s: created, copies: copies}}
  - name: one thread after another
    origin: Unit_hipMultiThreadStreams1_AsyncAsync
    steps:
      - create_stream: first
      - create_stream: second
      - repeat:
          for: each
          in: [nullptr, nullptr, first, second]
          steps: [threads: {times: 1, steps: [use: {block: add_twice, with: {s: each, copies: {text: async}}}]}]
  - name: two threads in one stream
    origin: Unit_hipMultiThreadStreams1_AsyncSame
    steps:
      - create_stream: created
      - threads: {times: 2, steps: [use: {block: add_twice, with: {s: created, copies: {text: async}}}]}
