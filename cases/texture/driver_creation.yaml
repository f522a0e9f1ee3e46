title: The driver's texture objects are made over each kind of resource, and refused for one that is incomplete
tags: [texture]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  sampler:
    addressMode: [HIP_TR_ADDRESS_MODE_CLAMP, HIP_TR_ADDRESS_MODE_CLAMP, HIP_TR_ADDRESS_MODE_CLAMP]
    flags: HIP_TRSF_READ_AS_INTEGER
  words: HIP_AD_FORMAT_UNSIGNED_INT32
buffers:
  memory: {memory: device, dtype: uint32, count: 4096}
  on_host: {memory: host, dtype: uint8, count: 2048}
blocks:
  make:
    parameters: [resource]
    steps:
      - hipTexObjectCreate: {pTexObject: {out: texture}, pResDesc: resource, pTexDesc: sampler, pResViewDesc: nullptr}
steps:
  - let:
      at: ptr(memory)
      linear: {resType: HIP_RESOURCE_TYPE_LINEAR, res: {linear: {devPtr: at, format: words, numChannels: 1, sizeInBytes: 1024}}}
  - use: {block: make, with: {resource: linear}}
sections:
  - name: over linear memory
    origin:
      - Unit_TexObjectCreate_TypeLinear
      - Contract_DriverTexture_CreateAndDestroy_LinearResource_Succeeds
      - Contract_DriverTexture_GetResourceDesc_RoundTripsLinearResource
      - Contract_DriverTexture_GetTextureDesc_RoundTripsFlags
    matrix: {channels: [1, 2, 4]}
    steps:
      - hipTexObjectGetTextureDesc: {pTexDesc: {out: got}, texObject: texture}
      - check: got.addressMode == sampler.addressMode and got.flags == sampler.flags
      - check: got.filterMode == HIP_TR_FILTER_MODE_POINT
      - repeat:
          for: format
          in: [HIP_AD_FORMAT_UNSIGNED_INT8, HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_UNSIGNED_INT32, HIP_AD_FORMAT_SIGNED_INT8,
               HIP_AD_FORMAT_SIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT32, HIP_AD_FORMAT_HALF, HIP_AD_FORMAT_FLOAT]
          steps:
            - let: {row: {devPtr: at, format: format, numChannels: channels, sizeInBytes: 1024}}
            - use: {block: make, with: {resource: {resType: HIP_RESOURCE_TYPE_LINEAR, res: {linear: row}}}}
            - hipTexObjectGetResourceDesc: {pResDesc: {out: got}, texObject: texture}
            - check: got.resType == HIP_RESOURCE_TYPE_LINEAR and got.res.linear.devPtr == at
            - check: "[got.res.linear.format, got.res.linear.numChannels, got.res.linear.sizeInBytes] == [format, channels, 1024]"
            - hipTexObjectDestroy: {texObject: texture}
      - let: {row: {devPtr: at, format: words, numChannels: channels, sizeInBytes: 0}}
      - use: {block: make, with: {resource: {resType: HIP_RESOURCE_TYPE_LINEAR, res: {linear: row}}}}
        when: hip_version >= (7,)
  - name: over pitched memory
    origin: Unit_TexObjectCreate_TypePitch2D
    matrix: {channels: [1, 2, 4]}
    steps:
      - let: {rows: {devPtr: at, format: words, numChannels: channels, width: 16, height: 8, pitchInBytes: 1024}}
      - use: {block: make, with: {resource: {resType: HIP_RESOURCE_TYPE_PITCH2D, res: {pitch2D: rows}}}}
      - hipTexObjectGetResourceDesc: {pResDesc: {out: got}, texObject: texture}
      - check: "[got.res.pitch2D.width, got.res.pitch2D.height, got.res.pitch2D.pitchInBytes] == [16, 8, 1024]"
      - hipTexObjectDestroy: {texObject: texture}
      - repeat:
          for: size
          in: [[0, 8], [16, 0]]
          steps:
            - let:
                {rows: {devPtr: at, format: words, numChannels: channels, width: "size[0]", height: "size[1]", pitchInBytes: 1024}}
            - use: {block: make, with: {resource: {resType: HIP_RESOURCE_TYPE_PITCH2D, res: {pitch2D: rows}}}}
        when: hip_version >= (7,)
  - name: with null pointers
    origin:
      - Unit_TexObjectCreate_NullptrParams
      - Unit_TexObjectCreate_TypeArray_NullptrArray
      - Contract_DriverTexture_Create_InvalidArgs_AreRejected
    steps:
      - hipTexObjectCreate: {pTexObject: nullptr, pResDesc: linear, pTexDesc: sampler, pResViewDesc: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: "hip_version < (6, 4)", code: hipErrorNotInitialized, reason: the wrong code}
      - hipTexObjectCreate: {pTexObject: {out: bad}, pResDesc: linear, pTexDesc: nullptr, pResViewDesc: nullptr}
        expect_error: hipErrorInvalidValue
      - hipTexObjectCreate: {pTexObject: {out: bad}, pResDesc: nullptr, pTexDesc: sampler, pResViewDesc: nullptr}
        expect_error: hipErrorInvalidValue
      - hipTexObjectCreate:
          {pTexObject: {out: bad}, pResDesc: {resType: HIP_RESOURCE_TYPE_ARRAY}, pTexDesc: sampler, pResViewDesc: nullptr}
        expect_error: hipErrorInvalidValue
  - name: over incomplete linear memory
    origin: [Unit_TexObjectCreate_TypeLinear_IncompleteInit, Unit_TexObjectCreate_TypeLinear_EdgeCases]
    skip: {when: "hip_version < (7,)", reason: HIP 7 added these checks}
    steps:
      - repeat:
          for: row
          in:
            - {devPtr: at}
            - {format: words}
            - {numChannels: 1}
            - {sizeInBytes: 1024}
            - {format: words, numChannels: 1, sizeInBytes: 1024}
            - {devPtr: at, numChannels: 1, sizeInBytes: 1024}
            - {devPtr: at, format: words, sizeInBytes: 1024}
            - {devPtr: at, format: words, numChannels: 8, sizeInBytes: 1024}
            - {devPtr: ptr(on_host) | 1, format: words, numChannels: 1, sizeInBytes: 1024}
          steps:
            - let: {resource: {resType: HIP_RESOURCE_TYPE_LINEAR, res: {linear: row}}}
            - hipTexObjectCreate: {pTexObject: {out: bad}, pResDesc: resource, pTexDesc: sampler, pResViewDesc: nullptr}
              expect_error: {amd: hipErrorInvalidChannelDescriptor, nvidia: hipErrorInvalidValue}
  - name: over incomplete pitched memory
    origin: Unit_TexObjectCreate_TypePitch2D_EdgeCases
    skip: {when: "hip_version < (7,)", reason: HIP 7 added these checks}
    steps:
      - repeat:
          for: rows
          in:
            - {format: words, numChannels: 1, width: 16, height: 8, pitchInBytes: 1024}
            - {devPtr: at, numChannels: 1, width: 16, height: 8, pitchInBytes: 1024}
            - {devPtr: at, format: words, width: 16, height: 8, pitchInBytes: 1024}
            - {devPtr: at, format: words, numChannels: 8, width: 16, height: 8, pitchInBytes: 1024}
            - {devPtr: at, format: words, numChannels: 1, width: 16, height: 8, pitchInBytes: 1023}
            - {devPtr: at, format: words, numChannels: 1, width: 16, height: 8, pitchInBytes: 1025}
            - {devPtr: ptr(on_host) | 1, format: words, numChannels: 1, width: 16, height: 8, pitchInBytes: 256}
          steps:
            - let: {resource: {resType: HIP_RESOURCE_TYPE_PITCH2D, res: {pitch2D: rows}}}
            - hipTexObjectCreate: {pTexObject: {out: bad}, pResDesc: resource, pTexDesc: sampler, pResViewDesc: nullptr}
              expect_error: hipErrorInvalidValue
