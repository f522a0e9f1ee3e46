title: hipDrvGraphAddMemsetNode refuses NULL parameters
origin: https://github.com/ROCm/clr/commit/d543ab6a
tags: [regression, graph]
steps:
  - create_graph: g
  - hipCtxGetCurrent: {ctx: {out: context}}
  - hipDrvGraphAddMemsetNode:
      {phGraphNode: {out: node}, hGraph: g, dependencies: nullptr, numDependencies: 0, memsetParams: nullptr,
       ctx: context}
    expect_error: hipErrorInvalidValue
    xfail: {when: "platform == 'amd' and hip_version <= (6, 1)", status: crash, reason: it follows the pointer}
  - check_graph: {node_count: 0}
