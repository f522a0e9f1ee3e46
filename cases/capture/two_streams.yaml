title: The captures of two streams stay apart, whatever the streams' flags and priorities
tags: [capture]
include: [capture.blocks.yaml, counting.blocks.yaml]
source: |
  __global__ void count_up(int* counter) { atomicAdd(counter, 1); }
buffers:
  counter: {memory: device, dtype: int32, count: 1, init: 0}
matrix:
  pair:
    - {first: hipStreamDefault, second: hipStreamDefault, ranked: 0}
    - {first: hipStreamDefault, second: hipStreamNonBlocking, ranked: 0}
    - {first: hipStreamNonBlocking, second: hipStreamDefault, ranked: 0}
    - {first: hipStreamNonBlocking, second: hipStreamNonBlocking, ranked: 0}
    - {first: hipStreamDefault, second: hipStreamDefault, ranked: 1}
blocks:
  run_both:
    steps:
      - check_graph: {graph: g1, node_count: 1}
      - check_graph: {graph: g2, node_count: 2, edge_count: 1}
      - instantiate: {name: x1, graph: g1}
      - instantiate: {name: x2, graph: g2}
      - repeat:
          times: 2
          steps:
            - launch_graph: {exec: x1, stream: s1}
            - launch_graph: {exec: x2, stream: s2}
      - synchronize: s1
      - synchronize: s2
      - check_buffer: {buffer: counter, equals: 6}
steps:
  - hipDeviceGetStreamPriorityRange: {leastPriority: {out: least}, greatestPriority: {out: greatest}}
  - create_stream: {name: s1, flags: pair.first, priority: least * pair.ranked}
  - create_stream: {name: s2, flags: pair.second, priority: greatest * pair.ranked}
  - create_event: e
  - begin_capture: s1
  - record_event: {event: e, stream: s1}
sections:
  - name: an idle fork is free to capture once the first capture has ended
    origin:
      - Unit_hipStreamBeginCapture_Positive_InterStrmEventSync_Flags
      - Unit_hipStreamBeginCapture_Positive_InterStrmEventSync_Priority
      - Unit_hipStreamBeginCapture_InterStrmEventSync_defaultflag
      - Unit_hipStreamBeginCapture_InterStrmEventSync_blockingflag
      - Unit_hipStreamBeginCapture_InterStrmEventSync_diffflags
      - Unit_hipStreamBeginCapture_InterStrmEventSync_diffprio
    steps:
      - wait_event: {event: e, stream: s2}
      - use: {block: count, with: {stream: s1, times: 1}}
      - end_capture: {name: g1, stream: s1}
      - begin_capture: s2
      - use: {block: count, with: {stream: s2, times: 2}}
      - end_capture: {name: g2, stream: s2}
      - use: {block: run_both}
  - name: the captures overlap
    origin:
      - Unit_hipStreamBeginCapture_Positive_ColligatedStrmCapture_Flags
      - Unit_hipStreamBeginCapture_Positive_ColligatedStrmCapture_Prio
      - Unit_hipStreamBeginCapture_ColligatedStrmCapture_defaultflag
      - Unit_hipStreamBeginCapture_ColligatedStrmCapture_blockingflag
      - Unit_hipStreamBeginCapture_ColligatedStrmCapture_diffflags
      - Unit_hipStreamBeginCapture_ColligatedStrmCapture_diffprio
    steps:
      - begin_capture: s2
      - wait_event: {event: e, stream: s1}
      - use: {block: count, with: {stream: s1, times: 1}}
      - end_capture: {name: g1, stream: s1}
      - use: {block: count, with: {stream: s2, times: 2}}
      - end_capture: {name: g2, stream: s2}
      - use: {block: run_both}
