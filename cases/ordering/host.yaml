title: Each way of waiting on the host waits for each kind of work
tags: [ordering]
kernels: [put.hip]
include: [work.blocks.yaml]
matrix:
  place: [device, pinned]
  way: "['stream', 'event', 'blocking event', 'whole device', 'free']"
steps:
  - use: prepare
  - create_stream: {name: a, flags: hipStreamNonBlocking}
  - create_stream: {name: b, flags: hipStreamNonBlocking}
  - create_event: {name: done, flags: hipEventBlockingSync if way == 'blocking event' else hipEventDefault}
  - repeat:
      for: first
      in: >-
        ['kernel', 'download', 'host function', 'graph'] if place == 'pinned' else
        ['kernel', 'memset', 'upload', 'device copy', '2D upload', 'stream write', 'graph']
      steps:
        - create_buffer: {name: spare, memory: device, dtype: uint8, count: 1}
        - use: {block: write, with: {kind: first, value: 1, queue: a}}
        - {when: way == 'stream', synchronize: a}
        - {when: "way in ['event', 'blocking event']", record_event: {event: done, stream: a}}
        - {when: "way in ['event', 'blocking event']", synchronize: done}
        - {when: way == 'whole device', synchronize: device}
        - {when: way == 'free', hipFree: {ptr: spare}}
        - check: data[0] == 1
        - use: {block: write, with: {kind: "'kernel'", value: 2, queue: b}}
        - synchronize: b
        - check: data[0] == 2
