title: The driver API updates memcpy and memset nodes in the executable graph alone
tags: [graph_memory]
include: [common.blocks.yaml]
buffers:
  src: {memory: device, dtype: int32, count: 32, init: arange(32)}
  first: {memory: device, dtype: int32, count: 32, init: 0}
  second: {memory: device, dtype: int32, count: 32, init: 0}
blocks:
  instantiate_copy:
    steps:
      - let:
          before: {srcMemoryType: hipMemoryTypeDevice, srcDevice: src, dstMemoryType: hipMemoryTypeDevice,
                   dstDevice: first, WidthInBytes: 128, Height: 1, Depth: 1}
          after: {srcMemoryType: hipMemoryTypeDevice, srcDevice: src, dstMemoryType: hipMemoryTypeDevice,
                  dstDevice: second, WidthInBytes: 128, Height: 1, Depth: 1}
      - hipDrvGraphAddMemcpyNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                   copyParams: before, ctx: context}
      - instantiate: e
steps:
  - hipCtxGetCurrent: {ctx: {out: context}}
  - create_graph: g
sections:
  - name: a memcpy node
    steps:
      - use: {block: instantiate_copy}
      - hipDrvGraphExecMemcpyNodeSetParams: {hGraphExec: e, hNode: node, copyParams: after, ctx: context}
      - use: {block: launch_and_wait}
      - check: all(second == src) and all(first == 0)
      - run_graph: g
      - check: first == src
  - name: a memcpy node refuses null handles and pointers
    steps:
      - use: {block: instantiate_copy}
      - hipDrvGraphExecMemcpyNodeSetParams: {hGraphExec: nullptr, hNode: node, copyParams: after, ctx: context}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphExecMemcpyNodeSetParams: {hGraphExec: e, hNode: nullptr, copyParams: after, ctx: context}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphExecMemcpyNodeSetParams:
          {hGraphExec: e, hNode: node, ctx: context,
           copyParams: {srcMemoryType: hipMemoryTypeDevice, srcDevice: nullptr, dstMemoryType: hipMemoryTypeDevice,
                        dstDevice: second, WidthInBytes: 128, Height: 1, Depth: 1}}
        expect_error: hipErrorInvalidValue
      - use: {block: launch_and_wait}
      - check: all(first == src) and all(second == 0)
  - name: a memset node
    steps:
      - add_node: {name: node, memset: {dst: first, value: 5}}
      - instantiate: e
      - hipDrvGraphExecMemsetNodeSetParams:
          {hGraphExec: e, hNode: node, ctx: context,
           memsetParams: {dst: second, value: 9, elementSize: 4, width: 32, height: 1}}
      - use: {block: launch_and_wait}
      - check: all(second == 9) and all(first == 0)
      - run_graph: g
      - check_buffer: {buffer: first, equals: 5}
