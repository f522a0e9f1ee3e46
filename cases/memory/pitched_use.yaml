title: Pitched memory of any shape can be set, copied and read by kernels
tags: [memory]
kernels: [common.hip]
blocks:
  check_all_of_it:
    steps:
      - view_buffer: {name: data, at: p, memory: pitched, dtype: uint8, count: shape, pitch: step}
      - create_buffer: {name: out, memory: host, dtype: uint8, count: shape}
      - hipMemset3D: {pitchedDevPtr: pitched_ptr(data), value: 1, extent: extent(data)}
      - hipMemcpy3D:
          p: {srcPtr: pitched_ptr(data), dstPtr: pitched_ptr(out), extent: extent(data), kind: hipMemcpyDeviceToHost}
      - check_buffer: {buffer: out, equals: 1}
sections:
  - name: a box
    origin: [Unit_hipMalloc3D_ValidatePitch, Contract_AsyncCopy3D_Memset3D_FillsExtent_VisibleAfterCopyBack]
    matrix: {shape: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0], [1, 1, 1], [3, 5, 257], [2, 7, 1000]]}
    steps:
      - hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: "shape[2]", height: "shape[1]", depth: "shape[0]"}}
      - let: {p: box.ptr, step: box.pitch}
      - {when: prod(shape) > 0, use: check_all_of_it}
      - {when: prod(shape) == 0, check: p == 0}
      - hipFree: {ptr: p}
  - name: a rectangle
    origin: Unit_hipMallocPitch_ValidatePitch
    matrix: {shape: [[1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 5, 257], [1, 7, 1000]]}
    steps:
      - hipMallocPitch: {ptr: {out: p}, pitch: {out: step, init: 0}, width: "shape[2]", height: "shape[1]"}
      - {when: prod(shape) > 0, use: check_all_of_it}
      - {when: prod(shape) == 0, check: p == 0}
      - hipFree: {ptr: p}
  - name: a rectangle of the driver's
    origin: Unit_hipMemAllocPitch_ValidatePitch
    matrix: {shape: [[1, 5, 257], [1, 7, 1000]], element: [4, 8, 16]}
    steps:
      - hipMemAllocPitch:
          {dptr: {out: p}, pitch: {out: step}, widthInBytes: "shape[2]", height: "shape[1]", elementSizeBytes: element}
      - use: check_all_of_it
  - name: the driver's, with bad arguments
    origin: [Unit_hipMemAllocPitch_Negative, Contract_DriverPitchedMemory_RejectsInvalidArgs]
    steps:
      - repeat:
          for: bad
          in: [[1, 1, 0], [1, 1, 7], [1, 1, 12], [1, 1, 17], [0, 1, 4], [1, 0, 4], [SIZE_MAX, 1, 4]]
          steps:
            - hipMemAllocPitch:
                {dptr: {out: p}, pitch: {out: step}, widthInBytes: "bad[0]", height: "bad[1]", elementSizeBytes: "bad[2]"}
              expect_error: hipErrorInvalidValue
      - hipMemAllocPitch: {dptr: nullptr, pitch: {out: step}, widthInBytes: 1, height: 1, elementSizeBytes: 4}
        expect_error: hipErrorInvalidValue
      - hipMemAllocPitch: {dptr: {out: p}, pitch: nullptr, widthInBytes: 1, height: 1, elementSizeBytes: 4}
        expect_error: hipErrorInvalidValue
      - hipMemAllocPitch: {dptr: {out: p}, pitch: {out: step}, widthInBytes: 1, height: SIZE_MAX, elementSizeBytes: 4}
        expect_error: hipErrorOutOfMemory
  - name: from one rectangle to another, by a copy or by a kernel
    origin: [Unit_hipMallocPitch_Memcpy2D, Unit_hipMallocPitch_KernelLaunch]
    matrix: {T: [int32, float64], kernel: [false, true]}
    let: {x: "reshape(arange(24), [3, 8])"}
    buffers:
      input: {memory: host, dtype: T, count: [3, 8], init: x}
      a: {memory: pitched, dtype: T, count: [4, 10]}
      b: {memory: pitched, dtype: T, count: [4, 10]}
      out: {memory: host, dtype: T, count: [3, 8]}
    steps:
      - let: {width: pitch(input)}
      - hipMemcpy2D: {dst: a, dpitch: pitch(a), src: input, spitch: width, width: width, height: 3, kind: hipMemcpyHostToDevice}
      - when: not kernel
        hipMemcpy2D: {dst: b, dpitch: pitch(b), src: a, spitch: pitch(a), width: width, height: 3, kind: hipMemcpyDeviceToDevice}
      - when: kernel
        repeat:
          for: y
          times: 3
          steps: [launch: {function: copy<T>, grid: 1, block: 8, args: [ptr(a) + y * pitch(a), ptr(b) + y * pitch(b), 8]}]
      - hipMemcpy2D: {dst: out, dpitch: width, src: b, spitch: pitch(b), width: width, height: 3, kind: hipMemcpyDeviceToHost}
      - check_buffer: {buffer: out, equals: x}
