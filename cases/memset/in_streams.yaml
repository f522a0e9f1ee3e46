title: A memset keeps its place in its stream
tags: [memory]
kernels: [common.hip]
include: [set.blocks.yaml]
let: {later: true, down: hipMemcpyDeviceToHost}
steps:
  - create_stream: own
  - let: {s: own}
sections:
  - name: two kinds in turn, many times
    origin: Unit_hipMemset_2AsyncOperations
    buffers:
      data: {memory: device, dtype: float32, count: 3 * 64, init: 1}
    steps:
      - repeat:
          times: 16
          steps:
            - hipMemsetAsync: {dst: data, value: 0, sizeBytes: 4 * 64, stream: s}
            - hipMemsetD32Async: {dst: ptr(data) + 8 * 64, value: 0x3FE00000, count: 64, stream: s}
      - synchronize: s
      - check_buffer: {buffer: data, equals: "repeat([0, 1, 1.75], 64)"}
  - name: two boxes that touch at a corner, in each kind of memory
    origin: [Unit_hipMemset2DASyncMulti, Unit_hipMemset3DASyncMulti]
    matrix:
      flat: [true, false]
      place:
        - {memory: pitched, mapped: false}
        - {memory: pinned, mapped: false}
        - {memory: host, mapped: false}
        - {memory: host, mapped: true}
      way: [{n: 1, stream: nullptr}, {n: 4, stream: own}]
    let: {n: way.n, slices: 1 if flat else n, shape: "[1 if flat else 2 * n, 2 * n, 2 * n]", second: "[0 if flat else n, n, n]"}
    buffers:
      data: {memory: place.memory, dtype: uint8, count: shape, init: 1}
    steps:
      - use: reach
      - let: {s: way.stream}
      - use: {block: set_box, with: {at: [0, 0, 0], size: [slices, n, n], value: 97}}
      - use: {block: set_box, with: {at: second, size: [slices, n, n], value: 98}}
      - synchronize: s
      - use: {block: locate, with: {at: [0, 0, 0], size: [slices, n, n]}}
      - let: {first: inside}
      - use: {block: locate, with: {at: second, size: [slices, n, n]}}
      - check_buffer: {buffer: data, equals: "where(first, 97, where(inside, 98, 1))"}
        xfail:
          when: hip_version < (7, 0) and place.memory != 'pitched' and n > 1
          reason: the host sets its own memory as one run of bytes, whatever the pitch
  - name: a rectangle after a kernel
    origin: Unit_hipMemset2DAsync_WithKernel
    matrix: {stream: [own, hipStreamPerThread]}
    buffers:
      data: {memory: pitched, dtype: uint8, count: [2, 256]}
    steps:
      - repeat:
          times: 2
          steps:
            - launch: {function: fill<uint8_t>, grid: 2, block: 256, args: [data, 3, 512], stream: stream}
            - hipMemset2DAsync: {dst: data, pitch: pitch(data), value: 0x22, width: 256, height: 2, stream: stream}
            - synchronize: stream
            - check_buffer: {buffer: data, equals: 0x22}
  - name: rectangles from several threads
    origin: Unit_hipMemset2DAsync_MultiThread
    buffers:
      data: {memory: pitched, dtype: uint8, count: [4, 256]}
      even: {memory: host, dtype: uint8, count: [4, 256]}
      odd: {memory: host, dtype: uint8, count: [4, 256]}
    steps:
      - threads:
          times: 4
          for: t
          steps:
            - hipMemset2DAsync: {dst: data, pitch: pitch(data), value: 0x22, width: 256, height: 4, stream: s}
            - hipMemcpy2DAsync:
                {dst: ptr(odd) if t % 2 else ptr(even), dpitch: 256, src: data, spitch: pitch(data), width: 256, height: 4,
                 kind: down, stream: s}
      - synchronize: s
      - check: even == 0x22 and odd == 0x22
  - name: boxes from several threads, each after a kernel
    origin: Unit_hipMemset3DAsync_ConcurrencyMthread
    buffers:
      data: {memory: pitched, dtype: uint8, count: [2, 2, 100]}
      out: {memory: host, dtype: uint8, count: [2, 2, 100]}
    steps:
      - threads:
          times: 4
          steps:
            - launch: {function: fill<uint8_t>, grid: 4, block: 256, args: [data, 1, sizeof(data)], stream: s}
            - hipMemset3DAsync: {pitchedDevPtr: pitched_ptr(data), value: 2, extent: extent(data), stream: s}
            - hipMemcpy3DAsync:
                {p: {srcPtr: pitched_ptr(data), dstPtr: pitched_ptr(out), extent: extent(data), kind: down}, stream: s}
      - synchronize: s
      # One thread's copy may follow another's kernel, but the last copy follows every memset.
      - check: out == 2 and data == 2
  - name: a captured box is set when its graph runs
    origin: [Unit_hipMemset2DAsync_capturehipMemset2DAsync, Unit_hipMemset3DAsync_capturehipMemset3DAsync]
    matrix: {flat: [true, false], size: [[3, 3, 3], [4, 10, 100]]}
    let: {shape: "[1 if flat else size[0], size[1], size[2]]"}
    buffers:
      data: {memory: pitched, dtype: uint8, count: shape, init: 1}
    steps:
      - let: {start: ptr(data)}
      - begin_capture: s
      - use: {block: set_box, with: {at: [0, 0, 0], size: shape, value: 98}}
      - end_capture: {name: g, stream: s}
      - check_buffer: {buffer: data, equals: 1}
      - run_graph: {stream: s}
      - check_buffer: {buffer: data, equals: 98}
