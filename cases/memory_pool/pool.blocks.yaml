blocks:
  create_pool:
    parameters: [d]
    steps:
      - hipMemPoolCreate:
          mem_pool: {out: pool}
          pool_props: {allocType: hipMemAllocationTypePinned, location: {type: hipMemLocationTypeDevice, id: d}}
  # Names `pool`: a new one if it is to be the scenario's `own`, and otherwise the device's.
  choose_pool:
    parameters: [d]
    steps:
      - {when: own, use: {block: create_pool, with: {d: d}}}
      - {when: not own, hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: d}}
  # Names `p`.
  allocate:
    parameters: [bytes]
    steps:
      - {when: own, hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: bytes, mem_pool: pool, stream: s}}
      - {when: not own, hipMallocAsync: {dev_ptr: {out: p}, size: bytes, stream: s}}
  set_attribute:
    parameters: [attribute, value]
    steps:
      - hipMemPoolSetAttribute: {mem_pool: pool, attr: attribute, value: {type: uint64_t, init: value}}
  read_usage:
    steps:
      - hipMemPoolGetAttribute: {mem_pool: pool, attr: hipMemPoolAttrUsedMemCurrent, value: {out: used, type: uint64_t}}
      - hipMemPoolGetAttribute: {mem_pool: pool, attr: hipMemPoolAttrUsedMemHigh, value: {out: most_used, type: uint64_t}}
      - hipMemPoolGetAttribute: {mem_pool: pool, attr: hipMemPoolAttrReservedMemCurrent, value: {out: reserved, type: uint64_t}}
      - hipMemPoolGetAttribute:
          {mem_pool: pool, attr: hipMemPoolAttrReservedMemHigh, value: {out: most_reserved, type: uint64_t}}
