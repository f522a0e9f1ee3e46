title: A rectangle arrives whole through a chain of 2D copies
tags: [memory]
include: [boxes.blocks.yaml]
let:
  width: 32
  height: 5
  rows: 5
  depth: 1
  x: "reshape(random(height * width, 1, 256), [height, width])"
  up: hipMemcpyHostToDevice
  down: hipMemcpyDeviceToHost
  across: hipMemcpyDeviceToDevice
  offset: 0
blocks:
  chain:
    steps:
      - create_buffer: {name: input, memory: memory, dtype: uint8, count: [height, width], init: x}
      - create_buffer: {name: out, memory: memory, dtype: uint8, count: [height, width], init: 0}
      - let: {first: ptr(a) + offset, second: ptr(b) + offset}
      - use: {block: copy_box, with: {dst: first, dpitch: pitch(a), src: input, spitch: width, kind: up}}
      - use: {block: copy_box, with: {dst: second, dpitch: pitch(b), src: first, spitch: pitch(a), kind: across}}
      - use: {block: copy_box, with: {dst: out, dpitch: width, src: second, spitch: pitch(b), kind: down}}
      - {when: later, synchronize: s}
      - check_buffer: {buffer: out, equals: x}
steps:
  - create_stream: own
sections:
  - name: on one device
    origin: [Unit_hipMemcpy2D_H2D-D2D-D2H, Unit_hipMemcpy2D_H2D-D2D-D2H_WithOffset, Unit_hipMemcpy2DAsync_Host&PinnedMem]
    matrix:
      way:
        - {later: false, stream: nullptr, offset: 0}
        - {later: false, stream: nullptr, offset: 24}
        - {later: true, stream: own, offset: 0}
        - {later: true, stream: hipStreamPerThread, offset: 0}
      memory: [host, pinned]
      compute_units: [true, false]
    skip: {when: platform == 'nvidia' and not compute_units, reason: this kind of copy is AMD's}
    buffers: &pitched
      a: {memory: pitched, dtype: uint8, count: [8, 64]}
      b: {memory: pitched, dtype: uint8, count: [8, 64]}
    steps:
      - let: {call: "'rectangle'", later: way.later, s: way.stream, offset: way.offset}
      - {when: not compute_units, let: {across: hipMemcpyDeviceToDeviceNoCU}}
      - use: chain
  - name: inside managed memory
    origin: Unit_hipMemcpy2D_H2D-D2D-D2H_Managed_WithOffset
    matrix: {call: [rectangle], later: [false], memory: [host, pinned], infer: [false, true], s: [nullptr]}
    buffers:
      a: {memory: managed, dtype: uint8, count: [height + 1, width]}
      b: {memory: managed, dtype: uint8, count: [height + 1, width]}
    steps:
      - let: {offset: 4}
      - {when: infer, let: {up: hipMemcpyDefault, down: hipMemcpyDefault, across: hipMemcpyDefault}}
      - use: chain
  - name: with a second device current, which may own the stream or the second buffer
    origin:
      - Unit_hipMemcpy2D_multiDevice-D2D
      - Unit_hipMemcpy2DAsync_multiDevice-Host&PinnedMem
      - Unit_hipMemcpy2DAsync_multiDevice-StreamOnDiffDevice
      - Unit_hipMemcpyParam2D_multiDevice-D2D
      - Unit_hipMemcpyParam2DAsync_multiDevice-D2D
      - Unit_hipMemcpyParam2DAsync_multiDevice-StreamOnDiffDevice
    matrix:
      call: [rectangle, param]
      later: [false, true]
      memory: [host, pinned]
      owns: [stream, buffer]
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      a: {memory: pitched, dtype: uint8, count: [8, 64]}
      b: {memory: pitched, dtype: uint8, count: [8, 64], device: 1 if owns == 'buffer' else 0}
    steps:
      - hipSetDevice: {deviceId: 1}
      - create_stream: far
      - let: {s: far if owns == 'stream' else own}
      - use: chain
  - name: by descriptions
    origin:
      - Unit_hipMemcpyParam2D_multiDevice-H2D-D2H
      - Unit_hipMemcpyParam2DAsync_multiDevice-H2D-D2H
      - Contract_DriverMemcpy2D_HipMemcpyParam2D_DtoDSingleDevice_CopiesRows
    matrix: {call: [param], later: [false, true], memory: [host, pinned], s: [own]}
    buffers: *pitched
    steps: [use: chain]
  - name: with rows that are not aligned
    origin: Unit_hipDrvMemcpy2DUnaligned_FuncTst
    matrix: {call: [unaligned], later: [false], memory: [host], bytes: [12, 16, 400], s: [nullptr]}
    buffers:
      a: {memory: device, dtype: uint8, count: [height, bytes]}
      b: {memory: device, dtype: uint8, count: [height, bytes]}
      last: {memory: host, dtype: uint8, count: [height, bytes]}
    steps:
      - let: {width: bytes, x: "reshape(random(height * bytes, 1, 256), [height, bytes])"}
      - use: chain
      - use: {block: copy_box, with: {dst: last, dpitch: width, src: out, spitch: width, kind: hipMemcpyHostToHost}}
      - check_buffer: {buffer: last, equals: x}
  - name: with rows that lie megabytes apart
    origin: [Unit_hipMemcpy2D_multiDevice_Basic_Size_Test, Unit_hipMemcpy2DAsync_multiDevice_Basic_Size_Test]
    matrix: {call: [rectangle], later: [false, true], place: [{d: 0, step: 4 << 20}, {d: device_count - 1, step: 8 << 20}]}
    steps:
      - hipSetDevice: {deviceId: place.d}
      - create_stream: s
      - let: {step: place.step, width: 4, height: 2}
      - hipHostMalloc: {ptr: {out: p}, size: 2 * step, flags: 0}
      - hipHostMalloc: {ptr: {out: q}, size: 2 * step, flags: 0}
      - hipMalloc: {ptr: {out: far}, size: 2 * step}
      - view_buffer: {name: input, at: p, memory: pinned, dtype: int32, count: [2, 1], pitch: step}
      - view_buffer: {name: out, at: q, memory: pinned, dtype: int32, count: [2, 1], pitch: step}
      - write_buffer: {buffer: input, value: [42, 43]}
      - use: {block: copy_box, with: {dst: far, dpitch: step, src: p, spitch: step, kind: up}}
      - use: {block: copy_box, with: {dst: q, dpitch: step, src: far, spitch: step, kind: down}}
      - synchronize: s
      - check: ravel(out) == [42, 43]
