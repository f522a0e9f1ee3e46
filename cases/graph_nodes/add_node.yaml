title: hipGraphAddNode adds a node of the kind that its parameters name
tags: [graph_nodes]
include: [pipeline.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  host_a: {memory: host, dtype: int32, count: n, init: "random(n, -999, 999)"}
  host_b: {memory: host, dtype: int32, count: n, init: arange(n) + 1}
  result: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
steps:
  - create_graph: g
  - create_graph: other
  - add_node: {name: first, graph: g, empty: {}}
  - add_node: {name: stranger, graph: other, empty: {}}
  - create_event: e
sections:
  - name: a kernel
    origin: Unit_hipGraphAddNodeTypeKernel_Positive_Basic
    steps:
      - use: {block: add_copies, with: {graph: g}}
      - hipGraphAddNode: {pGraphNode: {out: compute}, graph: g, pDependencies: nullptr, numDependencies: 0,
          nodeParams: {type: hipGraphNodeTypeKernel, kernel: {func: function('add<int>'), gridDim: 2, blockDim: 32,
            kernelParams: "kernel_params('add<int>', a, b, c, n)"}}}
      - use: {block: connect, with: {graph: g}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a + host_b}
  - name: a host function
    origin: Unit_hipGraphAddNodeTypeHost_Positive_Basic
    steps:
      - create_callback:
          name: fill
          steps: [{check: userData == ptr(result)}, {write_buffer: {buffer: result, value: arange(n)}}]
      - hipGraphAddNode: {pGraphNode: {out: call}, graph: g, pDependencies: [first], numDependencies: 1,
          nodeParams: {type: hipGraphNodeTypeHost, host: {fn: fill, userData: result}}}
      - check_graph: {graph: g, edges: first -> call}
      - run_graph: g
      - check_buffer: {buffer: result, equals: arange(n)}
  - name: a child graph
    origin: Unit_hipGraphAddNodeTypeChildGraph_Positive_Basic
    matrix: {launched: [g, other]}
    steps:
      - use: {block: add_sum, with: {graph: other}}
      - hipGraphAddNode: {pGraphNode: {out: nested}, graph: g, pDependencies: [first], numDependencies: 1,
          nodeParams: {type: hipGraphNodeTypeGraph, graph: {graph: other}}}
      - check_graph: {graph: g, edges: first -> nested}
      - run_graph: launched
      - check_buffer: {buffer: result, equals: host_a + host_b}
  - name: an event record and an event wait
    origin:
      - Unit_hipGraphAddNodeTypeEventRecord_Positive_Basic
      - Unit_hipGraphAddNodeTypeEventWait_Positive_Basic
    steps:
      - use: {block: add_sum, with: {graph: g}}
      - hipGraphAddNode: {pGraphNode: {out: record}, graph: g, pDependencies: [download], numDependencies: 1,
          nodeParams: {type: hipGraphNodeTypeEventRecord, eventRecord: {event: e}}}
      - hipGraphAddNode: {pGraphNode: {out: wait}, graph: g, pDependencies: [record], numDependencies: 1,
          nodeParams: {type: hipGraphNodeTypeWaitEvent, eventWait: {event: e}}}
      - hipGraphEventRecordNodeGetEvent: {node: record, event_out: {out: recorded}}
      - hipGraphEventWaitNodeGetEvent: {node: wait, event_out: {out: awaited}}
      - check: recorded == e and awaited == e
      - instantiate: {name: runnable, graph: g}
      - launch_graph: runnable
      - synchronize: e
      - check_buffer: {buffer: result, equals: host_a + host_b}
  - name: an allocation and its free
    origin: Unit_hipGraphAddNodeTypeMemAlloc_Positive_Basic
    steps:
      - hipGraphAddNode: {pGraphNode: {out: allocate}, graph: g, pDependencies: nullptr, numDependencies: 0,
          nodeParams: {out: made, init: {type: hipGraphNodeTypeMemAlloc, alloc: {bytesize: 4 * n, poolProps:
            {allocType: hipMemAllocationTypePinned, location: {type: hipMemLocationTypeDevice, id: 0}}}}}}
      - add_node: {name: there, graph: g, after: [allocate],
          memcpy: {dst: made.alloc.dptr, src: host_a, bytes: 4 * n, kind: hipMemcpyHostToDevice}}
      - add_node: {name: back, graph: g, after: [there],
          memcpy: {dst: result, src: made.alloc.dptr, bytes: 4 * n, kind: hipMemcpyDeviceToHost}}
      - hipGraphAddNode: {pGraphNode: {out: release}, graph: g, pDependencies: [back], numDependencies: 1,
          nodeParams: {type: hipGraphNodeTypeMemFree, free: {dptr: made.alloc.dptr}}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a}
      - hipDeviceGraphMemTrim: {device: 0}
  - name: an empty node
    steps:
      - hipGraphAddNode: {pGraphNode: {out: blank}, graph: g, pDependencies: [first], numDependencies: 1,
          nodeParams: {type: hipGraphNodeTypeEmpty}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: hipGraphNodeTypeEmpty is refused as an unknown kind
      - check_graph: {graph: g, edges: first -> blank}
  - name: a bad graph or bad dependencies
    origin: Unit_hipGraphAddNode_Negative_Parameters
    matrix:
      place:
        - {graph: nullptr, after: nullptr, count: 0}
        - {graph: g, after: nullptr, count: 11}
        - {graph: g, after: [first, nullptr], count: 2}
        - {graph: g, after: [first, first], count: 2}
        - {graph: g, after: [stranger], count: 1}
    steps:
      - hipGraphAddNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
          numDependencies: place.count, nodeParams: {type: hipGraphNodeTypeEventRecord, eventRecord: {event: e}}}
        expect_error: hipErrorInvalidValue
  - name: missing pointers or an unknown kind
    origin: Unit_hipGraphAddNode_Negative_Parameters
    steps:
      - hipGraphAddNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
          nodeParams: {type: hipGraphNodeTypeEventRecord, eventRecord: {event: e}}}
        expect_error: hipErrorInvalidValue
      - hipGraphAddNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          nodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphAddNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
          nodeParams: {type: 0x20}}
        expect_error: hipErrorInvalidValue
      - check_graph: {graph: g, nodes: [first]}
