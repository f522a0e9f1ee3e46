title: A node reports its type, also in a clone, in a child graph and to another thread
tags: [graph]
source: |
  __device__ int table[16];
  __global__ void idle() {}
buffers:
  data: {memory: device, dtype: int32, count: 16}
  on_host: {memory: host, dtype: int32, count: 16, init: 0}
let:
  types: [hipGraphNodeTypeHost, hipGraphNodeTypeMemcpy, hipGraphNodeTypeKernel, hipGraphNodeTypeGraph,
    hipGraphNodeTypeMemset, hipGraphNodeTypeWaitEvent, hipGraphNodeTypeEmpty, hipGraphNodeTypeEventRecord]
blocks:
  check_types:  # A chain is listed in its order; loose nodes may come in any.
    parameters: [subject]
    steps:
      - hipGraphGetNodes: {graph: subject, nodes: {out: listed, count: 9}, numNodes: {out: n, init: 9}}
      - repeat: {for: i, in: arange(n), steps: [hipGraphNodeGetType: {node: "listed[i]", pType: {out: "seen[i]"}}]}
      - check: seen == types if chained else sorted(seen) == sorted(types)
matrix: {chained: [false, true]}
steps:
  - create_graph: g
  - create_graph: hollow
  - create_event: event
  - create_callback: function
  - add_node: {name: "nodes[0]", graph: g, host: {function: function}}
  - add_node: {name: "nodes[1]", graph: g, memcpy: {dst: data, src: on_host}}
  - add_node: {name: "nodes[2]", graph: g, kernel: {function: idle, grid: 1, block: 1}}
  - add_node: {name: "nodes[3]", graph: g, child: {graph: hollow}}
  - add_node: {name: "nodes[4]", graph: g, memset: {dst: data, value: 10}}
  - add_node: {name: "nodes[5]", graph: g, event_wait: {event: event}}
  - add_node: {name: "nodes[6]", graph: g, empty: {}}
  - add_node: {name: "nodes[7]", graph: g, event_record: {event: event}}
  - repeat: {for: i, in: arange(7), steps: [add_edge: {graph: g, edges: "nodes[i] -> nodes[i + 1]"}]}
    when: chained
sections:
  - name: each kind
    origin:
      - Unit_hipGraphNodeGetType_NodeType
      - Unit_hipGraphNodeGetType_Functional
      - Contract_GraphNodeTypes_GetType_EmptyNodeReportsEmpty
      - Contract_GraphNodeTypes_GetType_MemcpyNodeReportsMemcpy
      - Contract_GraphNodeTypes_GetType_MemsetNodeReportsMemset
      - Contract_GraphChild_NodeType_ReportsGraph
      - Contract_GraphHost_NodeType_ReportsHost
    steps:
      - repeat: {for: i, in: arange(8), steps: [hipGraphNodeGetType: {node: "nodes[i]", pType: {out: "seen[i]"}}]}
      - check: seen == types
  - name: copies to and from a symbol
    origin: Unit_hipGraphNodeGetType_NodeType
    steps:
      - hipGraphAddMemcpyNodeToSymbol: {pGraphNode: {out: write}, graph: g, pDependencies: nullptr, numDependencies: 0,
          symbol: symbol('table'), src: data, count: 64, offset: 0, kind: hipMemcpyDeviceToDevice}
      - hipGraphAddMemcpyNodeFromSymbol: {pGraphNode: {out: read}, graph: g, pDependencies: nullptr, numDependencies: 0,
          dst: data, symbol: symbol('table'), count: 64, offset: 0, kind: hipMemcpyDeviceToDevice}
      - hipGraphNodeGetType: {node: write, pType: {out: of_write}}
      - hipGraphNodeGetType: {node: read, pType: {out: of_read}}
      - check: of_write == hipGraphNodeTypeMemcpy and of_read == hipGraphNodeTypeMemcpy
  - name: in a clone and on another thread
    origin:
      - Unit_hipGraphNodeGetType_NodeTypeOfClonedGraph_NodeTypeInThread
      - Unit_hipGraphNodeGetType_ClonedGraph_InThread_WithDependencies
    steps:
      - clone_graph: {name: clone, graph: g}
      - use: {block: check_types, with: {subject: clone}}
      - threads: {times: 1, steps: [use: {block: check_types, with: {subject: g}}]}
  - name: in a child graph
    origin:
      - Unit_hipGraphNodeGetType_NodeTypeOfChildGraph
      - Unit_hipGraphNodeGetType_NodeTypeOfChildGraph_WithDependency
      - Contract_GraphChild_ChildGraphNodeGetGraph_ReturnsHandle
    steps:
      - use: {block: check_types, with: {subject: g}}
      - create_graph: parent
      - add_node: {name: embedded, graph: parent, child: {graph: g}}
      - check_graph: {graph: parent, kinds: [child]}
      - hipGraphChildGraphNodeGetGraph: {node: embedded, pGraph: {out: inner}}
      - use: {block: check_types, with: {subject: inner}}
  - name: null arguments
    origin: Unit_hipGraphNodeGetType_Negative
    steps:
      - hipGraphNodeGetType: {node: nullptr, pType: {out: type}}
        expect_error: hipErrorInvalidValue
      - hipGraphNodeGetType: {node: "nodes[0]", pType: nullptr}
        expect_error: hipErrorInvalidValue
