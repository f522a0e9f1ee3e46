title: A device says how many texels a texture over linear memory can have
tags: [texture]
skip:
  - {when: not device.maxTexture1D, reason: the device has no images}
  - {when: "hip_version < (7,)", reason: HIP 7 added the function}
let:
  texel: {x: 32, f: hipChannelFormatKindFloat}
steps:
  - hipDeviceGetTexture1DLinearMaxWidth: {max_width: {out: floats}, desc: texel, device: 0}
sections:
  - name: for floats and for bytes
    origin:
      - Unit_hipDeviceGetTexture1DLinearMaxWidth_Positive
      - Contract_DeviceTextureQuery_ReturnsPositiveWidth_ForFloatChannel
      - Contract_DeviceTextureQuery_ReturnsPositiveWidth_ForByteChannel
    steps:
      - hipDeviceGetTexture1DLinearMaxWidth: {max_width: {out: bytes}, desc: {x: 8, f: hipChannelFormatKindUnsigned}, device: 0}
      - check: floats > 0 and bytes >= floats
  - name: with bad arguments
    origin:
      - Unit_hipDeviceGetTexture1DLinearMaxWidth_Negative
      - Contract_DeviceTextureQuery_NullMaxWidth_IsRejected
      - Contract_DeviceTextureQuery_NullDescriptor_IsRejected
      - Contract_DeviceTextureQuery_ZeroSizedDescriptor_IsRejected
      - Contract_DeviceTextureQuery_InvalidDevice_IsRejected
    steps:
      - {hipDeviceGetTexture1DLinearMaxWidth: {max_width: nullptr, desc: texel, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipDeviceGetTexture1DLinearMaxWidth: {max_width: {out: n}, desc: nullptr, device: 0}, expect_error: hipErrorInvalidValue}
      - hipDeviceGetTexture1DLinearMaxWidth: {max_width: {out: n}, desc: {x: 0}, device: 0}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidChannelDescriptor}
      - hipDeviceGetTexture1DLinearMaxWidth: {max_width: {out: n}, desc: texel, device: device_count + 100}
        expect_error: hipErrorInvalidDevice
