title: Freeing memory waits for the device, and so does a copy of memory that asks for it
tags: [memory]
kernels: [delay.hip]
include: [busy.blocks.yaml]
let: {later: false}
sections:
  - name: freeing
    origin: [Unit_hipFreeImplicitSyncDev, Unit_hipFreeImplicitSyncHost]
    matrix: {memory: [device, pinned], count: [1, 256]}
    let: {s: nullptr}
    buffers:
      data: {memory: memory, dtype: int32, count: count}
    steps:
      - hold_stream: s
      - launch: {function: delay, grid: 1, block: 1}
      - {hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}
      - release_stream: s
      - destroy: data
      - {hipStreamQuery: {stream: s}, expect_error: hipSuccess}
  - name: a copy within the device
    origin: Unit_hipPointerSetAttribute_Positive_SyncMemops
    buffers:
      a: {memory: device, dtype: uint8, count: 1024, init: 1}
      b: {memory: device, dtype: uint8, count: 1024}
    steps:
      - create_stream: s
      - repeat:
          for: waits
          in: [false, true]
          steps:
            - use: keep_busy
            - hipMemcpy: {dst: b, src: a, sizeBytes: 1024, kind: hipMemcpyDeviceToDevice}
            - use: check_waiting
              xfail:
                {when: "waits and hip_version < (6, 4)", code: hipErrorNotReady, race: true, reason: the attribute is ignored}
            - hipPointerSetAttribute: {value: {type: int, init: 1}, attribute: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, ptr: a}
            - hipPointerSetAttribute: {value: {type: int, init: 1}, attribute: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, ptr: b}
  - name: a memset
    let: {s: nullptr, waits: true}
    buffers:
      a: {memory: device, dtype: uint8, count: 1024}
    steps:
      - hipPointerSetAttribute: {value: {type: int, init: 1}, attribute: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, ptr: a}
      - use: keep_busy
      - hipMemset: {dst: a, value: 1, sizeBytes: 1024}
      - hipStreamQuery: {stream: s}
        expect_error: hipSuccess
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorNotReady
          race: true
          reason: the attribute makes a memset asynchronous, and not the reverse
