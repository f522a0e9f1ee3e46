title: Copies bring a kernel its operands and fetch its result
tags: [memory]
kernels: [common.hip]
include: [linear.blocks.yaml, sum.blocks.yaml]
let: {n: 64, up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost, across: hipMemcpyDeviceToDevice, staging: "'host'"}
sections:
  - name: on one stream
    origin:
      - Unit_hipMemcpy_KernelLaunch
      - Unit_hipMemcpyAsync_KernelLaunch
      - Unit_hipMemcpyWithStream_TestWithOneStream
      - Unit_hipMemcpyWithStream_TestkindDtoH
    matrix: {call: [plain, async, with_stream], T: [int32, float32, float64]}
    steps:
      - use: operands
      - use: upload
      - use: check_sum
  - name: with no direction
    origin: Unit_hipMemcpyWithStream_TestkindDefault
    matrix: {call: [with_stream], T: [int32]}
    steps:
      - let: {up: hipMemcpyDefault, down: hipMemcpyDefault}
      - use: operands
      - use: upload
      - use: check_sum
  - name: on two streams at once, of one device or of two
    origin: [Unit_hipMemcpyWithStream_TestwithTwoStream, Unit_hipMemcpyWithStream_TestOnMultiGPUwithOneStream]
    matrix: {call: [with_stream], T: [int32], second: [0, 1]}
    skip: {when: second >= device_count, reason: needs two devices}
    steps:
      - use: two_sums
  - name: handed on to another stream, of the same device or of another
    origin:
      - Unit_hipMemcpyWithStream_TestDtoDonSameDevice
      - Unit_hipMemcpyWithStream_TestkindDtoD
      - Unit_hipMemcpyWithStream_TestkindDefaultForDtoD
    matrix: {call: [with_stream], T: [int32], second: [0, 1], kind: [across, hipMemcpyDefault]}
    skip: {when: second >= device_count, reason: needs two devices}
    steps:
      - use: hand_on
  - name: handed on to a peer by the driver's functions
    origin: [Unit_hipMemcpyDtoD_Basic, Unit_hipMemcpyDtoDAsync_Basic]
    matrix: {call: [driver, driver_async], T: [float64], second: [1], kind: [across]}
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipDeviceEnablePeerAccess: {peerDeviceId: 1, flags: 0}
      - use: hand_on
  - name: handed on to another device through pinned or registered memory
    origin: [Unit_hipMemcpy_PinnedRegMemWithKernelLaunch, Unit_hipMemcpyAsync_PinnedRegMemWithKernelLaunch]
    matrix: {call: [plain, async], T: [float32], memory: [pinned, host]}
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - let: {staging: memory}
      - use: operands
      - repeat:
          for: p
          in: [ptr(left), ptr(right), ptr(out)]
          steps: [{when: memory == 'host', hipHostRegister: {hostPtr: p, sizeBytes: 4 * n, flags: hipHostRegisterDefault}}]
      - use: upload
      - use: check_sum
      - repeat: {for: h, in: [left, right, out], steps: [write_buffer: {buffer: h, value: 0}]}
      - hipSetDevice: {deviceId: 1}
      - hipMemcpy: {dst: left, src: a, sizeBytes: 4 * n, kind: down}
      - hipMemcpy: {dst: right, src: b, sizeBytes: 4 * n, kind: down}
      - use: {block: device_side, with: {d: 1}}
      - use: upload
      - use: check_sum
  - name: on one thread after another, after a reset
    origin: Unit_hipMemcpy_MultiThreadWithSerialization
    matrix: {call: [plain], T: [float32]}
    steps:
      - hipDeviceReset: {}
      - repeat:
          for: memory
          in: "['pinned', 'pinned', 'host', 'host']"
          steps:
            - let: {staging: memory}
            - use: operands
            - threads: {times: 1, steps: [use: upload, use: check_sum]}
