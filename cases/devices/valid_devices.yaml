title: Until a thread has chosen a device, it uses the first of its valid ones
tags: [devices]
skip: {when: "platform == 'amd' and hip_version < (7, 1)", reason: hip-tests asks this of HIP 7.1 and later}
kernels: [common.hip]
blocks:
  expect_device:
    parameters: [expected]
    steps:
      - hipGetDevice: {deviceId: {out: current}}
      - check: current == expected
      - create_buffer: {name: data, memory: device, dtype: int32, count: 64, init: 5, device: current}
      - launch: {function: scale<int>, grid: 1, block: 64, args: [data, 2, 64]}
      - check_buffer: {buffer: data, equals: 10}
sections:
  - name: all the devices
    origin: Contract_DeviceLifecycle_SetValidDevices_AcceptsFullDeviceList
    steps:
      - hipSetValidDevices: {device_arr: "[d for d in range(device_count)]", len: device_count}
      - use: {block: expect_device, with: {expected: 0}}
  - name: only the first entries count, each time on a new thread
    origin: Unit_hipSetValidDevices_Positive_Cases
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - threads:
          for: list
          in:
            - {devices: nullptr, length: 0, first: 0}
            - {devices: [1, 0], length: 0, first: 0}
            - {devices: [0], length: 1, first: 0}
            - {devices: [1, 0], length: 1, first: 1}
            - {devices: [1, device_count], length: 1, first: 1}
            - {devices: [1, 0], length: 2, first: 1}
          steps:
            - hipGetDevice: {deviceId: {out: before}}
            - check: before == 0
            - hipSetValidDevices: {device_arr: list.devices, len: list.length}
            - use: {block: expect_device, with: {expected: list.first}}
  - name: a choice is kept
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: 1}
      - hipSetValidDevices: {device_arr: [0], len: 1}
      - use: {block: expect_device, with: {expected: 1}}
  - name: bad lists
    origin: [Unit_hipSetValidDevices_Negative, Unit_hipSetValidDevices_Negative_Length_Lessthan_DeviceArrSize]
    steps:
      - threads:
          times: 1
          steps:
            - {hipSetValidDevices: {device_arr: nullptr, len: 1}, expect_error: hipErrorInvalidValue}
            - {hipSetValidDevices: {device_arr: [0], len: -1}, expect_error: hipErrorInvalidValue}
            - hipSetValidDevices: {device_arr: "[0 for d in range(device_count + 2)]", len: device_count + 2}
              expect_error: hipErrorInvalidValue
            - {hipSetValidDevices: {device_arr: [device_count, 0], len: 1}, expect_error: hipErrorInvalidDevice}
