title: A mipmapped array has levels that halve, which are arrays of their own
tags: [array]
kernels: [common.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  texel: {x: 32, f: hipChannelFormatKindFloat}
  description: {Width: 16, Height: 8, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}
blocks:
  allocate:
    parameters: [box, levels]
    steps:
      - hipMallocMipmappedArray: {mipmappedArray: {out: pyramid}, desc: texel, extent: box, numLevels: levels, flags: 0}
        xfail: {when: platform == 'amd', code: hipErrorNotSupported, reason: HIP has no mipmaps on Linux, last_seen: 7.2}
  create:
    steps:
      - hipMipmappedArrayCreate: {pHandle: {out: pyramid}, pMipmappedArrayDesc: description, numMipmapLevels: 4}
        xfail: {when: platform == 'amd', code: hipErrorNotSupported, reason: HIP has no mipmaps on Linux, last_seen: 7.2}
  make_and_free_many:
    steps:
      - repeat:
          for: size
          in: [{side: 4, levels: 1}, {side: 4, levels: 2}, {side: 100, levels: 1}, {side: 100, levels: 6}]
          steps:
            - use: {block: allocate, with: {box: {width: size.side, height: size.side, depth: size.side}, levels: size.levels}}
            - hipFreeMipmappedArray: {mipmappedArray: pyramid}
            - hipStreamQuery: {stream: nullptr}
sections:
  - name: the runtime's
    steps:
      - repeat:
          for: size
          in: [[64, 0, 0], [64, 16, 0], [64, 16, 32]]
          steps:
            - use: {block: allocate, with: {box: {width: "size[0]", height: "size[1]", depth: "size[2]"}, levels: 7}}
            - repeat:
                for: level
                times: 7
                steps:
                  - hipGetMipmappedArrayLevel: {levelArray: {out: part}, mipmappedArray: pyramid, level: level}
                  - hipArrayGetInfo: {desc: {out: got}, extent: {out: box}, flags: {out: flags}, array: part}
                  - check: "[box.width, box.height, box.depth] == maximum(array(size) >> level, minimum(size, 1))"
                  - check: got.x == 32 and got.y == 0 and got.f == hipChannelFormatKindFloat and flags == 0
            - hipFreeMipmappedArray: {mipmappedArray: pyramid}
  - name: the driver's
    steps:
      - use: {block: create}
      - hipMipmappedArrayGetLevel: {pLevelArray: {out: part}, hMipMappedArray: pyramid, level: 2}
      - hipArrayGetDescriptor: {pArrayDescriptor: {out: got}, array: part}
      - check: got.Width == 4 and got.Height == 2
      - hipMipmappedArrayDestroy: {hMipmappedArray: pyramid}
  - name: on a thread for each device
    steps:
      - threads:
          for: ordinal
          times: device_count
          steps:
            - hipSetDevice: {deviceId: ordinal}
            - use: {block: make_and_free_many}
  - name: freed after the work that is under way
    steps:
      - use: {block: allocate, with: {box: {width: 64, height: 64}, levels: 5}}
      - hold_stream: nullptr
      - launch: {function: nothing, grid: 1, block: 1}
      - {hipStreamQuery: {stream: nullptr}, expect_error: hipErrorNotReady}
      - release_stream: nullptr
      - hipFreeMipmappedArray: {mipmappedArray: pyramid}
      - hipStreamQuery: {stream: nullptr}
  - name: a level that is not there
    steps:
      - use: {block: create}
      - repeat:
          for: bad
          in: [{of: pyramid, level: 4}, {of: pyramid, level: 99}]
          steps:
            - hipGetMipmappedArrayLevel: {levelArray: {out: part}, mipmappedArray: bad.of, level: bad.level}
              expect_error: hipErrorInvalidValue
            - hipMipmappedArrayGetLevel: {pLevelArray: {out: part}, hMipMappedArray: bad.of, level: bad.level}
              expect_error: hipErrorInvalidValue
      - {hipGetMipmappedArrayLevel: {levelArray: nullptr, mipmappedArray: pyramid, level: 2}, expect_error: hipErrorInvalidValue}
      - hipMipmappedArrayGetLevel: {pLevelArray: nullptr, hMipMappedArray: pyramid, level: 2}
        expect_error: hipErrorInvalidValue
  - name: no mipmapped array
    origin: Unit_hipFreeMipmappedArray_Negative_Nullptr
    steps:
      - {hipFreeMipmappedArray: {mipmappedArray: nullptr}, expect_error: {amd: hipErrorInvalidValue}}
      - hipMipmappedArrayDestroy: {hMipmappedArray: nullptr}
        expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidHandle}
      - hipGetMipmappedArrayLevel: {levelArray: {out: part}, mipmappedArray: nullptr, level: 1}
        expect_error: hipErrorInvalidHandle
        xfail: {when: "hip_version < (6, 4)", code: hipErrorInvalidValue, reason: the wrong code}
      - hipMipmappedArrayGetLevel: {pLevelArray: {out: part}, hMipMappedArray: nullptr, level: 1}
        expect_error: hipErrorInvalidHandle
  - name: shapes that do not fit the flags
    steps:
      - use: {block: create}
      - repeat:
          for: bad
          in:
            - {box: {width: 0, height: 0, depth: 0}, flags: 0}
            - {box: {width: 4, height: 4, depth: 6}, flags: 0xFFFFFFFF}
            - {box: {width: 4, height: 5, depth: 6}, flags: hipArrayCubemap}
            - {box: {width: 4, height: 4, depth: 12}, flags: hipArrayCubemap}
            - {box: {width: 4, height: 4, depth: 13}, flags: hipArrayCubemap | hipArrayLayered}
            - {box: {width: 4, height: 0, depth: 0}, flags: hipArrayTextureGather}
            - {box: {width: 4, height: 4, depth: 6}, flags: hipArrayTextureGather}
          steps:
            - hipMallocMipmappedArray: {mipmappedArray: {out: m}, desc: texel, extent: bad.box, numLevels: 3, flags: bad.flags}
              expect_error: hipErrorInvalidValue
            - hipMipmappedArrayCreate:
                pHandle: {out: m}
                pMipmappedArrayDesc:
                  {Width: bad.box.width, Height: bad.box.height, Depth: bad.box.depth, Flags: bad.flags,
                   Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}
                numMipmapLevels: 3
              expect_error: hipErrorInvalidValue
      - hipMallocMipmappedArray: {mipmappedArray: nullptr, desc: texel, extent: {width: 4}, numLevels: 1, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipMallocMipmappedArray: {mipmappedArray: {out: m}, desc: nullptr, extent: {width: 4}, numLevels: 1, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipMipmappedArrayCreate: {pHandle: nullptr, pMipmappedArrayDesc: description, numMipmapLevels: 4}
        expect_error: hipErrorInvalidValue
      - hipMipmappedArrayCreate: {pHandle: {out: m}, pMipmappedArrayDesc: nullptr, numMipmapLevels: 4}
        expect_error: hipErrorInvalidValue
