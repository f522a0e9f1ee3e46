title: A memset node fills the rectangle that it was last told to
tags: [graph_memory]
include: [common.blocks.yaml]
matrix:
  T: [uint8, uint16, uint32]
  width: [1, 64, 1025]
let:
  value: 0x81c3e5a7 % 256 ** sizeof(T)
buffers:
  dst: {memory: pitched, dtype: T, count: [6, width + 1]}
  decoy: {memory: device, dtype: T, count: 2, init: 0}
blocks:
  expect_fill:
    steps:
      - write_buffer: {buffer: dst, value: 0}
      - use: {block: launch_and_wait}
      - check: dst[:height, :width] == value
      - check: all(dst[height:] == 0) and all(decoy == 0)
      - check: dst[0, width] == 0
        when: height == 1  # the gaps between rows are in memset_2d.yaml
  expect_params:
    parameters: [wanted]
    steps:
      - hipGraphMemsetNodeGetParams: {node: node, pNodeParams: {out: got}}
      - check: got.dst == wanted.dst and got.value == wanted.value and got.elementSize == sizeof(T)
      - check: got.width == wanted.width and got.height == wanted.height and got.pitch == wanted.pitch
  describe:
    steps:
      - create_graph: g
      - let:
          fill: {dst: ptr(dst), value: value, elementSize: sizeof(T), width: width, height: height, pitch: pitch(dst)}
  add_decoy:
    steps:
      - let: {first: {dst: ptr(decoy), value: 3, elementSize: sizeof(T), width: 2, height: 1, pitch: 0}}
      - hipGraphAddMemsetNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                pMemsetParams: first}
sections:
  - name: added, by either API
    origin: [Unit_hipGraphAddMemsetNode_Positive_Basic, Unit_hipDrvGraphAddMemsetNode_Positive_Basic]
    steps:
      - hipCtxGetCurrent: {ctx: {out: context}}
      - repeat:
          for: height
          in: [1, 2, 5]
          steps:
            - use: {block: describe}
            - hipGraphAddMemsetNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                      pMemsetParams: fill}
            - use: {block: expect_params, with: {wanted: fill}}
            - instantiate: {name: e, graph: g}
            - use: {block: expect_fill}
            - create_graph: g
            - hipDrvGraphAddMemsetNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
                                         memsetParams: fill, ctx: context}
            - instantiate: {name: e, graph: g}
            - use: {block: expect_fill}
  - name: edited
    origin: Unit_hipGraphMemsetNodeSetParams_Positive_Basic
    steps:
      - repeat:
          for: height
          in: [1, 2, 5]
          steps:
            - use: {block: describe}
            - use: {block: add_decoy}
            - use: {block: expect_params, with: {wanted: first}}
            - hipGraphMemsetNodeSetParams: {node: node, pNodeParams: fill}
            - use: {block: expect_params, with: {wanted: fill}}
            - instantiate: {name: e, graph: g}
            - use: {block: expect_fill}
  - name: updated after instantiation
    origin: Unit_hipGraphExecMemsetNodeSetParams_Positive_Basic
    let: {height: 1}
    steps:
      - use: {block: describe}
      - use: {block: add_decoy}
      - instantiate: e
      - hipGraphExecMemsetNodeSetParams: {hGraphExec: e, node: node, pNodeParams: fill}
      - use: {block: expect_params, with: {wanted: first}}
      - use: {block: expect_fill}
