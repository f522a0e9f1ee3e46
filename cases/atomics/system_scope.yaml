title: The _system atomics lose no update between kernels on two devices
tags: [atomics]
include: [contention.blocks.yaml]
kernels: [contention.hip]
skip: {when: device_count < 2, reason: it needs two devices}
source: |
  LACKING(atomicAdd_system) LACKING(atomicSub_system) LACKING(atomicCAS_system) LACKING(atomicExch_system)
  LACKING(atomicMin_system) LACKING(atomicMax_system) LACKING(atomicAnd_system) LACKING(atomicOr_system)
  LACKING(atomicXor_system)
  OPERATION(Add, atomicAdd_system(at, value)) OPERATION(Sub, atomicSub_system(at, value))
  OPERATION(Min, atomicMin_system(at, value)) OPERATION(Max, atomicMax_system(at, value))
  OPERATION(And, atomicAnd_system(at, value)) OPERATION(Or, atomicOr_system(at, value))
  OPERATION(Xor, atomicXor_system(at, value))
  OPERATION(Swap, ADD_WITH(atomicCAS_system(at, assumed, next)))
  OPERATION(Exchange, atomicExch_system(at, T(value + turn)))
let: {total: 32, threads: 4, kinds: [1, 2, 3]}
sections:
  - name: atomicAdd_system
    origin: Unit_atomicAdd_system_Positive_Peer_GPUs
    matrix: {Op: [Add], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: step, history: start + step * turn}}
  - name: atomicSub_system
    origin: Unit_atomicSub_system_Positive_Peer_GPUs
    matrix: {Op: [Sub], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['uint64', 'ulong_t', 'float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: step, history: start - step * turn}}
  - name: atomicCAS_system
    origin: Unit_atomicCAS_system_Positive_Peer_GPUs
    matrix: {Op: [Swap], T: [int32, uint32, uint64, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: step, history: start + step * turn}}
  - name: atomicExch_system
    origin: Unit_atomicExch_system_Positive_Peer_GPUs
    matrix: {Op: [Exchange], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: 200, history: "where(turn == 0, start, 199 + turn)"}}
  - name: atomicMin_system
    origin:
      [Unit_atomicMin_system_Positive_Peer_GPUs_Same_Address, Unit_atomicMin_system_Positive_Peer_GPUs_Adjacent_Addresses,
       Unit_atomicMin_system_Positive_Peer_GPUs_Scattered_Addresses]
    matrix: {Op: [Min], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t', 'float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: 3, history: "where(turn == 0, start, minimum(start, 3))"}}
        xfail:
          when: platform == 'amd' and hip_version < (6, 4) and 'float' in T
          reason: hiprtc's version returns the new value
  - name: atomicMax_system
    origin:
      [Unit_atomicMax_system_Positive_Peer_GPUs_Same_Address, Unit_atomicMax_system_Positive_Peer_GPUs_Adjacent_Addresses,
       Unit_atomicMax_system_Positive_Peer_GPUs_Scattered_Addresses]
    matrix: {Op: [Max], T: [int32, uint32, uint64, ulong_t, float32, float64]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t', 'float32', 'float64']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: 7, history: "where(turn == 0, start, maximum(start, 7))"}}
        xfail:
          when: platform == 'amd' and hip_version < (6, 4) and 'float' in T
          reason: hiprtc's version returns the new value
  - name: atomicAnd_system
    origin:
      [Unit_atomicAnd_system_Positive_Peer_GPUs_Same_Address, Unit_atomicAnd_system_Positive_Peer_GPUs_Adjacent_Addresses,
       Unit_atomicAnd_system_Positive_Peer_GPUs_Scattered_Addresses]
    matrix: {Op: [And], T: [int32, uint32, uint64, ulong_t]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: 0xAAAA, history: "where(turn == 0, start, start & 0xAAAA)"}}
  - name: atomicOr_system
    origin:
      [Unit_atomicOr_system_Positive_Peer_GPUs_Same_Address, Unit_atomicOr_system_Positive_Peer_GPUs_Adjacent_Addresses,
       Unit_atomicOr_system_Positive_Peer_GPUs_Scattered_Addresses]
    matrix: {Op: [Or], T: [int32, uint32, uint64, ulong_t]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: 0xAAAA, history: "where(turn == 0, start, start | 0xAAAA)"}}
  - name: atomicXor_system
    origin:
      [Unit_atomicXor_system_Positive_Peer_GPUs_Same_Address, Unit_atomicXor_system_Positive_Peer_GPUs_Adjacent_Addresses,
       Unit_atomicXor_system_Positive_Peer_GPUs_Scattered_Addresses]
    matrix: {Op: [Xor], T: [int32, uint32, uint64, ulong_t]}
    skip: {when: "platform == 'nvidia' and T in ['ulong_t']", reason: CUDA lacks it for this type}
    steps:
      - use: prepare
      - use: {block: on_two_devices, with: {value: 0xAAAA, history: start ^ turn % 2 * 0xAAAA}}
