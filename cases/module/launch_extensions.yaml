title: AMD's own launch functions take events, can be captured, and take arguments one at a time
tags: [module]
kernels: [launch.hip]
buffers:
  out: {memory: pinned, dtype: int32, count: 32, init: 0}
steps:
  - create_stream: s
  - let: {f: function('number'), args: "kernel_params('number', out, 42)"}
sections:
  - name: the stop event follows the kernel
    steps:
      - create_event: start
      - create_event: stop
      - hold_stream: s
      - hipExtLaunchKernel:
          {function_address: f, numBlocks: 2, dimBlocks: 16, args: args, sharedMemBytes: 0, stream: s,
           startEvent: start, stopEvent: stop, flags: 0}
      - hipEventQuery: {event: stop}
        expect_error: hipErrorNotReady
      - release_stream: s
      - synchronize: stop
      - check_buffer: {buffer: out, equals: 42 + arange(32)}
      - hipEventElapsedTime: {ms: {out: ms}, start: start, stop: stop}
      - check: ms >= 0
  - name: in a capture
    origin: Unit_hipExtLaunchKernel_capturehipExtLaunchKernel
    steps:
      - begin_capture: s
      - hipExtLaunchKernel:
          {function_address: f, numBlocks: 2, dimBlocks: 16, args: args, sharedMemBytes: 0, stream: s,
           startEvent: nullptr, stopEvent: nullptr, flags: 0}
      - end_capture: {name: g, stream: s}
      - check_graph: {node_count: 1}
      - check_buffer: {buffer: out, equals: 0}
      - run_graph: {stream: s}
      - check_buffer: {buffer: out, equals: 42 + arange(32)}
  - name: a configured call
    origin:
      - Unit_ConfigureCall
      - Unit_hipSetupArgument_Simple
      - Unit_hipSetupArgument_Execute_Kernel_And_Check_Result
      - Unit_hipLaunchByPtr_Negative_Parameters
    steps:
      - hipConfigureCall: {gridDim: 2, blockDim: [4, 4], sharedMem: 1024, stream: s}
      - hipSetupArgument: {arg: {type: void*, init: ptr(out)}, size: 8, offset: 0}
      - hipSetupArgument: {arg: {type: int, init: 7}, size: 4, offset: 8}
      - hipLaunchByPtr: {func: f}
      - synchronize: s
      - check_buffer: {buffer: out, equals: 7 + arange(32)}
      - hipConfigureCall: {gridDim: 1, blockDim: 1, sharedMem: 0, stream: s}
      - {hipLaunchByPtr: {func: nullptr}, expect_error: hipErrorInvalidDeviceFunction}
