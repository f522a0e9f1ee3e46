title: Queries about a device refuse bad arguments
origin:
  - Unit_hipDeviceGetName_NegTst
  - Unit_hipDeviceTotalMem_NegTst
  - Unit_hipDeviceComputeCapability_Negative
  - Unit_hipDeviceGetUuid_Negative
  - Unit_hipDeviceGetPCIBusId_NegTst
  - Unit_hipDeviceGetAttribute_NegTst
  - Unit_hipGetDeviceProperties_NegTst
tags: [devices]
sections:
  - name: no such device
    matrix: {negative: [true, false]}
    let: {bad: -1 if negative else device_count}
    steps:
      - {hipDeviceGetName: {name: {out: name, count: 256}, len: 256, device: bad}, expect_error: hipErrorInvalidDevice}
      - {hipDeviceTotalMem: {bytes: {out: bytes}, device: bad}, expect_error: hipErrorInvalidDevice}
      - {hipDeviceGetUuid: {uuid: {out: uuid}, device: bad}, expect_error: hipErrorInvalidDevice}
      - {hipGetDeviceProperties: {prop: {out: properties}, deviceId: bad}, expect_error: hipErrorInvalidDevice}
      - hipDeviceComputeCapability: {major: {out: major}, minor: {out: minor}, device: bad}
        expect_error: hipErrorInvalidDevice
      - hipDeviceGetPCIBusId: {pciBusId: {out: address, count: 20}, len: 20, device: bad}
        expect_error: hipErrorInvalidDevice
      - hipDeviceGetAttribute: {pi: {out: bus}, attr: hipDeviceAttributePciBusId, deviceId: bad}
        expect_error: hipErrorInvalidDevice
  - name: nowhere to put the answer
    steps:
      - {hipDeviceGetName: {name: nullptr, len: 256, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipDeviceTotalMem: {bytes: nullptr, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetUuid: {uuid: nullptr, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipGetDeviceProperties: {prop: nullptr, deviceId: 0}, expect_error: hipErrorInvalidValue}
      - hipDeviceComputeCapability: {major: nullptr, minor: {out: minor}, device: 0}
        expect_error: hipErrorInvalidValue
      - hipDeviceComputeCapability: {major: {out: major}, minor: nullptr, device: 0}
        expect_error: hipErrorInvalidValue
      - {hipDeviceGetPCIBusId: {pciBusId: nullptr, len: 20, device: 0}, expect_error: hipErrorInvalidValue}
      - hipDeviceGetAttribute: {pi: nullptr, attr: hipDeviceAttributePciBusId, deviceId: 0}
        expect_error: hipErrorInvalidValue
  - name: no room for the text
    matrix: {length: [0, -1]}
    steps:
      - hipDeviceGetPCIBusId: {pciBusId: {out: address, count: 20}, len: length, device: 0}
        expect_error: hipErrorInvalidValue
      - hipDeviceGetName: {name: {out: name, count: 256}, len: length, device: 0}
        expect_error: hipErrorInvalidValue
        when: platform == 'amd'
  - name: an unknown attribute
    steps:
      - {hipDeviceGetAttribute: {pi: {out: value}, attr: -1, deviceId: 0}, expect_error: hipErrorInvalidValue}
  - name: looking up a bus address that is missing or malformed
    origin:
      - Unit_hipDeviceGetByPCIBusId_NegativeNullChk
      - Unit_hipDeviceGetByPCIBusId_NegativeInputString
      - Contract_DeviceIdentity_GetByPCIBusId_InvalidString_IsRejected
      - Contract_DeviceIdentity_GetByPCIBusId_NullArgs_AreRejected
    buffers:
      empty: {memory: host, dtype: uint8, count: 1, init: 0}
    steps:
      - {hipDeviceGetByPCIBusId: {device: nullptr, pciBusId: ptr(empty)}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetByPCIBusId: {device: {out: d}, pciBusId: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetByPCIBusId: {device: {out: d}, pciBusId: ptr(empty)}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetByPCIBusId: {device: {out: d}, pciBusId: {text: "0000:"}}, expect_error: hipErrorInvalidValue}
  - name: looking up a bus address that has no device
    origin: Unit_hipDeviceGetByPCIBusId_WrongBusID
    steps:
      - hipDeviceGetByPCIBusId: {device: {out: d}, pciBusId: {text: "7ffe:fe:1f.0"}}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidDevice}
