title: A memset fills exactly its elements
tags: [memory]
kernels: [common.hip]
matrix: {memory: [device, pinned]}
let: {i: arange(300)}
buffers:
  bytes: {memory: memory, dtype: uint8, count: 300, init: 1}
  shorts: {memory: memory, dtype: uint16, count: 300, init: 1}
  ints: {memory: memory, dtype: uint32, count: 300, init: 1}
steps:
  - create_stream: s
sections:
  - name: bytes, of which only the low 8 bits count
    steps:
      - hipMemset: {dst: ptr(bytes) + 3, value: 0x1A5, sizeBytes: 130}
      - hipMemsetAsync: {dst: ptr(bytes) + 133, value: 0x25A, sizeBytes: 160, stream: s}
      - synchronize: device
      - check_buffer: {buffer: bytes, equals: "where((i < 3) | (i >= 293), 1, where(i < 133, 0xA5, 0x5A))"}
  - name: bytes on the thread's own stream
    steps:
      - hipMemset_spt: {dst: ptr(bytes) + 3, value: 0xA5, sizeBytes: 130}
      - hipMemsetAsync_spt: {dst: ptr(bytes) + 133, value: 0x5A, sizeBytes: 160, stream: nullptr}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: bytes, equals: "where((i < 3) | (i >= 293), 1, where(i < 133, 0xA5, 0x5A))"}
  - name: 8-bit values, which a kernel then sees
    origin: [Unit_hipMemsetD8Async_ValidBuffer, Unit_hipMemsetD8Async_KernelBuffer]
    steps:
      - hipMemsetD8: {dest: ptr(bytes) + 3, value: 0xA5, count: 130}
      - hipMemsetD8Async: {dest: ptr(bytes) + 133, value: 0x5A, count: 160, stream: s}
      - launch: {function: increment<uint8_t>, grid: 1, block: 64, args: [bytes, 300], stream: s}
      - synchronize: s
      - check_buffer: {buffer: bytes, equals: "where((i < 3) | (i >= 293), 2, where(i < 133, 0xA6, 0x5B))"}
  - name: 16-bit values, which a kernel then sees
    origin:
      - Unit_hipMemsetD16_ValidBuffer
      - Unit_hipMemsetD16_KernelBuffer
      - Unit_hipMemsetD16Async_ValidBuffer
      - Unit_hipMemsetD16Async_KernelBuffer
    steps:
      - hipMemsetD16: {dest: ptr(shorts) + 2 * 3, value: 0xA512, count: 130}
      - hipMemsetD16Async: {dest: ptr(shorts) + 2 * 133, value: 0x5A34, count: 160, stream: s}
      - launch: {function: increment<uint16_t>, grid: 1, block: 64, args: [shorts, 300], stream: s}
      - synchronize: s
      - check_buffer: {buffer: shorts, equals: "where((i < 3) | (i >= 293), 2, where(i < 133, 0xA513, 0x5A35))"}
  - name: 32-bit values, which a kernel then sees
    origin:
      - Unit_hipMemsetD32_ValidBuffer
      - Unit_hipMemsetD32_KernelBuffer
      - Unit_hipMemsetD32Async_ValidBuffer
      - Unit_hipMemsetD32Async_KernelBuffer
    steps:
      - hipMemsetD32: {dest: ptr(ints) + 4 * 3, value: 0x12345678, count: 130}
      - hipMemsetD32Async: {dst: ptr(ints) + 4 * 133, value: 0x7A6B5C4D, count: 160, stream: s}
      - launch: {function: increment<uint32_t>, grid: 1, block: 64, args: [ints, 300], stream: s}
      - synchronize: s
      - check_buffer: {buffer: ints, equals: "where((i < 3) | (i >= 293), 2, where(i < 133, 0x12345679, 0x7A6B5C4E))"}
  - name: no elements
    origin:
      - Unit_hipMemsetD8Async_InvalidArg
      - Unit_hipMemsetD16_InvalidArg
      - Unit_hipMemsetD16Async_InvalidArg
      - Unit_hipMemsetD32_InvalidArg
      - Unit_hipMemsetD32Async_InvalidArg
    steps:
      - hipMemsetD8Async: {dest: ints, value: 7, count: 0, stream: s}
      - hipMemsetD16: {dest: ints, value: 7, count: 0}
      - hipMemsetD16Async: {dest: ints, value: 7, count: 0, stream: s}
      - hipMemsetD32: {dest: ints, value: 7, count: 0}
      - hipMemsetD32Async: {dst: ints, value: 7, count: 0, stream: s}
      - synchronize: device
      - check_buffer: {buffer: ints, equals: 1}
