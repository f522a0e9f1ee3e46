title: Allocation and free nodes refuse bad arguments
tags: [graph_memory]
include: [common.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let:
  here: {type: hipMemLocationTypeDevice, id: 0}
  pool: {allocType: hipMemAllocationTypePinned, location: here}
  access: {location: here, flags: hipMemAccessFlagsProtReadWrite}
buffers:
  ordinary: {memory: device, dtype: int32, count: 4}
  pageable: {memory: host, dtype: int32, count: 4}
steps:
  - create_graph: g
sections:
  - name: allocating
    origin: Unit_hipGraphAddMemAllocNode_Negative_Params
    steps:
      - repeat:
          for: bad
          in:
            - nullptr
            - {bytesize: 64, poolProps: {allocType: hipMemAllocationTypeInvalid, location: here}}
            - {bytesize: 64, poolProps: {allocType: pool.allocType, location: {type: hipMemLocationTypeInvalid}}}
            - {bytesize: 64, poolProps: {allocType: pool.allocType, location: {type: here.type, id: device_count}}}
          steps:
            - hipGraphAddMemAllocNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                        pNodeParams: bad}
              expect_error: hipErrorInvalidValue
      - hipGraphAddMemAllocNode: {pGraphNode: nullptr, graph: g, pDependencies: nullptr, numDependencies: 0,
                                  pNodeParams: {bytesize: 64, poolProps: pool}}
        expect_error: hipErrorInvalidValue
      - check_graph: {node_count: 0}
      - use: {block: list_bad_places}
      - repeat:
          for: place
          in: places
          steps:
            - hipGraphAddMemAllocNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
                                        numDependencies: place.count, pNodeParams: {bytesize: 64, poolProps: pool}}
              expect_error: hipErrorInvalidValue
  - name: allocating more than there is
    origin: Unit_hipGraphAddMemAllocNode_Negative_Params
    steps:
      - add_node: {name: node, alloc: {out: address, bytes: 2 ** 64 - 1}}
        expect_error: hipErrorOutOfMemory
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipSuccess
          reason: the node is added, with a null address
  - name: more access descriptors than devices
    origin: Unit_hipGraphAddMemAllocNode_Negative_Params
    steps:
      - hipGraphAddMemAllocNode:
          {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
           pNodeParams: {bytesize: 64, poolProps: pool, accessDescs: [access], accessDescCount: device_count + 1}}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, code: hipSuccess, reason: the descriptors are never read}
  - name: freeing
    origin: Unit_hipGraphAddMemFreeNode_Negative_Params
    steps:
      - add_node: {name: allocate, alloc: {out: address, bytes: 64}}
      - repeat:
          for: bad
          in: [nullptr, pageable, ordinary]
          steps:
            - add_node: {name: node, after: [allocate], free: {ptr: bad}}
              expect_error: hipErrorInvalidValue
      - hipGraphAddMemFreeNode: {pGraphNode: nullptr, graph: g, pDependencies: [allocate], numDependencies: 1,
                                 dev_ptr: address}
        expect_error: hipErrorInvalidValue
      - hipDrvGraphAddMemFreeNode: {phGraphNode: {out: node}, hGraph: g, dependencies: [allocate], numDependencies: 1,
                                    dptr: nullptr}
        expect_error: hipErrorInvalidValue
      - add_node: {name: release, after: [allocate], free: {ptr: address}}
      - add_node: {name: again, after: [release], free: {ptr: address}}
        expect_error: hipErrorInvalidValue
      - check_graph: {nodes: [allocate, release]}
      - use: {block: list_bad_places}
      - repeat:
          for: place
          in: places
          steps:
            - add_node: {name: fresh, graph: scratch, alloc: {out: address, bytes: 64}}
            - hipGraphAddMemFreeNode: {pGraphNode: {out: node}, graph: place.graph, pDependencies: place.after,
                                       numDependencies: place.count, dev_ptr: address}
              expect_error: hipErrorInvalidValue
  - name: reading parameters
    origin: [Unit_hipGraphMem_Alloc_Free_NodeGetParams_Negative, Unit_hipGraphMemFreeNodeGetParams_InvalidArgs]
    steps:
      - add_node: {name: allocate, alloc: {out: address, bytes: 64}}
      - add_node: {name: release, after: [allocate], free: {ptr: address}}
      - hipGraphMemAllocNodeGetParams: {node: nullptr, pNodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
      - hipGraphMemAllocNodeGetParams: {node: release, pNodeParams: {out: got}}
        expect_error: hipErrorInvalidValue
      - hipGraphMemAllocNodeGetParams: {node: allocate, pNodeParams: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphMemFreeNodeGetParams: {node: nullptr, dev_ptr: {out: freed, type: void*}}
        expect_error: hipErrorInvalidValue
      - hipGraphMemFreeNodeGetParams: {node: allocate, dev_ptr: {out: freed, type: void*}}
        expect_error: hipErrorInvalidValue
      - hipGraphMemFreeNodeGetParams: {node: release, dev_ptr: nullptr}
        expect_error: hipErrorInvalidValue
      - run_graph: g
