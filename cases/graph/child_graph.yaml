title: A child graph node holds a copy of a graph and runs it as one step
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
steps:
  - create_graph: parent
  - create_graph: loads_a
  - add_node: {name: copy_a, graph: loads_a, memcpy: {dst: a_dev, src: a}}
sections:
  - name: a whole computation as the only node
    origin: Unit_hipGraphAddChildGraphNode_SingleChildNode
    steps:
      - use: build_sum
      - hipGraphAddChildGraphNode:
          {pGraphNode: {out: embedded}, graph: parent, pDependencies: nullptr, numDependencies: 0, childGraph: g}
      - destroy: g
      - check_graph: {graph: parent, nodes: [embedded], kinds: [child]}
      - run_graph: parent
      - check_buffer: {buffer: total, equals: a + b}
  - name: two children feed a kernel
    origin: [Unit_hipGraphAddChildGraphNode_MultipleChildNodes, Unit_hipGraphAddChildGraphNode_CloneChildGraph]
    matrix: {cloned: [false, true]}
    steps:
      - create_graph: loads_b
      - add_node: {name: copy_b, graph: loads_b, memcpy: {dst: b_dev, src: b}}
      - add_node: {name: first, graph: parent, child: {graph: loads_a}}
      - add_node: {name: second, graph: parent, after: [first], child: {graph: loads_b}}
      - add_node: {name: adder, graph: parent, after: [second],
          kernel: {function: add<int>, grid: 2, block: 64, args: [a_dev, b_dev, total_dev, 200]}}
      - add_node: {name: store, graph: parent, after: [adder], memcpy: {dst: total, src: total_dev}}
      - check_graph: {graph: parent, edges: first -> second -> adder -> store}
      - clone_graph: {name: clone, graph: parent}
      - run_graph: clone if cloned else parent
      - check_buffer: {buffer: total, equals: a + b}
  - name: three children with parallel branches are three stages
    origin: Unit_hipGraphAddChildGraphNode_MultGraphsAsSingleGraph
    buffers:
      b_squared: {memory: host, dtype: int32, count: 200}
    steps:
      - add_node: {name: copy_b, graph: loads_a, memcpy: {dst: b_dev, src: b}}
      - create_graph: squares
      - add_node: {name: square_a, graph: squares,
          kernel: {function: square<int>, grid: 2, block: 64, args: [a_dev, total_dev, 200]}}
      - add_node: {name: square_b, graph: squares,
          kernel: {function: square<int>, grid: 2, block: 64, args: [b_dev, b_dev, 200]}}
      - create_graph: stores
      - add_node: {name: store_a, graph: stores, memcpy: {dst: total, src: total_dev}}
      - add_node: {name: store_b, graph: stores, memcpy: {dst: b_squared, src: b_dev}}
      - add_node: {name: first, graph: parent, child: {graph: loads_a}}
      - add_node: {name: second, graph: parent, after: [first], child: {graph: squares}}
      - add_node: {name: third, graph: parent, after: [second], child: {graph: stores}}
      - check_graph: {graph: parent, edges: first -> second -> third}
      - instantiate: {name: exec, graph: parent}
      - create_stream: stream
      - repeat:
          times: 3
          steps:
            - write_buffer: {buffer: a, value: "random(200, -999, 999)"}
            - write_buffer: {buffer: b, value: "random(200, -999, 999)"}
            - launch_graph: {exec: exec, stream: stream}
            - synchronize: stream
            - check_buffer: {buffer: total, equals: a * a}
            - check_buffer: {buffer: b_squared, equals: b * b}
  - name: the source graph can still grow and run alone
    origin: Unit_hipGraphAddChildGraphNode_ExecuteChildGraph
    steps:
      - add_node: {name: embedded, graph: parent, child: {graph: loads_a}}
      - add_node: {name: store, graph: loads_a, after: [copy_a], memcpy: {dst: total, src: a_dev}}
      - write_buffer: {buffer: total, value: b}
      - run_graph: parent
      - check_buffer: {buffer: total, equals: b}
      - run_graph: loads_a
      - check_buffer: {buffer: total, equals: a}
  - name: a graph as its own child
    origin: Unit_hipGraphAddChildGraphNode_OrgGraphAsChildGraph
    steps:
      - write_buffer: {buffer: b_dev, value: b}
      - add_node:
          {name: bump, graph: parent, kernel: {function: increment<int>, grid: 2, block: 64, args: [b_dev, 200]}}
      - add_node: {name: itself, graph: parent, after: [bump], child: {graph: parent}}
        xfail: {when: platform == 'nvidia', status: crash, reason: CUDA 13 crashes}
      - run_graph: parent
      - check_graph: {graph: parent, nodes: [bump, itself]}
      - check_buffer: {buffer: b_dev, equals: b + 2}
  - name: an empty graph as a child
    origin: Unit_hipGraphAddChildGraphNode_EmptyGraphAsChildNode
    steps:
      - add_node: {name: embedded, graph: loads_a, child: {graph: parent}}
      - check_graph: {graph: loads_a, kinds: [memcpy, child]}
  - name: adding with null arguments
    origin: Unit_hipGraphAddChildGraphNode_Negative
    steps:
      - hipGraphAddChildGraphNode:
          {pGraphNode: nullptr, graph: parent, pDependencies: nullptr, numDependencies: 0, childGraph: loads_a}
        expect_error: hipErrorInvalidValue
      - hipGraphAddChildGraphNode:
          {pGraphNode: {out: node}, graph: nullptr, pDependencies: nullptr, numDependencies: 0, childGraph: loads_a}
        expect_error: hipErrorInvalidValue
      - hipGraphAddChildGraphNode:
          {pGraphNode: {out: node}, graph: parent, pDependencies: nullptr, numDependencies: 0, childGraph: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphAddChildGraphNode:
          {pGraphNode: {out: node}, graph: parent, pDependencies: nullptr, numDependencies: 10, childGraph: loads_a}
        expect_error: hipErrorInvalidValue
      - check_graph: {graph: parent, node_count: 0}
  - name: the embedded graph can be got and run
    origin: Unit_hipGraphChildGraphNodeGetGraph_Functional
    steps:
      - add_node: {name: embedded, graph: parent, child: {graph: loads_a}}
      - add_node: {name: clear, graph: parent, after: [embedded], memset: {dst: a_dev, value: 0}}
      - hipGraphChildGraphNodeGetGraph: {node: embedded, pGraph: {out: inner}}
      - check: inner != loads_a
      - check_graph: {graph: inner, kinds: [memcpy]}
      - {run_graph: inner, expect_error: {nvidia: hipErrorNotSupported}}
      - {check_buffer: {buffer: a_dev, equals: a}, when: platform == 'amd'}
  - name: getting it with bad arguments
    origin: Unit_hipGraphChildGraphNodeGetGraph_Negative
    steps:
      - add_node: {name: embedded, graph: parent, child: {graph: loads_a}}
      - hipGraphChildGraphNodeGetGraph: {node: nullptr, pGraph: {out: inner}}
        expect_error: hipErrorInvalidValue
      - hipGraphChildGraphNodeGetGraph: {node: embedded, pGraph: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphChildGraphNodeGetGraph: {node: copy_a, pGraph: {out: inner}}
        expect_error: hipErrorInvalidValue
