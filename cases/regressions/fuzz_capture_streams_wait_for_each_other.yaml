title: A capture ends after two of its side streams have each waited for the other
tags: [regression, capture]
buffers:
  first: {memory: device, dtype: int32, count: 16}
  second: {memory: device, dtype: int32, count: 16}
blocks:
  follow:
    parameters: [waiter, leader]
    steps:
      - record_event: {event: joint, stream: leader}
      - wait_event: {event: joint, stream: waiter}
steps:
  - create_stream: origin
  - create_stream: left
  - create_stream: right
  - create_event: joint
  - begin_capture: origin
  - use: {block: follow, with: {waiter: left, leader: origin}}
  - memset: {dst: first, value: 5, stream: left}
  - use: {block: follow, with: {waiter: right, leader: left}}
  - memcpy: {dst: second, src: first, stream: right}
  - use: {block: follow, with: {waiter: left, leader: right}}
  - use: {block: follow, with: {waiter: origin, leader: left}}
  - end_capture: {name: g, stream: origin}
    xfail:
      when: platform == 'amd' and hip_version <= (6, 4)
      status: crash
      reason: each stream lists the other as its fork, so hipStreamEndCapture recurses until the stack overflows
  - check_graph: {kinds: [memset, memcpy], edge_count: 1}
  - run_graph: g
  - check_buffer: {buffer: second, equals: 5}
