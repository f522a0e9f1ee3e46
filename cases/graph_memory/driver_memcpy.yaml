title: A memcpy node of the driver API copies a box between pitched volumes, and gives its parameters back
tags: [graph_memory]
include: [common.blocks.yaml]
let:
  values: random([3, 4, 9], 1, 1000000)
  on_host: hipMemoryTypeHost
  unified: hipMemoryTypeUnified
blocks:
  expect_copy:
    steps:
      - hipDrvGraphMemcpyNodeGetParams: {hNode: node, nodeParams: {out: got}}
      - check: (got.srcXInBytes, got.srcY, got.srcZ, got.srcPitch, got.srcHeight) == (4, 1, 1, pitch(src), 4)
      - check: (got.dstXInBytes, got.dstY, got.dstZ, got.dstPitch, got.dstHeight) == (12, 2, 0, pitch(dst), 6)
      - check: (got.WidthInBytes, got.Height, got.Depth) == (28, 3, 2)
      - check: (got.srcMemoryType, got.dstMemoryType) == (reads, writes)
        when: reads != unified
      - check: (got.srcHost if reads == on_host else got.srcDevice) == ptr(src)
      - check: (got.dstHost if writes == on_host else got.dstDevice) == ptr(dst)
      - write_buffer: {buffer: dst, value: 0}
      - run_graph: {graph: g, stream: hipStreamPerThread}
      - check: dst[:2, 2:5, 3:10] == values[1:, 1:, 1:8]
      - check: sum(dst != 0) == 42
  add_and_edit:
    parameters: [reads, writes]
    steps:
      - hipCtxGetCurrent: {ctx: {out: context}}
      - let:
          box: {srcMemoryType: reads, srcXInBytes: 4, srcY: 1, srcZ: 1, srcPitch: pitch(src), srcHeight: 4,
                srcHost: ptr(src) if reads == on_host else 0, srcDevice: 0 if reads == on_host else ptr(src),
                dstMemoryType: writes, dstXInBytes: 12, dstY: 2, dstPitch: pitch(dst), dstHeight: 6,
                dstHost: ptr(dst) if writes == on_host else 0, dstDevice: 0 if writes == on_host else ptr(dst),
                WidthInBytes: 28, Height: 3, Depth: 2}
          back: {srcMemoryType: unified, srcDevice: dst, srcPitch: 8, dstMemoryType: unified, dstDevice: src,
                 dstPitch: 8, WidthInBytes: 8, Height: 1, Depth: 1}
      - create_graph: g
      - hipDrvGraphAddMemcpyNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                   copyParams: box, ctx: context}
      - use: {block: expect_copy}
      - create_graph: g
      - hipDrvGraphAddMemcpyNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                   copyParams: back, ctx: context}
      - hipDrvGraphMemcpyNodeSetParams: {hNode: node, nodeParams: box}
      - use: {block: expect_copy}
sections:
  - name: in each direction
    origin: [Unit_hipDrvGraphAddMemcpyNode_Positive_Basic, Unit_hipDrvGraphMemcpyNodeSetParams_Positive_Basic]
    matrix:
      route:
        - {src: pinned, dst: pitched, reads: hipMemoryTypeHost, writes: hipMemoryTypeDevice}
        - {src: host, dst: device, reads: hipMemoryTypeHost, writes: hipMemoryTypeDevice}
        - {src: pitched, dst: pinned, reads: hipMemoryTypeDevice, writes: hipMemoryTypeHost}
        - {src: device, dst: host, reads: hipMemoryTypeDevice, writes: hipMemoryTypeHost}
        - {src: pinned, dst: pinned, reads: hipMemoryTypeHost, writes: hipMemoryTypeHost}
        - {src: pitched, dst: pitched, reads: hipMemoryTypeDevice, writes: hipMemoryTypeDevice}
        - {src: pitched, dst: pitched, reads: hipMemoryTypeUnified, writes: hipMemoryTypeUnified}
        - {src: pinned, dst: pitched, reads: hipMemoryTypeUnified, writes: hipMemoryTypeUnified}
        - {src: pitched, dst: pinned, reads: hipMemoryTypeUnified, writes: hipMemoryTypeUnified}
        - {src: pinned, dst: pinned, reads: hipMemoryTypeUnified, writes: hipMemoryTypeUnified}
    buffers:
      src: {memory: route.src, dtype: int32, count: [3, 4, 9], init: values}
      dst: {memory: route.dst, dtype: int32, count: [3, 6, 16]}
    steps:
      - use: {block: add_and_edit, with: {reads: route.reads, writes: route.writes}}
  - name: with access to a peer
    origin: [Unit_hipDrvGraphAddMemcpyNode_Positive_Basic, Unit_hipDrvGraphMemcpyNodeSetParams_Positive_Basic]
    matrix:
      first: [0, 1]
      to_peer: [false, true]
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      src: {memory: pitched, dtype: int32, count: [3, 4, 9], init: values, device: first}
      dst: {memory: pitched, dtype: int32, count: [3, 6, 16], device: 1 - first if to_peer else first}
    steps:
      - use: {block: enable_peer, with: {first: first}}
      - use: {block: add_and_edit, with: {reads: hipMemoryTypeDevice, writes: hipMemoryTypeDevice}}
      - use: {block: add_and_edit, with: {reads: unified, writes: unified}}
  - name: the unified type is given back
    origin: [Unit_hipDrvGraphAddMemcpyNode_Positive_Basic, Unit_hipDrvGraphMemcpyNodeSetParams_Positive_Basic]
    buffers:
      src: {memory: pinned, dtype: int32, count: [3, 4, 9], init: values}
      dst: {memory: device, dtype: int32, count: [3, 6, 16]}
    steps:
      - use: {block: add_and_edit, with: {reads: unified, writes: unified}}
      - check: got.srcMemoryType == unified and got.dstMemoryType == unified
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4)
          reason: for host memory, overwrites it with hipMemoryTypeHost, in the caller's const struct too
  - name: one pageable row, on each device
    origin: [Unit_hipDrvGraphAddMemcpyNode_test, Unit_hipDrvGraphAddMemcpyNode_MulitDevice]
    matrix:
      ordinal: [0, 1]
    skip: {when: ordinal >= device_count, reason: needs two devices}
    buffers:
      src: {memory: host, dtype: int32, count: 200, init: arange(200)}
      dst: {memory: host, dtype: int32, count: 200}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - hipCtxGetCurrent: {ctx: {out: context}}
      - create_graph: g
      - hipDrvGraphAddMemcpyNode:
          {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0, ctx: context,
           copyParams: {srcMemoryType: on_host, srcHost: src, srcPitch: 800, srcHeight: 1, dstMemoryType: on_host,
                        dstHost: dst, dstPitch: 800, dstHeight: 1, WidthInBytes: 800, Height: 1, Depth: 1}}
      - run_graph: g
      - check_buffer: {buffer: dst, equals: arange(200)}
