title: An executable graph's memcpy node cannot change its kind
tags: [graph_memory]
include: [common.blocks.yaml]
matrix:
  route:
    - {src: pinned, dst: pinned, kind: hipMemcpyHostToHost}
    - {src: pinned, dst: device, kind: hipMemcpyHostToDevice}
    - {src: device, dst: pinned, kind: hipMemcpyDeviceToHost}
    - {src: device, dst: device, kind: hipMemcpyDeviceToDevice}
let:
  kinds: [hipMemcpyHostToHost, hipMemcpyHostToDevice, hipMemcpyDeviceToHost, hipMemcpyDeviceToDevice, hipMemcpyDefault]
buffers:
  src: {memory: route.src, dtype: uint8, count: 16, init: arange(16)}
  dst: {memory: route.dst, dtype: uint8, count: 16}
steps:
  - create_graph: g
sections:
  - name: a 1D node
    origin: Unit_hipGraphExecMemcpyNodeSetParams1D_Negative_Changing_Memcpy_Direction
    steps:
      - add_node: {name: copy, memcpy: {dst: dst, src: src, kind: route.kind}}
      - instantiate: e
      - repeat:
          for: kind
          in: kinds
          steps:
            - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: copy, dst: dst, src: src, count: 8, kind: kind}
              when: kind != route.kind
              expect_error: hipErrorInvalidValue
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: dst, equals: arange(16)}
  - name: a 3D node
    origin: Unit_hipGraphExecMemcpyNodeSetParams_Negative_Changing_Memcpy_Direction
    steps:
      - hipGraphAddMemcpyNode:
          {pGraphNode: {out: copy}, graph: g, pDependencies: nullptr, numDependencies: 0,
           pCopyParams: {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(dst), extent: extent(src), kind: route.kind}}
      - instantiate: e
      - repeat:
          for: kind
          in: kinds
          steps:
            - hipGraphExecMemcpyNodeSetParams:
                {hGraphExec: e, node: copy,
                 pNodeParams: {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(dst), extent: extent(src), kind: kind}}
              when: kind != route.kind
              expect_error: hipErrorInvalidValue
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: dst, equals: arange(16)}
