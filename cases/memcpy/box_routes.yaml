title: Each 2D and 3D copy works on each route and each kind of stream
tags: [memory]
include: [boxes.blocks.yaml]
let: {width: 28, height: 3, rows: 3, across: hipMemcpyDeviceToDevice}
blocks:
  # With its direction and without; on each kind of stream if the function takes one.
  route:
    parameters: [a, b, direction]
    steps:
      - repeat:
          for: s
          in: "[nullptr, hipStreamPerThread, own] if later else [nullptr]"
          steps:
            - repeat:
                for: way
                in: [direction, hipMemcpyDefault]
                steps:
                  - let: {x: "reshape(random(depth * rows * width, 0, 256), [depth, rows, width])"}
                  - write_buffer: {buffer: a, value: x}
                  - use: {block: copy_box, with: {dst: b, dpitch: pitch(b), src: a, spitch: pitch(a), kind: way}}
                  - {when: later, synchronize: s}
                  - check_buffer: {buffer: b, equals: x}
sections:
  - name: to and from the host, whose rows may be padded
    origin: &basic
      - Unit_hipMemcpy2D_Positive_Basic
      - Unit_hipMemcpy2DAsync_Positive_Basic
      - Unit_hipMemcpyParam2D_Positive_Basic
      - Unit_hipMemcpyParam2DAsync_Positive_Basic
      - Unit_hipDrvMemcpy2DUnaligned_Positive_Basic
      - Unit_hipMemcpy3D_Positive_Basic
      - Unit_hipMemcpy3DAsync_Positive_Basic
      - Unit_hipDrvMemcpy3D_Positive_Basic
      - Unit_hipDrvMemcpy3DAsync_Positive_Basic
      - Contract_DriverCopy3D_DeviceToDevice_PreservesBytes
    matrix:
      how: &functions
        - {call: rectangle, depth: 1, later: false, memory: pitched}
        - {call: rectangle, depth: 1, later: true, memory: pitched}
        - {call: param, depth: 1, later: false, memory: pitched}
        - {call: param, depth: 1, later: true, memory: pitched}
        - {call: unaligned, depth: 1, later: false, memory: device}
        - {call: box, depth: 2, later: false, memory: pitched}
        - {call: box, depth: 2, later: true, memory: pitched}
        - {call: driver, depth: 2, later: false, memory: pitched}
        - {call: driver, depth: 2, later: true, memory: pitched}
      padding: [0, 64]
    let: {call: how.call, later: how.later, depth: how.depth, shape: [depth, rows, width]}
    buffers:
      room: {memory: pinned, dtype: uint8, count: [depth, rows, width + padding]}
      packed: {memory: pinned, dtype: uint8, count: shape}
      there: {memory: how.memory, dtype: uint8, count: shape}
    steps:
      - create_stream: own
      - view_buffer: {name: here, at: ptr(room), memory: pinned, dtype: uint8, count: shape, pitch: width + padding}
      - use: {block: route, with: {a: here, b: there, direction: hipMemcpyHostToDevice}}
      - use: {block: route, with: {a: there, b: here, direction: hipMemcpyDeviceToHost}}
      - use: {block: route, with: {a: here, b: packed, direction: hipMemcpyHostToHost}}
  - name: within a device and between two
    origin: *basic
    matrix:
      pair:
        - {src: 0, dst: 0, access: false}
        - {src: 1, dst: 1, access: false}
        - {src: 0, dst: 1, access: false}
        - {src: 1, dst: 0, access: true}
      how: *functions
    skip: {when: "max([pair.src, pair.dst]) >= device_count", reason: needs two devices}
    let: {call: how.call, later: how.later, depth: how.depth, shape: [depth, rows, width]}
    buffers:
      wide: {memory: how.memory, dtype: uint8, count: [depth, rows, 600], device: pair.src}
      target: {memory: how.memory, dtype: uint8, count: shape, device: pair.dst}
    steps:
      - hipSetDevice: {deviceId: pair.src}
      - {when: pair.access, hipDeviceEnablePeerAccess: {peerDeviceId: pair.dst, flags: 0}}
      - create_stream: own
      - view_buffer: {name: part, at: ptr(wide), memory: pitched, dtype: uint8, count: shape, pitch: pitch(wide)}
      - use: {block: route, with: {a: part, b: target, direction: across}}
  - name: an empty box
    origin:
      - Unit_hipMemcpy2D_Positive_Parameters
      - Unit_hipMemcpy2DAsync_Positive_Parameters
      - Unit_hipMemcpyParam2D_Positive_Parameters
      - Unit_hipMemcpyParam2DAsync_Positive_Parameters
      - Unit_hipDrvMemcpy2DUnaligned_Positive_Parameters
      - Unit_hipMemcpy3D_Positive_Parameters
      - Unit_hipMemcpy3DAsync_Positive_Parameters
      - Unit_hipDrvMemcpy3D_Positive_Parameters
      - Unit_hipDrvMemcpy3DAsync_Positive_Parameters
      - Contract_DriverMemcpy2D_HipMemcpyParam2D_ZeroExtent_Succeeds
      - Contract_DriverCopy3D_ZeroExtent_IsNoOp
    matrix: {how: *functions}
    let: {call: how.call, later: how.later, s: nullptr, shape: [2, rows, width]}
    buffers:
      a: {memory: how.memory, dtype: uint8, count: shape, init: 1}
      b: {memory: how.memory, dtype: uint8, count: shape, init: 2}
      p: {memory: pinned, dtype: uint8, count: shape, init: 3}
      q: {memory: pinned, dtype: uint8, count: shape, init: 4}
    steps:
      - repeat:
          for: size
          in: "[[0, 3, 2], [28, 0, 2], [0, 0, 2] if how.depth == 1 else [28, 3, 0]]"
          steps:
            - let: {width: "size[0]", height: "size[1]", depth: "size[2]"}
            - use: {block: copy_box, with: {dst: b, dpitch: pitch(b), src: a, spitch: pitch(a), kind: across}}
            - use: {block: copy_box, with: {dst: b, dpitch: pitch(b), src: p, spitch: 28, kind: hipMemcpyHostToDevice}}
            - use: {block: copy_box, with: {dst: q, dpitch: 28, src: a, spitch: pitch(a), kind: hipMemcpyDeviceToHost}}
            - use: {block: copy_box, with: {dst: q, dpitch: 28, src: p, spitch: 28, kind: hipMemcpyHostToHost}}
      - synchronize: s
      - check: b == 2 and q == 4
