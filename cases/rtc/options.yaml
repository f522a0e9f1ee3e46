title: Options change the code that hiprtc makes
tags: [rtc]
include: [rtc.blocks.yaml]
let:
  with_a_macro: {text: 'extern "C" __global__ void run(int* result) { *result = VALUE; }'}
sections:
  - name: defining a macro
    origin: Unit_hiprtcDefineMacroComplrOptnTst
    buffers:
      result: {memory: device, dtype: int32, count: 1}
    steps:
      - use: {block: build_and_run, with: {source: with_a_macro, options: {text: [-DVALUE=50]}, threads: 1, data: result}}
      - check_buffer: {buffer: result, equals: 50}
  - name: undefining a macro
    origin: Unit_hiprtcUndefMacroComplrOptnTst
    steps:
      - use: {block: create, with: {source: with_a_macro}}
      - hiprtcCompileProgram: {prog: program, numOptions: 2, options: {text: [-DVALUE=10, -UVALUE]}}
        expect_error: HIPRTC_ERROR_COMPILATION
      - use: read_log
      - check: "'VALUE' in log"
  - name: denormals
    origin: [Unit_hiprtcEnabledDenormalsComplrOptnTst, Unit_hiprtcDisabledDenormalsComplrOptnTst]
    matrix:
      flush: [false, true]
    let:
      source: {text: 'extern "C" __global__ void run(float* x) { x[threadIdx.x] = powf(2, x[threadIdx.x]); }'}
      # NVRTC's cache would give both rows the same machine code.
      options: >
        [text('-f', '' if flush else 'no-', 'gpu-flush-denormals-to-zero')] if platform == 'amd'
        else [text('--ftz=', 'true' if flush else 'false'), '--no-cache']
    buffers:
      powers: {memory: device, dtype: float32, count: 6, init: [-125, -128, -149, -151, -1000, -2000]}
    steps:
      - use: {block: build_and_run, with: {source: source, options: options, threads: 6, data: powers}}
      - check: (powers > 0) == [true, not flush, not flush, false, false, false]
  - name: a limit on the threads of a block
    origin: Unit_hiprtcGpuMaxThreadPerBlockComplrOptnTst
    skip: {when: platform == 'nvidia', reason: this is clang's option}
    buffers:
      size: {memory: device, dtype: int32, count: 1}
    let:
      source: {text: 'extern "C" __global__ void run(int* size) { if (threadIdx.x == 0) *size = blockDim.x; }'}
    steps:
      - use: {block: compile, with: {source: source, options: {text: [--gpu-max-threads-per-block=100]}}}
      - use: load
      - repeat:
          for: threads
          in: [1, 50, 100]
          steps:
            - use: {block: run, with: {name: {text: run}, threads: threads, data: size}}
            - check_buffer: {buffer: size, equals: threads}
      - hipModuleLaunchKernel:
          {f: kernel, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 110, blockDimY: 1, blockDimZ: 1,
           sharedMemBytes: 0, stream: nullptr, kernelParams: [{type: void*, init: size}], extra: nullptr}
        expect_error: any
  - name: unsafe atomics
    origin: [Unit_hiprtcEnabledUnsafeAtomicComplrOptnTst, Unit_hiprtcDisabledUnsafeAtomicComplrOptnTst]
    matrix:
      option: ["'-munsafe-fp-atomics'", "'-mno-unsafe-fp-atomics'"]
    skip: {when: platform == 'nvidia', reason: these are clang's options}
    buffers:
      total: {memory: device, dtype: float32, count: 1, init: 1}
    let:
      source: {text: 'extern "C" __global__ void run(float* total) { unsafeAtomicAdd(total, 0.25f); }'}
    steps:
      - use: {block: build_and_run, with: {source: source, options: [option], threads: 8, data: total}}
      - check_buffer: {buffer: total, equals: 3}
