title: A 1D memcpy node copies what it was last told to, when added, edited or updated after instantiation
origin:
  - Unit_hipGraphAddMemcpyNode1D_Positive_Basic
  - Unit_hipGraphAddMemcpyNode1D_HostToHost
  - Unit_hipGraphMemcpyNodeSetParams1D_Positive_Basic
  - Unit_hipGraphExecMemcpyNodeSetParams1D_Positive_Basic
tags: [graph_memory]
include: [common.blocks.yaml]
let:
  values: random(300, 1, 1000000)
blocks:
  expect_copy:
    steps:
      - write_buffer: {buffer: src, value: values}
      - write_buffer: {buffer: dst, value: 0}
      - use: {block: launch_and_wait}
      - check_buffer: {buffer: dst, equals: values}
  copy_in_each_way:
    parameters: [dst, src, explicit, reverse]
    steps:
      - repeat:
          for: kind
          in: [explicit, hipMemcpyDefault]
          steps:
            - create_graph: g
            - hipGraphAddMemcpyNode1D: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                        dst: dst, src: src, count: 1200, kind: kind}
            - instantiate: {name: e, graph: g}
            - use: {block: expect_copy}
            - create_graph: g
            - add_node: {name: node, graph: g, memcpy: {dst: src, src: dst, bytes: 600, kind: reverse}}
            - hipGraphMemcpyNodeSetParams1D: {node: node, dst: dst, src: src, count: 1200, kind: kind}
            - instantiate: {name: e, graph: g}
            - use: {block: expect_copy}
            - hipGraphMemcpyNodeSetParams1D: {node: node, dst: ptr(dst) + 1, src: ptr(src) + 2, count: 9, kind: kind}
            - instantiate: {name: e, graph: g}
            - hipGraphExecMemcpyNodeSetParams1D: {hGraphExec: e, node: node, dst: dst, src: src, count: 1200,
                                                  kind: kind}
            - use: {block: expect_copy}
sections:
  - name: on one device
    matrix:
      route:
        - {src: host, dst: device, kind: hipMemcpyHostToDevice, back: hipMemcpyDeviceToHost}
        - {src: pinned, dst: device, kind: hipMemcpyHostToDevice, back: hipMemcpyDeviceToHost}
        - {src: device, dst: host, kind: hipMemcpyDeviceToHost, back: hipMemcpyHostToDevice}
        - {src: device, dst: pinned, kind: hipMemcpyDeviceToHost, back: hipMemcpyHostToDevice}
        - {src: device, dst: device, kind: hipMemcpyDeviceToDevice, back: hipMemcpyDeviceToDevice}
        - {src: host, dst: host, kind: hipMemcpyHostToHost, back: hipMemcpyHostToHost}
        - {src: pinned, dst: pinned, kind: hipMemcpyHostToHost, back: hipMemcpyHostToHost}
    buffers:
      source: {memory: route.src, dtype: int32, count: 300}
      target: {memory: route.dst, dtype: int32, count: 300}
    steps:
      - use: {block: copy_in_each_way, with: {dst: target, src: source, explicit: route.kind, reverse: route.back}}
  - name: pinned memory with flags
    matrix:
      flags: [hipHostMallocPortable, hipHostMallocMapped, hipHostMallocWriteCombined]
    buffers:
      on_device: {memory: device, dtype: int32, count: 300}
    steps:
      - hipHostMalloc: {ptr: {out: address}, size: 1200, flags: flags}
      - view_buffer: {name: flagged, at: address, memory: pinned, dtype: int32, count: 300}
      - use:
          block: copy_in_each_way
          with: {dst: on_device, src: flagged, explicit: hipMemcpyHostToDevice, reverse: hipMemcpyDeviceToHost}
      - use:
          block: copy_in_each_way
          with: {dst: flagged, src: on_device, explicit: hipMemcpyDeviceToHost, reverse: hipMemcpyHostToDevice}
  - name: between two devices
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      near: {memory: device, dtype: int32, count: 300}
      far: {memory: device, dtype: int32, count: 300, device: 1}
    steps:
      - let: {on_gpu: hipMemcpyDeviceToDevice}
      - use: {block: copy_in_each_way, with: {dst: far, src: near, explicit: on_gpu, reverse: on_gpu}}
      - use: {block: copy_in_each_way, with: {dst: near, src: far, explicit: on_gpu, reverse: on_gpu}}
      - use: {block: enable_peer, with: {first: 0}}
      - use: {block: copy_in_each_way, with: {dst: far, src: near, explicit: on_gpu, reverse: on_gpu}}
  - name: between pageable and pinned memory
    matrix: {route: [{src: host, dst: pinned}, {src: pinned, dst: host}]}
    buffers:
      source: {memory: route.src, dtype: int32, count: 300}
      target: {memory: route.dst, dtype: int32, count: 300}
    steps:
      - let: {on_host: hipMemcpyHostToHost}
      - use: {block: copy_in_each_way, with: {dst: target, src: source, explicit: on_host, reverse: on_host}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: pinned memory is taken for device memory, so hipMemcpyHostToHost is refused
