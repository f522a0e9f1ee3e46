title: A device says whether it has images, and refuses arrays and textures exactly if it has none
tags: [array, texture]
skip: {when: platform == 'nvidia', reason: every NVIDIA GPU has images}
buffers:
  row: {memory: device, dtype: float32, count: 64}
steps:
  - hipDeviceGetAttribute: {pi: {out: has_images}, attr: hipDeviceAttributeImageSupport, deviceId: 0}
  - check: has_images == (device.maxTexture1D > 0)
  - {create_array: {name: picture, like: row}, when: has_images}
  - {create_texture: {name: texture, over: row}, when: has_images}
  - {create_array: {name: picture, like: row}, when: not has_images, expect_error: [hipErrorNotSupported, hipErrorInvalidValue]}
  - {create_texture: {name: texture, over: row}, when: not has_images, expect_error: hipErrorNotSupported}
