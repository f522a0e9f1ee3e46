title: A memset node fills memory from each allocator before a memcpy node reads it
tags: [graph_memory]
matrix:
  api: [runtime, driver]
blocks:
  fill_and_read:
    steps:
      - hipCtxGetCurrent: {ctx: {out: context}}
      - let:
          fill: {dst: area.ptr, pitch: area.pitch, value: 97, elementSize: 1, width: 100, height: extent(output).height}
      - create_graph: g
      - hipGraphAddMemsetNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                pMemsetParams: fill}
        when: api == 'runtime'
      - hipGraphAddMemcpyNode:
          {pGraphNode: {out: read}, graph: g, pDependencies: [node], numDependencies: 1,
           pCopyParams: {srcPtr: area, dstPtr: pitched_ptr(output), extent: extent(output),
                         kind: hipMemcpyDeviceToHost}}
        when: api == 'runtime'
      - hipDrvGraphAddMemsetNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                   memsetParams: fill, ctx: context}
        when: api == 'driver'
      - hipDrvGraphAddMemcpyNode:
          {phGraphNode: {out: read}, hGraph: g, dependencies: [node], numDependencies: 1, ctx: context,
           copyParams: {srcMemoryType: hipMemoryTypeDevice, srcDevice: area.ptr, srcPitch: area.pitch,
                        dstMemoryType: hipMemoryTypeHost, dstHost: output, dstPitch: 100,
                        WidthInBytes: 100, Height: fill.height, Depth: 1}}
        when: api == 'driver'
      - check_graph: {edges: node -> read}
      - create_stream: s
      - run_graph: {graph: g, stream: s}
      - check_buffer: {buffer: output, equals: 97}
sections:
  - name: hipMallocPitch
    origin:
      - Unit_hipGraphAddMemsetNode_hipMallocPitch_1D
      - Unit_hipDrvGraphAddMemsetNode_hipMallocPitch_1D
      - Unit_hipGraphAddMemsetNode_hipMallocPitch_2D
      - Unit_hipDrvGraphAddMemsetNode_hipMallocPitch_2D
    matrix: {rows: [1, 7]}
    buffers:
      dst: {memory: pitched, dtype: uint8, count: [rows, 100]}
      output: {memory: host, dtype: uint8, count: [rows, 100]}
    steps:
      - let: {area: pitched_ptr(dst)}
      - use: {block: fill_and_read}
  - name: hipMalloc3D
    origin:
      - Unit_hipGraphAddMemsetNode_hipMalloc3D_1D
      - Unit_hipDrvGraphAddMemsetNode_hipMalloc3D_1D
      - Unit_hipGraphAddMemsetNode_hipMalloc3D_2D
      - Unit_hipDrvGraphAddMemsetNode_hipMalloc3D_2D
    matrix: {rows: [1, 7]}
    buffers:
      output: {memory: host, dtype: uint8, count: [rows, 100]}
    steps:
      - hipMalloc3D: {pitchedDevPtr: {out: area}, extent: extent(output)}
      - use: {block: fill_and_read}
  - name: hipMalloc and hipMallocManaged
    origin:
      - Unit_hipGraphAddMemsetNode_hipMalloc_1D
      - Unit_hipDrvGraphAddMemsetNode_hipMalloc_1D
      - Unit_hipGraphAddMemsetNode_hipMallocManaged
      - Unit_hipDrvGraphAddMemsetNode_hipMallocManaged
    matrix: {memory: [device, managed]}
    buffers:
      dst: {memory: memory, dtype: uint8, count: 100}
      output: {memory: host, dtype: uint8, count: 100}
    steps:
      - let: {area: pitched_ptr(dst)}
      - use: {block: fill_and_read}
