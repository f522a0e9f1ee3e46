title: Streams of every priority do their work
tags: [stream]
kernels: [common.hip]
include: [work.blocks.yaml]
matrix: {kind: [hipStreamDefault, hipStreamNonBlocking]}
buffers:
  input: {memory: host, dtype: int32, count: 768, init: arange(768)}
  data: {memory: device, dtype: int32, count: 768}
  output: {memory: host, dtype: int32, count: 768}
steps:
  - hipDeviceGetStreamPriorityRange: {leastPriority: {out: least}, greatestPriority: {out: greatest}}
  - create_stream: {name: urgent, flags: kind, priority: greatest}
  - create_stream: {name: middling, flags: kind, priority: (least + greatest) // 2}
  - create_stream: {name: idle, flags: kind, priority: least}
  - let: {streams: [urgent, middling, idle, nullptr]}
sections:
  - name: beside the null stream
    origin: Unit_hipStreamCreateWithPriority_FunctionalForAllPriorities
    matrix: {whole_device: [true, false]}
    steps:
      - repeat: {for: i, in: arange(4), steps: [use: {block: square_row, with: {s: "streams[i]", row: i}}]}
      - synchronize: device
        when: whole_device
      - repeat: {for: each, in: streams, steps: [hipStreamSynchronize: {stream: each}]}
        when: not whole_device
      - check: output[:256] == arange(256) ** 2
  - name: shared by host threads
    origin:
      - Unit_hipStreamCreateWithPriority_MulthreadDefaultflag
      - Unit_hipStreamCreateWithPriority_MulthreadNonblockingflag
    steps:
      - threads:
          for: t
          in: arange(4)
          steps:
            - repeat:
                for: i
                in: arange(3)
                steps: [use: {block: square_row, with: {s: "streams[i]", row: 3 * t + i}}]
            - repeat: {for: i, in: arange(3), steps: [synchronize: "streams[i]"]}
            - check: output[192 * t:192 * (t + 1)] == input[192 * t:192 * (t + 1)] ** 2
  - name: two of each priority between events
    origin: Unit_hipStreamCreateWithPriority_TestMultipleStreamWithPriority
    steps:
      - repeat:
          for: i
          in: arange(6)
          steps:
            - create_stream: {name: each, flags: kind, priority: "[greatest, (least + greatest) // 2, least][i // 2]"}
            - create_event: starts[i]
            - create_event: stops[i]
            - record_event: {event: "starts[i]", stream: each}
            - use: {block: square_row, with: {s: each, row: i}}
            - record_event: {event: "stops[i]", stream: each}
      - repeat:
          for: i
          in: arange(6)
          steps:
            - synchronize: stops[i]
            - hipEventElapsedTime: {ms: {out: ms}, start: "starts[i]", stop: "stops[i]"}
            - check: ms > 0
      - check: output[:384] == arange(384) ** 2
