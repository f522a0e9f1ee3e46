title: A texture object is refused for a resource that is missing, misaligned or too large
tags: [texture]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  texel: {x: 32, f: hipChannelFormatKindFloat}
  plain: {readMode: hipReadModeElementType}
buffers:
  row: {memory: device, dtype: float32, count: 512}
  rows: {memory: pitched, dtype: float32, count: [20, 30]}
blocks:
  refuse:
    parameters: [resource]
    steps:
      - hipCreateTextureObject: {pTexObject: {out: bad}, pResDesc: resource, pTexDesc: plain, pResViewDesc: nullptr}
        expect_error: any
steps:
  - let:
      linear: {resType: hipResourceTypeLinear, res: {linear: {devPtr: ptr(row), desc: texel, sizeInBytes: 2048}}}
  - hipCreateTextureObject: {pTexObject: {out: good}, pResDesc: linear, pTexDesc: plain, pResViewDesc: nullptr}
sections:
  # HIP 7 changed most of these codes, so only a refusal is asked for.
  - name: null pointers
    origin: Unit_hipCreateTextureObject_ArgValidation
    steps:
      - hipCreateTextureObject: {pTexObject: nullptr, pResDesc: linear, pTexDesc: plain, pResViewDesc: nullptr}
        expect_error: any
      - use: {block: refuse, with: {resource: nullptr}}
      - hipCreateTextureObject: {pTexObject: {out: bad}, pResDesc: linear, pTexDesc: nullptr, pResViewDesc: nullptr}
        when: platform == 'amd'
        expect_error: any
      - hipDestroyTextureObject: {textureObject: nullptr}
  - name: no array
    origin: [Unit_hipCreateTextureObject_ArrayResource, Unit_hipCreateTextureObject_MmArrayResource]
    steps:
      - use: {block: refuse, with: {resource: {resType: hipResourceTypeArray}}}
      - use: {block: refuse, with: {resource: {resType: hipResourceTypeMipmappedArray}}}
  - name: bad linear memory
    origin: Unit_hipCreateTextureObject_LinearResource
    steps:
      - repeat:
          for: memory
          in:
            - {devPtr: nullptr, desc: texel, sizeInBytes: 2048}
            - {devPtr: ptr(row) + 1, desc: texel, sizeInBytes: 2048}
            - {devPtr: ptr(row), desc: texel, sizeInBytes: SIZE_MAX}
          steps:
            - use: {block: refuse, with: {resource: {resType: hipResourceTypeLinear, res: {linear: memory}}}}
      - hipCreateTextureObject:
          {pTexObject: {out: bad}, pResDesc: linear, pTexDesc: plain, pResViewDesc: {format: hipResViewFormatFloat1, width: 512}}
        when: platform == 'amd'
        expect_error: any
  - name: bad pitched memory
    origin: Unit_hipCreateTextureObject_Pitch2DResource
    steps:
      - repeat:
          for: memory
          in:
            - {devPtr: nullptr, desc: texel, width: 30, height: 20, pitchInBytes: pitch(rows)}
            - {devPtr: nullptr, desc: texel, width: 0, height: 20, pitchInBytes: pitch(rows)}
            - {devPtr: nullptr, desc: texel, width: 30, height: 0, pitchInBytes: pitch(rows)}
            - {devPtr: ptr(rows) + 1, desc: texel, width: 30, height: 20, pitchInBytes: pitch(rows)}
            - {devPtr: ptr(rows), desc: texel, width: SIZE_MAX, height: 20, pitchInBytes: pitch(rows)}
            - {devPtr: ptr(rows), desc: texel, width: 30, height: SIZE_MAX, pitchInBytes: pitch(rows)}
            - {devPtr: ptr(rows), desc: texel, width: 30, height: 20, pitchInBytes: 1}
            - {devPtr: ptr(rows), desc: texel, width: 30, height: 20, pitchInBytes: SIZE_MAX}
          steps:
            - use: {block: refuse, with: {resource: {resType: hipResourceTypePitch2D, res: {pitch2D: memory}}}}
  - name: empty memory is allowed, from HIP 7
    origin: [Unit_hipCreateTextureObject_LinearResource, Unit_hipCreateTextureObject_Pitch2DResource]
    steps:
      - let: {rows_of_none: {devPtr: ptr(rows), desc: texel, width: 0, height: 20, pitchInBytes: pitch(rows)}}
      - let: {no_rows: {devPtr: ptr(rows), desc: texel, width: 30, height: 0, pitchInBytes: pitch(rows)}}
      - repeat:
          for: empty
          in:
            - {resType: hipResourceTypeLinear, res: {linear: {devPtr: ptr(row), desc: texel, sizeInBytes: 0}}}
            - {resType: hipResourceTypePitch2D, res: {pitch2D: rows_of_none}}
            - {resType: hipResourceTypePitch2D, res: {pitch2D: no_rows}}
          steps:
            - hipCreateTextureObject: {pTexObject: {out: nothing}, pResDesc: empty, pTexDesc: plain, pResViewDesc: nullptr}
              when: hip_version >= (7,)
            - use: {block: refuse, with: {resource: empty}}
              when: hip_version < (7,)
      - hipGetTextureObjectResourceDesc: {pResDesc: {out: got}, textureObject: good}
      - check: got.res.linear.sizeInBytes == 2048
