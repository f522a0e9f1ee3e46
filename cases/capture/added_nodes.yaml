title: Nodes of every kind can be added to a captured graph, during the capture or after it
origin:
  - Unit_hipStreamEndCapture_later_and_add_a_node_inbetween
  - Unit_hipStreamEndCapture_first_and_add_a_node_later
tags: [capture]
include: [capture.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  source: {memory: host, dtype: int32, count: n, init: arange(n) - 40}
  input: {memory: device, dtype: int32, count: n}
  output: {memory: device, dtype: int32, count: n}
  result: {memory: host, dtype: int32, count: n}
source: |
  __device__ int relay[100];
matrix: {moment: [during, afterwards]}
blocks:
  finish:
    parameters: [last, chain_length]
    steps:
      - hipStreamUpdateCaptureDependencies: {stream: s, dependencies: [last], numDependencies: 1,
          flags: hipStreamSetCaptureDependencies}
        when: moment == 'during'
      - {end_capture: {name: g, stream: s}, when: "moment == 'during'"}
      - check_graph: {graph: g, node_count: chain_length, edge_count: chain_length - 1, roots: [upload]}
      - run_graph: {graph: g, stream: s}
  download_after:
    parameters: [node]
    steps:
      - add_node: {name: download, graph: growing, after: [node], memcpy: {dst: result, src: output}}
steps:
  - create_stream: s
  - begin_capture: s
  - use: {block: prepare_in_line}
  - launch: {function: square<int>, grid: 2, block: 32, args: [input, output, n], stream: s}
  - captured_node: {name: compute, stream: s}
  - use: {block: inspect_capture}
  - {end_capture: {name: g, stream: s}, when: "moment == 'afterwards'"}
sections:
  - name: a 1D copy
    steps:
      - hipGraphAddMemcpyNode1D: {pGraphNode: {out: download}, graph: growing, pDependencies: [compute],
          numDependencies: 1, dst: result, src: output, count: 4 * n, kind: hipMemcpyDeviceToHost}
      - use: {block: finish, with: {last: download, chain_length: 4}}
      - check_buffer: {buffer: result, equals: source ** 2}
  - name: a 3D copy
    steps:
      - hipGraphAddMemcpyNode: {pGraphNode: {out: download}, graph: growing, pDependencies: [compute],
          numDependencies: 1, pCopyParams: {srcPtr: pitched_ptr(output), dstPtr: pitched_ptr(result),
            extent: extent(result), kind: hipMemcpyDeviceToHost}}
      - use: {block: finish, with: {last: download, chain_length: 4}}
      - check_buffer: {buffer: result, equals: source ** 2}
  - name: a memset, a copy and an empty node
    origin: Unit_hipStreamEndCapture_later_and_addEmptyNode
    steps:
      - add_node: {name: fill, graph: growing, after: [compute], memset: {dst: output, value: 7}}
      - use: {block: download_after, with: {node: fill}}
      - add_node: {name: done, graph: growing, after: [download], empty: {}}
      - use: {block: finish, with: {last: done, chain_length: 6}}
      - check_buffer: {buffer: result, equals: 7}
  - name: an empty node and a kernel
    steps:
      - add_node: {name: pause, graph: growing, after: [compute], empty: {}}
      - add_node: {name: triple, graph: growing, after: [pause],
          kernel: {function: scale<int>, grid: 2, block: 32, args: [output, 3, n]}}
      - use: {block: download_after, with: {node: triple}}
      - use: {block: finish, with: {last: download, chain_length: 6}}
      - check_buffer: {buffer: result, equals: 3 * source ** 2}
  - name: copies to and from a symbol
    steps:
      - hipGraphAddMemcpyNodeToSymbol: {pGraphNode: {out: store}, graph: growing, pDependencies: [compute],
          numDependencies: 1, symbol: symbol('relay'), src: output, count: 4 * n, offset: 0,
          kind: hipMemcpyDeviceToDevice}
      - hipGraphAddMemcpyNodeFromSymbol: {pGraphNode: {out: load}, graph: growing, pDependencies: [store],
          numDependencies: 1, dst: result, symbol: symbol('relay'), count: 4 * n, offset: 0,
          kind: hipMemcpyDeviceToHost}
      - use: {block: finish, with: {last: load, chain_length: 5}}
      - check_buffer: {buffer: result, equals: source ** 2}
  - name: a host node
    steps:
      - create_callback: {name: negate, steps: [{write_buffer: {buffer: result, value: -result}}]}
      - use: {block: download_after, with: {node: compute}}
      - add_node: {name: call, graph: growing, after: [download], host: {function: negate}}
      - use: {block: finish, with: {last: call, chain_length: 5}}
      - check_buffer: {buffer: result, equals: -(source ** 2)}
  - name: a child graph
    steps:
      - create_graph: inner
      - add_node: {name: fill, graph: inner, memset: {dst: output, value: 7}}
      - add_node: {name: download, graph: inner, after: [fill], memcpy: {dst: result, src: output}}
      - add_node: {name: nested, graph: growing, after: [compute], child: {graph: inner}}
      - use: {block: finish, with: {last: nested, chain_length: 4}}
      - check_buffer: {buffer: result, equals: 7}
  - name: event records and a wait
    steps:
      - create_event: start
      - create_event: stop
      - add_node: {name: before, graph: growing, after: [compute], event_record: {event: start}}
      - use: {block: download_after, with: {node: before}}
      - add_node: {name: wait, graph: growing, after: [download], event_wait: {event: start}}
      - add_node: {name: behind, graph: growing, after: [wait], event_record: {event: stop}}
      - use: {block: finish, with: {last: behind, chain_length: 7}}
      - synchronize: stop
      - hipEventElapsedTime: {ms: {out: elapsed}, start: start, stop: stop}
      - check: elapsed > 0
      - check_buffer: {buffer: result, equals: source ** 2}
