title: hipGraphExecUpdate takes new parameters from a graph of the same shape, and says why it cannot from another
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
blocks:
  accept:
    parameters: [exec, graph]
    steps:
      - hipGraphExecUpdate: {hGraphExec: exec, hGraph: graph, hErrorNode_out: {out: culprit},
          updateResult_out: {out: verdict}}
      - check: verdict == hipGraphExecUpdateSuccess
  refuse:
    parameters: [exec, graph, why]
    steps:
      - hipGraphExecUpdate: {hGraphExec: exec, hGraph: graph, hErrorNode_out: {out: culprit},
          updateResult_out: {out: verdict}}
        expect_error: hipErrorGraphExecUpdateFailure
      - check: verdict == why
  refuse_count:
    parameters: [exec, graph]
    steps:
      - use: {block: refuse, with: {exec: exec, graph: graph, why: hipGraphExecUpdateErrorTopologyChanged}}
      - check: culprit == nullptr
  instantiate_sum:
    steps:
      - use: {block: add_sum, with: {graph: g}}
      - instantiate: {name: runnable, graph: g}
  add_difference:
    steps:
      - use: {block: add_copies, with: {graph: new}}
      - add_node: {name: compute, graph: new, kernel: {function: subtract<int>, grid: 2, block: 32, args: [a, b, c, n]}}
      - use: {block: connect, with: {graph: new}}
  put_copies_first:
    steps:
      - add_node: {name: old_root, graph: g, memcpy: {dst: a, src: host_a}}
      - add_node: {name: new_root, graph: new, memcpy: {dst: a, src: host_a}}
      - add_edge: {graph: g, edges: old_root -> upload}
      - add_edge: {graph: new, edges: new_root -> fill}
steps:
  - create_graph: g
  - create_graph: new
