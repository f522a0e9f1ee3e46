title: A memset makes the host wait only if it has no stream and its memory is the host's
tags: [memory]
kernels: [../memory/delay.hip]
include: [set.blocks.yaml, ../memory/busy.blocks.yaml]
matrix:
  place:
    - {memory: device, mapped: false}
    - {memory: pinned, mapped: false}
    - {memory: host, mapped: false}
    - {memory: host, mapped: true}
  later: [false, true]
let:
  on_the_host: hip_version < (7, 0) and place.memory != 'device'  # HIP 6 has the calling thread set such memory
  waits: on_the_host or not later and place.memory != 'device'
blocks:
  check_return:
    steps:
      - when: later and on_the_host
        hipEventQuery: {event: delayed}
        expect_error: hipErrorNotReady
        xfail: {code: hipSuccess, reason: an asynchronous memset of host memory waits for its stream}
      - use: check_waiting
steps:
  - create_stream: own
sections:
  - name: linear
    origin: [Unit_hipMemsetSync, Unit_hipMemsetDSync]
    matrix: {f: [{call: plain, T: uint8}, {call: bytes, T: uint8}, {call: shorts, T: uint16}, {call: words, T: uint32}]}
    let: {call: f.call}
    buffers:
      data: {memory: place.memory, dtype: f.T, count: 512}
    steps:
      - use: reach
      - repeat:
          for: turn
          times: 2
          steps:
            - let: {s: own if turn else nullptr}
            - use: {block: set, with: {dst: start, value: 0, count: 512}}  # the first may load a kernel, which waits
            - use: keep_busy
            - use: {block: set, with: {dst: start, value: 17 + turn, count: 512}}
            - use: check_return
            - check_buffer: {buffer: data, equals: 17 + turn}
  - name: a rectangle or a box
    origin: [Unit_hipMemset2DSync, Unit_hipMemset3DSync]
    matrix: {flat: [true, false]}
    let: {shape: "[1 if flat else 2, 4, 128]"}
    buffers:
      data: {memory: place.memory, dtype: uint8, count: shape}
    steps:
      - use: reach
      - repeat:
          for: turn
          times: 2
          steps:
            - let: {s: own if turn else nullptr}
            - use: {block: set_box, with: {at: [0, 0, 0], size: shape, value: 0}}
            - use: keep_busy
            - use: {block: set_box, with: {at: [0, 0, 0], size: shape, value: 17 + turn}}
            - use: check_return
            - check_buffer: {buffer: data, equals: 17 + turn}
