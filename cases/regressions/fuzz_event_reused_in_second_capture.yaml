title: An event that is recorded at the start of a capture forgets the nodes of an earlier capture
tags: [regression, capture]
buffers:
  data: {memory: device, dtype: int32, count: 16}
steps:
  - create_stream: origin
  - create_stream: side
  - create_event: joint
  - begin_capture: origin
  - memset: {dst: data, value: 1, stream: origin}
  - record_event: {event: joint, stream: origin}
  - end_capture: {name: first, stream: origin}
  - begin_capture: origin
  - record_event: {event: joint, stream: origin}
  - wait_event: {event: joint, stream: side}
  - memset: {dst: data, value: 2, stream: side}
    xfail:
      when: platform == 'amd' and hip_version <= (6, 4)
      code: hipErrorInvalidValue
      reason: the event keeps its node of the first graph, so work that waits for it is refused
  - record_event: {event: joint, stream: side}
  - wait_event: {event: joint, stream: origin}
  - end_capture: {name: second, stream: origin}
  - check_graph: {graph: second, kinds: [memset], edges: []}
  - run_graph: second
  - check_buffer: {buffer: data, equals: 2}
