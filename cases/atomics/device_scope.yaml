title: Atomic functions lose no update, in any kind of memory and between kernels
tags: [atomics]
include: [contention.blocks.yaml]
kernels: [contention.hip]
source: |
  LACKING(atomicAdd) LACKING(atomicSub) LACKING(atomicCAS) LACKING(atomicExch) LACKING(atomicMin) LACKING(atomicMax)
  LACKING(atomicAnd) LACKING(atomicOr) LACKING(atomicXor)
  OPERATION(Add, atomicAdd(at, value)) OPERATION(Sub, atomicSub(at, value))
  OPERATION(Inc, atomicInc(at, value)) OPERATION(Dec, atomicDec(at, value))
  OPERATION(Min, atomicMin(at, value)) OPERATION(Max, atomicMax(at, value))
  OPERATION(And, atomicAnd(at, value)) OPERATION(Or, atomicOr(at, value)) OPERATION(Xor, atomicXor(at, value))
  OPERATION(Swap, ADD_WITH(atomicCAS(at, assumed, next)))
  OPERATION(Exchange, atomicExch(at, T(value + turn)))
let: {total: 80, threads: 20, kinds: [0, 1, 2, 3]}
sections:
  - name: atomicAdd
    origin: [Unit_atomicAdd_Positive, Unit_atomicAdd_Positive_Multi_Kernel]
    matrix: {Op: [Add], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: step, history: start + step * turn}}
  - name: atomicSub
    origin: [Unit_atomicSub_Positive, Unit_atomicSub_Positive_Multi_Kernel]
    matrix: {Op: [Sub], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['uint64', 'ulong_t', 'float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: step, history: start - step * turn}}
  - name: atomicInc
    origin: [Unit_atomicInc_Positive, Unit_atomicInc_Positive_Multi_Kernel, Unit_AtomicFunctions_Inc]
    matrix: {Op: [Inc], T: [uint32]}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 6, history: "where(turn == 0, start, (minimum(start, 6) + turn) % 7)"}}
  - name: atomicDec
    origin: [Unit_atomicDec_Positive, Unit_atomicDec_Positive_Multi_Kernel, Unit_AtomicFunctions_Dec]
    matrix: {Op: [Dec], T: [uint32]}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 6, history: "where(turn == 0, start, (where(start > 6, 0, start) - turn) % 7)"}}
  - name: atomicCAS
    origin: [Unit_atomicCAS_Positive, Unit_atomicCAS_Positive_Multi_Kernel]
    matrix: {Op: [Swap], T: [int32, uint32, uint64, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: step, history: start + step * turn}}
  - name: atomicExch
    origin:
      [Unit_atomicExch_Positive, Unit_atomicExch_Positive_Multi_Kernel, Unit_atomicExch_Positive_Same_Address_Compile_Time]
    matrix: {Op: [Exchange], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 200, history: "where(turn == 0, start, 199 + turn)"}}
  - name: atomicMin
    origin:
      [Unit_atomicMin_Positive_SameAddress, Unit_atomicMin_Positive_Adjacent_Addresses,
       Unit_atomicMin_Positive_Scattered_Addresses, Unit_atomicMin_Positive_Multi_Kernel_Same_Address,
       Unit_atomicMin_Positive_Multi_Kernel_Adjacent_Addresses, Unit_atomicMin_Positive_Multi_Kernel_Scattered_Addresses]
    matrix: {Op: [Min], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t', 'float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 3, history: "where(turn == 0, start, minimum(start, 3))"}}
  - name: atomicMax
    origin:
      [Unit_atomicMax_Positive_SameAddress, Unit_atomicMax_Positive_Adjacent_Addresses,
       Unit_atomicMax_Positive_Scattered_Addresses, Unit_atomicMax_Positive_Multi_Kernel_Same_Address,
       Unit_atomicMax_Positive_Multi_Kernel_Adjacent_Addresses, Unit_atomicMax_Positive_Multi_Kernel_Scattered_Addresses]
    matrix: {Op: [Max], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t', 'float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 7, history: "where(turn == 0, start, maximum(start, 7))"}}
  # PCIe has no bitwise atomics, so these stay in device memory.
  - name: atomicAnd
    origin:
      [Unit_atomicAnd_Positive_SameAddress, Unit_atomicAnd_Positive_Adjacent_Addresses,
       Unit_atomicAnd_Positive_Scattered_Addresses, Unit_atomicAnd_Positive_Multi_Kernel_Same_Address,
       Unit_atomicAnd_Positive_Multi_Kernel_Adjacent_Addresses, Unit_atomicAnd_Positive_Multi_Kernel_Scattered_Addresses]
    matrix: {Op: [And], T: [int32, uint32, uint64, ulong_t]}
    let: {kinds: [0]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 0xAAAA, history: "where(turn == 0, start, start & 0xAAAA)"}}
  - name: atomicOr
    origin:
      [Unit_atomicOr_Positive_SameAddress, Unit_atomicOr_Positive_Adjacent_Addresses,
       Unit_atomicOr_Positive_Scattered_Addresses, Unit_atomicOr_Positive_Multi_Kernel_Same_Address,
       Unit_atomicOr_Positive_Multi_Kernel_Adjacent_Addresses, Unit_atomicOr_Positive_Multi_Kernel_Scattered_Addresses]
    matrix: {Op: [Or], T: [int32, uint32, uint64, ulong_t]}
    let: {kinds: [0]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 0xAAAA, history: "where(turn == 0, start, start | 0xAAAA)"}}
  - name: atomicXor
    origin:
      [Unit_atomicXor_Positive_SameAddress, Unit_atomicXor_Positive_Adjacent_Addresses,
       Unit_atomicXor_Positive_Scattered_Addresses, Unit_atomicXor_Positive_Multi_Kernel_Same_Address,
       Unit_atomicXor_Positive_Multi_Kernel_Adjacent_Addresses, Unit_atomicXor_Positive_Multi_Kernel_Scattered_Addresses]
    matrix: {Op: [Xor], T: [int32, uint32, uint64, ulong_t]}
    let: {kinds: [0]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_one_device, with: {value: 0xAAAA, history: start ^ turn % 2 * 0xAAAA}}
