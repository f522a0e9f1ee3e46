title: Graphs nest three deep, and the innermost can be edited in place
tags: [graph]
kernels: [common.hip]
matrix: {cloned: [false, true]}
buffers:
  a: {memory: host, dtype: int32, count: 200}
  b: {memory: host, dtype: int32, count: 200}
  result: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  x: {memory: device, dtype: int32, count: 200}
  y: {memory: device, dtype: int32, count: 200}
blocks:
  computes:  # ((a + 11) + sign * (b + 7)) squared
    parameters: [sign]
    steps:
      - {clone_graph: {name: clone, graph: outer}, when: cloned}
      - instantiate: {name: exec, graph: clone if cloned else outer}
      - create_stream: stream
      - repeat:
          times: 2
          steps:
            - write_buffer: {buffer: a, value: "random(200, -999, 999)"}
            - write_buffer: {buffer: b, value: "random(200, -999, 999)"}
            - launch_graph: {exec: exec, stream: stream}
            - synchronize: stream
            - check_buffer: {buffer: result, equals: square(a + 11 + sign * (b + 7))}
  find_innermost:  # names the embedded copies: `innermost`, its two `roots` and their `joint`
    steps:
      - hipGraphChildGraphNodeGetGraph: {node: middle_node, pGraph: {out: between}}
      - hipGraphGetRootNodes: {graph: between, pRootNodes: {out: root}, pNumRootNodes: {out: n, init: 1}}
      - hipGraphNodeGetDependentNodes: {node: root, pDependentNodes: {out: next}, pNumDependentNodes: {out: n, init: 1}}
      - hipGraphChildGraphNodeGetGraph: {node: next, pGraph: {out: innermost}}
      - hipGraphGetEdges:
          {graph: innermost, from: {out: roots, count: 2}, to: {out: heads, count: 2}, numEdges: {out: n, init: 2}}
      - let: {joint: "heads[0]"}
steps:
  - create_graph: inner
  - add_node: {name: add_a, graph: inner, kernel: {function: add<int>, grid: 2, block: 64, args: [a_dev, x, x, 200]}}
  - add_node: {name: add_b, graph: inner, kernel: {function: add<int>, grid: 2, block: 64, args: [b_dev, y, y, 200]}}
  - add_node: {name: combine, graph: inner, after: [add_a, add_b],
      kernel: {function: add<int>, grid: 2, block: 64, args: [x, y, x, 200]}}
  - create_graph: middle
  - add_node: {name: set_x, graph: middle, memset: {dst: x, value: 11}}
  - add_node: {name: set_y, graph: middle, memset: {dst: y, value: 7}}
  - add_node: {name: inner_node, graph: middle, after: [set_x, set_y], child: {graph: inner}}
  - add_node: {name: squarer, graph: middle, after: [inner_node],
      kernel: {function: square<int>, grid: 2, block: 64, args: [x, x, 200]}}
  - create_graph: outer
  - add_node: {name: load_a, graph: outer, memcpy: {dst: a_dev, src: a}}
  - add_node: {name: load_b, graph: outer, memcpy: {dst: b_dev, src: b}}
  - add_node: {name: middle_node, graph: outer, after: [load_a, load_b], child: {graph: middle}}
  - add_node: {name: store, graph: outer, after: [middle_node], memcpy: {dst: result, src: x}}
sections:
  - name: as built
    origin: [Unit_hipGraphAddChildGraphNode_Cmplx_NestedGraphs, Unit_hipGraphAddChildGraphNode_CmplxClone_NestedGraphs]
    steps:
      - use: {block: computes, with: {sign: 1}}
  - name: another function
    origin:
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_UpdKerFun
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_UpdKerFun_Clone
    steps:
      - use: find_innermost
      - set_params: {node: joint, kernel: {function: subtract<int>, grid: 2, block: 64, args: [x, y, x, 200]}}
      - use: {block: computes, with: {sign: -1}}
  - name: another grid
    origin: Unit_hipGraphAddChildGraphNode_CmplxNstGrph_UpdKerDim
    steps:
      - use: find_innermost
      - set_params: {node: joint, kernel: {function: add<int>, grid: 4, block: 32, args: [x, y, x, 200]}}
      - hipGraphKernelNodeGetParams: {node: joint, pNodeParams: {out: params}}
      - check: params.gridDim.x == 4 and params.blockDim.x == 32
      - use: {block: computes, with: {sign: 1}}
  - name: a node is replaced
    origin:
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_DelAddNode
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_AddNode_Clone
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_AddChdNode
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_AddChdNode_Clone
    steps:
      - use: find_innermost
      - destroy_node: joint
      - add_node: {name: difference, graph: innermost, after: roots,
          kernel: {function: subtract<int>, grid: 2, block: 64, args: [x, y, x, 200]}}
      - check_graph: {graph: innermost, node_count: 3, edge_count: 2}
      - use: {block: computes, with: {sign: -1}}
  - name: a node is replaced by a fourth level
    origin:
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_AddChdNode
      - Unit_hipGraphAddChildGraphNode_CmplxNstGrph_AddChdNode_Clone
    steps:
      - create_graph: fourth
      - add_node:
          {name: difference, graph: fourth, kernel: {function: subtract<int>, grid: 2, block: 64, args: [x, y, x, 200]}}
      - use: find_innermost
      - destroy_node: joint
      # child_graph_join.yaml covers a child that joins the branches itself.
      - add_node: {name: barrier, graph: innermost, after: roots, empty: {}}
      - add_node: {name: fourth_node, graph: innermost, after: [barrier], child: {graph: fourth}}
      - use: {block: computes, with: {sign: -1}}
