title: The driver's descriptions of a copy are checked before they are used
tags: [regression, memory]
let:
  unknown: 99
  on_device: hipMemoryTypeDevice
buffers:
  source: {memory: device, dtype: uint8, count: 64, init: arange(64)}
  data: {memory: device, dtype: uint8, count: 64, init: 7}
sections:
  # The asynchronous and unaligned copies, and the other side's type, take the same path.
  - name: an unknown type of memory in two dimensions
    steps:
      - hipMemcpyParam2D:
          pCopy: {srcMemoryType: unknown, srcDevice: source, srcPitch: 16, dstMemoryType: on_device, dstDevice: data,
                  dstPitch: 16, WidthInBytes: 16, Height: 4}
        expect_error: hipErrorInvalidValue
        xfail:
          - when: platform == 'amd' and hip_version <= (6, 4)
            status: [crash, fail]
            reason: it enqueues a command that it never made, which mostly crashes
          - when: platform == 'amd' and hip_version >= (7, 0)
            last_seen: 7.2
            code: hipSuccess
            reason: the type is not checked
  - name: an unknown type of memory in three dimensions
    steps:
      - hipDrvMemcpy3D:
          pCopy: {srcMemoryType: on_device, srcDevice: source, srcPitch: 16, srcHeight: 2, dstMemoryType: unknown,
                  dstDevice: data, dstPitch: 16, dstHeight: 2, WidthInBytes: 16, Height: 2, Depth: 2}
        expect_error: hipErrorInvalidValue
        xfail:
          - when: platform == 'amd' and hip_version <= (6, 4)
            status: [crash, fail]
            reason: it enqueues a command that it never made, which mostly crashes
          - when: platform == 'amd' and hip_version >= (7, 0)
            last_seen: 7.2
            code: hipSuccess
            reason: the type is not checked
  - name: a node that copies no rows
    steps:
      - hipCtxGetCurrent: {ctx: {out: context}}
      - create_graph: g
      - hipDrvGraphAddMemcpyNode:
          {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0, ctx: context,
           copyParams: {srcMemoryType: on_device, srcDevice: source, srcPitch: 16, dstMemoryType: on_device,
                        dstDevice: data, dstPitch: 16, WidthInBytes: 16, Height: 0, Depth: 1}}
        expect_error: [hipSuccess, hipErrorInvalidValue]  # neither vendor documents which
      - run_graph: g
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4)
          status: crash
          reason: the node is accepted, and hipGraphLaunch crashes on the command that it then fails to make
      - check_buffer: {buffer: data, equals: 7}
  - name: a node of another kind
    steps:
      - create_graph: g
      - add_node: {name: node, empty: {}}
      - hipDrvGraphMemcpyNodeSetParams:
          hNode: node
          nodeParams: {srcMemoryType: on_device, srcDevice: source, srcPitch: 16, dstMemoryType: on_device,
                       dstDevice: data, dstPitch: 16, WidthInBytes: 16, Height: 4, Depth: 1}
        expect_error: hipErrorInvalidValue
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          status: [fail, crash]
          code: hipSuccess
          reason: the node's kind is not checked, so it writes past the node and damages the heap
