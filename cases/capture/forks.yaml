title: A stream belongs to a capture from its wait for a captured event until the capture ends
tags: [capture]
include: [capture.blocks.yaml, counting.blocks.yaml]
source: |
  __global__ void count_up(int* counter) { atomicAdd(counter, 1); }
buffers:
  counter: {memory: device, dtype: int32, count: 1, init: 0}
  total: {memory: host, dtype: int32, count: 1}
steps:
  - create_stream: a
  - create_stream: b
  - create_stream: c
blocks:
  count_seven_and_join:
    steps:
      - use: {block: count, with: {stream: a, times: 2}}
      - use: {block: count, with: {stream: b, times: 2}}
      - use: {block: count, with: {stream: c, times: 3}}
      - use: {block: follow, with: {leader: b, follower: a}}
      - use: {block: follow, with: {leader: c, follower: a}}
      - memcpy: {dst: total, src: counter, kind: hipMemcpyDefault, stream: a}
      - end_capture: {name: g, stream: a}
      - check_graph: {graph: g, node_count: 8, edge_count: 7}
  capture_counts:
    parameters: [streams, counts]
    steps:
      - repeat:
          for: i
          in: arange(len(streams))
          steps:
            - begin_capture: streams[i]
            - use: {block: count, with: {stream: "streams[i]", times: "counts[i]"}}
            - end_capture: {name: "graphs[i]", stream: "streams[i]"}
      - repeat:
          for: i
          in: arange(len(streams))
          steps:
            - check_graph: {graph: "graphs[i]", node_count: "counts[i]"}
            - use: {block: check_count, with: {graph: "graphs[i]", stream: "streams[i]", expected: "counts[i]"}}
sections:
  - name: work before the wait runs at once and is not captured
    origin:
      - Unit_hipStreamBeginCapture_Positive_CapturingFromWithinStrms
      - Unit_hipStreamBeginCapture_CapturingFromWithinStrms
    steps:
      - use: {block: count, with: {stream: a, times: 1}}
      - begin_capture: a
      - create_event: fork
      - record_event: {event: fork, stream: a}
      - use: {block: count, with: {stream: b, times: 2}}
      - use: {block: count, with: {stream: c, times: 1}}
      - wait_event: {event: fork, stream: b}
      - wait_event: {event: fork, stream: c}
      - use: {block: count_seven_and_join}
      - check_buffer: {buffer: counter, equals: 4}
      - use: {block: check_count, with: {graph: g, stream: a, expected: 7}}
      - check_buffer: {buffer: total, equals: 7}
  - name: a fork of a fork, and new captures on both afterwards
    origin:
      - Unit_hipStreamBeginCapture_Positive_nestedStreamCapture
      - Unit_hipStreamBeginCapture_nestedStreamCapture
      - Unit_hipStreamBeginCapture_Positive_streamReuse
      - Unit_hipStreamBeginCapture_streamReuse
    steps:
      - begin_capture: a
      - use: {block: follow, with: {leader: a, follower: b}}
      - use: {block: follow, with: {leader: b, follower: c}}
      - use: {block: count_seven_and_join}
      - use: {block: capture_counts, with: {streams: [b, c], counts: [3, 5]}}
      - use: {block: check_count, with: {graph: g, stream: a, expected: 7}}
      - check_buffer: {buffer: total, equals: 7}
  - name: one stream captures three graphs in turn
    origin:
      - Unit_hipStreamBeginCapture_Positive_CapturingMultGraphsFrom1Strm
      - Unit_hipStreamBeginCapture_CapturingMultGraphsFrom1Strm
    steps:
      - use: {block: capture_counts, with: {streams: [a, a, a], counts: [1, 2, 3]}}
  - name: forks that stay idle need no join
    origin: [Unit_hipStreamBeginCapture_Positive_Multiplestrms, Unit_hipStreamBeginCapture_multiplestrms]
    matrix: {chained: [0, 1]}
    steps:
      - create_event: fork
      - begin_capture: a
      - record_event: {event: fork, stream: a}
      - wait_event: {event: fork, stream: b}
      - {wait_event: {event: fork, stream: c}, when: not chained}
      - use: {block: count, with: {stream: a, times: 1}}
      - end_capture: {name: first, stream: a}
      - begin_capture: b
      - {use: {block: follow, with: {leader: b, follower: c}}, when: chained == 1}
      - use: {block: count, with: {stream: b, times: 2}}
      - end_capture: {name: second, stream: b}
      - use: {block: capture_counts, with: {streams: [c], counts: [3]}}
      - check_graph: {graph: first, node_count: 1}
      - check_graph: {graph: second, node_count: 2}
  - name: forking and joining add no node
    origin: [Unit_hipStreamBeginCapture_Positive_captureEmptyStreams, Unit_hipStreamBeginCapture_captureEmptyStreams]
    steps:
      - begin_capture: a
      - use: {block: follow, with: {leader: a, follower: b}}
      - use: {block: follow, with: {leader: a, follower: c}}
      - use: {block: follow, with: {leader: b, follower: a}}
      - use: {block: follow, with: {leader: c, follower: a}}
      - end_capture: {name: g, stream: a}
      - check_graph: {node_count: 0}
