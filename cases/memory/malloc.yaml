title: Device allocations are aligned, apart from each other and usable
tags: [memory]
kernels: [common.hip]
include: [usable.blocks.yaml]
sections:
  - name: of several sizes
    origin:
      - Unit_hipMalloc_Positive_Basic
      - Unit_hipMalloc_Positive_Alignment
      - Contract_Memory_MallocBasic_ReturnsAlignedPointer
      - Contract_Memory_FreeAllocatedPointer_Succeeds
    matrix: {size: [10, 4096, 6144]}
    steps:
      - hipMalloc: {ptr: {out: tiny}, size: 1}
      - hipMalloc: {ptr: {out: p}, size: size}
      - check: tiny != 0 and tiny % 256 == 0 and p % 256 == 0 and tiny not in p + arange(size)
      - use: {block: check_usable, with: {p: p, n: size // 4}}
      - hipFree: {ptr: p}
      - hipFree: {ptr: tiny}
  - name: of no bytes
    origin: [Unit_hipMalloc_Positive_Zero_Size, Contract_Memory_MallocZeroSize_ReturnsNull]
    steps:
      - hipMalloc: {ptr: {out: p, init: 1}, size: 0}
      - check: p == 0
  - name: with bad arguments
    origin: [Unit_hipMalloc_Negative_Parameters, Contract_Memory_MallocNullOutPointer_ReturnsInvalidValue]
    steps:
      - hipMalloc: {ptr: nullptr, size: 4096}
        expect_error: hipErrorInvalidValue
      - hipMalloc: {ptr: {out: p}, size: 2 ** 64 - 1}
        expect_error: hipErrorOutOfMemory
  - name: freeing nothing, or memory of the host
    origin: [Unit_hipFreeNegativeDev, Contract_Memory_FreeNull_Succeeds]
    buffers:
      pageable: {memory: host, dtype: uint8, count: 1}
    steps:
      - hipFree: {ptr: nullptr}
      - hipFree: {ptr: pageable}
        expect_error: hipErrorInvalidValue
  - name: freeing twice
    steps:
      - hipMalloc: {ptr: {out: p}, size: 64}
      - hipFree: {ptr: p}
      - hipFree: {ptr: p}
        expect_error: hipErrorInvalidValue
  - name: an allocation is not free memory
    origin: Contract_PointerInfo_MemGetInfo_FreeNotGreaterThanTotal
    buffers:
      large: {memory: device, dtype: uint8, count: 65536}
    steps:
      - hipMemGetInfo: {free: {out: free}, total: {out: total}}
      - check: total == device.totalGlobalMem and 0 < free <= total - 65536
  - name: with flags
    origin:
      - Unit_hipExtMallocWithFlags_Positive_Basic
      - Unit_hipExtMallocWithFlags_Positive_Alignment
      - Unit_hipExtMallocWithFlags_Positive_Zero_Size
      - Contract_HostAllocAliases_ExtMallocWithFlags_DefaultAllocatesAndZeroSizeIsNull
    matrix: {flags: [hipDeviceMallocDefault, hipDeviceMallocFinegrained], size: [10, 6144]}
    steps:
      - hipExtMallocWithFlags: {ptr: {out: none, init: 1}, sizeBytes: 0, flags: flags}
      - hipExtMallocWithFlags: {ptr: {out: tiny}, sizeBytes: 1, flags: flags}
      - hipExtMallocWithFlags: {ptr: {out: p}, sizeBytes: size, flags: flags}
      - check: none == 0 and tiny % 256 == 0 and p % 256 == 0
      - use: {block: check_usable, with: {p: p, n: size // 4}}
      - hipFree: {ptr: p}
      - hipFree: {ptr: tiny}
  - name: a signal has exactly 8 bytes
    origin: [Unit_hipExtMallocWithFlags_Positive_Basic, Unit_hipExtMallocWithFlags_Negative_Parameters]
    steps:
      - hipExtMallocWithFlags: {ptr: {out: p}, sizeBytes: 8, flags: hipMallocSignalMemory}
      - check: p != 0
      - hipFree: {ptr: p}
      - hipExtMallocWithFlags: {ptr: {out: q}, sizeBytes: 0, flags: hipMallocSignalMemory}
        expect_error: hipErrorInvalidValue
      - hipExtMallocWithFlags: {ptr: {out: q}, sizeBytes: 16, flags: hipMallocSignalMemory}
        expect_error: hipErrorInvalidValue
      - hipExtMallocWithFlags: {ptr: nullptr, sizeBytes: 8, flags: hipMallocSignalMemory}
        expect_error: hipErrorInvalidValue
  - name: with flags and bad arguments
    origin: [Unit_hipExtMallocWithFlags_Negative_Parameters, Contract_HostAllocAliases_ExtMallocWithFlags_InvalidArgs_AreRejected]
    matrix: {flags: [hipDeviceMallocDefault, hipDeviceMallocFinegrained]}
    steps:
      - hipExtMallocWithFlags: {ptr: nullptr, sizeBytes: 4096, flags: flags}
        expect_error: hipErrorInvalidValue
      - hipExtMallocWithFlags: {ptr: {out: p}, sizeBytes: 2 ** 64 - 1, flags: flags}
        expect_error: hipErrorOutOfMemory
      - hipExtMallocWithFlags: {ptr: {out: p}, sizeBytes: 4096, flags: flags | 0x100}
        expect_error: hipErrorInvalidValue
