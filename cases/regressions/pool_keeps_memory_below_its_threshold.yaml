title: A pool whose release threshold is the largest possible keeps all that is freed
origin: https://github.com/ROCm/rocm-systems/issues/11690
tags: [regression, memory]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let:
  size: 64 << 20
  reserved: hipMemPoolAttrReservedMemCurrent
steps:
  - create_stream: s
  - hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: 0}
  - hipMemPoolSetAttribute:
      {mem_pool: pool, attr: hipMemPoolAttrReleaseThreshold, value: {type: uint64_t, init: 2 ** 64 - 1}}
  - repeat: {for: i, times: 3, steps: [hipMallocAsync: {dev_ptr: {out: "blocks[i]"}, size: size, stream: s}]}
  - synchronize: s
  - hipMemPoolGetAttribute: {mem_pool: pool, attr: reserved, value: {out: before, type: uint64_t}}
  - check: before >= 3 * size
  - repeat: {for: block, in: blocks, steps: [hipFreeAsync: {dev_ptr: block, stream: s}, synchronize: s]}
  - hipMemPoolGetAttribute: {mem_pool: pool, attr: reserved, value: {out: after, type: uint64_t}}
  - check: after == before
    xfail: {when: platform == 'amd', last_seen: 7.2, reason: freed memory is released in spite of the threshold}
