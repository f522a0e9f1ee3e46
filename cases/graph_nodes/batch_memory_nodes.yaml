title: A batch memory node writes its values when the graph runs
tags: [graph_nodes]
buffers:
  words: {memory: device, dtype: uint32, count: 3, init: [1, 2, 3]}
steps:
  - hipCtxGetCurrent: {ctx: {out: context}}
  - create_graph: g
  - add_node: {name: first, empty: {}}
  - hipGraphAddBatchMemOpNode: {phGraphNode: {out: batch}, hGraph: g, dependencies: [first], numDependencies: 1,
      nodeParams: {ctx: context, count: 2, paramArray: [
        {writeValue: {operation: hipStreamMemOpWriteValue32, address: words, value: 10}},
        {writeValue: {operation: hipStreamMemOpWriteValue32, address: ptr(words) + 8, value: 30}}]}}
sections:
  - name: as it was added
    steps:
      - check_graph: {edges: first -> batch}
      - hipGraphBatchMemOpNodeGetParams: {hNode: batch, nodeParams_out: {out: got}}
      - check: got.ctx == context and got.count == 2 and got.flags == 0
      - check: got.paramArray[1].writeValue.address == ptr(words) + 8 and got.paramArray[1].writeValue.value == 30
      - run_graph: g
      - check_buffer: {buffer: words, equals: [10, 2, 30]}
  - name: changed in the graph
    steps:
      - hipGraphBatchMemOpNodeSetParams: {hNode: batch, nodeParams: {ctx: context, count: 1, paramArray: [
          {writeValue: {operation: hipStreamMemOpWriteValue32, address: ptr(words) + 4, value: 20}}]}}
      - run_graph: g
      - check_buffer: {buffer: words, equals: [1, 20, 3]}
  - name: changed in the executable graph
    steps:
      - instantiate: runnable
      - hipGraphExecBatchMemOpNodeSetParams: {hGraphExec: runnable, hNode: batch,
          nodeParams: {ctx: context, count: 2, paramArray: [
            {writeValue: {operation: hipStreamMemOpWriteValue32, address: words, value: 11}},
            {writeValue: {operation: hipStreamMemOpWriteValue32, address: ptr(words) + 4, value: 22}}]}}
      - launch_graph: runnable
      - check_buffer: {buffer: words, equals: [11, 22, 3]}
  - name: missing pointers
    steps:
      - instantiate: runnable
      - hipGraphBatchMemOpNodeGetParams: {hNode: batch, nodeParams_out: {out: good}}
      - hipGraphAddBatchMemOpNode: {phGraphNode: {out: node}, hGraph: nullptr, dependencies: nullptr,
          numDependencies: 0, nodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphAddBatchMemOpNode: {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0,
          nodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphBatchMemOpNodeGetParams: {hNode: nullptr, nodeParams_out: {out: got}}
        expect_error: hipErrorInvalidValue
      - {hipGraphBatchMemOpNodeGetParams: {hNode: batch, nodeParams_out: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipGraphBatchMemOpNodeSetParams: {hNode: nullptr, nodeParams: good}, expect_error: hipErrorInvalidValue}
      - {hipGraphBatchMemOpNodeSetParams: {hNode: batch, nodeParams: nullptr}, expect_error: hipErrorInvalidValue}
      - hipGraphExecBatchMemOpNodeSetParams: {hGraphExec: nullptr, hNode: batch, nodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphExecBatchMemOpNodeSetParams: {hGraphExec: runnable, hNode: nullptr, nodeParams: good}
        expect_error: hipErrorInvalidValue
