blocks:
  # Names `grain`, the smallest size of a mapping, and the words that the other blocks use.
  begin:
    steps:
      - when: platform == 'amd'  # CUDA's runtime has no such attribute
        hipDeviceGetAttribute: {pi: {out: supported}, attr: hipDeviceAttributeVirtualMemoryManagementSupported, deviceId: 0}
      - skip: {when: platform == 'amd' and not supported, reason: the device cannot manage virtual memory}
      - let: {gpu: hipMemLocationTypeDevice, pinned: hipMemAllocationTypePinned, both: hipMemAccessFlagsProtReadWrite}
      - hipMemGetAllocationGranularity:
          {granularity: {out: grain}, prop: {type: pinned, location: {type: gpu}}, option: hipMemAllocationGranularityMinimum}
  # Names `h`.
  create:
    parameters: [d, grains]
    steps:
      - hipMemCreate: {handle: {out: h}, size: grains * grain, prop: {type: pinned, location: {type: gpu, id: d}}, flags: 0}
  # Names `p`.
  reserve:
    parameters: [grains]
    steps:
      - hipMemAddressReserve: {ptr: {out: p}, size: grains * grain, alignment: 0, addr: nullptr, flags: 0}
  grant:
    parameters: [at, d, flags]
    steps:
      - hipMemSetAccess: {ptr: at, size: grain, desc: [{location: {type: gpu, id: d}, flags: flags}], count: 1}
  map:
    parameters: [at, handle, d]
    steps:
      - hipMemMap: {ptr: at, size: grain, offset: 0, handle: handle, flags: 0}
      - use: {block: grant, with: {at: at, d: d, flags: both}}
  # A grain of the device `d` at `p`, whose handle is released already.
  allocate:
    parameters: [d]
    steps:
      - use: {block: create, with: {d: d, grains: 1}}
      - use: {block: reserve, with: {grains: 1}}
      - hipMemMap: {ptr: p, size: grain, offset: 0, handle: h, flags: 0}
      - hipMemRelease: {handle: h}
      - use: {block: grant, with: {at: p, d: d, flags: both}}
  free:
    parameters: [at]
    steps:
      - hipMemUnmap: {ptr: at, size: grain}
      - hipMemAddressFree: {devPtr: at, size: grain}
  # Writes new values `x` there and reads them back, and has a kernel square them.
  check_usable:
    parameters: [at]
    steps:
      - let: {x: "random(64, 2, 1000)"}
      - create_buffer: {name: staged, memory: host, dtype: int32, count: 64, init: x}
      - hipMemcpyHtoD: {dst: at, src: staged, sizeBytes: 256}
      - use: {block: check_holds, with: {at: at, expected: x}}
      - launch: {function: square<int>, grid: 1, block: 64, args: [at, at, 64]}
      - use: {block: check_holds, with: {at: at, expected: x * x}}
  check_holds:
    parameters: [at, expected]
    steps:
      - create_buffer: {name: fetched, memory: host, dtype: int32, count: 64}
      - hipMemcpyDtoH: {dst: fetched, src: at, sizeBytes: 256}
      - check_buffer: {buffer: fetched, equals: expected}
