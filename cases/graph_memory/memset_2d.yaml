title: A 2D memset node stays inside its rectangle, whose shape is fixed once instantiated
tags: [graph_memory]
include: [common.blocks.yaml]
buffers:
  dst: {memory: pitched, dtype: uint8, count: [2, 2], init: 0}
steps:
  - create_graph: g
  - hipGraphAddMemsetNode:
      {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
       pMemsetParams: {dst: dst, value: 42, elementSize: 1, width: 1, height: 2, pitch: pitch(dst)}}
  - instantiate: e
sections:
  - name: a new width is refused
    steps:
      - hipGraphExecMemsetNodeSetParams:
          {hGraphExec: e, node: node,
           pNodeParams: {dst: dst, value: 7, elementSize: 1, width: 2, height: 2, pitch: pitch(dst)}}
        expect_error: hipErrorInvalidValue
      - use: {block: launch_and_wait}
      - check: dst == [[42, 0], [42, 0]]
  - name: a new width is refused for wider elements too
    origin: Unit_hipGraphExecMemsetNodeSetParams_Negative_Updating_Non1D_Node
    buffers:
      words: {memory: pitched, dtype: int32, count: [2, 2], init: 0}
    steps:
      - hipGraphAddMemsetNode:
          {pGraphNode: {out: wide}, graph: g, pDependencies: nullptr, numDependencies: 0,
           pMemsetParams: {dst: words, value: 42, elementSize: 4, width: 1, height: 2, pitch: pitch(words)}}
      - instantiate: both
      - hipGraphExecMemsetNodeSetParams:
          {hGraphExec: both, node: wide,
           pNodeParams: {dst: words, value: 42, elementSize: 4, width: 2, height: 2, pitch: pitch(words)}}
        expect_error: hipErrorInvalidValue
  - name: a new value is taken
    steps:
      - hipGraphExecMemsetNodeSetParams:
          {hGraphExec: e, node: node,
           pNodeParams: {dst: dst, value: 7, elementSize: 1, width: 1, height: 2, pitch: pitch(dst)}}
      - use: {block: launch_and_wait}
      - check: dst == [[7, 0], [7, 0]]
  - name: the graph's node may move to a rectangle in memory from hipMalloc
    buffers:
      linear: {memory: device, dtype: uint8, count: [2, 4], init: 0}
    steps:
      - hipGraphMemsetNodeSetParams:
          {node: node, pNodeParams: {dst: linear, value: 7, elementSize: 1, width: 3, height: 2, pitch: 4}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: the rectangle is compared with a shape that only pitched allocations have
      - run_graph: g
      - check: linear == [[7, 7, 7, 0], [7, 7, 7, 0]]
  - name: wider elements leave the rest of each row alone
    buffers:
      words: {memory: pitched, dtype: int32, count: [2, 4], init: 0}
    steps:
      - hipGraphAddMemsetNode:
          {pGraphNode: {out: wide}, graph: g, pDependencies: nullptr, numDependencies: 0,
           pMemsetParams: {dst: words, value: 7, elementSize: 4, width: 3, height: 2, pitch: pitch(words)}}
      - run_graph: g
      - check: words == [[7, 7, 7, 0], [7, 7, 7, 0]]
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          reason: takes the width in bytes for a number of elements, and fills up to the next multiple of 16
