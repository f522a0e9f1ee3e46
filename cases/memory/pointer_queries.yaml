title: Every address of an allocation describes that allocation
tags: [memory]
kernels: [common.hip]
let: {size: 100000}
buffers:
  there: {memory: device, dtype: uint8, count: size}
  pinned: {memory: pinned, dtype: uint8, count: size}
  shared: {memory: managed, dtype: uint8, count: size}
  pageable: {memory: host, dtype: uint8, count: 100}
blocks:
  ask:
    parameters: [attribute, of]
    steps:
      - hipPointerGetAttribute: {data: {out: answer, type: size_t, init: 0}, attribute: attribute, ptr: of}
sections:
  - name: up to its last byte, and no further
    origin: Unit_hipPointerGetAttributes_Basic
    steps:
      - hipMemGetInfo: {free: {out: free}, total: {out: total}}
      - check: free + size <= total
      - repeat:
          for: offset
          in: [0, 100, size // 2, size - 1]
          steps:
            - hipPointerGetAttributes: {attributes: {out: a}, ptr: ptr(there) + offset}
            - hipPointerGetAttributes: {attributes: {out: b}, ptr: ptr(pinned) + offset}
            - check: a.devicePointer == ptr(there) + offset and b.hostPointer == ptr(pinned) + offset
      - repeat:
          for: offset
          in: [size, size + 1]
          steps:
            - hipPointerGetAttributes: {attributes: {out: a}, ptr: ptr(there) + offset}
            - check: a.devicePointer != ptr(there)
  - name: among many allocations on all devices
    origin: [Unit_hipPointerGetAttributes_ClusterAlloc, Unit_hipPointerGetAttributes_TinyClusterAlloc]
    matrix: {sizes: ["random(12, 1, 10)", "random(12, 1024, 1 << 20)"]}
    steps:
      - repeat:
          for: i
          times: 12
          steps:
            - hipSetDevice: {deviceId: i // 2 % device_count}
            - {when: i % 2 == 0, hipMalloc: {ptr: {out: "p[i]"}, size: "sizes[i]"}}
            - {when: i % 2 == 1, hipHostMalloc: {ptr: {out: "p[i]"}, size: "sizes[i]", flags: hipHostMallocDefault}}
      - repeat:
          for: i
          times: 12
          steps:
            - repeat:
                for: at
                in: "[p[i], p[i] + sizes[i] // 2, p[i] + sizes[i] - 1]"
                steps:
                  - hipPointerGetAttributes: {attributes: {out: a}, ptr: at}
                  - check: a.type == (hipMemoryTypeHost if i % 2 else hipMemoryTypeDevice) and a.device == i // 2 % device_count
                  - check: a.devicePointer == at and a.hostPointer == at * (i % 2)
                  - {when: platform == 'amd', check: a.allocationFlags == 0}
  - name: each kind of memory, on each device
    origin:
      - Unit_hipPointerGetAttributes_GpuIter
      - Unit_hipPointerGetAttributes_GpuIter_Managed__Memory
      - Unit_hipPointerGetAttributes_GpuIter_Unregistered_Memory
    matrix: {d: [0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: d}
      - hipMalloc: {ptr: {out: p}, size: 4}
      - hipPointerGetAttributes: {attributes: {out: a}, ptr: p}
      - check: a.device == d and a.type == hipMemoryTypeDevice and a.devicePointer == p and a.hostPointer == 0
      - repeat:
          for: flags
          in: [hipHostMallocDefault, hipHostMallocMapped]
          steps:
            - hipHostMalloc: {ptr: {out: q}, size: 4, flags: flags}
            - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: q, flags: 0}
            - hipPointerGetAttributes: {attributes: {out: a}, ptr: q}
            - check: a.device == d and a.type == hipMemoryTypeHost and a.hostPointer == q == mapped
      - hipMallocManaged: {dev_ptr: {out: r}, size: 4, flags: hipMemAttachGlobal}
      - hipPointerGetAttributes: {attributes: {out: a}, ptr: r}
      - check: a.device == d and a.type == hipMemoryTypeManaged and a.devicePointer == r
      - {when: platform == 'amd', check: a.isManaged == 1}
      - hipPointerGetAttributes: {attributes: {out: a}, ptr: pageable}
      - hipPointerGetAttributes: {attributes: {out: b}, ptr: {type: int, init: 0}}
      - check: a.type == b.type == hipMemoryTypeUnregistered
  - name: all attributes, with no place for them or no pointer
    origin: [Unit_hipPointerGetAttributes_Negative, Contract_PointerInfo_GetAttributes_NullOutput_IsRejected]
    steps:
      - {when: platform == 'amd', hipPointerGetAttributes: {attributes: nullptr, ptr: there}, expect_error: hipErrorInvalidValue}
      - when: hip_version < (7, 0)
        hipPointerGetAttributes: {attributes: {out: a}, ptr: nullptr}
        expect_error: hipErrorInvalidValue
      - {when: "hip_version >= (7, 0)", hipPointerGetAttributes: {attributes: {out: a}, ptr: nullptr}}
      - {when: "hip_version >= (7, 0)", check: a.type == hipMemoryTypeUnregistered}
  - name: one attribute at a time
    origin: [Unit_hipPtrGetAttribute_Simple, Unit_hipPointerGetAttribute_MappedMem]
    steps:
      - hipSetDevice: {deviceId: device_count - 1}
      - use: {block: ask, with: {attribute: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, of: there}}
      - check: answer == 0
      - hipSetDevice: {deviceId: 0}
      - repeat:
          for: fact
          in:
            - [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, ptr(there), ptr(there)]
            - [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, ptr(there) + size - 1, ptr(there) + size - 1]
            - [HIP_POINTER_ATTRIBUTE_HOST_POINTER, ptr(pinned), ptr(pinned)]
            - [HIP_POINTER_ATTRIBUTE_HOST_POINTER, ptr(pinned) + size - 1, ptr(pinned) + size - 1]
            - [HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, ptr(there), hipMemoryTypeDevice]
            - [HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, ptr(pinned), hipMemoryTypeHost]
            - [HIP_POINTER_ATTRIBUTE_IS_MANAGED, ptr(shared), 1]
            - [HIP_POINTER_ATTRIBUTE_IS_MANAGED, ptr(pinned), 0]
            - [HIP_POINTER_ATTRIBUTE_MAPPED, ptr(there), 1]
            - [HIP_POINTER_ATTRIBUTE_MAPPED, ptr(shared), 1]
            - [HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, ptr(there) + 2, ptr(there)]
            - [HIP_POINTER_ATTRIBUTE_RANGE_SIZE, ptr(there), size]
          steps:
            - use: {block: ask, with: {attribute: "fact[0]", of: "fact[1]"}}
            - check: answer == fact[2]
      - use: {block: ask, with: {attribute: HIP_POINTER_ATTRIBUTE_BUFFER_ID, of: there}}
      - let: {first: answer}
      - use: {block: ask, with: {attribute: HIP_POINTER_ATTRIBUTE_BUFFER_ID, of: pinned}}
      - check: answer != first
  - name: a kernel can use the device's pointer
    origin: Unit_hipPointerGetAttribute_KernelUpdation
    steps:
      - use: {block: ask, with: {attribute: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, of: there}}
      - launch: {function: fill<uint8_t>, grid: 1, block: 10, args: [answer, 99, 10]}
      - check: there[:10] == 99
  - name: one attribute, with bad arguments
    origin: Unit_hipPointerGetAttribute_Negative
    steps:
      - hipMalloc: {ptr: {out: freed}, size: 100}
      - hipFree: {ptr: freed}
      - hipPointerGetAttribute: {data: nullptr, attribute: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, ptr: there}
        expect_error: hipErrorInvalidValue
      - repeat:
          for: bad
          in:
            - [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, nullptr]
            - [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, freed]
            - [HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, ptr(pageable)]
            - [HIP_POINTER_ATTRIBUTE_HOST_POINTER, ptr(there)]
            - [HIP_POINTER_ATTRIBUTE_BUFFER_ID, ptr(pageable)]
            - [-1, ptr(pageable)]
          steps:
            - hipPointerGetAttribute: {data: {out: answer, type: size_t}, attribute: "bad[0]", ptr: "bad[1]"}
              expect_error: hipErrorInvalidValue
  - name: the attributes that HIP lacks
    origin: Unit_hipPointerGetAttribute_Negative
    matrix:
      attribute:
        - HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
        - HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
        - HIP_POINTER_ATTRIBUTE_CONTEXT
        - HIP_POINTER_ATTRIBUTE_P2P_TOKENS
        - HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
        - HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
    skip:
      - {when: platform == 'nvidia', reason: CUDA has them}
      - {when: "hip_version >= (6, 4) and attribute == HIP_POINTER_ATTRIBUTE_CONTEXT", reason: HIP has it from 6.4}
      - {when: "hip_version >= (7, 0) and attribute == HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE", reason: HIP 7 has it}
    steps:
      - hipPointerGetAttribute: {data: {out: answer, type: size_t}, attribute: attribute, ptr: there}
        expect_error: hipErrorNotSupported
  - name: several attributes at once
    origin:
      - Unit_hipDrvPtrGetAttributes_Functional
      - Contract_PointerQuery_DrvGetAttributes_DeviceAllocation_ReportsTypeAndOrdinal
      - Contract_PointerQuery_DrvGetAttributes_MatchesSingleAttributeQuery
    buffers:
      answers: {memory: host, dtype: uint64, count: 6, init: 0}
    steps:
      - let: {places: "[ptr(answers) + 8 * i for i in range(6)]"}
      - hipDrvPointerGetAttributes:
          numAttributes: 6
          attributes: &six
            [HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, HIP_POINTER_ATTRIBUTE_DEVICE_POINTER,
             HIP_POINTER_ATTRIBUTE_RANGE_SIZE, HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, HIP_POINTER_ATTRIBUTE_HOST_POINTER]
          data: places
          ptr: ptr(pinned) + 100
      - check: answers == [hipMemoryTypeHost, 0, ptr(pinned) + 100, size, ptr(pinned), ptr(pinned) + 100]
      - hipDrvPointerGetAttributes: {numAttributes: 6, attributes: *six, data: places, ptr: ptr(there) + 100}
      - check: answers == [hipMemoryTypeDevice, 0, ptr(there) + 100, size, ptr(there), 0]
      - use: {block: ask, with: {attribute: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, of: ptr(there) + 100}}
      - check: answer == answers[2]
  - name: several attributes, with bad arguments
    origin: [Unit_hipDrvPtrGetAttributes_Negative, Contract_PointerQuery_DrvGetAttributes_InvalidArgs_AreRejected]
    let:
      asked: [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL]
      places: [ptr(pageable), ptr(pageable) + 8]
    steps:
      - hipDrvPointerGetAttributes: {numAttributes: 0, attributes: asked, data: places, ptr: there}
        expect_error: hipErrorInvalidValue
      - hipDrvPointerGetAttributes: {numAttributes: 2, attributes: nullptr, data: places, ptr: there}
        expect_error: hipErrorInvalidValue
      - hipDrvPointerGetAttributes: {numAttributes: 2, attributes: asked, data: nullptr, ptr: there}
        expect_error: hipErrorInvalidValue
      - hipDrvPointerGetAttributes: {numAttributes: 2, attributes: asked, data: places, ptr: nullptr}
        expect_error: {amd: hipErrorInvalidValue}
