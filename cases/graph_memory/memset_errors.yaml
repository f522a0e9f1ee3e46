title: Memset nodes refuse bad arguments and keep their old ones
origin:
  - Unit_hipGraphAddMemsetNode_Negative_Parameters
  - Unit_hipDrvGraphAddMemsetNode_Negative_Parameters
  - Unit_hipGraphMemsetNodeGetParams_Negative_Parameters
  - Unit_hipGraphMemsetNodeSetParams_Negative_Parameters
  - Unit_hipGraphExecMemsetNodeSetParams_Negative_Parameters
tags: [graph_memory]
include: [common.blocks.yaml]
buffers:
  dst: {memory: device, dtype: int32, count: 4, init: 0}
steps:
  - hipCtxGetCurrent: {ctx: {out: context}}
  - let: {good: {dst: dst, value: 42, elementSize: 4, width: 3, height: 1}}
  - create_graph: g
  - hipGraphAddMemsetNode: {pGraphNode: {out: fill}, graph: g, pDependencies: nullptr, numDependencies: 0,
                            pMemsetParams: good}
  - instantiate: e
sections:
  - name: bad parameters
    steps:
      - repeat:
          for: bad
          in:
            - nullptr
            - {dst: nullptr, elementSize: 4, width: 1, height: 1}
            - {dst: dst, elementSize: 0, width: 1, height: 1}
            - {dst: dst, elementSize: 3, width: 1, height: 1}
            - {dst: dst, elementSize: 5, width: 1, height: 1}
            - {dst: dst, elementSize: 4, width: 0, height: 1}
            - {dst: dst, elementSize: 4, width: 5, height: 1}
            - {dst: dst, elementSize: 4, width: 1, height: 0}
            - {dst: dst, elementSize: 4, width: 2, height: 2, pitch: 4}
            - {dst: dst, elementSize: 4, width: 2, height: 2, pitch: 12}
          steps:
            - hipGraphAddMemsetNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                      pMemsetParams: bad}
              expect_error: hipErrorInvalidValue
            - hipDrvGraphAddMemsetNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                         memsetParams: bad, ctx: context}
              expect_error: hipErrorInvalidValue
            - hipGraphMemsetNodeSetParams: {node: fill, pNodeParams: bad}
              expect_error: hipErrorInvalidValue
            - hipGraphExecMemsetNodeSetParams: {hGraphExec: e, node: fill, pNodeParams: bad}
              expect_error: hipErrorInvalidValue
            - hipDrvGraphExecMemsetNodeSetParams: {hGraphExec: e, hNode: fill, memsetParams: bad, ctx: context}
              expect_error: hipErrorInvalidValue
      - check_graph: {nodes: [fill]}
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: dst, equals: [42, 42, 42, 0]}
  - name: a null handle
    steps:
      - hipGraphMemsetNodeGetParams: {node: nullptr, pNodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
      - hipGraphMemsetNodeGetParams: {node: fill, pNodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphMemsetNodeSetParams: {node: nullptr, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphExecMemsetNodeSetParams: {hGraphExec: nullptr, node: fill, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphExecMemsetNodeSetParams: {hGraphExec: e, node: nullptr, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphExecMemsetNodeSetParams: {hGraphExec: nullptr, hNode: fill, memsetParams: good, ctx: context}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphExecMemsetNodeSetParams: {hGraphExec: e, hNode: nullptr, memsetParams: good, ctx: context}
        expect_error: hipErrorInvalidValue
      - hipGraphAddMemsetNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
                                pMemsetParams: good}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphAddMemsetNode: {phGraphNode: nullptr, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                   memsetParams: good, ctx: context}
        expect_error: hipErrorInvalidValue
  - name: a bad graph or dependency list
    steps:
      - use: {block: list_bad_places}
      - repeat:
          for: place
          in: places
          steps:
            - hipGraphAddMemsetNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
                                      numDependencies: place.count, pMemsetParams: good}
              expect_error: hipErrorInvalidValue
            - hipDrvGraphAddMemsetNode: {phGraphNode: {out: node}, hGraph: place.graph, dependencies: place.after,
                                         numDependencies: place.count, memsetParams: good, ctx: context}
              expect_error: hipErrorInvalidValue
  - name: updating to memory of another device
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      far: {memory: device, dtype: int32, count: 4, device: 1}
    steps:
      - set_params: {node: fill, exec: e, memset: {dst: far, value: 42, count: 3}}
        expect_error: hipErrorInvalidValue
