title: A memory pool hands out memory in stream order, and counts what is in use
tags: [memory]
kernels: [common.hip]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
blocks:
  reads:
    parameters: [attribute, expected]
    steps:
      - hipMemPoolGetAttribute: {mem_pool: pool, attr: attribute, value: {out: value, type: size_t, init: 99}}
      - check: value == expected
  use_and_free:
    steps:
      - launch: {function: fill<int>, grid: 1, block: 64, args: [p, 7, 256], stream: s}
      - hipMemcpyAsync: {dst: out, src: p, sizeBytes: 1024, kind: hipMemcpyDeviceToHost, stream: s}
      - hipFreeAsync: {dev_ptr: p, stream: s}
      - synchronize: s
      - check_buffer: {buffer: out, equals: 7}
buffers:
  out: {memory: pinned, dtype: int32, count: 256}
steps:
  - create_stream: s
  - hipMemPoolCreate:
      mem_pool: {out: pool}
      pool_props: {allocType: hipMemAllocationTypePinned, location: {type: hipMemLocationTypeDevice, id: 0}}
sections:
  - name: from the default pool, which a new pool does not replace
    origin:
      - Unit_hipDeviceGetMemPool_Basic
      - Contract_MemoryPool_DeviceGetDefaultMemPool_ReturnsPool
      - Contract_MemoryPool_DeviceGetMemPool_ReturnsCurrentPool
      - Contract_MemoryPool_MallocAsyncFreeAsync_SucceedsWhenSupported
      - Contract_MemoryPool_MallocAsync_MemoryUsableAfterStreamSynchronize
    steps:
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: default}, device: 0}
      - hipDeviceGetMemPool: {mem_pool: {out: current}, device: 0}
      - check: 0 != current == default != pool
      - hipMallocAsync: {dev_ptr: {out: p}, size: 1024, stream: s}
      - use: {block: reads, with: {attribute: hipMemPoolAttrUsedMemCurrent, expected: 0}}
      - use: use_and_free
  - name: from a pool that was made current
    steps:
      - hipDeviceSetMemPool: {device: 0, mem_pool: pool}
      - hipDeviceGetMemPool: {mem_pool: {out: current}, device: 0}
      - check: current == pool
      - hipMallocAsync: {dev_ptr: {out: p}, size: 1024, stream: s}
      - use: {block: reads, with: {attribute: hipMemPoolAttrUsedMemCurrent, expected: 1024}}
      - use: use_and_free
      - hipMemPoolDestroy: {mem_pool: pool}
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: default}, device: 0}
      - hipDeviceGetMemPool: {mem_pool: {out: current}, device: 0}
      - check: current == default
  - name: freed memory is kept up to the threshold, until it is trimmed
    origin: Contract_MemoryPoolLifecycle_HipMallocFromPoolAsync_MallocFromCreatedPoolAsync_SucceedsWhenSupported
    steps:
      - hipMemPoolSetAttribute:
          {mem_pool: pool, attr: hipMemPoolAttrReleaseThreshold, value: {type: size_t, init: 2 ** 30}}
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 1024, mem_pool: pool, stream: s}
      - use: use_and_free
      - use: {block: reads, with: {attribute: hipMemPoolAttrUsedMemCurrent, expected: 0}}
      - use: {block: reads, with: {attribute: hipMemPoolAttrUsedMemHigh, expected: 1024}}
      - hipMemPoolGetAttribute:
          {mem_pool: pool, attr: hipMemPoolAttrReservedMemCurrent, value: {out: kept, type: size_t}}
      - check: kept >= 1024
      - hipMemPoolTrimTo: {mem_pool: pool, min_bytes_to_hold: 0}
      - use: {block: reads, with: {attribute: hipMemPoolAttrReservedMemCurrent, expected: 0}}
  - name: attributes have defaults and can be set
    origin: Contract_MemoryPoolLifecycle_HipMemPoolSetAttribute_GetSetReleaseThreshold_RoundTripsValue
    matrix:
      attribute:
        - {name: hipMemPoolReuseFollowEventDependencies, default: 1, new: 0}
        - {name: hipMemPoolReuseAllowOpportunistic, default: 1, new: 0}
        - {name: hipMemPoolReuseAllowInternalDependencies, default: 1, new: 0}
        - {name: hipMemPoolAttrReleaseThreshold, default: 0, new: 4096}
    steps:
      - use: {block: reads, with: {attribute: attribute.name, expected: attribute.default}}
      - hipMemPoolSetAttribute: {mem_pool: pool, attr: attribute.name, value: {type: size_t, init: attribute.new}}
      - use: {block: reads, with: {attribute: attribute.name, expected: attribute.new}}
  - name: a peer has access once it is granted
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipMemPoolGetAccess: {flags: {out: own}, mem_pool: pool, location: {type: hipMemLocationTypeDevice, id: 0}}
      - hipMemPoolGetAccess: {flags: {out: before}, mem_pool: pool, location: {type: hipMemLocationTypeDevice, id: 1}}
      - hipMemPoolSetAccess:
          mem_pool: pool
          desc_list: [{location: {type: hipMemLocationTypeDevice, id: 1}, flags: hipMemAccessFlagsProtReadWrite}]
          count: 1
      - hipMemPoolGetAccess: {flags: {out: after}, mem_pool: pool, location: {type: hipMemLocationTypeDevice, id: 1}}
      - check: before == hipMemAccessFlagsProtNone and own == after == hipMemAccessFlagsProtReadWrite
