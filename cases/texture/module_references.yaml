title: A module's texture reference keeps its settings, and its kernels read what it is set to
tags: [texture, module]
kernels: [texels.hip, references.hip]
skip:
  - {when: platform == 'nvidia', reason: CUDA 12 removed texture references}
  - {when: not device.maxTexture1D, reason: the device has no images}
let:
  description: {Width: 12, Height: 8, Format: HIP_AD_FORMAT_FLOAT, NumChannels: 1}
buffers:
  line: {memory: device, dtype: float32, count: 96, init: arange(96) + 1}
  rows: {memory: pitched, dtype: float32, count: [8, 12], init: -arange(96)}
  out: {memory: device, dtype: float32, count: 96}
blocks:
  check_read:
    parameters: [kernel, width, equals]
    steps:
      - hipModuleLaunchKernel:
          {f: kernel, gridDimX: 1, gridDimY: 96 // width, gridDimZ: 1, blockDimX: width, blockDimY: 1, blockDimZ: 1,
           sharedMemBytes: 0, stream: nullptr, kernelParams: "kernel_params('fetch', out)", extra: nullptr}
      - check_buffer: {buffer: out, equals: equals}
steps:
  - hipModuleLoadData: {module: {out: m}, image: code_object()}
  - hipModuleGetTexRef: {texRef: {out: row}, hmod: m, name: {text: row}}
  - hipModuleGetTexRef: {texRef: {out: plane}, hmod: m, name: {text: plane}}
