title: A capture ends after a side stream has waited both for the origin and for another side stream
tags: [regression, capture]
include: [../capture/capture.blocks.yaml]
steps:
  - create_stream: origin
  - create_stream: left
  - create_stream: right
  - begin_capture: origin
  - repeat:
      for: pair
      in: [[origin, left], [left, right], [origin, right], [right, left], [left, origin], [right, origin]]
      steps:
        - use: {block: follow, with: {leader: "pair[0]", follower: "pair[1]"}}
  - end_capture: {name: g, stream: origin}
    xfail:
      when: platform == 'amd'
      last_seen: 7.2
      status: crash
      reason: the side streams list each other as forks, so hipStreamEndCapture recurses until the stack overflows
  - check_graph: {node_count: 0}
