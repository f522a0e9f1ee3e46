title: A pointer tells its kind of memory, its device and its allocation
tags: [memory]
buffers:
  on_device: {memory: device, dtype: uint8, count: 2048}
  pageable: {memory: host, dtype: uint8, count: 64}
sections:
  - name: kind and device
    origin:
      - Contract_PointerInfo_GetAttributes_DeviceAllocation_ReportsDeviceType
      - Contract_PointerInfo_GetAttributes_HostAllocation_ReportsHostType
      - Contract_PointerInfo_GetAttributes_ManagedAllocation_ReportsManagedOrUnified
      - Contract_PointerInfo_GetAttribute_MemoryType_MatchesGetAttributes
    matrix:
      d: [0, 1]
      kind:
        - {memory: device, type: hipMemoryTypeDevice}
        - {memory: pinned, type: hipMemoryTypeHost}
        - {memory: managed, type: hipMemoryTypeManaged}
    skip: {when: d >= device_count, reason: needs two devices}
    buffers:
      data: {memory: kind.memory, dtype: uint8, count: 2048, device: d}
    steps:
      - hipPointerGetAttributes: {attributes: {out: a}, ptr: ptr(data) + 100}
      - check: a.type == kind.type and a.device == d and a.devicePointer == ptr(data) + 100
      - check: a.hostPointer == (0 if kind.memory == 'device' else ptr(data) + 100)
  - name: pageable memory is unregistered
    steps:
      - hipPointerGetAttributes: {attributes: {out: a}, ptr: pageable}
      - check: a.type == hipMemoryTypeUnregistered and a.devicePointer == 0
  - name: the range of an inner pointer
    origin: [Unit_hipMemGetAddressRange_Positive, Contract_PointerInfo_MemGetAddressRange_ReturnsBaseAndSize]
    matrix: {memory: [device, pinned, managed], size: [2048, 8192]}
    buffers:
      data: {memory: memory, dtype: uint8, count: size}
    steps:
      - repeat:
          for: offset
          in: [0, 80, size - 1]
          steps:
            - hipMemGetAddressRange: {pbase: {out: base}, psize: {out: bytes}, dptr: ptr(data) + offset}
            - check: base == ptr(data) and bytes == size
  - name: the range of a pitched allocation
    origin: Unit_hipMemGetAddressRange_Positive
    buffers:
      data: {memory: pitched, dtype: int32, count: [32, 32]}
    steps:
      - hipMemGetAddressRange: {pbase: {out: base}, psize: {out: bytes}, dptr: ptr(data) + 80}
      - check: base == ptr(data) and bytes == 32 * pitch(data)
  - name: no range outside an allocation
    origin: Unit_hipMemGetAddressRange_Negative
    matrix: {p: [nullptr, ptr(on_device) + 2048]}
    steps:
      - {hipMemGetAddressRange: {pbase: {out: base}, psize: {out: bytes}, dptr: p}, expect_error: hipErrorNotFound}
  - name: the size of an allocation
    origin: [Unit_hipMemPtrGetInfo_Basic, Contract_PointerQuery_MemPtrGetInfo_ReturnsAllocationSize]
    steps:
      - hipMemPtrGetInfo: {ptr: on_device, size: {out: size}}
      - check: size == 2048
      - {hipMemPtrGetInfo: {ptr: pageable, size: {out: size}}, expect_error: hipErrorInvalidValue}
  - name: one attribute at a time, from any device
    origin: [Unit_hipPointerGetAttribute_PeerGPU, Contract_PointerInfo_GetAttribute_MemoryType_MatchesGetAttributes]
    matrix:
      asked:
        - {name: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, value: hipMemoryTypeDevice}
        - {name: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, value: 0}
        - {name: HIP_POINTER_ATTRIBUTE_IS_MANAGED, value: 0}
        - {name: HIP_POINTER_ATTRIBUTE_RANGE_SIZE, value: 2048}
    steps:
      - hipSetDevice: {deviceId: device_count - 1}
      - hipPointerGetAttribute: {data: {out: value, type: size_t, init: 99}, attribute: asked.name, ptr: on_device}
      - check: value == asked.value
  - name: several attributes at once
    buffers:
      addresses: {memory: host, dtype: uint64, count: 2}
    steps:
      - hipDrvPointerGetAttributes:
          numAttributes: 2
          attributes: [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR]
          data: [ptr(addresses), ptr(addresses) + 8]
          ptr: ptr(on_device) + 100
      - check: addresses == [ptr(on_device) + 100, ptr(on_device)]
      - hipDrvPointerGetAttributes: {numAttributes: 1, attributes: nullptr, data: [addresses], ptr: on_device}
        expect_error: hipErrorInvalidValue
  - name: a new allocation has a new id
    origin: Unit_hipPointerGetAttribute_BufferID
    steps:
      - hipPointerGetAttribute:
          {data: {out: old, type: size_t, init: 0}, attribute: HIP_POINTER_ATTRIBUTE_BUFFER_ID, ptr: on_device}
      - destroy: on_device
      - hipMalloc: {ptr: {out: p}, size: 2048}
      - hipPointerGetAttribute:
          {data: {out: new, type: size_t, init: 0}, attribute: HIP_POINTER_ATTRIBUTE_BUFFER_ID, ptr: p}
      - check: new != old
      - hipFree: {ptr: p}
  - name: an attribute that a pointer lacks
    origin: Unit_hipPointerGetAttribute_HostDeviceOrdinal
    matrix:
      asked:
        - {name: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, of: nullptr}
        - {name: HIP_POINTER_ATTRIBUTE_HOST_POINTER, of: on_device}
        - {name: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, of: pageable}
        - {name: HIP_POINTER_ATTRIBUTE_RANGE_SIZE, of: pageable}
        - {name: HIP_POINTER_ATTRIBUTE_BUFFER_ID, of: pageable}
        - {name: 999, of: on_device}
    steps:
      - hipPointerGetAttribute: {data: {out: value, type: size_t}, attribute: asked.name, ptr: asked.of}
        expect_error: hipErrorInvalidValue
  - name: setting an attribute
    origin:
      - Unit_hipPointerSetAttribute_Negative_Parameters
      - Contract_PointerQuery_SetAttribute_SyncMemops_SucceedsWhenSupported
      - Contract_PointerQuery_SetAttribute_InvalidArgs_AreRejected
    let: {sync: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS}
    steps:
      - hipPointerSetAttribute: {value: {type: int, init: 1}, attribute: sync, ptr: on_device}
      - hipPointerGetAttribute: {data: {out: value, type: int, init: 0}, attribute: sync, ptr: on_device}
      - check: value == 1
      - {hipPointerSetAttribute: {value: nullptr, attribute: sync, ptr: on_device}, expect_error: hipErrorInvalidValue}
      - hipPointerSetAttribute: {value: {type: int, init: 0}, attribute: 999, ptr: on_device}
        expect_error: hipErrorInvalidValue
      - hipPointerSetAttribute: {value: {type: int, init: 0}, attribute: sync, ptr: nullptr}
        expect_error: hipErrorInvalidValue
      - hipPointerSetAttribute: {value: {type: int, init: 0}, attribute: sync, ptr: pageable}
        expect_error: {amd: hipErrorInvalidDevicePointer, nvidia: hipErrorInvalidValue}
      - destroy: on_device
      - hipPointerSetAttribute: {value: {type: int, init: 0}, attribute: sync, ptr: on_device}
        expect_error: {amd: hipErrorInvalidDevicePointer, nvidia: hipErrorInvalidValue}
