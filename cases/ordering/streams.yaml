title: Each kind of work waits for each kind that its stream, the null stream, an event or a flag puts before it
tags: [ordering]
kernels: [put.hip]
include: [work.blocks.yaml]
matrix:
  place: [device, pinned]
  first: &kinds >-
    ['kernel', 'download', 'host function', 'graph'] if place == 'pinned' else
    ['kernel', 'memset', 'upload', 'device copy', '2D upload', 'stream write', 'graph']
let:
  link: "'none'"
buffers:
  flag: {memory: pinned, dtype: uint32, count: 1}
blocks:
  # The first work is held back, so that on any device it comes last unless the second waits for it.
  before_each_kind:
    parameters: [earlier, later]
    steps:
      - repeat:
          for: second
          in: *kinds
          steps:
            - hold_stream: earlier
            - use: {block: write, with: {kind: first, value: 1, queue: earlier}}
            - {when: link == 'event', record_event: {event: done, stream: earlier}}
            - {when: link == 'event', wait_event: {event: done, stream: later}}
            - {when: link == 'flag', use: pass_a_flag}
            - use: {block: write, with: {kind: second, value: 2, queue: later}}
            - release_stream: earlier
            - synchronize: later
            - synchronize: earlier
            - check: data[0] == 2
  pass_a_flag:
    steps:
      - write_buffer: {buffer: flag, value: 0}
      - hipStreamWriteValue32: {stream: earlier, ptr: flag, value: 1, flags: 0}
      - hipStreamWaitValue32: {stream: later, ptr: flag, value: 1, flags: hipStreamWaitValueEq, mask: 0xFFFFFFFF}
steps:
  - use: prepare
  - create_event: {name: done, flags: hipEventDisableTiming}
sections:
  - name: in one stream
    matrix: {flags: [hipStreamDefault, hipStreamNonBlocking]}
    steps:
      - create_stream: {name: s, flags: flags}
      - use: {block: before_each_kind, with: {earlier: s, later: s}}
  - name: in one implicit stream
    matrix: {s: [nullptr, hipStreamPerThread]}
    steps:
      - use: {block: before_each_kind, with: {earlier: s, later: s}}
  - name: from the null stream to a blocking one
    steps:
      - create_stream: s
      - use: {block: before_each_kind, with: {earlier: nullptr, later: s}}
  - name: from a blocking stream to the null stream
    steps:
      - create_stream: s
      - use: {block: before_each_kind, with: {earlier: s, later: nullptr}}
  - name: from the thread's stream to the null stream
    steps:
      - use: {block: before_each_kind, with: {earlier: hipStreamPerThread, later: nullptr}}
  - name: through an event to a stream of higher priority
    let: {link: "'event'"}
    steps:
      - create_stream: {name: a, flags: hipStreamNonBlocking}
      - create_stream: {name: b, flags: hipStreamNonBlocking, priority: -1}
      - use: {block: before_each_kind, with: {earlier: a, later: b}}
  - name: through a flag
    let: {link: "'flag'"}
    steps:
      - create_stream: {name: a, flags: hipStreamNonBlocking}
      - create_stream: {name: b, flags: hipStreamNonBlocking}
      - use: {block: before_each_kind, with: {earlier: a, later: b}}
