title: Memory can be allocated and freed over and over, from any thread
tags: [memory]
kernels: [common.hip]
include: [usable.blocks.yaml]
blocks:
  cycles:
    steps:
      - repeat:
          for: size
          in: [5 << 20, 16]
          steps:
            - repeat: {times: 8, steps: [hipMalloc: {ptr: {out: p}, size: size}, hipFree: {ptr: p}]}
  still_usable:
    steps:
      - hipMalloc: {ptr: {out: last}, size: 400}
      - use: {block: check_usable, with: {p: last, n: 100}}
  # Four rectangles and four boxes are alive at once.
  pitched_cycles:
    steps:
      - repeat:
          for: n
          in: [4, 100]
          steps:
            - repeat:
                for: i
                in: 4 * d + arange(4)
                steps:
                  - hipMallocPitch: {ptr: {out: "flat[i]"}, pitch: {out: step}, width: 4 * n + 4, height: n}
                  - hipMalloc3D: {pitchedDevPtr: {out: "boxes[i]"}, extent: {width: 4 * n, height: n, depth: n}}
                  - check: step >= 4 * n + 4 and boxes[i].pitch >= 4 * n
            - repeat: {for: i, in: 4 * d + arange(4), steps: [hipFree: {ptr: "flat[i]"}, hipFree: {ptr: "boxes[i].ptr"}]}
sections:
  - name: four bytes
    origin: [Unit_hipMalloc_4bytes, Unit_hipHostMalloc_4bytes]
    steps:
      - hipMalloc: {ptr: {out: p}, size: 4}
      - hipHostMalloc: {ptr: {out: q}, size: 4, flags: 0}
      - use: {block: check_usable, with: {p: p, n: 1}}
      - use: {block: check_usable, with: {p: q, n: 1}}
      - hipFree: {ptr: p}
      - hipHostFree: {ptr: q}
  - name: large and small in turn
    origin: Unit_hipMalloc_LoopRegressionAllocFreeCycles
    steps: [use: cycles, use: still_usable]
  - name: many small ones at once
    origin: Unit_hipMalloc_AllocateAndPoolBuffers
    steps:
      - repeat: {for: i, times: 50, steps: [hipMalloc: {ptr: {out: "small[i]"}, size: 10}]}
      - check: min(diff(sort(small))) >= 10
      - repeat: {for: p, in: small, steps: [hipFree: {ptr: p}]}
      - use: still_usable
  - name: a thread for each device
    origin: Unit_hipMalloc_Multithreaded_MultiGPU
    steps:
      - threads: {for: d, times: device_count, steps: [hipSetDevice: {deviceId: d}, use: cycles, use: still_usable]}
  - name: pitched, large and small
    origin: [Unit_hipMallocPitch_Basic, Unit_hipMallocPitch_SmallandBigChunks, Unit_hipMalloc3D_SmallandBigChunks]
    let: {d: 0}
    steps: [use: pitched_cycles]
  - name: pitched, on a thread for each device
    origin: [Unit_hipMallocPitch_MultiThread, Unit_hipMalloc3D_MultiThread]
    steps:
      - threads: {for: d, times: device_count, steps: [hipSetDevice: {deviceId: d}, use: pitched_cycles]}
  - name: freed by other threads
    origin: [Unit_hipFreeMultiTDev, Unit_hipFreeMultiTHost, Unit_hipHostFree_Multithreading]
    let: {sizes: [1, 32, 256, 2048]}
    steps:
      - repeat:
          for: i
          times: 4
          steps:
            - hipMalloc: {ptr: {out: "there[i]"}, size: "sizes[i]"}
            - hipHostMalloc: {ptr: {out: "here[i]"}, size: "sizes[i]", flags: 0}
      - threads:
          for: i
          times: 4
          steps:
            - hipFree: {ptr: "there[i]"}
            - hipHostFree: {ptr: "here[i]"}
            - {hipStreamQuery: {stream: nullptr}, expect_error: hipSuccess}
  - name: freed twice
    origin: [Unit_hipFreeDoubleDevice, Unit_hipFreeDoubleHost]
    matrix: {size: [32, 512, 1024]}
    steps:
      - hipMalloc: {ptr: {out: p}, size: size}
      - hipHostMalloc: {ptr: {out: q}, size: size, flags: 0}
      - hipFree: {ptr: p}
      - hipHostFree: {ptr: q}
      - {hipFree: {ptr: p}, expect_error: hipErrorInvalidValue}
      - {hipHostFree: {ptr: q}, expect_error: hipErrorInvalidValue}
  - name: nothing, nowhere or too much
    origin: Unit_hipMalloc_ArgumentValidation
    steps:
      - hipMalloc: {ptr: {out: p, init: 1}, size: 0}
      - check: p == 0
      - hipFree: {ptr: p}
      - {hipMalloc: {ptr: nullptr, size: 100}, expect_error: hipErrorInvalidValue}
      - {hipMalloc: {ptr: {out: p}, size: SIZE_MAX}, expect_error: hipErrorMemoryAllocation}
  - name: what is freed is free again
    origin: [Unit_hipMalloc3D_Basic, Unit_hipMemGetInfo_FreeLessThanTotal]
    steps:
      - hipMalloc: {ptr: {out: p}, size: 1024}  # the first may claim a larger block
      - hipMemGetInfo: {free: {out: before}, total: {out: total}}
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: 4, height: 4, depth: 4}}
      - hipMemGetInfo: {free: {out: during}, total: {out: same}}
      - hipFree: {ptr: box.ptr}
      - hipMemGetInfo: {free: {out: after}, total: {out: total}}
      - check: before < total == same and during < total
      - {when: target == 'virtual', check: during < before == after}  # other processes may share a real device
