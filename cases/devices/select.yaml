title: Each thread has a current device
tags: [devices]
sections:
  - name: selecting each device
    origin: [Unit_hipSetDevice_BasicSetGet, Contract_Runtime_SetCurrentDevice_RoundTripsThroughGetDevice]
    matrix: {ordinal: [0, 1]}
    skip: {when: ordinal >= device_count, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: ordinal}
      - hipGetDevice: {deviceId: {out: current}}
      - hipDeviceGet: {device: {out: handle}, ordinal: ordinal}
      - check: current == ordinal and handle == ordinal
  - name: threads that each use every device
    origin: Unit_hipGetSetDevice_MultiThreaded
    buffers:
      results: {memory: host, dtype: uint8, count: 4 * device_count}
    steps:
      - threads:
          for: t
          in: arange(4)
          steps:
            - repeat:
                for: d
                in: arange(device_count)
                steps:
                  - hipSetDevice: {deviceId: d}
                  - hipGetDevice: {deviceId: {out: "current[t]"}}
                  - hipDeviceGet: {device: {out: "handles[t]"}, ordinal: d}
                  - check: current[t] == d and handles[t] == d
                  - hipMalloc: {ptr: {out: "cells[t]"}, size: 1}
                  - hipMemset: {dst: "cells[t]", value: 10 + 4 * d + t, sizeBytes: 1}
                  - memcpy: {dst: ptr(results) + 4 * d + t, src: "cells[t]", bytes: 1, kind: hipMemcpyDeviceToHost}
                  - hipFree: {ptr: "cells[t]"}
      - check_buffer: {buffer: results, equals: 10 + arange(4 * device_count)}
  - name: one thread's choice does not move another's
    origin: Unit_hipSetGetDevice_Positive_Threaded_Basic
    skip: {when: device_count < 2, reason: needs two devices}
    steps:
      - hipSetDevice: {deviceId: 1}
      - threads:
          times: 1
          steps:
            - hipSetDevice: {deviceId: 0}
            - hipMalloc: {ptr: {out: address}, size: 256}
            - hipGetDevice: {deviceId: {out: there}}
      - hipGetDevice: {deviceId: {out: here}}
      - hipPointerGetAttribute:
          {data: {out: owner, type: int}, attribute: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, ptr: address}
      - check: here == 1 and there == 0 and owner == 0
  - name: choosing by properties
    origin: [Unit_hipChooseDevice_ValidateDevId, Contract_DeviceIdentity_ChooseDevice_ReturnsInRangeOrdinal]
    steps:
      - hipGetDeviceProperties: {prop: {out: wanted}, deviceId: 0}
      - hipChooseDevice: {device: {out: chosen}, prop: wanted}
      - check: 0 <= chosen < device_count
  - name: NULL arguments
    origin:
      - Unit_hipSetGetDevice_Negative
      - Unit_hipDeviceGet_Negative
      - Unit_hipChooseDevice_NegTst
      - Contract_DeviceIdentity_ChooseDevice_NullArgs_AreRejected
    steps:
      - {hipGetDevice: {deviceId: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGet: {device: nullptr, ordinal: 0}, expect_error: hipErrorInvalidValue}
      - {hipChooseDevice: {device: nullptr, prop: {major: 1}}, expect_error: hipErrorInvalidValue}
      - {hipChooseDevice: {device: {out: chosen}, prop: nullptr}, expect_error: hipErrorInvalidValue}
  - name: no such device
    origin: [Unit_hipSetGetDevice_Negative, Unit_hipDeviceGet_Negative]
    matrix: {negative: [true, false]}
    let: {bad: -1 if negative else device_count}
    steps:
      - {hipSetDevice: {deviceId: bad}, expect_error: hipErrorInvalidDevice}
      - {hipDeviceGet: {device: {out: handle}, ordinal: bad}, expect_error: hipErrorInvalidDevice}
  - name: hiding devices
    origin: Unit_hipGetDeviceCount_HideDevices
    skip: {when: platform == 'nvidia' or device_count < 2, reason: needs two of AMD's devices}
    matrix: {visible: [[0], [0, 1]]}
    steps:
      - process:
          env: {HIP_VISIBLE_DEVICES: visible}
          steps: [hipGetDeviceCount: {count: {out: count}}]
      - check: count == len(visible)
