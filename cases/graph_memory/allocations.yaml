title: Memory from an allocation node lives until a node, a call or another graph frees it
tags: [graph_memory]
kernels: [common.hip]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
buffers:
  inside: {memory: host, dtype: int32, count: 300}
  outside: {memory: device, dtype: int32, count: 300}
blocks:
  use_after_the_launch:
    steps:
      - instantiate: {name: e, graph: g}
      - destroy: g
      - launch_graph: {exec: e, stream: s}
      - launch: {function: square<int>, grid: 2, block: 64, args: [address, outside, 300], stream: s}
  instantiate_cleaner:
    steps:
      - create_graph: cleaner
      - add_node: {name: release, graph: cleaner, free: {ptr: address}}
      - instantiate: {name: cleaning, graph: cleaner}
      - destroy: cleaner
  expect_results:
    steps:
      - synchronize: s
      - check_buffer: {buffer: inside, equals: 11}
      - check_buffer: {buffer: outside, equals: 121}
steps:
  - create_stream: s
  - create_graph: g
  - add_node: {name: allocate, alloc: {out: address, bytes: 1200}}
  - check: address != nullptr
  - view_buffer: {name: memory, at: address, memory: device, dtype: int32, count: 300}
  - add_node: {name: fill, after: [allocate], memset: {dst: memory, value: 11}}
  - add_node: {name: read, after: [fill], memcpy: {dst: inside, src: memory}}
sections:
  - name: a node of the same graph, on each launch
    origin: Unit_hipGraphAddMemAllocNode_Positive_FreeInGraph
    steps:
      - add_node: {name: release, after: [read], free: {ptr: address}}
      - instantiate: e
      - destroy: g
      - repeat:
          times: 2
          steps:
            - write_buffer: {buffer: inside, value: 0}
            - launch_graph: {exec: e, stream: s}
            - synchronize: s
            - check_buffer: {buffer: inside, equals: 11}
  - name: a node added by the driver API
    steps:
      - hipDrvGraphAddMemFreeNode: {phGraphNode: {out: release}, hGraph: g, dependencies: [read], numDependencies: 1,
                                    dptr: address}
      - check_graph: {edges: allocate -> fill -> read -> release}
      - hipGraphMemFreeNodeGetParams: {node: release, dev_ptr: {out: freed, type: void*}}
      - check: freed == address
      - run_graph: g
      - check_buffer: {buffer: inside, equals: 11}
  - name: hipFree
    origin: Unit_hipGraphAddMemAllocNode_Positive_FreeOutsideStream
    steps:
      - use: {block: use_after_the_launch}
      - use: {block: expect_results}
      - hipFree: {ptr: address}
  - name: hipFreeAsync
    origin: Unit_hipGraphAddMemAllocNode_Positive_FreeOutsideGraph
    steps:
      - use: {block: use_after_the_launch}
      - hipFreeAsync: {dev_ptr: address, stream: s}
      - use: {block: expect_results}
  - name: another graph
    steps:
      - use: {block: instantiate_cleaner}
      - use: {block: use_after_the_launch}
      - launch_graph: {exec: cleaning, stream: s}
      - use: {block: expect_results}
  - name: another graph, made when only the first one's instance is left
    origin: Unit_hipGraphAddMemAllocNode_Positive_FreeSeparateGraph
    steps:
      - instantiate: e
      - destroy: g
      - use: {block: instantiate_cleaner}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          code: hipErrorInvalidValue
          reason: the allocation is forgotten when its graph is destroyed
      - launch_graph: {exec: e, stream: s}
      - launch: {function: square<int>, grid: 2, block: 64, args: [address, outside, 300], stream: s}
      - launch_graph: {exec: cleaning, stream: s}
      - use: {block: expect_results}
