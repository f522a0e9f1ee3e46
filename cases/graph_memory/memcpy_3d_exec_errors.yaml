title: hipGraphExecMemcpyNodeSetParams refuses bad arguments and keeps the old ones
origin: Unit_hipGraphExecMemcpyNodeSetParams_Negative_Parameters
tags: [graph_memory]
include: [common.blocks.yaml]
buffers:
  src: {memory: device, dtype: uint8, count: 64, init: arange(64)}
  dst: {memory: device, dtype: uint8, count: 64}
  short: {memory: device, dtype: uint8, count: 63}
steps:
  - let:
      kind: hipMemcpyDefault
      good: {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(dst), extent: extent(src), kind: kind}
  - create_graph: g
  - hipGraphAddMemcpyNode: {pGraphNode: {out: copy}, graph: g, pDependencies: nullptr, numDependencies: 0,
                            pCopyParams: good}
  - instantiate: e
sections:
  - name: bad parameters
    steps:
      - repeat:
          for: bad
          in:
            - nullptr
            - {}
            - {dstPtr: good.dstPtr, extent: good.extent, kind: kind}
            - {srcPtr: good.srcPtr, extent: good.extent, kind: kind}
            - {srcPtr: pitched_ptr(short), dstPtr: good.dstPtr, extent: good.extent, kind: kind}
            - {srcPtr: good.srcPtr, dstPtr: pitched_ptr(short), extent: good.extent, kind: kind}
          steps:
            - hipGraphExecMemcpyNodeSetParams: {hGraphExec: e, node: copy, pNodeParams: bad}
              expect_error: hipErrorInvalidValue
      - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: copy, dst: dst, src: src, count: 0, kind: kind}
        expect_error: hipErrorInvalidValue
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: dst, equals: arange(64)}
  - name: a null handle, or a node of another graph
    steps:
      - hipGraphExecMemcpyNodeSetParams: {hGraphExec: nullptr, node: copy, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphExecMemcpyNodeSetParams: {hGraphExec: e, node: nullptr, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - create_graph: other
      - hipGraphAddMemcpyNode: {pGraphNode: {out: foreign}, graph: other, pDependencies: nullptr, numDependencies: 0,
                                pCopyParams: good}
      - hipGraphExecMemcpyNodeSetParams: {hGraphExec: e, node: foreign, pNodeParams: good}
        expect_error: hipErrorInvalidValue
  - name: an unknown kind
    steps:
      - hipGraphExecMemcpyNodeSetParams:
          {hGraphExec: e, node: copy,
           pNodeParams: {srcPtr: good.srcPtr, dstPtr: good.dstPtr, extent: good.extent, kind: -1}}
        expect_error: hipErrorInvalidMemcpyDirection
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: the kind is refused with the wrong code
