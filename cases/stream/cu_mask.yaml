title: A stream keeps its mask of compute units, and works like any other
tags: [stream]
skip: {when: "platform == 'nvidia'", reason: an AMD extension}
kernels: [common.hip]
include: [work.blocks.yaml]
let:
  words: ceil_div(device.multiProcessorCount, 32)
  every_unit: 2 ** minimum(32, device.multiProcessorCount - 32 * arange(words)) - 1
buffers:
  input: {memory: pinned, dtype: int32, count: 256, init: arange(256)}
  data: {memory: device, dtype: int32, count: 256}
  output: {memory: pinned, dtype: int32, count: 256}
sections:
  - name: the default mask and a chosen one
    origin: Unit_hipExtStreamGetCUMask_verifyDefaultAndCustomMask
    steps:
      - hipExtStreamGetCUMask: {stream: nullptr, cuMaskSize: words, cuMask: {out: default, count: words}}
      - check: default == every_unit
      - hipExtStreamCreateWithCUMask: {stream: {out: s}, cuMaskSize: words, cuMask: every_unit & 0xF0C}
      - hipExtStreamGetCUMask: {stream: s, cuMaskSize: words, cuMask: {out: chosen, count: words}}
      - check: chosen == every_unit & 0xF0C
  - name: an empty mask means every unit
    origin: Unit_hipExtStreamCreateWithCUMask_AllCUsMasked
    steps:
      - hipExtStreamCreateWithCUMask: {stream: {out: s}, cuMaskSize: words, cuMask: every_unit * 0}
      - hipExtStreamGetCUMask: {stream: s, cuMaskSize: words, cuMask: {out: mask, count: words}}
      - check: mask == every_unit
  - name: default flags and priority
    origin: [Unit_hipStreamGetFlags_StreamsCreatedWithCUMask, Unit_hipStreamGetPriority_StreamsWithCUMask]
    steps:
      - hipDeviceGetStreamPriorityRange: {leastPriority: {out: least}, greatestPriority: {out: greatest}}
      - hipExtStreamCreateWithCUMask: {stream: {out: s}, cuMaskSize: 1, cuMask: [0xFFFFFFFF]}
      - hipStreamGetFlags: {stream: s, flags: {out: flags}}
      - hipStreamGetPriority: {stream: s, priority: {out: priority}}
      - check: flags == hipStreamDefault and greatest < least and priority == (least + greatest) // 2
  - name: four streams that divide the device
    origin: Unit_hipExtStreamCreateWithCUMask_Functionality
    steps:
      - repeat:
          for: i
          in: arange(4)
          steps:
            - hipExtStreamCreateWithCUMask:
                {stream: {out: s}, cuMaskSize: words, cuMask: every_unit & 0x03030303 << 2 * i}
            - use: {block: square_row, with: {s: s, row: i}}
      - synchronize: device
      - check_buffer: {buffer: output, equals: arange(256) ** 2}
  - name: a callback after the work
    origin: Unit_hipExtStreamCreateWithCUMask_ValidateCallbackFunc
    steps:
      - hipExtStreamCreateWithCUMask: {stream: {out: s}, cuMaskSize: words, cuMask: every_unit}
      - create_callback:
          name: inspect
          steps:
            - check: status == hipSuccess and userData == nullptr
            - check: output[:64] == arange(64) ** 2
      - use: {block: square_row, with: {s: s, row: 0}}
      - hipStreamAddCallback: {stream: s, callback: inspect, userData: nullptr, flags: 0}
      - synchronize: s
  - name: bad arguments
    origin: [Unit_hipExtStreamCreateWithCUMask_NegTst, Unit_hipExtStreamGetCUMask_Negative]
    steps:
      - hipExtStreamCreateWithCUMask: {stream: nullptr, cuMaskSize: words, cuMask: every_unit}
        expect_error: hipErrorInvalidHandle
      - hipExtStreamCreateWithCUMask: {stream: {out: s}, cuMaskSize: 0, cuMask: every_unit}
        expect_error: hipErrorInvalidValue
      - hipExtStreamCreateWithCUMask: {stream: {out: s}, cuMaskSize: words, cuMask: nullptr}
        expect_error: hipErrorInvalidValue
      - hipExtStreamGetCUMask: {stream: nullptr, cuMaskSize: words, cuMask: nullptr}
        expect_error: hipErrorInvalidValue
      - hipExtStreamGetCUMask: {stream: nullptr, cuMaskSize: 0, cuMask: {out: mask, count: words}}
        expect_error: hipErrorInvalidValue
