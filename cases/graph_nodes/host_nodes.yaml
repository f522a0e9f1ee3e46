title: A host node calls its present function with its present data, after the nodes before it
tags: [graph_nodes]
include: [pipeline.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  host_a: {memory: host, dtype: int32, count: n, init: "random(n, -999, 999)"}
  host_b: {memory: host, dtype: int32, count: n, init: arange(n) + 1}
  result: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
matrix: {cloned: [0, 1]}
blocks:
  check_params:
    parameters: [function, data]
    steps:
      - hipGraphHostNodeGetParams: {node: call, pNodeParams: {out: got}}
      - check: got.fn == function and got.userData == data
steps:
  - create_callback:
      name: negate
      steps:
        - check: userData == ptr(result)
        - write_buffer: {buffer: result, value: -result}
  - create_graph: g
  - use: {block: add_sum, with: {graph: g}}
  - {clone_graph: clone, when: cloned == 1}
  - {hipGraphNodeFindInClone: {pNode: {out: download}, originalNode: download, clonedGraph: clone}, when: cloned == 1}
  - let: {home: clone if cloned else g}
sections:
  - name: as it was added
    origin:
      - Unit_hipGraphAddHostNode_BasicFunc
      - Unit_hipGraphAddHostNode_VectorSquare
      - Unit_hipGraphAddHostNode_ClonedGraphWithHostNode
      - Unit_hipGraphHostNodeGetParams_BasicFunc
    steps:
      - add_node: {name: call, graph: home, after: [download], host: {function: negate, data: result}}
      - use: {block: check_params, with: {function: negate, data: ptr(result)}}
      - run_graph: home
      - check_buffer: {buffer: result, equals: -(host_a + host_b)}
      - check: callbacks == [negate]
  - name: changed in the graph
    origin:
      - Unit_hipGraphHostNodeSetParams_BasicFunc
      - Unit_hipGraphHostNodeSetParams_ClonedGraphWithHostNode
      - Unit_hipGraphHostNodeGetParams_SetParams
      - Unit_hipGraphHostNodeGetParams_ClonedGraphWithHostNode
    steps:
      - create_callback: replaced
      - add_node: {name: call, graph: home, after: [download], host: {function: replaced, data: host_a}}
      - set_params: {node: call, host: {function: negate, data: result}}
      - use: {block: check_params, with: {function: negate, data: ptr(result)}}
      - run_graph: home
      - check_buffer: {buffer: result, equals: -(host_a + host_b)}
      - check: callbacks == [negate]
  - name: changed in the executable graph only
    origin:
      - Unit_hipGraphExecHostNodeSetParams_BasicFunc
      - Unit_hipGraphExecHostNodeSetParams_ClonedGraphWithHostNode
    steps:
      - create_callback: replaced
      - add_node: {name: call, graph: home, after: [download], host: {function: replaced, data: host_a}}
      - instantiate: {name: runnable, graph: home}
      - set_params: {node: call, exec: runnable, host: {function: negate, data: result}}
      - use: {block: check_params, with: {function: replaced, data: ptr(host_a)}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: -(host_a + host_b)}}
      - check: callbacks == [negate]
