title: Each device has a default pool, which another can replace for a while
tags: [memory]
kernels: [common.hip]
include: [pool.blocks.yaml, sums.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let: {own: false}
steps:
  - create_stream: one
sections:
  - name: on each device
    origin:
      - Unit_hipDeviceGetMemPool_Multidevice
      - Unit_hipDeviceSetMemPool_Basic
      - Unit_hipDeviceSetMemPool_DestroyCurrentMempool
      - Unit_hipMemPoolGetAccess_GetDefMempoolOfEachDevice
      - Contract_MemoryPoolLifecycle_HipMemPoolCreate_Destroy_SucceedsWhenSupported
    steps:
      - repeat:
          for: each
          times: device_count
          steps:
            - hipSetDevice: {deviceId: each}
            - hipDeviceGetDefaultMemPool: {mem_pool: {out: default}, device: each}
            - hipMemPoolGetAccess: {flags: {out: access}, mem_pool: default, location: {type: hipMemLocationTypeDevice, id: each}}
            - hipDeviceGetMemPool: {mem_pool: {out: before}, device: each}
            - use: {block: create_pool, with: {d: each}}
            - hipDeviceSetMemPool: {device: each, mem_pool: pool}
            - hipDeviceGetMemPool: {mem_pool: {out: during}, device: each}
            - hipMemPoolDestroy: {mem_pool: pool}
            - hipDeviceGetMemPool: {mem_pool: {out: after}, device: each}
            - check: before == after == default and during == pool and access == hipMemAccessFlagsProtReadWrite
  - name: hipMallocAsync takes from the current one
    origin:
      - Unit_hipDeviceGetMemPool_Functional
      - Unit_hipDeviceGetDefaultMemPool_Functional
      - Unit_hipDeviceSetMemPool_functional
      - Unit_hipDeviceSetMemPool_functionalAttribute
    matrix: {way: [{replaced: false, kept: UINT64_MAX}, {replaced: true, kept: 0}, {replaced: true, kept: UINT64_MAX}]}
    steps:
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: 0}
      - {when: way.replaced, use: {block: create_pool, with: {d: 0}}}
      - {when: way.replaced, hipDeviceSetMemPool: {device: 0, mem_pool: pool}}
      - hipDeviceGetMemPool: {mem_pool: {out: current}, device: 0}
      - use: {block: set_attribute, with: {attribute: hipMemPoolAttrReleaseThreshold, value: way.kept}}
      - use: {block: prepare, with: {jobs: 1}}
      - use: {block: run_job, with: {job: 0, s: one}}
      - synchronize: one
      - use: check_sums
      - use: read_usage
      - check: current == pool and most_used == 3 * 256
  - name: every setting of the default pool, and a new pool that goes before its memory
    origin: [Unit_hipMemPoolApi_Basic, Contract_MemoryPool_SetCurrentMemPool_RoundTripsThroughGetMemPool]
    let: {s: one, gpu: {type: hipMemLocationTypeDevice, id: 0}}
    steps:
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: default}, device: 0}
      - hipDeviceSetMemPool: {device: 0, mem_pool: default}
      - hipDeviceGetMemPool: {mem_pool: {out: pool}, device: 0}
      - use: {block: allocate, with: {bytes: 1 << 20}}
      - hipFreeAsync: {dev_ptr: p, stream: s}
      - use: {block: set_attribute, with: {attribute: hipMemPoolAttrUsedMemHigh, value: 0}}
      - hipMemPoolTrimTo: {mem_pool: pool, min_bytes_to_hold: 1 << 20}
      - use: {block: set_attribute, with: {attribute: hipMemPoolReuseFollowEventDependencies, value: 0}}
      - hipMemPoolGetAttribute: {mem_pool: pool, attr: hipMemPoolReuseFollowEventDependencies, value: {out: follows, type: int}}
      - hipMemPoolSetAccess: {mem_pool: pool, desc_list: [{location: gpu, flags: hipMemAccessFlagsProtReadWrite}], count: 1}
      - hipMemPoolGetAccess: {flags: {out: access}, mem_pool: pool, location: gpu}
      - check: pool == default and follows == 0 and access == hipMemAccessFlagsProtReadWrite
      - use: {block: create_pool, with: {d: 0}}
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 1 << 20, mem_pool: pool, stream: s}
      - hipMemPoolDestroy: {mem_pool: pool}
      - hipFreeAsync: {dev_ptr: p, stream: s}
