title: 3D memcpy nodes copy to, between and from arrays
tags: [graph_memory]
include: [common.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  format: {x: 32, f: hipChannelFormatKindSigned}
blocks:
  # Leaves a graph that copies `src` through two arrays to `dst`, in the nodes `chain`.
  relay:
    parameters: [size, inward, outward]
    steps:
      - hipMalloc3DArray: {array: {out: first}, desc: format, extent: size, flags: 0}
      - hipMalloc3DArray: {array: {out: second}, desc: format, extent: size, flags: 0}
      - let:
          box: {width: 8, height: extent(src).height, depth: extent(src).depth}
          copies:
            - {srcPtr: pitched_ptr(src), dstArray: first, extent: box, kind: inward}
            - {srcArray: first, dstArray: second, extent: box, kind: hipMemcpyDeviceToDevice}
            - {srcArray: second, dstPtr: pitched_ptr(dst), extent: box, kind: outward}
      - create_graph: g
      - repeat:
          for: i
          in: arange(3)
          steps:
            - hipGraphAddMemcpyNode: {pGraphNode: {out: "chain[i]"}, graph: g, pDependencies: nullptr,
                                      numDependencies: 0, pCopyParams: "copies[i]"}
      - add_edge: chain[0] -> chain[1] -> chain[2]
sections:
  - name: of one, two and three dimensions
    origin: Unit_hipGraphAddMemcpyNode_BasicFunctional
    matrix:
      array:
        - {shape: [8], size: {width: 8}}
        - {shape: [4, 8], size: {width: 8, height: 4}}
        - {shape: [3, 4, 8], size: {width: 8, height: 4, depth: 3}}
    buffers:
      src: {memory: host, dtype: int32, count: array.shape, init: "random(array.shape, 1, 1000000)"}
      dst: {memory: host, dtype: int32, count: array.shape}
    steps:
      - use: {block: relay, with: {size: array.size, inward: hipMemcpyHostToDevice, outward: hipMemcpyDeviceToHost}}
      - run_graph: g
      - check: dst == src
  - name: edited to another destination
    origin:
      - Unit_hipGraphAddMemcpyNode_Positive_Basic
      - Unit_hipGraphMemcpyNodeSetParams_Positive_Basic
      - Unit_hipGraphMemcpyNodeSetParams_Functional
      - Unit_hipGraphMemcpyNodeGetParams_Functional
    matrix:
      end:
        - {memory: pinned, inward: hipMemcpyHostToDevice, outward: hipMemcpyDeviceToHost}
        - {memory: pitched, inward: hipMemcpyDeviceToDevice, outward: hipMemcpyDeviceToDevice}
    buffers:
      src: {memory: end.memory, dtype: int32, count: [3, 4, 8], init: arange(96)}
      dst: {memory: end.memory, dtype: int32, count: [3, 4, 8]}
      elsewhere: {memory: end.memory, dtype: int32, count: [3, 4, 8]}
    steps:
      - use: {block: relay, with: {size: {width: 8, height: 4, depth: 3}, inward: end.inward, outward: end.outward}}
      - hipGraphMemcpyNodeGetParams: {node: "chain[0]", pNodeParams: {out: got}}
      - check: got.srcPtr.ptr == ptr(src) and got.srcPtr.pitch == pitch(src) and got.srcPtr.ysize == 4
      - check: got.srcArray == nullptr and got.dstArray == first and got.kind == end.inward
      - check: (got.extent.width, got.extent.height, got.extent.depth) == (8, 4, 3)
      - check: (got.srcPos.x, got.srcPos.y, got.srcPos.z) == (0, 0, 0)
      - check: (got.dstPos.x, got.dstPos.y, got.dstPos.z) == (0, 0, 0)
      - run_graph: g
      - check: dst == src
      - hipGraphMemcpyNodeSetParams:
          {node: "chain[2]",
           pNodeParams: {srcArray: first, dstPtr: pitched_ptr(elsewhere), extent: box, kind: end.outward}}
      - hipGraphMemcpyNodeGetParams: {node: "chain[2]", pNodeParams: {out: got}}
      - check: got.srcArray == first and got.dstPtr.ptr == ptr(elsewhere) and got.kind == end.outward
      - run_graph: g
      - check: elsewhere == src
  - name: added by hipGraphAddNode
    origin: Unit_hipGraphAddNodeTypeMemcpy_Positive_Basic
    matrix: {memory: [pinned, pitched]}
    buffers:
      src: {memory: memory, dtype: int32, count: [3, 4, 8], init: arange(96)}
      dst: {memory: memory, dtype: int32, count: [3, 4, 8]}
    steps:
      - use: {block: relay, with: {size: {width: 8, height: 4, depth: 3}, inward: hipMemcpyDefault, outward: hipMemcpyDefault}}
      - repeat:
          for: copy
          in: copies
          steps:
            - create_graph: single
            - hipGraphAddNode: {pGraphNode: {out: node}, graph: single, pDependencies: nullptr, numDependencies: 0,
                                nodeParams: {type: hipGraphNodeTypeMemcpy, memcpy: {copyParams: copy}}}
            - run_graph: single
      - check: dst == src
  - name: the driver's nodes, edited to reach an array
    origin: Unit_hipDrvGraphMemcpyNodeSetParams_Positive_Array
    matrix:
      end: [{memory: pinned, type: hipMemoryTypeHost}, {memory: pitched, type: hipMemoryTypeDevice}]
    buffers:
      src: {memory: end.memory, dtype: int32, count: [3, 4, 8], init: arange(96)}
      dst: {memory: end.memory, dtype: int32, count: [3, 4, 8]}
      spare: {memory: device, dtype: int32, count: 2, init: 0}
    steps:
      - hipCtxGetCurrent: {ctx: {out: context}}
      - create_array: {name: first, like: src}
      - create_array: {name: second, like: src}
      - repeat:
          for: copy
          in:
            - {srcMemoryType: end.type, srcHost: src, srcDevice: src, srcPitch: pitch(src), srcHeight: 4,
               dstMemoryType: hipMemoryTypeArray, dstArray: first, WidthInBytes: 32, Height: 4, Depth: 3}
            - {srcMemoryType: hipMemoryTypeArray, srcArray: first,
               dstMemoryType: hipMemoryTypeArray, dstArray: second, WidthInBytes: 32, Height: 4, Depth: 3}
            - {srcMemoryType: hipMemoryTypeArray, srcArray: second, WidthInBytes: 32, Height: 4, Depth: 3,
               dstMemoryType: end.type, dstHost: dst, dstDevice: dst, dstPitch: pitch(dst), dstHeight: 4}
          steps:
            - create_graph: single
            - hipDrvGraphAddMemcpyNode:
                {phGraphNode: {out: node}, hGraph: single, dependencies: nullptr, numDependencies: 0, ctx: context,
                 copyParams: {srcMemoryType: hipMemoryTypeDevice, srcDevice: spare, srcPitch: 4, WidthInBytes: 4, Height: 1,
                              Depth: 1, dstMemoryType: hipMemoryTypeDevice, dstDevice: ptr(spare) + 4, dstPitch: 4}}
            - hipDrvGraphMemcpyNodeSetParams: {hNode: node, nodeParams: copy}
            - run_graph: single
      - check: dst == src
  - name: updated after instantiation
    origin: Unit_hipGraphExecMemcpyNodeSetParams_Functional
    buffers:
      src: {memory: host, dtype: int32, count: 8, init: "arange(1, 9)"}
      dst: {memory: host, dtype: int32, count: 8, init: 0}
      elsewhere: {memory: host, dtype: int32, count: 8}
    steps:
      - use: {block: relay, with: {size: {width: 8}, inward: hipMemcpyHostToDevice, outward: hipMemcpyDeviceToHost}}
      - instantiate: e
      - hipGraphExecMemcpyNodeSetParams:
          {hGraphExec: e, node: "chain[2]",
           pNodeParams: {srcArray: second, dstPtr: pitched_ptr(elsewhere), extent: box, kind: hipMemcpyDeviceToHost}}
      - use: {block: launch_and_wait}
      - check: all(elsewhere == src) and all(dst == 0)
  - name: with no source, no destination or two sources
    buffers:
      src: {memory: host, dtype: int32, count: 8}
      dst: {memory: host, dtype: int32, count: 8}
    steps:
      - use: {block: relay, with: {size: {width: 8}, inward: hipMemcpyHostToDevice, outward: hipMemcpyDeviceToHost}}
      - instantiate: e
      - repeat:
          for: bad
          in:
            - {dstArray: first, extent: box, kind: hipMemcpyHostToDevice}
            - {srcPtr: pitched_ptr(src), extent: box, kind: hipMemcpyHostToDevice}
            - {srcPtr: pitched_ptr(src), srcArray: second, dstArray: first, extent: box, kind: hipMemcpyHostToDevice}
          steps:
            - hipGraphAddMemcpyNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                      pCopyParams: bad}
              expect_error: hipErrorInvalidValue
            - hipGraphExecMemcpyNodeSetParams: {hGraphExec: e, node: "chain[0]", pNodeParams: bad}
              expect_error: hipErrorInvalidValue
