title: Memcpy nodes of the driver API refuse bad pointers, pitches and positions
origin:
  - Unit_hipDrvGraphAddMemcpyNode_Negative_Parameters
  - Unit_hipDrvGraphMemcpyNodeGetParams_Negative_Parameters
tags: [graph_memory]
include: [common.blocks.yaml]
matrix:
  route:
    - {src: pinned, dst: pitched, reads: hipMemoryTypeHost, writes: hipMemoryTypeDevice}
    - {src: pitched, dst: pinned, reads: hipMemoryTypeDevice, writes: hipMemoryTypeHost}
    - {src: pinned, dst: pinned, reads: hipMemoryTypeHost, writes: hipMemoryTypeHost}
    - {src: pitched, dst: pitched, reads: hipMemoryTypeDevice, writes: hipMemoryTypeDevice}
buffers:
  src: {memory: route.src, dtype: int32, count: [2, 2, 128], init: arange(512)}
  dst: {memory: route.dst, dtype: int32, count: [2, 2, 128]}
blocks:
  describe:
    parameters: [source, target]
    steps:
      - let:
          params: {srcMemoryType: route.reads, srcHost: source.ptr, srcDevice: source.ptr, srcPitch: source.pitch,
                   srcXInBytes: source.x, srcY: source.y, srcZ: source.z, srcHeight: 2,
                   dstMemoryType: route.writes, dstHost: target.ptr, dstDevice: target.ptr, dstPitch: target.pitch,
                   dstXInBytes: target.x, dstY: target.y, dstZ: target.z, dstHeight: 2,
                   WidthInBytes: 512, Height: 2, Depth: 2}
  refuse:
    steps:
      - hipDrvGraphAddMemcpyNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                   copyParams: params, ctx: context}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphMemcpyNodeSetParams: {hNode: copy, nodeParams: params}
        expect_error: hipErrorInvalidValue
steps:
  - hipCtxGetCurrent: {ctx: {out: context}}
  - let:
      good_src: {ptr: src, pitch: 512, x: 0, y: 0, z: 0}
      good_dst: {ptr: dst, pitch: 512, x: 0, y: 0, z: 0}
  - use: {block: describe, with: {source: good_src, target: good_dst}}
  - create_graph: g
  - hipDrvGraphAddMemcpyNode: {phGraphNode: {out: copy}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                               copyParams: params, ctx: context}
sections:
  - name: bad parameters leave the graph as it was
    steps:
      - repeat:
          for: bad
          in:
            - {given: false, pitch: 512, x: 0, y: 0, z: 0}
            - {given: true, pitch: 511, x: 0, y: 0, z: 0}
            - {given: true, pitch: device.memPitch, x: 0, y: 0, z: 0}
            - {given: true, pitch: 512, x: 1, y: 0, z: 0}
            - {given: true, pitch: 512, x: 0, y: 1, z: 0}
            - {given: true, pitch: 512, x: 0, y: 0, z: 1}
          steps:
            - let:
                bad_src: {ptr: ptr(src) if bad.given else 0, pitch: bad.pitch, x: bad.x, y: bad.y, z: bad.z}
                bad_dst: {ptr: ptr(dst) if bad.given else 0, pitch: bad.pitch, x: bad.x, y: bad.y, z: bad.z}
            - use: {block: describe, with: {source: bad_src, target: good_dst}}
            - use: {block: refuse}
            - use: {block: describe, with: {source: good_src, target: bad_dst}}
            - use: {block: refuse}
      - let: {params: nullptr}
      - use: {block: refuse}
      - check_graph: {nodes: [copy]}
      - run_graph: g
      - check: dst == src
  - name: bad handles and dependency lists
    steps:
      - hipDrvGraphMemcpyNodeSetParams: {hNode: nullptr, nodeParams: params}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphMemcpyNodeGetParams: {hNode: nullptr, nodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphMemcpyNodeGetParams: {hNode: copy, nodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphAddMemcpyNode: {phGraphNode: nullptr, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                   copyParams: params, ctx: context}
        expect_error: hipErrorInvalidValue
      - use: {block: list_bad_places}
      - repeat:
          for: place
          in: places
          steps:
            - hipDrvGraphAddMemcpyNode: {phGraphNode: {out: node}, hGraph: place.graph, dependencies: place.after,
                                         numDependencies: place.count, copyParams: params, ctx: context}
              expect_error: hipErrorInvalidValue
      - destroy: g
      - hipDrvGraphMemcpyNodeGetParams: {hNode: copy, nodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
