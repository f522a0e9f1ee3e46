title: The host node functions refuse missing and mismatched arguments
origin:
  - Unit_hipGraphAddHostNode_Negative
  - Unit_hipGraphHostNodeGetParams_Negative
  - Unit_hipGraphHostNodeSetParams_Negative
  - Unit_hipGraphExecHostNodeSetParams_Negative
tags: [graph_nodes]
steps:
  - create_graph: g
  - create_graph: other
  - add_node: {name: first, graph: g, empty: {}}
  - add_node: {name: stranger, graph: other, empty: {}}
  - create_callback: idle
  - add_node: {name: call, graph: g, host: {function: idle}}
  - instantiate: {name: runnable, graph: g}
sections:
  - name: adding with a bad graph or bad dependencies
    matrix:
      place:
        - {graph: nullptr, after: nullptr, count: 0}
        - {graph: g, after: nullptr, count: 11}
        - {graph: g, after: [first, nullptr], count: 2}
        - {graph: g, after: [first, first], count: 2}
        - {graph: g, after: [stranger], count: 1}
    steps:
      - hipGraphAddHostNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
          numDependencies: place.count, pNodeParams: {fn: idle}}
        expect_error: hipErrorInvalidValue
  - name: missing pointers
    steps:
      - hipGraphAddHostNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: {fn: idle}}
        expect_error: hipErrorInvalidValue
      - hipGraphAddHostNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - {hipGraphHostNodeGetParams: {node: nullptr, pNodeParams: {out: got}}, expect_error: hipErrorInvalidValue}
      - {hipGraphHostNodeGetParams: {node: call, pNodeParams: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipGraphHostNodeSetParams: {node: nullptr, pNodeParams: {fn: idle}}, expect_error: hipErrorInvalidValue}
      - {hipGraphHostNodeSetParams: {node: call, pNodeParams: nullptr}, expect_error: hipErrorInvalidValue}
      - hipGraphExecHostNodeSetParams: {hGraphExec: runnable, node: call, pNodeParams: nullptr}
        expect_error: hipErrorInvalidValue
  - name: no function
    matrix: {data: [0, 64]}
    steps:
      - hipGraphAddHostNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          pNodeParams: {userData: data}}
        expect_error: hipErrorInvalidValue
      - {hipGraphHostNodeSetParams: {node: call, pNodeParams: {userData: data}}, expect_error: hipErrorInvalidValue}
      - hipGraphExecHostNodeSetParams: {hGraphExec: runnable, node: call, pNodeParams: {userData: data}}
        expect_error: hipErrorInvalidValue
  - name: updating what was not instantiated
    steps:
      - add_node: {name: late, graph: g, host: {function: idle}}
      - hipGraphExecHostNodeSetParams: {hGraphExec: nullptr, node: call, pNodeParams: {fn: idle}}
        expect_error: hipErrorInvalidValue
      - hipGraphExecHostNodeSetParams: {hGraphExec: runnable, node: nullptr, pNodeParams: {fn: idle}}
        expect_error: hipErrorInvalidValue
      - hipGraphExecHostNodeSetParams: {hGraphExec: runnable, node: late, pNodeParams: {fn: idle}}
        expect_error: hipErrorInvalidValue
  - name: reading an empty node
    steps:
      - hipGraphHostNodeGetParams: {node: first, pNodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipSuccess
          reason: the node's kind is not checked, so it returns stray memory
  - name: setting an empty node
    steps:
      - hipGraphHostNodeSetParams: {node: first, pNodeParams: {fn: idle}}
        expect_error: hipErrorInvalidValue
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          status: [fail, crash]
          code: hipSuccess
          reason: the node's kind is not checked, so it writes past the node and damages the heap
  - name: updating an empty node of an executable graph
    steps:
      - hipGraphExecHostNodeSetParams: {hGraphExec: runnable, node: first, pNodeParams: {fn: idle}}
        expect_error: hipErrorInvalidValue
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          status: [fail, crash]
          code: hipSuccess
          reason: the node's kind is not checked, so it writes past the node and damages the heap
