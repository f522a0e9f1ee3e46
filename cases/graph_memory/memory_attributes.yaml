title: A device counts the memory that graphs hold, and the most that they have held
tags: [graph_memory]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let:
  size: 32 * 2 ** 20  # CUDA reserves graph memory in steps of this size
blocks:
  expect:
    parameters: [now, most]
    steps:
      - repeat:
          for: pair
          in: [[hipGraphMemAttrUsedMemCurrent, now], [hipGraphMemAttrReservedMemCurrent, now],
               [hipGraphMemAttrUsedMemHigh, most], [hipGraphMemAttrReservedMemHigh, most]]
          steps:
            - hipDeviceGetGraphMemAttribute: {device: ordinal, attr: "pair[0]", value: {out: bytes, type: size_t}}
            - check: bytes == pair[1]
  reset:
    steps:
      - hipDeviceGraphMemTrim: {device: ordinal}
      - hipDeviceSetGraphMemAttribute:
          {device: ordinal, attr: hipGraphMemAttrUsedMemHigh, value: {type: size_t, init: 0}}
      - hipDeviceSetGraphMemAttribute:
          {device: ordinal, attr: hipGraphMemAttrReservedMemHigh, value: {type: size_t, init: 0}}
      - use: {block: expect, with: {now: 0, most: 0}}
  allocating_graph:
    steps:
      - create_graph: g
      - add_node: {name: allocate, graph: g, alloc: {out: address, bytes: size, device: ordinal}}
  launch:
    steps:
      - instantiate: {name: "launched[i]", graph: g}
      - destroy: g
      - launch_graph: {exec: "launched[i]", stream: s}
      - synchronize: s
sections:
  - name: live allocations add up
    origin: Unit_hipDeviceGetGraphMemAttribute_Positive_DoubleMemory
    let: {ordinal: 0}
    steps:
      - create_stream: s
      - use: {block: reset}
      - repeat:
          for: i
          in: [0, 1]
          steps:
            - use: {block: allocating_graph}
            - hipGraphMemAllocNodeGetParams: {node: allocate, pNodeParams: {out: "got[i]"}}
            - use: {block: launch}
            - use: {block: expect, with: {now: (i + 1) * size, most: (i + 1) * size}}
      - hipFree: {ptr: "got[0].dptr"}
      - hipFree: {ptr: "got[1].dptr"}
      - destroy: launched[0]
      - destroy: launched[1]
      - synchronize: device  # a trim releases only what no stream still uses
      - hipDeviceGraphMemTrim: {device: 0}
      - use: {block: expect, with: {now: 0, most: 2 * size}}
      - use: {block: reset}
  - name: freed memory is reused, on each device
    origin:
      - Unit_hipDeviceGetGraphMemAttribute_Positive_ReuseMemory
      - Unit_hipDeviceGetGraphMemAttribute_Functional
      - Unit_hipDeviceGetGraphMemAttribute_Functional_Multi_Device
      - Unit_hipDeviceSetGraphMemAttribute_Positive_Default
      - Unit_hipDeviceGraphMemTrim_Positive_Default
    let:
      kept: size if platform == 'nvidia' else 0  # CUDA keeps freed memory with its graphs until a trim
    steps:
      - repeat:
          for: ordinal
          in: arange(device_count)
          steps:
            - hipSetDevice: {deviceId: ordinal}
            - create_stream: s
            - use: {block: reset}
            - repeat:
                for: i
                in: [0, 1]
                steps:
                  - use: {block: allocating_graph}
                  - add_node: {name: release, graph: g, after: [allocate], free: {ptr: address}}
                  - use: {block: expect, with: {now: i * kept, most: i * size}}
                  - use: {block: launch}
                  - use: {block: expect, with: {now: kept, most: size}}
            - destroy: launched[0]
            - destroy: launched[1]
            - use: {block: expect, with: {now: 0, most: size}}
              when: platform == 'amd'
            - hipDeviceGraphMemTrim: {device: ordinal}
            - use: {block: expect, with: {now: 0, most: size}}
            - use: {block: reset}
