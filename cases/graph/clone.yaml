title: A clone does the same work as its original, and neither sees the other's changes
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
  spare: {memory: host, dtype: int32, count: 200}
steps:
  - use: build_sum
sections:
  - name: it outlives the original
    origin: [Unit_hipGraphClone_Functional, Contract_GraphClone_ClonedMemcpyGraph_RoundTripsBytes]
    steps:
      - hipGraphClone: {pGraphClone: {out: clone}, originalGraph: g}
      - destroy: g
      - check_graph: {graph: clone, edge_count: 6, kinds: [memset, memset, kernel, memcpy, memcpy, kernel, memcpy]}
      - run_graph: clone
      - check_buffer: {buffer: total, equals: a + b}
  - name: the original grows
    origin: Unit_hipGraphClone_Functional
    steps:
      - clone_graph: clone
      - add_node: {name: overwrite, graph: g, after: [store], memcpy: {dst: total, src: b_dev}}
      - run_graph: g
      - check_buffer: {buffer: total, equals: b}
      - run_graph: clone
      - check_buffer: {buffer: total, equals: a + b}
  - name: cloned and run while another device is current
    origin: Unit_hipGraphClone_Functional
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - create_graph: copies
      - add_node: {name: there, graph: copies, memcpy: {dst: a_dev, src: a}}
      - add_node: {name: back, graph: copies, after: [there], memcpy: {dst: spare, src: a_dev}}
      - create_stream: stream
      - hipSetDevice: {deviceId: 1}
      - clone_graph: {name: clone, graph: copies}
      - run_graph: {graph: clone, stream: stream}
      - check_buffer: {buffer: spare, equals: a}
  - name: threads clone one graph at once
    origin: Unit_hipGraphClone_MultiThreaded
    skip: {when: platform == 'nvidia', reason: CUDA does not let threads share a graph}
    buffers:
      copies: {memory: host, dtype: int32, count: [10, 200]}
    steps:
      - create_graph: shared
      - add_node: {name: there, graph: shared, memcpy: {dst: a_dev, src: a}}
      - threads:
          for: i
          in: arange(10)
          steps:
            - clone_graph: {name: "clones[i]", graph: shared}
            - hipGraphNodeFindInClone: {pNode: {out: "twins[i]"}, originalNode: there, clonedGraph: "clones[i]"}
            - add_node: {name: "backs[i]", graph: "clones[i]", after: ["twins[i]"],
                memcpy: {dst: ptr(copies) + 800 * i, src: a_dev, bytes: 800, kind: hipMemcpyDeviceToHost}}
            - run_graph: clones[i]
      - check_buffer: {buffer: copies, equals: "tile(a, [10, 1])"}
  - name: null arguments
    origin: Unit_hipGraphClone_Negative
    steps:
      - hipGraphClone: {pGraphClone: nullptr, originalGraph: g}
        expect_error: hipErrorInvalidValue
      - hipGraphClone: {pGraphClone: {out: clone}, originalGraph: nullptr}
        expect_error: hipErrorInvalidValue
