title: A pool counts what is in use and what it has reserved
tags: [memory]
kernels: [common.hip]
include: [pool.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let: {large: 32 << 20, small: 4096, down: hipMemcpyDeviceToHost}
buffers:
  out: {memory: pinned, dtype: int32, count: 64}
steps:
  - create_stream: s
  - launch: {function: fill<int>, grid: 1, block: 64, args: [out, 0, 64], stream: s}  # a first launch may wait for the device
sections:
  - name: one allocation, then two
    origin:
      - Unit_hipMallocAsync_Basic_OneAlloc
      - Unit_hipMallocAsync_Basic_TwoAllocs
      - Unit_hipMallocFromPoolAsync_Basic_OneAlloc
      - Unit_hipMallocFromPoolAsync_Basic_TwoAllocs
      - Unit_hipMemPoolGetAttribute_UsedMem
      - Unit_hipMemPoolGetAttribute_ReservedMem
    matrix: {own: [false, true]}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - let: {unused: pool}
      - use: {block: choose_pool, with: {d: 0}}
      - repeat:
          for: size
          in: [2048, 8192]
          steps:
            - use: {block: allocate, with: {bytes: size}}
            - let: {first: p}
            - synchronize: s
            - use: read_usage
            - check: used == size <= reserved
            - hipMemPoolGetAttribute: {mem_pool: unused, attr: hipMemPoolAttrUsedMemCurrent, value: {out: other, type: uint64_t}}
            - check: other == 0
            - use: {block: allocate, with: {bytes: size}}
            - launch: {function: fill<int>, grid: 1, block: 64, args: [first, size, 64], stream: s}
            - hipMemcpyAsync: {dst: p, src: first, sizeBytes: size, kind: hipMemcpyDeviceToDevice, stream: s}
            - hipMemcpyAsync: {dst: out, src: p, sizeBytes: 256, kind: down, stream: s}
            - hipFreeAsync: {dev_ptr: first, stream: s}
            - use: read_usage
            - let: {before: reserved}
            - synchronize: s
            - use: read_usage
            - check: out == size and reserved <= before and used == size and most_used == 2 * size
            - hipFreeAsync: {dev_ptr: p, stream: s}
            - synchronize: s
            - use: read_usage
            - check: used == 0 and reserved <= before
  - name: a stream gets back what it has freed, while it is still busy
    origin:
      - Unit_hipMallocAsync_Basic_Reuse
      - Unit_hipMallocFromPoolAsync_Basic_Reuse
      - Unit_hipMemPoolApi_BasicReuse
      - Unit_hipMemPoolApi_Default
      - Unit_hipMemPoolApi_BasicAlloc
    matrix: {own: [false, true]}
    steps:
      - use: {block: choose_pool, with: {d: 0}}
      - use: {block: allocate, with: {bytes: large}}
      - let: {first: p}
      - use: {block: allocate, with: {bytes: small}}
      - let: {little: p}
      - hold_stream: s
      - launch: {function: fill<int>, grid: 1, block: 64, args: [first, 1, 64], stream: s}
      - hipFreeAsync: {dev_ptr: first, stream: s}
      - use: {block: allocate, with: {bytes: large}}
      - check: p == first
      - release_stream: s
      - launch: {function: fill<int>, grid: 1, block: 64, args: [p, 2, 64], stream: s}
      - synchronize: s
      - use: read_usage
      - check: used == most_used == large + small
      - hipFreeAsync: {dev_ptr: p, stream: s}
      - use: read_usage
      - check: used == small
      - let: {before: reserved}
      - synchronize: s
      - use: read_usage
      - check: small == used <= reserved <= before <= most_reserved and most_used == large + small
      - {when: own, hipMemPoolDestroy: {mem_pool: pool}}
      - hipFreeAsync: {dev_ptr: little, stream: s}
  - name: a trim releases only what no stream still uses
    origin: [Unit_hipMemPoolTrimTo_Positive_Basic, Unit_hipMemPoolApi_BasicTrim]
    let: {own: true}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - use: {block: set_attribute, with: {attribute: hipMemPoolAttrReleaseThreshold, value: 128 << 20}}
      - use: {block: allocate, with: {bytes: large}}
      - let: {first: p}
      - use: {block: allocate, with: {bytes: small}}
      - hold_stream: s
      - launch: {function: fill<int>, grid: 1, block: 64, args: [first, 1, 64], stream: s}
      - hipFreeAsync: {dev_ptr: first, stream: s}
      - use: read_usage
      - let: {before: reserved}
      - hipMemPoolTrimTo: {mem_pool: pool, min_bytes_to_hold: small}
      - use: read_usage
      - check: reserved == before
      - release_stream: s
      - synchronize: s
      - use: read_usage
      - let: {untrimmed: reserved}
      - hipMemPoolTrimTo: {mem_pool: pool, min_bytes_to_hold: small}
      - use: read_usage
      - hipMemPoolGetAttribute: {mem_pool: pool, attr: hipMemPoolAttrReleaseThreshold, value: {out: kept, type: uint64_t}}
      - check: reserved < before and used == small and most_used == large + small and kept == 128 << 20
      - check: untrimmed == before
        xfail:
          when: platform == 'amd' and hip_version >= (7, 0)
          last_seen: 7.2
          reason: a synchronisation releases memory in spite of the threshold
  - name: the peaks stay until they are reset
    origin: [Unit_hipMemPoolGetAttribute_UsageStatistics, Unit_hipMemPoolSetAttribute_ResetMemHighAttr]
    let: {size: 65536}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - use: read_usage
      - check: used == most_used == 0 and reserved == most_reserved
      - repeat:
          for: i
          times: 6
          steps: [hipMallocFromPoolAsync: {dev_ptr: {out: "held[i]"}, size: size, mem_pool: pool, stream: nullptr}]
      - synchronize: nullptr
      - use: read_usage
      - check: used == most_used == 6 * size and reserved == most_reserved
      - let: {peak: reserved}
      - repeat:
          for: i
          times: 6
          steps:
            - hipFreeAsync: {dev_ptr: "held[i]", stream: nullptr}
            - synchronize: nullptr
            - use: read_usage
            - check: used == (5 - i) * size and most_used == 6 * size and most_reserved == peak
      - use: {block: set_attribute, with: {attribute: hipMemPoolAttrReservedMemHigh, value: 0}}
      - use: {block: set_attribute, with: {attribute: hipMemPoolAttrUsedMemHigh, value: 0}}
      - use: read_usage
      - check: most_used == most_reserved == 0
  - name: hipMalloc does not take from the default pool
    origin: Unit_hipMemPoolGetAttribute_hipMalloc_DefMempool
    steps:
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: 0}
      - use: read_usage
      - let: {before: [used, most_used, reserved, most_reserved]}
      - hipMalloc: {ptr: {out: p}, size: 65536}
      - use: read_usage
      - check: "[used, most_used, reserved, most_reserved] == before"
  - name: a pool may have a largest size
    origin: [Unit_hipMemPoolCreate_With_maxSize, Unit_hipMemPoolCreate_Without_maxSize]
    matrix: {limit: [0, 64 << 20]}
    let: {result: "'hipErrorOutOfMemory' if limit else 'hipSuccess'"}
    steps:
      - hipMemPoolCreate:
          mem_pool: {out: pool}
          pool_props: {allocType: hipMemAllocationTypePinned, location: {type: hipMemLocationTypeDevice}, maxSize: limit}
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 32 << 20, mem_pool: pool, stream: s}
      - {hipMallocFromPoolAsync: {dev_ptr: {out: q}, size: 33 << 20, mem_pool: pool, stream: s}, expect_error: result}
  - name: settings have defaults and can be changed, on each device
    origin:
      - Unit_hipMemPoolSetGetAttribute_Positive_Default
      - Unit_hipMemPoolSetGetAttribute_Positive_MemBasic
      - Unit_hipMemPoolGetAttribute_SetGet
      - Unit_hipMemPoolGetAttribute_CheckDefaultValues
      - Unit_hipMemPoolApi_BasicAlloc
    matrix: {own: [false, true]}
    steps:
      - repeat:
          for: each
          times: device_count
          steps:
            - use: {block: choose_pool, with: {d: each}}
            - repeat:
                for: setting
                in:
                  - {name: hipMemPoolReuseFollowEventDependencies, was: 1, becomes: 0}
                  - {name: hipMemPoolReuseAllowOpportunistic, was: 1, becomes: 0}
                  - {name: hipMemPoolReuseAllowInternalDependencies, was: 1, becomes: 0}
                  - {name: hipMemPoolAttrReleaseThreshold, was: 0, becomes: 4096}
                  - {name: hipMemPoolAttrReleaseThreshold, was: 4096, becomes: UINT64_MAX}
                  - {name: hipMemPoolAttrReservedMemHigh, was: 0, becomes: 0}
                  - {name: hipMemPoolAttrUsedMemHigh, was: 0, becomes: 0}
                steps:
                  - hipMemPoolGetAttribute: {mem_pool: pool, attr: setting.name, value: {out: old, type: uint64_t, init: 99}}
                  - use: {block: set_attribute, with: {attribute: setting.name, value: setting.becomes}}
                  - hipMemPoolGetAttribute: {mem_pool: pool, attr: setting.name, value: {out: new, type: uint64_t, init: 99}}
                  - check: old == setting.was and new == setting.becomes
