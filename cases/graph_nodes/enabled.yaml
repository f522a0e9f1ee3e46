title: A disabled kernel, copy or memset node does nothing until it is enabled again
origin:
  - Unit_hipGraphNodeSetEnabled_Functional_KernelNode
  - Unit_hipGraphNodeSetEnabled_Functional_MemSet
  - Unit_hipGraphNodeSetEnabled_Functional_MemCpy
tags: [graph_nodes]
include: [pipeline.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  host_a: {memory: host, dtype: int32, count: n, init: "random(n, -999, 999)"}
  host_b: {memory: host, dtype: int32, count: n, init: arange(n) + 1}
  result: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
matrix: {cloned: [0, 1]}
blocks:
  run_with:
    parameters: [enabled, expected]
    steps:
      - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: node, isEnabled: enabled}
      - hipGraphNodeGetEnabled: {hGraphExec: runnable, hNode: node, isEnabled: {out: state}}
      - check: state == enabled
      - use: {block: launch_and_check, with: {exec: runnable, expected: expected}}
  switch_off_and_on:
    parameters: [changed]
    steps:
      - add_edge: upload -> switched -> download
      - clone_graph: clone
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: switched, clonedGraph: clone}
      - let: {node: twin if cloned else switched}
      - instantiate: {name: runnable, graph: clone if cloned else g}
      - hipGraphNodeGetEnabled: {hGraphExec: runnable, hNode: node, isEnabled: {out: state}}
      - check: state == 1
      - use: {block: launch_and_check, with: {exec: runnable, expected: changed}}
      - use: {block: run_with, with: {enabled: 0, expected: host_a}}
      - use: {block: run_with, with: {enabled: 1, expected: changed}}
steps:
  - create_graph: g
  - add_node: {name: upload, memcpy: {dst: a, src: host_a}}
  - add_node: {name: download, memcpy: {dst: result, src: a}}
sections:
  - name: a kernel
    steps:
      - add_node: {name: switched, kernel: {function: square<int>, grid: 2, block: 32, args: [a, a, n]}}
      - use: {block: switch_off_and_on, with: {changed: host_a ** 2}}
  - name: a memset
    steps:
      - add_node: {name: switched, memset: {dst: a, value: 9}}
      - use: {block: switch_off_and_on, with: {changed: 9}}
  - name: a copy
    origin:
      - Contract_GraphNodeEnabled_DisableThenQuery_ReportsZero
      - Contract_GraphNodeEnabled_DisabledNode_ActsAsEmpty
      - Contract_GraphNodeEnabled_DefaultEnabled_ReportsOne
    steps:
      - add_node: {name: switched, memcpy: {dst: a, src: host_b}}
      - use: {block: switch_off_and_on, with: {changed: host_b}}
