title: hipGraphExecMemcpyNodeSetParams changes a one-row copy in the executable graph alone
origin: Unit_hipGraphExecMemcpyNodeSetParams_Positive_Basic
tags: [graph_memory]
include: [common.blocks.yaml]
let:
  values: random(200, 1, 256)
buffers:
  beside: {memory: device, dtype: uint8, count: 4}
blocks:
  update:
    parameters: [dst, src, explicit]
    steps:
      - repeat:
          for: kind
          in: [explicit, hipMemcpyDefault]
          steps:
            - let:
                part: {srcPtr: {ptr: ptr(src) + 1, pitch: 9, xsize: 9}, dstPtr: {ptr: ptr(dst) + 2, pitch: 9, xsize: 9},
                       extent: {width: 9, height: 1, depth: 1}, kind: kind}
                whole: {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(dst), extent: extent(src), kind: kind}
            - write_buffer: {buffer: dst, value: 0}
            - create_graph: g
            - hipGraphAddMemcpyNode: {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
                                      pCopyParams: part}
            # With one branch only, HIP 6.4 also copies during the update: the first section is about that.
            - add_node: {name: branch, graph: g, memset: {dst: beside, value: 1}}
            - instantiate: {name: e, graph: g}
            - hipGraphExecMemcpyNodeSetParams: {hGraphExec: e, node: node, pNodeParams: whole}
            - run_graph: g
            - check: all(dst[2:11] == values[1:10]) and sum(dst != 0) == 9
            - use: {block: launch_and_wait}
            - check_buffer: {buffer: dst, equals: values}
sections:
  - name: the update itself copies nothing
    buffers:
      src: {memory: host, dtype: uint8, count: 200, init: values}
      old: {memory: device, dtype: uint8, count: 200, init: 0}
      new: {memory: device, dtype: uint8, count: 200, init: 0}
    steps:
      - let: {kind: hipMemcpyHostToDevice}
      - create_graph: g
      - hipGraphAddMemcpyNode:
          {pGraphNode: {out: node}, graph: g, pDependencies: nullptr, numDependencies: 0,
           pCopyParams: {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(old), extent: extent(src), kind: kind}}
      - instantiate: e
      - hipGraphExecMemcpyNodeSetParams:
          {hGraphExec: e, node: node,
           pNodeParams: {srcPtr: pitched_ptr(src), dstPtr: pitched_ptr(new), extent: extent(src), kind: kind}}
      - synchronize: device
      - check: all(old == 0) and all(new == 0)
        xfail:
          when: platform == 'amd' and hip_version == (6, 4)
          reason: performs the new copy at once
  - name: on one device
    matrix:
      route:
        - {src: host, dst: device, kind: hipMemcpyHostToDevice}
        - {src: pinned, dst: device, kind: hipMemcpyHostToDevice}
        - {src: device, dst: host, kind: hipMemcpyDeviceToHost}
        - {src: device, dst: pinned, kind: hipMemcpyDeviceToHost}
        - {src: device, dst: device, kind: hipMemcpyDeviceToDevice}
        - {src: host, dst: host, kind: hipMemcpyHostToHost}
        - {src: host, dst: pinned, kind: hipMemcpyHostToHost}
        - {src: pinned, dst: host, kind: hipMemcpyHostToHost}
        - {src: pinned, dst: pinned, kind: hipMemcpyHostToHost}
    buffers:
      src: {memory: route.src, dtype: uint8, count: 200, init: values}
      dst: {memory: route.dst, dtype: uint8, count: 200}
    steps:
      - use: {block: update, with: {dst: dst, src: src, explicit: route.kind}}
  - name: pinned memory with flags
    matrix:
      flags: [hipHostMallocPortable, hipHostMallocMapped, hipHostMallocWriteCombined]
    buffers:
      on_device: {memory: device, dtype: uint8, count: 200, init: values}
    steps:
      - hipHostMalloc: {ptr: {out: address}, size: 200, flags: flags}
      - view_buffer: {name: flagged, at: address, memory: pinned, dtype: uint8, count: 200}
      - use: {block: update, with: {dst: flagged, src: on_device, explicit: hipMemcpyDeviceToHost}}
      - use: {block: update, with: {dst: on_device, src: flagged, explicit: hipMemcpyHostToDevice}}
  - name: between two devices
    skip: {when: device_count < 2, reason: needs two devices}
    buffers:
      src: {memory: device, dtype: uint8, count: 200, init: values}
      dst: {memory: device, dtype: uint8, count: 200, device: 1}
    steps:
      - use: {block: update, with: {dst: dst, src: src, explicit: hipMemcpyDeviceToDevice}}
      - use: {block: enable_peer, with: {first: 0}}
      - use: {block: update, with: {dst: dst, src: src, explicit: hipMemcpyDeviceToDevice}}
