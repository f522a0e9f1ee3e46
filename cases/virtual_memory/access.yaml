title: A mapping is open to the devices that were given access, and to copies of every kind
tags: [memory]
kernels: [common.hip]
include: [mapping.blocks.yaml]
blocks:
  check_access:
    parameters: [at, d, expected]
    steps:
      - hipMemGetAccess: {flags: {out: access}, location: {type: gpu, id: d}, ptr: at}
      - check: access == expected
steps:
  - use: begin
  - use: {block: allocate, with: {d: 0}}
sections:
  - name: access reads back, up to the last byte and for each device
    origin: [Unit_hipMemSetAccess_SetGet, Unit_hipMemSetAccess_EntireVMMRangeSetGet, Unit_hipMemSetAccess_MultDevSetGet]
    steps:
      - use: {block: check_access, with: {at: p, d: 0, expected: both}}
      - use: {block: check_access, with: {at: p + grain - 1, d: 0, expected: both}}
      - {when: device_count > 1, use: {block: check_access, with: {at: p, d: 1, expected: hipMemAccessFlagsProtNone}}}
      - let: {everyone: [{location: {type: gpu, id: 0}, flags: both}, {location: {type: gpu, id: 1}, flags: both}]}
      - {when: device_count > 1, hipMemSetAccess: {ptr: p, size: grain, desc: everyone, count: 2}}
      - repeat:
          for: each
          times: min([device_count, 2])
          steps: [use: {block: check_access, with: {at: p, d: each, expected: both}}]
      - use: {block: free, with: {at: p}}
  - name: access can be narrowed and widened
    origin: Unit_hipMemSetAccess_ChangeAccessProp
    steps:
      - repeat:
          for: narrow
          in: [hipMemAccessFlagsProtRead, hipMemAccessFlagsProtNone]
          steps:
            - use: {block: check_usable, with: {at: p}}
            - use: {block: grant, with: {at: p, d: 0, flags: narrow}}
            - use: {block: check_access, with: {at: p, d: 0, expected: narrow}}
            - {when: narrow == hipMemAccessFlagsProtRead, use: {block: check_holds, with: {at: p, expected: x * x}}}
            - use: {block: grant, with: {at: p, d: 0, flags: both}}
      - use: {block: check_usable, with: {at: p}}
  - name: a copy into memory that cannot be written is refused
    origin: Unit_hipMemSetAccess_ChangeAccessProp
    matrix: {narrow: [hipMemAccessFlagsProtRead, hipMemAccessFlagsProtNone]}
    buffers:
      input: {memory: host, dtype: int32, count: 64, init: 1}
    steps:
      - use: {block: grant, with: {at: p, d: 0, flags: narrow}}
      - hipMemcpyHtoD: {dst: p, src: input, sizeBytes: 256}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: [fail, crash], reason: the copy is carried out}
  - name: copies to managed and device memory, and to another mapping
    origin: [Unit_hipMemSetAccess_Vmm2UnifiedMemCpy, Unit_hipMemSetAccess_Vmm2DevMemCpy, Unit_hipMemSetAccess_Vmm2VMMMemCpy]
    buffers:
      input: {memory: managed, dtype: int32, count: 64, init: arange(64)}
      there: {memory: device, dtype: int32, count: 64}
      out: {memory: managed, dtype: int32, count: 64}
    steps:
      - let: {first: p}
      - use: {block: allocate, with: {d: 0}}
      - hipMemcpyHtoD: {dst: first, src: input, sizeBytes: 256}
      - hipMemcpyDtoD: {dst: p, src: first, sizeBytes: 256}
      - hipMemcpyDtoD: {dst: there, src: first, sizeBytes: 256}
      - hipMemcpyDtoH: {dst: out, src: there, sizeBytes: 256}
      - synchronize: device
      - check_buffer: {buffer: out, equals: arange(64)}
      - use: {block: check_holds, with: {at: p, expected: arange(64)}}
  - name: copies to a peer's memory
    origin:
      - Unit_hipMemSetAccess_Vmm2PeerDevMemCpy
      - Unit_hipMemSetAccess_Vmm2PeerPeerMemCpy
      - Unit_hipMemSetAccess_Vmm2VMMInterDevMemCpy
    skip: {when: device_count < 2, reason: needs two devices}
    matrix: {way: [plain, peer, mapping]}
    buffers:
      far: {memory: device, dtype: int32, count: 64, device: 1}
    steps:
      - use: {block: check_usable, with: {at: p}}
      - let: {first: p}
      - use: {block: grant, with: {at: p, d: 1, flags: hipMemAccessFlagsProtRead}}
      - hipSetDevice: {deviceId: 1}
      - use: {block: allocate, with: {d: 1}}
      - let: {to: p if way == 'mapping' else ptr(far)}
      - {when: way == 'plain', hipMemcpyDtoD: {dst: to, src: first, sizeBytes: 256}}
      - when: way != 'plain'
        hipMemcpyPeer: {dst: to, dstDeviceId: 1, src: first, srcDeviceId: 0, sizeBytes: 256}
        xfail:
          when: hip_version < (7, 0) and way == 'mapping'
          status: [fail, crash]
          reason: the copy runs on a device that has no access
      - use: {block: check_holds, with: {at: to, expected: x * x}}
