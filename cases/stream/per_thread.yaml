title: hipStreamPerThread is a blocking stream of its own for each host thread
tags: [stream]
kernels: [common.hip]
include: [work.blocks.yaml]
buffers:
  input: {memory: pinned, dtype: int32, count: 256, init: arange(256)}
  data: {memory: device, dtype: int32, count: 256}
  output: {memory: pinned, dtype: int32, count: 256}
sections:
  - name: flags and priority
    origin: [Unit_hipStreamPerThread_StreamGetPriority, Unit_hipStreamPerThread_StreamGetFlags]
    steps:
      - hipStreamGetFlags: {stream: hipStreamPerThread, flags: {out: flags}}
      - hipStreamGetPriority: {stream: hipStreamPerThread, priority: {out: priority}}
      - check: flags == hipStreamDefault and priority == 0
  - name: it or the null stream waits for its work
    origin: [Unit_hipStreamPerThread_Basic, Unit_hipStreamPerThread_MemcpyAsync]
    matrix: {waited_for: [hipStreamPerThread, nullptr]}
    steps:
      - use: {block: square_row, with: {s: hipStreamPerThread, row: 0}}
      - hipStreamSynchronize: {stream: waited_for}
      - check: output[:64] == arange(64) ** 2
  - name: a query and a callback
    origin: Unit_hipStreamPerThreadTst_StrmQuery
    steps:
      - create_callback:
          name: inspect
          steps:
            - check: stream != nullptr and status == hipSuccess
            - check: output[:64] == arange(64) ** 2
      - hold_stream: hipStreamPerThread
      - use: {block: square_row, with: {s: hipStreamPerThread, row: 0}}
      - {hipStreamQuery: {stream: hipStreamPerThread}, expect_error: hipErrorNotReady}
      - hipStreamAddCallback: {stream: hipStreamPerThread, callback: inspect, userData: nullptr, flags: 0}
      - release_stream: hipStreamPerThread
      - hipStreamSynchronize: {stream: hipStreamPerThread}
  - name: other threads do not see this thread's work
    origin: [Unit_hipStreamPerThread_StreamQuery, Unit_hipStreamPerThread_StreamSynchronize]
    steps:
      - hold_stream: hipStreamPerThread
      - threads:
          times: 4
          steps: [hipStreamQuery: {stream: hipStreamPerThread}, hipStreamSynchronize: {stream: hipStreamPerThread}]
      - {hipStreamQuery: {stream: hipStreamPerThread}, expect_error: hipErrorNotReady}
      - release_stream: hipStreamPerThread
  - name: work outlives the thread that queued it
    origin: Unit_hipStreamPerThread_MultiThread
    steps:
      - threads: {for: t, in: arange(4), steps: [use: {block: square_row, with: {s: hipStreamPerThread, row: t}}]}
      - synchronize: device
      - check_buffer: {buffer: output, equals: arange(256) ** 2}
  - name: events on each thread's stream
    origin: [Unit_hipStreamPerThread_EventRecord, Unit_hipStreamPerThread_EvtRcrdMThrd]
    steps:
      - threads:
          for: t
          in: arange(4)
          steps:
            - create_event: done[t]
            - use: {block: square_row, with: {s: hipStreamPerThread, row: t}}
            - record_event: {event: "done[t]", stream: hipStreamPerThread}
            - synchronize: done[t]
            - check: output[64 * t:64 * t + 64] == (arange(64) + 64 * t) ** 2
  - name: its event follows the null stream's work
    origin: Unit_hipStreamPerThread_EventSynchronize
    steps:
      - create_event: done
      - hold_stream: nullptr
      - use: {block: square_row, with: {s: nullptr, row: 0}}
      - record_event: {event: done, stream: hipStreamPerThread}
      - {hipEventQuery: {event: done}, expect_error: hipErrorNotReady}
      - release_stream: nullptr
      - synchronize: done
      - check: output[:64] == arange(64) ** 2
  - name: managed memory
    origin: Unit_hipStreamPerThread_MangdMem
    matrix: {prefetch: [true, false]}
    buffers:
      shared: {memory: managed, dtype: int32, count: 64, init: arange(64)}
    steps:
      - {hipMemPrefetchAsync: {dev_ptr: shared, count: 256, device: 0, stream: hipStreamPerThread}, when: prefetch}
      - launch: {function: square<int>, grid: 2, block: 32, args: [shared, shared, 64], stream: hipStreamPerThread}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: shared, equals: arange(64) ** 2}
  - name: a cooperative launch
    skip: {when: not device.cooperativeLaunch, reason: needs cooperative launches}
    steps:
      - launch:
          {function: square<int>, grid: 4, block: 64, args: [input, data, 256], stream: hipStreamPerThread,
           cooperative: true}
      - check_buffer: {buffer: data, equals: arange(256) ** 2}
