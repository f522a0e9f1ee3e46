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
    origin: [Unit_hipExtModuleLaunchKernel_UniformWorkGroup, Unit_hipStreamCapture_ExtModuleLaunchKernel]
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
  - name: with one event
    matrix: {which: [start, stop]}
    steps:
      - create_event: e
      - use: {block: launch, with: {start: "e if which == 'start' else nullptr", stop: "e if which == 'stop' else nullptr"}}
      - hipEventQuery: {event: e}
      - hipEventElapsedTime: {ms: {out: ms}, start: e, stop: e}  # which refuses an event that was never recorded
  - name: in a capture
    origin: Unit_hipStreamCapture_ExtModuleLaunchKernel
    matrix: {elsewhere: [false, true]}
    steps:
      - create_stream: s
      - create_stream: other
      - begin_capture: s
      - hipExtModuleLaunchKernel:
          {f: kernel, globalWorkSizeX: 128, globalWorkSizeY: 1, globalWorkSizeZ: 1, localWorkSizeX: 64, localWorkSizeY: 1,
           localWorkSizeZ: 1, sharedMemBytes: 0, hStream: s, kernelParams: nullptr,
           extra: "kernel_extra(kernel, data)", startEvent: nullptr, stopEvent: nullptr, flags: 0}
      - end_capture: {name: g, stream: s}
      - check_buffer: {buffer: data, equals: 0}
      - run_graph: {stream: other if elsewhere else s}
      - check_buffer: {buffer: data, equals: (arange(256) < 128) * 7}
  - name: under its older name
    origin: Unit_hipHccModuleLaunchKernel_basic
    matrix: {shape: [{threads: 3, block: 3}, {threads: 100, block: 100}, {threads: 128, block: 64}]}
    steps:
      - hipHccModuleLaunchKernel:
          {f: kernel, globalWorkSizeX: shape.threads, globalWorkSizeY: 1, globalWorkSizeZ: 1, localWorkSizeX: shape.block,
           localWorkSizeY: 1, localWorkSizeZ: 1, sharedMemBytes: 0, hStream: nullptr,
           kernelParams: "kernel_params(kernel, data)", extra: nullptr, startEvent: nullptr, stopEvent: nullptr}
      - check_buffer: {buffer: data, equals: (arange(256) < shape.threads) * 7}
  - name: under its older name, with bad arguments
    origin: Unit_hipHccModuleLaunchKernel_NegTst
    matrix:
      bad:
        - {f: false, block: [4, 1, 1], shared: 0, args: true, error: hipErrorInvalidHandle}
        - {f: true, block: [UINT32_MAX, 1, 1], shared: 0, args: true, error: hipErrorInvalidConfiguration}
        - {f: true, block: [4, UINT32_MAX, 1], shared: 0, args: true, error: hipErrorInvalidConfiguration}
        - {f: true, block: [4, 1, UINT32_MAX], shared: 0, args: true, error: hipErrorInvalidConfiguration}
        - {f: true, block: [4, 1, 1], shared: SIZE_MAX, args: true, error: hipErrorInvalidValue}
        - {f: true, block: [4, 1, 1], shared: 0, args: false, error: hipErrorInvalidValue}
    steps:
      - hipHccModuleLaunchKernel:
          {f: kernel if bad.f else nullptr, globalWorkSizeX: 4, globalWorkSizeY: 1, globalWorkSizeZ: 1,
           localWorkSizeX: "bad.block[0]", localWorkSizeY: "bad.block[1]", localWorkSizeZ: "bad.block[2]",
           sharedMemBytes: bad.shared, hStream: nullptr, kernelParams: "kernel_params(kernel, data) if bad.args else nullptr",
           extra: nullptr, startEvent: nullptr, stopEvent: nullptr}
        expect_error: bad.error
        xfail:
          when: hip_version <= (6, 4) and bad.error == hipErrorInvalidConfiguration
          code: hipErrorInvalidValue
          reason: the launch is refused with another code than hip-tests wants
      - check_buffer: {buffer: data, equals: 0}
