title: A stream waits until a 32-bit word meets a condition
tags: [stream]
include: [value.blocks.yaml]
matrix:
  T: [uint32]
  place: [registered, mapped, device]
let: {all_bits: 2 ** 32 - 1}
buffers:
  pageable: {memory: host, dtype: T, count: 1024}
  progress: {memory: pinned, dtype: uint32, count: 1, init: 0}
steps:
  - use: place_cells
sections:
  - name: at least
    origin: [Unit_hipStreamValue_Wait32_Blocking_NoMask_Gte, Unit_hipStreamValue_Wait32_NonBlocking_NoMask_Gte]
    steps:
      - use:
          block: wait_until_met
          with:
            {condition: hipStreamWaitValueGte, value: 0x70000005, mask: all_bits, unmet: 0x70000004, met: 0x70000009}
  - name: equal
    origin: [Unit_hipStreamValue_Wait32_Blocking_NoMask_Eq, Unit_hipStreamValue_Wait32_NonBlocking_NoMask_Eq]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueEq, value: 0x70000005, mask: all_bits, unmet: 0x70000006, met: 0x70000005}
  - name: a bit in common
    origin: [Unit_hipStreamValue_Wait32_Blocking_NoMask_And, Unit_hipStreamValue_Wait32_NonBlocking_NoMask_And]
    steps:
      - use:
          block: wait_until_met
          with:
            {condition: hipStreamWaitValueAnd, value: 0x50005000, mask: all_bits, unmet: 0x2FFF2FFF, met: 0x10000001}
  - name: a bit that neither has
    origin: [Unit_hipStreamValue_Wait32_Blocking_NoMask_Nor, Unit_hipStreamValue_Wait32_NonBlocking_NoMask_Nor]
    steps:
      - use:
          block: wait_until_met
          with:
            {condition: hipStreamWaitValueNor, value: 0x0FFF00FF, mask: all_bits, unmet: 0xF000FF00, met: 0xE000FF00}
  - name: at least, under a mask
    origin: [Unit_hipStreamValue_Wait32_Blocking_Mask_Gte, Unit_hipStreamValue_Wait32_NonBlocking_Mask_Gte]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueGte, value: 5, mask: 0xF, unmet: 0x74, met: 0x07}
  - name: equal, whatever lies above the mask
    origin: [Unit_hipStreamValue_Wait32_Blocking_Mask_Eq_1, Unit_hipStreamValue_Wait32_NonBlocking_Mask_Eq_1]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueEq, value: 9, mask: 0xFFFF, unmet: 0x12340008, met: 0x12340009}
  - name: equal, in one byte
    origin: [Unit_hipStreamValue_Wait32_Blocking_Mask_Eq_2, Unit_hipStreamValue_Wait32_NonBlocking_Mask_Eq_2]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueEq, value: 0x42, mask: 0xFF, unmet: 0x43, met: 0x42}
  - name: a bit in common, under a mask
    origin: [Unit_hipStreamValue_Wait32_Blocking_Mask_And, Unit_hipStreamValue_Wait32_NonBlocking_Mask_And]
    steps:
      - use:
          block: wait_until_met
          with: {condition: hipStreamWaitValueAnd, value: 0x30C, mask: 0xFF, unmet: 0x3F3, met: 0x4}
