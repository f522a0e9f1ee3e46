title: The memory pool functions refuse bad arguments
tags: [memory]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let: {gpu: hipMemLocationTypeDevice, pinned: hipMemAllocationTypePinned, both: hipMemAccessFlagsProtReadWrite}
steps:
  - hipMemPoolCreate: {mem_pool: {out: pool}, pool_props: {allocType: pinned, location: {type: gpu, id: 0}}}
sections:
  - name: creating
    origin: Unit_hipMemPoolCreate_Negative_Parameter
    steps:
      - hipMemPoolCreate: {mem_pool: nullptr, pool_props: {allocType: pinned, location: {type: gpu}}}
        expect_error: hipErrorInvalidValue
      - {hipMemPoolCreate: {mem_pool: {out: p}, pool_props: nullptr}, expect_error: hipErrorInvalidValue}
      - hipMemPoolCreate: {mem_pool: {out: p}, pool_props: {location: {type: gpu}}}
        expect_error: hipErrorInvalidValue
      - {hipMemPoolCreate: {mem_pool: {out: p}, pool_props: {allocType: pinned}}, expect_error: hipErrorInvalidValue}
      - hipMemPoolCreate: {mem_pool: {out: p}, pool_props: {allocType: pinned, location: {type: gpu, id: device_count}}}
        expect_error: hipErrorInvalidValue
  - name: trimming and destroying
    origin: [Unit_hipMemPoolDestroy_Negative_Parameter, Unit_hipMemPoolTrimTo_Negative_Parameter]
    steps:
      - {hipMemPoolTrimTo: {mem_pool: nullptr, min_bytes_to_hold: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemPoolDestroy: {mem_pool: nullptr}, expect_error: hipErrorInvalidValue}
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: default}, device: 0}
      - {hipMemPoolDestroy: {mem_pool: default}, expect_error: hipErrorInvalidValue}
      - hipMemPoolDestroy: {mem_pool: pool}
      - hipMemPoolDestroy: {mem_pool: pool}
        when: platform == 'amd'  # CUDA leaves the use of a destroyed pool undefined
        expect_error: hipErrorInvalidValue
  - name: a device's pool
    steps:
      - {hipDeviceGetDefaultMemPool: {mem_pool: nullptr, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetMemPool: {mem_pool: nullptr, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipDeviceSetMemPool: {device: 0, mem_pool: nullptr}, expect_error: hipErrorInvalidValue}
  - name: allocating
    steps:
      - {hipMallocAsync: {dev_ptr: nullptr, size: 64, stream: 0}, expect_error: hipErrorInvalidValue}
      - {hipMallocAsync: {dev_ptr: {out: p}, size: 2 ** 64 - 1, stream: 0}, expect_error: hipErrorOutOfMemory}
      - hipMallocFromPoolAsync: {dev_ptr: nullptr, size: 64, mem_pool: pool, stream: 0}
        expect_error: hipErrorInvalidValue
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 64, mem_pool: nullptr, stream: 0}
        expect_error: hipErrorInvalidValue
      - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 2 ** 64 - 1, mem_pool: pool, stream: 0}
        expect_error: hipErrorOutOfMemory
  - name: attributes
    origin: [Unit_hipMemPoolSetAttribute_Negative_Parameters, Unit_hipMemPoolGetAttribute_Negative_Parameters]
    let: {reuse: hipMemPoolReuseFollowEventDependencies}
    buffers:
      one: {memory: host, dtype: uint64, count: 1, init: 1}
    steps:
      - {hipMemPoolSetAttribute: {mem_pool: nullptr, attr: reuse, value: one}, expect_error: hipErrorInvalidValue}
      - {hipMemPoolSetAttribute: {mem_pool: pool, attr: 999, value: one}, expect_error: hipErrorInvalidValue}
      - hipMemPoolSetAttribute: {mem_pool: pool, attr: reuse, value: nullptr}
        when: platform == 'amd'  # CUDA does not check it
        expect_error: hipErrorInvalidValue
      - hipMemPoolSetAttribute: {mem_pool: pool, attr: hipMemPoolAttrReservedMemHigh, value: one}
        expect_error: hipErrorInvalidValue
      - hipMemPoolSetAttribute: {mem_pool: pool, attr: hipMemPoolAttrUsedMemHigh, value: one}
        expect_error: hipErrorInvalidValue
      - {hipMemPoolGetAttribute: {mem_pool: nullptr, attr: reuse, value: one}, expect_error: hipErrorInvalidValue}
      - {hipMemPoolGetAttribute: {mem_pool: pool, attr: 999, value: one}, expect_error: hipErrorInvalidValue}
      - {hipMemPoolGetAttribute: {mem_pool: pool, attr: reuse, value: nullptr}, expect_error: hipErrorInvalidValue}
  - name: reading access
    origin: Unit_hipMemPoolGetAccess_Negative_Parameters
    steps:
      - hipMemPoolGetAccess: {flags: {out: f}, mem_pool: nullptr, location: {type: gpu}}
        expect_error: hipErrorInvalidValue
      - hipMemPoolGetAccess: {flags: nullptr, mem_pool: pool, location: {type: gpu}}
        when: platform == 'amd'  # CUDA does not check it
        expect_error: hipErrorInvalidValue
      - hipMemPoolGetAccess: {flags: {out: f}, mem_pool: pool, location: {type: hipMemLocationTypeInvalid}}
        expect_error: hipErrorInvalidValue
      - hipMemPoolGetAccess: {flags: {out: f}, mem_pool: pool, location: {type: gpu, id: device_count}}
        expect_error: hipErrorInvalidValue
  - name: granting access
    steps:
      - hipMemPoolSetAccess: {mem_pool: nullptr, desc_list: [{location: {type: gpu}, flags: both}], count: 1}
        expect_error: hipErrorInvalidValue
      - hipMemPoolSetAccess: {mem_pool: pool, desc_list: [{flags: both}], count: 1}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorNotSupported}
      - hipMemPoolSetAccess:
          {mem_pool: pool, desc_list: [{location: {type: gpu, id: device_count}, flags: both}], count: 1}
        expect_error: hipErrorInvalidDevice
      - hipMemPoolSetAccess:
          {mem_pool: pool, desc_list: [{location: {type: gpu}, flags: hipMemAccessFlagsProtNone}], count: 1}
        expect_error: hipErrorInvalidDevice
