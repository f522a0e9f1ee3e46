title: Only the kernel, copy and memset nodes of an executable graph have an enabled state
origin:
  - Unit_hipGraphNodeGetEnabled_Functional_Basic
  - Unit_hipGraphNodeSetEnabled_Functional_Basic
  - Unit_hipGraphNodeGetEnabled_Negative_Functional
  - Unit_hipGraphNodeSetEnabled_Negative_Functional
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
  refuse:
    parameters: [exec, node]
    steps:
      - hipGraphNodeGetEnabled: {hGraphExec: exec, hNode: node, isEnabled: {out: state}}
        expect_error: hipErrorInvalidValue
      - hipGraphNodeSetEnabled: {hGraphExec: exec, hNode: node, isEnabled: 1}
        expect_error: hipErrorInvalidValue
steps:
  - create_graph: g
  - create_graph: inner
  - create_event: e
  - create_callback: idle
  - use: {block: add_sum, with: {graph: g}}
  - add_node: {name: stranger, graph: inner, memcpy: {dst: a, src: host_a}}
  - add_node: {name: fill, graph: g, memset: {dst: b, value: 7}}
  - add_node: {name: blank, graph: g, empty: {}}
  - add_node: {name: call, graph: g, host: {function: idle}}
  - add_node: {name: record, graph: g, event_record: {event: e}}
  - add_node: {name: wait, graph: g, event_wait: {event: e}}
  - add_node: {name: nested, graph: g, child: {graph: inner}}
  - instantiate: {name: runnable, graph: g}
sections:
  - name: they start enabled, and any value but 0 enables them
    matrix: {node: [compute, upload_a, fill]}
    steps:
      - hipGraphNodeGetEnabled: {hGraphExec: runnable, hNode: node, isEnabled: {out: state}}
      - check: state == 1
      - repeat:
          for: value
          in: [0, 1, 0, 0x7fffffff]
          steps:
            - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: node, isEnabled: value}
            - hipGraphNodeGetEnabled: {hGraphExec: runnable, hNode: node, isEnabled: {out: state}}
            - check: state == value if value <= 1 else state != 0
  - name: other kinds, no node, and a node of another graph
    matrix: {node: [blank, call, record, wait, nested, nullptr, stranger]}
    steps:
      - use: {block: refuse, with: {exec: runnable, node: node}}
  - name: missing pointers
    steps:
      - use: {block: refuse, with: {exec: nullptr, node: compute}}
      - hipGraphNodeGetEnabled: {hGraphExec: runnable, hNode: compute, isEnabled: nullptr}
        expect_error: hipErrorInvalidValue
  - name: a node added after instantiation
    steps:
      - add_node: {name: late, graph: g, memcpy: {dst: result, src: c}}
      - use: {block: refuse, with: {exec: runnable, node: late}}
  - name: a graph and its clone do not share nodes
    steps:
      - clone_graph: {name: clone, graph: g}
      - instantiate: {name: runnable_clone, graph: clone}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: upload_a, clonedGraph: clone}
      - use: {block: refuse, with: {exec: runnable, node: twin}}
      - use: {block: refuse, with: {exec: runnable_clone, node: upload_a}}
  - name: something was destroyed
    skip: {when: "platform == 'nvidia'", reason: CUDA leaves the use of a destroyed handle undefined}
    matrix: {gone: [node, executable, graph]}
    steps:
      - {destroy_node: upload_a, when: "gone == 'node'"}
      - {destroy: runnable, when: "gone == 'executable'"}
      - {destroy: g, when: "gone == 'graph'"}
      - use: {block: refuse, with: {exec: runnable, node: upload_a}}
