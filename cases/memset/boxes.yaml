title: A 2D or 3D memset sets its box, of any size and anywhere, and nothing else
tags: [memory]
include: [set.blocks.yaml]
matrix: {later: [false, true]}
blocks:
  set_and_check:
    parameters: [at, size, value]
    steps:
      - use: {block: set_box, with: {at: [0, 0, 0], size: shape, value: 1}}
      - use: {block: set_box, with: {at: at, size: size, value: value}}
      - {when: later, synchronize: s}
      - use: {block: locate, with: {at: at, size: size}}
      - check_buffer: {buffer: data, equals: "where(inside, value, 1)"}
  allocate:
    steps:
      - when: not flat
        hipMalloc3D: {pitchedDevPtr: {out: box}, extent: {width: "shape[2]", height: "shape[1]", depth: "shape[0]"}}
      - {when: not flat, let: {p: box.ptr, step: box.pitch}}
      - {when: flat, hipMallocPitch: {ptr: {out: p}, pitch: {out: step}, width: "shape[2]", height: "shape[1]"}}
      - view_buffer: {name: data, at: p, memory: pitched, dtype: uint8, count: shape, pitch: step}
      - let: {start: p}
steps:
  - create_stream: own
  - let: {s: own}
sections:
  - name: a whole rectangle
    origin:
      - Unit_hipMemset2D_BasicFunctional
      - Unit_hipMemset2DAsync_BasicFunctional
      - Unit_hipMemsetFunctional_ZeroValue_2D
      - Unit_hipMemsetFunctional_SmallSize_2D
      - Contract_DriverMemset2D_RuntimeMemset2D_FillsRegion
      - Contract_DriverMemsetAsync2D3D_Memset2DAsync_FillsRegion_VisibleAfterSync
    matrix: {shape: [[1, 1, 1], [1, 8, 128], [1, 8, 256]]}
    let: {flat: true}
    steps:
      - use: allocate
      - use: {block: set_and_check, with: {at: [0, 0, 0], size: shape, value: 0x24}}
      - use: {block: set_and_check, with: {at: [0, 0, 0], size: shape, value: 0}}
  - name: a corner of a rectangle, or nothing
    origin: [Unit_hipMemset2D_UniqueWidthHeight, Unit_hipMemsetFunctional_PartialSet_2D, Unit_hipMemsetFunctional_ZeroSize_2D]
    matrix: {size: [[1, 4, 4], [1, 19, 39], [1, 12, 92], [1, 0, 20], [1, 20, 0], [1, 0, 0]]}
    let: {flat: true, shape: [1, 20, 100]}
    steps:
      - use: allocate
      - use: {block: set_and_check, with: {at: [0, 0, 0], size: size, value: 0x26}}
  - name: a whole box
    origin:
      - Unit_hipMemset3D_BasicFunctional
      - Unit_hipMemset3DAsync_BasicFunctional
      - Unit_hipMemset3D_MemsetMaxValue
      - Unit_hipMemset3DAsync_MemsetMaxValue
      - Unit_hipMemsetFunctional_ZeroValue_3D
      - Unit_hipMemsetFunctional_SmallSize_3D
      - Contract_DriverMemsetAsync2D3D_Memset3DAsync_FillsExtent_VisibleAfterSync
    matrix: {shape: [[1, 1, 1], [3, 4, 128], [3, 4, 256]]}
    let: {flat: false}
    steps:
      - use: allocate
      - use: {block: set_and_check, with: {at: [0, 0, 0], size: shape, value: 0}}
      - use: {block: set_and_check, with: {at: [0, 0, 0], size: shape, value: 0xFF}}
      - let: {s: hipStreamPerThread}
      - use: {block: set_and_check, with: {at: [0, 0, 0], size: shape, value: 0xFF}}
  - name: an empty box
    origin: [Unit_hipMemset3D_MemsetWithExtent, Unit_hipMemset3DAsync_MemsetWithExtent, Unit_hipMemsetFunctional_ZeroSize_3D]
    let: {flat: false, shape: [3, 4, 10]}
    steps:
      - use: allocate
      - repeat:
          for: kept
          times: 7
          steps:
            - let: {size: "[3 * (kept // 4), 4 * (kept // 2 % 2), 10 * (kept % 2)]"}
            - use: {block: set_and_check, with: {at: [0, 0, 0], size: size, value: 2}}
  - name: a part of a box
    origin:
      - Unit_hipMemsetFunctional_PartialSet_3D
      - Unit_hipMemset3D_SeekSetSlice
      - Unit_hipMemset3DAsync_SeekSetSlice
      - Unit_hipMemset3D_SeekSetArrayPortion
      - Unit_hipMemset3DAsync_SeekSetArrayPortion
    matrix:
      part:
        - {at: [0, 0, 0], size: [3, 4, 22]}
        - {at: [0, 0, 0], size: [1, 1, 8]}
        - {at: [3, 0, 0], size: [1, 6, 30]}
        - {at: [1, 2, 10], size: [2, 3, 10]}
    let: {flat: false, shape: [5, 6, 30]}
    steps:
      - use: allocate
      - use: {block: set_and_check, with: {at: part.at, size: part.size, value: 2}}
  - name: some rows of each slice, where the rows have no padding
    let: {flat: false, shape: [2, 4, 512]}
    steps:
      - use: allocate
      - use: {block: set_and_check, with: {at: [0, 0, 0], size: [2, 3, 512], value: 2}}
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: the box is set as one run of bytes}
  - name: on a peer's memory
    origin: [Unit_hipMemset3D_RegressInLoop, Unit_hipMemset3DAsync_RegressInLoop]
    skip: {when: device_count < 2, reason: needs two devices}
    let: {flat: false, shape: [2, 4, 100]}
    steps:
      - repeat:
          for: d
          times: 2
          steps:
            - hipSetDevice: {deviceId: 1 - d}
            - use: allocate
            - hipSetDevice: {deviceId: d}
            - hipDeviceEnablePeerAccess: {peerDeviceId: 1 - d, flags: 0}
            - create_stream: local
            - let: {s: local}
            - repeat: {times: 2, steps: [use: {block: set_and_check, with: {at: [0, 0, 0], size: shape, value: 2}}]}
