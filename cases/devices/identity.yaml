title: A device's name, memory, capability, UUID and bus address agree with its properties
tags: [devices]
matrix: {d: [0, 1]}
skip: {when: d >= device_count, reason: needs two devices}
steps:
  - hipGetDeviceProperties: {prop: {out: properties}, deviceId: d}
sections:
  - name: its name
    origin:
      - Unit_hipDeviceGetName_CheckPropName
      - Contract_Device_GetProperties_SucceedsForCurrentDevice
      - Contract_Device_Name_IsNonEmpty
      - Contract_Context_DeviceGet_ReturnsHandleForOrdinalZero
    steps:
      - hipDeviceGet: {device: {out: handle}, ordinal: d}
      - hipDeviceGetName: {name: {out: name, count: 256}, len: 256, device: handle}
      - check: name == properties.name and name != ''
  - name: its name is cut to fit
    origin: Unit_hipDeviceGetName_PartialFill
    buffers:
      whole: {memory: host, dtype: uint8, count: 256}
      part: {memory: host, dtype: uint8, count: 256, init: 1}
    steps:
      - hipDeviceGetName: {name: ptr(whole), len: 256, device: d}
      - hipDeviceGetName: {name: ptr(part), len: 5, device: d}
      - check_buffer: {buffer: part, equals: "where(arange(256) < 4, whole, where(arange(256) == 4, 0, 1))"}
  - name: its memory, before and after it is selected
    origin:
      - Unit_hipDeviceTotalMem_ValidateTotalMem
      - Unit_hipDeviceTotalMem_NonSelectedDevice
      - Contract_Device_TotalGlobalMem_IsPositive
      - Contract_Context_DeviceTotalMem_MatchesProperties
    steps:
      - hipDeviceTotalMem: {bytes: {out: bytes}, device: d}
      - hipSetDevice: {deviceId: d}
      - hipMemGetInfo: {free: {out: free}, total: {out: total}}
      - check: bytes == properties.totalGlobalMem and bytes == total and bytes > 0
  - name: its compute capability
    origin:
      - Unit_hipDeviceComputeCapability_ValidateVersion
      - Contract_Context_DeviceComputeCapability_IsPositive
      - Contract_Device_MultiProcessorCount_IsPositive
      - Contract_Device_WarpSize_IsPositive
    steps:
      - hipDeviceComputeCapability: {major: {out: major}, minor: {out: minor}, device: d}
      - check: major == properties.major and minor == properties.minor and major > 0 and minor >= 0
      - check: properties.multiProcessorCount > 0 and properties.warpSize in [32, 64]
  - name: its UUID
    origin:
      - Unit_hipDeviceGetUuid_Positive
      - Unit_hipDeviceGetUuid_VerifyUuidFrm_hipGetDeviceProperties
      - Contract_Context_DeviceGetUuidAndPciBusId_Succeed
    steps:
      - hipDeviceGetUuid: {uuid: {out: uuid}, device: d}
      - check: uuid.bytes == properties.uuid.bytes and uuid.bytes != ''
  - name: its bus address leads back to it
    origin:
      - Unit_hipDeviceGetByPCIBusId_Functional
      - Unit_hipDeviceGetPCIBusId_Check_PciBusID_WithAttr
      - Contract_Context_DeviceGetUuidAndPciBusId_Succeed
      - Contract_DeviceIdentity_GetByPCIBusId_RoundTripsWithGetPCIBusId
      - Unit_hipDeviceGetPCIBusId_Functional
    buffers:
      address: {memory: host, dtype: uint8, count: 20}
    steps:
      - hipDeviceGetPCIBusId: {pciBusId: ptr(address), len: 13, device: d}
      - hipDeviceGetAttribute: {pi: {out: bus}, attr: hipDeviceAttributePciBusId, deviceId: d}
      # The bus is the two hexadecimal digits after "dddd:", in either case.
      - let: {digits: "address[5:7] % 16 + 9 * (address[5:7] // 64)"}
      - check: 16 * digits[0] + digits[1] == bus
      - hipDeviceGetByPCIBusId: {device: {out: found}, pciBusId: ptr(address)}
      - check: found == d
  - name: a bus address that does not fit is cut and refused
    origin: Unit_hipDeviceGetPCIBusId_Negative_PartialFill
    buffers:
      whole: {memory: host, dtype: uint8, count: 20}
      part: {memory: host, dtype: uint8, count: 20, init: 1}
    steps:
      - hipDeviceGetPCIBusId: {pciBusId: ptr(whole), len: 20, device: d}
      - {hipDeviceGetPCIBusId: {pciBusId: ptr(part), len: 6, device: d}, expect_error: hipErrorInvalidValue}
      - check_buffer: {buffer: part, equals: "where(arange(20) < 5, whole, where(arange(20) == 5, 0, 1))"}
