title: A launch sets the last error for a bad shape, and not for what the kernel computes
tags: [errors]
source: |
  __global__ void divide(int* out, int dividend, int divisor) {
    out[0] = dividend / divisor;
    out[1] = dividend;
  }
buffers:
  out: {memory: device, dtype: int32, count: 2}
sections:
  - name: a division by zero
    origin: Unit_hipGetLastError_with_Kernel_divide_by_zero
    steps:
      - create_stream: s
      - launch: {function: divide, grid: 1, block: 1, args: [out, 7, 0], stream: s}
      - hipGetLastError: {}
      - synchronize: s
      - check: out[1] == 7
  - name: an empty grid or block
    origin: Unit_hipGetLastError_with_Kernel_Invalid_Configuration
    matrix: {shape: [[1, 0], [0, 1], [0, 0]]}
    steps:
      - hipLaunchKernel:
          function_address: function('divide')
          numBlocks: shape[0]
          dimBlocks: shape[1]
          args: kernel_params('divide', out, 7, 1)
          sharedMemBytes: 0
          stream: nullptr
        expect_error: [hipErrorInvalidConfiguration, hipErrorInvalidValue]  # module/launch_errors states which
      - hipGetLastError: {}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
        xfail:
          when: platform == 'amd' and hip_version == (6, 4)
          code: hipErrorInvalidValue
          reason: the launch is refused with another code than hip-tests wants
