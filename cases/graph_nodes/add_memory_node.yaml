title: hipGraphAddNode adds memsets and copies of pitched memory
tags: [graph_nodes]
steps:
  - create_graph: g
sections:
  - name: a memset
    origin: Unit_hipGraphAddNodeTypeMemset_Positive_Basic
    matrix:
      T: [uint8, uint16, uint32]
      shape: [[1, 1], [1, 64], [2, 64], [33, 1], [3, 4097]]
    buffers:
      data: {memory: pitched, dtype: T, count: shape}
    steps:
      - hipGraphAddNode: {pGraphNode: {out: fill}, graph: g, pDependencies: nullptr, numDependencies: 0,
          nodeParams: {type: hipGraphNodeTypeMemset, memset: {dst: data, value: 42, elementSize: sizeof(T),
            height: "shape[0]", width: "shape[1]", pitch: pitch(data)}}}
      - run_graph: {stream: hipStreamPerThread}
      - check_buffer: {buffer: data, equals: 42}
  - name: a 3D copy
    matrix:
      way:
        - {source: host, target: pitched, kind: hipMemcpyHostToDevice}
        - {source: pitched, target: host, kind: hipMemcpyDeviceToHost}
        - {source: pitched, target: pitched, kind: hipMemcpyDeviceToDevice}
        - {source: host, target: host, kind: hipMemcpyHostToHost}
        - {source: pinned, target: pitched, kind: hipMemcpyDefault}
    buffers:
      source: {memory: way.source, dtype: int32, count: [3, 4, 5], init: arange(60)}
      copied: {memory: way.target, dtype: int32, count: [3, 4, 5]}
    steps:
      - hipGraphAddNode: {pGraphNode: {out: copy}, graph: g, pDependencies: nullptr, numDependencies: 0,
          nodeParams: {type: hipGraphNodeTypeMemcpy, memcpy: {copyParams:
            {srcPtr: pitched_ptr(source), dstPtr: pitched_ptr(copied), extent: extent(source), kind: way.kind}}}}
      - run_graph: {stream: hipStreamPerThread}
      - check_buffer: {buffer: copied, equals: source}
