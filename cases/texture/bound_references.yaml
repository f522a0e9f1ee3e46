title: A program's texture references are bound to memory and to arrays, and kernels read through them
tags: [texture]
kernels: [texels.hip, references.hip]
skip:
  - {when: platform == 'nvidia', reason: CUDA 12 removed texture references}
  - {when: not device.maxTexture1D, reason: the device has no images}
let:
  texel: {x: 32, f: hipChannelFormatKindFloat}
  nonsense: {x: -1, y: -1, z: -1, w: -1, f: hipChannelFormatKindSigned}
buffers:
  line: {memory: device, dtype: float32, count: 96, init: arange(96) + 1}
  rows: {memory: pitched, dtype: float32, count: [8, 12], init: -arange(96)}
  out: {memory: device, dtype: float32, count: 96}
steps:
  - let: {row: symbol('row'), plane: symbol('plane')}
sections:
  - name: to linear and pitched memory
    origin:
      - Unit_hipBindTexture_Positive
      - Unit_hipBindTexture_tex1DfetchVerification
      - Unit_hipBindTexture2D_Positive
      - Unit_hipBindTexture2D_Pitch
      - Unit_hipUnbindTexture_Positive_1D
      - Unit_hipUnbindTexture_Positive_2D
      - Unit_hipGetTextureAlignmentOffset_Positive
      - Unit_hipGetTextureReference_Positive
      - Contract_TextureReferenceSymbol_GetTextureReference_ResolvesSymbol
      - Contract_TextureReferenceSymbol_BindUnbindLinearMemory_Succeeds
      - Contract_TextureReferenceSymbol_BindTexture2D_Succeeds
    steps:
      - hipGetTextureReference: {texref: {out: found}, symbol: row}
      - hipBindTexture: {offset: {out: offset}, tex: found, devPtr: line, desc: texel, size: 384}
      - hipGetTextureAlignmentOffset: {offset: {out: again}, texref: row}
      - check: offset == 0 and again == 0
      - launch: {function: fetch, grid: 1, block: 96, args: [out]}
      - check_buffer: {buffer: out, equals: line}
      - hipUnbindTexture: {tex: row}
      - hipBindTexture2D: {offset: {out: offset}, tex: plane, devPtr: rows, desc: texel, width: 12, height: 8, pitch: pitch(rows)}
      - launch: {function: read_plane, grid: [1, 8], block: 12, args: [out]}
      - check_buffer: {buffer: out, equals: -arange(96)}
      - hipUnbindTexture: {tex: plane}
  - name: to arrays
    origin:
      - Unit_hipTextureRef2D_Check
      - Unit_hipSimpleTexture3D_Check_DataTypes
      - Unit_hipBindTextureToArray_Positive_1D
      - Unit_hipBindTextureToArray_Positive_2D
      - Unit_hipBindTextureToArray_Positive_3D
      - Unit_hipUnbindTexture_Positive_3D
      - Contract_TextureReferenceSymbol_BindTextureToArray_Succeeds
    buffers:
      floats: {memory: device, dtype: float32, count: [3, 4, 5], init: arange(60) / 2}
      ints: {memory: device, dtype: int32, count: [3, 4, 5], init: arange(60) << 20}
      chars: {memory: device, dtype: int8, count: [3, 4, 5], init: -arange(60)}
    steps:
      - repeat:
          for: each
          in:
            - {reference: row, data: line, texel: texel}
            - {reference: plane, data: rows, texel: texel}
            - {reference: symbol('float_volume'), data: floats, texel: texel}
            - {reference: symbol('int_volume'), data: ints, texel: {x: 32, f: hipChannelFormatKindSigned}}
            - {reference: symbol('char_volume'), data: chars, texel: {x: 8, f: hipChannelFormatKindSigned}}
          steps:
            - create_array: {name: picture, from: each.data}
            - hipBindTextureToArray: {tex: each.reference, array: picture, desc: each.texel}
            - write_buffer: {buffer: each.data, value: 0}
      - launch: {function: read_row, grid: 1, block: 96, args: [out]}
      - check_buffer: {buffer: out, equals: arange(96) + 1}
      - launch: {function: read_plane, grid: [1, 8], block: 12, args: [out]}
      - check_buffer: {buffer: out, equals: -arange(96)}
      - launch: {function: read_volumes, grid: [1, 4, 3], block: 5, args: [floats, ints, chars]}
      - check_buffer: {buffer: floats, equals: arange(60) / 2}
      - check_buffer: {buffer: ints, equals: arange(60) << 20}
      - check_buffer: {buffer: chars, equals: -arange(60)}
      - repeat:
          for: reference
          in: [row, plane, symbol('float_volume'), symbol('int_volume'), symbol('char_volume')]
          steps:
            - hipUnbindTexture: {tex: reference}
  - name: as fractions
    origin: Unit_hipNormalizedFloatValueTex_CheckModes
    buffers:
      signed: {memory: host, dtype: int8, count: 8, init: 65 + arange(8)}
      unsigned: {memory: host, dtype: uint8, count: 8, init: 65 + arange(8)}
      with_sign: {memory: device, dtype: float32, count: 8}
      without: {memory: device, dtype: float32, count: 8}
    steps:
      - repeat:
          for: way
          in:
            - {filter: hipFilterModePoint, reads: 65 + arange(8)}
            - {filter: hipFilterModeLinear, reads: "minimum(65.25 + arange(8), 72)"}
          steps:
            - repeat:
                for: each
                in:
                  - {reference: symbol('signed_fractions'), data: signed, kind: hipChannelFormatKindSigned}
                  - {reference: symbol('unsigned_fractions'), data: unsigned, kind: hipChannelFormatKindUnsigned}
                steps:
                  - create_array: {name: picture, from: each.data}
                  - hipTexRefSetFlags: {texRef: each.reference, Flags: HIP_TRSF_NORMALIZED_COORDINATES}
                  - hipTexRefSetAddressMode: {texRef: each.reference, dim: 0, am: hipAddressModeClamp}
                  - hipTexRefSetFilterMode: {texRef: each.reference, fm: way.filter}
                  - hipBindTextureToArray: {tex: each.reference, array: picture, desc: {x: 8, f: each.kind}}
            - launch: {function: read_fractions, grid: 1, block: 8, args: [with_sign, without]}
            - check_buffer: {buffer: with_sign, equals: way.reads / 127, atol: 1e-4}
            - check_buffer: {buffer: without, equals: way.reads / 255, atol: 1e-4}
  - name: with bad arguments
    origin:
      - Unit_hipBindTexture_Negative
      - Unit_hipBindTexture2D_Negative
      - Unit_hipBindTextureToArray_Negative_Parameters
      - Unit_hipUnbindTexture_Null_Texture
      - Unit_hipGetTextureAlignmentOffset_Negative
      - Unit_hipGetTextureReference_Negative
    skip: {when: "hip_version < (7,)", reason: HIP 7 gave these refusals their codes}
    steps:
      - create_array: {name: picture, from: rows}
      - hipBindTexture: {offset: {out: offset}, tex: row, devPtr: line, desc: texel, size: 384}
      - {hipGetTextureAlignmentOffset: {offset: nullptr, texref: row}, expect_error: hipErrorInvalidValue}
      - {hipGetTextureAlignmentOffset: {offset: {out: offset}, texref: nullptr}, expect_error: hipErrorInvalidTexture}
      - hipUnbindTexture: {tex: row}
      - {hipUnbindTexture: {tex: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipGetTextureReference: {texref: nullptr, symbol: row}, expect_error: hipErrorInvalidValue}
      - hipGetTextureReference: {texref: {out: found}, symbol: nullptr}
      - hipBindTexture: {offset: {out: offset}, tex: nullptr, devPtr: line, desc: texel, size: 384}
        expect_error: hipErrorInvalidSymbol
      - hipBindTexture: {offset: {out: offset}, tex: row, devPtr: nullptr, desc: texel, size: 384}
        expect_error: hipErrorNotFound
      - hipBindTexture: {offset: {out: offset}, tex: row, devPtr: line, desc: nonsense, size: 384}
        expect_error: hipErrorInvalidChannelDescriptor
      - hipBindTexture2D:
          {offset: {out: offset}, tex: nullptr, devPtr: rows, desc: texel, width: 12, height: 8, pitch: pitch(rows)}
        expect_error: hipErrorUnknown
      - hipBindTexture2D:
          {offset: {out: offset}, tex: plane, devPtr: nullptr, desc: texel, width: 12, height: 8, pitch: pitch(rows)}
        expect_error: hipErrorNotFound
      - hipBindTexture2D: {offset: {out: offset}, tex: plane, devPtr: rows, desc: texel, width: 12, height: 8, pitch: 0}
        expect_error: hipErrorInvalidValue
      - repeat:
          for: bad
          in:
            - {reference: nullptr, array: picture, texel: texel}
            - {reference: plane, array: nullptr, texel: texel}
            - {reference: plane, array: picture, texel: nullptr}
            - {reference: plane, array: picture, texel: nonsense}
          steps:
            - {hipBindTextureToArray: {tex: bad.reference, array: bad.array, desc: bad.texel}, expect_error: hipErrorInvalidValue}
  - name: to no mipmapped array
    steps:
      - {hipBindTextureToMipmappedArray: {tex: plane, mipmappedArray: nullptr, desc: texel}, expect_error: any}
      - hipTexRefSetMipmappedArray: {texRef: plane, mipmappedArray: nullptr, Flags: HIP_TRSA_OVERRIDE_FORMAT}
        expect_error: hipErrorInvalidValue
      - {hipTexRefGetMipMappedArray: {pArray: {out: got}, texRef: plane}, expect_error: hipErrorInvalidValue}
