title: The compiler's atomics lose no update within a wavefront and within a workgroup
tags: [atomics]
include: [contention.blocks.yaml]
kernels: [contention.hip]
skip: {when: platform == 'nvidia', reason: they are AMD's alone}
source: |
  #define SCOPED(name, builtin, ...)                                                                  \
    OPERATION(wavefront_##name, builtin(__VA_ARGS__, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WAVEFRONT)) \
    OPERATION(workgroup_##name, builtin(__VA_ARGS__, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP))
  #define FETCH(name) SCOPED(name, __hip_atomic_fetch_##name, at, value)
  #define BY_SWAPPING(at, order, scope) \
    ADD_WITH(__hip_atomic_compare_exchange_strong(at, &assumed, next, order, order, scope), assumed)
  FETCH(add) FETCH(min) FETCH(max) FETCH(and) FETCH(or) FETCH(xor)
  SCOPED(exchange, __hip_atomic_exchange, at, T(value + turn))
  SCOPED(swap, BY_SWAPPING, at)
let: {kinds: [0, 1, 2, 3]}
blocks:
  fill_the_scope:
    steps:
      - let: {total: device.warpSize if 'wavefront' in Op else 80, threads: total}
      # Clang takes memory for coarse-grained unless told otherwise, and gfx90a's own atomics on reals need that.
      - {let: {kinds: [0]}, when: T == 'float64' and 'gfx90a' in device.gcnArchName}
      - use: prepare
sections:
  - name: fetch_add
    origin: [Unit___hip_atomic_fetch_add_Positive_Wavefront, Unit___hip_atomic_fetch_add_Positive_Workgroup]
    matrix: {Op: [wavefront_add, workgroup_add], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: step, history: start + step * turn}}
  - name: compare_exchange_strong
    origin:
      [Unit___hip_atomic_compare_exchange_strong_Positive_Wavefront,
       Unit___hip_atomic_compare_exchange_strong_Positive_Workgroup]
    matrix: {Op: [wavefront_swap, workgroup_swap], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: step, history: start + step * turn}}
  - name: exchange
    origin: [Unit___hip_atomic_exchange_Positive_Wavefront, Unit___hip_atomic_exchange_Positive_Workgroup]
    matrix: {Op: [wavefront_exchange, workgroup_exchange], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: 200, history: "where(turn == 0, start, 199 + turn)"}}
  - name: fetch_min
    origin:
      [Unit___hip_atomic_fetch_min_Positive_Wavefront_SameAddress,
       Unit___hip_atomic_fetch_min_Positive_Wavefront_Adjacent_Addresses,
       Unit___hip_atomic_fetch_min_Positive_Wavefront_Scattered_Addresses,
       Unit___hip_atomic_fetch_min_Positive_Workgroup_SameAddress,
       Unit___hip_atomic_fetch_min_Positive_Workgroup_Adjacent_Addresses,
       Unit___hip_atomic_fetch_min_Positive_Workgroup_Scattered_Addresses]
    matrix: {Op: [wavefront_min, workgroup_min], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: 3, history: "where(turn == 0, start, minimum(start, 3))"}}
  - name: fetch_max
    origin:
      [Unit___hip_atomic_fetch_max_Positive_Wavefront_SameAddress,
       Unit___hip_atomic_fetch_max_Positive_Wavefront_Adjacent_Addresses,
       Unit___hip_atomic_fetch_max_Positive_Wavefront_Scattered_Addresses,
       Unit___hip_atomic_fetch_max_Positive_Workgroup_SameAddress,
       Unit___hip_atomic_fetch_max_Positive_Workgroup_Adjacent_Addresses,
       Unit___hip_atomic_fetch_max_Positive_Workgroup_Scattered_Addresses]
    matrix: {Op: [wavefront_max, workgroup_max], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: 7, history: "where(turn == 0, start, maximum(start, 7))"}}
  # PCIe has no bitwise atomics, so these stay in device memory.
  - name: fetch_and
    origin:
      [Unit___hip_atomic_fetch_and_Positive_Wavefront_SameAddress,
       Unit___hip_atomic_fetch_and_Positive_Wavefront_Adjacent_Addresses,
       Unit___hip_atomic_fetch_and_Positive_Wavefront_Scattered_Addresses,
       Unit___hip_atomic_fetch_and_Positive_Workgroup_SameAddress,
       Unit___hip_atomic_fetch_and_Positive_Workgroup_Adjacent_Addresses,
       Unit___hip_atomic_fetch_and_Positive_Workgroup_Scattered_Addresses]
    matrix: {Op: [wavefront_and, workgroup_and], T: [int32, uint32, uint64, ulong_t]}
    let: {kinds: [0]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: 0xAAAA, history: "where(turn == 0, start, start & 0xAAAA)"}}
  - name: fetch_or
    origin:
      [Unit___hip_atomic_fetch_or_Positive_Wavefront_SameAddress,
       Unit___hip_atomic_fetch_or_Positive_Wavefront_Adjacent_Addresses,
       Unit___hip_atomic_fetch_or_Positive_Wavefront_Scattered_Addresses,
       Unit___hip_atomic_fetch_or_Positive_Workgroup_SameAddress,
       Unit___hip_atomic_fetch_or_Positive_Workgroup_Adjacent_Addresses,
       Unit___hip_atomic_fetch_or_Positive_Workgroup_Scattered_Addresses]
    matrix: {Op: [wavefront_or, workgroup_or], T: [int32, uint32, uint64, ulong_t]}
    let: {kinds: [0]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: 0xAAAA, history: "where(turn == 0, start, start | 0xAAAA)"}}
  - name: fetch_xor
    origin:
      [Unit___hip_atomic_fetch_xor_Positive_Wavefront_SameAddress,
       Unit___hip_atomic_fetch_xor_Positive_Wavefront_Adjacent_Addresses,
       Unit___hip_atomic_fetch_xor_Positive_Wavefront_Scattered_Addresses,
       Unit___hip_atomic_fetch_xor_Positive_Workgroup_SameAddress,
       Unit___hip_atomic_fetch_xor_Positive_Workgroup_Adjacent_Addresses,
       Unit___hip_atomic_fetch_xor_Positive_Workgroup_Scattered_Addresses]
    matrix: {Op: [wavefront_xor, workgroup_xor], T: [int32, uint32, uint64, ulong_t]}
    let: {kinds: [0]}
    steps:
      - use: fill_the_scope
      - use: {block: in_one_kernel, with: {value: 0xAAAA, history: start ^ turn % 2 * 0xAAAA}}
