title: hipExtModuleLaunchKernel counts its grid in threads, and records events around the kernel
tags: [module]
source: |
  __global__ void mark(int* data) { data[blockIdx.x * blockDim.x + threadIdx.x] = 7; }
skip: {when: platform == 'nvidia', reason: it is AMD's extension}
buffers:
  data: {memory: device, dtype: int32, count: 256, init: 0}
steps:
  - let: {kernel: function('mark')}
blocks:
  launch:
    parameters: [start, stop]
    steps:
      - hipExtModuleLaunchKernel:
          {f: kernel, globalWorkSizeX: 128, globalWorkSizeY: 1, globalWorkSizeZ: 1, localWorkSizeX: 64, localWorkSizeY: 1,
           localWorkSizeZ: 1, sharedMemBytes: 0, hStream: nullptr, kernelParams: nullptr,
           extra: "kernel_extra(kernel, data)", startEvent: start, stopEvent: stop, flags: 0}
      - synchronize: device
      - check_buffer: {buffer: data, equals: (arange(256) < 128) * 7}
sections:
  - name: without events
    origin: Unit_hipExtModuleLaunchKernel_UniformWorkGroup
    steps:
      - use: {block: launch, with: {start: nullptr, stop: nullptr}}
  - name: between two events
    steps:
      - create_event: start
      - create_event: stop
      - use: {block: launch, with: {start: start, stop: stop}}
      - hipEventElapsedTime: {ms: {out: ms}, start: start, stop: stop}
      - check: ms > 0
  - name: a grid that ends inside a block
    origin: Unit_hipExtModuleLaunchKernel_NonUniformWorkGroup
    matrix:
      threads: [96, 97]
    steps:
      - hipExtModuleLaunchKernel:
          {f: kernel, globalWorkSizeX: threads, globalWorkSizeY: 1, globalWorkSizeZ: 1, localWorkSizeX: 64,
           localWorkSizeY: 1, localWorkSizeZ: 1, sharedMemBytes: 0, hStream: nullptr, kernelParams: nullptr,
           extra: "kernel_extra(kernel, data)", startEvent: nullptr, stopEvent: nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
      - check_buffer: {buffer: data, equals: 0}
  - name: under its older name
    steps:
      - hipHccModuleLaunchKernel:
          {f: kernel, globalWorkSizeX: 128, globalWorkSizeY: 1, globalWorkSizeZ: 1, localWorkSizeX: 64, localWorkSizeY: 1,
           localWorkSizeZ: 1, sharedMemBytes: 0, hStream: nullptr, kernelParams: nullptr,
           extra: "kernel_extra(kernel, data)", startEvent: nullptr, stopEvent: nullptr}
      - check_buffer: {buffer: data, equals: (arange(256) < 128) * 7}
      - hipHccModuleLaunchKernel:
          {f: nullptr, globalWorkSizeX: 1, globalWorkSizeY: 1, globalWorkSizeZ: 1, localWorkSizeX: 1, localWorkSizeY: 1,
           localWorkSizeZ: 1, sharedMemBytes: 0, hStream: nullptr, kernelParams: nullptr, extra: nullptr,
           startEvent: nullptr, stopEvent: nullptr}
        expect_error: any
