title: Bitcode is linked into a code object
tags: [rtc]
include: [rtc.blocks.yaml]
skip: {when: platform == 'nvidia', reason: NVRTC has no linker}
let:
  bitcode_type: HIPRTC_JIT_INPUT_LLVM_BITCODE
sections:
  - name: a kernel and the function that it calls
    origin:
      - Unit_RTC_LinkerAPI
      - Unit_RTC_LinkAddFile_Default
      - Unit_hiprtc_bitcode_undefined_function
      - Unit_hiprtcGpuRdcComplrOptnTst
    let:
      caller:
        text: |
          __device__ int twice(int);
          extern "C" __global__ void run(int* x) { x[threadIdx.x] = twice(x[threadIdx.x]); }
      callee: {text: "__device__ int twice(int x) { return 2 * x; }"}
      path: scratch_file('callee.bc')
    buffers:
      data: {memory: device, dtype: int32, count: 64, init: arange(64)}
    steps:
      - hiprtcLinkCreate:
          num_options: 2
          option_ptr: [hipJitOptionIRtoISAOptExt, hipJitOptionIRtoISAOptCountExt]
          option_vals_pptr: [{type: char*, init: {text: [-mllvm, -inline-threshold=1]}}, 2]
          hip_link_state_ptr: {out: state}
      - use: {block: compile, with: {source: caller, options: {text: [-fgpu-rdc]}}}
      - use: read_bitcode
      - hiprtcLinkAddData:
          {hip_link_state: state, input_type: bitcode_type, image: bitcode, image_size: bitcode_size,
           name: {text: caller}, num_options: 0, options_ptr: nullptr, option_values: nullptr}
      - use: {block: compile, with: {source: callee, options: {text: [-fgpu-rdc]}}}
      - use: read_bitcode
      - write_file: {path: path, content: bitcode}
      - hiprtcLinkAddFile:
          {hip_link_state: state, input_type: bitcode_type, file_path: path, num_options: 0, options_ptr: nullptr,
           option_values: nullptr}
      - hiprtcLinkComplete: {hip_link_state: state, bin_out: {out: linked}, size_out: {out: size}}
      - hipModuleLoadData: {module: {out: module}, image: linked}
      - use: {block: run, with: {name: {text: run}, threads: 64, data: data}}
      - check_buffer: {buffer: data, equals: 2 * arange(64)}
      - hiprtcLinkDestroy: {hip_link_state: state}
  - name: bad arguments
    origin: Unit_RTC_LinkerAPI_Negative
    buffers:
      junk: {memory: host, dtype: uint8, count: 8}
    steps:
      - use: {block: create, with: {source: {text: ;}}}
      - {hiprtcGetBitcodeSize: {prog: program, bitcode_size: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - {hiprtcGetBitcode: {prog: program, bitcode: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - hiprtcLinkCreate: {num_options: 0, option_ptr: nullptr, option_vals_pptr: nullptr, hip_link_state_ptr: nullptr}
        expect_error: HIPRTC_ERROR_INVALID_INPUT
      - hiprtcLinkCreate: {num_options: 0, option_ptr: nullptr, option_vals_pptr: nullptr, hip_link_state_ptr: {out: state}}
      - repeat:
          for: input
          in: [{type: bitcode_type, image: nullptr, size: 0}, {type: hipJitInputCubin, image: junk, size: 1}]
          steps:
            - hiprtcLinkAddData:
                {hip_link_state: state, input_type: input.type, image: input.image, image_size: input.size,
                 name: {text: input}, num_options: 0, options_ptr: nullptr, option_values: nullptr}
              expect_error: HIPRTC_ERROR_INVALID_INPUT
      - hiprtcLinkComplete: {hip_link_state: state, bin_out: nullptr, size_out: nullptr}
        expect_error: HIPRTC_ERROR_INVALID_INPUT
  - name: no link state
    origin: [Unit_RTC_LinkDestroy_Default, Unit_RTC_LinkDestroy_Negative, Unit_RTC_LinkAddFile_Negative]
    matrix:
      state: [nullptr, 4096]
    steps:
      - hiprtcLinkAddFile:
          {hip_link_state: state, input_type: bitcode_type, file_path: scratch_file('absent'), num_options: 0,
           options_ptr: nullptr, option_values: nullptr}
        expect_error: HIPRTC_ERROR_INVALID_INPUT
      - {hiprtcLinkDestroy: {hip_link_state: state}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
  - name: a bad file
    origin: Unit_RTC_LinkAddFile_Negative
    matrix:
      input:
        - {type: hipJitInputNvvm, error: HIPRTC_ERROR_INVALID_INPUT}
        - {type: bitcode_type, error: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE}
    steps:
      - hiprtcLinkCreate: {num_options: 0, option_ptr: nullptr, option_vals_pptr: nullptr, hip_link_state_ptr: {out: state}}
      - hiprtcLinkAddFile:
          {hip_link_state: state, input_type: input.type, file_path: scratch_file('absent'), num_options: 0,
           options_ptr: nullptr, option_values: nullptr}
        expect_error: input.error
      - hiprtcLinkDestroy: {hip_link_state: state}
  - name: bad arguments to the runtime's own linker
    origin:
      - Contract_JitLink_Create_NullState_IsRejected
      - Contract_JitLink_CreateDestroy_RoundTrips
      - Contract_JitLink_Destroy_InvalidHandle_IsRejected
      - Contract_JitLink_Complete_NullOutputs_AreRejected
      - Contract_JitLink_AddData_InvalidImage_IsRejected
      - Contract_JitLink_AddFile_InvalidInputType_IsRejected
    buffers:
      junk: {memory: host, dtype: uint8, count: 4}
    steps:
      - {hipLinkCreate: {numOptions: 0, options: nullptr, optionValues: nullptr, stateOut: nullptr}, expect_error: any}
      - {hipLinkDestroy: {state: nullptr}, expect_error: any}
      - hipLinkCreate: {numOptions: 0, options: nullptr, optionValues: nullptr, stateOut: {out: state}}
      - check: state != nullptr
      - {hipLinkComplete: {state: state, hipBinOut: nullptr, sizeOut: nullptr}, expect_error: any}
      - repeat:
          for: input
          in: [{type: hipJitInputSpirv, data: nullptr, size: 0}, {type: hipJitInputPtx, data: junk, size: 4}]
          steps:
            - hipLinkAddData:
                {state: state, type: input.type, data: input.data, size: input.size, name: {text: input}, numOptions: 0,
                 options: nullptr, optionValues: nullptr}
              expect_error: any
      - hipLinkAddFile:
          {state: state, type: hipJitInputFatBinary, path: scratch_file('absent'), numOptions: 0, options: nullptr,
           optionValues: nullptr}
        expect_error: any
      - hipLinkDestroy: {state: state}
