title: A 2D or 3D copy waits for earlier work only where the host needs its result
tags: [memory]
kernels: [../memory/delay.hip]
include: [boxes.blocks.yaml, ../memory/busy.blocks.yaml]
let:
  up: hipMemcpyHostToDevice
  down: hipMemcpyDeviceToHost
  across: hipMemcpyDeviceToDevice
  within: hipMemcpyHostToHost
  s: nullptr
  width: 100
  height: 4
  rows: 4
blocks:
  try:
    steps:
      - let: {depth: "2 if call in ['box', 'driver'] else 1"}
      - create_buffer: {name: a, memory: route.src, dtype: uint8, count: [depth, rows, width], init: 6}
      - create_buffer: {name: b, memory: route.dst, dtype: uint8, count: [depth, rows, width]}
      # The first copy may load a kernel, which waits for the device.
      - use: {block: copy_box, with: &copy {dst: b, dpitch: pitch(b), src: a, spitch: pitch(a), kind: route.kind}}
      - synchronize: s
      - write_buffer: {buffer: a, value: 7}
      - let: {waits: route.waits}
      - use: keep_busy
      - use: {block: copy_box, with: *copy}
      - use: check_waiting
      - check_buffer: {buffer: b, equals: 7}
sections:
  - name: at once
    origin:
      - Unit_hipMemcpy2D_Positive_Synchronization_Behavior
      - Unit_hipMemcpyParam2D_Positive_Synchronization_Behavior
      - Unit_hipDrvMemcpy2DUnaligned_Positive_Synchronization_Behavior
      - Unit_hipMemcpy3D_Positive_Synchronization_Behavior
      - Unit_hipMemcpy3D_Positive_DeviceToDevice_Synchronization_Behavior
      - Unit_hipDrvMemcpy3D_Positive_Synchronization_Behavior
    matrix:
      later: [false]
      call: [rectangle, param, unaligned, box, driver]
      route:
        - {src: host, dst: pitched, kind: up, waits: true}
        - {src: pinned, dst: pitched, kind: up, waits: true}
        - {src: pitched, dst: host, kind: down, waits: true}
        - {src: pitched, dst: pinned, kind: down, waits: true}
        - {src: pitched, dst: pitched, kind: across, waits: false}
        - {src: host, dst: pinned, kind: within, waits: true}
    steps: [use: try]
  - name: later
    origin:
      - Unit_hipMemcpy2DAsync_Positive_Synchronization_Behavior
      - Unit_hipMemcpyParam2DAsync_Positive_Synchronization_Behavior
      - Unit_hipMemcpy3DAsync_Positive_Synchronization_Behavior
      - Unit_hipDrvMemcpy3DAsync_Positive_Synchronization_Behavior
    matrix:
      later: [true]
      call: [rectangle, param, box, driver]
      route:
        - {src: host, dst: pitched, kind: up, waits: "hip_version < (7, 0)"}
        - {src: pinned, dst: pitched, kind: up, waits: false}
        - {src: pitched, dst: host, kind: down, waits: true}
        - {src: pitched, dst: pinned, kind: down, waits: false}
        - {src: pitched, dst: pitched, kind: across, waits: false}
        - {src: host, dst: host, kind: within, waits: true}
        - {src: pinned, dst: pinned, kind: within, waits: true}
    steps: [use: try]
  - name: a pageable source may be reused as soon as the call has returned
    matrix: {later: [true], call: [rectangle, box], depth: [1]}
    buffers:
      a: {memory: host, dtype: uint8, count: [rows, width], init: 1}
      b: {memory: pitched, dtype: uint8, count: [rows, width]}
    steps:
      - let: {waits: "hip_version < (7, 0)"}
      - use: keep_busy
      - use: {block: copy_box, with: {dst: b, dpitch: pitch(b), src: a, spitch: width, kind: up}}
      - write_buffer: {buffer: a, value: 2}
      - use: check_waiting
      - check_buffer: {buffer: b, equals: 1}
        xfail:
          when: platform == 'amd' and hip_version >= (7, 0)
          last_seen: 7.2
          reason: the copy neither waits nor stages its source, and reads it when its turn comes
