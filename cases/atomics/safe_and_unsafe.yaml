title: The safe and the unsafe atomics on reals lose no update
tags: [atomics]
include: [contention.blocks.yaml]
kernels: [contention.hip]
skip: {when: platform == 'nvidia', reason: they are AMD's alone}
source: |
  OPERATION(SafeAdd, safeAtomicAdd(at, value)) OPERATION(UnsafeAdd, unsafeAtomicAdd(at, value))
  OPERATION(SafeMin, safeAtomicMin(at, value)) OPERATION(UnsafeMin, unsafeAtomicMin(at, value))
  OPERATION(SafeMax, safeAtomicMax(at, value)) OPERATION(UnsafeMax, unsafeAtomicMax(at, value))
matrix:
  T: [float32, float64]
let: {total: 80, threads: 20}
blocks:
  choose_memories:
    steps:
      # HIP documents that the unsafe ones need coarse-grained memory on gfx90a.
      - let: {kinds: "[0] if 'Unsafe' in Op and 'gfx90a' in device.gcnArchName else [0, 1, 2, 3]"}
      - use: prepare
sections:
  - name: safeAtomicAdd and unsafeAtomicAdd
    origin:
      [Unit_safeAtomicAdd_Positive, Unit_safeAtomicAdd_Positive_Multi_Kernel, Unit_unsafeAtomicAdd_Positive,
       Unit_unsafeAtomicAdd_Positive_Multi_Kernel]
    matrix: {Op: [SafeAdd, UnsafeAdd]}
    steps:
      - use: choose_memories
      - use: {block: on_one_device, with: {value: step, history: start + step * turn}}
        xfail:
          when: Op == 'SafeAdd' and 'gfx90a' in device.gcnArchName and hip_version >= ((6, 4) if T == 'float64' else (7, 2))
          last_seen: 7.2
          reason: the header counts on a CAS loop, but LLVM 22 emits the instruction that fails on fine-grained memory
  - name: safeAtomicMin and unsafeAtomicMin
    origin:
      [Unit_safeAtomicMin_Positive_SameAddress, Unit_safeAtomicMin_Positive_Adjacent_Addresses,
       Unit_safeAtomicMin_Positive_Scattered_Addresses, Unit_safeAtomicMin_Positive_Multi_Kernel_Same_Address,
       Unit_safeAtomicMin_Positive_Multi_Kernel_Adjacent_Addresses,
       Unit_safeAtomicMin_Positive_Multi_Kernel_Scattered_Addresses, Unit_unsafeAtomicMin_Positive_SameAddress,
       Unit_unsafeAtomicMin_Positive_Adjacent_Addresses, Unit_unsafeAtomicMin_Positive_Scattered_Addresses,
       Unit_unsafeAtomicMin_Positive_Multi_Kernel_Same_Address, Unit_unsafeAtomicMin_Positive_Multi_Kernel_Adjacent_Addresses,
       Unit_unsafeAtomicMin_Positive_Multi_Kernel_Scattered_Addresses]
    matrix: {Op: [SafeMin, UnsafeMin]}
    steps:
      - use: choose_memories
      - use: {block: on_one_device, with: {value: 3, history: "where(turn == 0, start, minimum(start, 3))"}}
  - name: safeAtomicMax and unsafeAtomicMax
    origin:
      [Unit_safeAtomicMax_Positive_SameAddress, Unit_safeAtomicMax_Positive_Adjacent_Addresses,
       Unit_safeAtomicMax_Positive_Scattered_Addresses, Unit_safeAtomicMax_Positive_Multi_Kernel_Same_Address,
       Unit_safeAtomicMax_Positive_Multi_Kernel_Adjacent_Addresses,
       Unit_safeAtomicMax_Positive_Multi_Kernel_Scattered_Addresses, Unit_unsafeAtomicMax_Positive_SameAddress,
       Unit_unsafeAtomicMax_Positive_Adjacent_Addresses, Unit_unsafeAtomicMax_Positive_Scattered_Addresses,
       Unit_unsafeAtomicMax_Positive_Multi_Kernel_Same_Address, Unit_unsafeAtomicMax_Positive_Multi_Kernel_Adjacent_Addresses,
       Unit_unsafeAtomicMax_Positive_Multi_Kernel_Scattered_Addresses]
    matrix: {Op: [SafeMax, UnsafeMax]}
    steps:
      - use: choose_memories
      - use: {block: on_one_device, with: {value: 7, history: "where(turn == 0, start, maximum(start, 7))"}}
