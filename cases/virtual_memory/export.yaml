title: Physical memory can be exported as a file descriptor, and imported again
tags: [memory]
kernels: [common.hip]
include: [mapping.blocks.yaml]
let: {file: hipMemHandleTypePosixFileDescriptor}
steps:
  - use: begin
  - hipMemCreate:
      {handle: {out: h}, size: grain, prop: {type: pinned, requestedHandleType: file, location: {type: gpu}}, flags: 0}
  - hipMemExportToShareableHandle: {shareableHandle: {out: descriptor, type: int, init: 0}, handle: h, handleType: file, flags: 0}
sections:
  - name: both handles stand for the same memory
    origin:
      - Unit_hipMemExportToShareableHandle_Positive_Basic
      - Unit_hipMemImportFromShareableHandle_Positive_Basic
      - Contract_VmmHandle_ExportImportShareableHandle_RoundTrips
    steps:
      - check: descriptor > 0
      # Before HIP 7 the descriptor went by its address.
      - when: hip_version < (7, 0)
        hipMemImportFromShareableHandle: {handle: {out: imported}, osHandle: {type: int, init: descriptor}, shHandleType: file}
      - when: hip_version >= (7, 0)
        hipMemImportFromShareableHandle: {handle: {out: imported}, osHandle: descriptor, shHandleType: file}
      - use: {block: reserve, with: {grains: 2}}
      - use: {block: map, with: {at: p, handle: h, d: 0}}
      - use: {block: map, with: {at: p + grain, handle: imported, d: 0}}
      - use: {block: check_usable, with: {at: p + grain}}
      - use: {block: check_holds, with: {at: p, expected: x * x}}
      - hipMemRelease: {handle: h}
      - hipMemRelease: {handle: imported}
  - name: with bad arguments
    origin: [Unit_hipMemExportToShareableHandle_Negative_Parameters, Unit_hipMemImportFromShareableHandle_Negative_Parameters]
    steps:
      - hipMemExportToShareableHandle:
          {shareableHandle: {out: none, type: int}, handle: h, handleType: hipMemHandleTypeWin32, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipMemExportToShareableHandle: {shareableHandle: {out: none, type: int}, handle: h, handleType: file, flags: 1}
        expect_error: hipErrorInvalidValue
      - when: platform == 'amd'  # CUDA checks neither
        hipMemExportToShareableHandle: {shareableHandle: {out: none, type: int}, handle: nullptr, handleType: file, flags: 0}
        expect_error: hipErrorInvalidValue
      - when: platform == 'amd'
        hipMemImportFromShareableHandle: {handle: nullptr, osHandle: descriptor, shHandleType: file}
        expect_error: hipErrorInvalidValue
      - hipMemImportFromShareableHandle: {handle: {out: nothing}, osHandle: nullptr, shHandleType: file}
        expect_error: hipErrorInvalidValue
      - hipMemExportToShareableHandle: {shareableHandle: nullptr, handle: h, handleType: file, flags: 0}
        expect_error: hipErrorInvalidValue
        xfail: {when: "hip_version < (7, 0)", status: crash, reason: the descriptor is written through NULL}
