title: Copy nodes and captured copies move boxes to, from and between arrays
tags: [array, graph]
skip: {when: not device.maxTexture1D, reason: the device has no images}
blocks:
  prepare:
    steps:
      - let: {numbers: "random(shape, 0, 100)", sides: "concatenate([[1, 1], shape])[-3:]"}
      - create_buffer: {name: input, memory: place, dtype: int32, count: shape, init: numbers}
      - create_buffer: {name: output, memory: place, dtype: int32, count: shape, init: 101}
      - create_array: {name: first, like: input}
      - create_array: {name: second, like: input}
      - let:
          on_device: place == 'pitched'
          box: {width: "sides[2]", height: "sides[1]", depth: "sides[0]"}
          inward: hipMemcpyDeviceToDevice if on_device else hipMemcpyHostToDevice
          outward: hipMemcpyDeviceToDevice if on_device else hipMemcpyDeviceToHost
          legs:
            - {srcPtr: pitched_ptr(input), dstArray: first, extent: box, kind: inward}
            - {srcArray: first, dstArray: second, extent: box, kind: hipMemcpyDeviceToDevice}
            - {srcArray: second, dstPtr: pitched_ptr(output), extent: box, kind: outward}
  run_and_check:
    steps:
      - check_buffer: {buffer: output, equals: 101}
      - run_graph: g
      - check_buffer: {buffer: output, equals: numbers}
sections:
  - name: the runtime's nodes
    origin: Unit_hipGraphAddMemcpyNode_PeerAccessFunctional
    matrix: {place: [host], shape: [[13], [5, 13], [3, 5, 13]], current: [0, 1]}
    skip: {when: current >= device_count, reason: it needs two devices}
    steps:
      - use: {block: prepare}
      - create_graph: g
      - hipSetDevice: {deviceId: current}
      - repeat:
          for: i
          times: 3
          steps:
            - hipGraphAddMemcpyNode:
                {pGraphNode: {out: "nodes[i]"}, graph: g, pDependencies: nullptr, numDependencies: 0, pCopyParams: "legs[i]"}
      - add_edge: nodes[0] -> nodes[1] -> nodes[2]
      - use: {block: run_and_check}
        xfail:
          when: platform == 'amd' and hip_version >= (6, 4) and current == 1
          last_seen: 7.2
          reason: a copy of pageable memory goes to a stream of the array's device, and waits for no other node
  - name: the driver's nodes
    origin: Unit_hipDrvGraphAddMemcpyNode_Positive_Array
    matrix: {place: [pinned, pitched], shape: [[3, 5, 13]]}
    steps:
      - use: {block: prepare}
      - create_graph: g
      - hipCtxGetCurrent: {ctx: {out: context}}
      - let:
          linear: hipMemoryTypeDevice if on_device else hipMemoryTypeHost
          legs:
            - {srcMemoryType: linear, srcHost: ptr(input), srcDevice: ptr(input), srcPitch: pitch(input), srcHeight: 5,
               dstMemoryType: hipMemoryTypeArray, dstArray: first, WidthInBytes: 52, Height: 5, Depth: 3}
            - {srcMemoryType: hipMemoryTypeArray, srcArray: first,
               dstMemoryType: hipMemoryTypeArray, dstArray: second, WidthInBytes: 52, Height: 5, Depth: 3}
            - {dstMemoryType: linear, dstHost: ptr(output), dstDevice: ptr(output), dstPitch: pitch(output), dstHeight: 5,
               srcMemoryType: hipMemoryTypeArray, srcArray: second, WidthInBytes: 52, Height: 5, Depth: 3}
      - repeat:
          for: i
          times: 3
          steps:
            - hipDrvGraphAddMemcpyNode:
                {phGraphNode: {out: "nodes[i]"}, hGraph: g, dependencies: nullptr, numDependencies: 0, copyParams: "legs[i]",
                 ctx: context}
      - add_edge: nodes[0] -> nodes[1] -> nodes[2]
      - use: {block: run_and_check}
  - name: captured
    matrix: {place: [pinned, pitched], shape: [[3, 5, 13]]}
    steps:
      - use: {block: prepare}
      - create_stream: s
      - begin_capture: s
      - repeat: {for: leg, in: legs, steps: [hipMemcpy3DAsync: {p: leg, stream: s}]}
      - end_capture: {stream: s, name: g}
      - use: {block: run_and_check}
  - name: refused
    origin: [Unit_hipGraphAddMemcpyNode_Negative, Unit_hipGraphExecMemcpyNodeSetParams_Negative]
    matrix: {place: [host], shape: [[3, 5, 13]]}
    steps:
      - use: {block: prepare}
      - create_graph: g
      - create_graph: other
      - let: {good: "legs[0]", from_host: pitched_ptr(input)}
      - hipGraphAddMemcpyNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0, pCopyParams: good}
      - hipGraphAddMemcpyNode:
          {pGraphNode: {out: stranger}, graph: other, pDependencies: nullptr, numDependencies: 0, pCopyParams: good}
      - instantiate: {name: e, graph: g}
      - hipGraphExecMemcpyNodeSetParams: {hGraphExec: e, node: node, pNodeParams: good}
      - repeat:
          for: bad
          in:
            - nullptr
            - {kind: hipMemcpyHostToHost}
            - {dstArray: first, extent: box, kind: inward}
            - {srcPtr: from_host, extent: box, kind: inward}
            - {srcPtr: from_host, srcArray: first, dstArray: second, extent: box, kind: inward}
          steps:
            - hipGraphAddMemcpyNode:
                {pGraphNode: {out: n}, graph: g, pDependencies: nullptr, numDependencies: 0, pCopyParams: bad}
              expect_error: hipErrorInvalidValue
            - {hipGraphExecMemcpyNodeSetParams: {hGraphExec: e, node: node, pNodeParams: bad}, expect_error: hipErrorInvalidValue}
      - repeat:
          for: bad
          in: [{graph: nullptr, after: 0}, {graph: g, after: 11}, {graph: g, after: INT_MAX}]
          steps:
            - hipGraphAddMemcpyNode:
                {pGraphNode: {out: n}, graph: bad.graph, pDependencies: nullptr, numDependencies: bad.after, pCopyParams: good}
              expect_error: hipErrorInvalidValue
      - hipGraphAddMemcpyNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0, pCopyParams: good}
        expect_error: hipErrorInvalidValue
      - repeat:
          for: bad
          in: [{exec: nullptr, node: node}, {exec: e, node: nullptr}, {exec: e, node: stranger}]
          steps:
            - hipGraphExecMemcpyNodeSetParams: {hGraphExec: bad.exec, node: bad.node, pNodeParams: good}
              expect_error: hipErrorInvalidValue
