title: Each kind of advice and the last prefetch are kept apart, and none changes the data
tags: [memory]
kernels: [common.hip]
include: [advice.blocks.yaml]
skip: {when: not device.concurrentManagedAccess, reason: the device takes no advice}
let: {page: 4096, none: hipInvalidDeviceId, n: 3072, touched: arange(n) < 64}
buffers:
  data: {memory: managed, dtype: int32, count: n, init: 5}
steps:
  - create_stream: s
sections:
  - name: each is set and unset by itself, on each device
    origin:
      - Unit_hipMemAdvise_TstFlags
      - Unit_hipMemAdvise_TstAccessedByFlg
      - Unit_hipMemAdvise_TstMemAdvisePrefrdLoc
      - Unit_hipMemAdvise_TstSetUnsetPrfrdLoc
      - Unit_hipMemRangeGetAttribute_4
      - Contract_MemAdvise_SetReadMostly_RangeAttributeReflectsAdvice
      - Contract_MemAdvise_SetPreferredLocation_RangeAttributeReturnsDevice
      - Contract_MemAdvise_SetAccessedBy_RangeAttributeReflectsDevice
    steps:
      - repeat:
          for: each
          times: device_count
          steps:
            - use: {block: advise, with: {advice: hipMemAdviseSetReadMostly, d: each}}
            - use: {block: check_state, with: {expected: [1, none, none, none]}}
            - use: {block: advise, with: {advice: hipMemAdviseUnsetReadMostly, d: each}}
            - use: {block: advise, with: {advice: hipMemAdviseSetPreferredLocation, d: each}}
            - use: {block: check_state, with: {expected: [0, each, none, none]}}
            - use: {block: advise, with: {advice: hipMemAdviseUnsetPreferredLocation, d: each}}
            - use: {block: advise, with: {advice: hipMemAdviseSetAccessedBy, d: each}}
            - use: {block: check_state, with: {expected: [0, none, none, each]}}
            - use: {block: advise, with: {advice: hipMemAdviseUnsetAccessedBy, d: each}}
            - use: {block: check_state, with: {expected: [0, none, none, none]}}
  - name: all three hold together, in any order
    origin:
      - Unit_hipMemAdvise_No_Flag_Interference
      - Unit_hipMemAdvise_TstFlgOverrideEffect
      - Unit_hipMemAdvise_TstMemAdviseMultiFlag
    matrix: {place: [hipCpuDeviceId, 0, 1], order: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]}
    skip: {when: place >= device_count, reason: needs two devices}
    let: {kinds: [hipMemAdviseSetReadMostly, hipMemAdviseSetPreferredLocation, hipMemAdviseSetAccessedBy]}
    steps:
      - repeat: {for: i, in: order, steps: [use: {block: advise, with: {advice: "kinds[i]", d: place}}]}
      - use: {block: check_state, with: {expected: [1, place, none, place]}}
  - name: access by one device and a preference for another
    origin: Unit_hipMemAdvise_TstAccessedByFlg3
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - repeat:
          for: each
          times: 2
          steps:
            - use: {block: advise, with: {advice: hipMemAdviseSetAccessedBy, d: each}}
            - use: {block: advise, with: {advice: hipMemAdviseSetPreferredLocation, d: 1 - each}}
            - use: {block: check_state, with: {expected: [0, 1 - each, none, each]}}
            - use: {block: advise, with: {advice: hipMemAdviseUnsetAccessedBy, d: each}}
  - name: advice outlasts prefetches and kernels
    origin:
      - Unit_hipMemAdvise_Prefetch_After_Advise
      - Unit_hipMemAdvise_Read_Write_After_Advise
      - Unit_hipMemAdvise_PrefrdLoc
      - Unit_hipMemAdvise_TstAccessedByFlg2
      - Unit_hipMemAdvise_TstMemAdviseLstPreftchLoc
      - Unit_hipMemAdvise_ReadMosltyMgpuTst
      - Unit_hipMemPrefetchAsyncAccsdByTst
      - Unit_hipMemRangeGetAttribute_PrefetchAndGtAttr
    matrix:
      kind: [hipMemAdviseSetReadMostly, hipMemAdviseSetPreferredLocation, hipMemAdviseSetAccessedBy]
      place: [hipCpuDeviceId, 0, 1]
    skip: {when: place >= device_count, reason: needs two devices}
    let:
      is_mostly: int(kind == hipMemAdviseSetReadMostly)
      is_home: place if kind == hipMemAdviseSetPreferredLocation else none
      is_user: place if kind == hipMemAdviseSetAccessedBy else none
    buffers:
      copy: {memory: managed, dtype: int32, count: 64}
    steps:
      - use: {block: advise, with: {advice: kind, d: place}}
      - write_buffer: {buffer: data, value: -1}
      - repeat:
          for: each
          times: device_count
          steps:
            - hipSetDevice: {deviceId: each}
            - use: {block: prefetch, with: {d: each}}
            - launch: {function: copy<int>, grid: 1, block: 64, args: [data, copy, 64]}
            - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64]}
            - synchronize: device
            - check: copy == each - 1 and data == (each + 1) * touched - 1
            - use: {block: check_state, with: {expected: [is_mostly, is_home, each, is_user]}}
      - use: {block: prefetch, with: {d: hipCpuDeviceId}}
      - use: {block: check_state, with: {expected: [is_mostly, is_home, hipCpuDeviceId, is_user]}}
  - name: advice for another device after a prefetch
    origin: Unit_hipMemPrefetchAsyncAdviseFlgTst
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - use: {block: prefetch, with: {d: 0}}
      - repeat:
          for: kind
          in: [hipMemAdviseSetReadMostly, hipMemAdviseSetAccessedBy, hipMemAdviseSetPreferredLocation]
          steps: [use: {block: advise, with: {advice: kind, d: 1}}]
      - use: {block: check_state, with: {expected: [1, 1, 0, 1]}}
  - name: reading mostly needs no device
    origin: Unit_hipMemAdvise_ReadMostly
    steps:
      - use: {block: advise, with: {advice: hipMemAdviseSetReadMostly, d: 0}}
      - check_buffer: {buffer: data, equals: 5}
      - write_buffer: {buffer: data, value: 6}
      - use: {block: prefetch, with: {d: 0}}
      - check_buffer: {buffer: data, equals: 6}
      - use: {block: check_state, with: {expected: [1, none, 0, none]}}
      - use: {block: advise, with: {advice: hipMemAdviseSetReadMostly, d: 99}}
      - use: {block: advise, with: {advice: hipMemAdviseUnsetReadMostly, d: -12}}
      - use: {block: check_state, with: {expected: [0, none, 0, none]}}
  - name: a kernel works with access advised, and after that is taken back
    origin:
      - Unit_hipMemAdvise_TstAccessedByFlg4
      - Contract_ManagedMemory_HostWriteDeviceRead_RoundTripsAfterSynchronize
      - Contract_ManagedMemory_DeviceWriteHostRead_RoundTripsAfterSynchronize
    steps:
      - repeat:
          for: kind
          in: [hipMemAdviseSetAccessedBy, hipMemAdviseUnsetAccessedBy]
          steps:
            - use: {block: advise, with: {advice: kind, d: 0}}
            - let: {before: data}
            - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64], stream: s}
            - synchronize: s
            - check_buffer: {buffer: data, equals: before + touched}
  - name: a peer works on what was prefetched to the other device
    origin: Unit_hipMemAdvise_TstAccessedByPeer
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - repeat:
          for: each
          times: 2
          steps:
            - use: {block: prefetch, with: {d: 1 - each}}
            - hipSetDevice: {deviceId: each}
            - use: {block: advise, with: {advice: hipMemAdviseSetAccessedBy, d: each}}
            - hipDeviceEnablePeerAccess: {peerDeviceId: 1 - each, flags: 0}
            - launch: {function: increment<int>, grid: 1, block: 64, args: [data, 64]}
            - synchronize: device
            - check_buffer: {buffer: data, equals: 5 + (each + 1) * touched}
  - name: a range is rounded out to whole pages
    origin: [Unit_hipMemAdvise_Rounding, Unit_hipMemPrefetchAsync_Rounding_Behavior]
    matrix:
      part:
        - {at: 1024, bytes: 2048, pages: 1}
        - {at: 2048, bytes: 4096, pages: 2}
        - {at: 2048, bytes: 8192, pages: 3}
    steps:
      - check: ptr(data) % page == 0
      - hipMemAdvise: {dev_ptr: ptr(data) + part.at, count: part.bytes, advice: hipMemAdviseSetAccessedBy, device: 0}
      - hipMemPrefetchAsync: {dev_ptr: ptr(data) + part.at, count: part.bytes, device: 0, stream: nullptr}
      - synchronize: device
      - use: {block: read_state, with: {bytes: part.pages * page}}
      - check: state == [0, none, 0, 0]
      - use: {block: check_state, with: {expected: "[0, none, 0, 0] if part.pages == 3 else [0, none, none, none]"}}
  - name: advice for a part says nothing of the whole
    origin: Unit_hipMemRangeGetAttribte_3
    steps:
      - repeat:
          for: kind
          in: [hipMemAdviseSetAccessedBy, hipMemAdviseSetReadMostly, hipMemAdviseSetPreferredLocation]
          steps:
            - hipMemAdvise: {dev_ptr: data, count: 2 * page, advice: kind, device: 0}
            - use: {block: check_state, with: {expected: [0, none, none, none]}}
