blocks:
  # Sets `count` elements with the function that `call` names, or `later` with its twin for the stream `s`.
  set:
    parameters: [dst, value, count]
    steps:
      - {when: call == 'plain' and not later, hipMemset: {dst: dst, value: value, sizeBytes: count}}
      - {when: call == 'plain' and later, hipMemsetAsync: {dst: dst, value: value, sizeBytes: count, stream: s}}
      - {when: call == 'bytes' and not later, hipMemsetD8: {dest: dst, value: value, count: count}}
      - {when: call == 'bytes' and later, hipMemsetD8Async: {dest: dst, value: value, count: count, stream: s}}
      - {when: call == 'shorts' and not later, hipMemsetD16: {dest: dst, value: value, count: count}}
      - {when: call == 'shorts' and later, hipMemsetD16Async: {dest: dst, value: value, count: count, stream: s}}
      - {when: call == 'words' and not later, hipMemsetD32: {dest: dst, value: int32(value), count: count}}
      - {when: call == 'words' and later, hipMemsetD32Async: {dst: dst, value: int32(value), count: count, stream: s}}
  # Sets `size`, which is [depth, height, width], at `at` in the bytes `data` of that `shape` and `start`.
  # It uses hipMemset2D if `flat`.
  set_box:
    parameters: [at, size, value]
    steps:
      - let: {dst: "start + (at[0] * shape[1] + at[1]) * pitch(data) + at[2]"}
      - when: flat and not later
        hipMemset2D: {dst: dst, pitch: pitch(data), value: value, width: "size[2]", height: "size[1]"}
      - when: flat and later
        hipMemset2DAsync: {dst: dst, pitch: pitch(data), value: value, width: "size[2]", height: "size[1]", stream: s}
      - when: not flat and not later
        hipMemset3D:
          pitchedDevPtr: &target {ptr: dst, pitch: pitch(data), xsize: "shape[2]", ysize: "shape[1]"}
          value: value
          extent: &extent {width: "size[2]", height: "size[1]", depth: "size[0]"}
      - {when: not flat and later, hipMemset3DAsync: {pitchedDevPtr: *target, value: value, extent: *extent, stream: s}}
  # Names `inside`: which elements of `data` lie in that box.
  locate:
    parameters: [at, size]
    steps:
      - let:
          i: reshape(arange(prod(shape)), shape)
          z: i // (shape[1] * shape[2]) - at[0]
          y: i // shape[2] % shape[1] - at[1]
          x: i % shape[2] - at[2]
          inside: (0 <= z) & (z < size[0]) & (0 <= y) & (y < size[1]) & (0 <= x) & (x < size[2])
  # Registers `data` if its `place` says so, and names `start`: the address by which a device is to reach it.
  reach:
    steps:
      - {when: place.memory == 'host', hipHostRegister: {hostPtr: data, sizeBytes: sizeof(data), flags: hipHostRegisterDefault}}
      - let: {start: ptr(data)}
      - {when: place.mapped, hipHostGetDevicePointer: {devPtr: {out: start}, hstPtr: data, flags: 0}}
