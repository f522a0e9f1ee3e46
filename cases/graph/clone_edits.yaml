title: A clone of an edited clone can be extended and updated like any graph
tags: [graph]
kernels: [common.hip]
source: __device__ int table[200];
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  result: {memory: host, dtype: int32, count: 200}
  spare: {memory: host, dtype: int32, count: 200, init: 0}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  x: {memory: device, dtype: int32, count: 200}
  y: {memory: device, dtype: int32, count: 200}
blocks:
  runs_to:
    parameters: [subject, expected]
    steps:
      - write_buffer: {buffer: result, value: 0}
      - run_graph: {graph: subject, stream: stream}
      - check_buffer: {buffer: result, equals: expected}
  yields:
    parameters: [expected]
    steps:
      - write_buffer: {buffer: result, value: 0}
      - launch_graph: {exec: exec, stream: stream}
      - synchronize: stream
      - check_buffer: {buffer: result, equals: expected}
  append_symbol_copies:  # y = table = a_dev
    steps:
      - hipGraphAddMemcpyNodeToSymbol: {pGraphNode: {out: write}, graph: g, pDependencies: [last], numDependencies: 1,
          symbol: symbol('table'), src: a_dev, count: 800, offset: 0, kind: hipMemcpyDeviceToDevice}
      - hipGraphAddMemcpyNodeFromSymbol: {pGraphNode: {out: read}, graph: g, pDependencies: [write], numDependencies: 1,
          dst: y, symbol: symbol('table'), count: 800, offset: 0, kind: hipMemcpyDeviceToDevice}
  append_child:  # result = a + b, by a child graph between the nodes `opener` and `closer`
    steps:
      - create_graph: adds
      - add_node: {name: sum, graph: adds,
          kernel: {function: add<int>, grid: 2, block: 64, args: [a_dev, b_dev, x, 200]}}
      - add_node: {name: embedded, graph: g, child: {graph: adds}}
      - add_node: {name: fetch, graph: g, memcpy: {dst: result, src: x}}
      - add_edge: {graph: g, edges: last -> opener -> embedded -> fetch -> closer}
  clone_again:  # as `newest`, in which `twins` stand for `nodes`
    parameters: [nodes]
    steps:
      - clone_graph: {name: newest, graph: g}
      - repeat:
          for: i
          in: arange(len(nodes))
          steps:
            - hipGraphNodeFindInClone: {pNode: {out: "twins[i]"}, originalNode: "nodes[i]", clonedGraph: newest}
steps:
  - create_stream: stream
  # The original computes (a + b) + (a - b).
  - create_graph: original
  - add_node: {name: load_a, memcpy: {dst: a_dev, src: a}}
  - add_node: {name: load_b, memcpy: {dst: b_dev, src: b}}
  - add_node: {name: plus, kernel: {function: add<int>, grid: 2, block: 64, args: [a_dev, b_dev, x, 200]}}
  - add_node: {name: minus, kernel: {function: subtract<int>, grid: 2, block: 64, args: [a_dev, b_dev, y, 200]}}
  - add_node: {name: join, kernel: {function: add<int>, grid: 2, block: 64, args: [x, y, x, 200]}}
  - add_node: {name: store, memcpy: {dst: result, src: x}}
  - add_edge: "[load_a, load_b] -> [plus, minus] -> join -> store"
  - run_graph: {stream: stream}
  - check_buffer: {buffer: result, equals: 2 * a}
  # Its clone goes on to subtract b.
  - clone_graph: edited
  - hipGraphNodeFindInClone: {pNode: {out: stored}, originalNode: store, clonedGraph: edited}
  - add_node: {name: less_b, graph: edited, after: [stored],
      kernel: {function: subtract<int>, grid: 2, block: 64, args: [x, b_dev, y, 200]}}
  - add_node: {name: store_again, graph: edited, after: [less_b], memcpy: {dst: result, src: y}}
  - run_graph: {graph: edited, stream: stream}
  - check_buffer: {buffer: result, equals: 2 * a - b}
  # The sections work on a clone of that.
  - clone_graph: {name: g, graph: edited}
  - hipGraphNodeFindInClone: {pNode: {out: last_kernel}, originalNode: less_b, clonedGraph: g}
  - hipGraphNodeFindInClone: {pNode: {out: last}, originalNode: store_again, clonedGraph: g}
