title: Allocation and free nodes give their parameters back
tags: [graph_memory]
kernels: [common.hip]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let:
  values: random(200, 1, 1000000)
buffers:
  a: {memory: host, dtype: int32, count: 200, init: values}
  b: {memory: host, dtype: int32, count: 200, init: arange(200)}
  total: {memory: host, dtype: int32, count: 200}
blocks:
  allocate:
    parameters: [i, ordinal]
    steps:
      - let: {here: {type: hipMemLocationTypeDevice, id: ordinal}}
      - hipGraphAddMemAllocNode:
          pGraphNode: {out: "allocs[i]"}
          graph: g
          pDependencies: nullptr
          numDependencies: 0
          pNodeParams:
            out: given
            init: {bytesize: 800 + i, poolProps: {allocType: hipMemAllocationTypePinned, location: here},
                   accessDescCount: 1, accessDescs: [{location: here, flags: hipMemAccessFlagsProtReadWrite}]}
      - hipGraphMemAllocNodeGetParams: {node: "allocs[i]", pNodeParams: {out: "got[i]"}}
      - check: given.dptr != nullptr and got[i].dptr == given.dptr and got[i].bytesize == 800 + i
      - check: got[i].poolProps.allocType == hipMemAllocationTypePinned
      - check: got[i].poolProps.location.type == here.type and got[i].poolProps.location.id == ordinal
      - check: got[i].accessDescCount == 1 and got[i].accessDescs[0].location.id == ordinal
      - check: got[i].accessDescs[0].flags == hipMemAccessFlagsProtReadWrite
  release:
    parameters: [i, last]
    steps:
      - add_node: {name: free, graph: g, after: [last], free: {ptr: "got[i].dptr"}}
      - hipGraphMemFreeNodeGetParams: {node: free, dev_ptr: {out: freed, type: void*}}
      - check: freed == got[i].dptr
sections:
  - name: one allocation on each device
    origin:
      - Unit_hipGraphMem_Alloc_Free_NodeGetParams_Functional_3
      - Unit_hipGraphMemFreeNodeGetParams_ValidArgs
    steps:
      - repeat:
          for: n
          in: arange(device_count)
          steps:
            - hipSetDevice: {deviceId: n}
            - create_stream: s
            - create_graph: g
            - use: {block: allocate, with: {i: 0, ordinal: n}}
            - view_buffer: {name: memory, at: given.dptr, memory: device, dtype: int32, count: 200}
            - add_node: {name: fill, graph: g, after: ["allocs[0]"], memset: {dst: memory, value: 11 + n}}
            - add_node: {name: read, graph: g, after: [fill], memcpy: {dst: total, src: memory}}
            - use: {block: release, with: {i: 0, last: read}}
            - instantiate: {name: e, graph: g, flags: hipGraphInstantiateFlagAutoFreeOnLaunch}
            - launch_graph: {exec: e, stream: s}
            - synchronize: s
            - check_buffer: {buffer: total, equals: 11 + n}
            - hipDeviceGraphMemTrim: {device: n}
  - name: an allocation that is freed at once, in a graph that goes before its instance
    origin:
      - Unit_hipGraphMem_Alloc_Free_NodeGetParams_Functional
      - Unit_hipGraphMem_Alloc_Free_NodeGetParams_Functional_MultiDevice
    matrix: {ordinal: [0, 1]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - hipDeviceGraphMemTrim: {device: ordinal}
      - create_stream: s
      - create_graph: g
      - use: {block: allocate, with: {i: 0, ordinal: ordinal}}
      - use: {block: release, with: {i: 0, last: "allocs[0]"}}
      - hipGraphMemAllocNodeGetParams: {node: "allocs[0]", pNodeParams: {out: later}}
      - check: later.dptr == given.dptr and later.bytesize == 800 and later.poolProps.location.id == ordinal
      - instantiate: e
      - launch_graph: {exec: e, stream: s}
      - synchronize: s
      - destroy: g
      - destroy: e
      - destroy: s
      - hipDeviceGraphMemTrim: {device: ordinal}
  - name: three allocations for a sum
    origin: Unit_hipGraphMem_Alloc_Free_NodeGetParams_Functional_2
    steps:
      - create_graph: g
      - repeat: {for: n, in: arange(3), steps: [use: {block: allocate, with: {i: n, ordinal: 0}}]}
      - let: {x: "got[0].dptr", y: "got[1].dptr", z: "got[2].dptr"}
      - check: x != y and y != z and x != z
      - add_node: {name: up_a, after: allocs, memcpy: {dst: x, src: a, bytes: 800, kind: hipMemcpyHostToDevice}}
      - add_node: {name: up_b, after: allocs, memcpy: {dst: y, src: b, bytes: 800, kind: hipMemcpyHostToDevice}}
      - add_node: {name: work, after: [up_a, up_b],
                   kernel: {function: add<int>, grid: 2, block: 64, args: [x, y, z, 200]}}
      - add_node: {name: down, after: [work], memcpy: {dst: total, src: z, bytes: 800, kind: hipMemcpyDeviceToHost}}
      - repeat: {for: n, in: arange(3), steps: [use: {block: release, with: {i: n, last: down}}]}
      - run_graph: g
      - check_buffer: {buffer: total, equals: values + arange(200)}
