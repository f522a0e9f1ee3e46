title: A child and a grandchild map physical memory by its file descriptor, and the parent sees what they wrote
origin:
  - Unit_hipMemImportFromShareableHandle_MulProc_ChldUseHdl
  - Unit_hipMemImportFromShareableHandle_MulProc_ParntChldUseHdl
  - Unit_hipMemImportFromShareableHandle_MulProc_GrndChldUseHdl
tags: [multiprocess, virtual_memory]
kernels: [common.hip]
let:
  as_file: hipMemHandleTypePosixFileDescriptor
  on_device: {type: hipMemLocationTypeDevice, id: 0}
  properties: {type: hipMemAllocationTypePinned, requestedHandleType: as_file, location: on_device}
blocks:
  map:
    steps:
      - hipMemAddressReserve: {ptr: {out: at}, size: size, alignment: 0, addr: nullptr, flags: 0}
      - hipMemMap: {ptr: at, size: size, offset: 0, handle: memory, flags: 0}
      - hipMemSetAccess: {ptr: at, size: size, desc: [{location: on_device, flags: hipMemAccessFlagsProtReadWrite}], count: 1}
      - view_buffer: {name: data, at: at, memory: device, dtype: int32, count: 256}
  unmap:
    steps:
      - hipMemUnmap: {ptr: at, size: size}
      - hipMemAddressFree: {devPtr: at, size: size}
      - hipMemRelease: {handle: memory}
  increment:
    parameters: [gives]
    steps:
      # HIP 6 takes the descriptor's address, and later versions its value, as CUDA does.
      - hipMemImportFromShareableHandle: {handle: {out: memory}, osHandle: {type: int, init: file}, shHandleType: as_file}
        when: hip_version < (7, 0)
      - hipMemImportFromShareableHandle: {handle: {out: memory}, osHandle: file, shHandleType: as_file}
        when: hip_version >= (7, 0)
      - use: map
      - launch: {function: increment<int>, grid: 1, block: 256, args: [data, 256]}
      - check_buffer: {buffer: data, equals: arange(256) + gives}
      - use: unmap
steps:
  - hipMemGetAllocationGranularity: {granularity: {out: size}, prop: properties, option: hipMemAllocationGranularityMinimum}
  - hipMemCreate: {handle: {out: memory}, size: size, prop: properties, flags: 0}
  - hipMemExportToShareableHandle: {shareableHandle: {out: file, type: int}, handle: memory, handleType: as_file, flags: 0}
  - use: map
  - write_buffer: {buffer: data, value: arange(256)}
  - process:
      descriptors: file
      steps:
        - use: {block: increment, with: {gives: 1}}
        - process: {descriptors: file, steps: [use: {block: increment, with: {gives: 2}}]}
  - check_buffer: {buffer: data, equals: arange(256) + 2}
  - use: unmap
