title: A surface object needs a live array
tags: [surface]
skip: {when: not device.maxTexture1D, reason: the device has no images}
buffers:
  texels: {memory: host, dtype: float32, count: 64}
steps:
  - create_array: {name: picture, like: texels, flags: hipArraySurfaceLoadStore}
  - create_surface: {name: surface, over: picture}
sections:
  - name: and leaves it as it is
    origin:
      - Contract_Surface_CreateAndDestroy_ArrayResource_Succeeds
      - Contract_Surface_GetChannelDesc_RoundTripsArrayResource
    steps:
      - hipGetChannelDesc: {desc: {out: got}, array: picture}
      - check: surface != nullptr and [got.x, got.y, got.z, got.w, got.f] == [32, 0, 0, 0, hipChannelFormatKindFloat]
      - hipDestroySurfaceObject: {surfaceObject: surface}
  - name: bad arguments
    origin: Unit_hipCreateSurfaceObject_Negative_Parameters
    steps:
      - hipCreateSurfaceObject:
          {pSurfObject: nullptr, pResDesc: {resType: hipResourceTypeArray, res: {array: {array: picture}}}}
        expect_error: hipErrorInvalidValue
      - {hipCreateSurfaceObject: {pSurfObject: {out: bad}, pResDesc: nullptr}, expect_error: hipErrorInvalidValue}
      - hipCreateSurfaceObject:
          {pSurfObject: {out: bad}, pResDesc: {resType: hipResourceTypeLinear, res: {array: {array: picture}}}}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidChannelDescriptor}
  - name: no array
    origin: Unit_hipCreateSurfaceObject_Negative_Parameters
    steps:
      - hipCreateSurfaceObject: {pSurfObject: {out: bad}, pResDesc: {resType: hipResourceTypeArray}}
        expect_error: [hipErrorInvalidHandle, hipErrorInvalidValue]
  - name: destroying none
    origin: Unit_hipDestroySurfaceObject_Negative_Parameters
    steps:
      - hipDestroySurfaceObject: {surfaceObject: nullptr}
  - name: destroying one twice
    origin: Unit_hipDestroySurfaceObject_Negative_Parameters
    skip: {when: platform == 'nvidia', reason: CUDA leaves the use of a bad handle undefined}
    steps:
      - destroy: surface
      - {hipDestroySurfaceObject: {surfaceObject: surface}, expect_error: hipErrorInvalidValue}
