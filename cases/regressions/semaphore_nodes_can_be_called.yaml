title: The functions for nodes of external semaphores refuse NULL
tags: [regression, graph]
skip: {when: platform == 'nvidia', reason: CUDA does not promise to check these}
blocks:
  call_each:
    steps:
      - hipGraphAddExternalSemaphoresWaitNode: &addition
          {pGraphNode: {out: node}, graph: nullptr, pDependencies: nullptr, numDependencies: 0, nodeParams: {numExtSems: 0}}
        expect_error: hipErrorInvalidValue
      - {hipGraphAddExternalSemaphoresSignalNode: *addition, expect_error: hipErrorInvalidValue}
      - hipGraphExternalSemaphoresWaitNodeSetParams: &change {hNode: nullptr, nodeParams: {numExtSems: 0}}
        expect_error: hipErrorInvalidValue
      - {hipGraphExternalSemaphoresSignalNodeSetParams: *change, expect_error: hipErrorInvalidValue}
      - hipGraphExternalSemaphoresWaitNodeGetParams: &query {hNode: nullptr, params_out: {out: got}}
        expect_error: hipErrorInvalidValue
      - {hipGraphExternalSemaphoresSignalNodeGetParams: *query, expect_error: hipErrorInvalidValue}
      - hipGraphExecExternalSemaphoresWaitNodeSetParams: &update {hGraphExec: nullptr, hNode: nullptr, nodeParams: {numExtSems: 0}}
        expect_error: hipErrorInvalidValue
      - {hipGraphExecExternalSemaphoresSignalNodeSetParams: *update, expect_error: hipErrorInvalidValue}
steps:
  - use: call_each
    xfail:
      when: platform == 'amd'
      last_seen: 7.2
      status: crash
      reason: their entries in the dispatch table are never filled, so every call crashes
