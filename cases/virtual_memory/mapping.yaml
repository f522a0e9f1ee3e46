title: Physical memory and reserved addresses can be joined in any way
tags: [memory]
kernels: [common.hip]
include: [mapping.blocks.yaml]
steps:
  - use: begin
sections:
  - name: each device has a granularity, and makes handles of any multiple that know their properties
    origin:
      - Unit_hipMemGetAllocationGranularity_MinGranularity
      - Unit_hipMemGetAllocationGranularity_RecommendedGranularity
      - Unit_hipMemGetAllocationGranularity_AllGPUs
      - Unit_hipMemCreate_BasicAllocateDeAlloc_MultGranularity
      - Unit_hipMemGetAllocationPropertiesFromHandle_functional
      - Contract_Vmm_GetAllocationGranularity_ReturnsPositiveValue
      - Contract_Vmm_CreateReleaseAllocationHandle_SucceedsWhenSupported
      - Contract_VmmHandle_GetAllocationProperties_RoundTripsFromHandle
    steps:
      - repeat:
          for: each
          times: device_count
          steps:
            - hipMemGetAllocationGranularity:
                granularity: {out: best}
                prop: {type: pinned, location: {type: gpu, id: each}}
                option: hipMemAllocationGranularityRecommended
            - check: 0 < grain <= best and best % grain == 0
            - repeat:
                for: count
                in: [1, 2, 3, 63]
                steps:
                  - use: {block: create, with: {d: each, grains: count}}
                  - hipMemGetAllocationPropertiesFromHandle: {prop: {out: prop}, handle: h}
                  - check: prop.type == pinned and prop.location.type == gpu and prop.location.id == each
                  - hipMemRelease: {handle: h}
  - name: at addresses of any alignment, one after another
    origin:
      - Unit_hipMemAddressReserve_AlignmentTest
      - Unit_hipMemMap_PhysicalMemoryReuse_SingleGPU
      - Unit_hipMemCreate_ChkDev2HstMemcpy_ReleaseHdlPostUnmap
      - Contract_Vmm_SetAccess_AllowsRoundTripWhenSupported
    steps:
      - use: {block: create, with: {d: 0, grains: 1}}
      - repeat:
          for: alignment
          in: [0, 2, 64, 4096]
          steps:
            - hipMemAddressReserve: {ptr: {out: p}, size: grain, alignment: alignment, addr: nullptr, flags: 0}
            - check: p % max([alignment, grain]) == 0
            - use: {block: map, with: {at: p, handle: h, d: 0}}
            - use: {block: check_usable, with: {at: p}}
            - use: {block: free, with: {at: p}}
      - hipMemRelease: {handle: h}
  - name: an alignment greater than a page's
    steps:
      - hipMemAddressReserve: {ptr: {out: p}, size: grain, alignment: 1 << 30, addr: nullptr, flags: 0}
      - check: p % (1 << 30) == 0
        xfail: {when: platform == 'amd', last_seen: 7.2, race: true, reason: the alignment is not passed on}
  - name: on each device, with its handle released before any use
    origin:
      - Unit_hipMemCreate_ChkDev2HstMemcpy_ReleaseHdlPreUse
      - Unit_hipMemCreate_ChkWithKerLaunch
      - Unit_hipMemSetAccess_FuncTstOnMultDev
    steps:
      - repeat:
          for: each
          times: device_count
          steps:
            - hipSetDevice: {deviceId: each}
            - use: {block: allocate, with: {d: each}}
            - use: {block: check_usable, with: {at: p}}
            - use: {block: free, with: {at: p}}
  - name: a memset, and the handle behind an address
    origin: [Unit_hipMemCreate_ChkWithMemset, Unit_hipMemVmm_Basic, Unit_hipMemRetainAllocationHandle_SetGet]
    steps:
      - use: {block: create, with: {d: 0, grains: 1}}
      - hipMemAddressReserve: {ptr: {out: p}, size: grain, alignment: grain, addr: nullptr, flags: 0}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - hipMemset: {dst: p, value: 1, sizeBytes: grain}
      - use: {block: check_holds, with: {at: p + grain - 256, expected: 0x01010101}}
      - hipMemRetainAllocationHandle: {handle: {out: retained}, addr: p}
      - check: retained == h
      - hipMemRelease: {handle: h}
      - use: {block: free, with: {at: p}}
  - name: one address takes the same memory again, or other memory of any device
    origin: [Unit_hipMemMap_SameMemoryReuse, Unit_hipMemMap_VMMMemoryReuse_SingleGPU, Unit_hipMemMap_VMMMemoryReuse_MultiGPU]
    let: {last: device_count - 1}
    steps:
      - use: {block: reserve, with: {grains: 1}}
      - repeat:
          for: way
          in: [{home: 0, user: 0}, {home: 0, user: 0}, {home: last, user: last}, {home: last, user: 0}]
          steps:
            - use: {block: create, with: {d: way.home, grains: 1}}
            - hipSetDevice: {deviceId: way.user}
            - repeat:
                times: 2
                steps:
                  - use: {block: map, with: {at: p, handle: h, d: way.user}}
                  - use: {block: check_usable, with: {at: p}}
                    xfail:
                      when: hip_version == (6, 4) and way.user != way.home
                      status: [fail, crash]
                      reason: the copy runs on a device that has no access
                  - hipMemUnmap: {ptr: p, size: grain}
            - hipMemRelease: {handle: h}
      - hipMemAddressFree: {devPtr: p, size: grain}
  - name: each device maps the memory of each
    origin: Unit_hipMemMap_PhysicalMemoryReuse_MultiDev
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - repeat:
          for: home
          times: 2
          steps:
            - use: {block: create, with: {d: home, grains: 1}}
            - repeat:
                for: user
                times: 2
                steps:
                  - hipSetDevice: {deviceId: user}
                  - use: {block: reserve, with: {grains: 1}}
                  - use: {block: map, with: {at: p, handle: h, d: user}}
                  - use: {block: check_usable, with: {at: p}}
                    xfail:
                      when: hip_version == (6, 4) and user != home
                      status: [fail, crash]
                      reason: the copy runs on a device that has no access
                  - use: {block: free, with: {at: p}}
            - hipMemRelease: {handle: h}
  - name: at three addresses at once
    origin: Unit_hipMemMap_PhysicalMemory_Map2MultVMMs
    steps:
      - use: {block: create, with: {d: 0, grains: 1}}
      - repeat:
          for: i
          times: 3
          steps:
            - use: {block: reserve, with: {grains: 1}}
            - use: {block: map, with: {at: p, handle: h, d: 0}}
            - let: {"aliases[i]": p}
      - use: {block: check_usable, with: {at: "aliases[0]"}}
      - repeat: {for: alias, in: aliases, steps: [use: {block: check_holds, with: {at: alias, expected: x * x}}]}
      - repeat: {for: alias, in: aliases, steps: [use: {block: free, with: {at: alias}}]}
      - hipMemRelease: {handle: h}
  - name: in a part of the addresses
    origin: Unit_hipMemMap_MapPartialVMMMem
    steps:
      - use: {block: create, with: {d: 0, grains: 1}}
      - use: {block: reserve, with: {grains: 2}}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - use: {block: check_usable, with: {at: p}}
      - hipMemUnmap: {ptr: p, size: grain}
      - hipMemRelease: {handle: h}
      - hipMemAddressFree: {devPtr: p, size: 2 * grain}
  - name: a part of the memory
    origin: Unit_hipMemMap_MapPartialPhysicalMem
    skip: {when: platform == 'nvidia', reason: CUDA maps a handle only as a whole}
    steps:
      - use: {block: create, with: {d: 0, grains: 2}}
      - use: {block: reserve, with: {grains: 1}}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - use: {block: check_usable, with: {at: p}}
      - use: {block: free, with: {at: p}}
      - hipMemRelease: {handle: h}
  - name: chunks of one device or of several make one range
    origin: [Unit_hipMemCreate_MapNonContiguousChunks, Unit_hipMemSetAccess_MapPhysChksFromMulDev]
    matrix: {devices: [1, 2]}
    skip: {when: devices > device_count, reason: needs two devices}
    steps:
      - use: {block: reserve, with: {grains: 3}}
      - repeat:
          for: i
          times: 3
          steps:
            - use: {block: create, with: {d: i % devices, grains: 1}}
            - hipMemMap: {ptr: p + i * grain, size: grain, offset: 0, handle: h, flags: 0}
            - hipMemRelease: {handle: h}
      - hipMemSetAccess: {ptr: p, size: 3 * grain, desc: [{location: {type: gpu}, flags: both}], count: 1}
      - repeat: {for: seam, in: [p + grain, p + 2 * grain], steps: [use: {block: check_usable, with: {at: seam - 128}}]}
        xfail:
          when: hip_version == (6, 4) and devices == 2
          status: [fail, crash]
          reason: the copy runs on a device that has no access
      - repeat: {for: i, times: 3, steps: [hipMemUnmap: {ptr: p + i * grain, size: grain}]}
      - hipMemAddressFree: {devPtr: p, size: 3 * grain}
  - name: a buffer grows, and keeps its contents
    origin: Unit_hipMemSetAccess_GrowVMM
    steps:
      - use: {block: create, with: {d: 0, grains: 1}}
      - use: {block: reserve, with: {grains: 1}}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - use: {block: check_usable, with: {at: p}}
      - use: {block: free, with: {at: p}}
      - let: {old: h, kept: x * x}
      - use: {block: create, with: {d: 0, grains: 1}}
      - use: {block: reserve, with: {grains: 2}}
      - hipMemMap: {ptr: p, size: grain, offset: 0, handle: old, flags: 0}
      - hipMemMap: {ptr: p + grain, size: grain, offset: 0, handle: h, flags: 0}
      - hipMemSetAccess: {ptr: p, size: 2 * grain, desc: [{location: {type: gpu}, flags: both}], count: 1}
      - use: {block: check_usable, with: {at: p + grain}}
      - use: {block: check_holds, with: {at: p, expected: kept}}
      - hipMemRelease: {handle: old}
      - hipMemRelease: {handle: h}
      # HIP 6 forgets only the first of two mappings that are undone at once, and the other spoils a later range at that address.
      - {when: "hip_version < (7, 0)", repeat: {for: at, in: [p, p + grain], steps: [hipMemUnmap: {ptr: at, size: grain}]}}
      - {when: "hip_version >= (7, 0)", hipMemUnmap: {ptr: p, size: 2 * grain}}
      - hipMemAddressFree: {devPtr: p, size: 2 * grain}
  - name: on several threads at once
    origin: Unit_hipMemSetAccess_Multithreaded
    steps:
      - threads:
          times: 3
          steps:
            - hipSetDevice: {deviceId: 0}
            - use: {block: allocate, with: {d: 0}}
            - use: {block: check_usable, with: {at: p}}
            - use: {block: free, with: {at: p}}
  - name: a handle that was retained is released by itself
    origin: Contract_VmmHandle_RetainAllocationHandle_ByAddress_Succeeds
    steps:
      - use: {block: create, with: {d: 0, grains: 1}}
      - use: {block: reserve, with: {grains: 1}}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - hipMemRetainAllocationHandle: {handle: {out: retained}, addr: p}
      - hipMemRelease: {handle: retained}
      - hipMemUnmap: {ptr: p, size: grain}
      - repeat:
          times: 1
          steps: [use: {block: map, with: {at: p, handle: h, d: 0}}, use: {block: check_usable, with: {at: p}}]
        xfail:
          when: platform == 'amd'
          status: [fail, crash]
          race: true
          last_seen: 7.2
          reason: retaining adds no reference, so the memory has gone with its mapping
