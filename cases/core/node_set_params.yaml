title: New parameters of a memset node take effect at the next instantiation
tags: [core, graph]
buffers:
  data: {memory: device, dtype: uint8, count: 10}
steps:
  - let:
      first: {dst: data, elementSize: 1, width: 10, height: 1, pitch: 10, value: 99}
      second: {dst: data, elementSize: 1, width: 7, height: 1, pitch: 7, value: 110}
  - create_graph: g
  - hipGraphAddNode:
      pGraphNode: {out: fill}
      graph: g
      pDependencies: nullptr
      numDependencies: 0
      nodeParams: {type: hipGraphNodeTypeMemset, memset: first}
  - run_graph: g
  - check_buffer: {buffer: data, equals: 99}
sections:
  - name: through hipGraphNodeSetParams
    origin: Unit_hipGraphNodeSetParams_Positive
    steps:
      - hipGraphNodeSetParams: {node: fill, nodeParams: {type: hipGraphNodeTypeMemset, memset: second}}
      - run_graph: g
      - check_buffer: {buffer: data, equals: "where(arange(10) < 7, 110, 99)"}
  - name: through hipGraphMemsetNodeSetParams
    steps:
      - hipGraphMemsetNodeSetParams: {node: fill, pNodeParams: second}
      - run_graph: g
      - check_buffer: {buffer: data, equals: "where(arange(10) < 7, 110, 99)"}
  - name: a NULL node
    origin: Unit_hipGraphNodeSetParams_Negative_Parameters
    steps:
      - hipGraphNodeSetParams: {node: nullptr, nodeParams: {type: hipGraphNodeTypeMemset, memset: second}}
        expect_error: hipErrorInvalidValue
  - name: NULL parameters
    origin: Unit_hipGraphNodeSetParams_Negative_Parameters
    steps:
      - hipGraphNodeSetParams: {node: fill, nodeParams: nullptr}
        expect_error: hipErrorInvalidValue
