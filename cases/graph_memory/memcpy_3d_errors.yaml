title: 3D memcpy nodes refuse bad pointers, pitches, positions and kinds
origin:
  - Unit_hipGraphAddMemcpyNode_Negative_Parameters
  - Unit_hipGraphMemcpyNodeSetParams_Negative
  - Unit_hipGraphMemcpyNodeSetParams_Negative_Parameters
  - Unit_hipGraphMemcpyNodeGetParams_Negative
  - Unit_hipGraphMemcpyNodeGetParams_Negative_Parameters
tags: [graph_memory]
include: [common.blocks.yaml]
matrix:
  route:
    - {src: pinned, dst: pitched, kind: hipMemcpyHostToDevice}
    - {src: pitched, dst: pinned, kind: hipMemcpyDeviceToHost}
    - {src: pinned, dst: pinned, kind: hipMemcpyHostToHost}
    - {src: pitched, dst: pitched, kind: hipMemcpyDeviceToDevice}
buffers:
  src: {memory: route.src, dtype: int32, count: [2, 2, 128], init: arange(512)}
  dst: {memory: route.dst, dtype: int32, count: [2, 2, 128]}
blocks:
  refuse:
    parameters: [params, error]
    steps:
      - hipGraphAddMemcpyNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                pCopyParams: params}
        expect_error: error
      - hipGraphMemcpyNodeSetParams: {node: copy, pNodeParams: params}
        expect_error: error
  refuse_at_each_end:
    parameters: [step, pos, error]
    steps:
      - let:
          bad_src: {srcPtr: {ptr: src, pitch: step, xsize: 512, ysize: 2}, srcPos: pos, dstPtr: pitched_ptr(dst),
                    extent: extent(src), kind: route.kind}
          bad_dst: {dstPtr: {ptr: dst, pitch: step, xsize: 512, ysize: 2}, dstPos: pos, srcPtr: pitched_ptr(src),
                    extent: extent(src), kind: route.kind}
      - use: {block: refuse, with: {params: bad_src, error: error}}
      - use: {block: refuse, with: {params: bad_dst, error: error}}
steps:
  - let:
      good: {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(dst), extent: extent(src), kind: route.kind}
  - create_graph: g
  - hipGraphAddMemcpyNode: {pGraphNode: {out: copy}, graph: g, pDependencies: nullptr, numDependencies: 0,
                            pCopyParams: good}
sections:
  - name: bad parameters leave the graph as it was
    steps:
      - let:
          no_src: {srcPtr: {pitch: 512, xsize: 512, ysize: 2}, dstPtr: good.dstPtr, extent: good.extent,
                   kind: good.kind}
          no_dst: {dstPtr: {pitch: 512, xsize: 512, ysize: 2}, srcPtr: good.srcPtr, extent: good.extent,
                   kind: good.kind}
          bad_kind: {srcPtr: good.srcPtr, dstPtr: good.dstPtr, extent: good.extent, kind: -1}
      - use: {block: refuse, with: {params: nullptr, error: hipErrorInvalidValue}}
      - use: {block: refuse, with: {params: no_src, error: hipErrorInvalidValue}}
      - use: {block: refuse, with: {params: no_dst, error: hipErrorInvalidValue}}
      - use: {block: refuse, with: {params: bad_kind, error: hipErrorInvalidMemcpyDirection}}
      - use: {block: refuse_at_each_end, with: {step: 511, pos: {}, error: hipErrorInvalidPitchValue}}
      - use: {block: refuse_at_each_end, with: {step: device.memPitch, pos: {}, error: hipErrorInvalidValue}}
      - use: {block: refuse_at_each_end, with: {step: 512, pos: {x: 1}, error: hipErrorInvalidValue}}
      - use: {block: refuse_at_each_end, with: {step: 512, pos: {y: 1}, error: hipErrorInvalidValue}}
      - use: {block: refuse_at_each_end, with: {step: 512, pos: {z: 1}, error: hipErrorInvalidValue}}
      - check_graph: {nodes: [copy]}
      - run_graph: g
      - check: dst == src
  - name: bad handles and dependency lists
    steps:
      - hipGraphMemcpyNodeSetParams: {node: nullptr, pNodeParams: good}
        expect_error: hipErrorInvalidValue
      - hipGraphMemcpyNodeGetParams: {node: nullptr, pNodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
      - hipGraphMemcpyNodeGetParams: {node: copy, pNodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphAddMemcpyNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
                                pCopyParams: good}
        expect_error: hipErrorInvalidValue
      - use: {block: list_bad_places}
      - repeat:
          for: place
          in: places
          steps:
            - hipGraphAddMemcpyNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
                                      numDependencies: place.count, pCopyParams: good}
              expect_error: hipErrorInvalidValue
      - destroy: g
      - hipGraphMemcpyNodeGetParams: {node: copy, pNodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
