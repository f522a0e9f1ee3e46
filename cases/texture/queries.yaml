title: A texture object gives back the descriptions that it was made from
tags: [texture]
skip: {when: not device.maxTexture1D, reason: the device has no images}
buffers:
  texels: {memory: host, dtype: float32, count: 128, init: arange(128)}
steps:
  - create_array: {name: picture, from: texels}
  - hipCreateTextureObject:
      pTexObject: {out: texture}
      pResDesc: {resType: hipResourceTypeArray, res: {array: {array: picture}}}
      pTexDesc: {addressMode: [hipAddressModeMirror], filterMode: hipFilterModeLinear, normalizedCoords: 1}
      pResViewDesc: {format: hipResViewFormatFloat1, width: 128}
sections:
  - name: the resource
    origin: [Unit_hipGetTextureObjectResourceDesc_positive, Unit_hipGetTextureObjectResourceDesc_Negative_Parameters]
    steps:
      - hipGetTextureObjectResourceDesc: {pResDesc: {out: got}, textureObject: texture}
      - check: got.resType == hipResourceTypeArray and got.res.array.array == picture
      - hipGetTextureObjectResourceDesc: {pResDesc: nullptr, textureObject: texture}
        expect_error: hipErrorInvalidValue
      - hipGetTextureObjectResourceDesc: {pResDesc: {out: got}, textureObject: nullptr}
        expect_error: hipErrorInvalidValue
  - name: the view
    origin:
      - Unit_hipGetTextureObjectResourceViewDesc_positive
      - Unit_hipGetTextureObjectResourceViewDesc_Negative_Parameters
      - Contract_Texture_GetResourceViewDesc_RoundTripsArrayResource
    steps:
      - hipGetTextureObjectResourceViewDesc: {pResViewDesc: {out: got}, textureObject: texture}
      - check: got.format == hipResViewFormatFloat1 and got.width == 128
      - check: "[got.height, got.depth, got.firstMipmapLevel, got.lastMipmapLevel, got.firstLayer, got.lastLayer] == zeros(6)"
      - hipGetTextureObjectResourceViewDesc: {pResViewDesc: {out: got}, textureObject: nullptr}
        when: platform == 'amd'  # CUDA looks no handle up here
        expect_error: hipErrorInvalidValue
      - hipGetTextureObjectResourceViewDesc: {pResViewDesc: nullptr, textureObject: texture}
        when: platform == 'amd'  # CUDA accepts it
        expect_error: hipErrorInvalidValue
  - name: the sampler
    origin: [Unit_hipGetTextureObjectTextureDesc_positive, Unit_hipGetTextureObjectTextureDesc_Negative_Parameters]
    steps:
      - hipGetTextureObjectTextureDesc: {pTexDesc: {out: got}, textureObject: texture}
      - check: got.addressMode[0] == hipAddressModeMirror and got.filterMode == hipFilterModeLinear
      - check: got.readMode == hipReadModeElementType and got.normalizedCoords == 1
      - hipGetTextureObjectTextureDesc: {pTexDesc: {out: got}, textureObject: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGetTextureObjectTextureDesc: {pTexDesc: nullptr, textureObject: texture}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidHandle}
  - name: over linear memory
    origin:
      - Contract_Texture_CreateAndDestroy_LinearResource_Succeeds
      - Contract_Texture_GetResourceDesc_RoundTripsLinearResource
      - Contract_Texture_GetTextureDesc_RoundTripsReadMode
    buffers:
      bytes: {memory: device, dtype: uint8, count: 64}
    steps:
      - create_texture: {name: other, over: bytes}
      - hipGetTextureObjectResourceDesc: {pResDesc: {out: got}, textureObject: other}
      - check: got.resType == hipResourceTypeLinear and got.res.linear.devPtr == ptr(bytes) and got.res.linear.sizeInBytes == 64
      - hipGetTextureObjectTextureDesc: {pTexDesc: {out: got}, textureObject: other}
      - check: got.readMode == hipReadModeElementType and got.normalizedCoords == 0
      - hipDestroyTextureObject: {textureObject: other}
  - name: the array outlives it
    origin: Unit_hipDestroyTextureObject_positive
    steps:
      - hipDestroyTextureObject: {textureObject: texture}
      - write_buffer: {buffer: texels, value: 0}
      - copy_array: {dst: texels, src: picture}
      - check_buffer: {buffer: texels, equals: arange(128)}
