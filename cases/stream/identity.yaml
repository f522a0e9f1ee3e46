title: No two streams of a process have the same id
tags: [stream]
blocks:
  new_id:
    parameters: [i]
    steps:
      - create_stream: s
      - hipStreamGetId: {stream: s, streamId: {out: "ids[i]"}}
      - destroy: s
sections:
  - name: however they were made
    origin:
      - Unit_hipStreamGetId_Basic
      - Unit_hipStreamGetId_WithDifferentStreamCreateAPIs
      - Contract_StreamProps_GetId_DistinctStreamsDifferAndNullStreamQueryable
    steps:
      - hipDeviceGetStreamPriorityRange: {leastPriority: {out: low}, greatestPriority: {out: high}}
      - repeat:
          for: i
          in: [0, 3]
          steps:
            - create_stream: streams[i]
            - create_stream: {name: "streams[i + 1]", flags: hipStreamNonBlocking}
            - create_stream: {name: "streams[i + 2]", priority: high}
      - repeat: {for: i, times: 6, steps: [hipStreamGetId: {stream: "streams[i]", streamId: {out: "ids[i]"}}]}
      - hipStreamGetId: {stream: "streams[0]", streamId: {out: again}}
      - check: len(unique(ids)) == 6 and again == ids[0]
  - name: the null stream is the legacy stream, and not the thread's own
    origin: [Unit_hipStreamGetId_Basic, Contract_StreamProps_GetId_DistinctStreamsDifferAndNullStreamQueryable]
    steps:
      - hipStreamGetId: {stream: nullptr, streamId: {out: of_null}}
      - hipStreamGetId: {stream: hipStreamLegacy, streamId: {out: of_legacy}}
      - hipStreamGetId: {stream: hipStreamPerThread, streamId: {out: of_thread}}
      - check: of_null == of_legacy and of_thread not in [0, of_null]
  - name: on many threads
    origin: Unit_hipStreamGetId_MultipleThreads
    steps:
      - threads: {for: t, times: 4, steps: [use: {block: new_id, with: {i: t}}]}
      - check: len(unique(ids)) == 4
  - name: on each device, though the earlier ones are gone
    origin: Unit_hipStreamGetId_MultiDevice
    steps:
      - repeat:
          for: n
          times: 2 * device_count
          steps:
            - hipSetDevice: {deviceId: n // 2}
            - use: {block: new_id, with: {i: n}}
      - check: len(unique(ids)) == 2 * device_count
  - name: nowhere to put it
    origin: Unit_hipStreamGetId_Negative
    steps:
      - create_stream: s
      - {hipStreamGetId: {stream: s, streamId: nullptr}, expect_error: hipErrorInvalidValue}
