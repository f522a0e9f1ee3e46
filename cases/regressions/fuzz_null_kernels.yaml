title: NULL is refused where a kernel is given or returned
tags: [regression, module]
kernels: [common.hip]
sections:
  - name: hipGetFuncBySymbol
    steps:
      - hipGetFuncBySymbol: {functionPtr: nullptr, symbolPtr: function('increment<int>')}
        expect_error: {amd: hipErrorInvalidDeviceFunction}  # CUDA does without the result
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it writes the result before it checks}
  - name: hipGraphExecNodeSetParams, which leaves the node as it was
    buffers:
      data: {memory: device, dtype: int32, count: 32, init: arange(32)}
    steps:
      - create_graph: g
      - add_node: {name: compute, kernel: {function: increment<int>, grid: 1, block: 32, args: [data, 32]}}
      - instantiate: runnable
      - hipGraphExecNodeSetParams:
          graphExec: runnable
          node: compute
          nodeParams:
            type: hipGraphNodeTypeKernel
            kernel: {func: nullptr, gridDim: 1, blockDim: 32, kernelParams: "kernel_params('increment<int>', data, 8)"}
        expect_error: [hipErrorInvalidDeviceFunction, hipErrorInvalidValue]
      - launch_graph: runnable
      - check_buffer: {buffer: data, equals: arange(32) + 1}
      - destroy: runnable
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          status: crash
          reason: the refused update keeps the caller's arguments, which are freed here
