title: A box goes from linear memory through two arrays and back, by the runtime's copies and the driver's
tags: [array]
include: [copies.blocks.yaml]
skip: {when: not device.maxTexture1D, reason: the device has no images}
blocks:
  # Makes `input`, `output` and two arrays of this shape on device 0, and goes on on the device `current`.
  prepare:
    parameters: [shape, current]
    steps:
      - let: {numbers: "random(shape, 0, 100)", height: "shape[-2]"}
      - create_buffer: {name: input, memory: place, dtype: T, count: shape, init: numbers}
      - create_buffer: {name: output, memory: place, dtype: T, count: shape, init: 101}
      - create_array: {name: first, like: input}
      - create_array: {name: second, like: input}
      - hipSetDevice: {deviceId: current}
      - use: {block: choose_stream}
      - let:
          on_device: place == 'pitched'
          linear: hipMemoryTypeDevice if on_device else hipMemoryTypeHost
          bytes: shape[-1] * sizeof(T)
  by_the_runtime:
    steps:
      - let:
          box: {width: "shape[2]", height: height, depth: "shape[0]"}
          inward: hipMemcpyDeviceToDevice if on_device else hipMemcpyHostToDevice
          outward: hipMemcpyDeviceToDevice if on_device else hipMemcpyDeviceToHost
      - use: {block: runtime_copy, with: {copy: {srcPtr: pitched_ptr(input), dstArray: first, extent: box, kind: inward}}}
      - use: {block: runtime_copy, with: {copy: {srcArray: first, dstArray: second, extent: box, kind: hipMemcpyDeviceToDevice}}}
      - use: {block: runtime_copy, with: {copy: {srcArray: second, dstPtr: pitched_ptr(output), extent: box, kind: outward}}}
      - hipStreamSynchronize: {stream: s}
      - check_buffer: {buffer: output, equals: numbers}
  by_the_driver:
    steps:
      - repeat:
          for: leg
          in:
            - {srcMemoryType: linear, srcHost: ptr(input), srcDevice: ptr(input), srcPitch: pitch(input), srcHeight: height,
               dstMemoryType: hipMemoryTypeArray, dstArray: first, WidthInBytes: bytes, Height: height, Depth: "shape[0]"}
            - {srcMemoryType: hipMemoryTypeArray, srcArray: first,
               dstMemoryType: hipMemoryTypeArray, dstArray: second, WidthInBytes: bytes, Height: height, Depth: "shape[0]"}
            - {dstMemoryType: linear, dstHost: ptr(output), dstDevice: ptr(output), dstPitch: pitch(output), dstHeight: height,
               srcMemoryType: hipMemoryTypeArray, srcArray: second, WidthInBytes: bytes, Height: height, Depth: "shape[0]"}
          steps:
            - use: {block: driver_copy, with: {copy: leg}}
      - hipStreamSynchronize: {stream: s}
      - check_buffer: {buffer: output, equals: numbers}
