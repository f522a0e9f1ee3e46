title: A program is compiled at run time, and its kernels run
tags: [rtc]
include: [rtc.blocks.yaml]
let:
  architecture: >
    text('--gpu-architecture=', device.gcnArchName) if platform == 'amd'
    else text('--gpu-architecture=sm_', device.major, device.minor)
buffers:
  data: {memory: device, dtype: float32, count: 64, init: arange(64)}
sections:
  - name: with headers that are passed or found
    origin: [Unit_hiprtc_saxpy, Unit_hiprtc_includepath, Unit_hiprtcHeaderDirectoryComplrOptnTst]
    let:
      source:
        text: |
          #include "passed.h"
          #include "found.h"
          extern "C" __global__ void run(real* x) { x[threadIdx.x] = factorial(5) * x[threadIdx.x] + 2; }
      found: {text: "__device__ int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }"}
      path: scratch_file('found.h')
    steps:
      - write_file: {path: path, content: found}
      - hiprtcCreateProgram:
          {prog: {out: program}, src: source, name: {text: kernel.cu}, numHeaders: 1,
           headers: {text: [typedef float real;]}, includeNames: {text: [passed.h]}}
      - hiprtcCompileProgram: {prog: program, numOptions: 2, options: [architecture, "text('-I', path[:-len('found.h')])"]}
      - use: load
      - use: {block: run, with: {name: {text: run}, threads: 64, data: data}}
      - check_buffer: {buffer: data, equals: 120 * arange(64) + 2}
  - name: without a name and without options
    origin: Unit_hiprtc_functional
    let:
      source:
        text: |
          __forceinline__ __device__ float value() { return 123.5f; }
          extern "C" __global__ void run(float* x) { x[threadIdx.x] = value(); }
    steps:
      - hiprtcCreateProgram:
          {prog: {out: program}, src: source, name: nullptr, numHeaders: 0, headers: nullptr, includeNames: nullptr}
      - hiprtcCompileProgram: {prog: program, numOptions: 0, options: nullptr}
      - use: load
      - use: {block: run, with: {name: {text: run}, threads: 64, data: data}}
      - check_buffer: {buffer: data, equals: 123.5}
  - name: C++17 for the device's architecture
    origin: [Unit_hiprtc_cpp17, Unit_hiprtc_warpsize, Unit_hiprtcGpuArchComplrOptnTst]
    let:
      source: {text: 'extern "C" __global__ void run(float* x) { if (int size = warpSize; size > 0) x[threadIdx.x] = size; }'}
      strict: "'-Werror' if platform == 'amd' else '--fmad=false'"
    steps:
      - use:
          block: build_and_run
          with: {source: source, options: [architecture, {text: -std=c++17}, strict], threads: 64, data: data}
      - check_buffer: {buffer: data, equals: device.warpSize}
  - name: captured into a graph
    origin: Unit_hipStreamCaptureRtc
    steps:
      - use:
          block: compile
          with: {source: {text: 'extern "C" __global__ void run(float* x) { *x = 1; }'}, options: [architecture]}
      - use: load
      - hipModuleGetFunction: {function: {out: kernel}, module: module, kname: {text: run}}
      - create_stream: s
      - begin_capture: s
      - hipModuleLaunchKernel:
          f: kernel
          gridDimX: 1
          gridDimY: 1
          gridDimZ: 1
          blockDimX: 1
          blockDimY: 1
          blockDimZ: 1
          sharedMemBytes: 0
          stream: s
          kernelParams: nullptr
          extra:
            [HIP_LAUNCH_PARAM_BUFFER_POINTER, {type: void*, init: data}, HIP_LAUNCH_PARAM_BUFFER_SIZE,
             {type: size_t, init: 8}, HIP_LAUNCH_PARAM_END]
      - end_capture: {name: g, stream: s}
      - check_graph: {node_count: 1}
      - check: data[0] == 0
      - instantiate: runnable
      - destroy: g
      - launch_graph: {exec: runnable, stream: s}
      - synchronize: s
      - check: data[0] == 1
  - name: with the device's heap
    origin: Unit_hiprtc_devicemalloc
    let:
      source:
        text: |
          extern "C" __global__ void run(float* x) {
            volatile float* copy = (float*)malloc(64 * sizeof(float));
            for (int i = 0; i < 64; ++i) copy[i] = x[i];
            for (int i = 0; i < 64; ++i) x[i] += 2 * copy[63 - i];
            free((void*)copy);
          }
    steps:
      - use: {block: build_and_run, with: {source: source, options: [architecture], threads: 1, data: data}}
      - check_buffer: {buffer: data, equals: 126 - arange(64)}