sections:
  - name: a kernel is changed in the graph
    origin: Unit_hipGraphClone_Test_hipGraphKernelNodeSetParams
    steps:
      - set_params: {node: last_kernel, kernel: {function: add<int>, grid: 2, block: 64, args: [x, a_dev, y, 200]}}
      - use: {block: runs_to, with: {subject: g, expected: 3 * a}}
      - use: {block: runs_to, with: {subject: edited, expected: 2 * a - b}}
  - name: a kernel is changed in the executable
    origin: Unit_hipGraphClone_Test_hipGraphExecKernelNodeSetParams
    steps:
      - instantiate: {name: exec, graph: g}
      - set_params: {node: last_kernel, exec: exec,
          kernel: {function: square<int>, grid: 2, block: 64, args: [x, y, 200]}}
      - use: {block: yields, with: {expected: 4 * a * a}}
  - name: a memset is added, changed and removed
    origin:
      - Unit_hipGraphClone_Test_hipGraphAddMemcpy_and_memset
      - Unit_hipGraphClone_Test_hipGraphMemsetNodeSetParams_exec
      - Unit_hipGraphClone_Test_hipGraphRemoveDependencies
    steps:
      - add_node: {name: load, graph: g, after: [last], memcpy: {dst: x, src: b}}
      - add_node: {name: set, graph: g, after: [load], memset: {dst: x, value: 7}}
      - add_node: {name: move, graph: g, after: [set], memcpy: {dst: y, src: x}}
      - add_node: {name: fetch, graph: g, after: [move], memcpy: {dst: result, src: y}}
      - use: {block: runs_to, with: {subject: g, expected: 7}}
      - use: {block: clone_again, with: {nodes: [set]}}
      - set_params: {node: set, memset: {dst: x, value: 17}}
      - use: {block: runs_to, with: {subject: g, expected: 17}}
      - instantiate: {name: exec, graph: newest}
      - set_params: {node: "twins[0]", exec: exec, memset: {dst: x, value: 77}}
      - use: {block: yields, with: {expected: 77}}
      - remove_edge: {graph: g, edges: load -> set -> move}
      - add_edge: {graph: g, edges: load -> move}
      - destroy_node: set
      - use: {block: runs_to, with: {subject: g, expected: b}}
  - name: a copy is changed
    origin: Unit_hipGraphClone_Test_hipGraphMemcpyNodeSetParams1D_and_exec
    steps:
      - add_node: {name: fetch, graph: g, after: [last], memcpy: {dst: spare, src: x}}
      - use: {block: clone_again, with: {nodes: [fetch]}}
      - hipGraphMemcpyNodeSetParams1D: {node: fetch, dst: result, src: a_dev, count: 800, kind: hipMemcpyDeviceToHost}
      - use: {block: runs_to, with: {subject: g, expected: a}}
      - instantiate: {name: exec, graph: newest}
      - hipGraphExecMemcpyNodeSetParams1D:
          {hGraphExec: exec, node: "twins[0]", dst: result, src: b_dev, count: 800, kind: hipMemcpyDeviceToHost}
      - use: {block: yields, with: {expected: b}}
      - check_buffer: {buffer: spare, equals: 0}
  - name: a copy from a symbol is changed
    origin: Unit_hipGraphClone_hipGraphMemcpyNodeSetParamsFromSymbol_exec
    steps:
      - use: append_symbol_copies
      - add_node: {name: fetch, graph: g, after: [read], memcpy: {dst: result, src: x}}
      - use: {block: clone_again, with: {nodes: [read, fetch]}}
      - hipGraphMemcpyNodeSetParamsFromSymbol:
          {node: read, dst: x, symbol: symbol('table'), count: 800, offset: 0, kind: hipMemcpyDeviceToDevice}
      - use: {block: runs_to, with: {subject: g, expected: a}}
      - instantiate: {name: exec, graph: newest}
      - hipGraphExecMemcpyNodeSetParamsFromSymbol: {hGraphExec: exec, node: "twins[0]",
          dst: b_dev, symbol: symbol('table'), count: 800, offset: 0, kind: hipMemcpyDeviceToDevice}
      - set_params: {node: "twins[1]", exec: exec, memcpy: {dst: result, src: b_dev}}
      - use: {block: yields, with: {expected: a}}
  - name: a copy to a symbol is changed
    origin: Unit_hipGraphClone_hipGraphMemcpyNodeSetParamsToSymbol_exec
    steps:
      - use: append_symbol_copies
      - add_node: {name: fetch, graph: g, after: [read], memcpy: {dst: result, src: y}}
      - use: {block: clone_again, with: {nodes: [write, fetch]}}
      - hipGraphMemcpyNodeSetParamsToSymbol:
          {node: write, symbol: symbol('table'), src: b_dev, count: 800, offset: 0, kind: hipMemcpyDeviceToDevice}
      - use: {block: runs_to, with: {subject: g, expected: b}}
      - instantiate: {name: exec, graph: newest}
      - hipGraphExecMemcpyNodeSetParamsToSymbol: {hGraphExec: exec, node: "twins[0]",
          symbol: symbol('table'), src: x, count: 800, offset: 0, kind: hipMemcpyDeviceToDevice}
      - use: {block: yields, with: {expected: 2 * a}}
      - set_params: {node: "twins[1]", exec: exec, memcpy: {dst: result, src: b_dev}}
      - use: {block: yields, with: {expected: b}}
  - name: a child graph is changed in the executable
    origin: Unit_hipGraphClone_Test_hipGraphExecChildGraphNodeSetParams
    steps:
      - add_node: {name: opener, graph: g, empty: {}}
      - add_node: {name: closer, graph: g, empty: {}}
      - use: append_child
      - instantiate: {name: exec, graph: g}
      - set_params: {node: sum, kernel: {function: subtract<int>, grid: 2, block: 64, args: [b_dev, a_dev, x, 200]}}
      - hipGraphExecChildGraphNodeSetParams: {hGraphExec: exec, node: embedded, childGraph: adds}
      - use: {block: yields, with: {expected: b - a}}
  - name: the recorded event is changed
    origin: Unit_hipGraphClone_Test_hipGraphEventRecordNodeSetEvent_and_Exec
    matrix: {in_exec: [false, true], again: [false, true]}
    steps:
      - create_event: start
      - create_event: end
      - create_event: {name: new_end, flags: hipEventBlockingSync}
      - add_node: {name: opener, graph: g, event_record: {event: start}}
      - add_node: {name: closer, graph: g, event_record: {event: end}}
      - use: append_child
      - use: {block: runs_to, with: {subject: g, expected: a + b}}
      - hipEventElapsedTime: {ms: {out: first_time}, start: start, stop: end}
      - use: {block: clone_again, with: {nodes: [closer]}}
      - let: {subject: newest if again else g, node: "twins[0] if again else closer"}
      - {hipGraphEventRecordNodeSetEvent: {node: node, event: new_end}, when: not in_exec}
      - instantiate: {name: exec, graph: subject}
      - {hipGraphExecEventRecordNodeSetEvent: {hGraphExec: exec, hNode: node, event: new_end}, when: in_exec}
      - use: {block: yields, with: {expected: a + b}}
      - hipEventElapsedTime: {ms: {out: second_time}, start: start, stop: new_end}
      - check: first_time > 0 and second_time > 0
  - name: the awaited event is changed
    origin: Unit_hipGraphClone_Test_hipGraphEventWaitNodeSetEvent_and_Exec
    matrix: {in_exec: [false, true], again: [false, true]}
    steps:
      - create_event: old
      - create_event: {name: new, flags: hipEventBlockingSync}
      - add_node: {name: opener, graph: g, event_record: {event: old}}
      - add_node: {name: closer, graph: g, event_wait: {event: old}}
      - use: append_child
      - use: {block: runs_to, with: {subject: g, expected: a + b}}
      - use: {block: clone_again, with: {nodes: [opener, closer]}}
      - let: {subject: newest if again else g, pair: "twins if again else [opener, closer]"}
      - {hipGraphEventRecordNodeSetEvent: {node: "pair[0]", event: new}, when: not in_exec}
      - {hipGraphEventWaitNodeSetEvent: {node: "pair[1]", event: new}, when: not in_exec}
      - instantiate: {name: exec, graph: subject}
      - {hipGraphExecEventRecordNodeSetEvent: {hGraphExec: exec, hNode: "pair[0]", event: new}, when: in_exec}
      - {hipGraphExecEventWaitNodeSetEvent: {hGraphExec: exec, hNode: "pair[1]", event: new}, when: in_exec}
      - use: {block: yields, with: {expected: a + b}}
      - hipGraphEventWaitNodeGetEvent: {node: "pair[1]", event_out: {out: awaited}}
      - check: awaited == (old if in_exec else new)
  - name: a copy from an array is changed
    origin: Unit_hipGraphClone_Test_hipGraphMemcpyNodeSetParams
    skip: {when: not device.maxTexture1D, reason: the device has no images}
    let:
      shape: {width: 10, height: 5, depth: 4}
      format: {x: 32, f: hipChannelFormatKindSigned}
    steps:
      - hipMalloc3DArray: {array: {out: first}, desc: format, extent: shape, flags: 0}
      - hipMalloc3DArray: {array: {out: second}, desc: format, extent: shape, flags: 0}
      - let:
          load: {dstArray: first, srcPtr: {ptr: ptr(b), pitch: 40, xsize: 10, ysize: 5},
            extent: shape, kind: hipMemcpyHostToDevice}
          move: {dstArray: second, srcArray: first, extent: shape, kind: hipMemcpyDeviceToDevice}
          to_spare: {dstPtr: {ptr: ptr(spare), pitch: 40, xsize: 10, ysize: 5}, srcArray: second,
            extent: shape, kind: hipMemcpyDeviceToHost}
          to_result: {dstPtr: {ptr: ptr(result), pitch: 40, xsize: 10, ysize: 5}, srcArray: second,
            extent: shape, kind: hipMemcpyDeviceToHost}
      - repeat:
          for: copy
          in: [load, move, to_spare]
          steps:
            - hipGraphAddMemcpyNode:
                {pGraphNode: {out: last}, graph: g, pDependencies: [last], numDependencies: 1, pCopyParams: copy}
      - hipGraphMemcpyNodeSetParams: {node: last, pNodeParams: to_result}
      - instantiate: {name: exec, graph: g}
      - use: {block: yields, with: {expected: b}}
      - check_buffer: {buffer: spare, equals: 0}