sections:
  - name: its memory
    origin:
      - Unit_hipModuleGetTexRef_Positive_Basic
      - Unit_hipTexRefSetAddress_Basic
      - Unit_hipTexRefGetAddress_Positive
      - Unit_hipTexRefGetAddress_AdressNotSet
      - Unit_hipTexRefSetAddress2D_Positive
      - Unit_hipTexRefSetArray_Positive
      - Unit_hipTexRefSetArray_CheckData
      - Unit_hipTexRefGetArray_Positive
      - Contract_TextureReferenceSymbol_ModuleTexRef_AddressAndArrayRoundTrip
    steps:
      - hipModuleGetFunction: {function: {out: fetch}, module: m, kname: {text: fetch}}
      - hipModuleGetFunction: {function: {out: read_plane}, module: m, kname: {text: read_plane}}
      - {hipTexRefGetAddress: {dev_ptr: {out: at}, texRef: row}, expect_error: hipErrorInvalidValue}
      - hipTexRefSetFormat: {texRef: row, fmt: HIP_AD_FORMAT_FLOAT, NumPackedComponents: 1}
      - hipTexRefSetAddress: {ByteOffset: {out: offset}, texRef: row, dptr: line, bytes: 384}
      - hipTexRefGetAddress: {dev_ptr: {out: at}, texRef: row}
      - check: at == ptr(line) and offset == 0
      - use: {block: check_read, with: {kernel: fetch, width: 96, equals: line}}
      - hipTexRefSetAddress2D: {texRef: plane, desc: description, dptr: rows, Pitch: pitch(rows)}
      - use: {block: check_read, with: {kernel: read_plane, width: 12, equals: -arange(96)}}
      - write_buffer: {buffer: rows, value: 2 * arange(96)}
      - create_array: {name: picture, from: rows}
      - write_buffer: {buffer: rows, value: 0}
      - hipTexRefSetArray: {tex: plane, array: picture, flags: HIP_TRSA_OVERRIDE_FORMAT}
      - hipTexRefGetArray: {pArray: {out: got}, texRef: plane}
      - check: got == picture
      - use: {block: check_read, with: {kernel: read_plane, width: 12, equals: 2 * arange(96)}}
      - repeat:
          for: texel
          in: [[HIP_AD_FORMAT_UNSIGNED_INT32, 1], [HIP_AD_FORMAT_SIGNED_INT32, 2], [HIP_AD_FORMAT_UNSIGNED_INT32, 4]]
          steps:
            - hipArrayCreate:
                {pHandle: {out: a}, pAllocateArray: {Width: 16, Height: 16, Format: "texel[0]", NumChannels: "texel[1]"}}
            - hipTexRefSetArray: {tex: plane, array: a, flags: HIP_TRSA_OVERRIDE_FORMAT}
            - hipTexRefGetFormat: {pFormat: {out: format}, pNumChannels: {out: channels}, texRef: plane}
            - check: "[format, channels] == texel"
              xfail: {when: "hip_version < (6, 4)", reason: the reference keeps its old format}
  - name: its settings
    origin:
      - Unit_hipTexRefSetAddressMode_Positive
      - Unit_hipTexRefGetAddressMode_Positive
      - Unit_hipTexRefSetFlags_Positive
      - Unit_hipTexRefGetFlags_Positive
      - Unit_hipTexRefSetFormat_Positive
      - Unit_hipTexRefGetFormat_Basic
      - Unit_hipTexRefSetMaxAnisotropy_Positive
      - Unit_hipTexRefGetMaxAnisotropy_Positive
      - Unit_hipTexRefSetGetFilterMode
      - Contract_TextureReference_SetGetAddressMode_RoundTrips
      - Contract_TextureReference_SetGetFilterMode_RoundTrips
      - Contract_TextureReference_SetGetFlags_RoundTrips
      - Contract_TextureReference_SetGetFormat_RoundTrips
      - Contract_TextureReference_SetGetMaxAnisotropy_RoundTrips
    steps:
      - hipTexRefGetFilterMode: {pfm: {out: got}, texRef: plane}
      - check: got == hipFilterModePoint
      - repeat:
          for: way
          in:
            - {mode: hipAddressModeWrap, filter: hipFilterModeLinear, flags: HIP_TRSF_READ_AS_INTEGER,
               format: HIP_AD_FORMAT_UNSIGNED_INT32, channels: 0}
            - {mode: hipAddressModeClamp, filter: hipFilterModePoint, flags: HIP_TRSF_NORMALIZED_COORDINATES,
               format: HIP_AD_FORMAT_UNSIGNED_INT8, channels: 1}
            - {mode: hipAddressModeMirror, filter: hipFilterModeLinear, flags: HIP_TRSF_SRGB,
               format: HIP_AD_FORMAT_HALF, channels: 2}
            - {mode: hipAddressModeBorder, filter: hipFilterModePoint, flags: 0,
               format: HIP_AD_FORMAT_FLOAT, channels: 4}
          steps:
            - repeat: {for: axis, times: 3, steps: [hipTexRefSetAddressMode: {texRef: plane, dim: axis, am: way.mode}]}
            - hipTexRefSetFilterMode: {texRef: plane, fm: way.filter}
            - hipTexRefSetFlags: {texRef: plane, Flags: way.flags}
            - hipTexRefSetFormat: {texRef: plane, fmt: way.format, NumPackedComponents: way.channels}
            - hipTexRefGetAddressMode: {pam: {out: across}, texRef: plane, dim: 0}
            - hipTexRefGetAddressMode: {pam: {out: down}, texRef: plane, dim: 1}
            - hipTexRefGetFilterMode: {pfm: {out: filter}, texRef: plane}
            - hipTexRefGetFlags: {pFlags: {out: flags}, texRef: plane}
            - hipTexRefGetFormat: {pFormat: {out: format}, pNumChannels: {out: channels}, texRef: plane}
            - check: across == way.mode and down == way.mode and filter == way.filter and flags == way.flags
            - check: format == way.format and channels == way.channels
      - repeat:
          for: most
          in: [1, 2, 4, 16]
          steps:
            - hipTexRefSetMaxAnisotropy: {texRef: plane, maxAniso: most}
            - hipTexRefGetMaxAnisotropy: {pmaxAnsio: {out: got}, texRef: plane}
              xfail: {when: "hip_version < (6, 4)", code: hipErrorInvalidValue, reason: it always returns an error}
            - check: got == most
  - name: with bad arguments
    origin:
      - Unit_hipTexRefSetAddress_Negative
      - Unit_hipTexRefGetAddress_Negative
      - Unit_hipTexRefSetAddress2D_Negative_Parameters
      - Unit_hipTexRefSetArray_Negative
      - Unit_hipTexRefGetArray_Negative
      - Unit_hipTexRefSetAddressMode_Negative_Parameters
      - Unit_hipTexRefGetAddressMode_Negative_Parameters
      - Unit_hipTexRefSetFlags_Negative_Parameters
      - Unit_hipTexRefGetFlags_Negative_Parameters
      - Unit_hipTexRefSetFormat_Negative
      - Unit_hipTexRefGetFormat_Positive
      - Unit_hipTexRefGetFormat_Negative
      - Unit_hipTexRefSetMaxAnisotropy_Negative_Parameters
      - Unit_hipTexRefGetMaxAnisotropy_Negative_Parameters
      - Unit_hipTexRefSetGetFilterMode
    steps:
      - create_array: {name: picture, from: rows}
      - hipTexRefSetArray: {tex: plane, array: picture, flags: HIP_TRSA_OVERRIDE_FORMAT}
      - {hipTexRefSetAddress: {ByteOffset: {out: got}, texRef: nullptr, dptr: line, bytes: 4}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetAddress: {dev_ptr: {out: got}, texRef: nullptr}, expect_error: hipErrorInvalidValue}
      - hipTexRefSetAddress2D: {texRef: nullptr, desc: description, dptr: rows, Pitch: pitch(rows)}
        expect_error: hipErrorInvalidValue
      - hipTexRefSetAddress2D: {texRef: plane, desc: nullptr, dptr: rows, Pitch: pitch(rows)}
        expect_error: hipErrorInvalidValue
      - {hipTexRefSetArray: {tex: nullptr, array: picture, flags: HIP_TRSA_OVERRIDE_FORMAT}, expect_error: hipErrorInvalidValue}
      - {hipTexRefSetArray: {tex: plane, array: nullptr, flags: HIP_TRSA_OVERRIDE_FORMAT}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetArray: {pArray: nullptr, texRef: plane}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetArray: {pArray: {out: got}, texRef: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexRefSetAddressMode: {texRef: nullptr, dim: 0, am: hipAddressModeWrap}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetAddressMode: {pam: {out: got}, texRef: nullptr, dim: 0}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetAddressMode: {pam: nullptr, texRef: plane, dim: 0}, expect_error: hipErrorInvalidValue}
      - repeat:
          for: axis
          in: [-1, 3]
          steps:
            - {hipTexRefSetAddressMode: {texRef: plane, dim: axis, am: hipAddressModeWrap}, expect_error: hipErrorInvalidValue}
            - {hipTexRefGetAddressMode: {pam: {out: got}, texRef: plane, dim: axis}, expect_error: hipErrorInvalidValue}
      - {hipTexRefSetFilterMode: {texRef: nullptr, fm: hipFilterModeLinear}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetFilterMode: {pfm: {out: got}, texRef: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetFilterMode: {pfm: nullptr, texRef: plane}, expect_error: hipErrorInvalidValue}
      - {hipTexRefSetFlags: {texRef: nullptr, Flags: HIP_TRSF_READ_AS_INTEGER}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetFlags: {pFlags: {out: got}, texRef: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetFlags: {pFlags: nullptr, texRef: plane}, expect_error: hipErrorInvalidValue}
      - hipTexRefSetFormat: {texRef: nullptr, fmt: HIP_AD_FORMAT_FLOAT, NumPackedComponents: 1}
        expect_error: hipErrorInvalidValue
      - {hipTexRefGetFormat: {pFormat: {out: got}, pNumChannels: {out: n}, texRef: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetFormat: {pFormat: nullptr, pNumChannels: {out: n}, texRef: plane}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetFormat: {pFormat: {out: got}, pNumChannels: nullptr, texRef: plane}, expect_error: hipErrorInvalidValue}
      - {hipTexRefSetMaxAnisotropy: {texRef: nullptr, maxAniso: 4}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetMaxAnisotropy: {pmaxAnsio: {out: got}, texRef: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetMaxAnisotropy: {pmaxAnsio: nullptr, texRef: plane}, expect_error: hipErrorInvalidValue}
      - {hipTexRefSetBorderColor: {texRef: plane, pBorderColor: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipTexRefGetBorderColor: {pBorderColor: nullptr, texRef: plane}, expect_error: hipErrorInvalidValue}
  - name: its settings for mipmaps
    steps:
      - hipTexRefSetMipmapFilterMode: {texRef: plane, fm: hipFilterModeLinear}
      - hipTexRefSetMipmapLevelBias: {texRef: plane, bias: 2.25}
      - hipTexRefSetMipmapLevelClamp: {texRef: plane, minMipMapLevelClamp: 1, maxMipMapLevelClamp: 3}
      - hipTexRefGetMipmapLevelBias: {pbias: {out: bias}, texRef: plane}
        expect_error: [hipSuccess, hipErrorInvalidValue]
      - hipTexRefGetMipmapLevelClamp: {pminMipmapLevelClamp: {out: low}, pmaxMipmapLevelClamp: {out: high}, texRef: plane}
        expect_error: [hipSuccess, hipErrorInvalidValue]
      - hipTexRefGetMipmapFilterMode: {pfm: {out: filter}, texRef: plane}
        expect_error: [hipSuccess, hipErrorInvalidValue]
      - check: "[bias, low, high] == [2.25, 1, 3] and filter == hipFilterModeLinear"
  # hip-tests asks for this error, and so is no origin here.
  - name: an answer about mipmaps is no error
    steps:
      - hipTexRefGetMipmapFilterMode: {pfm: {out: filter}, texRef: plane}
        xfail: {code: hipErrorInvalidValue, reason: the getters of these settings always return an error, last_seen: 7.2}
      - check: filter == hipFilterModePoint
  - name: its border colour
    buffers:
      colour: {memory: host, dtype: float32, count: 4, init: [0.25, 0.5, 0.75, 1]}
      got: {memory: host, dtype: float32, count: 4, init: 0}
    steps:
      - hipTexRefSetBorderColor: {texRef: plane, pBorderColor: colour}
      - hipTexRefGetBorderColor: {pBorderColor: got, texRef: plane}
      - check_buffer: {buffer: got, equals: colour}
        xfail: {reason: the colour is not kept, last_seen: 7.2}
