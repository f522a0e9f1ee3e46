title: A pitched allocation has room for every row
tags: [memory]
kernels: [common.hip]
include: [usable.blocks.yaml]
let: {huge: 2 ** 64 - 1}
sections:
  - name: in two dimensions
    origin:
      - Contract_PitchedMemory_MallocPitch_ReturnsPitchAtLeastWidth
      - Contract_PitchedMemory_FreePitchedAllocation_Succeeds
      - Contract_DriverPitchedMemory_AllocPitch_ReturnsPitchAtLeastWidth
      - Contract_DriverPitchedMemory_FreePitchedAllocation_Succeeds
    matrix: {width: [4, 516]}
    steps:
      - hipMallocPitch: {ptr: {out: p}, pitch: {out: step}, width: width, height: 3}
      - hipMemAllocPitch: {dptr: {out: q}, pitch: {out: same}, widthInBytes: width, height: 3, elementSizeBytes: 4}
      - check: step >= width and step % 4 == 0 and same == step
      - use: {block: check_usable, with: {p: p, n: 3 * step // 4}}
      - use: {block: check_usable, with: {p: q, n: 3 * step // 4}}
      - hipFree: {ptr: p}
      - hipFree: {ptr: q}
  - name: in three dimensions
    origin: [Contract_Copy3D_Malloc3D_ReturnsPitchedPtr, Contract_Copy3D_Free3DAllocation_Succeeds]
    steps:
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: 20, height: 3, depth: 2}}
      - check: box.pitch >= 20 and box.xsize == 20 and box.ysize == 3
      - use: {block: check_usable, with: {p: box.ptr, n: 6 * box.pitch // 4}}
      - hipFree: {ptr: box.ptr}
  - name: with no width or no height
    origin: Unit_hipMallocPitch_Zero_Dims
    steps:
      - hipMallocPitch: {ptr: {out: p, init: 1}, pitch: {out: step}, width: 0, height: 1}
      - hipMallocPitch: {ptr: {out: q, init: 1}, pitch: {out: step}, width: 1, height: 0}
      - check: p == 0 and q == 0
  - name: with no result, or too many rows
    origin: [Unit_hipMallocPitch_Negative, Unit_hipMalloc3D_Negative]
    steps:
      - hipMallocPitch: {ptr: nullptr, pitch: {out: step}, width: 1, height: 1}
        expect_error: hipErrorInvalidValue
      - hipMallocPitch: {ptr: {out: p}, pitch: nullptr, width: 1, height: 1}
        expect_error: hipErrorInvalidValue
      - hipMallocPitch: {ptr: {out: p}, pitch: {out: step}, width: 1, height: huge}
        expect_error: hipErrorOutOfMemory
      - hipMemAllocPitch: {dptr: nullptr, pitch: {out: step}, widthInBytes: 4, height: 1, elementSizeBytes: 4}
        expect_error: hipErrorInvalidValue
      - hipMalloc3D: {pitchedDevPtr: nullptr, extent: {width: 1, height: 1, depth: 1}}
        expect_error: hipErrorInvalidValue
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: 1, height: huge, depth: 1}}
        expect_error: hipErrorOutOfMemory
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: 1, height: 1, depth: huge}}
        expect_error: hipErrorOutOfMemory
  - name: with a width whose pitch overflows
    origin: [Unit_hipMallocPitch_Negative, Unit_hipMalloc3D_Negative]
    steps:
      - hipMallocPitch: {ptr: {out: p}, pitch: {out: step}, width: huge, height: 1}
        expect_error: hipErrorInvalidValue
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: huge, height: 1, depth: 1}}
        expect_error: hipErrorInvalidValue
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: huge, height: huge, depth: huge}}
        expect_error: hipErrorInvalidValue
