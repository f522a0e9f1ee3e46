title: Another stream gets freed memory only where the pool's settings make that safe
tags: [memory]
kernels: [common.hip, ../memory/delay.hip]
include: [pool.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let: {size: 32 << 20}
buffers:
  here: {memory: host, dtype: uint8, count: 1}
  there: {memory: device, dtype: uint8, count: 1}
blocks:
  free_and_ask_again:
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - use: {block: set_attribute, with: {attribute: hipMemPoolAttrReleaseThreshold, value: UINT64_MAX}}
      - use: {block: set_attribute, with: {attribute: hipMemPoolReuseAllowOpportunistic, value: way.opportunistic}}
      - use: {block: set_attribute, with: {attribute: hipMemPoolReuseFollowEventDependencies, value: way.follows}}
      - use: {block: set_attribute, with: {attribute: hipMemPoolReuseAllowInternalDependencies, value: 0}}
      - hipMallocFromPoolAsync: {dev_ptr: {out: first}, size: size, mem_pool: pool, stream: one}
      - launch: {function: fill<int>, grid: 1, block: 64, args: [first, 1, 64], stream: one}
      - {when: way.busy, hold_stream: one}
      - hipFreeAsync: {dev_ptr: first, stream: one}
      - {when: way.event, record_event: {event: freed, stream: one}}
      - {when: way.event, wait_event: {event: freed, stream: two}}
      # Time for the first stream to finish. A synchronisation would let the pool take the memory back, and a copy does not.
      - {when: not way.busy, launch: {function: delay, grid: 1, block: 1}}
      - {when: not way.busy, memcpy: {dst: here, src: there}}
      - hipMallocFromPoolAsync: {dev_ptr: {out: second}, size: size, mem_pool: pool, stream: way.asks}
      - check: (second == first) == way.reused
      - {when: way.busy, release_stream: one}
      - launch: {function: fill<int>, grid: 1, block: 64, args: [second, 2, 64], stream: way.asks}
      - hipFreeAsync: {dev_ptr: second, stream: way.asks}
steps:
  - create_stream: {name: one, flags: hipStreamNonBlocking}
  - create_stream: {name: two, flags: hipStreamNonBlocking}
  - create_event: freed
sections:
  - name: when the freeing stream has finished
    origin: [Unit_hipMemPoolSetAttribute_Opportunistic, Unit_hipMemPoolApi_Opportunistic]
    matrix:
      way:
        - {opportunistic: 0, follows: 0, busy: false, event: false, asks: two, reused: false}
        - {opportunistic: 0, follows: 0, busy: false, event: false, asks: one, reused: true}
        - {opportunistic: 1, follows: 1, busy: false, event: false, asks: two, reused: true}
        - {opportunistic: 1, follows: 1, busy: true, event: false, asks: two, reused: false}
    steps: [use: free_and_ask_again]
  - name: when it waits for an event after the free
    origin: Unit_hipMemPoolSetAttribute_EventDependencies
    matrix:
      way:
        - {opportunistic: 1, follows: 1, busy: true, event: true, asks: two, reused: true}
        - {opportunistic: 1, follows: 0, busy: true, event: true, asks: two, reused: false}
    steps: [use: free_and_ask_again]
