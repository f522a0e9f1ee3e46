title: A program that was built before HIP 6 still finds its device's properties
tags: [devices]
steps:
  - hipGetDevicePropertiesR0000: {prop: {out: old}, device: 0}
  - check: old.name == device.name and old.gcnArchName == device.gcnArchName and old.warpSize == device.warpSize
  - check: old.totalGlobalMem == device.totalGlobalMem and old.maxThreadsDim == device.maxThreadsDim
  - check: old.pageableMemoryAccess == device.pageableMemoryAccess and old.pciBusID == device.pciBusID
  - hipChooseDeviceR0000: {device: {out: chosen}, prop: {major: old.major, minor: old.minor}}
  - check: 0 <= chosen < device_count
  - {hipGetDevicePropertiesR0000: {prop: {out: old}, device: device_count}, expect_error: hipErrorInvalidDevice}
  - {hipChooseDeviceR0000: {device: nullptr, prop: {}}, expect_error: hipErrorInvalidValue}
