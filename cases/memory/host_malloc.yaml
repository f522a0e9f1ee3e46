title: Pinned memory is shared by the host and kernels, and remembers its flags
tags: [memory]
kernels: [common.hip]
let:
  added: hipHostMallocMapped if platform == 'nvidia' else 0  # CUDA maps all pinned memory, and says so
blocks:
  check_shared:
    parameters: [p]
    steps:
      - view_buffer: {name: ints, at: p, memory: pinned, dtype: int32, count: 16}
      - write_buffer: {buffer: ints, value: arange(16)}
      - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: p, flags: 0}
      - create_event: done
      - repeat:
          for: turn
          in: arange(3)
          steps:
            - launch: {function: increment<int>, grid: 1, block: 16, args: [mapped, 16]}
            - {synchronize: device, when: turn == 0}
            - {hipStreamSynchronize: {stream: nullptr}, when: turn == 1}
            - {record_event: done, when: turn == 2}
            - {synchronize: done, when: turn == 2}
            - check_buffer: {buffer: ints, equals: arange(16) + turn + 1}
sections:
  - name: hipHostAlloc, portable or not, mapped or not, write-combined or not
    origin:
      - Unit_hipHostAlloc_Positive
      - Unit_hipHostAlloc_DataValidation
      - Contract_HostAllocAliases_HostAlloc_ReturnsUsablePinnedPointer
    matrix: {flags: arange(8)}
    steps:
      - hipHostAlloc: {ptr: {out: p}, size: 64, flags: flags}
      - use: {block: check_shared, with: {p: p}}
      - hipFreeHost: {ptr: p}
  - name: hipMallocHost
    origin:
      - Unit_hipMallocHost_Positive
      - Unit_hipMallocHost_DataValidation
      - Contract_HostAllocAliases_MallocHost_ReturnsUsablePointer
    steps:
      - hipMallocHost: {ptr: {out: p}, size: 64}
      - use: {block: check_shared, with: {p: p}}
      - hipHostFree: {ptr: p}
  - name: hipMemAllocHost
    origin: Contract_HostAllocAliases_MemAllocHost_ReturnsUsablePointer
    steps:
      - hipMemAllocHost: {ptr: {out: p}, size: 64}
      - use: {block: check_shared, with: {p: p}}
      - hipHostFree: {ptr: p}
  - name: hipHostMalloc
    origin:
      - Unit_hipHostGetDevicePointer_UseCase
      - Contract_HostMemory_HostMalloc_ReturnsUsablePointer
      - Contract_HostMemory_HostFree_Succeeds
    steps:
      - hipHostMalloc: {ptr: {out: p}, size: 64, flags: 0}
      - use: {block: check_shared, with: {p: p}}
      - hipHostFree: {ptr: p}
  - name: flags read back, on another thread and through the device's pointer
    origin:
      - Unit_hipHostGetFlags_flagCombos
      - Unit_hipHostGetFlags_DifferentThreads
      - Unit_hipHostGetFlags_InvalidArgs
      - Contract_HostMemory_HostGetFlags_IncludesRequestedFlags
    matrix: {flags: arange(8)}
    steps:
      - threads:
          times: 1
          steps:
            - hipHostMalloc: {ptr: {out: p}, size: 64, flags: flags}
      - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: p, flags: 0}
      - hipHostGetFlags: {flagsPtr: {out: of_host}, hostPtr: p}
      - hipHostGetFlags: {flagsPtr: {out: of_device}, hostPtr: mapped}
      - check: of_host == of_device == flags | added
      - hipHostFree: {ptr: p}
  - name: AMD's own flags read back
    origin: [Unit_hipHostGetFlags_flagCombos, Unit_hipHostGetFlags_DifferentThreads]
    skip: {when: platform == 'nvidia', reason: these flags are AMD's}
    matrix: {numa: [0, hipHostMallocNumaUser], cache: [0, hipHostMallocCoherent, hipHostMallocNonCoherent]}
    steps:
      - threads:
          for: common
          in: arange(8)
          steps:
            - hipHostMalloc: {ptr: {out: "p[common]"}, size: 64, flags: numa | cache | common}
      - repeat:
          for: common
          in: arange(8)
          steps:
            - hipHostGetFlags: {flagsPtr: {out: flags}, hostPtr: "p[common]"}
            - check: flags == numa | cache | common
            - hipHostFree: {ptr: "p[common]"}
  - name: no bytes, or bad arguments
    origin:
      - Unit_hipHostMalloc_ArgValidation
      - Unit_hipHostAlloc_Negative
      - Unit_hipMallocHost_Negative
      - Contract_HostAllocAliases_InvalidArgs_AreRejected
    steps:
      - hipHostMalloc: {ptr: {out: p, init: 1}, size: 0, flags: 0}
      - check: p == 0
      - {hipHostMalloc: {ptr: nullptr, size: 64, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostMalloc: {ptr: {out: p}, size: 2 ** 64 - 1, flags: 0}, expect_error: hipErrorOutOfMemory}
      - {hipHostMalloc: {ptr: {out: p}, size: 64, flags: 0xFFFFFFFF}, expect_error: hipErrorInvalidValue}
      - {hipHostAlloc: {ptr: nullptr, size: 64, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostAlloc: {ptr: {out: p}, size: 2 ** 64 - 1, flags: 0}, expect_error: hipErrorOutOfMemory}
      - {hipHostAlloc: {ptr: {out: p}, size: 64, flags: 999}, expect_error: hipErrorInvalidValue}
      - {hipMallocHost: {ptr: nullptr, size: 64}, expect_error: hipErrorInvalidValue}
      - {hipMallocHost: {ptr: {out: p}, size: 2 ** 64 - 1}, expect_error: hipErrorOutOfMemory}
      - {hipMemAllocHost: {ptr: nullptr, size: 64}, expect_error: hipErrorInvalidValue}
  - name: coherent and not at once
    origin: Unit_hipHostMalloc_ArgValidation
    steps:
      - hipHostMalloc: {ptr: {out: p}, size: 64, flags: hipHostMallocCoherent | hipHostMallocNonCoherent}
        expect_error: hipErrorInvalidValue
  - name: queries and frees with bad arguments
    origin:
      - Unit_hipHostGetFlags_InvalidArgs
      - Unit_hipHostGetDevicePointer_Negative
      - Unit_hipHostFree_DoubleFree
      - Contract_HostAllocAliases_FreeHost_NullSucceeds_InvalidPointerRejected
    buffers:
      pageable: {memory: host, dtype: int32, count: 1}
      on_device: {memory: device, dtype: int32, count: 1}
    steps:
      - hipHostMalloc: {ptr: {out: p}, size: 64, flags: 0}
      - {hipHostGetFlags: {flagsPtr: nullptr, hostPtr: p}, expect_error: hipErrorInvalidValue}
      - {hipHostGetFlags: {flagsPtr: {out: flags}, hostPtr: on_device}, expect_error: hipErrorInvalidValue}
      - {hipHostGetDevicePointer: {devPtr: nullptr, hstPtr: p, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostGetDevicePointer: {devPtr: {out: d}, hstPtr: nullptr, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostGetDevicePointer: {devPtr: {out: d}, hstPtr: pageable, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostGetDevicePointer: {devPtr: {out: d}, hstPtr: p, flags: 1}, expect_error: hipErrorInvalidValue}
      - hipHostFree: {ptr: p}
      - {hipHostFree: {ptr: p}, expect_error: hipErrorInvalidValue}
      - hipFreeHost: {ptr: nullptr}
      - {hipFreeHost: {ptr: pageable}, expect_error: hipErrorInvalidValue}
