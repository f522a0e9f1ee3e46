title: A captured 2D or 3D copy takes place when its graph runs, and no sooner
tags: [memory]
include: [boxes.blocks.yaml]
let: {later: true}
blocks:
  capture_and_run:
    steps:
      - let: {rows: height, x: "reshape(random(depth * height * width, 1, 256), [depth, height, width])"}
      - create_buffer: {name: a, memory: pitched, dtype: uint8, count: [depth, height, width], init: x}
      - create_buffer: {name: out, memory: host, dtype: uint8, count: [depth, height, width], init: 0}
      - create_stream: s
      - begin_capture: s
      - use: {block: copy_box, with: {dst: out, dpitch: width, src: a, spitch: pitch(a), kind: hipMemcpyDeviceToHost}}
      - end_capture: {name: g, stream: s}
      - synchronize: device
      - check_buffer: {buffer: out, equals: 0}
        xfail: {when: platform == 'amd' and call == 'driver', last_seen: 7.2, reason: hipDrvMemcpy3DAsync ignores the capture}
      - run_graph: {stream: s}
      - check_buffer: {buffer: out, equals: x}
sections:
  - name: by addresses
    origin: Unit_hipMemcpy2DAsync_capturehipMemcpy2DAsync
    matrix: {call: [rectangle], width: [12, 800], height: [3, 100], depth: [1]}
    steps: [use: capture_and_run]
  - name: by a description
    matrix: {call: [param, box, driver]}
    let: {width: 12, height: 3, depth: 1 if call == 'param' else 2}
    steps: [use: capture_and_run]
