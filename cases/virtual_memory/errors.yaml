title: The functions for virtual memory refuse bad arguments
tags: [memory]
include: [mapping.blocks.yaml]
steps:
  - use: begin
  - use: {block: create, with: {d: 0, grains: 1}}
  - use: {block: reserve, with: {grains: 1}}
  - let:
      good: {type: pinned, location: {type: gpu}}
      bad_properties:
        - {type: hipMemAllocationTypeInvalid, location: {type: gpu}}
        - {type: pinned, location: {type: hipMemLocationTypeInvalid}}
      bad_devices:
        - {type: pinned, location: {type: gpu, id: -1}}
        - {type: pinned, location: {type: gpu, id: device_count}}
      open: [{location: {type: gpu}, flags: both}]
sections:
  - name: the granularity
    origin: Unit_hipMemGetAllocationGranularity_NegativeTests
    steps:
      - {hipMemGetAllocationGranularity: {granularity: nullptr, prop: good, option: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemGetAllocationGranularity: {granularity: {out: g}, prop: good, option: 0xFF}, expect_error: hipErrorInvalidValue}
      - when: platform == 'amd'  # CUDA does not check the properties
        repeat:
          for: bad
          in: "[nullptr, bad_properties[0], bad_properties[1], bad_devices[0], bad_devices[1]]"
          steps:
            - {hipMemGetAllocationGranularity: {granularity: {out: g}, prop: bad, option: 0}, expect_error: hipErrorInvalidValue}
  - name: handles
    origin: [Unit_hipMemCreate_Negative, Unit_hipMemRelease_negative, Unit_hipMemGetAllocationPropertiesFromHandle_Negative]
    steps:
      - {hipMemCreate: {handle: nullptr, size: grain, prop: good, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemCreate: {handle: {out: none}, size: grain, prop: nullptr, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemCreate: {handle: {out: none}, size: 0, prop: good, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemCreate: {handle: {out: none}, size: grain - 1, prop: good, flags: 0}, expect_error: hipErrorInvalidValue}
      - repeat:
          for: bad
          in: bad_properties
          steps: [{hipMemCreate: {handle: {out: none}, size: grain, prop: bad, flags: 0}, expect_error: hipErrorInvalidValue}]
      - repeat:
          for: bad
          in: bad_devices
          steps:
            - let: {error: "'hipErrorInvalidValue' if hip_version < (7, 0) else 'hipErrorInvalidDevice'"}
            - {hipMemCreate: {handle: {out: none}, size: grain, prop: bad, flags: 0}, expect_error: error}
      - {hipMemGetAllocationPropertiesFromHandle: {prop: nullptr, handle: h}, expect_error: hipErrorInvalidValue}
      - {hipMemGetAllocationPropertiesFromHandle: {prop: {out: prop}, handle: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipMemRelease: {handle: nullptr}, expect_error: hipErrorInvalidValue}
  - name: addresses
    origin: [Unit_hipMemAddressReserve_Negative, Unit_hipMemAddressFree_negative]
    steps:
      - {hipMemAddressFree: {devPtr: nullptr, size: grain}, expect_error: hipErrorInvalidValue}
      - {hipMemAddressFree: {devPtr: p, size: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemAddressReserve: {ptr: nullptr, size: grain, alignment: 0, addr: 0, flags: 0}, expect_error: hipErrorInvalidValue}
      - repeat:
          for: bad
          in: [{size: 0, alignment: 0}, {size: grain, alignment: 3}, {size: grain - 1, alignment: 0}]
          steps:
            - let: {error: "'hipErrorOutOfMemory' if hip_version < (7, 0) else 'hipErrorInvalidValue'"}
            - hipMemAddressReserve: {ptr: {out: q}, size: bad.size, alignment: bad.alignment, addr: nullptr, flags: 0}
              expect_error: error
  - name: mapping and unmapping
    origin: [Unit_hipMemMap_negative, Unit_hipMemUnmap_negative]
    steps:
      - {hipMemMap: {ptr: nullptr, size: grain, offset: 0, handle: h, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemMap: {ptr: p, size: 0, offset: 0, handle: h, flags: 0}, expect_error: hipErrorInvalidValue}
      - hipMemMap: {ptr: p, size: grain, offset: SIZE_MAX, handle: h, flags: 0}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorNotSupported}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - {hipMemUnmap: {ptr: nullptr, size: grain}, expect_error: hipErrorInvalidValue}
      - {hipMemUnmap: {ptr: p, size: 0}, expect_error: hipErrorInvalidValue}
      - hipMemUnmap: {ptr: p, size: grain - 1}
        expect_error: hipErrorInvalidValue
        xfail: {when: "hip_version < (7, 0)", code: hipSuccess, reason: the size is not checked}
      - use: {block: free, with: {at: p}}
  - name: the handle behind an address
    origin: Unit_hipMemRetainAllocationHandle_NegTst
    steps:
      - {hipMemRetainAllocationHandle: {handle: {out: none}, addr: p}, expect_error: hipErrorInvalidValue}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - {hipMemRetainAllocationHandle: {handle: nullptr, addr: p}, expect_error: hipErrorInvalidValue}
      - {hipMemRetainAllocationHandle: {handle: {out: none}, addr: nullptr}, expect_error: hipErrorInvalidValue}
      - hipMemUnmap: {ptr: p, size: grain}
      - {hipMemRetainAllocationHandle: {handle: {out: none}, addr: p}, expect_error: hipErrorInvalidValue}
  - name: reading access
    origin: Unit_hipMemGetAccess_NegTst
    steps:
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - {hipMemGetAccess: {flags: nullptr, location: {type: gpu}, ptr: p}, expect_error: hipErrorInvalidValue}
      - {hipMemGetAccess: {flags: {out: f}, location: nullptr, ptr: p}, expect_error: hipErrorInvalidValue}
      - {hipMemGetAccess: {flags: {out: f}, location: {type: gpu}, ptr: p + grain}, expect_error: hipErrorInvalidValue}
  - name: granting access
    origin: Unit_hipMemSetAccess_negative
    steps:
      - {hipMemSetAccess: {ptr: p, size: grain, desc: open, count: 1}, expect_error: hipErrorInvalidValue}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - {hipMemSetAccess: {ptr: nullptr, size: grain, desc: open, count: 1}, expect_error: hipErrorInvalidValue}
      - {hipMemSetAccess: {ptr: p, size: 0, desc: open, count: 1}, expect_error: hipErrorInvalidValue}
      - {hipMemSetAccess: {ptr: p, size: grain + 1, desc: open, count: 1}, expect_error: hipErrorInvalidValue}
      - {hipMemSetAccess: {ptr: p, size: grain - 1, desc: open, count: 1}, expect_error: hipErrorInvalidValue}
      - {hipMemSetAccess: {ptr: p, size: grain, desc: open, count: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemSetAccess: {ptr: p, size: grain, desc: nullptr, count: 1}, expect_error: hipErrorInvalidValue}
      - hipMemUnmap: {ptr: p, size: grain}
      - {hipMemSetAccess: {ptr: p, size: grain, desc: open, count: 1}, expect_error: hipErrorInvalidValue}
  - name: granting access to nobody, or of no known kind
    origin: Unit_hipMemSetAccess_negative
    matrix:
      bad:
        - {location: {type: hipMemLocationTypeInvalid, id: 0}, flags: both}
        - {location: {type: gpu, id: -1}, flags: both}
        - {location: {type: gpu, id: device_count}, flags: both}
        - {location: {type: gpu, id: 0}, flags: -1}
    steps:
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - hipMemSetAccess: {ptr: p, size: grain, desc: [bad], count: 1}
        expect_error: hipErrorInvalidValue
        xfail: {when: "hip_version < (7, 0) and bad.location.id == 0", code: hipSuccess, reason: only the number is checked}
