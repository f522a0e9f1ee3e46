title: Each linear memset sets any number of elements, anywhere
tags: [memory]
kernels: [common.hip]
include: [set.blocks.yaml]
matrix:
  f:
    - {call: plain, T: uint8, bytes: 1, value: 0xA6}
    - {call: bytes, T: uint8, bytes: 1, value: 0xDE}
    - {call: shorts, T: uint16, bytes: 2, value: 0xDEAD}
    - {call: words, T: uint32, bytes: 4, value: 0xDEADBEEF}
let: {call: f.call}
steps:
  - create_stream: first
  - let: {s: first}
sections:
  - name: to zero, one element, or none
    origin:
      - Unit_hipMemsetFunctional_ZeroValue_hipMemset
      - Unit_hipMemsetFunctional_ZeroValue_hipMemsetD8
      - Unit_hipMemsetFunctional_ZeroValue_hipMemsetD16
      - Unit_hipMemsetFunctional_ZeroValue_hipMemsetD32
      - Unit_hipMemsetFunctional_SmallSize_hipMemset
      - Unit_hipMemsetFunctional_SmallSize_hipMemsetD8
      - Unit_hipMemsetFunctional_SmallSize_hipMemsetD16
      - Unit_hipMemsetFunctional_SmallSize_hipMemsetD32
      - Unit_hipMemsetFunctional_ZeroSize_hipMemset
      - Unit_hipMemsetFunctional_ZeroSize_hipMemsetD8
      - Unit_hipMemsetFunctional_ZeroSize_hipMemsetD16
      - Unit_hipMemsetFunctional_ZeroSize_hipMemsetD32
      - Unit_hipMemset_SmallBufferSizes
      - Contract_Memset_DeviceBuffer_IsFilledWithBytePattern
      - Contract_Memset_ZeroBytes_Succeeds
      - Contract_MemsetAsync_DeviceBuffer_IsFilledAfterStreamSynchronize
      - Contract_MemsetD8_DeviceBuffer_IsFilledWithBytePattern
      - Contract_DriverMemsetAsync_D8_FillsByte_VisibleAfterSync
      - Contract_MemsetD16_DeviceBuffer_IsFilledWithWordPattern
      - Contract_DriverMemsetAsync_D16_FillsWord_VisibleAfterSync
      - Contract_MemsetD32_DeviceBuffer_IsFilledWithDwordPattern
      - Contract_DriverMemsetAsync_D32_FillsDword_VisibleAfterSync
      - Contract_DriverMemsetAsync_ZeroCount_Succeeds
    matrix: {later: [false, true], memory: [device, pinned]}
    steps:
      - use: {block: set, with: {dst: nullptr, value: f.value, count: 0}}  # what an allocation of no bytes gives
      - repeat:
          for: n
          in: [1, 2, 3, 1024]
          steps:
            - create_buffer: {name: data, memory: memory, dtype: f.T, count: n}
            - use: {block: set, with: {dst: data, value: 0 if n == 1024 else f.value, count: n}}
            - use: {block: set, with: {dst: data, value: 1, count: 0}}
            - {when: later, synchronize: s}
            - check_buffer: {buffer: data, equals: 0 if n == 1024 else f.value}
  - name: from an offset to the end
    origin:
      - Unit_hipMemset_SetMemoryWithOffset
      - Unit_hipMemsetAsync_SetMemoryWithOffset
      - Unit_hipMemsetFunctional_PartialSet_1D
    matrix: {later: [false, true], n: [10, 10013]}
    buffers:
      data: {memory: device, dtype: f.T, count: n}
    steps:
      - repeat:
          for: offset
          in: "[3, 2, 1, 0, 8, n] if n == 10 else [3, 2, 1, 0, 16, 512]"
          steps:
            - use: {block: set, with: {dst: data, value: 1, count: n}}
            - use: {block: set, with: {dst: ptr(data) + offset * f.bytes, value: f.value, count: n - offset}}
            - {when: later, synchronize: s}
            - check_buffer: {buffer: data, equals: "where(arange(n) < offset, 1, f.value)"}
  - name: two neighbours in one stream, in each kind of memory
    origin: [Unit_hipMemsetASyncMulti, Unit_hipMemsetDASyncMulti, Contract_DriverMemsetAsync_NullStream_UsesDefaultStream]
    matrix:
      place:
        - {memory: device, mapped: false}
        - {memory: pinned, mapped: false}
        - {memory: host, mapped: false}
        - {memory: host, mapped: true}
    let: {later: true}
    buffers:
      data: {memory: place.memory, dtype: f.T, count: 512, init: 1}
    steps:
      - use: reach
      - repeat:
          for: turn
          in: [{n: 1, stream: nullptr}, {n: 1, stream: first}, {n: 256, stream: nullptr}, {n: 256, stream: first}]
          steps:
            - write_buffer: {buffer: data, value: 1}
            - let: {s: turn.stream, i: arange(512)}
            - use: {block: set, with: {dst: start, value: 97, count: turn.n}}
            - use: {block: set, with: {dst: start + turn.n * f.bytes, value: 98, count: turn.n}}
            - synchronize: s
            - check_buffer: {buffer: data, equals: "where(i < 2 * turn.n, 97 + i // turn.n, 1)"}
  - name: after a kernel in its stream, on each device
    origin: Unit_hipMemsetAsync_VerifyExecutionWithKernel
    matrix: {d: [0, 1], per_thread: [false, true]}
    skip: {when: d >= device_count, reason: needs two devices}
    let: {later: true}
    buffers:
      data: {memory: device, dtype: f.T, count: 64, device: d}
    steps:
      - hipSetDevice: {deviceId: d}
      - create_stream: own
      - let: {s: hipStreamPerThread if per_thread else own}
      - repeat:
          times: 2
          steps:
            - launch: {function: fill<uint8_t>, grid: 1, block: 64, args: [ptr(data), 3, sizeof(data)], stream: s}
            - use: {block: set, with: {dst: data, value: f.value, count: 64}}
            - synchronize: s
            - check_buffer: {buffer: data, equals: f.value}
