title: The runtime starts, and reports its versions and its devices
tags: [devices]
sections:
  - name: starting
    origin:
      - Unit_hipInit_Positive
      - Contract_Runtime_InitZeroFlags_Succeeds
      - Contract_Runtime_GetDeviceCount_ReturnsPositiveCount
      - Contract_Runtime_GetDevice_ReturnsValidOrdinal
      - Contract_Device_CurrentOrdinal_IsWithinDeviceCount
    steps:
      - hipInit: {flags: 0}
      - hipGetDeviceCount: {count: {out: count}}
      - hipGetDevice: {deviceId: {out: current}}
      - check: count == device_count and 0 <= current < count
  - name: versions
    origin:
      - Unit_hipDriverGetVersion_Positive
      - Unit_hipRuntimeGetVersion_Positive
      - Contract_Runtime_RuntimeVersion_ReturnsPositiveVersion
      - Contract_Runtime_DriverVersion_ReturnsNonNegativeVersion
    steps:
      - hipDriverGetVersion: {driverVersion: {out: driver}}
      - hipRuntimeGetVersion: {runtimeVersion: {out: runtime}}
      - check: driver > 0 and runtime > 0
      - {check: "hip_version == (runtime // 10 ** 7, runtime // 10 ** 5 % 100)", when: platform == 'amd'}
  - name: bad arguments
    origin:
      [Unit_hipInit_Negative, Unit_hipDriverGetVersion_Negative, Unit_hipRuntimeGetVersion_Negative,
       Unit_hipGetDeviceCount_NegTst]
    steps:
      - {hipInit: {flags: 1}, expect_error: hipErrorInvalidValue}
      - {hipDriverGetVersion: {driverVersion: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipRuntimeGetVersion: {runtimeVersion: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipGetDeviceCount: {count: nullptr}, expect_error: hipErrorInvalidValue}
