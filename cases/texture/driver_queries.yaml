title: A texture object of the driver API gives back the descriptions that it was made from
tags: [texture]
skip: {when: not device.maxTexture1D, reason: the device has no images}
buffers:
  texels: {memory: host, dtype: float32, count: 128, init: arange(128)}
steps:
  - hipArrayCreate: {pHandle: {out: picture}, pAllocateArray: {Width: 128, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}}
  - hipMemcpyHtoA: {dstArray: picture, dstOffset: 0, srcHost: texels, count: 512}
  - hipTexObjectCreate:
      pTexObject: {out: texture}
      pResDesc: {resType: HIP_RESOURCE_TYPE_ARRAY, res: {array: {hArray: picture}}}
      pTexDesc: {filterMode: HIP_TR_FILTER_MODE_LINEAR, flags: HIP_TRSF_NORMALIZED_COORDINATES}
      pResViewDesc: {format: HIP_RES_VIEW_FORMAT_FLOAT_1X32, width: 128}
sections:
  - name: the resource
    origin:
      - Unit_hipGetTexObjectResourceDesc_positive
      - Unit_hipGetTexObjectResourceDesc_Negative_Parameters
      - Contract_DriverTexture_CreateAndGetResourceDesc_ArrayResource
    steps:
      - hipTexObjectGetResourceDesc: {pResDesc: {out: got}, texObject: texture}
      - check: got.resType == HIP_RESOURCE_TYPE_ARRAY and got.res.array.hArray == picture
      - {hipTexObjectGetResourceDesc: {pResDesc: {out: got}, texObject: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexObjectGetResourceDesc: {pResDesc: nullptr, texObject: texture}, expect_error: hipErrorInvalidValue}
  - name: the view
    origin:
      - Unit_hipGetTexObjectResourceViewDesc_positive
      - Unit_hipGetTexObjectResourceViewDesc_Negative_Parameters
      - Contract_DriverTexture_GetResourceViewDesc_IsQueryableWhenSupported
    steps:
      - hipTexObjectGetResourceViewDesc: {pResViewDesc: {out: got}, texObject: texture}
      - check: got.format == HIP_RES_VIEW_FORMAT_FLOAT_1X32 and got.width == 128
      - hipTexObjectGetResourceViewDesc: {pResViewDesc: {out: got}, texObject: nullptr}
        expect_error: hipErrorInvalidValue
      - hipTexObjectGetResourceViewDesc: {pResViewDesc: nullptr, texObject: texture}
        expect_error: hipErrorInvalidValue
  - name: the sampler
    origin: [Unit_hipGetTexObjectTextureDesc_positive, Unit_hipGetTexObjectTextureDesc_Negative_Parameters]
    steps:
      - hipTexObjectGetTextureDesc: {pTexDesc: {out: got}, texObject: texture}
      - check: got.filterMode == HIP_TR_FILTER_MODE_LINEAR and got.flags == HIP_TRSF_NORMALIZED_COORDINATES
      - {hipTexObjectGetTextureDesc: {pTexDesc: {out: got}, texObject: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexObjectGetTextureDesc: {pTexDesc: nullptr, texObject: texture}, expect_error: hipErrorInvalidValue}
  - name: the array outlives it
    origin: Unit_hipTexObjectDestroy_positive
    steps:
      - hipTexObjectDestroy: {texObject: texture}
      - write_buffer: {buffer: texels, value: 0}
      - hipMemcpyAtoH: {dst: texels, srcArray: picture, srcOffset: 0, count: 512}
      - check_buffer: {buffer: texels, equals: arange(128)}
