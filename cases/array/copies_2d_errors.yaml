title: A copy of a rectangle is refused for a null end, a short pitch, an unknown direction, or a reach beyond the array
origin:
  - Unit_hipMemcpy2DToArray_Negative
  - Unit_hipMemcpy2DToArray_Negative_Parameters
  - Unit_hipMemcpy2DToArray_ExtentValidation
  - Unit_hipMemcpy2DToArrayAsync_Negative
  - Unit_hipMemcpy2DToArrayAsync_Negative_Parameters
  - Unit_hipMemcpy2DToArrayAsync_ExtentValidation
  - Unit_hipMemcpy2DFromArray_Negative
  - Unit_hipMemcpy2DFromArray_Negative_Parameters
  - Unit_hipMemcpy2DFromArray_ExtentValidation
  - Unit_hipMemcpy2DFromArrayAsync_Negative
  - Unit_hipMemcpy2DFromArrayAsync_Negative_Parameters
  - Unit_hipMemcpy2DFromArrayAsync_ExtentValidation
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
matrix:
  place: [pinned, device]
  flaw:
    - {name: no_memory, code: hipErrorInvalidValue}
    - {name: no_array, code: hipErrorInvalidHandle}
    - {name: no_pitch, code: hipErrorInvalidPitchValue}
    - {name: short_pitch, code: hipErrorInvalidPitchValue}
    - {name: too_far_right, code: hipErrorInvalidValue}
    - {name: too_far_down, code: hipErrorInvalidValue}
    - {name: too_wide, code: hipErrorInvalidValue}
    - {name: too_high, code: hipErrorInvalidValue}
    - {name: no_direction, code: hipErrorInvalidMemcpyDirection}
buffers:
  texels: {memory: host, dtype: int32, count: [32, 32]}
  data: {memory: place, dtype: int32, count: [64, 64]}
steps:
  - create_array: {name: picture, like: texels}
  - let:
      array: nullptr if flaw.name == 'no_array' else picture
      linear: nullptr if flaw.name == 'no_memory' else ptr(data)
      step: 0 if flaw.name == 'no_pitch' else 118 if flaw.name == 'short_pitch' else 256
      x: 4 if flaw.name == 'too_far_right' else 0
      y: 1 if flaw.name == 'too_far_down' else 0
      width: 132 if flaw.name == 'too_wide' else 128
      height: 33 if flaw.name == 'too_high' else 32
      inward: -1 if flaw.name == 'no_direction' else hipMemcpyHostToDevice if place == 'pinned' else hipMemcpyDeviceToDevice
      outward: -1 if flaw.name == 'no_direction' else hipMemcpyDeviceToHost if place == 'pinned' else hipMemcpyDeviceToDevice
  - hipMemcpy2DToArray:
      {dst: array, wOffset: x, hOffset: y, src: linear, spitch: step, width: width, height: height, kind: inward}
    expect_error: flaw.code
  - hipMemcpy2DToArrayAsync:
      {dst: array, wOffset: x, hOffset: y, src: linear, spitch: step, width: width, height: height, kind: inward, stream: nullptr}
    expect_error: flaw.code
  - hipMemcpy2DFromArray:
      {dst: linear, dpitch: step, src: array, wOffset: x, hOffset: y, width: width, height: height, kind: outward}
    expect_error: flaw.code
  - hipMemcpy2DFromArrayAsync:
      {dst: linear, dpitch: step, src: array, wOffset: x, hOffset: y, width: width, height: height, kind: outward, stream: nullptr}
    expect_error: flaw.code
