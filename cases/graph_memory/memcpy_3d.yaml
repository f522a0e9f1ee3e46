title: A 3D memcpy node copies a box between pitched volumes, and gives its parameters back
tags: [graph_memory]
include: [common.blocks.yaml]
let:
  values: random([3, 4, 9], 1, 1000000)
  both_pageable: false
blocks:
  expect_copy:
    steps:
      - hipGraphMemcpyNodeGetParams: {node: node, pNodeParams: {out: got}}
      - check: got.srcPtr.ptr == ptr(src) and got.srcPtr.pitch == pitch(src) and got.srcPtr.ysize == 4
      - check: got.dstPtr.ptr == ptr(dst) and got.dstPtr.pitch == pitch(dst) and got.dstPtr.ysize == 6
      - check: (got.srcPtr.xsize, got.dstPtr.xsize) == (36, 64)
        when: platform == 'amd'
      - check: (got.srcPos.x, got.srcPos.y, got.srcPos.z) == (4, 1, 0)
      - check: (got.dstPos.x, got.dstPos.y, got.dstPos.z) == (12, 2, z)
      - check: (got.extent.width, got.extent.height, got.extent.depth) == (28, 3, 2)
      - check: got.kind == kind and got.srcArray == nullptr and got.dstArray == nullptr
      - write_buffer: {buffer: dst, value: 0}
      - run_graph: {graph: g, stream: hipStreamPerThread}
      - check: dst[z:z + 2, 2:5, 3:10] == values[:2, 1:, 1:8]
        xfail:
          when: platform == 'amd' and both_pageable
          last_seen: 7.2
          reason: it ignores pitches and positions, and copies one run of bytes
      - check: sum(dst != 0) == 42
  add_and_edit:
    parameters: [kinds, z]
    steps:
      - repeat:
          for: kind
          in: kinds
          steps:
            - let:
                box: {srcPtr: pitched_ptr(src), srcPos: {x: 4, y: 1}, dstPtr: pitched_ptr(dst),
                      dstPos: {x: 12, y: 2, z: z}, extent: {width: 28, height: 3, depth: 2}, kind: kind}
                back: {srcPtr: pitched_ptr(dst), dstPtr: pitched_ptr(src), extent: extent(src), kind: hipMemcpyDefault}
            - create_graph: g
            - hipGraphAddMemcpyNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                      pCopyParams: box}
            - use: {block: expect_copy}
            - create_graph: g
            - hipGraphAddMemcpyNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                      pCopyParams: back}
            - hipGraphMemcpyNodeSetParams: {node: node, pNodeParams: box}
            - use: {block: expect_copy}
            - create_graph: g
            - hipGraphAddNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                nodeParams: {type: hipGraphNodeTypeMemcpy, memcpy: {copyParams: box}}}
            - use: {block: expect_copy}
sections:
  - name: in each direction
    origin:
      - Unit_hipGraphAddMemcpyNode_Positive_Basic
      - Unit_hipGraphMemcpyNodeSetParams_Positive_Basic
      - Unit_hipGraphAddNodeTypeMemcpy_Positive_Basic
    matrix:
      route:
        - {src: pinned, dst: device, kind: hipMemcpyHostToDevice, z: 1}
        - {src: host, dst: pitched, kind: hipMemcpyHostToDevice, z: 0}
        - {src: pitched, dst: pinned, kind: hipMemcpyDeviceToHost, z: 1}
        - {src: device, dst: host, kind: hipMemcpyDeviceToHost, z: 1}
        - {src: pitched, dst: pitched, kind: hipMemcpyDeviceToDevice, z: 0}
        - {src: pinned, dst: pinned, kind: hipMemcpyHostToHost, z: 1}
    buffers:
      src: {memory: route.src, dtype: int32, count: [3, 4, 9], init: values}
      dst: {memory: route.dst, dtype: int32, count: [3, 6, 16]}
    steps:
      - use: {block: add_and_edit, with: {kinds: [route.kind, hipMemcpyDefault], z: route.z}}
  - name: between two devices
    origin:
      - Unit_hipGraphAddMemcpyNode_Positive_Basic
      - Unit_hipGraphMemcpyNodeSetParams_Positive_Basic
      - Unit_hipGraphAddNodeTypeMemcpy_Positive_Basic
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      src: {memory: pitched, dtype: int32, count: [3, 4, 9], init: values}
      dst: {memory: device, dtype: int32, count: [3, 6, 16], device: 1}
    steps:
      - use: {block: enable_peer, with: {first: 0}}
      - {hipDeviceEnablePeerAccess: {peerDeviceId: 1, flags: 0}, expect_error: hipErrorPeerAccessAlreadyEnabled, when: reachable}
      - {hipGetLastError: {}, expect_error: hipErrorPeerAccessAlreadyEnabled, when: reachable}
      - use: {block: add_and_edit, with: {kinds: [hipMemcpyDeviceToDevice, hipMemcpyDefault], z: 1}}
  - name: to a later slice of memory from hipMallocPitch
    buffers:
      src: {memory: device, dtype: int32, count: [3, 4, 9], init: values}
      dst: {memory: pitched, dtype: int32, count: [3, 6, 16]}
    steps:
      - use: {block: add_and_edit, with: {kinds: [hipMemcpyDeviceToDevice], z: 1}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: the allocation is taken for a single slice
  - name: between two pageable volumes
    let: {both_pageable: true}
    buffers:
      src: {memory: host, dtype: int32, count: [3, 4, 9], init: values}
      dst: {memory: host, dtype: int32, count: [3, 6, 16]}
    steps:
      - use: {block: add_and_edit, with: {kinds: [hipMemcpyHostToHost], z: 1}}
  - name: one pageable row
    origin: Unit_hipGraphAddMemcpyNode_HostToHost
    buffers:
      src: {memory: host, dtype: int32, count: 200, init: arange(200)}
      dst: {memory: host, dtype: int32, count: 200}
    steps:
      - create_graph: g
      - hipGraphAddMemcpyNode:
          {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0, pCopyParams:
           {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(dst), extent: extent(src), kind: hipMemcpyHostToHost}}
      - run_graph: g
      - check_buffer: {buffer: dst, equals: arange(200)}
