title: Batches of boxes, and copies between peers, reach arrays too
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  box: {width: 13, height: 5, depth: 3}
buffers:
  input: {memory: device, dtype: int32, count: [3, 5, 13], init: arange(195)}
  output: {memory: device, dtype: int32, count: [3, 5, 13], init: -1}
steps:
  - create_array: {name: picture, like: input}
  - create_stream: s
sections:
  - name: in a batch
    steps:
      - let:
          opaque: {type: hipMemcpyOperandTypeArray, op: {array: {array: picture}}}
          source: {type: hipMemcpyOperandTypePointer, op: {ptr: {ptr: ptr(input), rowLength: 13, layerHeight: 5}}}
          result: {type: hipMemcpyOperandTypePointer, op: {ptr: {ptr: ptr(output), rowLength: 13, layerHeight: 5}}}
      - repeat:
          for: leg
          in: [{src: source, dst: opaque}, {src: opaque, dst: result}]
          steps:
            - hipMemcpy3DBatchAsync:
                numOps: 1
                opList: [{src: leg.src, dst: leg.dst, extent: box, srcAccessOrder: hipMemcpySrcAccessOrderStream}]
                failIdx: {out: failed}
                flags: 0
                stream: s
      - synchronize: s
      - check_buffer: {buffer: output, equals: input}
  - name: between peers
    steps:
      - hipMemcpy3DPeer: {p: {srcPtr: pitched_ptr(input), dstArray: picture, extent: box}}
      - hipMemcpy3DPeerAsync: {p: {srcArray: picture, dstPtr: pitched_ptr(output), extent: box}, stream: s}
      - synchronize: s
      - check_buffer: {buffer: output, equals: input}