sections:
  - name: a clone, then another kernel, then another destination
    origin: [Unit_hipGraphExecUpdate_Functional, Unit_hipGraphExecUpdate_Functional_KernelFunction_Changed]
    buffers:
      elsewhere: {memory: host, dtype: int32, count: n}
    steps:
      - use: {block: instantiate_sum}
      - clone_graph: {name: clone, graph: g}
      - use: {block: accept, with: {exec: runnable, graph: clone}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_a + host_b}}
      - use: {block: add_difference}
      - use: {block: accept, with: {exec: runnable, graph: new}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_a - host_b}}
      - set_params: {node: download, memcpy: {dst: elsewhere, src: c}}
      - use: {block: accept, with: {exec: runnable, graph: new}}
      - write_buffer: {buffer: result, value: 0}
      - use: {block: launch_and_check, with: {exec: runnable, expected: 0}}
      - check_buffer: {buffer: elsewhere, equals: host_a - host_b}
  - name: a copy may change its addresses but not its direction
    origin: Unit_hipGraphExecUpdate_Negative_Functional_ParametersChanged
    steps:
      - add_node: {name: upload_a, graph: g, memcpy: {dst: a, src: host_a}}
      - instantiate: {name: runnable, graph: g}
      - add_node: {name: upload_b, graph: new, memcpy: {dst: b, src: host_b}}
      - use: {block: accept, with: {exec: runnable, graph: new}}
      - launch_graph: runnable
      - check_buffer: {buffer: b, equals: host_b}
      - create_graph: reversed
      - add_node: {name: download, graph: reversed, memcpy: {dst: result, src: b}}
      - use: {block: refuse, with: {exec: runnable, graph: reversed, why: hipGraphExecUpdateErrorParametersChanged}}
      - check: culprit == download
  - name: a node of another kind
    origin: [Unit_hipGraphExecUpdate_Negative_TypeChange, Unit_hipGraphExecUpdate_Negative_NodeType_Changed]
    matrix: {after_a_copy: [0, 1]}
    steps:
      - add_node: {name: upload, graph: g, memcpy: {dst: b, src: host_b}}
      - add_node: {name: fill, graph: new, memset: {dst: b, value: 3}}
      - {use: {block: put_copies_first}, when: after_a_copy == 1}
      - instantiate: {name: runnable, graph: g}
      - use: {block: refuse, with: {exec: runnable, graph: new, why: hipGraphExecUpdateErrorNodeTypeChanged}}
      - check: culprit == fill
  - name: more or fewer nodes
    origin:
      - Unit_hipGraphExecUpdate_Negative_Functional_CountDiffer_1
      - Unit_hipGraphExecUpdate_Negative_Functional_CountDiffer_2
    steps:
      - add_node: {name: upload_a, graph: g, memcpy: {dst: a, src: host_a}}
      - add_node: {name: upload_b, graph: g, memcpy: {dst: b, src: host_b}}
      - add_node: {name: upload_c, graph: new, memcpy: {dst: c, src: host_b}}
      - instantiate: {name: runnable, graph: g}
      - use: {block: refuse_count, with: {exec: runnable, graph: new}}
      - destroy_node: upload_b
      - use: {block: refuse_count, with: {exec: runnable, graph: g}}
      - instantiate: {name: smaller, graph: new}
      - use: {block: accept, with: {exec: smaller, graph: g}}
      - add_node: {name: late, graph: new, memcpy: {dst: b, src: host_b}}
      - use: {block: refuse_count, with: {exec: smaller, graph: new}}
  - name: a bigger clone, or an edge turned round
    origin: Unit_hipGraphExecUpdate_Negative_CountDiffer
    steps:
      - use: {block: instantiate_sum}
      - clone_graph: {name: bigger, graph: g}
      - add_node: {name: extra, graph: bigger, memcpy: {dst: result, src: c}}
      - use: {block: refuse_count, with: {exec: runnable, graph: bigger}}
      - use: {block: launch_and_check, with: {exec: runnable, expected: host_a + host_b}}
      - use: {block: add_difference}
      - remove_edge: {graph: new, edges: compute -> download}
      - add_edge: {graph: new, edges: download -> compute}
      - hipGraphExecUpdate: {hGraphExec: runnable, hGraph: new, hErrorNode_out: {out: culprit},
          updateResult_out: {out: verdict}}
        expect_error: hipErrorGraphExecUpdateFailure
      - instantiate: {name: runnable_clone, graph: bigger}
      - use: {block: refuse_count, with: {exec: runnable_clone, graph: g}}
  - name: the same nodes with other edges
    origin: Unit_hipGraphExecUpdate_Negative_Dependent_NodesDiffer
    steps:
      - add_node: {name: first, graph: g, memcpy: {dst: a, src: host_a}}
      - add_node: {name: second, graph: g, after: [first], memcpy: {dst: b, src: host_a}}
      - add_node: {name: third, graph: g, after: [second], memcpy: {dst: c, src: host_a}}
      - instantiate: {name: runnable, graph: g}
      - add_node: {name: left, graph: new, memcpy: {dst: a, src: host_a}}
      - add_node: {name: right, graph: new, memcpy: {dst: b, src: host_a}}
      - add_node: {name: join, graph: new, after: [left, right], memcpy: {dst: c, src: host_a}}
      - use: {block: refuse, with: {exec: runnable, graph: new, why: hipGraphExecUpdateErrorTopologyChanged}}
      - check: culprit in [left, right, join]
  - name: a graph of another device
    origin: Unit_hipGraphExecUpdate_Negative_MultiDevice_Context_Changed
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - use: {block: instantiate_sum}
      - hipSetDevice: {deviceId: 1}
      - create_graph: remote
      - use: {block: add_sum, with: {graph: remote}}
      - use: {block: refuse,
          with: {exec: runnable, graph: remote, why: hipGraphExecUpdateErrorUnsupportedFunctionChange}}
      - check: culprit in [upload_a, upload_b, compute, download]
  - name: missing pointers
    origin: Unit_hipGraphExecUpdate_Negative_Basic
    steps:
      - instantiate: {name: runnable, graph: g}
      - hipGraphExecUpdate: {hGraphExec: nullptr, hGraph: g, hErrorNode_out: {out: node}, updateResult_out: {out: why}}
        expect_error: hipErrorInvalidValue
      - hipGraphExecUpdate: {hGraphExec: runnable, hGraph: nullptr, hErrorNode_out: {out: node},
          updateResult_out: {out: why}}
        expect_error: hipErrorInvalidValue
      # On NVIDIA these two are optional.
      - hipGraphExecUpdate: {hGraphExec: runnable, hGraph: g, hErrorNode_out: nullptr, updateResult_out: {out: why}}
        expect_error: {amd: hipErrorInvalidValue}
      - hipGraphExecUpdate: {hGraphExec: runnable, hGraph: g, hErrorNode_out: {out: node}, updateResult_out: nullptr}
        expect_error: {amd: hipErrorInvalidValue}
