title: A range of device memory can be exported as a dma-buf
tags: [memory]
kernels: [common.hip]
include: [mapping.blocks.yaml]
skip: {when: platform == 'nvidia', reason: CUDA cannot import a dma-buf as a handle}
let: {dma_buf: hipMemRangeHandleTypeDmaBufFd}
blocks:
  # Names `p`, which has `grain` bytes.
  provide:
    steps:
      - {when: mapped, use: {block: allocate, with: {d: 0}}}
      - {when: not mapped, hipMalloc: {ptr: {out: p}, size: grain}}
  export:
    parameters: [at, bytes]
    steps:
      - hipMemGetHandleForAddressRange:
          {handle: {out: descriptor, type: int, init: -1}, dptr: at, size: bytes, handleType: dma_buf, flags: 0}
      - check: descriptor > 0
steps:
  - use: begin
sections:
  - name: and mapped again, on any device
    origin:
      - Unit_hipMemGetHandleForAddressRange_DeviceMemory
      - Unit_hipMemGetHandleForAddressRange_DeviceMemory_InAnotherDevice
      - Unit_hipMemGetHandleForAddressRange_VM
      - Unit_hipMemGetHandleForAddressRange_VM_InAnotherDevice
      - Contract_VmmHandle_GetHandleForAddressRange_DmaBufFd_IsQueryableWhenSupported
    matrix: {mapped: [false, true], user: [0, 1]}
    skip: {when: user >= device_count, reason: needs two devices}
    steps:
      - use: provide
      - use: {block: check_usable, with: {at: p}}
      - use: {block: export, with: {at: p, bytes: grain}}
      - let: {original: p}
      - hipSetDevice: {deviceId: user}
      - hipMemImportFromShareableHandle:
          {handle: {out: imported}, osHandle: descriptor, shHandleType: hipMemHandleTypePosixFileDescriptor}
      - use: {block: reserve, with: {grains: 1}}
      - use: {block: map, with: {at: p, handle: imported, d: user}}
      - use: {block: check_holds, with: {at: p, expected: x * x}}
      - use: {block: check_usable, with: {at: p}}
      - hipSetDevice: {deviceId: 0}
      - use: {block: check_holds, with: {at: original, expected: x * x}}
  - name: on several threads at once
    origin: Unit_hipMemGetHandleForAddressRange_MultipleThreads
    matrix: {mapped: [false, true]}
    steps:
      - threads: {times: 3, steps: [use: provide, use: {block: export, with: {at: p, bytes: grain}}]}
  - name: from any offset
    origin: Unit_hipMemGetHandleForAddressRange_DifferentOffsets
    buffers:
      data: {memory: device, dtype: int32, count: 5}
    steps:
      - repeat: {for: i, times: 5, steps: [use: {block: export, with: {at: ptr(data) + 4 * i, bytes: 20 - 4 * i}}]}
  - name: with bad arguments
    origin: Unit_hipMemGetHandleForAddressRange_Negative
    buffers:
      data: {memory: device, dtype: uint8, count: 4096}
      pageable: {memory: host, dtype: uint8, count: 4096}
    steps:
      - use: {block: reserve, with: {grains: 1}}
      - hipMalloc: {ptr: {out: freed}, size: 4096}
      - hipFree: {ptr: freed}
      - repeat:
          for: c
          in:
            - {at: nullptr, bytes: 4096, type: dma_buf, flags: 0}
            - {at: data, bytes: 0, type: dma_buf, flags: 0}
            - {at: data, bytes: 4096, type: -1, flags: 0}
            - {at: data, bytes: 4096, type: dma_buf, flags: 0xFF}
            - {at: freed, bytes: 4096, type: dma_buf, flags: 0}
            - {at: pageable, bytes: 4096, type: dma_buf, flags: 0}
            - {at: p, bytes: 4096, type: dma_buf, flags: 0}
          steps:
            - hipMemGetHandleForAddressRange:
                {handle: {out: none, type: int}, dptr: c.at, size: c.bytes, handleType: c.type, flags: c.flags}
              expect_error: hipErrorInvalidValue
  - name: with no place for the descriptor
    steps:
      - hipMalloc: {ptr: {out: p}, size: 4096}
      - hipMemGetHandleForAddressRange: {handle: nullptr, dptr: p, size: 4096, handleType: dma_buf, flags: 0}
        expect_error: hipErrorInvalidValue
        xfail: {status: crash, last_seen: 7.2, reason: the descriptor is written through NULL}
