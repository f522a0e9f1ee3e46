title: A stream waits until a 64-bit word meets a condition
tags: [stream]
include: [value.blocks.yaml]
matrix:
  T: [uint64]
  place: [registered, mapped, device, signal]
let: {all_bits: 2 ** 64 - 1}
buffers:
  pageable: {memory: host, dtype: T, count: 1024}
  progress: {memory: pinned, dtype: uint32, count: 1, init: 0}
steps:
  - use: place_cells
sections:
  - name: at least
    origin: [Unit_hipStreamValue_Wait64_Blocking_NoMask_Gte, Unit_hipStreamValue_Wait64_NonBlocking_NoMask_Gte]
    steps:
      - use:
          block: wait_until_met
          with:
            {condition: hipStreamWaitValueGte, value: 2 ** 62 + 5, mask: all_bits, unmet: 2 ** 62 + 4, met: 2 ** 62 + 5}
  - name: equal
    origin: [Unit_hipStreamValue_Wait64_Blocking_NoMask_Eq, Unit_hipStreamValue_Wait64_NonBlocking_NoMask_Eq]
    steps:
      - use:
          block: wait_until_met
          with:
            {condition: hipStreamWaitValueEq, value: 2 ** 62 + 5, mask: all_bits, unmet: 2 ** 61 + 5, met: 2 ** 62 + 5}
  - name: a bit in common
    origin: [Unit_hipStreamValue_Wait64_Blocking_NoMask_And, Unit_hipStreamValue_Wait64_NonBlocking_NoMask_And]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueAnd, value: 3 << 50, mask: all_bits, unmet: 2 ** 50 - 1, met: 2 ** 51}
  - name: a bit that neither has
    origin: [Unit_hipStreamValue_Wait64_Blocking_NoMask_Nor, Unit_hipStreamValue_Wait64_NonBlocking_NoMask_Nor]
    steps:
      - use:
          block: wait_until_met
          with:
            {condition: hipStreamWaitValueNor, value: all_bits - (3 << 50), mask: all_bits, unmet: 3 << 50,
             met: 1 << 50}
  - name: at least, whatever lies above the mask
    origin: [Unit_hipStreamValue_Wait64_Blocking_Mask_Gte_1, Unit_hipStreamValue_Wait64_NonBlocking_Mask_Gte_1]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueGte, value: 2 ** 40, mask: 2 ** 48 - 1, unmet: 2 ** 60, met: 2 ** 40}
  - name: at least, in four bits
    origin: [Unit_hipStreamValue_Wait64_Blocking_Mask_Gte_2, Unit_hipStreamValue_Wait64_NonBlocking_Mask_Gte_2]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueGte, value: 5, mask: 0xF, unmet: 0x74, met: 0x07}
  - name: equal, whatever lies above the mask
    origin: [Unit_hipStreamValue_Wait64_Blocking_Mask_Eq_1, Unit_hipStreamValue_Wait64_NonBlocking_Mask_Eq_1]
    steps:
      - use:
          block: wait_until_met
          with:
            {condition: hipStreamWaitValueEq, value: 2 ** 40, mask: 2 ** 48 - 1, unmet: 2 ** 60, met: 2 ** 60 + 2 ** 40}
  - name: equal, in one byte
    origin: [Unit_hipStreamValue_Wait64_Blocking_Mask_Eq_2, Unit_hipStreamValue_Wait64_NonBlocking_Mask_Eq_2]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueEq, value: 0x42, mask: 0xFF, unmet: 0x43, met: 0x42}
  - name: a bit in common, under a mask
    origin: [Unit_hipStreamValue_Wait64_Blocking_Mask_And, Unit_hipStreamValue_Wait64_NonBlocking_Mask_And]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueAnd, value: 0x30C, mask: 0xFF, unmet: 0x3F3, met: 0x4}
