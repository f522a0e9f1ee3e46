title: Graph memory is counted only for real devices, and only its high marks can be reset
tags: [graph_memory]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
origin:
  - Unit_hipDeviceGetGraphMemAttribute_Negative
  - Unit_hipDeviceGetGraphMemAttribute_Negative_Parameters
  - Unit_hipDeviceSetGraphMemAttribute_Negative
  - Unit_hipDeviceSetGraphMemAttribute_Negative_Parameters
  - Unit_hipDeviceGraphMemTrim_Negative_Parameters
let:
  high: hipGraphMemAttrUsedMemHigh
sections:
  - name: no such device
    matrix:
      ordinal: [-1, device_count, 0x7fffffff]
    steps:
      - hipDeviceGetGraphMemAttribute: {device: ordinal, attr: high, value: {out: bytes, type: size_t}}
        expect_error: hipErrorInvalidDevice
      - hipDeviceSetGraphMemAttribute: {device: ordinal, attr: high, value: {type: size_t, init: 0}}
        expect_error: hipErrorInvalidDevice
      - hipDeviceGraphMemTrim: {device: ordinal}
        expect_error: hipErrorInvalidDevice
  - name: no such attribute
    matrix:
      attr: [7, 99]
    steps:
      - hipDeviceGetGraphMemAttribute: {device: 0, attr: attr, value: {out: bytes, type: size_t}}
        expect_error: hipErrorInvalidValue
      - hipDeviceSetGraphMemAttribute: {device: 0, attr: attr, value: {type: size_t, init: 0}}
        expect_error: hipErrorInvalidValue
  - name: a null value
    steps:
      - hipDeviceGetGraphMemAttribute: {device: 0, attr: high, value: nullptr}
        expect_error: hipErrorInvalidValue
      - hipDeviceSetGraphMemAttribute: {device: 0, attr: hipGraphMemAttrUsedMemCurrent, value: nullptr}
        expect_error: hipErrorInvalidValue
  - name: setting a current amount
    matrix:
      attr: [hipGraphMemAttrUsedMemCurrent, hipGraphMemAttrReservedMemCurrent]
    steps:
      - hipDeviceSetGraphMemAttribute: {device: 0, attr: attr, value: {type: size_t, init: 0}}
        expect_error: hipErrorInvalidValue
      - hipDeviceSetGraphMemAttribute: {device: 0, attr: attr, value: {type: size_t, init: -1}}
        expect_error: hipErrorInvalidValue
      - hipDeviceSetGraphMemAttribute: {device: 0, attr: attr, value: -1}
        expect_error: hipErrorInvalidValue
  - name: setting a high mark to anything but zero
    matrix:
      attr: [hipGraphMemAttrUsedMemHigh, hipGraphMemAttrReservedMemHigh]
    steps:
      - hipDeviceSetGraphMemAttribute: {device: 0, attr: attr, value: {type: size_t, init: 1}}
        expect_error: hipErrorInvalidValue
      - hipDeviceSetGraphMemAttribute: {device: 0, attr: attr, value: {type: size_t, init: 0}}
