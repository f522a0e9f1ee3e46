title: Physical memory keeps its contents when it is mapped at another reserved address
tags: [memory]
kernels: [common.hip]
include: [usable.blocks.yaml]
let: {gpu: hipMemLocationTypeDevice, both: hipMemAccessFlagsProtReadWrite}
blocks:
  map:
    parameters: [at]
    steps:
      - hipMemMap: {ptr: at, size: size, offset: 0, handle: h, flags: 0}
      - hipMemSetAccess: {ptr: at, size: size, desc: [{location: {type: gpu}, flags: both}], count: 1}
steps:
  - hipMemGetAllocationGranularity:
      granularity: {out: size}
      prop: &on_device {type: hipMemAllocationTypePinned, location: {type: gpu, id: 0}}
      option: hipMemAllocationGranularityMinimum
  - hipMemCreate: {handle: {out: h}, size: size, prop: *on_device, flags: 0}
  - hipMemAddressReserve: {ptr: {out: base}, size: 2 * size, alignment: 0, addr: nullptr, flags: 0}
sections:
  - name: mapped again, it tells its handle, properties and access
    origin: [Contract_Vmm_AddressReserveFree_Succeeds, Contract_Vmm_MapUnmap_SucceedsWhenSupported]
    steps:
      - use: {block: map, with: {at: base}}
      - use: {block: check_usable, with: {p: base, n: 100}}
      - hipMemUnmap: {ptr: base, size: size}
      - use: {block: map, with: {at: base + size}}
      - view_buffer: {name: moved, at: base + size, memory: device, dtype: int32, count: 100}
      - check_buffer: {buffer: moved, equals: arange(100) + 1}
      - hipMemRetainAllocationHandle: {handle: {out: retained}, addr: base + size}
      - hipMemGetAllocationPropertiesFromHandle: {prop: {out: prop}, handle: retained}
      - hipMemGetAccess: {flags: {out: flags}, location: {type: gpu}, ptr: base + size}
      - check: retained == h and flags == both
      - check: prop.type == hipMemAllocationTypePinned and prop.location.type == gpu and prop.location.id == 0
      - hipMemUnmap: {ptr: base + size, size: size}
      - hipMemRelease: {handle: h}
      - hipMemAddressFree: {devPtr: base, size: 2 * size}
  - name: with bad arguments
    steps:
      - hipMemGetAllocationGranularity: {granularity: nullptr, prop: *on_device, option: 0}
        expect_error: hipErrorInvalidValue
      - hipMemCreate: {handle: {out: none}, size: size - 1, prop: *on_device, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipMemAddressReserve: {ptr: {out: p}, size: size, alignment: 0, addr: nullptr, flags: 1}
        expect_error: hipErrorInvalidValue
      - {hipMemMap: {ptr: base, size: size, offset: 0, handle: h, flags: 1}, expect_error: hipErrorInvalidValue}
      - {hipMemSetAccess: {ptr: base, size: size, desc: nullptr, count: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemGetAccess: {flags: {out: f}, location: {type: gpu}, ptr: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipMemRetainAllocationHandle: {handle: {out: none}, addr: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipMemGetAllocationPropertiesFromHandle: {prop: nullptr, handle: h}, expect_error: hipErrorInvalidValue}
      - {hipMemUnmap: {ptr: nullptr, size: size}, expect_error: hipErrorInvalidValue}
      - {hipMemRelease: {handle: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipMemAddressFree: {devPtr: nullptr, size: size}, expect_error: hipErrorInvalidValue}
      - hipMemRelease: {handle: h}
      - hipMemAddressFree: {devPtr: base, size: 2 * size}
