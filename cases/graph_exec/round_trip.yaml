title: Bytes go to the device and back, however the graph was built or updated
tags: [graph_exec]
kernels: [common.hip]
let:
  pattern: arange(128) + 81
buffers:
  src: {memory: host, dtype: uint8, count: 128, init: pattern}
  data: {memory: device, dtype: uint8, count: 128, init: 0}
  dst: {memory: host, dtype: uint8, count: 128, init: 0}
  other: {memory: host, dtype: uint8, count: 128, init: 5}
blocks:
  two_copies:
    steps:
      - add_node: {name: up, graph: g, memcpy: {dst: data, src: src}}
      - add_node: {name: down, graph: g, after: [up], memcpy: {dst: dst, src: data}}
  graph_that_fills:
    parameters: [value]
    steps:
      - create_graph: filler
      - add_node: {name: fill, graph: filler, memset: {dst: data, value: value}}
  run:
    steps:
      - launch_graph: {exec: e, stream: s}
      - synchronize: s
steps:
  - create_stream: s
  - create_graph: g
sections:
  - name: an empty node alone, and in a clone
    origin:
      - Contract_Graph_AddEmptyNode_Succeeds
      - Contract_Graph_InstantiateLaunchSynchronize_Succeeds
      - Contract_GraphClone_ClonedEmptyGraph_InstantiatesAndLaunches
      - Contract_GraphClone_OriginalAndClone_AreDistinctHandles
    steps:
      - add_node: {name: nop, empty: {}}
      - clone_graph: clone
      - check: nop != nullptr and clone not in [nullptr, g]
      - run_graph: {graph: g, stream: s}
      - run_graph: {graph: clone, stream: s}
  - name: two copies, with new ends
    origin:
      - Contract_Graph_AddMemcpyNode1D_RoundTripsBytes
      - Contract_GraphUpdate_ExecMemcpyNodeSetParams1D_UpdatesCopySource
      - Contract_GraphUpdate_ExecMemcpyNodeSetParams1D_UpdatesCopyDestination
    steps:
      - use: two_copies
      - instantiate: e
      - use: run
      - check_buffer: {buffer: dst, equals: pattern}
      - set_params: {node: up, exec: e, memcpy: {dst: data, src: other}}
      - use: run
      - check_buffer: {buffer: dst, equals: 5}
      - set_params: {node: up, exec: e, memcpy: {dst: data, src: src}}
      - set_params: {node: down, exec: e, memcpy: {dst: other, src: data}}
      - use: run
      - check: all(other == pattern) and all(dst == 5)
  - name: in a child graph, and with its edge removed
    origin:
      - Contract_GraphChild_AddChildGraphNode_ExecutesEmbeddedMemcpy
      - Contract_GraphNodeFind_FoundNodeMatchesType
      - Contract_GraphNodeTypes_RemoveDependencies_ClearsEdge
    steps:
      - use: two_copies
      - create_graph: parent
      - add_node: {name: embedded, graph: parent, child: {graph: g}}
      - run_graph: {graph: parent, stream: s}
      - check_buffer: {buffer: dst, equals: pattern}
      - clone_graph: {name: clone, graph: g}
      - hipGraphNodeFindInClone: {pNode: {out: twin}, originalNode: up, clonedGraph: clone}
      - hipGraphNodeGetType: {node: twin, pType: {out: kind}}
      - check: kind == hipGraphNodeTypeMemcpy
      - check_graph: {graph: g, edge_count: 1}
      - remove_edge: up -> down
      - check_graph: {graph: g, edge_count: 0}
  - name: captured
    origin: Contract_GraphCapture_CapturedMemcpy_RoundTripsBytes
    steps:
      - begin_capture: s
      - memcpy: {dst: data, src: src, stream: s}
      - memcpy: {dst: dst, src: data, stream: s}
      - end_capture: {name: captured, stream: s}
      - check_buffer: {buffer: dst, equals: 0}
      - run_graph: {graph: captured, stream: s}
      - check_buffer: {buffer: dst, equals: pattern}
  - name: with an event on the way, which is then replaced
    origin:
      - Contract_GraphEvent_AddEventRecordNode_RecordsEvent
      - Contract_GraphEvent_AddEventWaitNode_WaitsForRecordedEvent
      - Contract_GraphEvent_RecordThenWait_OrdersMemcpy
      - Contract_GraphUpdate_ExecEventRecordNodeSetEvent_UpdatesRecordedEvent
      - Contract_GraphUpdate_ExecEventWaitNodeSetEvent_AcceptsSwappedEvent
    steps:
      - create_event: first
      - create_event: second
      - add_node: {name: up, memcpy: {dst: data, src: src}}
      - add_node: {name: record, after: [up], event_record: {event: first}}
      - add_node: {name: wait, after: [record], event_wait: {event: first}}
      - add_node: {name: down, after: [wait], memcpy: {dst: dst, src: data}}
      - instantiate: e
      - use: run
      - hipEventQuery: {event: first}
      - check_buffer: {buffer: dst, equals: pattern}
      - set_params: {node: record, exec: e, event_record: {event: second}}
      - set_params: {node: wait, exec: e, event_wait: {event: second}}
      - use: run
      - hipEventQuery: {event: second}
      - hipEventElapsedTime: {ms: {out: ms}, start: first, stop: second}
      - check: ms > 0
  - name: a memset takes a new value, alone or from a graph of the same shape
    origin:
      - Contract_Graph_AddMemsetNode_FillsDeviceBuffer
      - Contract_GraphUpdate_ExecMemsetNodeSetParams_UpdatesFillValue
      - Contract_GraphUpdate_ExecUpdate_AppliesChangedMemsetValue
      - Contract_GraphUpdate_ExecUpdate_ReportsTopologyChanged
    steps:
      - use: {block: graph_that_fills, with: {value: 1}}
      - instantiate: {name: e, graph: filler}
      - use: run
      - check_buffer: {buffer: data, equals: 1}
      - set_params: {node: fill, exec: e, memset: {dst: data, value: 2}}
      - use: run
      - check_buffer: {buffer: data, equals: 2}
      - use: {block: graph_that_fills, with: {value: 3}}
      - hipGraphExecUpdate: {hGraphExec: e, hGraph: filler, hErrorNode_out: {out: culprit}, updateResult_out: {out: result}}
      - use: run
      - check: result == hipGraphExecUpdateSuccess and all(data == 3)
      - add_node: {name: again, graph: filler, after: [fill], memset: {dst: data, value: 4}}
      - hipGraphExecUpdate: {hGraphExec: e, hGraph: filler, hErrorNode_out: {out: culprit}, updateResult_out: {out: result}}
        expect_error: hipErrorGraphExecUpdateFailure
      - check: result == hipGraphExecUpdateErrorTopologyChanged
  - name: a child takes a new graph
    origin: Contract_GraphUpdate_ExecChildGraphNodeSetParams_UpdatesEmbeddedMemset
    steps:
      - use: {block: graph_that_fills, with: {value: 1}}
      - add_node: {name: embedded, graph: g, child: {graph: filler}}
      - instantiate: {name: e, graph: g}
      - use: {block: graph_that_fills, with: {value: 2}}
      - set_params: {node: embedded, exec: e, child: {graph: filler}}
      - use: run
      - check_buffer: {buffer: data, equals: 2}
  - name: a kernel takes a new argument
    origin:
      - Contract_GraphKernel_AddKernelNode_WritesExpectedValue
      - Contract_GraphKernel_KernelNodeGetParams_ReturnsConfiguredParams
      - Contract_GraphKernel_ExecKernelNodeSetParams_UpdatesLaunchValue
    buffers:
      words: {memory: device, dtype: int32, count: 128}
    steps:
      - add_node: {name: work, kernel: {function: fill<int>, grid: 2, block: 64, args: [words, 7, 128]}}
      - hipGraphKernelNodeGetParams: {node: work, pNodeParams: {out: got}}
      - check: got.func != nullptr and (got.gridDim.x, got.blockDim.x, got.sharedMemBytes) == (2, 64, 0)
      - instantiate: e
      - use: run
      - check_buffer: {buffer: words, equals: 7}
      - hipGraphExecKernelNodeSetParams:
          hGraphExec: e
          node: work
          pNodeParams: {func: got.func, gridDim: 2, blockDim: 64, kernelParams: "kernel_params('fill<int>', words, 11, 128)"}
      - use: run
      - check_buffer: {buffer: words, equals: 11}
  - name: a host function takes new data
    origin:
      - Contract_GraphHost_AddHostNode_InvokesCallbackOnLaunch
      - Contract_GraphHost_HostNodeGetParams_RoundTripsFnAndUserData
      - Contract_GraphUpdate_ExecHostNodeSetParams_UpdatesCallbackUserData
    steps:
      - create_callback: {name: note, steps: [write_buffer: {buffer: dst, value: userData}]}
      - add_node: {name: call, host: {function: note, data: 8}}
      - hipGraphHostNodeGetParams: {node: call, pNodeParams: {out: got}}
      - check: got.fn == note and got.userData == 8
      - instantiate: e
      - use: run
      - check: callbacks == [note] and all(dst == 8)
      - set_params: {node: call, exec: e, host: {function: note, data: 9}}
      - use: run
      - check: callbacks == [note, note] and all(dst == 9)