sections:
  - name: the runtime's
    origin:
      - Unit_hipMemcpy3D_Basic
      - Unit_hipMemcpy3D_Positive_Array
      - Unit_hipMemcpy3DAsync_Basic
      - Unit_hipMemcpy3DAsync_Positive_Array
      - Contract_Array3D_Memcpy3DToArrayAndBack_RoundTripsBytes
    matrix:
      place: [host, pinned, pitched]
      T: "['int32', 'uint32', 'float32', 'uint8'] if place == 'host' else ['int32']"
      call: [blocking, per_thread, created]
    steps:
      - let: {shape: [3, 5, 13]}
      - use: {block: prepare, with: {shape: shape, current: 0}}
      - use: {block: by_the_runtime}
  - name: the driver's
    origin:
      - Unit_hipDrvMemcpy3D_MultipleDataTypes
      - Unit_hipDrvMemcpy3D_Positive_Array
      - Unit_hipDrvMemcpy3DAsync_MultipleDataTypes
      - Unit_hipDrvMemcpy3DAsync_Positive_Array
    matrix:
      place: [host, pinned, pitched]
      T: "['uint8', 'int32', 'float32'] if place == 'host' else ['int32']"
      call: [blocking, created]
    steps:
      - let: {shape: [3, 5, 13]}
      - use: {block: prepare, with: {shape: shape, current: 0}}
      - use: {block: by_the_driver}
  - name: the driver's, in a plane
    origin: [Unit_hipMemcpyParam2D_Positive_Array, Unit_hipMemcpyParam2DAsync_Positive_Array]
    matrix: {place: [pinned, pitched], T: [int32], call: [blocking, created]}
    steps:
      - use: {block: prepare, with: {shape: [5, 13], current: 0}}
      - repeat:
          for: leg
          in:
            - {srcMemoryType: linear, srcHost: ptr(input), srcDevice: ptr(input), srcPitch: pitch(input),
               dstMemoryType: hipMemoryTypeArray, dstArray: first, WidthInBytes: bytes, Height: 5}
            - {srcMemoryType: hipMemoryTypeArray, srcArray: first,
               dstMemoryType: hipMemoryTypeArray, dstArray: second, WidthInBytes: bytes, Height: 5}
            - {dstMemoryType: linear, dstHost: ptr(output), dstDevice: ptr(output), dstPitch: pitch(output),
               srcMemoryType: hipMemoryTypeArray, srcArray: second, WidthInBytes: bytes, Height: 5}
          steps:
            - use: {block: planar_copy, with: {copy: leg}}
      - hipStreamSynchronize: {stream: s}
      - check_buffer: {buffer: output, equals: numbers}
  - name: long in each dimension, on each device
    origin:
      - Unit_hipMemcpy3D_multiDevice_Basic_Size_Test
      - Unit_hipMemcpy3DAsync_Basic_Size_Test
      - Unit_hipDrvMemcpy3D_multiDevice_Basic_Size_Test
      - Unit_hipDrvMemcpy3DAsync_multiDevice_Basic_Size_Test
    matrix: {place: [host], T: [int32], call: [blocking, created], shape: [[2, 2, 256], [2, 256, 2], [256, 2, 2]]}
    steps:
      - repeat:
          for: ordinal
          times: device_count
          steps:
            - hipSetDevice: {deviceId: ordinal}
            - use: {block: prepare, with: {shape: shape, current: ordinal}}
            - use: {block: by_the_runtime}
            - write_buffer: {buffer: output, value: 101}
            - use: {block: by_the_driver}
  - name: while another device is current
    origin:
      - Unit_hipMemcpy3D_multiDevice-OnPeerDevice
      - Unit_hipMemcpy3DAsync_multiDevice-D2D
      - Unit_hipMemcpy3DAsync_multiDevice-DiffStream
      - Unit_hipDrvMemcpy3D_Host2ArrayDeviceContextChange
      - Unit_hipDrvMemcpy3DAsync_Host2ArrayDeviceContextChange
    matrix: {place: [host], T: [float32], call: [blocking, created], api: [runtime, driver]}
    skip: {when: device_count < 2, reason: it needs two devices}
    steps:
      - let: {shape: [3, 5, 13]}
      - use: {block: prepare, with: {shape: shape, current: 1}}
      - {use: {block: by_the_runtime}, when: api == 'runtime'}
      - {use: {block: by_the_driver}, when: api == 'driver'}
  - name: a part, from one place to another
    matrix: {place: [host, pinned, pitched], T: [int16], call: [blocking]}
    steps:
      - use: {block: prepare, with: {shape: [3, 5, 13], current: 0}}
      - let: {box: {width: 4, height: 3, depth: 2}, kind: hipMemcpyDefault}
      - hipMemcpy3D: {p: {srcPtr: pitched_ptr(input), dstArray: first, dstPos: {x: 9, y: 2, z: 1}, extent: box, kind: kind}}
      - hipMemcpy3D:
          p: {srcArray: first, srcPos: {x: 9, y: 2, z: 1}, dstArray: second, dstPos: {x: 1, y: 1}, extent: box, kind: kind}
      - hipMemcpy3D: {p: {srcArray: second, srcPos: {x: 1, y: 1}, dstPtr: pitched_ptr(output), extent: box, kind: kind}}
      - let: {at: "reshape(arange(195), [3, 5, 13])"}
      - check_buffer: {buffer: output, equals: "where((at % 13 < 4) & (at % 65 < 39) & (at < 130), numbers, 101)"}
  - name: layers of one row, by the driver
    matrix: {place: [host], T: [int32], call: [blocking]}
    steps:
      - let: {shape: [3, 1, 13]}
      - use: {block: prepare, with: {shape: shape, current: 0}}
      - create_array: {name: first, like: input, layered: true}
      - create_array: {name: second, like: input, layered: true}
      - use: {block: by_the_driver}
        xfail: {when: platform == 'amd', code: hipErrorInvalidValue, reason: the layers are sought in the height, last_seen: 7.2}
