title: A graph starts empty, and only a real one can be destroyed
tags: [graph]
sections:
  - name: a new graph
    origin: [Unit_hipGraphCreate_Positive_Basic, Unit_hipGraphDestroy_Positive_Basic, Contract_Graph_CreateDestroy_Succeeds]
    steps:
      - hipGraphCreate: {pGraph: {out: first}, flags: 0}
      - hipGraphCreate: {pGraph: {out: second}, flags: 0}
      - check: first != nullptr and second != nullptr and first != second
      - hipGraphDestroy: {graph: first}
      - check_graph: {graph: second, node_count: 0, edge_count: 0}
      - hipGraphDestroy: {graph: second}
  - name: creating with bad arguments
    origin: Unit_hipGraphCreate_Negative_Parameters
    steps:
      - hipGraphCreate: {pGraph: nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipGraphCreate: {pGraph: {out: g}, flags: 1}
        expect_error: hipErrorInvalidValue
  - name: destroying null
    origin: Unit_hipGraphDestroy_Negative_Parameters
    steps:
      - hipGraphDestroy: {graph: nullptr}
        expect_error: hipErrorInvalidValue
