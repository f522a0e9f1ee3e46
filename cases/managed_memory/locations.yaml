title: Advice and prefetches that name their place by a hipMemLocation
tags: [memory]
kernels: [common.hip]
include: [advice.blocks.yaml]
skip: {when: not device.concurrentManagedAccess, reason: the device cannot prefetch}
let: {n: 1024, gpu: hipMemLocationTypeDevice, cpu: hipMemLocationTypeHost, none: hipInvalidDeviceId}
buffers:
  data: {memory: managed, dtype: int32, count: n, init: arange(n)}
blocks:
  check_usable:
    parameters: [d]
    steps:
      - check_buffer: {buffer: data, equals: arange(n)}
      - hipSetDevice: {deviceId: d}
      - launch: {function: increment<int>, grid: 4, block: 256, args: [data, n]}
      - synchronize: device
      - check_buffer: {buffer: data, equals: arange(n) + 1}
steps:
  - create_stream: s
sections:
  - name: read mostly, wherever that is said of
    origin:
      - Unit_hipMemAdvise_v2_Device_Host
      - Unit_hipMemAdvise_v2_HostNuma_HostNumaCurrent
      - Contract_MemAdviseV2_SetReadMostly_IsAcceptedOrUnsupported
    matrix:
      place:
        - {type: hipMemLocationTypeDevice, id: 0}
        - {type: hipMemLocationTypeDevice, id: device_count - 1}
        - {type: hipMemLocationTypeHost, id: 0}
        - {type: hipMemLocationTypeHostNuma, id: 0}
        - {type: hipMemLocationTypeHostNumaCurrent, id: 0}
    steps:
      - hipMemAdvise_v2:
          {dev_ptr: data, count: 4 * n, advice: hipMemAdviseSetReadMostly, location: {type: place.type, id: place.id}}
      - when: platform == 'amd' or place.type in [gpu, cpu]  # CUDA may ignore advice for a NUMA node
        use: {block: check_state, with: {expected: [1, none, none, none]}}
      - use: {block: check_usable, with: {d: place.id}}
  - name: a preferred place, and a prefetch to it
    origin:
      - Unit_hipMemPrefetchAsync_v2_Device_Host
      - Contract_MemAdviseV2_SetAndUnsetPreferredLocation_IsAcceptedOrUnsupported
      - Contract_MemAdviseV2_PrefetchAsync_IsAcceptedOrUnsupported
    matrix: {d: [0, device_count - 1, hipCpuDeviceId]}
    steps:
      - let: {place: {type: cpu if d == hipCpuDeviceId else gpu, id: "maximum(d, 0)"}}
      - hipMemAdvise_v2: {dev_ptr: data, count: 4 * n, advice: hipMemAdviseSetPreferredLocation, location: place}
      - hipMemPrefetchAsync_v2: {dev_ptr: data, count: 4 * n, location: place, flags: 0, stream: s}
      - synchronize: s
      - use: {block: check_state, with: {expected: [0, d, d, none]}}
      - hipMemAdvise_v2: {dev_ptr: data, count: 4 * n, advice: hipMemAdviseUnsetPreferredLocation, location: {type: gpu}}
      - use: {block: check_state, with: {expected: [0, none, d, none]}}
      - use: {block: check_usable, with: {d: "maximum(d, 0)"}}
  - name: with a bad range
    origin: [Unit_hipMemAdvise_v2_Negative, Unit_hipMemPrefetchAsync_v2_Negative, Contract_MemAdviseV2_NullPointer_IsRejected]
    matrix: {c: [{at: nullptr, bytes: 4}, {at: data, bytes: 0}, {at: data, bytes: 4 * n + 10}]}
    steps:
      - hipMemAdvise_v2: {dev_ptr: c.at, count: c.bytes, advice: hipMemAdviseSetReadMostly, location: {type: gpu}}
        expect_error: hipErrorInvalidValue
      - hipMemPrefetchAsync_v2: {dev_ptr: c.at, count: c.bytes, location: {type: gpu}, flags: 0, stream: s}
        expect_error: hipErrorInvalidValue
  - name: with a bad place or advice
    origin: [Unit_hipMemAdvise_v2_Negative, Unit_hipMemPrefetchAsync_v2_Negative]
    steps:
      - hipMemPrefetchAsync_v2: {dev_ptr: data, count: 4 * n, location: {type: gpu, id: device_count}, flags: 0, stream: s}
        expect_error: hipErrorInvalidDevice
      - hipMemAdvise_v2: {dev_ptr: data, count: 4 * n, advice: -1, location: {type: gpu}}
        expect_error: hipErrorInvalidValue
      - when: platform == 'amd'  # CUDA ignores the place of this advice
        hipMemAdvise_v2: {dev_ptr: data, count: 4 * n, advice: hipMemAdviseSetReadMostly, location: {type: -1}}
        expect_error: hipErrorInvalidValue
